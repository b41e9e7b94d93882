/* Where the workshop's rules come from, and where they go. */
#pragma once

#include "catalog.h"
#include "rules.h"
#include "workshop.h"

/* Rules with one phase and nothing else. */
GdWorkshop *gd_workshop_blank(void);
/* A pack or a draft, byte for byte if it is in UTF-8. The file itself is never written to, unless
 * it is among the drafts. */
GdWorkshop *gd_workshop_open(const char *path, GError **error);
/* The same, with the parts of any packs that it extends. */
GdWorkshop *gd_workshop_open_whole(const char *path, GError **error);
/* A game's rules: the pack's own text if the game has not changed them. */
GdWorkshop *gd_workshop_of_rules(const GdRules *rules);
/* The drafts, newest first: an array that owns its GdListings. */
GPtrArray *gd_workshop_drafts(void);
/* Whether a file begins as a rule pack does. */
gboolean gd_file_is_rules(const char *path);

/* Copies in the parts of the packs that these rules extend, so that they stand alone. */
gboolean gd_workshop_take_in_bases(GdWorkshop *self, GError **error);

/* Rules that can be played, or NULL with the mistakes added to a list. Any thread may call it. */
GdRules *gd_workshop_check(const char *text, GPtrArray *diagnostics);
/* The same for the workshop's text. The error names the first mistake and its place. */
GdRules *gd_workshop_rules(GdWorkshop *self, GError **error);

/* Puts them among the GM's packs. Rules with no id or a shipped pack's get one of their own, as do
 * any with `as_copy`. */
gboolean gd_workshop_save(GdWorkshop *self, gboolean as_copy, GError **error);
/* Writes one file that needs no pack but those that come with Guidon. */
gboolean gd_workshop_export(GdWorkshop *self, const char *path, GError **error);
/* The same for the rules of a game. */
gboolean gd_rules_export(const GdRules *rules, const char *path, GError **error);
