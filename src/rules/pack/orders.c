/* The procedure `order`, which every pack with <order>s gets. */
#include "older-rules.h"
#include "pack.h"

gboolean pack_may_order(GdRun *run, const GdThing *unit, const GdOrder *order)
{
    PackPlay play = pack_play(run, TRUE);
    const char *side = gd_node_get(order->node, "side");
    const GdThing *own = gd_thing_side(unit);
    guint at = 0;
    if ((side && (!own || !g_str_equal(side, own->id))) ||
        !g_ptr_array_find(play.pack->rules->orders, order, &at))
        return FALSE;
    return pack_holds_for(&play, play.pack->order_conditions->pdata[at], unit, TRUE);
}

/* With no phase marked for orders, they can be given in any. */
static gboolean is_time(GdRun *run)
{
    gboolean any = TRUE;
    GD_EACH (GdPhase, phase, gd_run_rules(run)->phases) {
        if (!gd_node_is(phase->node, "orders", "yes"))
            continue;
        if (gd_in_phase(run, phase->id))
            return TRUE;
        any = FALSE;
    }
    return any;
}

static gboolean offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return is_time(run) && (!unit || gd_unit_in_play(unit));
}

static void run_order(GdRun *run)
{
    const GdRules *rules = gd_run_rules(run);
    GdThing *unit = gd_in_thing(run, "unit");
    const GdOrder *order = gd_rules_order(rules, gd_in_text(run, "order"));
    const GdField *field = gd_rules_field(rules, FACT_ORDER);
    gd_require_in_play(run, "unit");
    if (!is_time(run))
        gd_warn_order(run, "Orders are not given in this phase.");
    const char *audience = gd_audience(run, gd_field_audience(rules, field, unit));
    if (!pack_may_order(run, unit, order)) {
        gd_blame(run, "order");
        gd_warn(run, "%s cannot be given the order “%s”.", gd_title(run, unit),
                gd_label_phrase(run, order->label));
    }
    gd_set_text(run, unit, FACT_ORDER, order->id);
    gd_say(run, GD_LINE_HEAD, "%s: %s", gd_title(run, unit), gd_label_phrase(run, order->label));
    gd_audience(run, audience);
}

void pack_check_orders(Pack *pack)
{
    /* The C that closed rules replace printed such orders on slips, and gave no action for them. */
    if (gd_rules_are_closed_and_old(pack->rules->document)) {
        g_ptr_array_set_size(pack->order_conditions, (int)pack->rules->orders->len);
        return;
    }
    GD_EACH (GdOrder, order, pack->rules->orders) {
        PackScope scope = pack_scope_of(pack, PACK_UNIT);
        g_ptr_array_add(pack->order_conditions,
                        (gpointer)pack_optional(&scope, order->node, "when", PACK_SWITCH));
    }
    if (pack->rules->orders->len == 0)
        return;
    const GdField *field = gd_rules_field(pack->rules, FACT_ORDER);
    const GdOrder *first = pack->rules->orders->pdata[0];
    if (!field || field->of != GD_KIND_UNIT || !field->choices)
        pack_mistake(pack, first->node, _("Rules with orders need <stat id=\"order\"/>."));
    GdInput *inputs = PACK_NEW(pack, GdInput, 3);
    inputs[0] =
        (GdInput){.id = "unit", .label = N_("Unit"), .type = GD_INPUT_THING, .required = TRUE};
    inputs[1] = (GdInput){.id = "order",
                          .label = N_("Order"),
                          .type = GD_INPUT_CHOICE,
                          .required = TRUE,
                          .choices = pack->orders};
    GdProcedure *table = PACK_NEW(pack, GdProcedure, 2);
    table[0] = (GdProcedure){.id = "order",
                             .label = N_("Give an order"),
                             .key = "o",
                             .inputs = inputs,
                             .batches = TRUE,
                             .weight = 12,
                             .run = run_order,
                             .offered = offered};
    gd_rules_add_procedures(pack->rules, table);
}
