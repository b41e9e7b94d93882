#include "tally.h"

#include "calls.h"
#include "order-sheet.h"

char *gd_tally_loss(const GdThing *unit, gboolean whole_base)
{
    return gd_line_of(GD_BUILT_IN "lose", "unit", unit->id, whole_base ? "bases" : "figures", "1",
                      NULL);
}

static gboolean can_step(const GdThing *thing, const GdField *stat, int step)
{
    if (!stat->choices) {
        int next = gd_get_int(thing, stat->key) + step;
        return next >= stat->min && (next <= stat->max || stat->max <= stat->min);
    }
    const char *id = gd_get_text(thing, stat->key);
    const GdChoice *rung = id ? gd_choice_find(stat->choices, id) : NULL;
    return rung && (step < 0 ? rung != stat->choices : rung[1].id != NULL);
}

char *gd_tally_step(const GdThing *thing, const GdField *stat, int step)
{
    if (!can_step(thing, stat, step))
        return NULL;
    return gd_line_of(GD_BUILT_IN "adjust", "unit", thing->id, stat->id, step < 0 ? "-1" : "+1",
                      NULL);
}

/* It says which way, so that several units all end up alike. */
char *gd_tally_toggle(const GdThing *thing, const GdField *state)
{
    return gd_line_of(GD_BUILT_IN "mark", "unit", thing->id, "marker", state->id, "on",
                      gd_field_count(state, thing) > 0 ? "no" : "yes", NULL);
}

static GString *keys_in_use(const GdRules *rules)
{
    GString *taken = g_string_new("n"); /* the window's key for Next */
    GD_EACH (const GdProcedure, procedure, rules->procedures)
        if (procedure->key && g_utf8_strlen(procedure->key, -1) == 1)
            g_string_append(taken, procedure->key);
    GD_EACH (const GdOrder, order, rules->orders)
        if (gd_order_sheet_key(rules, order))
            g_string_append_unichar(taken, gd_order_sheet_key(rules, order));
    return taken;
}

static gunichar free_letter(const char *label, const GString *taken)
{
    g_autofree char *letters = gd_text_fold(label);
    for (const char *at = letters; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_islower(letter) && !g_utf8_strchr(taken->str, -1, letter))
            return letter;
    }
    return 0;
}

gunichar gd_tally_key(const GdRules *rules, const GdField *field)
{
    g_autoptr(GString) taken = keys_in_use(rules);
    GD_EACH (const GdField, each, rules->fields) {
        gunichar letter =
            each->own && each->of == GD_KIND_UNIT ? free_letter(each->label, taken) : 0;
        if (each == field)
            return letter;
        if (letter)
            g_string_append_unichar(taken, letter);
    }
    return 0;
}

char *gd_tally_for_key(const GdRules *rules, const GdThing *unit, gunichar key)
{
    g_return_val_if_fail(rules && unit && key, NULL);
    if (key == '-')
        return gd_tally_loss(unit, FALSE);
    GD_EACH (const GdField, field, rules->fields) {
        if (!field->own || gd_tally_key(rules, field) != g_unichar_tolower(key))
            continue;
        if (field->is_state)
            return gd_tally_toggle(unit, field);
        return gd_tally_step(unit, field, g_unichar_isupper(key) ? -1 : 1);
    }
    return NULL;
}
