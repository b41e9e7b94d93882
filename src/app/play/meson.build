app_includes += include_directories('.')
app_sources += files(
  'casualty-panel.c', 'columns.c', 'correction.c', 'log-panel.c', 'offers.c', 'order-panel.c',
  'play-page.c', 'roster-panel.c', 'roster-row.c', 'situation.c', 'strength.c', 'turn-bar.c',
)
ui_files += [
  'play/casualty-panel.ui', 'play/correction.ui', 'play/log-panel.ui', 'play/offers.ui',
  'play/order-panel.ui', 'play/play-page.ui', 'play/play.css', 'play/roster-panel.ui',
  'play/roster-row.ui', 'play/situation.ui', 'play/turn-bar.ui',
]
