/* A menu that is made as it opens, and that typing narrows down. */
#pragma once

#include "phrases.h"

#include <gtk/gtk.h>

typedef void (*GdPicked)(gpointer data, const GdSuggestion *suggestion);

/* Takes the GdSuggestions. `picked` is called once the menu has closed, and never after `anchor`
 * has gone. */
void gd_pick_list_show(GtkWidget *anchor, GPtrArray *suggestions, GdPicked picked, gpointer data);
/* A button that shows a choice, for gd_choice_button_show(). */
GtkWidget *gd_choice_button_new(void);
/* `name` says what is being chosen. */
void gd_choice_button_show(GtkWidget *button, const char *name, const char *words);
