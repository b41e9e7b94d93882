store_sources = files(
  'birthmark.c', 'copy.c', 'entry.c', 'format.c', 'journal.c', 'open.c', 'sql.c',
  'transaction.c',
)
store_includes = [include_directories('.')]

store = declare_dependency(
  link_with: static_library('store', store_sources, sql_resources,
    include_directories: store_includes,
    dependencies: [core, gio, sqlite],
  ),
  include_directories: store_includes,
  dependencies: [core],
)
