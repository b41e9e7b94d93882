c_tests += {
  'edna-comparison': files(
    'test-comparison.c', 'in-c/deck.c', 'in-c/family.c', 'in-c/fire.c', 'in-c/leaders.c',
    'in-c/melee.c', 'in-c/movement.c', 'in-c/pairs.c', 'in-c/reference.c', 'in-c/stands.c',
  ),
  'edna-former-family': files('test-former-family.c'),
  'edna-examples': files('test-examples.c'),
  'edna-rules': files('test-rules.c'),
}
