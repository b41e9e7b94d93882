c_tests += {
  'text': files('test-text.c'),
  'xml': files('test-xml.c'),
}
