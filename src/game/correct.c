#include "correct.h"

#include "bases.h"
#include "cards.h"
#include "play.h"

#define UNIT GD_KIND_BIT(GD_KIND_UNIT)
/* One who is away between battles is a record. */
#define FIGURE (GD_KIND_BIT(GD_KIND_FIGURE) | GD_KIND_BIT(GD_KIND_RECORD))
#define FORMATION (GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND))
#define GAME GD_KIND_BIT(GD_KIND_GAME)

/* A value that things have under every rule set. */
typedef struct Property Property;
struct Property {
    const char *id, *label;
    guint kinds;
    GdInputType type;
    void (*set)(GdRun *run, GdThing *thing, const Property *property, const char *typed);
};

static void tell(GdRun *run, const char *title, const char *label, const char *before,
                 const char *after)
{
    const char *what = gd_label_phrase(run, label);
    before = before && *before ? before : "–";
    after = after && *after ? after : "–";
    if (gd_state_is_draft(gd_run_state(run)))
        gd_say(run, GD_LINE_NOTE, "%s: %s %s → %s.", title, what, before, after);
    else
        gd_say(run, GD_LINE_NOTE, "The GM corrects %s: %s %s → %s.", title, what, before, after);
}

static void tell_numbers(GdRun *run, const GdThing *thing, const Property *property, int before,
                         int after)
{
    tell(run, gd_title(run, thing), property->label, gd_format(run, "%d", before),
         gd_format(run, "%d", after));
}

static int read_count(GdRun *run, const Property *property, const char *typed, int min)
{
    int number = min;
    if (!gd_parse_int(typed, &number) || number < min)
        gd_refuse(
            run, "%s: %s", property->id,
            gd_phrase(run, "“%s” is not a whole number from %d to %d.", typed, min, GD_MAX_NUMBER));
    return number;
}

static void set_words(GdRun *run, GdThing *thing, const Property *property, const char *typed)
{
    tell(run, gd_title(run, thing), property->label,
         gd_keep(run, gd_thing_text(thing, property->id), g_free), typed);
    gd_set_text(run, thing, property->id, *typed ? typed : NULL);
}

static void set_name(GdRun *run, GdThing *thing, const Property *property, const char *typed)
{
    g_autofree char *name = g_strstrip(g_strdelimit(g_strdup(typed), "\n\t", ' '));
    if (!*name && thing->kind != GD_KIND_FIGURE)
        gd_refuse(run, "A name cannot be empty.");
    set_words(run, thing, property, name);
}

static void set_notes(GdRun *run, GdThing *thing, const Property *property, const char *typed)
{
    const GdThing *side = gd_thing_side(thing);
    const char *audience = gd_audience(run, side ? side->id : GD_AUDIENCE_GM);
    set_words(run, thing, property, typed);
    gd_audience(run, audience);
}

static void set_figures(GdRun *run, GdThing *unit, const Property *property, const char *typed)
{
    int figures = read_count(run, property, typed, 0);
    tell_numbers(run, unit, property, gd_unit_figures(unit), figures);
    gd_correct_figures(run, unit, figures);
}

static void set_base(GdRun *run, GdThing *unit, const Property *property, const char *typed)
{
    int figures = *typed ? read_count(run, property, typed, 0) : 0;
    tell_numbers(run, unit, property, gd_unit_base(gd_run_rules(run), unit), figures);
    gd_set(run, unit, FACT_BASE, figures > 0 ? GD_NUMBER(figures) : GD_NO_VALUE);
}

static void set_general(GdRun *run, GdThing *thing, const Property *property, const char *typed)
{
    g_autofree char *name = g_strstrip(g_strdelimit(g_strdup(typed), "\n\t", ' '));
    tell(run, gd_title(run, thing), property->label, gd_get_text(thing, FACT_GENERAL), name);
    gd_set_text(run, thing, FACT_GENERAL, *name ? name : NULL);
}

/* Left empty, it is the one that the rules give. With 0 it never breaks. */
static void set_break_point(GdRun *run, GdThing *thing, const Property *property, const char *typed)
{
    GdValue value = *typed ? GD_NUMBER(read_count(run, property, typed, 0)) : GD_NO_VALUE;
    g_autofree char *before = gd_value_to_string(gd_get(thing, FACT_BREAK_POINT));
    g_autofree char *after = gd_value_to_string(value);
    tell(run, gd_title(run, thing), property->label, before, after);
    gd_set(run, thing, FACT_BREAK_POINT, value);
}

