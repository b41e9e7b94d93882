#include "order-sheet.h"

GPtrArray *gd_order_sheet_units(const GdView *view)
{
    GPtrArray *units = g_ptr_array_new();
    const GdProcedure *procedure = view ? gd_rules_procedure(view->rules, "order") : NULL;
    if (!procedure || view->rules->orders->len == 0 || gd_game_is_read_only(view->game))
        return units;

    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    g_autoptr(GPtrArray) own = view->viewer ? gd_thing_units(view->viewer) : g_ptr_array_new();
    GD_EACH (GdThing, unit, view->is_gm ? gd_state_all(view->state, GD_KIND_UNIT) : own)
        if (gd_thing_side(unit) && gd_probe_offers(probe, procedure, unit))
            g_ptr_array_add(units, unit);
    return units;
}

static gunichar declared_key(const GdOrder *order)
{
    return order->key ? g_unichar_tolower(g_utf8_get_char(order->key)) : 0;
}

gunichar gd_order_sheet_key(const GdRules *rules, const GdOrder *order)
{
    g_autoptr(GString) taken = g_string_new("n"); /* the window's key for Next */
    if (declared_key(order))
        return declared_key(order);
    GD_EACH (GdOrder, other, rules->orders)
        if (declared_key(other))
            g_string_append_unichar(taken, declared_key(other));
    GD_EACH (GdOrder, other, rules->orders) {
        g_autofree char *letters = g_ascii_strdown(declared_key(other) ? "" : other->id, -1);
        char free_letter = letters[strspn(letters, taken->str)];
        if (other == order)
            return (gunichar)free_letter;
        if (free_letter)
            g_string_append_c(taken, free_letter);
    }
    return 0;
}

GdCall *gd_order_sheet_call(const GdThing *unit, const char *order)
{
    GdCall *call = gd_call_new("order");
    gd_call_set(call, "unit", unit->id);
    gd_call_set(call, "order", order);
    return call;
}

GdCall *gd_order_sheet_fill(GdGame *game, const GPtrArray *units, const char *order)
{
    g_autoptr(GPtrArray) calls = g_ptr_array_new_with_free_func((GDestroyNotify)gd_call_free);

    GD_EACH (GdThing, unit, units) {
        const char *wanted = order ? order : gd_get_text(unit, FACT_LAST_ORDER);
        if (!wanted || gd_has(unit, FACT_ORDER))
            continue;
        g_autoptr(GdCall) call = gd_order_sheet_call(unit, wanted);
        g_autoptr(GdOutcome) outcome = gd_game_try(game, call);
        if (outcome->verdict == GD_DONE)
            g_ptr_array_add(calls, g_steal_pointer(&call));
    }
    return calls->len > 0 ? gd_batch_call_new(calls) : NULL;
}

GdCall *gd_batch_call_new(const GPtrArray *calls)
{
    g_autoptr(GString) actions = g_string_new(NULL);
    GdCall *batch = gd_call_new(GD_BUILT_IN "batch");

    GD_EACH (GdCall, call, calls) {
        g_autofree char *line = gd_call_to_line(call);
        g_string_append_printf(actions, "%s%s", actions->len ? "\n" : "", line);
    }
    gd_call_set(batch, "actions", actions->str);
    return batch;
}
