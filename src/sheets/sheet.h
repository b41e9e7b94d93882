/* The sheets that Guidon prints, and how to ask for one. */
#pragma once

#include "job.h"
#include "strength.h"

/* Every GdSheet, the event pack last. Unref the array. */
GPtrArray *gd_sheets_all(void);
const GdSheet *gd_sheet_find(const char *id, GError **error);

/* For the GM, as things stand now, on the locale's paper. */
GdSheetJob gd_sheet_job(const char *sheet);
GdDocument *gd_sheet_compose(GdGame *game, const GdSheetJob *job, GError **error);

/* All or nothing. `warning` gets gd_pages_warning(). */
gboolean gd_sheet_save(GdGame *game, const GdSheetJob *job, const char *path, char **warning,
                       GError **error);
