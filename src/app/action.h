/* One thing that the GM can do from a menu, a key or a button. Each page declares its own in a
 * table that ends with a NULL name, and window/commands.c lists the tables. */
#pragma once

#include "desk.h"

typedef enum { GD_MENU_NONE, GD_MENU_FILE, GD_MENU_GAME, GD_MENU_VIEW, GD_MENU_HELP } GdMenu;

typedef struct {
    const char *name;  /* "print" makes "win.print" */
    const char *label; /* marked with N_(), for the menu and the list of shortcuts; no mnemonic */
    /* Accelerators with spaces between: "<Control>p", "slash colon". One that types a character
     * works only while no entry has the focus. */
    const char *keys;
    GdMenu menu;
    GdWith with;
    /* Gets the table's page, or the desk if it has none, and then any parameter. May be NULL. */
    GCallback activate;
    GdPageId turns_to;     /* the page that it shows first */
    const char *parameter; /* its GVariant type */
    gboolean preference;   /* makes it a tick, kept as the preference `name` */
} GdAction;

typedef struct {
    const char *title; /* heads them in the list of shortcuts; NULL goes on with the last */
    const GdAction *table;
    GdPageId page;
} GdActionGroup;
