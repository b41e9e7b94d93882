app_includes += include_directories('.')
app_sources += files('import-area.c', 'import-dialog.c', 'import-widgets.c')
ui_files += ['import/import-dialog.ui', 'import/import.css']
