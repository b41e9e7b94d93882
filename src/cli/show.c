/* The state of a game as one viewer knows it, in words or in JSON. */
#include "command.h"

#include "cards.h"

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
    if (gd_has(thing, FACT_OUT) && !gd_rules_field(view->rules, "out"))
        json_builder_add_string_value(json, "out");
    json_builder_end_array(json);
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
    static const char *const facts[] = {"number", "type", "card", "place", "arrives", "notes"};
    add_name(json_builder_begin_object(json), unit);
    add_id(json, "side", gd_thing_side(unit));
    add_id(json, "command", unit->parent->kind == GD_KIND_COMMAND ? unit->parent : NULL);
    add_id(json, "player", gd_thing_player(unit));
    for (guint i = 0; i < G_N_ELEMENTS(facts); i++)
        gd_json_value(json, facts[i], gd_get(unit, facts[i]));
    gd_json_int(json, "figures", gd_unit_figures(unit));
    add_fields(json, view, unit);

    gd_json_begin_object(json, "losses");
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        gd_json_int(json, gd_loss_kinds[loss].id, gd_get_int(unit, gd_loss_kinds[loss].total_key));
    add_figures(json_builder_end_object(json), view, unit);
    json_builder_end_object(json);
}

static void add_things(JsonBuilder *json, const GdView *view, const char *member, GdKind kind)
{
    gd_json_begin_array(json, member);
    GD_EACH (GdThing, thing, gd_state_all(view->state, kind)) {
        add_name(json_builder_begin_object(json), thing);
        if (kind == GD_KIND_SIDE)
            add_fields(json, view, thing);
        else
            add_id(json, "side", gd_thing_side(thing));
        add_id(json, "parent", kind == GD_KIND_COMMAND ? thing->parent : NULL);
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
}

static char *pending_line(const GdView *view)
{
    const GdWaiting *waiting = view->is_gm ? gd_game_newest_waiting(view->game) : NULL;
    return waiting ? gd_call_to_line(waiting->call) : NULL;
}

static void show_json(const GdView *view, const GdStatus *status)
{
    const GdThing *game = gd_state_game(view->state);
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    g_autofree char *title = gd_thing_name(game);
    g_autofree char *pending = pending_line(view);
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
    add_things(json_builder_end_object(json), view, "sides", GD_KIND_SIDE);
    add_things(json, view, "commands", GD_KIND_COMMAND);
    add_things(json, view, "players", GD_KIND_PLAYER);
    gd_json_begin_array(json, "units");
    GD_EACH (GdThing, unit, gd_state_all(view->state, GD_KIND_UNIT))
        add_unit(json, view, unit);
    gd_json_print(json_builder_end_object(json_builder_end_array(json)));
}

static void print_text(const char *prefix, const char *text)
{
    g_autofree char *words = gd_text_render(text);
    if (*words)
        gd_cli_print("%s%s\n", prefix, words);
}

static void print_fields(const GdView *view, const GdThing *thing)
{
    GD_EACH (GdField, field, view->rules->fields) {
        g_autofree char *chip = gd_field_chip(field, thing);
        g_autofree char *text = gd_field_describe(field, gd_get(thing, field->key));
        g_autofree char *value = gd_text_render(text);
        if (chip && !field->quiet)
            gd_cli_print("  [%s]", chip);
        else if (!field->is_state && !field->quiet && gd_has(thing, field->key))
            gd_cli_print("  %s %s", gd_label(field->label), value);
    }
}

static void print_unit(const GdView *view, const GdThing *unit)
{
    g_autofree char *card =
        gd_get_text(unit, FACT_CARD) ? gd_card_pretty(gd_get_text(unit, FACT_CARD)) : NULL;
    gd_cli_print("  %d/%d", gd_unit_figures(unit), gd_unit_strength(unit));
    if (card)
        gd_cli_print("  %s", card);
    if (gd_has(unit, FACT_PLACE))
        gd_cli_print("  [%s]", _("Off the table"));
    print_fields(view, unit);
}

static void print_tree(const GdView *view, const GdThing *thing, int depth)
{
    gboolean is_figure = thing->kind == GD_KIND_FIGURE;
    if (thing->kind == GD_KIND_PLAYER || (is_figure && !gd_has(thing, FACT_NAME)))
        return;
    g_autofree char *name = gd_thing_name(thing);
    g_autofree char *player =
        gd_has(thing, FACT_PLAYER) ? gd_thing_name(gd_thing_player(thing)) : NULL;
    int loss = gd_loss_find(gd_get_text(thing, FACT_STATUS));
    gd_cli_print("%s%*s", depth ? "" : "\n", 2 * depth, "");
    if (thing->kind == GD_KIND_UNIT)
        gd_cli_print("%2d ", gd_get_int(thing, FACT_NUMBER));
    gd_cli_print("%s%s (%s)", is_figure ? "   " : "", name, thing->id);

    if (thing->kind == GD_KIND_UNIT)
        print_unit(view, thing);
    else if (thing->kind == GD_KIND_SIDE)
        print_fields(view, thing);
    else if (loss >= 0)
        gd_cli_print("  [%s]", gd_label(gd_loss_kinds[loss].label));
    gd_cli_print("%s%s\n", player ? "  — " : "", player ? player : "");
    GD_EACH (GdThing, child, gd_thing_children(thing))
        print_tree(view, child, depth + 1);
}

static void print_standings(const GPtrArray *standings)
{
    if (standings->len > 0)
        gd_cli_print("\n");
    GD_EACH (GdStanding, standing, standings) {
        g_autofree char *text = gd_msg("%s: %s", standing->label, standing->value);
        print_text("", text);
    }
}

static void show_words(const GdView *view, const GdStatus *status)
{
    const GdThing *game = gd_state_game(view->state);
    g_autofree char *title = gd_thing_name(game);
    g_autofree char *when =
        gd_cli_turn_heading(view, gd_get_int(game, FACT_TURN), gd_get_text(game, FACT_PHASE));
    g_autofree char *pending = pending_line(view);
    gd_cli_print("%s — %s", title, when);
    print_fields(view, game);
    gd_cli_print("\n");
    print_text("", status->prompt);
    GD_EACH (char, notice, status->notices)
        print_text("! ", notice);
    if (status->waiting->len > 0)
        gd_cli_print("%s", _("Yet to act:"));
    GD_EACH (GdThing, unit, status->waiting)
        gd_cli_print(" %d%s", gd_get_int(unit, FACT_NUMBER),
                     unit_at + 1 == status->waiting->len ? "\n" : "");
    if (pending)
        gd_cli_print("%s %s\n", _("Waiting to be finished:"), pending);

    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        print_tree(view, side, 0);
    print_standings(status->victory);
    print_standings(status->pools);
}

char *gd_cli_turn_heading(const GdView *view, int turn, const char *phase)
{
    const GdPhase *declared = gd_rules_phase(view->rules, phase);
    if (!phase || (declared && view->rules->phases->len == 1))
        return g_strdup_printf(_("Turn %d"), turn);
    return g_strdup_printf(_("Turn %d, %s"), turn, gd_label(declared ? declared->label : phase));
}

void gd_cli_show(const GdView *view)
{
    g_autoptr(GdStatus) status = gd_view_status(view);
    (gd_cli_wants_json() ? show_json : show_words)(view, status);
}
