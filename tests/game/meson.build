trials = files('disk.c', 'tour.c', '../support/any-call.c')
c_tests += {
  'journal': files('test-journal.c'),
  'files': files('test-files.c'),
  'formats': files('test-formats.c'),
  'identity': files('test-identity.c'),
  'faults': files('test-faults.c') + trials,
  'kills': files('test-kills.c') + trials,
  'cli': files('test-cli.c'),
}

test('json', find_program('python3'), args: ['-B', files('test-json.py')], env: test_env,
  protocol: 'tap', timeout: 600, depends: guidon_cli, suite: 'unit')

# The window's own files are read and written with no widgets.
window_file_sources = files(
  '../../src/app/preferences.c', '../../src/app/play/kept-list.c',
  '../../src/app/play/order-sheet.c',
)
test('writers',
  executable('test-writers', 'test-writers.c', 'writers.c', 'writers-phones.c', 'snapshot.c', trials,
    window_file_sources, include_directories: '../../src/app', dependencies: [support, server]),
  env: test_env, protocol: 'tap', timeout: 900, suite: 'unit')
