/* Rules built on other rules. */
#pragma once

#include "diagnostics.h"

/* A <rules> that stands alone: all that it `extends`, with its own parts laid over that. The
 * attribute "lineage" lists the ids it was built from, its own last. "version" is the newest of
 * their versions, and "oldest-version" the oldest if that differs. NULL after an error. */
GdNode *gd_overlay_check(const GdNode *rules, GPtrArray *diagnostics);
/* The same, with the mistake as an error. */
GdNode *gd_overlay_resolve(const GdNode *rules, GError **error);
/* Lays a house rule over resolved rules. A part replaces the one with its element name and id,
 * or is added; <remove part="" id=""/> takes one out; <change part="" id="" .../> sets attributes.
 */
gboolean gd_overlay_apply(GdNode *rules, const GdNode *overlay, GPtrArray *diagnostics);
