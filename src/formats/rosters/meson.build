formats_sources += files(
  'army-forge.c', 'bar-table.c', 'battlescribe.c', 'cell.c', 'delimited.c', 'grid.c', 'megamek.c',
  'new-recruit.c', 'ods.c', 'outline.c', 'outline-line.c', 'patterns.c', 'roster-file.c',
  'roster-reader.c', 'selection-count.c', 'selection-sheet.c', 'selections.c', 'text-lines.c',
  'troop-words.c', 'xlsx.c', 'xml-stream.c',
)
formats_includes += include_directories('.')
