#include "view.h"

#include "commands.h"

#define HIDDEN ((GdValue){GD_VALUE_HIDDEN, 0, NULL})

gboolean gd_view_hears(const GdView *view, const char *audience)
{
    if (view->is_gm || !audience)
        return TRUE;
    const GdThing *meant = gd_state_find(view->state, audience);
    if (!meant || !view->viewer || meant->kind == GD_KIND_GAME)
        return FALSE;

    const GdThing *player = meant->kind == GD_KIND_PLAYER ? meant : gd_thing_player(meant);
    if (player)
        return view->viewer == player;
    return gd_thing_side(meant) && gd_thing_side(meant) == gd_thing_side(view->viewer);
}

static void forget(GdThing *thing)
{
    const GPtrArray *children = gd_thing_children(thing);
    while (children->len > 0)
        forget(children->pdata[children->len - 1]);
    gd_state_put(thing->state, thing->id, FACT_KIND, GD_NO_VALUE);
}

/* It has a name, a side and nothing else, and its id tells only which of that side's blinds it is.
 */
static void add_blind(GdState *state, const GdThing *unit)
{
    const GdThing *side = gd_thing_side(unit);
    int number = gd_get_int(unit, FACT_BLIND_NUMBER);
    g_autofree char *id = g_strdup_printf("%s.blind-%d", side->id, number);
    gd_state_put(state, id, FACT_POSITION, GD_NUMBER(GD_MAX_FACT + number));
    gd_state_put(state, id, FACT_PARENT, GD_TEXT(side->id));
    gd_state_put(state, id, FACT_NAME, gd_get(unit, FACT_BLIND_NAME));
    gd_state_put(state, id, FACT_IS_BLIND, GD_NUMBER(1));
    gd_state_put(state, id, FACT_KIND, GD_TEXT(gd_kind_name(GD_KIND_UNIT)));
}

static void drop_hidden_things(const GdView *view)
{
    g_autoptr(GPtrArray) hidden = g_ptr_array_new();
    for (int kind = GD_KIND_COMMAND; kind < GD_N_KINDS; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(view->state, kind)) {
            if (kind != GD_KIND_FIGURE && !gd_view_hears(view, gd_thing_audience(thing)))
                g_ptr_array_add(hidden, thing);
        }
    }
    for (guint i = hidden->len; i > 0; i--) {
        GdThing *thing = hidden->pdata[i - 1];
        forget(thing);
        /* A command with nobody left in it would ask where they are. */
        for (GdThing *above = thing->parent;
             above && above->kind == GD_KIND_COMMAND && gd_thing_children(above)->len == 0;
             above = above->parent)
            forget(above);
    }
    GD_EACH (GdThing, thing, hidden) {
        if (gd_get_text(thing, FACT_BLIND_NAME) && gd_thing_side(thing))
            add_blind(view->state, thing);
    }
}

static gboolean may_know(const GdView *view, const GdThing *thing, const GdFact *fact)
{
    if (!gd_view_hears(view, gd_fact_audience(view->rules, thing, fact->key)))
        return FALSE;
    const GdFactType *type = gd_rules_fact(view->rules, fact->key);
    if (!(type->flags & GD_FACT_NAMES_THING))
        return TRUE;
    const char *id = fact->value.text ? fact->value.text : fact->key + strlen(type->key);
    return gd_state_find(view->state, id) != NULL;
}

static void filter_thing(const GdView *view, GdThing *thing, const GPtrArray *secret_fields)
{
    for (guint i = thing->n_facts; i > 0; i--) {
        if (!may_know(view, thing, &thing->facts[i - 1]))
            gd_state_put(view->state, thing->id, thing->facts[i - 1].key, GD_NO_VALUE);
    }
    /* Marked whether the value is set or not, so that its absence tells nothing either. */
    GD_EACH (GdField, field, secret_fields) {
        if (gd_field_fits(field, thing) &&
            !gd_view_hears(view, gd_field_audience(view->rules, field, thing)))
            gd_state_put(view->state, thing->id, field->key, HIDDEN);
    }
}

/* Whether nothing but a secret can tell him from the rank and file. */
static gboolean passes_for_anyone(const GdView *view, const GdThing *figure)
{
    gboolean has_secret = FALSE;
    for (guint i = 0; i < figure->n_facts; i++) {
        const GdFact *fact = &figure->facts[i];
        has_secret |= fact->value.type == GD_VALUE_HIDDEN;
        if (!gd_rules_field_by_key(view->rules, fact->key) && !g_str_equal(fact->key, FACT_KIND) &&
            !g_str_equal(fact->key, FACT_PARENT) && !g_str_equal(fact->key, FACT_POSITION))
            return FALSE;
    }
    GD_EACH (GdField, field, has_secret ? view->rules->fields : NULL)
        if (field->of == GD_KIND_FIGURE && !field->track &&
            !gd_value_equal(gd_get(figure, field->key), gd_get(figure->parent, field->key)))
            return FALSE;
    return has_secret;
}

