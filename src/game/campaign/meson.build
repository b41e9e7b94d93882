game_sources += files('campaign-procedures.c')
game_includes += include_directories('.')
