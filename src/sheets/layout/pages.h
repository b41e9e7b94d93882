/* The one layout engine: a document broken into pages, for the preview, the printer and PDF. */
#pragma once

#include "document.h"
#include "paper.h"

#include <cairo.h>

typedef struct GdPages GdPages;

/* Keeps nothing of the document. Fails only for a label sheet that holds no label. */
GdPages *gd_pages_new(const GdDocument *document, const GdPageSetup *setup, GError **error);
/* The same from any thread. The pages may then pass to another. */
GdPages *gd_pages_new_apart(const GdDocument *document, const GdPageSetup *setup, GError **error);
void gd_pages_free(GdPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdPages, gd_pages_free)

guint gd_pages_count(const GdPages *pages);
GdSize gd_pages_size(const GdPages *pages, guint page);
/* In points from the paper's top left corner. */
void gd_pages_draw(GdPages *pages, guint page, cairo_t *cr);
/* A warning that names the characters that no font has, or NULL. */
char *gd_pages_warning(const GdPages *pages);
GBytes *gd_pages_to_pdf(GdPages *pages, GError **error);
