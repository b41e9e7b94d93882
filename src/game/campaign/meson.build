game_sources += files(
  'aftermath.c', 'army.c', 'battle.c', 'campaign-procedures.c', 'chronicle.c', 'correction.c',
  'figures.c', 'honours.c', 'ledger.c', 'matching.c', 'putback.c', 'reorganise.c', 'reset.c',
  'revive.c', 'supply.c', 'terms.c',
)
game_includes += include_directories('.')
