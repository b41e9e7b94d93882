/* One chip on the screen. The GM's own counters have buttons, and his markers are buttons. */
#pragma once

#include "chips.h"

#include <gtk/gtk.h>

#define GD_TYPE_CHIP_VIEW (gd_chip_view_get_type())
G_DECLARE_FINAL_TYPE(GdChipView, gd_chip_view, GD, CHIP_VIEW, GtkBox)

typedef enum {
    GD_CHIP_STILL,     /* only to be read */
    GD_CHIP_CLICKABLE, /* unless the game is read-only */
    GD_CHIP_WITH_KEY,  /* and it shows the key that does the same */
} GdChipUse;

GtkWidget *gd_chip_view_new(void);
/* Only what differs from the last time is touched. */
void gd_chip_view_show(GdChipView *self, const GdView *view, const GdThing *thing,
                       const GdChip *chip, GdChipUse use);
