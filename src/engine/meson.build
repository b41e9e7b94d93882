engine_sources = files(
  'activation.c', 'aside.c', 'ask.c', 'bases.c', 'bend.c', 'changes.c', 'cues.c', 'damage.c',
  'declarations.c', 'dice.c', 'draw.c', 'engine.c', 'fallen.c', 'fields.c', 'forces.c', 'inputs.c',
  'kit.c', 'tracks.c',
  'losses.c', 'need.c', 'outcome.c', 'procedure.c', 'roll-notation.c', 'rule-facts.c', 'rules.c',
  'run.c', 'secrecy.c', 'status.c', 'tokens.c', 'tool.c', 'turn.c',
  'commands.c', 'hidden.c', 'merging.c', 'regroup.c', 'memo-facts.c',
  'handful.c', 'weighing.c',
)

engine = declare_dependency(
  link_with: static_library('engine', engine_sources, dependencies: [core]),
  include_directories: '.',
  dependencies: [core],
)
