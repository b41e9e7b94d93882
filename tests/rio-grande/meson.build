c_tests += {
  'rio-fire': files('fire.c', 'common.c'),
  'rio-melee': files('melee.c', 'common.c'),
  'rio-turn': files('turn.c', 'common.c'),
  'rio-corrections': files('corrections.c', 'common.c'),
  'rio-house-rules': files('house-rules.c', 'common.c'),
  'rio-battle': files('battle.c', 'common.c'),
}
window_tests += {'rio-window': files('window.py')}
