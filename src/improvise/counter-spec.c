#include "counter-spec.h"

GdCall *gd_counter_spec_parse(const char *typed)
{
    GdCall *call = gd_call_new("add-counter");
    g_auto(GStrv) range = g_regex_split_simple("[\\s:]+(\\d+)\\s*[-–]\\s*(\\d+)$", typed, 0, 0);
    if (g_strv_length(range) >= 3) {
        gboolean rises = g_ascii_strtod(range[1], NULL) <= g_ascii_strtod(range[2], NULL);
        gd_call_set(call, "name", range[0]);
        gd_call_set(call, "start", range[1]);
        gd_call_set(call, "min", range[rises ? 1 : 2]);
        gd_call_set(call, "max", range[rises ? 2 : 1]);
        return call;
    }
    g_auto(GStrv) ladder = g_strsplit(typed, ":", 2);
    gd_call_set(call, "name", ladder[0]);
    if (ladder[0] && ladder[1])
        gd_call_set(call, "words", g_strdelimit(ladder[1], "/", ','));
    return call;
}
