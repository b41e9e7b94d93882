/* XML read piece by piece, from memory or from a ZIP, so that its size costs no memory.
 * A document type declaration is refused, so there are no entities. */
#pragma once

#include "error.h"

typedef struct {
    GBytes *bytes;
    gsize unpacked; /* so far, of all its members */
} GdXmlSource;

typedef struct GdXmlStream GdXmlStream;

/* Names come without their prefix. A hook returns FALSE to stop, with an error unless it has just
 * seen enough. `end` and `text` may be NULL. */
typedef struct {
    gboolean (*start)(GdXmlStream *stream, const char *element, gpointer data, GError **error);
    gboolean (*end)(GdXmlStream *stream, const char *element, gpointer data, GError **error);
    gboolean (*text)(const char *text, gsize length, gpointer data, GError **error);
} GdXmlHooks;

/* `member` names a file in the ZIP, in any case; NULL when the source is the XML itself. */
gboolean gd_xml_stream(GdXmlSource *source, const char *member, const GdXmlHooks *hooks,
                       gpointer data, GError **error);

/* In `start`: an attribute of the element, or "". Good until the hook returns. */
const char *gd_xml_stream_get(GdXmlStream *stream, const char *attribute);
/* The same as a count, G_MAXINT / 4 at most; `fallback` if it is none. */
int gd_xml_stream_count(GdXmlStream *stream, const char *attribute, int fallback);
/* Whether the element's parent has that name. */
gboolean gd_xml_stream_in(const GdXmlStream *stream, const char *parent);
/* In `start`: passes over all that the element holds, and its end. */
void gd_xml_stream_skip(GdXmlStream *stream);
int gd_xml_stream_line(const GdXmlStream *stream);

/* The names of the files in a ZIP. */
GPtrArray *gd_zip_members(GBytes *bytes, GError **error);
/* Whether such a list has that name, in any case. */
gboolean gd_zip_has(const GPtrArray *members, const char *name);
