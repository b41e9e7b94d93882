/* The roster editor's menus, which hold only what suits the selection. */
#pragma once

#include "view.h"

#include <gio/gio.h>

GMenuModel *gd_add_menu_new(const GdView *view, const GPtrArray *selection);
/* `with_add` puts the Add menu in it, for a context menu. */
GMenuModel *gd_edit_menu_new(const GdView *view, const GPtrArray *selection, gboolean with_add);
