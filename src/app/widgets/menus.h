/* Menus that are made as they open. */
#pragma once

#include <gtk/gtk.h>

/* An item whose words may hold underscores, for an action that takes a string. */
void gd_menu_add(GMenu *menu, const char *words, const char *action, const char *target);
/* Adds a section, unless it is empty. `heading` may be NULL. */
void gd_menu_add_section(GMenu *menu, const char *heading, GMenu *section);
/* With no arrow, which is painted on black where there is no compositor. When the menu closes,
 * the focus goes back to where it was. */
void gd_menu_button_set_menu(GtkMenuButton *button, gpointer menu);
/* Opens a context menu at a point in a box. */
void gd_menu_pop_up(GtkBox *box, GMenu *menu, graphene_point_t at);
/* GTK 4.22 leaves the items of a menu nameless to a screen reader. From now on, each menu names
 * its items as it opens. */
void gd_menus_name_items(void);
