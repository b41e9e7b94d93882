umpire_sources = files(
  'call-time.c', 'clock.c', 'couriers.c', 'events.c', 'improvise.c', 'objectives.c', 'records.c',
  'score.c', 'table-rows.c', 'tables.c', 'timing.c', 'umpire-xml.c', 'umpire.c',
)

umpire = declare_dependency(
  link_with: static_library('umpire', umpire_sources, dependencies: [forces]),
  include_directories: '.',
  dependencies: [forces],
)
