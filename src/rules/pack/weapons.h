/* Weapons, their stats and keywords, and the stats of units that hold words. */
#pragma once

#include "pack.h"

/* weapons.c */

void pack_check_weapons(Pack *pack);
/* Once every expression has been read: points out attributes that are probably slips. */
void pack_check_weapon_spelling(Pack *pack);
gboolean pack_is_weapon(const Pack *pack, PackType type);
/* The likes of weapon.range; with a mistake, NULL. */
PackExpr *pack_weapon_property(PackScope *scope, const PackExpr *owner, const char *name);
/* The reference table's headings, and one weapon's cells: texts. */
void pack_weapon_headings(GdRun *run, GPtrArray *cells);
void pack_weapon_cells(GdRun *run, const GdNode *weapon, GPtrArray *cells);

/* worded-stats.c: stats of text, of dice, or of several weapons or keywords. */

PackValue pack_worded_value(GdRun *run, const GdField *field, const GdThing *thing);
/* For <set>. */
void pack_set_worded(PackFrame *frame, GdThing *owner, const GdField *field, PackValue value,
                     gboolean quiet);
/* Of a group of words, how many are `name`, or its `kinds`; NULL for any other name. */
PackExpr *pack_kit_property(PackScope *scope, const PackExpr *owner, const char *name);
/* A group of words as a text. */
const char *pack_show_kit(GdRun *run, const GPtrArray *members, PackType type);
