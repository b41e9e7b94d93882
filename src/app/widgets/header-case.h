/* GNOME's Header Capitalisation, for declared words that stand on a button, in a menu or as a
 * title. Declarations keep theirs, since logs, sheets and JSON hold them too. Only Guidon's own
 * English changes: a translation, or a GM's words, never does. */
#pragma once

/* For words that are in today's language already. */
const char *gd_header_recase(const char *label);
/* As gd_label(). */
const char *gd_header(const char *label);
/* As gd_text_render(). */
char *gd_header_render(const char *text);
