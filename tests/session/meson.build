c_tests += {
  'session': files('test-session.c'),
  'audiences': files('test-audiences.c'),
}
