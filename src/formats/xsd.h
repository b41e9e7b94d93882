/* Checking a parsed document against one of the XSDs compiled into the program. */
#pragma once

#include "diagnostics.h"

#include <libxml/tree.h>

/* The `_private` of each element is its GdNode, which gives a mistake its place. */
gboolean gd_xsd_validate(xmlDoc *document, const char *schema, GPtrArray *diagnostics);
