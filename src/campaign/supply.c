/* Between battles: men and ammunition. */
#include "campaign-procedures.h"

gboolean gd_accepts_enrolled(GdRun *run, const GdInput *input, const GdThing *thing)
{
    if (thing->kind == GD_KIND_UNIT)
        return gd_unit_is_enrolled(thing);
    if (thing->kind == GD_KIND_FIGURE)
        return gd_has(thing, FACT_NAME) || gd_has(thing, FACT_ROLE);
    return thing->kind != GD_KIND_RECORD || gd_thing_is_named_figure(thing);
}

static gboolean require_enrolled(GdRun *run, const char *input, const GdThing *thing)
{
    if (!gd_is(thing, FACT_PLACE, GD_PLACE_DISBANDED))
        return TRUE;
    gd_blame(run, input);
    return gd_refuse(run, "%s has been disbanded.", gd_title(run, thing));
}

GdThing *gd_in_enrolled(GdRun *run, const char *input)
{
    GdThing *unit = gd_in_thing(run, input);
    return require_enrolled(run, input, unit) ? unit : NULL;
}

const GPtrArray *gd_in_units(GdRun *run, const char *input)
{
    const GPtrArray *named = gd_in_things(run, input);
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, thing, named) {
        require_enrolled(run, input, thing);
        g_hash_table_add(chosen, thing);
    }
    GPtrArray *units = gd_list(run);
    g_autoptr(GPtrArray) every = gd_thing_units(gd_run_game(run));
    GD_EACH (GdThing, unit, every) {
        const GdThing *holder = unit;
        while (holder && !g_hash_table_contains(chosen, holder))
            holder = holder->parent;
        if (gd_unit_is_enrolled(unit) && (holder || named->len == 0))
            g_ptr_array_add(units, unit);
    }
    return units;
}

#define UNITS_INPUT                                                                                \
    {                                                                                              \
        .id = "units", .label = N_("Units"),                                                       \
        .help = N_("Units, commands or sides. Leave it empty for all."), .type = GD_INPUT_THINGS,  \
        .kinds = GD_FORMATIONS, .accepts = gd_accepts_enrolled                                     \
    }

const GdInput gd_replacements_inputs[] = {
    UNITS_INPUT,
    {.id = "figures",
     .label = N_("Figures for each"),
     .help = N_("Leave it empty to bring each up to strength."),
     .type = GD_INPUT_NUMBER,
     .min = 1,
     .max = GD_MAX_NUMBER},
    {.id = "leaders",
     .label = N_("One of them replaces a lost leader"),
     .type = GD_INPUT_SWITCH,
     .fallback = "no"},
    {NULL},
};

static void replace_leader(GdRun *run, GdThing *unit)
{
    const char *role = gd_get_text(unit, FACT_CAMPAIGN_VACANT);
    if (!role || !gd_type_figure(run, unit, role))
        return;
    gd_give_role(run, gd_single_out(run, unit, gd_format(run, "%s-leader", unit->id)),
                 gd_format(run, "%s", role));
    gd_announce(run, unit, gd_phrase(run, "One of them is its new leader."));
}

/* A draft for a whole army must not quietly bring its dead general back. */
static gboolean is_passed_over(GdRun *run, GdThing *unit)
{
    gboolean individual =
        gd_unit_is_leader(gd_run_rules(run), unit) || gd_get_int(unit, FACT_CAMPAIGN_FULL) == 1;
    return individual && !gd_in_int(run, "leaders") &&
           !g_ptr_array_find((GPtrArray *)gd_in_things(run, "units"), unit, NULL);
}

void gd_replacements_run(GdRun *run)
{
    gd_say(run, GD_LINE_HEAD, "Replacements");
    if (!gd_require_between(run))
        return;
    g_autoptr(GHashTable) armies = gd_campaign_armies(gd_run_state(run));
    gboolean any = FALSE;
    GD_EACH (GdThing, unit, gd_in_units(run, "units")) {
        const GdArmy *army = gd_army_of(armies, unit);
        gint64 wanting = gd_get_int(unit, FACT_CAMPAIGN_FULL) - army->present - army->resting;
        int count = gd_in_given(run, "figures") ? gd_in_int(run, "figures")
                                                : (int)CLAMP(wanting, 0, GD_MAX_NUMBER);
        if (count == 0 || is_passed_over(run, unit))
            continue;
        gd_add_men(run, unit, count);
        gd_tally(run, unit, FACT_CAMPAIGN_REPLACEMENTS, count);
        gd_announce(run, unit,
                    gd_phrase(run, "Replacements for %s: %d + %d = %s.", gd_title(run, unit),
                              (int)army->present, count,
                              gd_figures_text(run, gd_unit_figures(unit))));
        if (gd_in_int(run, "leaders"))
            replace_leader(run, unit);
        any = TRUE;
    }
    if (!any)
        gd_refuse(run, "They are all up to strength, counting those who are resting.");
}

static gboolean is_supply(const GdField *field)
{
    return field->carries && gd_field_is_number(field) && field->of == GD_KIND_UNIT &&
           !field->track;
}

static void list_supplies(GdRun *run, const GdInput *input, GArray *choices)
{
    GdChoice every = {"all", N_("Everything")};
    g_array_append_val(choices, every);
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        GdChoice choice = {field->id, field->label};
        if (is_supply(field))
            g_array_append_val(choices, choice);
    }
}

const GdInput gd_resupply_inputs[] = {
    UNITS_INPUT,
    {.id = "stat",
     .label = N_("With"),
     .type = GD_INPUT_CHOICE,
     .fallback = "all",
     .list = list_supplies},
    {.id = "amount",
     .label = N_("Amount to add"),
     .help = N_("Leave it empty to fill up."),
     .type = GD_INPUT_NUMBER,
     .min = 1,
     .max = GD_MAX_NUMBER},
    {NULL},
};

