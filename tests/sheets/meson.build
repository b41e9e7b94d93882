c_tests += {
  'sheets-layout': files('pdf.c', 'test-layout.c'),
  'sheets-content': files('pdf.c', 'test-content.c'),
  'sheets-families': files('pdf.c', 'test-families.c'),
  'sheets-packs': files('pdf.c', 'test-packs.c'),
  'sheets-briefings': files('pdf.c', 'test-briefings.c'),
  'sheets-story': files('pdf.c', 'test-story.c'),
}
test('print-settings',
  executable('test-print-settings', 'test-print-settings.c', '../../src/app/print/print-settings.c',
    include_directories: '../../src/app/print', dependencies: adwaita),
  env: test_env, protocol: 'tap', suite: 'unit')
window_tests += {'print': files('print.py')}
