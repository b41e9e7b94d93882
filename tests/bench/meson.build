stopwatch = shared_module('stopwatch', 'stopwatch.c', dependencies: adwaita)
empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita)

executable('guidon-bench',
  'bench.c', 'bench-campaign.c', 'bench-import.c', 'bench-print.c', 'bench-table.c',
  'bench-phones.c', 'bench-window.c', 'bench-workshop.c', 'convention.c', 'phone-crowd.c',
  c_args: [
    '-DBENCH_STOPWATCH="@0@"'.format(stopwatch.full_path()),
    '-DBENCH_EMPTY_WINDOW="@0@"'.format(empty_window.full_path()),
  ],
  link_depends: [stopwatch, empty_window],
  dependencies: [server, exchange, odds, typed, sheets, workshop, gio,
    sqlite, libarchive, pangocairo, maths],
)
