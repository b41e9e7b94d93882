/* The forms of `set` and `options`. Those procedures take any NAME=VALUE, so their inputs are
 * worked out here, from the rules and the things in hand. */
#pragma once

#include "view.h"

typedef enum {
    GD_VALUES_IN_PLAY,   /* what goes wrong at the table, the likeliest first */
    GD_VALUES_PREPARING, /* what a roster says */
} GdValuesUse;

/* It points into the view's rules. */
typedef struct {
    GdProcedure procedure; /* to build a form from; it cannot be run */
    GdCall *values;        /* to start it with; one that the things differ in is left out */
    /* private */
    GArray *inputs, *choices;
    char *subjects;
} GdValuesForm;

/* `things` are one or more of one kind. */
GdValuesForm *gd_values_form_of_things(const GdView *view, const GPtrArray *things,
                                       GdValuesUse use);
GdValuesForm *gd_values_form_of_options(const GdView *view);
void gd_values_form_free(GdValuesForm *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdValuesForm, gd_values_form_free)

/* The call that sets what differs between two readings of the form, or NULL if nothing does. */
GdCall *gd_values_form_changes(const GdValuesForm *form, const GdCall *before, const GdCall *after);
