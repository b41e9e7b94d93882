app_includes += include_directories('.')
app_sources += files('page-view.c', 'preview.c', 'print-area.c', 'print-choices.c', 'printer.c')
ui_files += ['print/page-view.ui', 'print/preview.ui', 'print/print-choices.ui']
