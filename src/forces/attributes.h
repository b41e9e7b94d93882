/* Facts that scenarios and armies hold as plain attributes, such as general="Reynolds". They mean
 * the same under any rules. */
#pragma once

#include "node.h"
#include "run.h"

gboolean gd_fact_is_attribute(const GdThing *thing, const char *key);
void gd_attributes_write(GdNode *node, const GdThing *thing);
void gd_attributes_remove(GdNode *node);
/* Refuses with the file and line of a wrong value. */
void gd_attributes_read(GdRun *run, GdThing *thing, const GdNode *node);
