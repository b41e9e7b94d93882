/* An XML text together with its tree. Change the tree with node.h, then gd_source_rewrite(): only
 * what differs is written again, so comments and layout stay byte for byte. */
#pragma once

#include "node.h"

typedef struct GdSource GdSource;

/* NULL if the text is not well-formed. */
GdSource *gd_source_read(const char *text);
void gd_source_free(GdSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdSource, gd_source_free)

const char *gd_source_text(const GdSource *source);
/* A node lasts until it is taken out of the tree. Its `line` is where its tag opens. */
GdNode *gd_source_root(const GdSource *source);
/* Brings the text up to date with the tree. FALSE if it was so already. */
gboolean gd_source_rewrite(GdSource *source);

/* The nodes whose opening tag lies on a line, outermost first. Unref the array. */
GPtrArray *gd_source_nodes_on_line(const GdSource *source, int line);
/* A node as it is written, from its opening tag to its closing one. */
char *gd_source_excerpt(const GdSource *source, const GdNode *node);
