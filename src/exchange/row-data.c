#include "row-data.h"

#include "state.h"
#include "xml.h"

static void write_tag(GString *cell, const GdNode *node, const char *ending)
{
    gboolean named_in_column =
        g_str_equal(node->name, "unit") || g_str_equal(node->name, "command");
    g_string_append_printf(cell, "<%s", node->name);
    for (guint i = 0; i + 1 < node->attributes->len; i += 2) {
        const char *attribute = node->attributes->pdata[i];
        if (named_in_column && g_str_equal(attribute, "name"))
            continue;
        g_string_append_printf(cell, " %s='", attribute);
        /* Only ASCII, which no spreadsheet or code page can spoil. */
        for (const char *at = node->attributes->pdata[i + 1]; *at; at = g_utf8_next_char(at)) {
            gunichar c = g_utf8_get_char(at);
            if (c < ' ' || c > '~' || strchr("<>&'\"", (int)c))
                g_string_append_printf(cell, "&#%u;", c);
            else
                g_string_append_c(cell, (char)c);
        }
        g_string_append_c(cell, '\'');
    }
    g_string_append(cell, ending);
}

void gd_row_data_open(GString *cell, const GdNode *node)
{
    write_tag(cell, node, ">");
}

void gd_row_data_write(GString *cell, const GdNode *node)
{
    write_tag(cell, node, node->children->len ? ">" : "/>");
    GD_EACH (GdNode, child, node->children)
        gd_row_data_write(cell, child);
    if (node->children->len)
        g_string_append_printf(cell, "</%s>", node->name);
}

/* The schema wants a name on each of these. */
static void append_cell(GString *xml, const char *cell)
{
    for (const char *at = cell; *at; at++) {
        const char *tag = g_str_has_prefix(at, "<unit") ? "<unit" : "<command";
        if (*at == '<' && strncmp(at, tag, strlen(tag)) == 0) {
            g_string_append_printf(xml, "%s name=''", tag);
            at += strlen(tag) - 1;
        } else {
            g_string_append_c(xml, *at == '\n' ? ' ' : *at);
        }
    }
}

GdNode *gd_row_data_read(const GdGrid *sheet, guint first, int column, const char *file,
                         GError **error)
{
    /* Each cell goes on the line of its row, so that a mistake is reported there. */
    GString *xml = g_string_new("<army name=''>");
    int line = 1;
    for (guint row = first; row < sheet->rows->len; row++) {
        for (; line < MIN(gd_grid_row(sheet, row)->number, GD_MAX_CELLS); line++)
            g_string_append_c(xml, '\n');
        g_string_append(xml, "<side id='s' name=''>");
        append_cell(xml, gd_grid_cell(sheet, row, column));
        g_string_append(xml, "</side>");
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(xml, "</army>"));
    g_autoptr(GdNode) army = gd_xml_parse(bytes, file, "scenario", error);
    if (army && army->children->len != sheet->rows->len - first) {
        gd_fail(error, _("A cell holds more than one row."));
        return NULL;
    }
    return g_steal_pointer(&army);
}

char *gd_row_named_figures(const GdNode *unit)
{
    GString *names = g_string_new(NULL);
    GD_EACH (GdNode, child, unit->children)
        if (g_str_equal(child->name, "figure") && gd_node_get(child, "name") &&
            !gd_node_get(child, "status"))
            g_string_append_printf(names, "%s%s", names->len ? "; " : "",
                                   gd_node_get(child, "name"));
    return g_string_free(names, FALSE);
}

int gd_row_count_figures(const GdNode *unit, const char *status)
{
    int count = 0;
    GD_EACH (GdNode, child, unit->children)
        count += g_str_equal(child->name, "figure") &&
                 g_strcmp0(gd_node_get(child, "status"), status) == 0;
    return count;
}

GdNode *gd_row_find_child(const GdNode *unit, const char *name, const char *attribute,
                          const char *value)
{
    GD_EACH (GdNode, child, unit->children)
        if (g_str_equal(child->name, name) && gd_node_is(child, attribute, value))
            return child;
    return NULL;
}
