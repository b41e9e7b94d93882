app_includes += include_directories('.')
app_sources += files(
  'batch-list.c', 'order-grid.c', 'order-sheet.c', 'orders-area.c', 'pairing-editor.c',
  'pairing-plan.c',
)
ui_files += [
  'orders/batch-list.ui', 'orders/order-grid.ui', 'orders/orders.css', 'orders/pairing-editor.ui',
]
