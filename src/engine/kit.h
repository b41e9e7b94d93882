/* Several weapons or keywords as one value: "8 rifle, lmg", or "stubborn, tough 3". */
#pragma once

#include "procedure.h"

#define GD_MAX_KIT 1000 /* the counts of one value, added up */

typedef struct {
    const GdChoice *item;
    int count;
} GdKitEntry;

/* An array of GdKitEntry in the order written, each item once. An item is an id or a label, with
 * any count before or after it. NULL and an error if it cannot be read. */
GArray *gd_kit_parse(const GdChoice *items, const char *typed, GError **error);
/* The same for a value as it is stored, or NULL. What the rules no longer have is left out. */
GArray *gd_kit_read(const GdChoice *items, const char *stored);
/* Adds some, or takes them away as far as there are any. Returns the change that was made. */
int gd_kit_add(GArray *kit, const GdChoice *item, int count);
int gd_kit_count(const GArray *kit, const GdChoice *item);
/* As it is stored, and can be typed again. A keyword's number follows it. */
char *gd_kit_spell(const GArray *kit, gboolean keywords);
/* As a text: "8 × Rifle, Light machine gun", or "Stubborn, Tough 3". */
char *gd_kit_describe(const GArray *kit, gboolean keywords);
