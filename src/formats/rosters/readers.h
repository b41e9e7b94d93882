/* The reader of each format. Private to this folder. */
#pragma once

#include "roster-file.h"
#include "xml-stream.h"

gboolean gd_read_delimited(GdRosterFile *file, GBytes *utf8, char separator, GError **error);
gboolean gd_read_xlsx(GdRosterFile *file, GdXmlSource *source, GError **error);
/* `member` is NULL for XML that is not in a ZIP. */
gboolean gd_read_ods(GdRosterFile *file, GdXmlSource *source, const char *member, GError **error);
gboolean gd_read_battlescribe(GdRosterFile *file, GdXmlSource *source, const char *member,
                              GError **error);
