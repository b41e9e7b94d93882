odds_sources = files(
  'chances.c', 'odds.c', 'paths.c', 'spread.c', 'ways.c',
)

odds = declare_dependency(
  link_with: static_library('odds', odds_sources, dependencies: [game, maths]),
  include_directories: '.',
  dependencies: [game],
)
