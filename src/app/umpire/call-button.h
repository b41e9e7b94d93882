/* Buttons that each stand for one call of Guidon's own procedures. */
#pragma once

#include "desk.h"

typedef enum {
    GD_CLICK_DOES,  /* at once */
    GD_CLICK_TELLS, /* the same, with the last line of the result as a toast */
    GD_CLICK_ASKS,  /* opens the form first */
} GdClick;

/* A call whose input `type` picks the record. Both may be NULL. */
GdCall *gd_call_for(const char *procedure, const GdThing *record);
/* Takes the call, and returns the button. Its widget name is the call's line, by which a page that
 * is built again can give the focus back. */
GtkWidget *gd_call_button(GdDesk *desk, GtkWidget *button, GdClick click, GdCall *call);
