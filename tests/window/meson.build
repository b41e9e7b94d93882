window_tests += {
  'window-play': files('test-play.py'),
  'window-pointer': files('test-pointer.py'),
  'window-roster': files('test-roster.py'),
  'window-files': files('test-files.py'),
  'window-pages': files('test-pages.py'),
  'window-umpire': files('test-umpire.py'),
  'window-families': files('test-families.py'),
  'window-wayland': files('test-wayland.py'),
  'window-narrow': files('test-narrow.py'),
  'window-random': files('test-random.py'),
}

shared_module('confine', 'confine.c', dependencies: adwaita)
shared_module('gauge', 'gauge.c', dependencies: [adwaita, json_glib])
shared_module('true-bounds', 'true-bounds.c', dependencies: adwaita,
  build_by_default: dependency('gtk4').version().version_compare('>= 4.10'))
