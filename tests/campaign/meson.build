c_tests += {
  'campaign': files('books.c', 'test-campaign.c'),
  'campaign-cli': files('test-campaign-cli.c'),
  'campaign-corrections': files('books.c', 'test-corrections.c'),
  'campaign-linked': files('books.c', 'test-linked.c'),
}
window_tests += {'campaign-window': files('window.py')}
