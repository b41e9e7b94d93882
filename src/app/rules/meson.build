app_includes += include_directories('.')
app_sources += files('rules-area.c')
ui_files += []
