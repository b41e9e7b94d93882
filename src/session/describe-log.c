/* What has happened, in JSON. */
#include "describe.h"

static void add_faces(JsonBuilder *json, const GdLine *line)
{
    g_auto(GStrv) faces = g_strsplit(line->faces, " ", -1);
    for (char **face = faces; *face; face++) {
        if (line->kind == GD_LINE_DICE)
            json_builder_add_int_value(json, g_ascii_strtoll(*face, NULL, 10));
        else
            json_builder_add_string_value(json, *face);
    }
}

void gd_json_trace(JsonBuilder *json, const GPtrArray *trace)
{
    gd_json_begin_array(json, "rolls");
    GD_EACH (GdLine, line, trace) {
        if (line->kind != GD_LINE_DICE || !line->faces)
            continue;
        json_builder_begin_object(json);
        gd_json_int(json, "sides", line->sides);
        gd_json_begin_array(json, "faces");
        add_faces(json, line);
        json_builder_end_object(json_builder_end_array(json));
    }
    gd_json_begin_array(json_builder_end_array(json), "cards");
    GD_EACH (GdLine, line, trace) {
        if (line->kind == GD_LINE_CARDS && line->faces)
            add_faces(json, line);
    }
    gd_json_begin_array(json_builder_end_array(json), "trace");
    GD_EACH (GdLine, line, trace) {
        g_autofree char *words = gd_line_render(line);
        json_builder_add_string_value(json, words);
    }
    json_builder_end_array(json);
}

void gd_json_outcome(JsonBuilder *json, const GdOutcome *outcome)
{
    gd_json_int(json, "entry", outcome->entry);
    gd_json_begin_object(json, "measures");
    for (guint i = 0; i < outcome->measures->len; i++) {
        const GdFact *measure = &g_array_index(outcome->measures, GdFact, i);
        gd_json_value(json, measure->key, measure->value);
    }
    gd_json_trace(json_builder_end_object(json), outcome->trace);
}

/* A player gets no entry numbers: their gaps would show how much he has not been told. */
void gd_json_log(JsonBuilder *json, const GdView *view, const GPtrArray *entries)
{
    gd_json_begin_array(json, "entries");
    GD_EACH (GdEntry, entry, entries) {
        json_builder_begin_object(json);
        if (view->is_gm) {
            gd_json_int(json, "entry", entry->id);
            gd_json_string(json, "actor", entry->actor);
        }
        gd_json_int(json, "battle", entry->battle);
        gd_json_int(json, "turn", entry->turn);
        gd_json_string(json, "phase", entry->phase);
        gd_json_bool(json, "undone", gd_entry_is_undone(entry));
        gd_json_string(json, "call", entry->call);
        gd_json_trace(json, entry->trace);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}
