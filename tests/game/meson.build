c_tests += {
  'journal': files('test-journal.c'),
  'files': files('test-files.c'),
  'formats': files('test-formats.c'),
  'identity': files('test-identity.c'),
  'faults': files('test-faults.c'),
  'kills': files('test-kills.c'),
  'cli': files('test-cli.c'),
}

test('json', find_program('python3'), args: ['-B', files('test-json.py')], env: test_env,
  protocol: 'tap', timeout: 600, depends: guidon_cli, suite: 'unit')
