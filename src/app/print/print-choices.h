/* The GM's choice of sheet, viewer, turns, paper and labels. Emits "changed". */
#pragma once

#include "sheet.h"

#include <gtk/gtk.h>

#define GD_PREFER_BRIEF_LOG "print-brief" /* unless it is turned off */

#define GD_TYPE_PRINT_CHOICES (gd_print_choices_get_type())
G_DECLARE_FINAL_TYPE(GdPrintChoices, gd_print_choices, GD, PRINT_CHOICES, GtkBox)

/* Offers what that view may print, starting from the choices last kept. */
void gd_print_choices_start(GdPrintChoices *self, const GdView *view, const char *sheet);
const GdSheet *gd_print_choices_sheet(GdPrintChoices *self);
/* The job's strings last until the next change. */
gboolean gd_print_choices_job(GdPrintChoices *self, GdSheetJob *job, GError **error);
/* Keeps them as preferences. */
void gd_print_choices_keep(GdPrintChoices *self);
