c_tests += {
  'saved-games': files('test-saved-games.c'),
  'released-battles': files('test-battles.c'),
  'languages': files('test-languages.c'),
}

test('install', find_program('test-install'), args: meson.project_build_root(),
  env: test_env, protocol: 'tap', timeout: 900, suite: 'unit')

test('released-answers', find_program('answers/test-released-answers'),
  env: test_env, protocol: 'tap', timeout: 900, depends: guidon_cli, suite: 'unit', priority: 2)

window_tests += {'released-window': files('window/test.py')}
