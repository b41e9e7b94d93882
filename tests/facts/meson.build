c_tests += {
  'facts': files('test-facts.c'),
  'secrets': files('test-secrets.c'),
}
