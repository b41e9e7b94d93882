app_includes += include_directories('.')
app_sources += files(
  'details-view.c', 'edit-panel.c', 'editor.c', 'forces-rows.c', 'forces-tree.c',
  'listing-dialog.c', 'players-view.c', 'prepare-area.c', 'tools.c', 'value-form.c',
)
ui_files += [
  'prepare/details-view.ui', 'prepare/edit-panel.ui', 'prepare/editor.ui',
  'prepare/forces-tree.ui', 'prepare/listing-dialog.ui', 'prepare/prepare.css',
]
