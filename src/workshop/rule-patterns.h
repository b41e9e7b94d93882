/* What the GM can add to his rules: a part, a step, or several steps that work as they come. */
#pragma once

#include "node.h"

#define GD_MAX_PATTERN_WORDS 4

typedef struct {
    const char *groups; /* the menus that offer it, and any name that the code knows it by */
    const char *label;
    /* Elements. %1 to %4 are its words. $NAME is an id that nothing near has, the same each time,
     * and an empty id is made from the label. @NAME is something that is found or made: see
     * `needs`. */
    const char *xml;
    const char *words[GD_MAX_PATTERN_WORDS]; /* labels */
} GdRulePattern;

/* The GdPatterns of a group that can go inside `parent`. Unref the array. */
GPtrArray *gd_rule_patterns_for(const GdNode *parent, const char *group);
/* Adds it with whatever it needs, and returns the element to go on with. It does not commit. */
GdNode *gd_rule_pattern_apply(const GdRulePattern *pattern, GdNode *parent);

/* Gives every weapon one more number. Returns its id, which lasts as long as the tree. */
const char *gd_weapons_add_column(GdNode *root, const char *label);
void gd_weapons_remove_column(GdNode *root, const char *id);
/* Makes the parts that a choice has just called for, such as the bag of a phase. */
void gd_part_supply(GdNode *node);
