/* Forces as a table or as XML, either of which can be imported again. */
#pragma once

#include "view.h"

typedef enum { GD_EXPORT_CSV, GD_EXPORT_XML } GdExportFormat;

/* By a file name's extension. Fails for one that is neither .csv nor .xml. */
gboolean gd_export_format_of(const char *path, GdExportFormat *format, GError **error);
/* One side of the view's state, or every side when `side` is NULL. */
GBytes *gd_export(const GdView *view, const GdThing *side, GdExportFormat format);
/* The same to a file, in the format of its extension. */
gboolean gd_export_file(const GdView *view, const GdThing *side, const char *path, GError **error);
