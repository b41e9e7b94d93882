/* One input of a form: its label, and the control that suits its type. */
#pragma once

#include "engine.h"

#include <gtk/gtk.h>

typedef struct {
    const GdInput *input;
    const char *id; /* the input's, but it outlasts the rules */
    GtkWidget *box, *control;
    GtkWidget *amount; /* around the control of a number or a distance */
    gboolean
        touched; /* the GM or the call gave its value, so it no longer follows the likely one */
} GdFormField;

/* `changed` gets `data` and the control. Enter activates "form.enter". */
void gd_form_field_build(GdFormField *field, GdScale scale, GCallback changed, gpointer data);
/* As it would be typed; "" if empty. */
char *gd_form_field_value(const GdFormField *field);
void gd_form_field_set(GdFormField *field, GdRun *probe, const char *value);
/* Gives a picker its whole list, which it goes without until it has the focus. */
void gd_form_field_offer(GdFormField *field, GdRun *probe);
/* Brings its buttons up to date with its value, and with the inputs before it. */
void gd_form_field_follow(GdFormField *field, GdRun *probe);
/* Gives an input of things that one; among several, it joins them or leaves them. */
void gd_form_field_pick(GdFormField *field, GdRun *probe, const GdThing *thing);
