game_sources = files(
  'actions.c', 'audit.c', 'autoplay.c', 'backup.c', 'book.c', 'correct.c', 'game.c', 'gm.c',
  'history.c', 'saving.c', 'setup.c', 'view.c',
)
game_includes = [include_directories('.')]
subdir('prepare')
subdir('exchange')
subdir('campaign')
subdir('table')

game = declare_dependency(
  link_with: static_library('game', game_sources,
    include_directories: game_includes,
    dependencies: [rules, formats, store, maths],
  ),
  include_directories: game_includes,
  dependencies: [rules, formats, store],
)
