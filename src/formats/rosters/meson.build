formats_sources += files()
formats_includes += include_directories('.')
