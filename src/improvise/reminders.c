/* Reminders that a unit, a command or a side has lost so much, or that a counter has come so far.
 * Guidon only tells: what follows is in the GM's book. */
#include "commands.h"
#include "edits.h"
#include "improvise-private.h"
#include "own-rules.h"

static const GdChoice shares[] = {
    {"never", N_("Never")},
    {"quarter", N_("A quarter")},
    {"third", N_("A third")},
    {"half", N_("Half")},
    {"two-thirds", N_("Two thirds")},
    {"three-quarters", N_("Three quarters")},
    {NULL},
};
static const int twelfths[] = {0, 3, 4, 6, 8, 9}; /* of each of `shares` */

/* Each is kept in the rules as a <threshold> whose id is the kind of thing that it watches. */
static const GdChoice *threshold(const GdRun *run, const char *kind)
{
    const GdNode *node = gd_node_child(gd_run_rules(run)->document, "threshold", kind);
    const GdChoice *share = gd_choice_find(shares, gd_node_get(node, "lost"));
    return share ? share : shares;
}

static const char *suggest_present(GdRun *run, const GdInput *input)
{
    return threshold(run, input->data)->id;
}

const GdInput gd_remind_inputs[] = {
    {"units", N_("A unit has lost"), N_("Of its figures"), GD_INPUT_CHOICE, .choices = shares,
     .suggest = suggest_present, .data = "unit"},
    {"commands", N_("A command has lost"), N_("Of its units"), GD_INPUT_CHOICE, .choices = shares,
     .suggest = suggest_present, .data = "command"},
    {"sides", N_("A side has lost"), N_("Of its figures"), GD_INPUT_CHOICE, .choices = shares,
     .suggest = suggest_present, .data = "side"},
    {NULL},
};

void gd_remind(GdRun *run)
{
    GdNode *document = gd_node_copy(gd_run_rules(run)->document);
    gd_say(run, GD_LINE_HEAD, "Reminders of losses");
    for (const GdInput *input = gd_remind_inputs; input->id; input++) {
        const GdChoice *share = gd_choice_find(shares, gd_in_text(run, input->id));
        g_ptr_array_remove(document->children, gd_node_child(document, "threshold", input->data));
        gd_say(run, GD_LINE_RESULT, "%s: %s.", gd_label_phrase(run, input->label),
               gd_label_phrase(run, share->label));
        if (share == shares)
            continue;
        GdNode *node = gd_node_add(document, "threshold");
        gd_node_set(node, "id", input->data);
        gd_node_set(node, "lost", share->id);
        gd_node_set(node, "own", "yes");
    }
    gd_rules_rewrite(run, document);
}

static gboolean has_lost(GdRun *run, const GdThing *thing, const GdChoice *share)
{
    gint64 whole = 0, lost = 0;
    g_autoptr(GPtrArray) units = gd_thing_units(thing);
    GD_EACH (GdThing, unit, units) {
        if (!gd_unit_in_battle(unit))
            continue;
        if (thing->kind != GD_KIND_COMMAND) {
            whole += gd_unit_strength(unit);
            lost += gd_unit_strength(unit) - gd_unit_figures(unit);
        } else if (!gd_unit_is_leader(gd_run_rules(run), unit)) {
            whole++;
            lost += gd_unit_is_lost(unit);
        }
    }
    /* What is gone altogether has no test left to take. */
    return lost < whole && lost * 12 >= whole * twelfths[share - shares];
}

static const char *describe_losses(GdRun *run, const GdThing *thing, const GdChoice *share)
{
    if (share == shares || gd_has(thing, FACT_OUT) || !has_lost(run, thing, share))
        return NULL;
    if (thing->kind == GD_KIND_COMMAND)
        return gd_phrase(run, "%s of its units gone", gd_label_phrase(run, share->label));
    return gd_phrase(run, "%s of its figures lost", gd_label_phrase(run, share->label));
}

const char *gd_loss_reminder(GdRun *run, const GdThing *thing)
{
    return describe_losses(run, thing, threshold(run, gd_kind_name(thing->kind)));
}

static GdValue read_value(GdRun *run, const GdField *field, const char *typed)
{
    GdValue value = GD_NO_VALUE;
    if (typed && gd_field_parse(field, typed, &value, NULL))
        gd_keep(run, value.text, g_free);
    return value;
}

/* Ammunition runs down to its mark, and fatigue up to it: where it starts tells which. */
const char *gd_counter_reminder(GdRun *run, const GdField *field, const GdThing *thing)
{
    GdValue mark = read_value(run, field, gd_node_get(field->node, "remind"));
    if (mark.type == GD_VALUE_NONE || !gd_has(thing, field->key))
        return NULL;
    int wanted = gd_field_level(field, mark);
    int level = gd_field_level(field, gd_get(thing, field->key));
    int start = gd_field_level(field, read_value(run, field, field->fallback));
    gboolean runs_down = wanted < start || (!field->choices && wanted == field->min);
    if (runs_down ? level > wanted : level < wanted)
        return NULL;
    return gd_phrase(run, "%s has reached %s", gd_label_phrase(run, field->label),
                     (char *)gd_keep(run, gd_field_describe(field, mark), g_free));
}

/* One notice for each reminder, however many it holds of. `field` is NULL for losses. */
static void add_notice(GdRun *run, GdStatus *status, GdKind kind, const GdField *field)
{
    const GdChoice *share = threshold(run, gd_kind_name(kind));
    GPtrArray *things = gd_list(run);
    const char *words = NULL;
    if (!field && share == shares)
        return;
    GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), kind)) {
        if (kind == GD_KIND_UNIT && !gd_unit_in_play(thing))
            continue;
        const char *reminder =
            field ? gd_counter_reminder(run, field, thing) : describe_losses(run, thing, share);
        if (reminder) {
            words = reminder;
            g_ptr_array_add(things, thing);
        }
    }
    if (words)
        g_ptr_array_add(status->notices, gd_msg("%s: %s.", words, gd_edit_titles(run, things)));
}

void gd_reminders_status(GdRun *run, GdStatus *status)
{
    if (gd_state_is_over(gd_run_state(run)) || gd_state_is_draft(gd_run_state(run)))
        return;
    for (int kind = GD_KIND_SIDE; kind <= GD_KIND_UNIT; kind++)
        add_notice(run, status, kind, NULL);
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (gd_node_get(field->node, "remind"))
            add_notice(run, status, field->of, field);
    }
}
