app_includes += include_directories('.')