/* A man who stands out only by a secret goes back into the count, or he would give it away. */
static void close_ranks(const GdView *view)
{
    g_autoptr(GPtrArray) alike = g_ptr_array_new();
    GD_EACH (GdThing, figure, gd_state_all(view->state, GD_KIND_FIGURE))
        if (passes_for_anyone(view, figure))
            g_ptr_array_add(alike, figure);
    GD_EACH (GdThing, figure, alike) {
        const GdThing *unit = figure->parent;
        gd_state_put(view->state, unit->id, FACT_MEN, GD_NUMBER(gd_get_int(unit, FACT_MEN) + 1));
        forget(figure);
    }
}

/* An allow-list: a fact stays only if the table of facts gives it to this viewer. */
static void filter(const GdView *view)
{
    drop_hidden_things(view);
    g_autoptr(GPtrArray) secret_fields = g_ptr_array_new();
    GD_EACH (GdField, field, view->rules->fields) {
        if (gd_field_is_secret(view->rules, field, view->state))
            g_ptr_array_add(secret_fields, field);
    }
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(view->state, kind))
            filter_thing(view, thing, secret_fields);
    }
    if (secret_fields->len > 0)
        close_ranks(view);
    gd_state_take_peeked(view->state);
}

/* Never by part of a name: a slip must not show one player another's secrets. */
static const GdThing *find_viewer(const GdState *state, const char *typed, GError **error)
{
    guint kinds = GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_PLAYER);
    const GdThing *viewer = gd_state_resolve(state, kinds, typed, error);
    if (!viewer || g_ascii_strcasecmp(viewer->id, typed) == 0)
        return viewer;
    g_autofree char *name = gd_thing_name(viewer);
    g_autofree char *folded = gd_text_fold(name);
    g_autofree char *wanted = g_strstrip(gd_text_fold(typed));
    if (g_str_equal(folded, wanted) || gd_is(viewer, FACT_NAME, typed))
        return viewer;
    g_autofree char *question = g_strdup_printf(_("Did you mean “%s”?"), name);
    g_autofree char *suggestion = g_strconcat(" ", question, NULL);
    gd_fail(error, _("There is no player or side “%s”.%s"), typed, suggestion);
    return NULL;
}

/* A player who is called GM or All is still only a player. */
static gboolean means_role(const GdState *state, const char *typed, const char *role)
{
    return g_str_equal(typed, role) ||
           (g_ascii_strcasecmp(typed, role) == 0 && !find_viewer(state, typed, NULL));
}

GdView *gd_view_new(GdGame *game, const char *viewer, GError **error)
{
    GdView view = {game, gd_game_rules(game), gd_game_state(game)};
    view.is_gm = !viewer || means_role(view.state, viewer, "gm");
    if (view.is_gm)
        return g_memdup2(&view, sizeof view);

    const GdThing *found = NULL;
    if (!means_role(view.state, viewer, GD_VIEWER_PUBLIC) &&
        !(found = find_viewer(view.state, viewer, error)))
        return NULL;
    view.state = gd_state_copy(view.state);
    view.viewer = found ? gd_state_find(view.state, found->id) : NULL;
    filter(&view);
    return g_memdup2(&view, sizeof view);
}

GdState *gd_view_filter(const GdView *view, const GdState *state)
{
    GdView then = *view;
    then.state = gd_state_copy(state);
    then.viewer = view->viewer ? gd_state_find(then.state, view->viewer->id) : NULL;
    if (!view->is_gm)
        filter(&then);
    return then.state;
}

void gd_view_free(GdView *view)
{
    if (view && !view->is_gm)
        gd_state_free(view->state);
    g_free(view);
}

char *gd_view_name(const GdView *view)
{
    if (view->viewer)
        return gd_thing_name(view->viewer);
    return g_strdup(view->is_gm ? _("Game master") : _("Everyone"));
}

GPtrArray *gd_view_trace(const GdView *view, const GPtrArray *trace)
{
    GPtrArray *heard = gd_trace_new();
    GD_EACH (GdLine, line, trace) {
        if (gd_view_hears(view, line->audience))
            gd_trace_add_copy(heard, line);
    }
    return heard;
}

