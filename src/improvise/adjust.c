/* Stepping counters, and putting markers on and off. The rules' own stats and states count too. */
#include "improvise-private.h"

#define HOLDERS_INPUT                                                                              \
    {                                                                                              \
        "unit", N_("Units"), N_("Units, figures, commands or sides; or “game”"), GD_INPUT_THINGS,  \
            TRUE,                                                                                  \
            .kinds = GD_KIND_BIT(GD_KIND_GAME) | GD_KIND_BIT(GD_KIND_SIDE) |                       \
                     GD_KIND_BIT(GD_KIND_COMMAND) | GD_KIND_BIT(GD_KIND_UNIT) |                    \
                     GD_KIND_BIT(GD_KIND_FIGURE)                                                   \
    }

/* What the input names, each once. A side or a command stands for its units in the battle, in
 * anything that is not its own. */
static GPtrArray *holders_of(GdRun *run, const GdField *field)
{
    GPtrArray *holders = gd_list(run);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, thing, gd_in_things(run, "unit")) {
        if (gd_field_fits(field, thing)) {
            if (g_hash_table_add(seen, thing))
                g_ptr_array_add(holders, thing);
            continue;
        }
        g_autoptr(GPtrArray) units = gd_thing_units(thing);
        if (units->len == 0 || !gd_field_fits(field, units->pdata[0]))
            gd_refuse(run, "%s has no %s.", gd_title(run, thing),
                      gd_label_phrase(run, field->label));
        GD_EACH (GdThing, unit, units) {
            if (gd_unit_in_battle(unit) && g_hash_table_add(seen, unit))
                g_ptr_array_add(holders, unit);
        }
    }
    return holders;
}

int gd_field_level(const GdField *field, GdValue value)
{
    const GdChoice *step = gd_choice_find(field->choices, value.text);
    return step ? (int)(step - field->choices) : value.number;
}

static int top_level(const GdField *field)
{
    int steps = 0;
    while (field->choices && field->choices[steps].id)
        steps++;
    return field->choices ? steps - 1 : field->max;
}

static GdValue value_at(const GdField *field, int level)
{
    return field->choices ? GD_TEXT(field->choices[level].id) : GD_NUMBER(level);
}

static const char *describe(GdRun *run, const GdField *field, GdValue value)
{
    return gd_keep(run, gd_field_describe(field, value), g_free);
}

static void step(GdRun *run, GdThing *thing, const GdField *field, int change)
{
    GdValue before = gd_get(thing, field->key);
    int level = gd_field_level(field, before) + change;
    int bottom = field->choices ? 0 : field->min;
    const char *title = gd_title(run, thing), *label = gd_label_phrase(run, field->label);
    const char *was = describe(run, field, before);
    if (level < bottom || level > top_level(field)) {
        gd_refuse(run, "%s: %s is %s, and cannot go past %s.", title, label, was,
                  describe(run, field, value_at(field, CLAMP(level, bottom, top_level(field)))));
        return;
    }
    gboolean reminded = gd_counter_reminder(run, field, thing) != NULL;
    gd_set_field(run, thing, field, value_at(field, level));
    const char *reminder = reminded ? NULL : gd_counter_reminder(run, field, thing);

    const char *audience = gd_audience(run, gd_field_audience(gd_run_rules(run), field, thing));
    gd_say(run, GD_LINE_HEAD, "%s: %s %s → %s.", title, label, was,
           describe(run, field, value_at(field, level)));
    if (reminder)
        gd_say(run, GD_LINE_TABLE, "%s: %s.", reminder, title);
    gd_audience(run, audience);
}

