forces_sources = files(
  'army.c', 'arrivals.c', 'attributes.c', 'edit-add.c', 'edit-arrange.c', 'edit-details.c',
  'edit-organise.c', 'edit-players.c', 'edits.c', 'forces-write.c', 'handouts.c', 'muster-unit.c',
  'muster.c', 'names.c', 'own-counters.c', 'own-types.c', 'roster-procedures.c',
  'setup.c', 'split.c', 'totals.c',
)

forces = declare_dependency(
  link_with: static_library('forces', forces_sources, dependencies: [game]),
  include_directories: '.',
  dependencies: [game],
)