/* A unit that is hidden before play was put on the roster in the open. The entries that did so are
 * kept back with it. Returns the newest that could be one. */
static gint64 last_unseen_entry(const GdView *view)
{
    int last = 0;
    GD_EACH (GdThing, unit, gd_state_all(gd_game_state(view->game), GD_KIND_UNIT)) {
        if (!gd_state_find(view->state, unit->id))
            last = MAX(last, gd_get_int(unit, FACT_UNSEEN_UNTIL));
    }
    return last;
}

static gboolean tells_of_unseen(const GdView *view, const GdEntry *entry)
{
    if (entry->battle != MAX(gd_get_int(gd_state_game(view->state), FACT_BATTLE), 1))
        return FALSE;
    g_autoptr(GArray) effects = gd_game_effects(view->game, entry->id, NULL);
    if (!effects)
        return TRUE;
    GD_EACH_EFFECT (effect, effects) {
        const GdThing *unit = gd_state_find(gd_game_state(view->game), effect->thing);
        if (unit && unit->kind == GD_KIND_FIGURE)
            unit = unit->parent;
        if (unit && entry->id <= gd_get_int(unit, FACT_UNSEEN_UNTIL) &&
            !gd_state_find(view->state, unit->id))
            return TRUE;
    }
    return FALSE;
}

GPtrArray *gd_view_log(const GdView *view, GdSpan span, GError **error)
{
    g_autoptr(GPtrArray) entries = gd_game_journal(view->game, span, error);
    if (!entries || view->is_gm)
        return g_steal_pointer(&entries);

    gint64 last_unseen = last_unseen_entry(view);
    GPtrArray *heard = g_ptr_array_new_with_free_func((GDestroyNotify)gd_entry_free);
    for (guint i = 0; i < entries->len; i++) {
        GdEntry *entry = entries->pdata[i];
        if (entry->id <= last_unseen && tells_of_unseen(view, entry))
            continue;
        g_autoptr(GPtrArray) whole = entry->trace;
        entry->trace = gd_view_trace(view, whole);
        g_clear_pointer(&entry->call, g_free);
        if (entry->trace->len > 0)
            g_ptr_array_add(heard, g_steal_pointer(&entries->pdata[i]));
    }
    return heard;
}

GdContext gd_view_context(const GdView *view)
{
    return (GdContext){
        .rules = view->rules, .state = view->state, .host = view->is_gm ? view->game : NULL};
}

gboolean gd_view_break_point(const GdView *view, const GdThing *thing, GdBreakPoint *point)
{
    if (thing->kind != GD_KIND_COMMAND && thing->kind != GD_KIND_SIDE)
        return FALSE;
    if (!gd_has(thing, FACT_BREAK_POINT) &&
        !gd_node_child(view->rules->document, "break-point", NULL))
        return FALSE;
    *point = gd_plain_break_point(view->rules, thing);
    gd_state_take_peeked(view->state);
    if (view->rules->family->break_point) {
        GdContext context = gd_view_context(view);
        g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
        view->rules->family->break_point(probe, thing, point);
    }
    return !gd_state_take_peeked(view->state) && point->at > 0;
}

char *gd_view_break_point_words(const GdView *view, const GdThing *thing)
{
    GdBreakPoint point;
    if (!gd_view_break_point(view, thing, &point))
        return NULL;
    if (point.lost == 0)
        return g_strdup_printf("%d", point.at);
    return g_strdup_printf(_("%d (%d lost)"), point.at, point.lost);
}

GdStatus *gd_view_status(const GdView *view)
{
    GdStatus *status = gd_status_new();
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    if (view->rules->family->status && !gd_state_is_draft(view->state))
        view->rules->family->status(probe, status);
    GD_EACH (GdGmTool, tool, view->rules->tools) {
        if (tool->status)
            tool->status(probe, status);
    }
    if (gd_state_is_over(view->state)) {
        g_free(status->prompt);
        status->prompt = g_strdup(gd_get_text(gd_state_game(view->state), FACT_VERDICT));
        status->active = NULL;
        g_clear_pointer(&status->card, g_free);
        g_ptr_array_set_size(status->waiting, 0);
        g_ptr_array_set_size(status->notices, 0);
    }
    gd_state_take_peeked(view->state);
    return status;
}

GPtrArray *gd_view_reference(const GdView *view)
{
    GPtrArray *charts = gd_charts_new();
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    if (view->rules->family->reference)
        view->rules->family->reference(probe, charts);
    return charts;
}
