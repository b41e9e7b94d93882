/* Unit types and weapons made on the spot, as parts of the game's own copy of its rules. */
#pragma once

#include "run.h"

/* A number that the rules have for a weapon: an attribute, or a cell of its row in a chart. */
typedef struct {
    char *id;    /* "range", or "CHART.COLUMN": its name as an input of add-weapon */
    char *label; /* in today's language */
    char *value;
} GdWeaponNumber;

/* An array that owns its GdWeaponNumbers. */
GPtrArray *gd_weapon_numbers(const GdRules *rules, const char *weapon);
/* Adds the types and weapons that were made on the spot in `theirs`, a <rules>, and that the run's
 * rules lack. */
void gd_own_types_adopt(GdRun *run, const GdNode *theirs);

void gd_edit_add_type(GdRun *run);
void gd_edit_add_weapon(GdRun *run);
