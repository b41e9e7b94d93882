/* XML in and out. Reading never fetches anything and refuses a document type declaration. */
#pragma once

#include "diagnostics.h"

/* `schema` names an XSD in schema/, such as "scenario", or is NULL. Errors begin "file:line:",
 * one mistake to a line. Names lose their namespace prefix. */
GdNode *gd_xml_parse(GBytes *bytes, const char *file, const char *schema, GError **error);
/* The same, with the mistakes added to a list. */
GdNode *gd_xml_check(GBytes *bytes, const char *file, const char *schema, GPtrArray *diagnostics);
GdNode *gd_xml_load(const char *path, const char *schema, GError **error);
/* The name of the first element, or NULL if this is not XML. Reads no further. */
char *gd_xml_root_name(GBytes *bytes);
/* A whole indented document. */
char *gd_xml_write(const GdNode *root);
