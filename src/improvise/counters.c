/* Adding, changing and removing the GM's own counters and markers. */
#include "improvise-private.h"
#include "own-counters.h"
#include "own-rules.h"

#define MOST_BOXES 30

static void set_given(GdRun *run, GdNode *node, const char *attribute, const char *input)
{
    gd_node_set(node, attribute, NULL);
    if (gd_in_given(run, input))
        gd_node_set_int(node, attribute, gd_in_int(run, input));
}

static void write_range(GdRun *run, GdNode *node)
{
    int min = gd_in_int(run, "min");
    int max = gd_in_given(run, "max") ? gd_in_int(run, "max") : GD_MAX_NUMBER;
    int start = gd_in_given(run, "start") ? gd_in_int(run, "start") : CLAMP(0, min, max);
    gd_blame(run, "min");
    if (min > max)
        gd_refuse(run, "The lowest value, %d, is above the highest, %d.", min, max);
    gd_blame(run, "start");
    if (start < min || start > max)
        gd_refuse(run, "It cannot start at %d, since it goes from %d to %d.", start, min, max);

    /* One that came with an import has no starting value, and gets none unasked. */
    if (gd_in_given(run, "start") || !gd_in_field(run))
        gd_node_set_int(node, "default", start);
    int boxes = gd_in_given(run, "max") ? max : start;
    gd_node_set(node, "boxes", min >= 0 && boxes > 0 && boxes <= MOST_BOXES ? "yes" : NULL);
}

static void write_ladder(GdRun *run, GdNode *node, const char *typed)
{
    g_auto(GStrv) words = g_strsplit(typed, ",", -1);
    gd_blame(run, "words");
    gd_ladder_write(run, node, (const char *const *)words);
    if (node->children->len < 2)
        gd_refuse(run, "A ladder needs two words at least, with commas between.");
    if (gd_in_given(run, "start") || gd_in_given(run, "min") || gd_in_given(run, "max"))
        gd_refuse(run, "A ladder starts at its first word, and takes no numbers.");
    if (gd_node_get(node, "default") || !gd_in_field(run))
        gd_node_set(node, "default", gd_node_get(gd_node_child(node, "choice", NULL), "id"));
}

static void write_counter(GdRun *run, GdNode *node)
{
    const char *words = gd_in_text(run, "words");
    const char *remind = gd_keep(run, gd_own_name_tidy(gd_in_text(run, "remind")), g_free);
    g_ptr_array_set_size(node->children, 0);
    set_given(run, node, "min", "min");
    set_given(run, node, "max", "max");
    gd_node_set(node, "remind", *remind ? remind : NULL);
    if (words && *words)
        write_ladder(run, node, words);
    else
        write_range(run, node);
}

static void write_marker(GdRun *run, GdNode *node)
{
    const char *lasts = gd_in_text(run, "lasts");
    gboolean several = g_str_equal(lasts, "turns");
    gd_blame(run, "carries");
    if (gd_in_int(run, "carries") && !g_str_equal(lasts, "battle"))
        gd_refuse(run, "Only a marker that lasts until it is taken off can carry over.");
    gd_node_set(node, "boxes", "yes");
    gd_node_set(node, "colour", gd_in_text(run, "colour"));
    gd_node_set(node, "lasts", several ? NULL : lasts);
    gd_node_set(node, "turns", NULL);
    if (several)
        gd_node_set_int(node, "turns", gd_in_int(run, "turns"));
}

static void write_terms(GdRun *run, GdNode *node)
{
    gd_node_set(node, "label", gd_keep(run, gd_own_name_tidy(gd_in_text(run, "name")), g_free));
    gd_node_set(node, "seen-by", gd_in_text(run, "seen-by"));
    gd_node_set(node, "carries", gd_in_int(run, "carries") ? "yes" : NULL);
    if (g_str_equal(node->name, "state"))
        write_marker(run, node);
    else
        write_counter(run, node);
    gd_blame(run, "name");
}

static void check_reminder(GdRun *run, const GdField *field)
{
    const char *typed = gd_node_get(field->node, "remind");
    GError *error = NULL;
    GdValue value = GD_NO_VALUE;
    gd_blame(run, "remind");
    if (typed && !gd_field_parse(field, typed, &value, &error))
        gd_refuse_error(run, error);
    gd_value_clear(&value);
}

/* Even the name of what only the GM sees could give his plot away. */
static void speak_of(GdRun *run, const GdField *field)
{
    if (field->seen_by == GD_SEEN_BY_GM)
        gd_audience(run, GD_AUDIENCE_GM);
}

