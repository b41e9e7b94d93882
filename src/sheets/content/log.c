/* The turn log in full, as the record, closing with the strengths. */
#include "content.h"
#include "headings.h"
#include "story.h"

#define LINE_LENGTH 100 /* in characters; about what fits across a page */

static GdStyle style_of(const GdEntry *entry, const GdLine *line)
{
    static const GdStyle styles[GD_N_LINE_KINDS] = {
        [GD_LINE_HEAD] = GD_STYLE_STRONG,    [GD_LINE_DICE] = GD_STYLE_QUIET,
        [GD_LINE_CARDS] = GD_STYLE_QUIET,    [GD_LINE_WORKING] = GD_STYLE_QUIET,
        [GD_LINE_OVERRULE] = GD_STYLE_ASIDE, [GD_LINE_NOTE] = GD_STYLE_ASIDE,
    };
    if (entry->standing == GD_ENTRY_REMARK)
        return GD_STYLE_ASIDE;
    return entry->standing == GD_ENTRY_IN_FORCE ? styles[line->kind] : GD_STYLE_STRUCK;
}

/* Short lines of one style share a line of paper. */
static gboolean run_on(GdBlock *block, GdStyle style, const char *words)
{
    if (!block || block->depth < 4 || block->style != style ||
        g_utf8_strlen(block->text, -1) + g_utf8_strlen(words, -1) > LINE_LENGTH)
        return FALSE;
    g_autofree char *before = block->text;
    block->text = g_strconcat(before, g_str_has_suffix(before, ".") ? " " : ". ", words, NULL);
    return TRUE;
}

static void add_entry(GdHeadings *headings, const GdEntry *entry)
{
    GdBlock *block = NULL;
    gd_headings_enter(headings, entry);
    GD_EACH (GdLine, line, entry->trace) {
        gd_headings_pass(headings, line);
        g_autofree char *words = gd_line_render(line);
        if (line->kind != GD_LINE_HEAD && run_on(block, style_of(entry, line), words))
            continue;
        gboolean first = !block;
        gd_headings_show(headings);
        block =
            gd_section_printf(headings->section, style_of(entry, line),
                              first && gd_entry_is_undone(entry) ? _("Undone: %s") : "%s", words);
        block->depth = first || line->kind == GD_LINE_HEAD ? 3 : 4;
        block->with_next = block->depth == 3;
        /* Gaps in the numbers would tell a player how much he is not shown. */
        if (first)
            block->marker = headings->view->is_gm ? g_strdup_printf("%" G_GINT64_FORMAT, entry->id)
                                                  : g_strdup("•");
    }
    if (block)
        block->with_next = FALSE;
}

static void add_strengths(GdSection *section, const GdView *view)
{
    gd_section_text(section, GD_STYLE_HEADING, _("Strengths"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autoptr(GPtrArray) units = gd_units_known(view, side);
        gint64 figures = 0;
        GD_EACH (GdThing, unit, units)
            figures += gd_unit_figures(unit);
        g_autofree char *name = gd_thing_name(side);
        g_autofree char *title = g_strdup_printf(_("%s: %d"), name, (int)MIN(figures, G_MAXINT));
        gd_add_muster(section, title, units);
    }
}

gboolean gd_write_log(GdSection *section, const GdView *view, const GdSheetJob *job, GError **error)
{
    const GdThing *game = gd_state_game(view->state);
    if (job->from_turn > gd_get_int(game, FACT_TURN))
        return gd_fail(error, _("The log cannot start at turn %d and end at turn %d."),
                       job->from_turn, gd_get_int(game, FACT_TURN));
    GdSpan span = {gd_get_int(game, FACT_BATTLE),
                   job->from_turn == GD_ANY_TURN ? job->turn : GD_ANY_TURN};
    if (job->brief)
        return gd_add_story(section, view, span, job->from_turn, error);
    g_autoptr(GPtrArray) entries = gd_view_log(view, span, error);
    if (!entries)
        return FALSE;
    GdHeadings headings = {section, view};
    GD_EACH (GdEntry, entry, entries)
        if (entry->turn >= job->from_turn && (job->turn == GD_ANY_TURN || entry->turn <= job->turn))
            add_entry(&headings, entry);
    if (!headings.entry)
        gd_section_text(section, GD_STYLE_ASIDE, _("Nothing has happened yet."));
    add_strengths(section, view);
    return TRUE;
}
