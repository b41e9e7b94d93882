/* The sheets' writers, and the parts that several of them share. */
#pragma once

#include "job.h"

typedef gboolean GdSheetWriter(GdSection *section, const GdView *view, const GdSheetJob *job,
                               GError **error);

GdSheetWriter gd_write_roster, gd_write_orders, gd_write_log, gd_write_casualties,
    gd_write_reference, gd_write_briefing, gd_write_cards, gd_write_labels, gd_write_report,
    gd_write_campaign_summary, gd_write_service_records, gd_write_player, gd_write_unit_cards,
    gd_write_cut_outs;

/* The parts of a player's sheet. */
void gd_add_briefing(GdSection *section, const GdView *view);
gboolean gd_add_roster(GdSection *section, const GdView *view, GError **error);
/* With a side, it leaves out the charts' rows that the side has no use for. */
void gd_add_reference(GdSection *section, const GdView *view, const GdThing *side);
void gd_add_morale_strip(GdSection *section, const GdView *view);
void gd_add_tear_off_slip(GdSection *section, const GdView *view);
/* In a draft, says what has yet to be rolled. */
void gd_add_draft_notice(GdSection *section, const GdView *view);
void gd_add_pictures(GdSection *section, const GdThing *thing, const char *prefix);

gboolean gd_has_activation_deck(const GdView *view);
void gd_add_token_help(GdSection *section, const GdView *view);
/* Whether the viewer has a unit with a stat that only its player sees. */
gboolean gd_has_morale_labels(const GdView *view);

/* Adds to a list with " · " between. Nothing is added for "". */
void gd_list_add(GString *list, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "Label: value", if the thing has one. */
void gd_list_add_value(GString *list, const GdField *field, const GdThing *thing);
/* Frees the list, and returns its words or NULL. */
char *gd_list_finish(GString *list);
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
/* The colour of its side, as 0xRRGGBB. */
guint32 gd_side_rgb(const GdThing *thing);

/* Whether it takes part in the battle, and is no blind or dummy. */
gboolean gd_unit_is_engaged(const GdThing *unit);
/* The units at or under a thing, or a player's, that are engaged. Unref the array. */
GPtrArray *gd_units_engaged(const GdThing *thing);
/* Those of a side that are the viewer's own; all of them for the GM and the public. */
GPtrArray *gd_units_own(const GdView *view, const GdThing *side);
/* Those of a side, less the reserves of an enemy that the viewer has not been told of. */
GPtrArray *gd_units_known(const GdView *view, const GdThing *side);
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
typedef enum {
    GD_WORKED_VALUES = 1 << 0,
    GD_WORKED_MARKERS = 1 << 1,
    GD_WORKED_OPENLY = 1 << 2, /* without secrets, even those that the reader may know */
} GdWorkedOutParts;
/* Its formulas, and the marks that its damage tracks have come to. */
void gd_list_add_worked_out(GString *list, const GdView *view, const GdThing *thing,
                            GdWorkedOutParts parts);

void gd_add_fates(GdSection *section, const GdView *view);
/* Of every kind, in this battle. */
int gd_unit_losses(const GdThing *unit);
gint64 gd_losses_of(const GdThing *thing, const char *key);
