improvise_sources = files(
  'adjust.c', 'change-rules.c', 'counter-forms.c', 'counter-spec.c', 'counters.c', 'improvise.c',
  'lose.c', 'phases.c', 'random-gm.c', 'reminders.c',
)

improvise = declare_dependency(
  link_with: static_library('improvise', improvise_sources, dependencies: [forces]),
  include_directories: '.',
  dependencies: [forces],
)
