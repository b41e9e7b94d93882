game_sources += files(
  'army.c', 'arrivals.c', 'draft.c', 'edit-add.c', 'edit-arrange.c', 'edit-details.c',
  'edit-players.c', 'edits.c', 'forces-write.c', 'muster-unit.c', 'muster.c', 'names.c',
  'roster-procedures.c', 'scenario.c', 'own-files.c', 'split.c', 'totals.c',
)
game_includes += include_directories('.')
