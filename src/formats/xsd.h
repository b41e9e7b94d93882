/* Checking a parsed document against one of the XSDs compiled into the program. */
#pragma once

#include "error.h"

#include <libxml/tree.h>

gboolean gd_xsd_validate(xmlDoc *document, const char *schema, const char *file, GError **error);
