/* BattleScribe's XML, which New Recruit writes too. */
#include "readers.h"
#include "selections.h"

static const char *attribute_of(gpointer stream, const char *attribute)
{
    return gd_xml_stream_get(stream, attribute);
}

static gboolean on_start(GdXmlStream *stream, const char *element, gpointer roster, GError **error)
{
    return gd_selections_start(roster, element, attribute_of, stream, error) ||
           gd_fail_in_line(error, gd_xml_stream_line(stream));
}

static gboolean on_text(const char *text, gsize length, gpointer roster, GError **error)
{
    return gd_selections_text(roster, text, length, error);
}

static gboolean on_end(GdXmlStream *stream, const char *element, gpointer roster, GError **error)
{
    gd_selections_end(roster, element);
    return TRUE;
}

gboolean gd_read_battlescribe(GdRosterFile *file, GdXmlSource *source, const char *member,
                              GError **error)
{
    static const GdXmlHooks hooks = {on_start, on_end, on_text};
    g_autoptr(GdSelections) roster = gd_selections_new();
    return gd_xml_stream(source, member, &hooks, roster, error) &&
           gd_selections_to_sheet(roster, file, error);
}
