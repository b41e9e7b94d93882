#include "forces-rows.h"

typedef struct {
    GArray *rows;
    const GdView *view;
    GHashTable *toggled;
    char *search; /* folded, or NULL */
    int number;   /* if the search is one */
} Filling;

static const GdUnitType *type_of(const GdView *view, const GdThing *thing)
{
    const char *id = gd_get_text(thing, FACT_TYPE);
    return id ? gd_rules_type(view->rules, id) : NULL;
}

static gboolean is_match(const Filling *filling, const GdThing *thing)
{
    if (!filling->search ||
        (filling->number > 0 && gd_get_int(thing, FACT_NUMBER) == filling->number))
        return TRUE;
    const GdUnitType *type = type_of(filling->view, thing);
    const GdThing *player = gd_thing_player(thing);
    g_autofree char *name = gd_thing_name(thing);
    g_autofree char *words = g_strjoin("\n", name, type ? gd_label(type->label) : "",
                                       player ? gd_get_text(player, FACT_NAME) : "",
                                       gd_get_text(thing, FACT_GENERAL), NULL);
    g_autofree char *folded = gd_text_fold(words);
    return strstr(folded, filling->search) != NULL;
}

static gboolean is_listed(const GdThing *thing)
{
    if (thing->kind == GD_KIND_FIGURE)
        return gd_has(thing, FACT_NAME) || gd_has(thing, FACT_ROLE);
    return thing->kind == GD_KIND_COMMAND || thing->kind == GD_KIND_UNIT;
}

static gboolean arrive_alike(const GdThing *a, const GdThing *b)
{
    static const char *const keys[] = {FACT_PLACE, FACT_ARRIVES, FACT_ARRIVES_ROLL, FACT_ENTERS};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        if (!gd_value_equal(gd_get(a, keys[i]), gd_get(b, keys[i])))
            return FALSE;
    return TRUE;
}

static void add_up(GdForcesRow *row, const GdForcesRow *below)
{
    if (below->totals.units == 0)
        return;
    if (row->totals.units == 0)
        row->arrives_as = below->arrives_as;
    else if (!arrive_alike(row->arrives_as, below->arrives_as))
        row->arrives_as = NULL;
    row->totals.units += below->totals.units;
    row->totals.figures += below->totals.figures;
    row->totals.points += below->totals.points;
    row->unsettled |= below->unsettled;
}

static GdForcesRow add_rows(Filling *filling, GdThing *thing, int depth)
{
    gboolean is_unit = thing->kind == GD_KIND_UNIT;
    GdForcesRow row = {thing, .depth = depth, .matches = is_match(filling, thing)};
    if (is_unit) {
        gd_totals_add(&row.totals, thing);
        row.arrives_as = thing;
        row.unsettled = gd_has(thing, FACT_UNSETTLED);
    }
    guint at = filling->rows->len;
    g_array_append_val(filling->rows, row);
    GD_EACH (GdThing, child, gd_thing_children(thing)) {
        if (!is_listed(child))
            continue;
        GdForcesRow below = add_rows(filling, child, depth + 1);
        add_up(&row, &below);
        row.has_more = TRUE;
    }
    /* A command that arrives as one says so once. */
    if (thing->kind == GD_KIND_SIDE)
        row.arrives_as = NULL;
    for (guint i = at + 1; row.arrives_as && i < filling->rows->len; i++)
        g_array_index(filling->rows, GdForcesRow, i).arrives_as = NULL;
    row.open = filling->search ? filling->rows->len > at + 1
                               : g_hash_table_contains(filling->toggled, thing->id) == is_unit;
    g_array_index(filling->rows, GdForcesRow, at) = row;
    if (!row.open)
        g_array_set_size(filling->rows, at + row.matches);
    return row;
}

void gd_forces_rows_fill(GArray *rows, const GdView *view, GHashTable *toggled, const char *search)
{
    g_autofree char *folded = g_strstrip(gd_text_fold(search));
    Filling filling = {rows, view, toggled, *folded ? folded : NULL};
    gd_parse_int(folded, &filling.number);
    g_array_set_size(rows, 0);
    if (view)
        GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
            add_rows(&filling, side, 0);
}
