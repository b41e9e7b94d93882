window_tests += {
  'window-play': files('test-play.py'),
  'window-files': files('test-files.py'),
  'window-pages': files('test-pages.py'),
  'window-families': files('test-families.py'),
}
