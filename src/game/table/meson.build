game_sources += files('roller.c')
game_includes += include_directories('.')
