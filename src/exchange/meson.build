exchange_sources = files(
  'columns.c', 'export.c', 'import-army.c', 'import-rows.c', 'import-unit.c', 'import.c',
  'import-plan.c', 'planner.c', 'row-data.c', 'type-guess.c',
)

exchange = declare_dependency(
  link_with: static_library('exchange', exchange_sources, dependencies: [forces]),
  include_directories: '.',
  dependencies: [forces],
)
