/* An XML element as plain data that remembers where it came from. */
#pragma once

#include "error.h"

typedef struct GdNode GdNode;

struct GdNode {
    char *name;
    const GdNode *parent;  /* as gd_node_insert() set it, or NULL */
    GPtrArray *attributes; /* name, value, name, value... */
    GPtrArray *children;   /* of GdNode */
    char *text;            /* its own character data, trimmed; NULL if none */
    char *file;            /* a GRefString, or NULL */
    int line;
};

GdNode *gd_node_new(const char *name);
GdNode *gd_node_copy(const GdNode *node);
/* Whether they say the same, wherever they were written. */
gboolean gd_node_equal(const GdNode *a, const GdNode *b);
void gd_node_free(GdNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdNode, gd_node_free)

/* Takes a child. An index of -1 appends it. */
void gd_node_insert(GdNode *parent, int index, GdNode *child);
/* Appends a new child and returns it. */
GdNode *gd_node_add(GdNode *parent, const char *name);
/* A NULL value removes the attribute. */
void gd_node_set(GdNode *node, const char *attribute, const char *value);
void gd_node_set_int(GdNode *node, const char *attribute, int value);

/* These take a NULL node. */
const char *gd_node_get(const GdNode *node, const char *attribute);
int gd_node_int(const GdNode *node, const char *attribute, int fallback);
gboolean gd_node_is(const GdNode *node, const char *attribute, const char *value);
/* The first child with that name, and that id unless `id` is NULL. */
GdNode *gd_node_child(const GdNode *node, const char *name, const char *id);
const char *gd_node_child_text(const GdNode *node, const char *name);
/* The ids of the children with one name: an array to unref. */
GPtrArray *gd_node_child_ids(const GdNode *node, const char *name);
/* An attribute cut at its spaces; empty if it is absent. */
GStrv gd_node_words(const GdNode *node, const char *attribute);
/* Its label, or else its id, or else its element's name. */
const char *gd_node_label(const GdNode *node);
/* The child of a <rules> that it is, or is in; or NULL. */
const GdNode *gd_node_part(const GdNode *node);

/* Sets "file:line: cause" from an already translated format. Always returns FALSE. */
gboolean gd_node_fail(const GdNode *node, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
