#include "change-rules.h"

#include "catalog.h"
#include "improvise-private.h"
#include "load-rules.h"
#include "own-counters.h"
#include "own-rules.h"
#include "pack/public.h"

#define MOST_NAMED 6

const GdInput gd_change_rules_inputs[] = {
    {"from", N_("Rule pack"), N_("Its file, or the id of one that is installed."), GD_INPUT_TEXT,
     TRUE},
    {NULL},
};

static const char *name_some(GdRun *run, const GPtrArray *things)
{
    const char *names = NULL;
    for (guint i = 0; i < MIN(things->len, MOST_NAMED); i++)
        names = gd_join(run, names, gd_title(run, things->pdata[i]));
    if (things->len <= MOST_NAMED)
        return names;
    return gd_phrase(run, "%s and %d more", names, (int)things->len - MOST_NAMED);
}

/* Whose values change says something of them, so it is for the GM alone. */
static void tell(GdRun *run, const GPtrArray *things, const char *what)
{
    if (!things || things->len == 0)
        return;
    const char *audience = gd_audience(run, GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_RESULT, "%s: %s.", what, name_some(run, things));
    gd_audience(run, audience);
}

static GPtrArray *everything(GdRun *run)
{
    GPtrArray *things = gd_list(run);
    for (GdKind kind = GD_KIND_GAME; kind <= GD_KIND_FIGURE; kind++)
        g_ptr_array_extend(things, (GPtrArray *)gd_state_all(gd_run_state(run), kind), NULL, NULL);
    return things;
}

static const char *kept_key(GdRun *run, const GdField *field)
{
    return gd_format(run, FACT_KEPT_PREFIX "%s", field->id);
}

static gboolean can_hold(const GdField *field, const GdThing *thing, GdValue value)
{
    if (!field || !gd_field_fits(field, thing) || value.type == GD_VALUE_NONE)
        return FALSE;
    if (field->form == GD_FIELD_PLAIN)
        return gd_field_holds(field, value);
    g_autofree char *typed = gd_value_to_string(value);
    GdValue read = GD_NO_VALUE;
    gboolean holds = gd_field_parse(field, typed, &read, NULL) && read.type == value.type;
    gd_value_clear(&read);
    return holds;
}

/* What a new thing of its kind would have. It lasts as long as the run. */
static GdValue starting_value(GdRun *run, const GdRules *rules, const GdField *field,
                              const GdThing *thing)
{
    const GdThing *unit = thing->kind == GD_KIND_FIGURE ? thing->parent : thing;
    const char *type_id = unit->kind == GD_KIND_UNIT ? gd_get_text(unit, FACT_TYPE) : NULL;
    const GdUnitType *type = type_id ? gd_rules_type(rules, type_id) : NULL;
    const char *typed = field->fallback;
    GD_EACH (GdNode, value, type ? type->node->children : NULL) {
        if (gd_node_is(value, "of", field->id))
            typed = gd_node_get(value, "is");
    }
    GdValue start = GD_NO_VALUE;
    if (typed && gd_field_parse(field, typed, &start, NULL) && start.text)
        gd_keep(run, start.text, g_free);
    return start;
}

/* A value follows its id to wherever the new rules keep it. One that they cannot hold is put by. */
static void carry_values(GdRun *run, const GdField *old, const GPtrArray *things)
{
    const GdField *field = gd_rules_field(gd_run_rules(run), old->id);
    if (field && field->is_state != old->is_state)
        field = NULL;
    GPtrArray *put_by = gd_list(run);
    GD_EACH (GdThing, thing, things) {
        GdValue value = gd_get(thing, old->key);
        gboolean fits = can_hold(field, thing, value);
        if (value.type == GD_VALUE_NONE || (fits && g_str_equal(field->key, old->key)))
            continue;
        gd_set(run, thing, fits ? field->key : kept_key(run, old), value);
        gd_unset(run, thing, old->key);
        if (!fits && thing->kind != GD_KIND_FIGURE)
            g_ptr_array_add(put_by, thing);
    }
    const char *label = gd_label_phrase(run, old->label);
    tell(run, put_by,
         field ? gd_phrase(run, "%s no longer fits, and the old value is kept aside", label)
               : gd_phrase(run, "%s is not in the new rules, and is kept aside", label));
}

typedef struct {
    const char *words;
    GPtrArray *things;
} Shift;