static void set_away(GdRun *run, GdThing *unit, const Property *property, const char *typed)
{
    int figures = read_count(run, property, typed, 0);
    GdLoss loss = gd_loss_find(property->id);
    tell_numbers(run, unit, property, gd_unit_away(unit, loss), figures);
    gd_correct_away(run, unit, loss, figures);
}

static void set_count(GdRun *run, GdThing *thing, const Property *property, const char *typed)
{
    int number = read_count(run, property, typed, thing->kind == GD_KIND_UNIT);
    GD_EACH (GdThing, other, gd_state_all(gd_run_state(run), thing->kind)) {
        if (other != thing && gd_get_int(other, property->id) == number)
            gd_refuse(run, "%s has the number %d already.", gd_title(run, other), number);
    }
    tell_numbers(run, thing, property, gd_get_int(thing, property->id), number);
    gd_set_int(run, thing, property->id, number);
}

static void set_flag(GdRun *run, GdThing *thing, const Property *property, const char *typed)
{
    gboolean on = FALSE;
    if (!gd_parse_switch(typed, &on))
        gd_refuse(run, "%s: %s", property->id,
                  gd_phrase(run, "“%s” is neither yes nor no.", typed));
    tell(run, gd_title(run, thing), property->label,
         gd_label_phrase(run, gd_has(thing, property->id) ? "yes" : "no"),
         gd_label_phrase(run, on ? "yes" : "no"));
    gd_set_flag(run, thing, property->id, on);
    if (!gd_has(thing, FACT_OUT))
        gd_unset(run, thing, FACT_WITHDRAWN);
}

/* The unit that had the card gets this one's in exchange. */
static void set_card(GdRun *run, GdThing *unit, const Property *property, const char *typed)
{
    int index = gd_card_parse(typed);
    if (index < 0) {
        gd_refuse(run, "“%s” is not a card. Give its rank and suit, such as KH or 10S.", typed);
        return;
    }
    GdThing *holder = gd_card_holder(gd_run_state(run), gd_card_name(index));
    const char *old = gd_get_text(unit, FACT_CARD);
    if (holder && holder != unit)
        set_words(run, holder, property, old && gd_card_parse(old) >= 0 ? old : "");
    set_words(run, unit, property, gd_card_name(index));
}

static void set_type(GdRun *run, GdThing *unit, const Property *property, const char *typed)
{
    const GdRules *rules = gd_run_rules(run);
    const GdUnitType *old = gd_rules_type(rules, gd_get_text(unit, FACT_TYPE));
    const GdUnitType *type = gd_rules_type(rules, typed);
    if (!type) {
        g_autofree char *suggestion = gd_rules_suggest(rules->types, typed);
        gd_refuse(run, "There is no unit type “%s”.%s", typed, suggestion);
        return;
    }
    tell(run, gd_title(run, unit), property->label, old ? gd_label_phrase(run, old->label) : NULL,
         gd_label_phrase(run, type->label));
    if (type == old)
        return;
    GD_EACH (GdNode, value, old ? old->node->children : NULL) {
        const GdField *field = gd_rules_field(rules, gd_node_get(value, "of"));
        if (field)
            gd_set_field(run, unit, field, GD_NO_VALUE);
    }
    gd_set_text(run, unit, FACT_TYPE, type->id);
    gd_apply_defaults(run, unit);
    gd_apply_values(run, unit, type->node);
}

static void set_phase(GdRun *run, GdThing *game, const Property *property, const char *typed)
{
    const GdRules *rules = gd_run_rules(run);
    const GdPhase *old = gd_rules_phase(rules, gd_get_text(game, FACT_PHASE));
    const GdPhase *phase = gd_rules_phase(rules, typed);
    if (!phase) {
        g_autofree char *suggestion = gd_rules_suggest(rules->phases, typed);
        gd_refuse(run, "There is no phase “%s”.%s", typed, suggestion);
        return;
    }
    tell(run, gd_title(run, game), property->label, old ? gd_label_phrase(run, old->label) : NULL,
         gd_label_phrase(run, phase->label));
    if (phase != old)
        gd_begin_phase(run, phase->id);
}

const GdChoice gd_figure_conditions[] = {
    {"able", N_("Able")}, {"dead", N_("Dead")},         {"wounded", N_("Wounded")},
    {"fled", N_("Fled")}, {"captured", N_("Captured")}, {NULL},
};

