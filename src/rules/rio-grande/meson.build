rules_sources += files(
  'baggage.c', 'casualties.c', 'family.c', 'figures.c', 'film-lines.c', 'fire.c', 'handfuls.c',
  'house-steps.c', 'howitzer.c',  'melee.c', 'movement.c', 'muster.c', 'orders.c', 'pairing.c', 'phases.c', 'rally.c',
  'reference.c', 'standing.c', 'victory.c',
)
