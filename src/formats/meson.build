formats_sources = files(
  'catalog.c', 'encoding.c', 'files.c', 'overlay.c', 'pictures.c', 'xml-slips.c', 'xml.c', 'xsd.c',
)
formats_includes = [include_directories('.')]
subdir('rosters')

formats = declare_dependency(
  link_with: static_library('formats', formats_sources, xsd_resources, data_resources,
    include_directories: formats_includes,
    dependencies: [core, gio, json_glib, libxml, libarchive, libcsv, pixbuf, uchardet],
  ),
  include_directories: formats_includes,
  dependencies: [core],
)
