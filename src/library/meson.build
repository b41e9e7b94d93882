library_sources = files(
  'armies.c', 'draft.c', 'example-record.c', 'example-setup.c', 'examples.c',
  'games.c', 'kept.c', 'own-files.c', 'scenario.c', 'shelf.c',
)

library = declare_dependency(
  link_with: static_library('library', library_sources, dependencies: [campaign, improvise]),
  include_directories: '.',
  dependencies: [campaign, improvise],
)
