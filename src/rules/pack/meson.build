rules_sources += files(
  'alternatives.c', 'quoted-words.c', 'ranges.c', 'slips.c',
  'asking-steps.c', 'bands.c', 'charts.c', 'dice-steps.c', 'dice-values.c', 'effect-steps.c', 'evaluate.c',
  'expression.c', 'facts.c', 'family.c', 'how-to.c', 'inputs.c', 'inspect.c', 'lookup.c',
  'model.c', 'modifiers.c', 'names.c', 'orders.c', 'procedures.c',
  'public.c', 'reference.c', 'sequence.c', 'status.c', 'steps.c',
  'victory.c', 'wording.c',
  'each-steps.c', 'groups.c', 'queries.c', 'break-points.c', 'force-steps.c', 'later.c',
  'consult.c', 'derived.c', 'track-steps.c', 'figures.c', 'pick.c', 'weapons.c', 'worded-stats.c',
  'deck-steps.c', 'decks.c', 'go-steps.c', 'goes.c', 'phases.c', 'turn-names.c', 'turn-order.c',
  'turn-tools.c', 'hosted.c', 'hosted-parts.c',
  'after-action.c', 'form-hints.c', 'memos.c', 'pair-step.c', 'panels.c', 'phrases.c',
  'lives.c', 'open-rolls.c', 'places.c', 'roll-parts.c', 'throw.c', 'watch.c',
)
