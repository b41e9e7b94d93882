/* The blanks that are a piece of an attribute, or that choose among attributes. For blank-table.c.
 */
#pragma once

#include "blanks.h"

#define GD_DECLARE_PIECE(name)                                                                     \
    char *gd_get_##name(const GdBlank *blank, const GdNode *node);                                 \
    void gd_set_##name(const GdBlank *blank, GdNode *node, const char *value)

/* `dice` as "[count] for each [every] of [per], rounded [round]", by the blank's key. */
GD_DECLARE_PIECE(handful);
/* Which of the attributes among its `choices` the element has. */
GD_DECLARE_PIECE(which);
/* The value of that attribute. */
GD_DECLARE_PIECE(either);
/* `is` as a [chart], a [row] and a [column], by the blank's key. */
GD_DECLARE_PIECE(reading);
/* A <set> of a state, as the condition that then holds. */
GD_DECLARE_PIECE(becomes);
/* "end turn" for end="turn". */
GD_DECLARE_PIECE(moment);
GD_DECLARE_PIECE(stat_kind);
GD_DECLARE_PIECE(option_kind);
GD_DECLARE_PIECE(input_kind);
/* What a <report> shows. */
GD_DECLARE_PIECE(reported);
/* The text of the child that the blank's attribute names. */
GD_DECLARE_PIECE(child_text);
/* The `when` of a modifier, which needs an id while it has none. */
GD_DECLARE_PIECE(applies);
/* The routine that a <call> runs. */
GD_DECLARE_PIECE(callee);

void gd_list_moments(const GdBlank *blank, const GdNode *node, GPtrArray *offers);
void gd_list_own_choices(const GdBlank *blank, const GdNode *node, GPtrArray *offers);
void gd_list_colours(const GdBlank *blank, const GdNode *node, GPtrArray *offers);
void gd_list_dice_stats(const GdBlank *blank, const GdNode *node, GPtrArray *offers);
void gd_list_states(const GdBlank *blank, const GdNode *node, GPtrArray *offers);
void gd_list_stats(const GdBlank *blank, const GdNode *node, GPtrArray *offers);

/* The <chart> that a <let> does nothing but read, or NULL. */
const GdNode *gd_chart_read_by(const GdNode *let);
/* Whether a <set> turns a state on or off. */
gboolean gd_sets_state(const GdNode *set);
/* Whether a step rolls so many dice for each of something. */
gboolean gd_rolls_for_each(const GdNode *step);
/* Whether a blank shows an attribute, or a piece of it. */
gboolean gd_blank_covers(const GdBlank *blank, const char *attribute);
