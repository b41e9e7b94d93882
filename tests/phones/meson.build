# Debian's Python, which has its selenium.
foreach name : ['server', 'page']
  test('phones-' + name, find_program('/usr/bin/python3'),
    args: ['-B', files('test-@0@.py'.format(name))], env: test_env, protocol: 'tap', timeout: 600,
    depends: guidon_cli, suite: name == 'server' ? 'unit' : 'window')
endforeach

window_tests += {'phones-window': files('window.py')}
