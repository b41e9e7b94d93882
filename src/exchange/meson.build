exchange_sources = files(
  'column-guess.c', 'columns.c', 'export.c', 'headings.c', 'import-apply.c', 'import-army.c',
  'import-counters.c', 'import-plan.c', 'import-read.c', 'import-rows.c', 'import-unit.c',
  'import.c', 'planner.c', 'row-data.c', 'row-shapes.c', 'type-guess.c',
)

exchange = declare_dependency(
  link_with: static_library('exchange', exchange_sources, dependencies: [forces]),
  include_directories: '.',
  dependencies: [forces],
)
