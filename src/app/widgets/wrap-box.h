/* Lays its children out as words in a paragraph. Add them with gtk_widget_set_parent(). */
#pragma once

#include <gtk/gtk.h>

#define GD_TYPE_WRAP_BOX (gd_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(GdWrapBox, gd_wrap_box, GD, WRAP_BOX, GtkWidget)

/* `spacing` is also a property. */
GtkWidget *gd_wrap_box_new(int spacing);
/* Cuts short its children of that CSS class, a static string or NULL, when that saves a second
 * line. */
void gd_wrap_box_squeeze(GdWrapBox *self, const char *css_class);
