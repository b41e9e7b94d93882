rules_sources += files(
  'deck.c', 'family.c', 'fire.c', 'leaders.c', 'melee.c', 'movement.c', 'pairs.c', 'reference.c',
  'stands.c',
)
