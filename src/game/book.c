#include "book.h"

void gd_book_load(GdRules *rules)
{
}

gboolean gd_book_keep(const GdRules *rules, GHashTable *learned, GError **error)
{
    return TRUE;
}
