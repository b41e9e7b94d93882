sheets_sources += files('campaign-sheets.c')
