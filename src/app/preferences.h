/* The GM's preferences, in guidon/preferences.ini under the XDG config folder. Setting one writes
 * the file. */
#pragma once

#include <glib.h>

#define GD_PREFER_REAL_DICE "real-dice"
#define GD_PREFER_REAL_CARDS "real-cards"
#define GD_PREFER_TURN_CLOCK "turn-clock"
#define GD_PREFER_EACH_TURN "print-each-turn"

/* FALSE or NULL until set. Free the string. */
gboolean gd_preference_is_on(const char *key);
gboolean gd_preference_is_off(const char *key);
void gd_preference_set_on(const char *key, gboolean on);
char *gd_preference_get(const char *key);
void gd_preference_set(const char *key, const char *value);
/* Never NULL. */
GStrv gd_preference_get_list(const char *key);
void gd_preference_set_list(const char *key, const char *const *values);
