/* Sends a sheet to a printer through GTK. */
#pragma once

#include "desk.h"
#include "sheet.h"

/* The paper and sides that the GM last chose. */
GdPageSetup gd_preferred_page_setup(void);
void gd_prefer_page_setup(const GdPageSetup *setup);

/* Opens the print dialog over `parent`. With `unattended` it goes straight to the printer last
 * used, if there was one. Errors and warnings are shown in the main window. */
void gd_print_job(GdDesk *desk, GtkWindow *parent, const GdSheetJob *job, gboolean unattended);
