/* The inputs of a procedure as a form, made from its declaration. It has no buttons.
 *
 * Signals: "changed" () as the GM edits, and "activate" () for Enter in any input. */
#pragma once

#include "desk.h"
#include "values-form.h"

#include <gtk/gtk.h>

#define GD_TYPE_FORM (gd_form_get_type())
G_DECLARE_FINAL_TYPE(GdForm, gd_form, GD, FORM, GtkBox)

GtkWidget *gd_form_new(GdDesk *desk);
/* Shows the call's procedure with its inputs, and likely values for the rest. NULL empties it. */
void gd_form_set_call(GdForm *self, const GdCall *call);
/* Shows present values, to be changed, and takes them. */
void gd_form_set_values(GdForm *self, GdValuesForm *values);
/* The call that makes the GM's changes to those values; NULL if there are none. */
GdCall *gd_form_changes(GdForm *self);
/* Counts the values that it holds now as unchanged. */
void gd_form_settle(GdForm *self);
/* A new call with what the form holds, or NULL while it is empty. */
GdCall *gd_form_call(GdForm *self);
/* Shows a refusal, and marks the input at fault if that is not NULL. NULL clears the message. */
void gd_form_blame(GdForm *self, const char *input, const char *message);
/* A refusal's words, less the input's id that the command line needs and a form does not. */
char *gd_form_refusal(const char *input, const char *message);
/* Focuses the input at fault, or else the first that wants typing. FALSE if there is none. */
gboolean gd_form_focus(GdForm *self);
/* Focuses its first input. FALSE if it has none. */
gboolean gd_form_focus_first(GdForm *self);
/* Puts a unit that the GM has pointed at in the input that it suits. Returns that, or NULL. */
const GdInput *gd_form_pick(GdForm *self, const GdThing *unit);
