#include "entry.h"

gboolean gd_actor_is_gm(const char *actor)
{
    return g_str_equal(actor, GD_ACTOR_WINDOW) || g_str_equal(actor, GD_ACTOR_COMMAND_LINE);
}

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
    g_free(entry->actor);
    g_free(entry);
}

gboolean gd_entry_is_undone(const GdEntry *entry)
{
    return entry->standing == GD_ENTRY_UNDONE || entry->standing == GD_ENTRY_ABANDONED;
}

void gd_waiting_free(GdWaiting *waiting)
{
    g_free(waiting->actor);
    gd_call_free(waiting->call);
    g_free(waiting);
}
