/* Answering each phone in its own language. */
#pragma once

#include <glib.h>

/* The first that Guidon speaks in an Accept-Language header, or else English. NULL, for no header,
 * means the GM's own. The string lasts. */
const char *gd_language_choose(const char *accepted);

/* Everything is translated into `language` from here until gd_language_leave(), which takes what
 * this gives. Nothing may be shown to the GM meanwhile. NULL changes nothing. */
typedef struct GdLanguage GdLanguage;
GdLanguage *gd_language_enter(const char *language);
void gd_language_leave(GdLanguage *before);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdLanguage, gd_language_leave)
