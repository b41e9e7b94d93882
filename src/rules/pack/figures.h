/* Figures as values.
 *
 * A figure's `thing` is the figure, or his unit if he is one of its rank and file, who are only a
 * count. Such a man is singled out when a step takes hold of him, and goes back into the ranks when
 * the action ends unless something now sets him apart. */
#pragma once

#include "pack.h"

/* figures.c */

void pack_check_roles(Pack *pack);
/* The likes of man.role and unit.men; NULL if `name` is none of them. */
PackExpr *pack_figure_property(PackScope *scope, const PackExpr *owner, const char *name);
void pack_add_figure_properties(GPtrArray *known, PackKind of);
/* The id of a figure's role, or "". */
const char *pack_role_of(const Pack *pack, const GdThing *figure);
/* A text: his name, his role or "A man", and his unit. */
const char *pack_figure_title(GdRun *run, const GdThing *figure);
/* The same for any thing, and for any other its usual title. */
const char *pack_title(GdRun *run, const GdThing *thing);
/* A figure with facts of his own. NULL if he was of the ranks and none is left. */
GdThing *pack_single_out(PackPlay *play, GdThing *figure);
/* The thing whose stats a step changes, with a figure singled out. */
GdThing *pack_eval_holder(PackFrame *frame, const PackExpr *owner);
void pack_close_ranks(GdRun *run);
void pack_lose_figure(GdRun *run, GdThing *figure, GdLoss loss, gboolean quiet);
void pack_recover_figure(GdRun *run, GdThing *figure);

/* pick.c */

/* Appends a GdChoice for each member of a group, or for each that can be told from the others. */
void pack_list_members(GdRun *run, const GPtrArray *members, PackType group, GArray *choices);
