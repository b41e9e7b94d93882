/* Giving a game one more of the GM's own counters or markers. See game/own-rules.h. */
#pragma once

#include "run.h"

#define GD_MAX_OWN_FIELDS 100
#define GD_MAX_OWN_NAME 60 /* characters */
#define GD_MAX_LADDER 50

/* A name on one line, with single spaces. */
char *gd_own_name_tidy(const char *typed);
/* The id of the nth phase or step of a ladder, counted from 1. */
char *gd_own_step_id(const char *name, guint nth);
/* The id that a counter or marker of this name would get, or NULL and the cause. */
char *gd_counter_id(const GdRules *rules, const char *name, GError **error);
/* The same for a new name of `field`, which does not stand in its own way. */
char *gd_counter_new_id(const GdRules *rules, const GdField *field, const char *name,
                        GError **error);

/* A counter of units. */
typedef struct {
    const char *name;
    int min, max;
    const char *const *words; /* for a ladder, up to a NULL; or NULL for a number */
    gboolean blank;           /* units have no value until they are given one */
} GdCounter;

/* These return the new field of gd_run_rules(), or NULL and a refusal. */
const GdField *gd_counter_add(GdRun *run, const GdCounter *counter);
/* Takes a <stat> or <state> with a label. It gets an id unless it has one. */
const GdField *gd_own_field_add(GdRun *run, GdNode *node);

/* Replaces a <stat>'s steps, or refuses. */
void gd_ladder_write(GdRun *run, GdNode *stat, const char *const *words);
/* Gives a field's starting value to all that should have it and do not. */
void gd_own_field_start(GdRun *run, const GdField *field);
/* Takes a field's value off everything. */
void gd_own_field_clear(GdRun *run, const GdField *field);
/* Whether a value is one that the field can hold. */
gboolean gd_field_holds(const GdField *field, GdValue value);

/* An army takes its counters and markers along to a game that lacks them. The first appends to a
 * <side> those that it uses, and the second adds those of a <side> to the run's rules. */
void gd_own_fields_write(GdNode *node, const GdRules *rules, const GdThing *side);
void gd_own_fields_adopt(GdRun *run, const GdNode *node);
