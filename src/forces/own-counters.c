#include "own-counters.h"

#include "correct.h"
#include "names.h"
#include "own-rules.h"
#include "play.h"

#define NAMELESS "counter" /* the id of one whose name has no Latin letters */

char *gd_own_name_tidy(const char *typed)
{
    g_autofree char *clean = gd_text_clean(typed ? typed : "");
    g_auto(GStrv) words = g_strsplit_set(clean, " \t\n", -1);
    GString *name = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        if (**word)
            g_string_append_printf(name, "%s%s", name->len ? " " : "", *word);
    }
    return g_string_free(name, FALSE);
}

char *gd_own_step_id(const char *name, guint nth)
{
    g_autofree char *fallback = g_strdup_printf("step-%u", nth);
    return gd_id_from_words(name, fallback);
}

static gboolean same_name(const char *a, const char *b)
{
    g_autofree char *first = gd_text_fold(a);
    g_autofree char *second = gd_text_fold(b);
    return g_str_equal(first, second);
}

static gboolean check_name(const GdRules *rules, const GdField *renamed, const char *name,
                           GError **error)
{
    if (!*name)
        return gd_fail(error, _("A name is needed."));
    if (g_utf8_strlen(name, -1) > GD_MAX_OWN_NAME)
        return gd_fail(error, _("A name can have %d characters at most."), GD_MAX_OWN_NAME);
    int own = 0;
    GD_EACH (GdField, field, rules->fields) {
        own += field->own;
        if (field != renamed && !field->quiet && same_name(gd_label(field->label), name))
            return gd_fail(error, _("The name “%s” is taken. Choose another."), name);
    }
    if (!renamed && own >= GD_MAX_OWN_FIELDS)
        return gd_fail(error, _("A game holds %d counters and markers at most."),
                       GD_MAX_OWN_FIELDS);
    return TRUE;
}

static gboolean id_is_taken(const GdRules *rules, const GdField *renamed, const char *id)
{
    const GdField *holder = gd_rules_field(rules, id);
    return (holder && holder != renamed) || gd_correct_knows(id) || g_str_equal(id, "unit") ||
           (gd_fact_index_find(NULL, id)->flags & GD_FACT_RESERVED) ||
           gd_node_child(rules->document, "formula", id);
}

char *gd_counter_new_id(const GdRules *rules, const GdField *field, const char *name,
                        GError **error)
{
    g_autofree char *tidy = gd_own_name_tidy(name);
    if (!check_name(rules, field, tidy, error))
        return NULL;
    g_autofree char *id = gd_id_from_words(tidy, NAMELESS);
    gboolean nameless = g_str_equal(id, NAMELESS);
    for (int n = 2; nameless && id_is_taken(rules, field, id); n++) {
        g_free(id);
        id = g_strdup_printf(NAMELESS "-%d", n);
    }
    if (!id_is_taken(rules, field, id))
        return g_steal_pointer(&id);
    gd_fail(error, _("The name “%s” is taken. Choose another."), tidy);
    return NULL;
}

char *gd_counter_id(const GdRules *rules, const char *name, GError **error)
{
    return gd_counter_new_id(rules, NULL, name, error);
}

void gd_ladder_write(GdRun *run, GdNode *stat, const char *const *words)
{
    g_ptr_array_set_size(stat->children, 0);
    for (; *words && gd_is_running(run); words++) {
        g_autofree char *word = gd_own_name_tidy(*words);
        g_autofree char *id = gd_own_step_id(word, stat->children->len + 1);
        if (!*word)
            continue;
        if (gd_node_child(stat, "choice", id))
            gd_refuse(run, "“%s” is in the list twice.", word);
        if (stat->children->len == GD_MAX_LADDER)
            gd_refuse(run, "A ladder has %d steps at most.", GD_MAX_LADDER);
        GdNode *step = gd_node_add(stat, "choice");
        gd_node_set(step, "id", id);
        gd_node_set(step, "label", word);
    }
}

void gd_own_field_clear(GdRun *run, const GdField *field)
{
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), kind))
            gd_unset(run, thing, field->key);
    }
}

