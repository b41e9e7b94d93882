/* What Guidon reads from the print dialog's settings, and which of them outlive a job. */
#pragma once

#include <gtk/gtk.h>

/* A copy without what was meant for one job only. */
GtkPrintSettings *gd_print_settings_lasting(GtkPrintSettings *settings);
/* The file that "Print to File" writes, or NULL for a real printer. */
char *gd_print_settings_path(GtkPrintSettings *settings);
gboolean gd_print_settings_are_two_sided(GtkPrintSettings *settings);
/* In the printer's own terms too, which would overrule GTK's. */
void gd_print_settings_set_two_sided(GtkPrintSettings *settings, gboolean two_sided);
