c_tests += {
  'roster-files': files('test-roster-files.c', 'rosters.c'),
  'roster-limits': files('test-roster-limits.c', 'rosters.c'),
  'roster-kinds': files('test-roster-kinds.c', 'rosters.c'),
  'roster-samples': files('test-roster-samples.c'),
  'import': files('test-import.c', 'rosters.c'),
  'round-trip': files('test-round-trip.c', 'rosters.c'),
}
window_tests += {'import-window': files('import_window.py')}
