/* Adding, naming, moving and removing the elements of a pack. None of these commits. */
#pragma once

#include "state.h"
#include "workshop.h"

/* Walks the children of one name. */
#define GD_EACH_CHILD(child, node, element)                                                        \
    GD_EACH (GdNode, child, (node)->children)                                                      \
        if (g_str_equal(child->name, element))

const GdNode *gd_part_root(const GdNode *node);
/* Whether an element's name is among some words with spaces between. */
gboolean gd_part_is(const GdNode *node, const char *elements);
guint gd_part_index(const GdNode *node);
/* Its label in today's language, or else its id made to look like one. */
char *gd_part_title(const GdNode *node);
char *gd_id_as_words(const char *id);
/* A copy that the source takes for new. */
GdNode *gd_part_copy(const GdNode *node);

/* Any words as an id that an expression can hold. */
char *gd_part_id_from_words(const char *words, const char *fallback);
/* The same, but one that nothing near `node` has already. */
char *gd_part_fresh_id(const GdNode *node, const char *words);

/* Takes a child, and puts it after the last of its kind, or where that kind belongs. */
GdNode *gd_part_insert(GdNode *parent, GdNode *child);
/* A new child with that label, numbered if it is taken, and an id to match. */
GdNode *gd_part_add(GdNode *parent, const char *element, const char *label);
/* Sets a label. A new part's id follows it, until something refers to the part.
 * So does the label of a test that is called after its follow-on. */
void gd_part_rename(GdWorkshop *workshop, GdNode *node, const char *label);
/* Whether anything else names it. */
gboolean gd_part_is_used(const GdNode *node);
/* The first <procedure> that is the part or leads to it, or NULL. */
const GdNode *gd_part_action_using(const GdNode *part);
/* Adds a copy of an <example> under a label and an id of its own. */
void gd_part_keep_example(GdNode *root, const GdNode *example);
void gd_part_remove(GdNode *node);
GdNode *gd_part_duplicate(GdNode *node);
/* The one that it would change places with, a `step` of -1 or 1 away; or NULL. */
GdNode *gd_part_neighbour(const GdNode *node, int step);
void gd_part_move(GdNode *node, int step);
