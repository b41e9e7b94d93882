#include "unit-words.h"

#include "bases.h"
#include "content.h"
#include "cues.h"
#include "strength.h"
#include "tracks.h"
#include "worked-out.h"

#define WEAPON_STAT "weapon"
#define FIRE_ACTION "fire"
#define LONGEST_TRACK 12 /* a greater `max` is only a limit on what may be typed */
#define OPEN_TRACK 10    /* for a count that starts at nothing and has no such limit */
#define MOST_BANDS 3

GdState *gd_state_at_start(const GdView *view, GError **error)
{
    gint64 first = gd_battle_first_entry(view, error);
    if (!first)
        return NULL;
    g_autoptr(GdState) state = gd_state_copy(gd_game_state(view->game));
    if (!gd_game_rewind(view->game, state, gd_game_revision(view->game), first, error))
        return NULL;
    return view->is_gm ? g_steal_pointer(&state) : gd_view_filter(view, state);
}

gboolean gd_is_roster_stat(const GdField *field)
{
    return !field->is_state && !field->quiet && field->of == GD_KIND_UNIT &&
           field->lasts == GD_LASTS_BATTLE;
}

gboolean gd_is_weapon(const GdField *field)
{
    return field->choices && g_str_equal(field->id, WEAPON_STAT);
}

char *gd_weapon_words(const GdView *view, const GdThing *unit)
{
    const GdField *field = gd_rules_field(view->rules, WEAPON_STAT);
    return field && gd_is_weapon(field) ? gd_field_words(field, unit) : NULL;
}

static const GdInput *range_input(const GdRules *rules)
{
    const GdProcedure *fire = gd_rules_procedure(rules, FIRE_ACTION);
    for (const GdInput *input = fire ? fire->inputs : NULL; input && input->id; input++)
        if (input->type == GD_INPUT_DISTANCE)
            return input;
    return NULL;
}

char *gd_range_words(const GdView *view, const GdThing *unit)
{
    const GdInput *input = range_input(view->rules);
    if (!input || gd_unit_is_leader(view->rules, unit))
        return NULL;
    g_autoptr(GdCall) call = gd_call_new(FIRE_ACTION);
    gd_call_set(call, "unit", unit->id);
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, call);
    const GArray *bands = gd_probe_bands(probe, input);
    GString *words = g_string_new(NULL);
    /* Of many bands only the last is given: the chart has the rest. */
    for (guint i = bands->len > MOST_BANDS ? bands->len - 1 : 0; i < bands->len; i++) {
        int to = g_array_index(bands, GdBand, i).to;
        if (to <= 0 || to == G_MAXINT)
            continue;
        g_autofree char *distance =
            gd_render_and_free(gd_msg_distance(to, gd_rules_scale(view->rules, view->state)));
        g_string_append_printf(words, "%s%s", words->len ? " / " : "", distance);
    }
    return gd_list_finish(words);
}

static void add_hiding(GString *list, const GdThing *unit)
{
    if (gd_has(unit, FACT_DUMMY))
        gd_list_add(list, "%s", _("Dummy"));
    else if (gd_has(unit, FACT_HIDDEN))
        gd_list_add(list, "%s", _("Hidden"));
    const char *const keys[] = {FACT_BLIND_NAME, FACT_WHERE};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *words = gd_render_and_free(g_strdup(gd_get_text(unit, keys[i])));
        gd_list_add(list, "%s", words);
    }
}

char *gd_condition_words(const GdView *view, const GdThing *unit)
{
    GString *list = g_string_new(NULL);
    g_autofree char *arrival = gd_arrival_words(unit);
    gd_list_add(list, "%s", arrival ? arrival : "");
    add_hiding(list, unit);
    gboolean destroyed = gd_unit_figures(unit) == 0 && !gd_has(unit, FACT_DUMMY);
    if (destroyed || gd_has(unit, FACT_OUT))
        gd_list_add(list, "%s", _("Out"));
    else if (gd_has(unit, FACT_DRAWN))
        gd_list_add(list, "%s", _("Card drawn"));
    GD_EACH (GdField, field, view->rules->fields) {
        if (destroyed || field->quiet || g_str_equal(field->key, FACT_OUT))
            continue;
        g_autofree char *chip =
            field->is_state && !field->boxes ? gd_field_chip(field, unit) : NULL;
        gd_list_add(list, "%s", chip ? chip : "");
        if (!field->is_state && field->of == GD_KIND_UNIT && field->lasts != GD_LASTS_BATTLE)
            gd_list_add_value(list, field, unit);
    }
    if (!destroyed)
        gd_list_add_worked_out(list, view, unit, GD_WORKED_MARKERS);
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        if (gd_unit_away(unit, loss) > 0)
            gd_list_add(list, "%s\u00a0%d", gd_label(gd_loss_kinds[loss].label),
                        gd_unit_away(unit, loss));
    return gd_list_finish(list);
}

GdCell *gd_figures_cell(GdRow *row, const GdView *view, const GdThing *unit)
{
    GdCell *cell = gd_row_printf(row, "%d", gd_unit_figures(unit));
    cell->boxes = gd_unit_strength(unit);
    cell->ticked = cell->boxes - gd_unit_figures(unit);
    cell->group = gd_unit_base(view->rules, unit);
    return cell;
}

