campaign_sources = files(
  'aftermath.c', 'battle.c', 'campaign-procedures.c', 'chronicle.c', 'correction.c',
  'figures.c', 'honours.c', 'ledger.c', 'matching.c', 'putback.c', 'reorganise.c', 'reset.c',
  'revive.c', 'split-merge.c', 'supply.c', 'tallies.c', 'terms.c',
)

campaign = declare_dependency(
  link_with: static_library('campaign', campaign_sources, dependencies: [umpire]),
  include_directories: '.',
  dependencies: [umpire],
)