/* The list of those whose value goes from the one to the other, among the Shifts. */
static GPtrArray *shifted(GdRun *run, GPtrArray *shifts, const GdField *field, const char *from,
                          const char *to)
{
    const char *words =
        gd_phrase(run, "%s goes from %s to %s", gd_label_phrase(run, field->label), from, to);
    GD_EACH (Shift, shift, shifts)
        if (g_str_equal(shift->words, words))
            return shift->things;
    Shift *added = gd_keep(run, g_new(Shift, 1), g_free);
    *added = (Shift){words, gd_list(run)};
    g_ptr_array_add(shifts, added);
    return added->things;
}

static void start_values(GdRun *run, const GdRules *before, const GdField *field,
                         const GPtrArray *things)
{
    const GdField *old = gd_rules_field(before, field->id);
    const char *key = kept_key(run, field);
    GPtrArray *restored = gd_list(run), *started = gd_list(run), *shifts = gd_list(run);
    GD_EACH (GdThing, thing, things) {
        if (!gd_field_fits(field, thing))
            continue;
        GdValue now = gd_get(thing, field->key), kept = gd_get(thing, key);
        GdValue start = starting_value(run, gd_run_rules(run), field, thing);
        gboolean is_untouched = old && gd_value_equal(now, starting_value(run, before, old, thing));
        gboolean is_lacking = now.type == GD_VALUE_NONE && (!old || !field->is_state);
        GPtrArray *list = NULL;
        if (can_hold(field, thing, kept) && (is_lacking || is_untouched)) {
            gd_set(run, thing, field->key, kept);
            gd_unset(run, thing, key);
            list = restored;
        } else if ((is_lacking || is_untouched) && !gd_value_equal(now, start)) {
            list = started;
            if (now.type != GD_VALUE_NONE && start.type != GD_VALUE_NONE && !field->is_state) {
                g_autofree char *from = gd_field_describe(old, now);
                g_autofree char *to = gd_field_describe(field, start);
                list = shifted(run, shifts, field, from, to);
            }
            gd_set(run, thing, field->key, start);
        }
        if (list && thing->kind != GD_KIND_FIGURE)
            g_ptr_array_add(list, thing);
    }
    const char *label = gd_label_phrase(run, field->label);
    tell(run, restored, gd_phrase(run, "%s is back as it was kept", label));
    tell(run, started, gd_phrase(run, "%s starts as the new rules have it", label));
    GD_EACH (Shift, shift, shifts)
        tell(run, shift->things, shift->words);
}

static void tell_of_types(GdRun *run, const GdRules *before)
{
    GD_EACH (GdUnitType, type, before->types) {
        GPtrArray *units = gd_list(run);
        GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
            if (gd_is(unit, FACT_TYPE, type->id) && !gd_rules_type(gd_run_rules(run), type->id))
                g_ptr_array_add(units, unit);
        }
        tell(run, units,
             gd_phrase(run, "The type %s is not in the new rules, and these stay as they are",
                       gd_label_phrase(run, type->label)));
    }
}

static void mend_options(GdRun *run)
{
    GD_EACH (GdOption, option, gd_run_rules(run)->options) {
        g_autofree char *valid = gd_option_parse(option, gd_setting(run, option->id), NULL);
        if (valid)
            continue;
        gd_unset(run, gd_run_game(run), gd_format(run, FACT_OPTION_PREFIX "%s", option->id));
        gd_say(run, GD_LINE_RESULT, "The option %s goes back to its usual value.",
               gd_label_phrase(run, option->label));
    }
}

static void tell_of_actions(GdRun *run, const GdRules *these, const GdRules *those, gboolean gained)
{
    const char *labels = NULL;
    GD_EACH (GdProcedure, procedure, these->procedures) {
        if (procedure->group == GD_GROUP_PLAY && !gd_rules_procedure(those, procedure->id))
            labels = gd_join(run, labels, gd_label_phrase(run, procedure->label));
    }
    if (labels && gained)
        gd_say(run, GD_LINE_RESULT, "New actions: %s.", labels);
    else if (labels)
        gd_say(run, GD_LINE_RESULT, "Actions that are gone: %s.", labels);
}

static const char *part_label(GdRun *run, const GdNode *part)
{
    if (gd_node_get(part, "label"))
        return gd_label_phrase(run, gd_node_get(part, "label"));
    char *words = g_strdelimit(gd_keep(run, g_strdup(gd_node_label(part)), g_free), "-_", ' ');
    *words = g_ascii_toupper(*words);
    return gd_label_phrase(run, words);
}