/* The campaign has counted him as resting or lost, and keeps those books: he rejoins through it. */
static void correct_absent(GdRun *run, GdThing *absent, int loss)
{
    static const char *const lost_keys[GD_N_LOSSES] = {FACT_CAMPAIGN_DEAD, FACT_CAMPAIGN_WOUNDED,
                                                       FACT_CAMPAIGN_FLED, FACT_CAMPAIGN_CAPTURED};
    GdThing *unit = gd_state_find(absent->state, gd_get_text(absent, FACT_CAMPAIGN_UNIT));
    int before = gd_loss_find(gd_get_text(absent, FACT_STATUS));
    if (loss < 0) {
        g_autoptr(GdCall) rejoin = gd_call_new(gd_rules_builtin(gd_run_rules(run), "rejoin"));
        gd_call_set(rejoin, "who", absent->id);
        gd_run_nested(run, rejoin);
    } else if (before < 0) {
        gd_refuse(run, "%s has no unit to return to.", gd_title(run, absent));
    } else if (loss != before) {
        gd_tally(run, unit, lost_keys[before], gd_has(absent, FACT_CAMPAIGN_RESTING) ? 0 : -1);
        gd_tally(run, unit, lost_keys[loss], 1);
        gd_unset(run, absent, FACT_CAMPAIGN_RESTING);
        gd_set_text(run, absent, FACT_STATUS, gd_loss_kinds[loss].id);
    }
}

static void set_status(GdRun *run, GdThing *figure, const Property *property, const char *typed)
{
    GError *error = NULL;
    const GdChoice *choice = gd_choice_parse(gd_figure_conditions, *typed ? typed : "able", &error);
    if (!choice) {
        gd_refuse_error(run, error);
        return;
    }
    const GdChoice *old = &gd_figure_conditions[gd_loss_find(gd_get_text(figure, FACT_STATUS)) + 1];
    tell(run, gd_title(run, figure), property->label, gd_label_phrase(run, old->label),
         gd_label_phrase(run, choice->label));
    if (figure->kind == GD_KIND_RECORD)
        correct_absent(run, figure, gd_loss_find(choice->id));
    else
        gd_correct_figure(run, figure, gd_loss_find(choice->id));
}

/* In the order they are applied, so that a type's values give way to those named with it. */
static const Property properties[] = {
    {FACT_TYPE, N_("Type"), UNIT, GD_INPUT_CHOICE, set_type},
    {FACT_NAME, N_("Name"), ~0U, GD_INPUT_TEXT, set_name},
    {FACT_NUMBER, N_("Number"), UNIT, GD_INPUT_NUMBER, set_count},
    {"dead", N_("Dead"), UNIT, GD_INPUT_NUMBER, set_away},
    {"wounded", N_("Wounded"), UNIT, GD_INPUT_NUMBER, set_away},
    {"fled", N_("Fled"), UNIT, GD_INPUT_NUMBER, set_away},
    {"captured", N_("Captured"), UNIT, GD_INPUT_NUMBER, set_away},
    {GD_SET_FIGURES, N_("Figures"), UNIT, GD_INPUT_NUMBER, set_figures},
    {GD_SET_BASE, N_("Figures to a base"), UNIT, GD_INPUT_NUMBER, set_base},
    {FACT_NOTES, N_("Notes"), UNIT | FIGURE | GD_KIND_BIT(GD_KIND_COMMAND), GD_INPUT_TEXT,
     set_notes},
    {GD_SET_GENERAL, N_("General"), FORMATION, GD_INPUT_TEXT, set_general},
    {GD_SET_BREAK_POINT, N_("Break point"), FORMATION, GD_INPUT_NUMBER, set_break_point},
    {FACT_CARD, N_("Card"), UNIT, GD_INPUT_TEXT, set_card},
    {FACT_DRAWN, N_("Card drawn"), UNIT, GD_INPUT_SWITCH, set_flag},
    {FACT_OUT, N_("Out"), UNIT, GD_INPUT_SWITCH, set_flag},
    {FACT_ROLE, N_("Role"), FIGURE, GD_INPUT_TEXT, set_words},
    {FACT_STATUS, N_("Condition"), FIGURE, GD_INPUT_CHOICE, set_status},
    {FACT_TURN, N_("Turn"), GAME, GD_INPUT_NUMBER, set_count},
    {FACT_PHASE, N_("Phase"), GAME, GD_INPUT_CHOICE, set_phase},
};