static const GdField *find_counter(GdRun *run, const char *typed)
{
    const GdRules *rules = gd_run_rules(run);
    const GdField *field = gd_rules_field(rules, typed);
    g_autofree char *wanted = gd_text_fold(typed);
    GD_EACH (GdField, other, field ? NULL : rules->fields) {
        g_autofree char *label = gd_text_fold(gd_label(other->label));
        if (g_str_equal(label, wanted))
            field = other;
    }
    if (!field) {
        g_autofree char *suggestion = gd_rules_suggest(rules->fields, typed);
        gd_refuse(run, "There is no counter “%s”.%s", typed, suggestion);
    } else if (field->is_state) {
        gd_refuse(run, "%s is a marker: it is on or off.", gd_label_phrase(run, field->label));
    } else if (field->form != GD_FIELD_PLAIN) {
        gd_refuse(run, "%s is not a number to step up or down.",
                  gd_label_phrase(run, field->label));
    }
    return gd_is_running(run) ? field : NULL;
}

const GdInput gd_adjust_inputs[] = {HOLDERS_INPUT, {NULL}};

void gd_adjust(GdRun *run)
{
    const GdCall *call = gd_run_call(run);
    if (call->names->len < 2)
        gd_refuse(run, "Say which counter changes, such as fatigue=+1.");
    GD_EACH (char, name, call->names) {
        if (g_str_equal(name, "unit"))
            continue;
        gd_blame(run, name);
        const GdField *field = find_counter(run, name);
        const char *typed = gd_call_get(call, name);
        int change = 0;
        /* A bare 2 could mean “to 2” as well as “by 2”. */
        if (!gd_parse_int(typed, &change) || (*typed != '+' && *typed != '-'))
            gd_refuse(run, "“%s” is not a step up or down, such as +1 or -2.", typed);
        if (!gd_is_running(run))
            return;
        GD_EACH (GdThing, thing, holders_of(run, field))
            step(run, thing, field, change);
    }
}

/* The GM's own come first. */
static void list_markers(GdRun *run, const GdInput *input, GArray *choices)
{
    for (int own = TRUE; own >= FALSE; own--) {
        GD_EACH (GdField, field, gd_run_rules(run)->fields) {
            if (field->is_state && !field->quiet && field->own == own)
                g_array_append_vals(choices, &(GdChoice){field->id, field->label}, 1);
        }
    }
}

/* A form shows this, so it must not refuse as holders_of() would. */
static const char *suggest_toggle(GdRun *run, const GdInput *input)
{
    const GdField *field = gd_in_field(run);
    GD_EACH (GdThing, thing, field ? gd_in_things(run, "unit") : NULL) {
        g_autoptr(GPtrArray) units = gd_field_fits(field, thing) ? NULL : gd_thing_units(thing);
        if (!units && gd_field_count(field, thing) == 0)
            return "yes";
        GD_EACH (GdThing, unit, units) {
            if (gd_unit_in_battle(unit) && gd_field_count(field, unit) == 0)
                return "yes";
        }
    }
    return field ? "no" : "yes";
}

const GdInput gd_mark_inputs[] = {
    HOLDERS_INPUT,
    {"marker", N_("Marker"), NULL, GD_INPUT_CHOICE, TRUE, .list = list_markers},
    {"on", N_("Put it on"), NULL, GD_INPUT_SWITCH, .suggest = suggest_toggle},
    {NULL},
};

void gd_mark(GdRun *run)
{
    const GdField *field = gd_in_field(run);
    const char *label = gd_label_phrase(run, field->label);
    gboolean on = gd_in_int(run, "on");
    gd_blame(run, "unit");
    GD_EACH (GdThing, thing, holders_of(run, field)) {
        gd_set_field(run, thing, field, on ? GD_NUMBER(1) : GD_NO_VALUE);
        const char *audience = gd_audience(run, gd_field_audience(gd_run_rules(run), field, thing));
        if (on)
            gd_say(run, GD_LINE_HEAD, "%s is marked %s.", gd_title(run, thing), label);
        else
            gd_say(run, GD_LINE_HEAD, "%s is no longer marked %s.", gd_title(run, thing), label);
        gd_audience(run, audience);
    }
}
