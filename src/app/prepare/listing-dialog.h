/* A dialog that picks one of some files: a rule set, a draft or an army. */
#pragma once

#include "catalog.h"
#include "desk.h"

typedef struct {
    const char *title, *empty; /* labels */
    GPtrArray *(*list)(void);
    void (*choose)(GdDesk *desk, const GdListing *listing, gpointer data);
    /* Deletes a file for good, once the GM has confirmed it. NULL offers no such thing. */
    gboolean (*discard)(const char *path, GError **error);
} GdListingKind;

/* `kind` must be static, and `data` last as long as the window. */
void gd_show_listings(GdDesk *desk, const GdListingKind *kind, gpointer data);
