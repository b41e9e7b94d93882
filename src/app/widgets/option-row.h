/* Rows for the rules' options, in a boxed list. */
#pragma once

#include "rules.h"

#include <adwaita.h>

/* An AdwActionRow whose activatable widget is a GtkSwitch. `help` may be NULL. */
GtkWidget *gd_switch_row_new(const char *title, const char *help);
/* It shows `value`, or `usual` if that is NULL. The option must outlast the row. */
GtkWidget *gd_option_row_new(const GdOption *option, const char *usual, const char *value);
/* NAME=VALUE, or NULL while the row shows the usual value. */
char *gd_option_row_change(GtkWidget *row);
