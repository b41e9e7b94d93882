app_includes += include_directories('.')
app_sources += files('orders-area.c')
ui_files += []