/* How far a stat can go, or 0 if the rules do not say. */
static int track_of(const GdField *field)
{
    return gd_node_int(field->node, "track", field->max <= LONGEST_TRACK ? field->max : 0);
}

GdCell *gd_stat_cell(GdRow *row, const GdField *field, const GdThing *unit, const GdState *start)
{
    GdCell *cell = gd_row_take(row, gd_field_words(field, unit));
    if (!field->boxes || gd_get(unit, field->key).type != GD_VALUE_NUMBER)
        return cell;
    int now = MAX(gd_get_int(unit, field->key), 0);
    int then = gd_get_int(gd_state_find(start, unit->id), field->key);
    cell->boxes = field->full ? gd_track_full(field, unit) : MAX(now, then);
    cell->ticked = cell->boxes - now;
    if (field->full)
        return cell;
    int track = track_of(field);
    if (!track && then <= 0 && g_strcmp0(field->fallback, "0") == 0)
        track = OPEN_TRACK;
    cell->spare = MAX(track - cell->boxes, 0);
    return cell;
}

/* His name, then his fate or what sets him apart. A state that all the unit shares is said once,
 * in its own row. */
static char *figure_label(const GdView *view, const GdThing *figure, const char *name)
{
    g_autoptr(GString) list = g_string_new(NULL);
    const char *status = gd_get_text(figure, FACT_STATUS);
    int loss = status ? gd_loss_find(status) : -1;
    if (loss >= 0)
        gd_list_add(list, "%s", gd_label(gd_loss_kinds[loss].label));
    GD_EACH (GdField, field, view->rules->fields) {
        if (loss >= 0 || field->of != GD_KIND_FIGURE || field->quiet)
            continue;
        if (field->is_state && gd_has(figure, field->key) &&
            !(field->boxes && gd_has(figure, FACT_NAME)) &&
            gd_field_count(field, figure->parent) < gd_unit_figures(figure->parent))
            gd_list_add(list, "%s", gd_label(field->label));
    }
    g_autofree char *particulars = gd_figure_particulars(view->rules, figure);
    gd_list_add(list, "%s", particulars ? particulars : "");
    gd_list_add_worked_out(list, view, figure, GD_WORKED_VALUES | GD_WORKED_MARKERS);
    return list->len ? g_strdup_printf("%s (%s)", name, list->str) : g_strdup(name);
}

void gd_tick_states(GdCell *cell, const GdView *view, const GdThing *thing)
{
    GD_EACH (GdField, field, view->rules->fields) {
        if (!field->is_state || !field->boxes || field->of != thing->kind ||
            gd_get_raw(thing, field->key).type == GD_VALUE_HIDDEN)
            continue;
        if (field->side && !g_str_equal(field->side, gd_thing_side(thing)->id))
            continue;
        GdTick *tick = gd_cell_tick(cell, gd_label(field->label), gd_has(thing, field->key));
        tick->minor = thing->kind == GD_KIND_FIGURE;
    }
}

static void tick_tracks(GdCell *cell, const GdView *view, const GdThing *figure)
{
    GD_EACH (GdField, field, view->rules->fields) {
        int full = field->full && !field->quiet ? gd_track_full(field, figure) : 0;
        int gone = full - gd_get_int(figure, field->key);
        for (int box = 1; full > 1 && full <= LONGEST_TRACK && box <= full; box++)
            gd_cell_tick(cell, box == full ? gd_label(field->label) : "", box <= gone)->minor =
                TRUE;
    }
}

char *gd_mark_words(const GdField *track, const GdThing *unit)
{
    GString *list = g_string_new(NULL);
    GD_EACH (GdNode, mark, track->node->children) {
        /* Translators: a mark on a damage track, as in "Shattered at 6". */
        if (gd_node_get(mark, "label"))
            gd_list_add(list, _("%s at %d"), gd_label(gd_node_label(mark)),
                        gd_mark_boxes(mark, gd_track_full(track, unit)));
    }
    return gd_list_finish(list);
}

void gd_list_add_ranks(GString *list, const GdView *view, const GdThing *unit, gboolean openly)
{
    GD_EACH (GdField, field, view->rules->fields)
        if (field->of == GD_KIND_FIGURE && !field->is_state && !field->quiet &&
            !(openly && gd_field_is_secret(view->rules, field, view->state)))
            gd_list_add_value(list, field, unit);
}

void gd_tick_figures(GdCell *cell, const GdView *view, const GdThing *unit)
{
    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        g_autofree char *particulars = gd_figure_particulars(view->rules, figure);
        g_autofree char *name = gd_figure_words(figure);
        if (!name && !particulars)
            continue;
        if (!name || gd_node_child(view->rules->document, "role", name)) {
            g_free(name);
            name = gd_figure_calling(view->rules, figure);
        }
        g_autofree char *label = figure_label(view, figure, name);
        gd_cell_tick(cell, label, !gd_figure_is_able(figure));
        if (gd_has(figure, FACT_NAME) && gd_figure_is_able(figure))
            gd_tick_states(cell, view, figure);
        if (gd_figure_is_able(figure))
            tick_tracks(cell, view, figure);
    }
}
