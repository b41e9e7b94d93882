/* The workshop's table of contents, and the form of each section. */
#pragma once

#include "part-form.h"

typedef struct {
    const char *title;    /* a label */
    const char *elements; /* the parts that it shows, with spaces between */
    gboolean one_by_one;  /* each part has a line of its own in the contents */
    void (*build)(GdPartForm *form, GdNode *root); /* NULL for the source */
} GdSection;

/* Ends with a NULL title. The source is last. */
extern const GdSection gd_sections[];

/* That of a part, or of the <rules>. */
const GdSection *gd_section_of(const GdNode *part);
const GdSection *gd_source_section(void);
gboolean gd_section_is_wanted(const GdSection *section, const GdNode *root);
/* The form of one chart or action. */
void gd_section_build_part(GdPartForm *form, GdNode *part);
