game_sources = files(
  'actions.c', 'audit.c', 'autoplay.c', 'backup.c', 'book.c', 'correct.c', 'game.c', 'gm.c',
  'hiding.c', 'history.c', 'identity.c', 'load-rules.c', 'log-index.c', 'own-rules.c', 'roller.c',
  'saving.c', 'values-form.c', 'view.c', 'worked-out.c', 'former-families.c',
)

game = declare_dependency(
  link_with: static_library('game', game_sources, dependencies: [rules, formats, store]),
  include_directories: '.',
  dependencies: [rules, formats, store],
)
