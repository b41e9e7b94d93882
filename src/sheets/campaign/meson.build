sheets_sources += files('campaign-sheets.c', 'cells.c', 'plain.c', 'service.c', 'summary.c')
