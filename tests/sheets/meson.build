c_tests += {
  'sheets-layout': files('pdf.c', 'test-layout.c'),
  'sheets-content': files('pdf.c', 'test-content.c'),
  'sheets-families': files('pdf.c', 'test-families.c'),
}
window_tests += {'print': files('print.py')}
