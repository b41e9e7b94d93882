app_includes += include_directories('.')
app_sources += files(
  'aftermath-dialog.c', 'army-list.c', 'battle-dialog.c', 'campaign-area.c', 'campaign-dialog.c',
  'campaign-page.c', 'correction-dialog.c', 'past-dialog.c', 'section-view.c',
)
ui_files += [
  'campaign/aftermath.ui', 'campaign/battle.ui', 'campaign/campaign.css', 'campaign/correction.ui',
  'campaign/dialog.ui', 'campaign/page.ui', 'campaign/past.ui',
]
