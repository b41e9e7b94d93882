session_sources = files('players.c', 'session.c')

session = declare_dependency(
  link_with: static_library('session', session_sources, dependencies: [library, json_glib]),
  include_directories: '.',
  dependencies: [library, json_glib],
)
