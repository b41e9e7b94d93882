c_tests += {
  'umpire': files(
    'test-umpire.c', 'couriers.c', 'events.c', 'scenarios.c', 'score.c', 'secrets.c', 'tables.c',
  ),
}
