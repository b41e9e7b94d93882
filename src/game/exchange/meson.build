game_sources += files(
  'columns.c', 'export.c', 'import.c', 'import-army.c', 'import-rows.c', 'import-unit.c',
  'row-data.c', 'type-guess.c',
)
game_includes += include_directories('.')
