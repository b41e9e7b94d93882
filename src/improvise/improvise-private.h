/* The bodies of this folder's procedures, and what they share. */
#pragma once

#include "improvise.h"
#include "play.h"

/* counter-forms.c */

extern const GdInput gd_add_counter_inputs[], gd_change_counter_inputs[],
    gd_remove_counter_inputs[], gd_add_marker_inputs[], gd_change_marker_inputs[],
    gd_remove_marker_inputs[];
/* The field that the input "counter" or "marker" names, or NULL. */
const GdField *gd_in_field(const GdRun *run);

/* counters.c */

void gd_add_counter(GdRun *run);
void gd_add_marker(GdRun *run);
void gd_change_field(GdRun *run);
void gd_remove_field(GdRun *run);

/* adjust.c */

extern const GdInput gd_adjust_inputs[], gd_mark_inputs[];
void gd_adjust(GdRun *run);
void gd_mark(GdRun *run);
/* A value as a number that can be compared: that of a ladder is its step, from 0. */
int gd_field_level(const GdField *field, GdValue value);

/* change-rules.c */

extern const GdInput gd_change_rules_inputs[];
void gd_change_rules(GdRun *run);

/* lose.c */

extern const GdInput gd_lose_inputs[];
void gd_lose_by_hand(GdRun *run);

/* phases.c */

extern const GdInput gd_phases_inputs[];
void gd_set_phases(GdRun *run);
/* Goes back to the first phase of the present turn, and says so. */
void gd_restart_turn(GdRun *run);
gboolean gd_phases_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit);

/* reminders.c */

extern const GdInput gd_remind_inputs[];
void gd_remind(GdRun *run);
/* The reminder of its losses that holds of a unit, a command or a side now: a text, or NULL. */
const char *gd_loss_reminder(GdRun *run, const GdThing *thing);
/* The same for a counter that has come to the value that the GM asked to be reminded of. */
const char *gd_counter_reminder(GdRun *run, const GdField *field, const GdThing *thing);
