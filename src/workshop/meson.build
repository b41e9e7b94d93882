workshop_sources = files(
  'blank-pieces.c', 'blank-table.c', 'blanks.c', 'chart-actions.c', 'chart-grid.c', 'chart-paste.c',
  'keeping.c', 'mistakes.c', 'parts.c', 'pattern-table.c', 'phrases.c', 'rule-patterns.c',
  'recital.c', 'sentences.c',
  'source.c', 'trial.c', 'verdict.c', 'vocabulary.c', 'workshop.c',
)

workshop = declare_dependency(
  link_with: static_library('workshop', workshop_sources, dependencies: [library, odds, gio]),
  include_directories: '.',
  dependencies: [library, odds, gio],
)
