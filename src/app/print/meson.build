app_includes += include_directories('.')
app_sources += files('print-area.c')
ui_files += []