static gboolean resupply(GdRun *run, GdThing *unit, const GdField *field)
{
    const char *key = gd_full_key(run, field);
    GdValue full = gd_has(unit, key) ? gd_get(unit, key) : gd_type_value(run, unit, field);
    int before = gd_get_int(unit, field->key);
    gint64 after =
        gd_in_given(run, "amount") ? (gint64)before + gd_in_int(run, "amount") : full.number;
    after = MIN(after, field->max > field->min ? field->max : GD_MAX_NUMBER);
    if (after <= before || !gd_has(unit, field->key))
        return FALSE;
    gd_set_int(run, unit, field->key, (int)after);

    const char *text = gd_phrase(run, "%s is resupplied: %s from %d to %d.", gd_title(run, unit),
                                 gd_label_phrase(run, field->label), before, (int)after);
    const char *audience = gd_field_audience(gd_run_rules(run), field, unit);
    const char *everyone = gd_audience(run, audience);
    gd_say(run, GD_LINE_RESULT, "%s", text);
    gd_audience(run, everyone);
    if (!audience)
        gd_ledger_deed(run, unit, text);
    return TRUE;
}

void gd_resupply_run(GdRun *run)
{
    gd_say(run, GD_LINE_HEAD, "Resupply");
    if (!gd_require_between(run))
        return;
    const GdField *only = gd_rules_field(gd_run_rules(run), gd_in_text(run, "stat"));
    gboolean any = FALSE;
    GD_EACH (GdThing, unit, gd_in_units(run, "units")) {
        GD_EACH (GdField, field, gd_run_rules(run)->fields) {
            if (is_supply(field) && (!only || field == only))
                any |= resupply(run, unit, field);
        }
    }
    if (!any)
        gd_refuse(run, "They are short of nothing.");
}

static const GdChoice absences[] = {
    {"resting", N_("Resting")}, {"captured", N_("Captured")}, {"wounded", N_("Wounded")},
    {"fled", N_("Fled")},       {"dead", N_("Dead")},         {NULL},
};

static gboolean is_for_unit(GdRun *run, const GdInput *input)
{
    const GdThing *who = gd_in_thing(run, "who");
    return !who || who->kind == GD_KIND_UNIT;
}

const GdInput gd_rejoin_inputs[] = {
    {.id = "who",
     .label = N_("Unit or named figure"),
     .type = GD_INPUT_THING,
     .required = TRUE,
     .kinds = GD_KIND_BIT(GD_KIND_UNIT) | GD_KIND_BIT(GD_KIND_RECORD),
     .accepts = gd_accepts_enrolled},
    {.id = "from",
     .label = N_("From among the"),
     .type = GD_INPUT_CHOICE,
     .fallback = "resting",
     .choices = absences,
     .applies = is_for_unit},
    {.id = "figures",
     .label = N_("Figures"),
     .help = N_("Leave it empty for all."),
     .type = GD_INPUT_NUMBER,
     .min = 1,
     .max = GD_MAX_NUMBER,
     .applies = is_for_unit},
    {NULL},
};

static void rejoin_figure(GdRun *run, GdThing *absent)
{
    GdThing *home = gd_thing_home(absent);
    int loss = gd_loss_find(gd_get_text(absent, FACT_STATUS));
    if (!gd_thing_is_absent_figure(absent) || !home || loss < 0) {
        gd_refuse(run, "%s has no unit to return to.", gd_title(run, absent));
        return;
    }
    if (!require_enrolled(run, "who", gd_unit_successor(home)))
        return;
    if (!gd_has(absent, FACT_CAMPAIGN_RESTING))
        gd_tally(run, home, gd_lost_keys[loss], -1);
    gd_figure_return(run, absent);
    gd_announce(run, absent, gd_phrase(run, "%s returns.", gd_full_title(run, absent)));
}

int gd_nameless_lost(const GdThing *unit, GdLoss loss)
{
    int count = gd_get_int(unit, gd_lost_keys[loss]);
    GD_EACH (GdThing, record, gd_state_all(unit->state, GD_KIND_RECORD)) {
        if (gd_is(record, FACT_CAMPAIGN_UNIT, unit->id) &&
            gd_is(record, FACT_STATUS, gd_loss_kinds[loss].id) &&
            !gd_has(record, FACT_CAMPAIGN_RESTING))
            count--;
    }
    return count;
}

void gd_rejoin_run(GdRun *run)
{
    gd_say(run, GD_LINE_HEAD, "Return to the ranks");
    GdThing *who = gd_require_between(run) ? gd_in_enrolled(run, "who") : NULL;
    if (who && who->kind == GD_KIND_RECORD)
        rejoin_figure(run, who);
    if (!who || who->kind != GD_KIND_UNIT)
        return;
    int loss = gd_loss_find(gd_in_text(run, "from"));
    int there = loss < 0 ? gd_get_int(who, FACT_CAMPAIGN_RESTING) : gd_nameless_lost(who, loss);
    int count = gd_in_given(run, "figures") ? gd_in_int(run, "figures") : there;
    if (count <= 0 || count > there) {
        gd_blame(run, "figures");
        gd_refuse(run, "%s has %s in that condition.", gd_title(run, who),
                  gd_figures_text(run, MAX(there, 0)));
        return;
    }
    gd_tally(run, who, loss < 0 ? FACT_CAMPAIGN_RESTING : gd_lost_keys[loss], -count);
    gd_add_men(run, who, count);
    gd_announce(
        run, who,
        gd_phrase(run, "%s gets back %s.", gd_title(run, who), gd_figures_text(run, count)));
}
