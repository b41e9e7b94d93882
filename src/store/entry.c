#include "entry.h"

GdEntry *gd_entry_new(void)
{
    GdEntry *entry = g_new0(GdEntry, 1);
    entry->trace = gd_trace_new();
    return entry;
}

void gd_entry_free(GdEntry *entry)
{
    if (!entry)
        return;
    g_ptr_array_unref(entry->trace);
    g_free(entry->phase);
    g_free(entry->call);
    g_free(entry);
}
