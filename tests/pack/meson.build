c_tests += {
  'pack-language': files('test-language.c', 'pack-support.c'),
  'pack-mistakes': files('test-mistakes.c', 'pack-support.c'),
  'pack-versions': files('test-versions.c', 'pack-support.c'),
  'pack-brom': files('test-brom.c', 'pack-support.c'),
  'pack-dice': files('test-dice.c', 'pack-support.c'),
  'pack-chains': files('test-chains.c', 'pack-support.c'),
  'pack-merged-odds': files('test-merged-odds.c', 'pack-support.c'),
  'cues': files('test-cues.c', 'pack-support.c'),
  'pack-groups': files('test-groups.c', 'pack-support.c'),
  'pack-turns': files('test-turns.c', 'pack-support.c'),
  'pack-arms': files('test-arms.c', 'pack-support.c'),
  'pack-book': files('test-book.c', 'pack-support.c'),
  'pack-secrets': files('test-secrets.c', 'pack-support.c'),
  'pack-mutants': files('test-mutants.c'),
  'pack-examples': files('test-examples.c', 'pack-support.c'),
  'pack-own-words': files('test-own-words.c', 'pack-support.c'),
  'pack-slips': files('test-slips.c', 'pack-support.c'),
  'pack-worked-examples': files('test-worked-examples.c'),
}
window_tests += {'window-groups': files('window-groups.py')}
window_tests += {'window-dice': files('window-dice.py')}
window_tests += {'window-rules': files('window-rules.py')}
window_tests += {'window-arms': files('window-arms.py')}
window_tests += {'window-turns': files('window-turns.py')}

test('pack-schema-widens', find_program('test-schema-widens'), protocol: 'tap', suite: 'unit')
