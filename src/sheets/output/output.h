/* A document as text of one kind or another. */
#pragma once

#include "document.h"

/* One page that needs no other file. */
char *gd_document_to_html(const GdDocument *document);
char *gd_document_to_markdown(const GdDocument *document);
/* Text for a terminal, with the tables in columns and without the charts. */
char *gd_section_to_plain(const GdSection *section);
