/* The answers to a question, all in sight. Arrows, a number or a first letter pick one. */
#pragma once

#include "engine.h"

#include <gtk/gtk.h>

/* The question must last as long as the widget. */
GtkWidget *gd_choice_list_new(const GdQuestion *question);
char *gd_choice_list_answer(GtkWidget *list);
