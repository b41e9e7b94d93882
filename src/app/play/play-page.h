/* The page on which a battle is run. */
#pragma once

#include "window.h"

#define GD_TYPE_PLAY_PAGE (gd_play_page_get_type())
G_DECLARE_FINAL_TYPE(GdPlayPage, gd_play_page, GD, PLAY_PAGE, GtkBox)

/* Also fills in the window's slots, and adds the page's actions. */
GtkWidget *gd_play_page_new(GdWindow *window);
/* A procedure's key opens its form, and a digit begins a search of the roster. */
gboolean gd_play_page_take_key(GdPlayPage *self, gunichar typed);
/* FALSE while the order panel is busy with a question. */
gboolean gd_play_page_open_form(GdPlayPage *self, const GdCall *call);
