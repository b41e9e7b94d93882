#include "tracks.h"

int gd_mark_boxes(const GdNode *mark, int full)
{
    const char *left = gd_node_get(mark, "left");
    if (!left)
        return -1;
    gsize length = strcspn(left, "/%");
    g_autofree char *digits = g_strndup(left, length);
    int top = 0, bottom = 100;
    if (!gd_parse_int(digits, &top) || top < 0)
        return -1;
    if (!left[length])
        return top;
    if (left[length] == '/' ? !gd_parse_int(left + length + 1, &bottom) : left[length + 1] != '\0')
        return -1;
    return top < bottom ? (int)((gint64)full * top / bottom) : -1;
}

int gd_track_full(const GdField *track, const GdThing *thing)
{
    return MAX(gd_get_int(thing, track->key), gd_get_int(thing, track->full->key));
}

const GdField *gd_unit_main_track(const GdRules *rules, const GdThing *unit)
{
    GD_EACH (GdField, field, unit->kind == GD_KIND_UNIT ? rules->fields : NULL) {
        if (field->full && field->of == GD_KIND_UNIT && !field->quiet && gd_has(unit, field->key))
            return gd_unit_strength(unit) == 1 ? field : NULL;
    }
    return NULL;
}

const GdNode *gd_track_mark(const GdField *track, const GdThing *thing)
{
    const GdNode *lowest = NULL;
    int full = gd_track_full(track, thing), left = gd_get_int(thing, track->key), least = full;
    GD_EACH (GdNode, mark, gd_has(thing, track->key) ? track->node->children : NULL) {
        int boxes = gd_mark_boxes(mark, full);
        if (gd_node_get(mark, "label") && left <= boxes && boxes < least) {
            lowest = mark;
            least = boxes;
        }
    }
    return lowest;
}

char *gd_field_reading(const GdField *field, const GdThing *thing)
{
    GdValue value = gd_get(thing, field->key);
    if (field->full && value.type == GD_VALUE_NUMBER)
        return g_strdup_printf("%d/%d", value.number, gd_track_full(field, thing));
    return gd_field_describe(field, value);
}

void gd_track_measure(GdRun *run, GdThing *thing, const GdField *track)
{
    if (gd_has(thing, track->key))
        gd_set_int(run, thing, track->full->key, gd_track_full(track, thing));
}

void gd_tracks_measure_all(GdRun *run)
{
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        for (int kind = GD_KIND_GAME; field->full && kind <= GD_KIND_FIGURE; kind++) {
            GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), kind))
                gd_track_measure(run, thing, field);
        }
    }
}

void gd_tracks_measure_changed(GdRun *run)
{
    const GArray *changes = gd_run_changes(run);
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        const char *key = field->full ? g_intern_string(field->key) : NULL;
        for (guint i = 0; key && i < changes->len; i++) {
            const GdEffect *change = &g_array_index(changes, GdEffect, i);
            if (change->key == key)
                gd_track_measure(run, gd_state_find(gd_run_state(run), change->thing), field);
        }
    }
}
