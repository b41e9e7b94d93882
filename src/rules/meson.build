rules_sources = files(
  'activation.c', 'ask.c', 'changes.c', 'declarations.c', 'dice.c', 'draw.c', 'engine.c',
  'families.c', 'fields.c', 'forces.c', 'inputs.c', 'losses.c', 'need.c', 'outcome.c',
  'procedure.c', 'rules.c', 'run.c', 'status.c', 'turn.c',
)
rules_includes = [include_directories('.')]
subdir('edna')
subdir('rio-grande')
subdir('pack')

rules = declare_dependency(
  link_with: static_library('rules', rules_sources,
    include_directories: rules_includes,
    dependencies: [core],
  ),
  include_directories: rules_includes,
  dependencies: [core],
)
