executable('guidon-bench',
  'bench.c', 'bench-campaign.c', 'bench-import.c', 'bench-print.c',
  dependencies: [game, sheets, gio, sqlite, libarchive, pangocairo, maths],
)
