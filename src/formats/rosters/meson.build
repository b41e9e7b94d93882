formats_sources += files(
  'battlescribe.c', 'cell.c', 'delimited.c', 'grid.c', 'ods.c', 'roster-file.c',
  'roster-reader.c', 'xlsx.c', 'xml-stream.c',
)
formats_includes += include_directories('.')
