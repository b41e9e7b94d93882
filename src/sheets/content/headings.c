#include "headings.h"

#include "clock.h"
#include "content.h"

static const GdPhase *announced(const GdRules *rules, const GdLine *line)
{
    if (line->kind != GD_LINE_HEAD)
        return NULL;
    GD_EACH (GdPhase, phase, rules->phases) {
        g_autofree char *label = gd_msg_label(phase->label);
        if (*label && strstr(line->text, label))
            return phase;
    }
    return NULL;
}

static gboolean announces(const GdRules *rules, const GdEntry *entry)
{
    GD_EACH (GdLine, line, entry->trace)
        if (announced(rules, line))
            return TRUE;
    return FALSE;
}

static const GdPhase *phase_of(const GdRules *rules, const GdEntry *entry)
{
    return entry->phase ? gd_rules_phase(rules, entry->phase) : NULL;
}

void gd_headings_enter(GdHeadings *headings, const GdEntry *entry)
{
    const GdRules *rules = headings->view->rules;
    const GdEntry *last = headings->entry;
    gboolean same_turn = last && last->turn == entry->turn;
    gboolean same_phase = same_turn && g_strcmp0(last->phase, entry->phase) == 0;
    /* The entry that opens a turn first tells how the one before it ended. */
    static const GdPhase between = {.label = N_("Between the turns")};
    headings->entry = entry;
    headings->moves_on = !same_phase && announces(rules, entry);
    if (!headings->moves_on)
        headings->phase = phase_of(rules, entry);
    else if (same_turn)
        headings->phase = phase_of(rules, last);
    else
        headings->phase = entry->turn > 1 ? &between : NULL;
}

gboolean gd_headings_pass(GdHeadings *headings, const GdLine *line)
{
    const GdPhase *phase = headings->moves_on ? announced(headings->view->rules, line) : NULL;
    if (phase)
        headings->phase = phase;
    return phase != NULL;
}

static gboolean turn_is_due(const GdHeadings *headings)
{
    return !headings->any_shown || headings->shown_turn != headings->entry->turn;
}

static gboolean phase_is_due(const GdHeadings *headings)
{
    return headings->phase && headings->phase != headings->shown_phase &&
           headings->view->rules->phases->len > 1;
}

gboolean gd_headings_are_due(const GdHeadings *headings)
{
    return turn_is_due(headings) || phase_is_due(headings);
}

void gd_headings_show_turn(GdHeadings *headings)
{
    if (turn_is_due(headings)) {
        g_autofree char *turn =
            gd_render_and_free(gd_clock_turn(headings->view->state, headings->entry->turn));
        gd_section_text(headings->section, GD_STYLE_HEADING, turn);
        headings->any_shown = TRUE;
        headings->shown_turn = headings->entry->turn;
        headings->shown_phase = NULL;
    }
}

void gd_headings_show(GdHeadings *headings)
{
    gd_headings_show_turn(headings);
    if (phase_is_due(headings)) {
        gd_section_text(headings->section, GD_STYLE_SUBHEADING, gd_label(headings->phase->label));
        headings->shown_phase = headings->phase;
    }
}
