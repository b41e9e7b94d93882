c_tests += {
  'dice-notation': files('test-dice-notation.c'),
  'text': files('test-text.c'),
  'xml': files('test-xml.c'),
}
