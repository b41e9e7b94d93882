/* The top-level pages, of which it shows the desk's, and the buttons that switch between them.
 *
 * Only the play page is built at launch. Another is built on first use and then stays: it follows
 * the desk's "changed" while it is mapped, and catches up on "map". */
#pragma once

#include "action.h"
#include "desk.h"

#define GD_TYPE_PAGE_STACK (gd_page_stack_get_type())
G_DECLARE_FINAL_TYPE(GdPageStack, gd_page_stack, GD, PAGE_STACK, GtkBox)

void gd_page_stack_start(GdPageStack *self, GdDesk *desk, GtkBox *switcher);
/* Builds the page if need be, without showing it. */
GtkWidget *gd_page_stack_get(GdPageStack *self, GdPageId page);

/* One for each page, which turns to it. */
extern const GdAction gd_page_actions[];
/* Gives the keyboard to the page that shows, unless it has it. */
void gd_page_stack_focus(GdPageStack *self);
/* A header bar gives no more than half its width to tabs that can be cut. */
void gd_page_stack_keep_tabs_whole(GdPageStack *self, gboolean whole);
