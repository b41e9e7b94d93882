game_sources += files()
game_includes += include_directories('.')
