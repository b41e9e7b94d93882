app_includes += include_directories('.')
app_sources += files('book-editor.c', 'rules-area.c', 'rules-page.c')
ui_files += ['rules/book-editor.ui', 'rules/rules-page.ui', 'rules/rules.css']