void gd_own_field_start(GdRun *run, const GdField *field)
{
    GdValue value = GD_NO_VALUE;
    if (!field->fallback || !gd_field_parse(field, field->fallback, &value, NULL))
        return;
    GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), field->of)) {
        if (!gd_has(thing, field->key))
            gd_set(run, thing, field->key, value);
    }
    gd_value_clear(&value);
}

gboolean gd_field_holds(const GdField *field, GdValue value)
{
    if (field->choices)
        return gd_choice_find(field->choices, value.text) != NULL;
    if (field->form != GD_FIELD_PLAIN)
        return value.type == GD_VALUE_TEXT;
    if (value.type != GD_VALUE_NUMBER)
        return FALSE;
    return field->is_state || (value.number >= field->min && value.number <= field->max);
}

const GdField *gd_own_field_add(GdRun *run, GdNode *node)
{
    GError *error = NULL;
    g_autofree char *name = gd_own_name_tidy(gd_node_label(node));
    g_autofree char *made = gd_counter_id(gd_run_rules(run), name, &error);
    if (!made) {
        gd_node_free(node);
        gd_refuse_error(run, error);
        return NULL;
    }
    const char *id = gd_format(run, "%s", gd_node_get(node, "id") ? gd_node_get(node, "id") : made);
    gd_node_set(node, "id", id);
    gd_node_set(node, "label", name);
    GdNode *document = gd_node_copy(gd_run_rules(run)->document);
    gd_own_field_insert(document, node);
    if (!gd_rules_rewrite(run, document))
        return NULL;

    const GdField *field = gd_rules_field(gd_run_rules(run), id);
    /* Reversing an old entry can bring back the value of one that had this key and was removed. */
    gd_own_field_clear(run, field);
    gd_own_field_start(run, field);
    return field;
}

const GdField *gd_counter_add(GdRun *run, const GdCounter *counter)
{
    g_return_val_if_fail(counter->name != NULL, NULL);
    GdNode *node = gd_node_new("stat");
    gd_node_set(node, "label", counter->name);
    if (counter->words) {
        gd_ladder_write(run, node, counter->words);
        gd_node_set(node, "default", gd_node_get(gd_node_child(node, "choice", NULL), "id"));
    } else {
        gd_node_set_int(node, "min", counter->min);
        gd_node_set_int(node, "max", counter->max);
        gd_node_set_int(node, "default", CLAMP(0, counter->min, counter->max));
    }
    if (counter->blank)
        gd_node_set(node, "default", NULL);
    return gd_own_field_add(run, node);
}

/* A viewer's copy lacks the values that are kept from him, so he does not learn the name either. */
static gboolean is_used(const GdField *field, const GdThing *thing)
{
    GD_EACH (GdThing, child, gd_thing_children(thing)) {
        if (is_used(field, child))
            return TRUE;
    }
    GdValueType type = gd_get_raw(thing, field->key).type;
    return type == GD_VALUE_NUMBER || type == GD_VALUE_TEXT;
}

void gd_own_fields_write(GdNode *node, const GdRules *rules, const GdThing *side)
{
    GD_EACH (GdField, field, rules->fields) {
        if (field->own && is_used(field, side))
            gd_node_insert(node, -1, gd_node_copy(field->node));
    }
}

void gd_own_fields_adopt(GdRun *run, const GdNode *node)
{
    GD_EACH (GdNode, part, node->children) {
        gboolean is_field = g_str_equal(part->name, "stat") || g_str_equal(part->name, "state");
        if (!is_field || gd_rules_field(gd_run_rules(run), gd_node_get(part, "id")))
            continue;
        const GdField *field = gd_own_field_add(run, gd_node_copy(part));
        if (!field)
            return;
        const char *audience = gd_audience(run, GD_AUDIENCE_GM);
        gd_say(run, GD_LINE_NOTE, "The army brings a counter or marker of its own: %s.",
               gd_label_phrase(run, field->label));
        gd_audience(run, audience);
    }
}
