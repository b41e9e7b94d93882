c_tests += {
  'bends': files('test-bends.c'),
  'odds': files('test-odds.c'),
  'odds-agree': files('test-odds-agree.c'),
  'typed': files('test-typed.c'),
  'roller': files('test-roller.c'),
  'log-index': files('test-log-index.c'),
}
window_tests += {'table-window': files('table.py')}
