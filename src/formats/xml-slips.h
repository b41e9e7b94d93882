/* The usual slips in XML that is written by hand, in plain words and with their cures. */
#pragma once

#include "node.h"

#include <libxml/parser.h>

/* Each gives a message in today's language, or NULL if it has nothing plainer than libxml2's. */

/* For a file that is not well-formed. `text` is all of it. */
char *gd_xml_explain_form(const xmlError *problem, const char *text);
/* For the value of one of a node's attributes that the schema refuses. */
char *gd_xml_explain_value(const xmlError *problem, const GdNode *node);
