/* The checker's diagnostics, each put at the element and the attribute that caused it. */
#pragma once

#include "diagnostics.h"
#include "workshop.h"

/* The file that the diagnostics of the workshop's own text name. */
#define GD_WORKSHOP_FILE "(workshop)"

typedef struct {
    gboolean is_warning;
    int line;        /* 0 if it is in a pack that these rules extend */
    GdNode *node;    /* of the workshop's tree, and good until that changes; or NULL */
    char *attribute; /* or NULL */
    char *place;     /* "Throw, Hits", or "Line 12" */
    char *message;   /* in the words of the forms */
    char *with_ids;  /* as the checker said it, for the source */
} GdMistake;

/* The diagnostics must be of the workshop's present text. An array that owns its GdMistakes. */
GPtrArray *gd_mistakes_place(GdWorkshop *workshop, const GPtrArray *diagnostics);
/* A message about a node, with the names that the forms use in place of the ids that it quotes. */
char *gd_message_with_names(const char *message, const GdNode *node);
