c_tests += {
  'any-rules': files('club.c', 'test-any-rules.c'),
  'counters': files('club.c', 'test-counters.c'),
  'regrouping': files('../campaign/books.c', 'club.c', 'test-regrouping.c'),
}
window_tests += {'any-rules-window': files('window.py')}
