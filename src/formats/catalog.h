/* Finding scenarios and rule packs: those that come with Guidon, and the GM's own. */
#pragma once

#include "node.h"

typedef struct {
    char *id, *title, *summary; /* in today's language */
    char *path;                 /* for gd_file_read() */
    gboolean shipped;
    char *problem; /* why a file of the GM's cannot be read, or NULL */
} GdListing;

/* An empty array that owns its GdListings. */
GPtrArray *gd_listings_new(void);
/* Such arrays, with the shipped ones first. */
GPtrArray *gd_catalog_scenarios(void);
GPtrArray *gd_catalog_rules(void);

/* A checked <scenario>, by id or path. */
GdNode *gd_catalog_load_scenario(const char *id_or_path, GError **error);
/* A checked <rules> as it is written, by id or path. */
GdNode *gd_catalog_load_rules(const char *id_or_path, GError **error);
gboolean gd_node_is_shipped(const GdNode *node);
