game_sources += files('roster-procedures.c')
game_includes += include_directories('.')
