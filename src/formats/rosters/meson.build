formats_sources += files(
  'battlescribe.c', 'cell.c', 'delimited.c', 'grid.c', 'ods.c', 'roster-file.c',
  'xlsx.c', 'xml-stream.c',
)
formats_includes += include_directories('.')
