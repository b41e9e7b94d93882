/* The sheets' writers, and the parts that several of them share. */
#pragma once

#include "job.h"

typedef gboolean GdSheetWriter(GdSection *section, const GdView *view, const GdSheetJob *job,
                               GError **error);

GdSheetWriter gd_write_roster, gd_write_orders, gd_write_log, gd_write_casualties,
    gd_write_reference, gd_write_briefing, gd_write_cards, gd_write_labels, gd_write_report,
    gd_write_campaign_summary, gd_write_service_records;

gboolean gd_has_activation_deck(const GdView *view);
/* Whether the viewer has a unit with a stat that only its player sees. */
gboolean gd_has_morale_labels(const GdView *view);

/* Adds to a list with " · " between. Nothing is added for "". */
void gd_list_add(GString *list, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Renders a text, and frees it. */
char *gd_render_and_free(char *text);
/* A fact such as "briefing" in today's language, or NULL if it is absent or empty. */
char *gd_fact_words(const GdThing *thing, const char *key);
/* A thing's value of a stat or state in today's language, or NULL if it has none. */
char *gd_field_words(const GdField *field, const GdThing *thing);
/* A figure's name, or else its role; NULL for a man with neither. */
char *gd_figure_words(const GdThing *figure);
/* When a held unit comes, as far as the viewer knows; NULL for any other. */
char *gd_arrival_words(const GdThing *unit);
const char *gd_unit_type_label(const GdView *view, const GdThing *unit);
guint gd_side_index(const GdThing *thing);

/* The units at or under a thing, or a player's, that take part in the battle. Unref the array. */
GPtrArray *gd_units_engaged(const GdThing *thing);
/* Those of a side that are the viewer's own; all of them for the GM and the public. */
GPtrArray *gd_units_own(const GdView *view, const GdThing *side);
/* Whoever the viewer speaks for: each player with units, and each side with units that no player
 * commands. */
GPtrArray *gd_commanders(const GdView *view);
/* Units in roster order, each after those of its commands that have not come yet. */
GPtrArray *gd_outline(const GPtrArray *units);
/* How many commands are above a thing. */
int gd_outline_depth(const GdThing *thing);

/* A table that starts with the columns for a unit's number and name. */
GdBlock *gd_unit_table(GdSection *section, const char *title);
/* Its first cells. Returns the name's. */
GdCell *gd_unit_cells(GdRow *row, const GdThing *unit);
GdRow *gd_command_row(GdBlock *table, const GdThing *command);
/* Units and their figures, two to a row to save paper. */
void gd_add_muster(GdSection *section, const char *title, const GPtrArray *units);
/* "Name: value" rows of GdStandings. */
void gd_add_standings(GdSection *section, const char *title, const GPtrArray *standings);
/* The stats and states of the game or a side that the viewer knows, added to a list. */
void gd_list_add_fields(GString *list, const GdView *view, const GdThing *thing);

/* A table for each side. Without `with_turn`, it lists only the units that have lost figures. */
void gd_add_losses(GdSection *section, const GdView *view, gboolean with_turn);
void gd_add_fates(GdSection *section, const GdView *view);
gint64 gd_losses_of(const GdThing *thing, const char *key);
