/* The headings of a log. An entry is filed under the phase that it ends in, but one that ends a
 * phase begins with that phase's last business, such as the morale tests after fire. */
#pragma once

#include "job.h"

typedef struct {
    GdSection *section;
    const GdView *view;
    /* private */
    const GdEntry *entry;
    gboolean moves_on;
    const GdPhase *phase, *shown_phase;
    gboolean any_shown;
    int shown_turn;
} GdHeadings;

/* The entry must last until the next call. */
void gd_headings_enter(GdHeadings *headings, const GdEntry *entry);
/* Give it each line in turn. TRUE for one that announces a phase. */
gboolean gd_headings_pass(GdHeadings *headings, const GdLine *line);
/* Whether gd_headings_show() would add anything. */
gboolean gd_headings_are_due(const GdHeadings *headings);
/* Adds those that the present line comes under, unless they are there already. */
void gd_headings_show(GdHeadings *headings);
void gd_headings_show_turn(GdHeadings *headings);
