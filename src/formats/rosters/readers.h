/* The reader of each format. Private to this folder. */
#pragma once

#include "roster-file.h"
#include "text-lines.h"
#include "xml-stream.h"

gboolean gd_read_delimited(GdRosterFile *file, GBytes *utf8, char separator, GError **error);
gboolean gd_is_bar_table(GBytes *utf8);
gboolean gd_read_bar_table(GdRosterFile *file, GBytes *utf8, GError **error);
gboolean gd_is_army_forge(GBytes *utf8);
gboolean gd_read_army_forge(GdRosterFile *file, GBytes *utf8, GError **error);
gboolean gd_read_outline(GdRosterFile *file, GBytes *utf8, GError **error);
gboolean gd_read_new_recruit(GdRosterFile *file, GBytes *utf8, GError **error);
gboolean gd_read_megamek(GdRosterFile *file, GdXmlSource *source, GError **error);

/* The member that is the workbook, or NULL if the ZIP is none. */
char *gd_find_workbook(GdXmlSource *source, const GPtrArray *members);
gboolean gd_read_xlsx(GdRosterFile *file, GdXmlSource *source, const GPtrArray *zipped,
                      const char *workbook, GError **error);
gboolean gd_ods_is_locked(GdXmlSource *source);
/* `member` is NULL for XML that is not in a ZIP. */
gboolean gd_read_ods(GdRosterFile *file, GdXmlSource *source, const char *member, GError **error);
gboolean gd_read_battlescribe(GdRosterFile *file, GdXmlSource *source, const char *member,
                              GError **error);
