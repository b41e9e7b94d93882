session_sources = files(
  'describe-forms.c', 'describe-log.c', 'describe-umpiring.c', 'describe-view.c',
  'json.c', 'phone-book.c', 'players.c', 'session.c',
)

session = declare_dependency(
  link_with: static_library('session', session_sources, dependencies: [library, json_glib, sqlite]),
  include_directories: '.',
  dependencies: [library, json_glib],
)
