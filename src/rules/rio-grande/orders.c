/* Giving orders in secret, and showing them when movement begins. */
#include "rio.h"

gboolean rio_has_order(const GdThing *unit, const char *order)
{
    return gd_is(unit, FACT_ORDER, order);
}

gboolean rio_changes_saddle(const GdThing *unit)
{
    return rio_has_order(unit, "mount") || rio_has_order(unit, "dismount");
}

gboolean rio_may_order(GdRun *run, const GdThing *unit, const GdOrder *order)
{
    const char *side = gd_node_get(order->node, "side");
    gboolean saddle = g_str_equal(order->id, "mount") || g_str_equal(order->id, "dismount");

    if (saddle && rio_is_french(unit) && gd_setting_on(run, "french-dismount"))
        return gd_is(unit, RIO_FACT_WEAPON, "musket");
    return !side || g_str_equal(side, RIO_FRENCH) == rio_is_french(unit);
}

static gboolean has_leader(GdRun *run, const GdThing *unit)
{
    return rio_count(unit, rio_is_notable) > 0 || rio_commander(run, rio_is_french(unit));
}

static gboolean offers_order(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return gd_in_phase(run, "orders") && unit && gd_unit_in_play(unit);
}

gboolean rio_awaits_order(GdRun *run, const GdThing *unit)
{
    return offers_order(run, NULL, unit) && !gd_has(unit, FACT_ORDER) && has_leader(run, unit);
}

static void check_order(GdRun *run, const GdThing *unit, const GdOrder *order)
{
    const char *title = gd_title(run, unit);
    gboolean stays = g_str_equal(order->id, "hold") || g_str_equal(order->id, "rally");

    gd_blame(run, "order");
    if (!rio_may_order(run, unit, order))
        gd_warn(run, "%s cannot be given the order “%s”: only the other side has it.", title,
                gd_label_phrase(run, order->label));
    else if (g_str_equal(order->id, "mount") && !rio_is_dismounted(unit))
        gd_warn(run, "%s has not dismounted.", title);
    else if (g_str_equal(order->id, "dismount") && rio_count(unit, rio_is_mounted) == 0)
        gd_warn(run, "%s is on foot already.", title);
    if (!has_leader(run, unit))
        gd_warn(run, "%s has no leader to give the order, and its commander is gone.", title);
    else if (gd_has(unit, RIO_FACT_SHAKEN) && !stays)
        gd_warn(run, "%s is shaken: it can only hold or rally.", title);
}

static void run_order(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    const GdOrder *order = gd_rules_order(gd_run_rules(run), gd_in_text(run, "order"));
    const GdThing *side = gd_thing_side(unit);
    gboolean secret = gd_in_phase(run, "orders") && side;
    const char *before = gd_audience(run, secret ? side->id : NULL);

    gd_say(run, GD_LINE_HEAD, "%s: %s", gd_title(run, unit), gd_label_phrase(run, order->label));
    rio_require_phase(run, "orders");
    gd_require_in_play(run, "unit");
    check_order(run, unit, order);
    gd_set_text(run, unit, FACT_ORDER, order->id);
    gd_unset(run, unit, RIO_FACT_SADDLE);
    gd_audience(run, before);
}

void rio_change_saddle(GdRun *run, GdThing *unit)
{
    gboolean up = rio_has_order(unit, "mount");
    const char *title = gd_title(run, unit);

    if (!rio_changes_saddle(unit) || gd_has(unit, RIO_FACT_SADDLE))
        return;
    gd_set_flag(run, unit, RIO_FACT_SADDLE, TRUE);
    gd_set_flag(run, unit, RIO_FACT_MOUNTED, up);
    GD_EACH (GdThing, figure, rio_able(run, unit, NULL))
        gd_set_flag(run, figure, RIO_FACT_MOUNTED, up && !gd_has(figure, RIO_FACT_UNHORSED));
    if (gd_has(unit, RIO_FACT_HOWITZER) && up)
        gd_say(run, GD_LINE_TABLE, "%s limbers the howitzer and mounts.", title);
    else if (gd_has(unit, RIO_FACT_HOWITZER))
        gd_say(run, GD_LINE_TABLE, "%s dismounts and unlimbers the howitzer.", title);
    else if (up)
        gd_say(run, GD_LINE_TABLE, "%s mounts.", title);
    else
        gd_say(run, GD_LINE_TABLE, "%s dismounts.", title);
}

void rio_reveal_orders(GdRun *run)
{
    const GPtrArray *units = gd_state_all(gd_run_state(run), GD_KIND_UNIT);

    GD_EACH (GdOrder, order, gd_run_rules(run)->orders) {
        GPtrArray *given = gd_list(run);
        GD_EACH (GdThing, unit, units) {
            const char *own = gd_has(unit, FACT_ORDER) ? gd_get_text(unit, FACT_ORDER) : "hold";
            if (!gd_unit_in_play(unit) || g_strcmp0(own, order->id) != 0)
                continue;
            if (gd_thing_audience(unit)) /* its name would make the whole list a secret */
                gd_say(run, GD_LINE_RESULT, "%s: %s", gd_label_phrase(run, order->label),
                       gd_title(run, unit));
            else
                g_ptr_array_add(given, unit);
        }
        if (given->len > 0)
            gd_say(run, GD_LINE_RESULT, "%s: %s", gd_label_phrase(run, order->label),
                   rio_titles(run, given));
    }
    GD_EACH (GdThing, unit, units)
        rio_change_saddle(run, unit);
}

static void list_orders(GdRun *run, const GdInput *input, GArray *choices)
{
    GD_EACH (GdOrder, order, gd_run_rules(run)->orders) {
        GdChoice choice = {order->id, order->label};
        g_array_append_val(choices, choice);
    }
}

const GdProcedure rio_order_procedures[] = {
    {.id = "order",
     .label = N_("Order"),
     .help =
         N_("Give a unit its order for this turn. The other side sees it when movement begins."),
     .key = "o",
     .inputs =
         (const GdInput[]){
             {.id = "unit", .label = N_("Unit"), .type = GD_INPUT_THING, .required = TRUE},
             {.id = "order",
              .label = N_("Order"),
              .type = GD_INPUT_CHOICE,
              .required = TRUE,
              .list = list_orders},
             {NULL}},
     .batches = TRUE,
     .weight = 60,
     .run = run_order,
     .offered = offers_order},
    {NULL},
};
