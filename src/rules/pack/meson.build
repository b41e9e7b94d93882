rules_sources += files('family.c')