/* The labels of the parts of some kinds that those rules have otherwise, or else that they lack. */
static const char *differing(GdRun *run, const GdRules *these, const GdRules *those,
                             const char *const *elements, gboolean altered)
{
    const char *labels = NULL;
    GD_EACH (GdNode, part, these->document->children) {
        if (!g_strv_contains(elements, part->name) || !gd_node_get(part, "id"))
            continue;
        const GdNode *other = gd_node_child(those->document, part->name, gd_node_get(part, "id"));
        if (altered ? other && !gd_node_equal(part, other) : !other)
            labels = gd_join(run, labels, part_label(run, part));
    }
    return labels;
}

static void tell_of_parts(GdRun *run, const GdRules *before, const GdRules *rules)
{
    static const char *const actions[] = {"procedure", "routine", NULL};
    static const char *const charts[] = {"chart", NULL};
    static const char *const others[] = {"weapon", "number",   "formula", "die", "phase",
                                         "at",     "modifier", "victory", NULL};
    const char *labels = differing(run, rules, before, actions, TRUE);
    if (labels)
        gd_say(run, GD_LINE_RESULT, "Actions that are altered: %s.", labels);
    if ((labels = differing(run, rules, before, charts, FALSE)))
        gd_say(run, GD_LINE_RESULT, "New charts: %s.", labels);
    if ((labels = differing(run, before, rules, charts, FALSE)))
        gd_say(run, GD_LINE_RESULT, "Charts that are gone: %s.", labels);
    if ((labels = differing(run, rules, before, charts, TRUE)))
        gd_say(run, GD_LINE_RESULT, "Charts that are altered: %s.", labels);
    if ((labels = differing(run, rules, before, others, TRUE)))
        gd_say(run, GD_LINE_RESULT, "Other rules that are altered: %s.", labels);
}

static void change_to(GdRun *run, const GdRules *wanted)
{
    const GdRules *before = gd_run_rules(run);
    if (!g_str_equal(wanted->family->id, before->family->id)) {
        gd_refuse(run, "“%s” is another game altogether, which these forces cannot play.",
                  gd_label_phrase(run, wanted->name));
        return;
    }
    if (gd_pack_is_left_out(wanted)) {
        g_autofree char *mistake = gd_diagnostic_describe(wanted->diagnostics->pdata[0]);
        gd_refuse(run, "%s", mistake);
        return;
    }
    if (!gd_rules_rewrite(run, gd_node_copy(wanted->document)))
        return;
    const GdRules *rules = gd_run_rules(run);
    gd_say(run, GD_LINE_HEAD, "From now on the rules are “%s”.", gd_label_phrase(run, rules->name));

    const GPtrArray *things = everything(run);
    guint changes = gd_run_changes(run)->len;
    GD_EACH (GdField, old, before->fields)
        carry_values(run, old, things);
    GD_EACH (GdField, field, rules->fields) {
        if (!field->track)
            start_values(run, before, field, things);
    }
    if (gd_run_changes(run)->len == changes)
        gd_say(run, GD_LINE_RESULT, "No unit’s values change.");
    tell_of_types(run, before);
    tell_of_actions(run, rules, before, TRUE);
    tell_of_actions(run, before, rules, FALSE);
    tell_of_parts(run, before, rules);
    mend_options(run);

    const char *phase = gd_get_text(gd_run_game(run), FACT_PHASE);
    if (phase && rules->phases->len > 0 && !gd_in_phase(run, GD_PHASE_BETWEEN) &&
        !gd_rules_phase(rules, phase))
        gd_restart_turn(run);
    /* New rules may want cards dealt, or have a unit break where it stands. */
    GPtrArray *units = gd_list(run);
    g_ptr_array_extend(units, (GPtrArray *)gd_state_all(gd_run_state(run), GD_KIND_UNIT), NULL,
                       NULL);
    if (phase && rules->family->settle && !gd_state_is_over(gd_run_state(run)))
        rules->family->settle(run, units);
}

void gd_change_rules(GdRun *run)
{
    GError *error = NULL;
    g_autoptr(GdNode) written = gd_catalog_load_rules(gd_in_text(run, "from"), &error);
    g_autoptr(GdRules) rules = written ? gd_load_written_rules(written, NULL, &error) : NULL;
    if (rules)
        change_to(run, rules);
    else
        gd_refuse_error(run, error);
}

static void change_to_given(GdRun *run)
{
    change_to(run, gd_run_procedure(run)->data);
}

GdProcedure gd_change_rules_to(const GdRules *rules)
{
    return (GdProcedure){"change-rules", N_("Change the rules"), .group = GD_GROUP_GM,
                         .run = change_to_given, .data = rules};
}
