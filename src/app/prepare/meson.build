app_includes += include_directories('.')
app_sources += files('prepare-area.c')
ui_files += []
