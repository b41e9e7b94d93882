#include "trace.h"

#include "cards.h"
#include "text.h"

static const char *const kind_names[GD_N_LINE_KINDS] = {
    "head", "dice", "cards", "working", "result", "event", "table", "overrule", "note",
};

static void line_free(gpointer data)
{
    GdLine *line = data;
    g_free(line->audience);
    g_free(line->text);
    g_free(line->faces);
    g_free(line);
}

GPtrArray *gd_trace_new(void)
{
    return g_ptr_array_new_with_free_func(line_free);
}

GdLine *gd_trace_add(GPtrArray *trace, GdLineKind kind, const char *audience, const char *text)
{
    GdLine *line = g_new0(GdLine, 1);
    line->kind = kind;
    line->audience = g_strdup(audience);
    line->text = g_strdup(text);
    g_ptr_array_add(trace, line);
    return line;
}

GdLine *gd_trace_add_copy(GPtrArray *trace, const GdLine *line)
{
    GdLine *copy = gd_trace_add(trace, line->kind, line->audience, line->text);
    copy->sides = line->sides;
    copy->faces = g_strdup(line->faces);
    return copy;
}

const char *gd_line_pieces(const GdLine *line)
{
    return line->kind == GD_LINE_CARDS && line->sides == GD_TOKEN_SIDES ? NULL : line->faces;
}

char *gd_line_render(const GdLine *line)
{
    g_autofree char *words = gd_text_render(line->text);
    if (!gd_line_pieces(line))
        return g_steal_pointer(&words);

    g_auto(GStrv) faces = g_strsplit(line->faces, " ", -1);
    for (char **face = faces; line->kind == GD_LINE_CARDS && *face; face++) {
        g_autofree char *name = *face;
        *face = gd_card_pretty(name);
    }
    g_autofree char *shown = g_strjoinv(" ", faces);
    return g_strdup_printf(_("%s: %s"), words, shown);
}

gboolean gd_line_is_brief(const GdLine *line)
{
    return line->kind != GD_LINE_DICE && line->kind != GD_LINE_CARDS &&
           line->kind != GD_LINE_WORKING && line->kind != GD_LINE_TABLE;
}

const char *gd_line_kind_name(GdLineKind kind)
{
    return kind_names[kind];
}

GdLineKind gd_line_kind_parse(const char *name)
{
    for (int kind = 0; kind < GD_N_LINE_KINDS; kind++) {
        if (g_strcmp0(name, kind_names[kind]) == 0)
            return kind;
    }
    return GD_LINE_RESULT;
}
