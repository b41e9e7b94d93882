/* What a phone polls for: the turn, the results and the player's requests. */
#include "page.h"

#include "cards.h"
#include "clock.h"
#include "colours.h"
#include "objectives.h"
#include "players.h"

#define RESULTS 40
#define ENTRIES_AT_ONCE 64

static void add_when(JsonBuilder *json, const GdRules *rules, int turn, const char *phase)
{
    const GdPhase *declared = gd_rules_phase(rules, phase);
    g_autofree char *words = NULL;
    if (!phase || (declared && rules->phases->len == 1))
        words = g_strdup_printf(_("Turn %d"), turn);
    else
        words =
            g_strdup_printf(_("Turn %d, %s"), turn, gd_label(declared ? declared->label : phase));
    gd_json_string(json, "when", words);
}

static void add_objectives(JsonBuilder *json, const GdView *view)
{
    g_autoptr(GPtrArray) objectives = gd_objectives(view->state);
    gd_json_begin_array(json, "objectives");
    GD_EACH (GdThing, objective, objectives) {
        const GdThing *holder = gd_objective_holder(objective);
        g_autofree char *terms = gd_objective_terms(objective);
        g_autofree char *name = holder ? gd_thing_title(holder) : NULL;
        g_autofree char *held = holder ? gd_msg("Held by %s", name) : NULL;
        gd_page_take_text(json_builder_begin_object(json), "label",
                          gd_thing_text(objective, FACT_NAME));
        gd_page_take_text(json, "value", g_strjoin(" · ", terms, held, NULL));
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_standings(JsonBuilder *json, const GPtrArray *standings)
{
    GD_EACH (GdStanding, standing, standings) {
        gd_json_text(json_builder_begin_object(json), "label", standing->label);
        gd_json_text(json, "value", standing->value);
        json_builder_end_object(json);
    }
}

/* The go of a side, a command or its leader is that of each player who has a unit in it. */
static gboolean is_his_go(const GdView *view, const GdStatus *status)
{
    const GdThing *force = status->active;
    if (!view->viewer || !force)
        return FALSE;
    if (force == gd_thing_side(view->viewer) || gd_thing_player(force) == view->viewer)
        return TRUE;
    if (force->kind == GD_KIND_UNIT && gd_unit_is_leader(view->rules, force))
        force = force->parent;
    g_autoptr(GPtrArray) units = gd_thing_units(view->viewer);
    GD_EACH (GdThing, unit, units)
        if (gd_thing_is_within(unit, force))
            return TRUE;
    return FALSE;
}

static void add_turn(JsonBuilder *json, const GdView *view, const GdStatus *status)
{
    const GdThing *game = gd_state_game(view->state);
    g_autofree char *moment = gd_moment(view->state);
    gd_page_take_text(json, "title", gd_thing_text(game, FACT_NAME));
    gd_json_string(json, "moment", moment);
    add_when(json, view->rules, gd_get_int(game, FACT_TURN), gd_get_text(game, FACT_PHASE));
    gd_page_take_text(json, "time", gd_clock_time(view->state, gd_get_int(game, FACT_TURN)));
    gd_json_text(json, "prompt", status->prompt);
    if (status->active)
        gd_page_take_text(json, "active", gd_thing_title(status->active));
    gd_json_bool(json, "yours", is_his_go(view, status));
    gd_json_begin_array(json, "go");
    add_standings(json, status->go);
    add_standings(json, status->hands);
    json_builder_end_array(json);
    gd_page_add_values(json, view, game);
    add_objectives(json, view);
    gd_json_begin_array(json, "standings");
    add_standings(json, status->victory);
    json_builder_end_array(json);
}

static void add_player(JsonBuilder *json, const GdView *view)
{
    const GdThing *side = gd_thing_side(view->viewer);
    gd_json_begin_object(json, "player");
    gd_page_take_text(json, "name", gd_thing_text(view->viewer, FACT_NAME));
    gd_page_take_text(json, "side", gd_thing_text(side, FACT_NAME));
    gd_json_string(json, "colour", gd_side_colour(side)->rgb);
    gd_page_add_values(json, view, side);
    gd_json_begin_array(json, "friends");
    GD_EACH (GdThing, other, gd_thing_children(side)) {
        if (other->kind != GD_KIND_PLAYER || other == view->viewer)
            continue;
        gd_json_string(json_builder_begin_object(json), "id", other->id);
        gd_page_take_text(json, "label", gd_thing_text(other, FACT_NAME));
        json_builder_end_object(json);
    }
    json_builder_end_object(json_builder_end_array(json));
}

static void add_labels(JsonBuilder *json, const GdRules *rules)
{
    gd_json_begin_object(json, "orders");
    GD_EACH (GdOrder, order, rules->orders)
        gd_json_string(json, order->id, gd_label(order->label));
    gd_json_begin_object(json_builder_end_object(json), "actions");
    GD_EACH (GdProcedure, procedure, rules->procedures) {
        if (gd_player_may_ask(rules, procedure))
            gd_json_string(json, procedure->id, gd_label(procedure->label));
    }
    json_builder_end_object(json);
}

static void add_requests(JsonBuilder *json, const GdView *view, GdRequests *requests)
{
    g_autoptr(GPtrArray) own = gd_requests_of(requests, view->viewer->id);
    gd_json_begin_array(json, "requests");
    GD_EACH (GdRequest, request, own) {
        g_autofree char *what = gd_request_describe(view, request);
        gd_json_string(json_builder_begin_object(json), "id", request->id);
        gd_json_string(json, "what", what);
        gd_json_string(json, "state", gd_request_state_name(request->state));
        gd_json_text(json, "reason", request->reason);
        gd_json_bool(json, "message", gd_request_is_message(view->rules, request));
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_line(JsonBuilder *json, const GdLine *line)
{
    gd_json_string(json_builder_begin_object(json), "kind", gd_line_kind_name(line->kind));
    gd_json_text(json, "text", line->text);
    g_auto(GStrv) faces = g_strsplit(gd_line_pieces(line) ? line->faces : "", " ", -1);
    gd_json_begin_array(json, "faces");
    for (GStrv face = faces; *face; face++) {
        g_autofree char *card = line->kind == GD_LINE_CARDS ? gd_card_pretty(*face) : NULL;
        json_builder_add_string_value(json, card ? card : *face);
    }
    json_builder_end_object(json_builder_end_array(json));
}

/* Whether it is for him alone, or names one of his units. */
static gboolean concerns(const GdView *view, const GdEntry *entry, const GPtrArray *titles)
{
    GD_EACH (GdLine, line, entry->trace) {
        if (view->viewer && g_strcmp0(line->audience, view->viewer->id) == 0)
            return TRUE;
        GD_EACH (char, title, titles) {
            if (strstr(line->text, title))
                return TRUE;
        }
    }
    return FALSE;
}

static GPtrArray *own_titles(const GdView *view)
{
    GPtrArray *titles = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) units = view->viewer ? gd_thing_units(view->viewer) : NULL;
    GD_EACH (GdThing, unit, units)
        g_ptr_array_add(titles, gd_thing_title(unit));
    return titles;
}

/* Always the same number of those that he may read, however many secrets lie between them. */
static gboolean add_results(JsonBuilder *json, const GdView *view)
{
    g_autoptr(GPtrArray) titles = own_titles(view);
    int battle = MAX(gd_get_int(gd_state_game(view->state), FACT_BATTLE), 1), count = 0;
    gd_json_begin_array(json, "results");
    for (gint64 end = gd_game_revision(view->game); end > 0 && count < RESULTS;
         end -= ENTRIES_AT_ONCE) {
        GdSpan span = {
            .turn = GD_ANY_TURN, .after = MAX(end - ENTRIES_AT_ONCE, 0), .before = end + 1};
        g_autoptr(GPtrArray) entries = gd_view_log(view, span, NULL);
        if (!entries)
            return FALSE;
        for (guint i = entries->len; i > 0 && count < RESULTS; i--) {
            const GdEntry *entry = entries->pdata[i - 1];
            count++;
            if (entry->battle != battle)
                continue;
            add_when(json_builder_begin_object(json), view->rules, entry->turn, entry->phase);
            gd_json_bool(json, "undone", gd_entry_is_undone(entry));
            gd_json_bool(json, "yours", concerns(view, entry, titles));
            gd_json_begin_array(json, "lines");
            GD_EACH (GdLine, line, entry->trace)
                add_line(json, line);
            json_builder_end_object(json_builder_end_array(json));
        }
    }
    json_builder_end_array(json);
    return TRUE;
}

gboolean gd_page_describe(JsonBuilder *json, const GdView *view, GdRequests *requests)
{
    g_return_val_if_fail(!view->is_gm, FALSE);
    g_autoptr(GdStatus) status = gd_view_status(view);
    gd_page_add_words(json);
    add_turn(json, view, status);
    if (view->viewer) {
        add_player(json, view);
        gd_page_add_briefing(json, view);
        add_labels(json, view->rules);
        gd_page_add_own_units(json, view, status);
        add_requests(json, view, requests);
    } else {
        gd_page_add_sides(json, view);
    }
    return add_results(json, view);
}
