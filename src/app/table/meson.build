app_includes += include_directories('.')
app_sources += files(
  'command-line.c', 'log-search.c', 'odds-bars.c', 'odds-chart.c', 'players-window.c',
  'shortcuts-window.c', 'table-area.c', 'viewer-switch.c',
)
ui_files += [
  'table/command-line.ui', 'table/log-search.ui', 'table/odds-chart.ui',
  'table/players-window.ui', 'table/shortcuts-window.ui', 'table/table.css',
]
