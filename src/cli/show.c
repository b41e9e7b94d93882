/* The state of a game as one viewer knows it, in words. */
#include "command.h"

#include "cards.h"
#include "tracks.h"
#include "worked-out.h"

static void print_text(const char *prefix, const char *text)
{
    g_autofree char *words = gd_text_render(text);
    if (*words)
        gd_cli_print("%s%s\n", prefix, words);
}

static void print_worked_out(const GdView *view, const GdThing *thing)
{
    g_autoptr(GArray) items = gd_view_worked_out(view, thing);
    for (guint i = 0; i < items->len; i++) {
        const GdWorkedOut *item = &g_array_index(items, GdWorkedOut, i);
        if (item->value)
            gd_cli_print("  %s %s", item->label, item->value);
        else
            gd_cli_print("  [%s]", item->label);
    }
}

static void print_fields(const GdView *view, const GdThing *thing)
{
    GD_EACH (GdField, field, view->rules->fields) {
        g_autofree char *chip = gd_field_chip(field, thing);
        g_autofree char *text = gd_field_reading(field, thing);
        g_autofree char *value = gd_text_render(text);
        if (chip && !field->quiet)
            gd_cli_print("  [%s]", chip);
        else if (!field->is_state && !field->quiet && gd_has(thing, field->key))
            gd_cli_print("  %s %s", gd_label(field->label), value);
    }
    print_worked_out(view, thing);
}

static void print_unit(const GdView *view, const GdThing *unit)
{
    g_autofree char *card =
        gd_get_text(unit, FACT_CARD) ? gd_card_pretty(gd_get_text(unit, FACT_CARD)) : NULL;
    gd_cli_print("  %d/%d", gd_unit_figures(unit), gd_unit_strength(unit));
    if (card)
        gd_cli_print("  %s", card);
    if (gd_has(unit, FACT_DUMMY))
        gd_cli_print("  [%s]", _("Dummy"));
    else if (gd_has(unit, FACT_PLACE))
        gd_cli_print("  [%s]", _("Off the table"));
    if (gd_has(unit, FACT_HIDDEN))
        gd_cli_print("  [%s]", _("Hidden"));
    if (gd_has(unit, FACT_BLIND_NAME))
        gd_cli_print("  %s: %s", _("Blind"), gd_get_text(unit, FACT_BLIND_NAME));
    if (gd_has(unit, FACT_WHERE))
        gd_cli_print("  %s: %s", _("Where it is"), gd_get_text(unit, FACT_WHERE));
    print_fields(view, unit);
}

static void print_formation(const GdView *view, const GdThing *thing)
{
    g_autofree char *break_point = gd_view_break_point_words(view, thing);
    if (gd_get_text(thing, FACT_GENERAL)) {
        gd_cli_print("  ");
        gd_cli_print(_("General: %s"), gd_get_text(thing, FACT_GENERAL));
    }
    print_fields(view, thing);
    if (break_point)
        gd_cli_print("  %s %s", _("Break point"), break_point);
}

static void print_tree(const GdView *view, const GdThing *thing, int depth)
{
    gboolean is_figure = thing->kind == GD_KIND_FIGURE;
    gboolean merged_away = gd_has(thing, FACT_CAMPAIGN_MERGED) && !gd_unit_in_battle(thing);
    g_autofree char *particulars = gd_figure_particulars(view->rules, thing);
    gboolean is_notable = particulars || gd_figure_is_notable(view->rules, thing);
    if (thing->kind == GD_KIND_PLAYER || merged_away || (is_figure && !is_notable))
        return;
    g_autofree char *name =
        is_figure ? gd_figure_calling(view->rules, thing) : gd_thing_name(thing);
    g_autofree char *player =
        gd_has(thing, FACT_PLAYER) ? gd_thing_name(gd_thing_player(thing)) : NULL;
    int loss = gd_loss_find(gd_get_text(thing, FACT_STATUS));
    gd_cli_print("%s%*s", depth ? "" : "\n", 2 * depth, "");
    if (gd_has(thing, FACT_IS_BLIND)) {
        gd_cli_print(" ? %s  [%s]\n", name, _("Blind"));
        return;
    }
    if (thing->kind == GD_KIND_UNIT)
        gd_cli_print("%2d ", gd_get_int(thing, FACT_NUMBER));
    gd_cli_print("%s%s (%s)", is_figure ? "   " : "", name, thing->id);

    if (thing->kind == GD_KIND_UNIT)
        print_unit(view, thing);
    else if (!is_figure)
        print_formation(view, thing);
    else if (loss >= 0)
        gd_cli_print("  [%s]", gd_label(gd_loss_kinds[loss].label));
    if (particulars)
        gd_cli_print("  %s", particulars);
    if (is_figure)
        print_worked_out(view, thing);
    gd_cli_print("%s%s\n", player ? "  — " : "", player ? player : "");
    GD_EACH (GdThing, child, gd_thing_children(thing))
        print_tree(view, child, depth + 1);
}

static void print_standings(const GPtrArray *standings)
{
    GD_EACH (GdStanding, standing, standings) {
        g_autofree char *text = gd_msg("%s: %s", standing->label, standing->value);
        print_text("", text);
    }
}

static void print_paragraph(const GPtrArray *standings)
{
    if (standings->len > 0)
        gd_cli_print("\n");
    print_standings(standings);
}

static void show_words(const GdView *view)
{
    g_autoptr(GdStatus) status = gd_view_status(view);
    const GdThing *game = gd_state_game(view->state);
    g_autofree char *title = gd_thing_name(game);
    g_autofree char *when =
        gd_cli_turn_heading(view, gd_get_int(game, FACT_TURN), gd_get_text(game, FACT_PHASE));
    g_autofree char *pending = gd_view_waiting_line(view);
    gd_cli_print("%s — %s", title, when);
    print_fields(view, game);
    gd_cli_print("\n");
    print_text("", status->prompt);
    print_standings(status->go);
    print_standings(status->hands);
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
    print_paragraph(status->victory);
    print_paragraph(status->pools);
}

char *gd_cli_turn_heading(const GdView *view, int turn, const char *phase)
{
    const GdPhase *declared = gd_rules_phase(view->rules, phase);
    if (g_strcmp0(phase, GD_PHASE_BETWEEN) == 0)
        return g_strdup_printf(_("Turn %d, %s"), turn, _(GD_PHASE_BETWEEN));
    /* The GM may have replaced the phases since, and then only the old one's id is left. */
    if (!declared || view->rules->phases->len == 1)
        return g_strdup_printf(_("Turn %d"), turn);
    return g_strdup_printf(_("Turn %d, %s"), turn, gd_label(declared->label));
}

void gd_cli_show(const GdView *view)
{
    if (!gd_cli_wants_json()) {
        show_words(view);
        return;
    }
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_view(json, view);
    gd_cli_print_json(json);
}
