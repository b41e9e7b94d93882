#include "cues.h"

static GArray *kept_array(GdRun *run, guint size)
{
    return gd_keep(run, g_array_new(FALSE, FALSE, size), (GDestroyNotify)g_array_unref);
}

const GArray *gd_probe_bands(GdRun *probe, const GdInput *input)
{
    GArray *bands = kept_array(probe, sizeof(GdBand));
    if (input->bands)
        input->bands(probe, input, bands);
    return bands;
}

/* Rules that say "below 12" end a band a hundredth short of it. */
static const char *band_label(GdRun *run, const GdBand *band, gboolean follows)
{
    gboolean from_whole = band->from % 100 == 0;
    if (band->to == G_MAXINT && from_whole)
        return gd_phrase(run, "%s or more", gd_length(run, band->from));
    if (band->to == G_MAXINT)
        return gd_phrase(run, "over %s", gd_length(run, band->from - 1));
    if (band->to % 100 == 99)
        return gd_phrase(run, "under %s", gd_length(run, band->to + 1));
    if (follows)
        return gd_phrase(run, "up to %s", gd_length(run, band->to));
    return gd_phrase(run, "%s to %s", gd_length(run, from_whole ? band->from : band->from - 1),
                     gd_length(run, band->to));
}

static int first_after(const GArray *bands)
{
    int last = bands->len ? g_array_index(bands, GdBand, bands->len - 1).to : -1;
    return last == G_MAXINT ? last : last + 1;
}

void gd_band_add_from(GdRun *run, GArray *bands, int from, int to, const char *note)
{
    GdBand band = {MAX(from, first_after(bands)), to, .note = note};
    if (band.from > to || to == 0)
        return;
    band.label = band_label(run, &band, band.from == first_after(bands));
    int within = to == G_MAXINT ? GD_DISTANCE(band.from / 100 + 1) : to;
    GdScale scale = gd_rules_scale(gd_run_rules(run), gd_run_state(run));
    band.typed = gd_keep(run, gd_distance_spell(within, scale), g_free);
    g_array_append_val(bands, band);
}

void gd_band_add(GdRun *run, GArray *bands, int to, const char *note)
{
    gd_band_add_from(run, bands, 0, to, note);
}

const char *gd_probe_remark(GdRun *probe, const GdInput *input)
{
    return input->remark ? input->remark(probe, input) : NULL;
}

GdNews gd_field_news(const GdField *field)
{
    if (gd_node_is(field->node, "news", "good"))
        return GD_NEWS_GOOD;
    return gd_node_is(field->node, "news", "bad") ? GD_NEWS_BAD : GD_NEWS_NEITHER;
}

gboolean gd_field_is_usual(const GdRules *rules, const GdField *field, const GdThing *unit)
{
    const GdUnitType *type = gd_rules_type(rules, gd_get_text(unit, FACT_TYPE));
    const char *value = field->fallback;
    GD_EACH (GdNode, node, type ? type->node->children : NULL) {
        if (g_str_equal(node->name, "value") && gd_node_is(node, "of", field->id))
            value = gd_node_get(node, "is");
    }
    gboolean on = FALSE;
    return field->is_state && value && gd_parse_switch(value, &on) && on;
}

char *gd_field_opposite(const GdField *field)
{
    const char *label = gd_node_get(field->node, "otherwise");
    if (label)
        return g_strdup(gd_label(label));
    /* Translators: a unit that lacks its usual state, as in "Not Mounted". */
    return g_strdup_printf(_("Not %s"), gd_label(field->label));
}

void gd_keep_move(GdRun *run, GdThing *unit, const char *distance)
{
    gd_set_text(run, unit, FACT_MOVE, distance);
}

const GArray *gd_probe_how_to(GdRun *probe)
{
    GArray *list = kept_array(probe, sizeof(GdHowTo));
    if (gd_run_rules(probe)->family->how_to)
        gd_run_rules(probe)->family->how_to(probe, list);
    return list;
}

void gd_how_to_add(GdRun *run, GArray *list, const char *procedure, const char *dice,
                   const char *modifiers, const char *results)
{
    GdHowTo how_to = {gd_rules_procedure(gd_run_rules(run), procedure), dice, modifiers, results};
    if (how_to.procedure)
        g_array_append_val(list, how_to);
}

void gd_chart_row_is_for(GdChart *chart, const GPtrArray *units)
{
    g_return_if_fail(chart->rows->len > 1);
    GHashTable *sides = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GD_EACH (GdThing, unit, units) {
        if (gd_thing_side(unit))
            g_hash_table_add(sides, g_strdup(gd_thing_side(unit)->id));
    }
    g_hash_table_insert(chart->users, GUINT_TO_POINTER(chart->rows->len - 1), sides);
}

gboolean gd_chart_row_concerns(const GdChart *chart, guint row, const GdThing *side)
{
    GHashTable *sides = g_hash_table_lookup(chart->users, GUINT_TO_POINTER(row));
    if (!sides)
        return TRUE;
    return side ? g_hash_table_contains(sides, side->id) : g_hash_table_size(sides) > 0;
}

gboolean gd_chart_concerns(const GdChart *chart, const GdThing *side)
{
    for (guint row = 1; row < chart->rows->len; row++) {
        if (gd_chart_row_concerns(chart, row, side))
            return TRUE;
    }
    return FALSE;
}
