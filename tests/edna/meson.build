c_tests += {
  'edna-examples': files('test-examples.c'),
  'edna-rules': files('test-rules.c'),
}
