c_tests += {
  'prepare-roster': files('roster.c', 'fixture.c'),
  'prepare-players': files('players.c', 'fixture.c'),
  'prepare-organise': files('organise.c', 'fixture.c'),
  'prepare-files': files('files.c', 'fixture.c'),
}
window_tests += {'prepare-window': files('editor.py')}
