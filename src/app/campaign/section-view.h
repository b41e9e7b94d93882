/* The blocks of a sheet's section as widgets, so that screen and paper say the same. */
#pragma once

#include "campaign-blocks.h"

#include <gtk/gtk.h>

/* Replaces what a vertical GtkBox holds with a section's blocks, and takes its plots. */
void gd_section_show(gpointer box, GdSection *section);
