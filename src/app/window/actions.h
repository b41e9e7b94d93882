/* Turns tables of actions into the window's GActions, keys and main menu. */
#pragma once

#include "action.h"
#include "desk.h"
#include "page-stack.h"

typedef struct GdActions GdActions;

/* `groups` is static, and ends with a NULL table. */
GdActions *gd_actions_new(GdDesk *desk, const GdActionGroup *groups, GdPageStack *pages,
                          GtkMenuButton *menu_button);
void gd_actions_free(GdActions *self);