static void set_field(GdRun *run, GdThing *thing, const GdField *field, const char *typed)
{
    GError *error = NULL;
    GdValue value = GD_NO_VALUE;
    if (*typed && !gd_field_parse(field, typed, &value, &error)) {
        gd_refuse_error(run, error);
        return;
    }
    const char *audience = gd_audience(run, gd_field_audience(gd_run_rules(run), field, thing));
    GdValue old =
        field->is_state ? GD_NUMBER(gd_field_count(field, thing)) : gd_get(thing, field->key);
    g_autofree char *before = gd_field_describe(field, old);
    g_autofree char *after = gd_field_describe(field, value);
    tell(run, gd_title(run, thing), field->label, before, after);
    gd_audience(run, audience);
    gd_set_field(run, thing, field, value);
    gd_value_clear(&value);
}

/* Where units have a stat "general", setting a command's still sets those of its units. */
static const Property *find_property(const GdRules *rules, const GdThing *thing, const char *id)
{
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++) {
        if (!g_str_equal(properties[i].id, id) || !(properties[i].kinds & GD_KIND_BIT(thing->kind)))
            continue;
        gboolean yields = properties[i].kinds == FORMATION && gd_rules_field(rules, id);
        return yields ? NULL : &properties[i];
    }
    return NULL;
}

gboolean gd_correct_knows(const char *id)
{
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++) {
        if (g_str_equal(properties[i].id, id) && properties[i].kinds != FORMATION)
            return TRUE;
    }
    return FALSE;
}

static void refuse_unknown(GdRun *run, const GdThing *thing, const char *name)
{
    GPtrArray *ids = gd_list(run);
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++) {
        if (find_property(gd_run_rules(run), thing, properties[i].id))
            g_ptr_array_add(ids, (gpointer)properties[i].id);
    }
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (gd_field_fits(field, thing))
            g_ptr_array_add(ids, (gpointer)field->id);
    }
    g_autofree char *suggestion = gd_text_suggest(name, ids);
    gd_refuse(run, "%s has no stat or state “%s”.%s", gd_title(run, thing), name, suggestion);
}

/* A field that the rules declare comes before a shared property of the same name. */
static const GdField *find_field(const GdRun *run, const GdThing *thing, const char *id)
{
    const GdField *field = gd_rules_field(gd_run_rules(run), id);
    gboolean of_absent = field && field->of == GD_KIND_FIGURE && thing->kind == GD_KIND_RECORD;
    return gd_field_fits(field, thing) || of_absent ? field : NULL;
}

gboolean gd_correct_describe(const GdRules *rules, const GdThing *thing, const char *id,
                             GdInput *input)
{
    const Property *property = find_property(rules, thing, id);
    if (!property || gd_field_fits(gd_rules_field(rules, id), thing))
        return FALSE;
    *input = (GdInput){property->id, property->label, .type = property->type};
    return TRUE;
}

static void correct_thing(GdRun *run, GdThing *thing)
{
    const GdCall *call = gd_run_call(run);
    for (const Property *property = properties; property < properties + G_N_ELEMENTS(properties);
         property++) {
        const char *typed = gd_call_get(call, property->id);
        if (typed && find_property(gd_run_rules(run), thing, property->id) &&
            !find_field(run, thing, property->id)) {
            gd_blame(run, property->id);
            property->set(run, thing, property, typed);
        }
    }
    GD_EACH (char, name, call->names) {
        gd_blame(run, name);
        if (find_field(run, thing, name))
            set_field(run, thing, find_field(run, thing, name), gd_call_get(call, name));
        else if (!g_str_equal(name, "unit") && !find_property(gd_run_rules(run), thing, name))
            refuse_unknown(run, thing, name);
    }
}

/* A side or a command stands for its units, in anything that is not its own. */
static gboolean means_its_units(const GdRun *run, const GdThing *thing)
{
    GD_EACH (char, name, gd_run_call(run)->names) {
        if (find_field(run, thing, name) || find_property(gd_run_rules(run), thing, name))
            return FALSE;
    }
    return thing->kind == GD_KIND_SIDE || thing->kind == GD_KIND_COMMAND;
}

void gd_correct(GdRun *run)
{
    const GdCall *call = gd_run_call(run);
    if (call->names->len == (gd_call_get(call, "unit") ? 1U : 0U))
        gd_refuse(run, "Say what to correct, such as figures=5.");
    GD_EACH (GdThing, thing, gd_in_things(run, "unit")) {
        g_autoptr(GPtrArray) units = means_its_units(run, thing) ? gd_thing_units(thing) : NULL;
        if (!units || units->len == 0)
            correct_thing(run, thing);
        GD_EACH (GdThing, unit, units)
            correct_thing(run, unit);
    }
}
