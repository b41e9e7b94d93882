typed_sources = files(
  'typed-commands.c', 'typed-complete.c', 'typed-dice.c', 'typed-inputs.c', 'typed-words.c',
  'typed.c',
)

typed = declare_dependency(
  link_with: static_library('typed', typed_sources, dependencies: [game]),
  include_directories: '.',
  dependencies: [game],
)
