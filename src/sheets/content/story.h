/* The log told briefly: a line for each action, with its outcome. */
#pragma once

#include "deeds.h"
#include "job.h"

/* The span, from its turn `first` on. FALSE only with an error. */
gboolean gd_add_story(GdSection *section, const GdView *view, GdSpan span, int first,
                      GError **error);
/* One deed in a line or two. */
char *gd_deed_words(const GdDeed *deed);
