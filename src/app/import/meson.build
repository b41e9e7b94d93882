app_includes += include_directories('.')
app_sources += files('import-area.c')
ui_files += []
