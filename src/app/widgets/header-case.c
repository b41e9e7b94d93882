#include "header-case.h"

#include "rewording.h"
#include "text.h"

typedef struct {
    const char *label, *header;
} Spelling;

/* Written by po/capitals.py, in the order of their labels. */
static const Spelling spellings[] = {
#include "header-table.h"
};

static int compare_label(const void *label, const void *spelling)
{
    return strcmp(label, ((const Spelling *)spelling)->label);
}

const char *gd_header_recase(const char *label)
{
    /* With no translation, gettext gives back the very same string. */
    if (!label || gd_label(label) != label)
        return label;
    const Spelling *found =
        bsearch(label, spellings, G_N_ELEMENTS(spellings), sizeof(Spelling), compare_label);
    return found ? found->header : label;
}

const char *gd_header(const char *label)
{
    return gd_label(gd_header_recase(label));
}

char *gd_header_render(const char *text)
{
    g_autofree char *recased = gd_text_reword(text, gd_header_recase);
    return gd_text_render(recased);
}
