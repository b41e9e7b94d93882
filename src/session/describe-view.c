/* The state of a game as one viewer knows it, in JSON. */
#include "describe.h"

#include "colours.h"
#include "commands.h"
#include "score.h"
#include "worked-out.h"

static void add_name(JsonBuilder *json, const GdThing *thing)
{
    g_autofree char *name = gd_thing_name(thing);
    gd_json_string(json, "id", thing->id);
    gd_json_string(json, "name", name);
}

static void add_id(JsonBuilder *json, const char *member, const GdThing *thing)
{
    gd_json_string(json, member, thing ? thing->id : NULL);
}

/* "formulas" and "marks", each only if there are any. */
static void add_worked_out(JsonBuilder *json, const GdView *view, const GdThing *thing)
{
    g_autoptr(GArray) items = gd_view_worked_out(view, thing);
    for (int marks = FALSE; marks <= TRUE; marks++) {
        int listed = 0;
        for (guint i = 0; i < items->len; i++) {
            const GdWorkedOut *item = &g_array_index(items, GdWorkedOut, i);
            if (item->is_mark != marks)
                continue;
            if (listed++ == 0)
                gd_json_begin_object(json, marks ? "marks" : "formulas");
            if (marks)
                gd_json_string(json, item->id, item->label);
            else if (item->value)
                gd_json_value(json, item->id, item->plain);
            else
                gd_json_bool(json, item->id, TRUE);
        }
        if (listed)
            json_builder_end_object(json);
    }
}

/* "stats" and "states"; book-keeping goes under "details". */
static void add_fields(JsonBuilder *json, const GdView *view, const GdThing *thing)
{
    for (int quiet = FALSE; quiet <= TRUE; quiet++) {
        gd_json_begin_object(json, quiet ? "details" : "stats");
        GD_EACH (GdField, field, view->rules->fields) {
            if (field->quiet == quiet && (quiet || !field->is_state))
                gd_json_value(json, field->id, gd_get(thing, field->key));
        }
        json_builder_end_object(json);
    }
    gd_json_begin_array(json, "states");
    GD_EACH (GdField, field, view->rules->fields) {
        if (field->is_state && !field->quiet && gd_field_count(field, thing) > 0)
            json_builder_add_string_value(json, field->id);
    }
    if (gd_has(thing, FACT_OUT) && !gd_rules_field(view->rules, FACT_OUT))
        json_builder_add_string_value(json, FACT_OUT);
    json_builder_end_array(json);
    add_worked_out(json, view, thing);
}

