app_includes += include_directories('.')
app_sources += files('campaign-area.c')
ui_files += []
