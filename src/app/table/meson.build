app_includes += include_directories('.')
app_sources += files('table-area.c')
ui_files += []
