/* The manual and the rules reference, as guide.py compiled them into the program.
 *
 * A page is a node whose children are its blocks: heading, paragraph, item, quote, code, table and
 * picture. An address is a page's path, with or without "#anchor". */
#pragma once

#include "node.h"

#define GD_GUIDE_RESOURCES "/org/guidon/Guidon/guide/"

/* Reads the whole guide. Its child "contents" lists the pages. */
GdNode *gd_guide_load(void);
/* The block that an address leads to: a heading, or else its page's first. NULL for no page. */
const GdNode *gd_guide_find(const GdNode *guide, const char *address);
const GdNode *gd_guide_page_of(const GdNode *block);
/* A block's or a cell's own words, as markup and in today's language if its page is translated. */
const char *gd_guide_markup(const GdNode *node);
/* The same as plain text. */
char *gd_guide_words(const GdNode *node);

typedef struct {
    const GdNode *heading; /* of the section that has every word sought */
    const GdNode *passage; /* the first in it that has most of them */
    int weight;
} GdGuideHit;

/* An array of at most `most` GdGuideHits, the best first. */
GArray *gd_guide_search(const GdNode *guide, const char *sought, guint most);
/* The words of a search, in no case and with no accents. */
GStrv gd_guide_split(const char *sought);