static void add_figures(JsonBuilder *json, const GdView *view, const GdThing *unit)
{
    gd_json_begin_array(json, "individuals");
    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        add_name(json_builder_begin_object(json), figure);
        gd_json_string(json, "role", gd_get_text(figure, FACT_ROLE));
        gd_json_string(json, "status",
                       gd_figure_is_able(figure) ? "able" : gd_get_text(figure, FACT_STATUS));
        add_fields(json, view, figure);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_unit(JsonBuilder *json, const GdView *view, const GdThing *unit)
{
    static const char *const facts[] = {FACT_NUMBER, FACT_TYPE,    FACT_CARD,
                                        FACT_PLACE,  FACT_ARRIVES, FACT_NOTES};
    add_name(json_builder_begin_object(json), unit);
    add_id(json, "side", gd_thing_side(unit));
    add_id(json, "command", unit->parent->kind == GD_KIND_COMMAND ? unit->parent : NULL);
    add_id(json, "player", gd_thing_player(unit));
    if (gd_has(unit, FACT_IS_BLIND)) {
        gd_json_bool(json, "blind", TRUE);
        json_builder_end_object(json);
        return;
    }
    for (guint i = 0; i < G_N_ELEMENTS(facts); i++)
        gd_json_value(json, facts[i], gd_get(unit, facts[i]));
    if (gd_has(unit, FACT_HIDDEN)) {
        gd_json_bool(json, "hidden", TRUE);
        gd_json_bool(json, "dummy", gd_has(unit, FACT_DUMMY));
        gd_json_string(json, "shown_as", gd_get_text(unit, FACT_BLIND_NAME));
        gd_json_string(json, "where", gd_get_text(unit, FACT_WHERE));
    }
    gd_json_int(json, "figures", gd_unit_figures(unit));
    gd_json_value(json, "points", gd_get(unit, FACT_POINTS));
    gd_json_value(json, "men", gd_get(unit, FACT_REAL_MEN));
    gd_json_value(json, "profiles", gd_get(unit, FACT_DETAILS));
    if (gd_has(unit, FACT_UNSETTLED))
        gd_json_bool(json, "unsettled", TRUE);
    add_fields(json, view, unit);

    gd_json_begin_object(json, "losses");
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        gd_json_int(json, gd_loss_kinds[loss].id, gd_get_int(unit, gd_loss_kinds[loss].total_key));
    add_figures(json_builder_end_object(json), view, unit);
    json_builder_end_object(json);
}

static void add_formation(JsonBuilder *json, const GdView *view, const GdThing *thing)
{
    GdBreakPoint point;
    const GdThing *leader = gd_general_of(view->rules, thing);
    add_fields(json, view, thing);
    if (leader)
        add_id(json, "leader", leader);
    if (!gd_view_break_point(view, thing, &point))
        return;
    gd_json_begin_object(json, "break_point");
    gd_json_int(json, "lost", point.lost);
    gd_json_int(json, "at", point.at);
    json_builder_end_object(json);
}

static void add_sides(JsonBuilder *json, const GdView *view)
{
    g_autoptr(GArray) scores = gd_scores(view->state);
    gd_json_begin_array(json, "sides");
    for (guint i = 0; i < scores->len; i++) {
        const GdScore *score = &g_array_index(scores, GdScore, i);
        add_name(json_builder_begin_object(json), score->side);
        add_formation(json, view, score->side);
        add_id(json, "parent", NULL);
        gd_json_int(json, "score", score->total);
        gd_json_string(json, "colour", gd_side_colour(score->side)->id);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_things(JsonBuilder *json, const GdView *view, const char *member, GdKind kind)
{
    gd_json_begin_array(json, member);
    GD_EACH (GdThing, thing, gd_state_all(view->state, kind)) {
        add_name(json_builder_begin_object(json), thing);
        add_id(json, "side", gd_thing_side(thing));
        gd_json_value(json, "general", gd_get(thing, FACT_GENERAL));
        add_id(json, "parent", kind == GD_KIND_COMMAND ? thing->parent : NULL);
        if (kind == GD_KIND_COMMAND)
            add_formation(json, view, thing);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_standings(JsonBuilder *json, const char *member, const GPtrArray *standings)
{
    gd_json_begin_array(json, member);
    GD_EACH (GdStanding, standing, standings) {
        gd_json_text(json_builder_begin_object(json), "label", standing->label);
        gd_json_text(json, "value", standing->value);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_status(JsonBuilder *json, const GdStatus *status)
{
    add_id(json, "active", status->active);
    gd_json_string(json, "card", status->card);
    gd_json_text(json, "prompt", status->prompt);
    gd_json_begin_array(json, "waiting");
    GD_EACH (GdThing, unit, status->waiting)
        json_builder_add_string_value(json, unit->id);
    gd_json_begin_array(json_builder_end_array(json), "notices");
    GD_EACH (char, notice, status->notices) {
        g_autofree char *words = gd_text_render(notice);
        json_builder_add_string_value(json, words);
    }
    add_standings(json_builder_end_array(json), "victory", status->victory);
    add_standings(json, "pools", status->pools);
    if (status->token)
        gd_json_text(json, "token", status->token);
    if (status->go->len > 0)
        add_standings(json, "go", status->go);
    if (status->hands->len > 0)
        add_standings(json, "hands", status->hands);
}

char *gd_view_waiting_line(const GdView *view)
{
    const GdWaiting *waiting = view->is_gm ? gd_game_newest_waiting(view->game) : NULL;
    return waiting ? gd_call_to_line(waiting->call) : NULL;
}

void gd_json_view(JsonBuilder *json, const GdView *view)
{
    const GdThing *game = gd_state_game(view->state);
    g_autoptr(GdStatus) status = gd_view_status(view);
    g_autofree char *title = gd_thing_name(game);
    g_autofree char *pending = gd_view_waiting_line(view);
    gd_json_string(json, "title", title);
    gd_json_string(json, "scenario", gd_get_text(game, FACT_SCENARIO));
    gd_json_int(json, "battle", gd_get_int(game, FACT_BATTLE));
    gd_json_int(json, "turn", gd_get_int(game, FACT_TURN));
    gd_json_string(json, "phase",
                   gd_get_text(game, FACT_PHASE) ? gd_get_text(game, FACT_PHASE) : "");
    gd_json_bool(json, "over", gd_state_is_over(view->state));
    gd_json_string(json, "winner", gd_get_text(game, FACT_WINNER));
    gd_json_string(json, "pending", pending);
    add_status(json, status);
    add_fields(json, view, game);

    gd_json_begin_object(json, "options");
    GD_EACH (GdOption, option, view->rules->options)
        gd_json_string(json, option->id, gd_rules_setting(view->rules, view->state, option->id));
    add_sides(json_builder_end_object(json), view);
    gd_json_umpiring(json, view);
    add_things(json, view, "commands", GD_KIND_COMMAND);
    add_things(json, view, "players", GD_KIND_PLAYER);
    gd_json_begin_array(json, "units");
    GD_EACH (GdThing, unit, gd_state_all(view->state, GD_KIND_UNIT))
        add_unit(json, view, unit);
    json_builder_end_array(json);
}
