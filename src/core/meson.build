core_sources = files(
  'call.c', 'cards.c', 'colours.c', 'diagnostics.c', 'dice-notation.c',
  'distance.c', 'effects.c', 'error.c', 'facts.c', 'full-strength.c',
  'language.c', 'naming.c', 'node.c', 'older-rules.c', 'notation.c', 'random.c', 'roster.c',
  'state.c', 'text.c', 'trace.c', 'words.c',
  'system-unix.c', 'system-windows.c',
)
core_includes = [include_directories('.')]

core = declare_dependency(
  link_with: static_library('core', core_sources,
    include_directories: core_includes,
    c_args: '-DGD_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
    dependencies: [glib, system_libraries],
  ),
  include_directories: core_includes,
  dependencies: [glib, system_libraries],
)