static const GdField *add(GdRun *run, const char *element)
{
    GdNode *node = gd_node_new(element);
    gd_node_set(node, "of", gd_in_text(run, "of"));
    write_terms(run, node);
    const GdField *field = gd_own_field_add(run, node);
    if (field) {
        check_reminder(run, field);
        speak_of(run, field);
    }
    return field;
}

void gd_add_counter(GdRun *run)
{
    const GdField *field = add(run, "stat");
    if (field)
        gd_say(run, GD_LINE_HEAD, "A new counter: %s.", gd_label_phrase(run, field->label));
}

void gd_add_marker(GdRun *run)
{
    const GdField *field = add(run, "state");
    if (field)
        gd_say(run, GD_LINE_HEAD, "A new marker: %s.", gd_label_phrase(run, field->label));
}

/* Unit types give their values by id. A NULL `new_id` drops them. */
static void rename_values(GdNode *node, const char *id, const char *new_id)
{
    for (guint i = node->children->len; i > 0; i--) {
        GdNode *child = node->children->pdata[i - 1];
        if (!g_str_equal(child->name, "value") || !gd_node_is(child, "of", id))
            rename_values(child, id, new_id);
        else if (new_id)
            gd_node_set(child, "of", new_id);
        else
            g_ptr_array_remove_index(node->children, i - 1);
    }
}

static void rename_fact(GdRun *run, GdKind kind, const char *prefix, const char *id,
                        const char *new_id)
{
    const char *key = gd_format(run, "%s%s", prefix, id);
    GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), kind)) {
        if (new_id && gd_has(thing, key))
            gd_set(run, thing, gd_format(run, "%s%s", prefix, new_id), gd_get(thing, key));
        gd_unset(run, thing, key);
    }
}

/* Its values are under a key that never changes, but a campaign's terms name it by id. */
static void follow_id(GdRun *run, GdNode *document, const char *id, const char *new_id)
{
    if (g_strcmp0(id, new_id) == 0)
        return;
    rename_values(document, id, new_id);
    rename_fact(run, GD_KIND_GAME, FACT_CAMPAIGN_CARRIES_PREFIX, id, new_id);
    rename_fact(run, GD_KIND_UNIT, FACT_CAMPAIGN_FULL_PREFIX, id, new_id);
}

static void check_values(GdRun *run, const GdField *before, const GdField *after)
{
    gd_blame(run, NULL);
    GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), after->of)) {
        GdValue value = gd_get(thing, after->key);
        if (value.type == GD_VALUE_NONE || gd_field_holds(after, value))
            continue;
        gd_refuse(run, "%s has %s %s, which would no longer be allowed. Change that first.",
                  gd_title(run, thing), gd_label_phrase(run, before->label),
                  (char *)gd_keep(run, gd_field_describe(before, value), g_free));
        return;
    }
}

void gd_change_field(GdRun *run)
{
    const GdField *before = gd_in_field(run);
    GError *error = NULL;
    g_autofree char *id =
        gd_counter_new_id(gd_run_rules(run), before, gd_in_text(run, "name"), &error);
    if (!id) {
        gd_blame(run, "name");
        gd_refuse_error(run, error);
        return;
    }
    GdNode *document = gd_node_copy(gd_run_rules(run)->document);
    GdNode *node = gd_node_child(document, before->node->name, before->id);
    write_terms(run, node);
    gd_node_set(node, "id", id);
    follow_id(run, document, before->id, id);
    if (!gd_rules_rewrite(run, document))
        return;

    const GdField *after = gd_rules_field(gd_run_rules(run), id);
    check_reminder(run, after);
    check_values(run, before, after);
    speak_of(run, before);
    speak_of(run, after);
    if (g_str_equal(before->label, after->label))
        gd_say(run, GD_LINE_HEAD, "Changed: %s.", gd_label_phrase(run, after->label));
    else
        gd_say(run, GD_LINE_HEAD, "%s is now called %s.", gd_label_phrase(run, before->label),
               gd_label_phrase(run, after->label));
}

void gd_remove_field(GdRun *run)
{
    const GdField *field = gd_in_field(run);
    GdNode *document = gd_node_copy(gd_run_rules(run)->document);
    g_ptr_array_remove(document->children, gd_node_child(document, field->node->name, field->id));
    follow_id(run, document, field->id, NULL);
    gd_own_field_clear(run, field);
    gd_rules_rewrite(run, document);
    speak_of(run, field);
    gd_say(run, GD_LINE_HEAD, "No longer in use: %s.", gd_label_phrase(run, field->label));
}
