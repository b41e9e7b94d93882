/* Text that is translated when shown, not when written.
 *
 * A "text" is an ordinary string that may hold messages: an English format and its arguments
 * between control codes. Texts nest as %s arguments and join like any strings. What people type
 * passes gd_text_clean() first, so it can never pose as a message. */
#pragma once

#include "distance.h"
#include "error.h"

/* Binds the translations and sets the locale. Each program calls it first. */
void gd_text_init(void);

/* Formats take %s, %d, %+d and %%. xgettext collects them: do not wrap them in _(). */
char *gd_msg(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *gd_msg_valist(const char *format, va_list args) G_GNUC_PRINTF(1, 0);
char *gd_msg_count(const char *singular, const char *plural, int count);
/* A label as a text. Labels are the English words of a declaration, in C (N_) or in XML. */
char *gd_msg_label(const char *label);
char *gd_msg_distance(int hundredths, GdScale scale);
/* Reads as `text`, and marks whatever it becomes part of as that audience's secret. */
char *gd_msg_secret(const char *audience, const char *text);
/* The audience of the next such mark, which it moves `text` past; or NULL. */
char *gd_text_next_secret(const char **text);

/* A text as plain words in today's language. NULL gives "". */
char *gd_text_render(const char *text);
/* The same, untranslated and in the rules' own unit of distance, whoever the GM is. */
char *gd_text_render_as_written(const char *text);
/* A label in today's language. NULL gives "". */
const char *gd_label(const char *label);

/* Valid UTF-8 with no control codes but newline and tab. */
char *gd_text_clean(const char *typed);
/* Without case or accents, for matching. */
char *gd_text_fold(const char *words);
/* The edits that turn one string into the other. */
guint gd_text_difference(const char *a, const char *b);
/* The candidate that `word` is probably a slip for, or NULL. Candidates are strings. A number
 * is no slip for a word. */
const char *gd_text_nearest(const char *word, const GPtrArray *candidates);
/* " Did you mean “x”?" in today's language, or "". */
char *gd_text_suggest(const char *word, const GPtrArray *candidates);

/* A whole number within ±GD_MAX_NUMBER, and nothing else. */
gboolean gd_parse_int(const char *typed, int *number);
/* yes or no; also y, n, on, off, true, false, 1 and 0, in any case. */
gboolean gd_parse_switch(const char *typed, gboolean *on);
