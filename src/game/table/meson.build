game_sources += files(
  'chances.c', 'log-index.c', 'odds.c', 'paths.c', 'roller.c', 'spread.c', 'typed.c',
  'typed-commands.c', 'typed-complete.c', 'typed-dice.c', 'typed-inputs.c', 'typed-words.c',
)
game_includes += include_directories('.')
