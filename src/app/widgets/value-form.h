/* Forms that show present values and give back only those that the GM has changed. */
#pragma once

#include "form.h"

typedef struct GdValueForm GdValueForm;

/* Fills `form` with what `set` can change in these things. Where they differ, it starts empty. */
GdValueForm *gd_value_form_of_things(GdForm *form, const GdRules *rules, const GPtrArray *things);
/* Fills it with the game's options. */
GdValueForm *gd_value_form_of_options(GdForm *form, const GdView *view);
/* Empty the GdForm first. */
void gd_value_form_free(GdValueForm *self);

/* The call that makes the changes, or NULL if there are none. */
GdCall *gd_value_form_changes(GdValueForm *self);
/* Counts what the form holds now as unchanged. */
void gd_value_form_settle(GdValueForm *self);

/* The ids of things with commas between, as a call wants them. */
char *gd_join_ids(const GPtrArray *things);
