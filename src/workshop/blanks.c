#include "blanks.h"

#include "parts.h"
#include "rule-patterns.h"
#include "text.h"

char *gd_blank_value(const GdBlank *blank, const GdNode *node)
{
    if (blank->get)
        return blank->get(blank, node);
    const char *value = blank->attribute ? gd_node_get(node, blank->attribute) : node->text;
    return g_strdup(value ? value : "");
}

static GPtrArray *list_choices(const GdBlank *blank, const GdNode *node, const GdPhrases *phrases)
{
    GPtrArray *offers = gd_suggestions_new();
    if (blank->empty)
        gd_suggestions_add(offers, gd_label(blank->empty), "");
    for (const GdChoice *choice = blank->choices; choice && choice->id; choice++)
        gd_suggestions_add(offers, gd_label(choice->label), choice->id);
    GD_EACH (GdNode, part, blank->parts ? gd_part_root(node)->children : NULL) {
        if (!gd_part_is(part, blank->parts) || !gd_node_get(part, "id") ||
            part == gd_node_part(node))
            continue;
        g_autofree char *title = gd_part_title(part);
        gd_suggestions_add(offers, title, gd_node_get(part, "id"));
    }
    if (blank->meaning)
        gd_phrases_list(phrases, node, blank->meaning, offers);
    if (blank->list)
        blank->list(blank, node, offers);
    return offers;
}

static char *say_choice(const GdBlank *blank, const GdNode *node, const char *value,
                        const GdPhrases *phrases)
{
    if (*value && blank->meaning)
        return gd_phrases_say(phrases, value);
    g_autoptr(GPtrArray) offers = list_choices(blank, node, phrases);
    GD_EACH (GdSuggestion, offer, offers) {
        if (g_str_equal(offer->value, value) || (!*value && blank->choices))
            return g_strdup(offer->words);
    }
    return g_strdup(value);
}

char *gd_blank_words(const GdBlank *blank, const GdNode *node, const GdPhrases *phrases)
{
    g_autofree char *value = gd_blank_value(blank, node);
    if (blank->kind == GD_BLANK_CHOICE)
        return say_choice(blank, node, value, phrases);
    if (blank->kind == GD_BLANK_EXPRESSION)
        return gd_phrases_say(phrases, value);
    if (blank->kind == GD_BLANK_PROSE)
        return gd_phrases_say_prose(phrases, value);
    return g_steal_pointer(&value);
}

char *gd_blank_read(const GdBlank *blank, const char *words, const GdPhrases *phrases)
{
    g_autofree char *clean = g_strstrip(gd_text_clean(words));
    if (blank->kind == GD_BLANK_EXPRESSION)
        return gd_phrases_read(phrases, clean);
    if (blank->kind == GD_BLANK_PROSE)
        return gd_phrases_read_prose(phrases, clean);
    return g_steal_pointer(&clean);
}

GPtrArray *gd_blank_offers(const GdBlank *blank, const GdNode *node, const GdPhrases *phrases)
{
    if (blank->kind == GD_BLANK_CHOICE)
        return list_choices(blank, node, phrases);
    GPtrArray *offers = gd_suggestions_new();
    g_autofree char *value = gd_blank_value(blank, node);
    if (blank->kind == GD_BLANK_EXPRESSION)
        gd_phrases_continue(phrases, node, blank->meaning, value, offers);
    if (blank->kind != GD_BLANK_PROSE)
        return offers;

    gd_phrases_list(phrases, node, GD_MEANS_UNIT | GD_MEANS_SIDE | GD_MEANS_NUMBER | GD_MEANS_WORD,
                    offers);
    GD_EACH (GdSuggestion, offer, offers) {
        g_autofree char *expression = offer->value;
        offer->value = g_strconcat(value, *value ? " {" : "{", expression, "}", NULL);
    }
    return offers;
}

void gd_blank_fill(const GdBlank *blank, GdWorkshop *workshop, GdNode *node, const char *value)
{
    gboolean is_typed = blank->kind != GD_BLANK_CHOICE && blank->kind != GD_BLANK_SWITCH;
    if (blank->kind == GD_BLANK_NAME) {
        gd_part_rename(workshop, node, value);
        gd_workshop_commit(workshop, node);
        return;
    }
    if (blank->set) {
        blank->set(blank, node, value);
    } else if (blank->attribute) {
        gboolean absent = !*value && (blank->empty || blank->kind == GD_BLANK_SWITCH);
        gd_node_set(node, blank->attribute, absent ? NULL : value);
    } else {
        g_free(node->text);
        node->text = *value ? g_strdup(value) : NULL;
    }
    if (!is_typed)
        gd_part_supply(node);
    gd_workshop_commit(workshop, is_typed ? blank : NULL);
}

GdBlank gd_blank_of_attribute(const char *attribute, const char *name, GdBlankKind kind)
{
    const char *key = g_intern_string(attribute);
    GdMeaning meaning = kind == GD_BLANK_EXPRESSION ? GD_MEANS_VALUE | GD_MEANS_UNIT : 0;
    return (GdBlank){key, key, g_intern_string(name), kind, meaning, .empty = ""};
}

/* A type's values */

static GdNode *find_value(const GdBlank *blank, const GdNode *type)
{
    GD_EACH_CHILD(value, type, "value")
    {
        if (gd_node_is(value, "of", blank->key))
            return value;
    }
    return NULL;
}

static gboolean is_on_by_default(const GdBlank *blank, const GdNode *type)
{
    return gd_node_is(gd_node_child(gd_part_root(type), "state", blank->key), "default", "yes");
}

static char *get_value(const GdBlank *blank, const GdNode *type)
{
    const char *is = gd_node_get(find_value(blank, type), "is");
    if (!is && is_on_by_default(blank, type))
        is = "yes";
    return g_strdup(is ? is : "");
}

static void set_value(const GdBlank *blank, GdNode *type, const char *is)
{
    GdNode *value = find_value(blank, type);
    if (!*is && is_on_by_default(blank, type))
        is = "no";
    if (!*is) {
        g_ptr_array_remove(type->children, value);
        return;
    }
    if (!value)
        value = gd_node_add(type, "value");
    gd_node_set(value, "of", blank->key);
    gd_node_set(value, "is", is);
}

static void list_values(const GdBlank *blank, const GdNode *type, GPtrArray *offers)
{
    const GdNode *stat = gd_node_child(gd_part_root(type), "stat", blank->key);
    g_autoptr(GPtrArray) choices = stat ? gd_part_choices(stat) : NULL;
    GD_EACH (GdNode, choice, choices) {
        g_autofree char *title = gd_part_title(choice);
        gd_suggestions_add(offers, title,
                           gd_node_get(choice, "id") ? gd_node_get(choice, "id") : "");
    }
}

GdBlank gd_blank_of_value(const GdNode *field)
{
    g_autofree char *title = gd_part_title(field);
    g_autoptr(GPtrArray) choices = gd_part_choices(field);
    GdBlank blank = gd_blank_of_attribute(gd_node_get(field, "id"), title, GD_BLANK_TEXT);
    const char *usual = gd_node_get(field, "default");
    blank.get = get_value;
    blank.set = set_value;
    blank.empty = g_intern_string(usual ? usual : "");
    if (gd_part_is(field, "state"))
        blank.kind = GD_BLANK_SWITCH;
    if (choices->len == 0)
        return blank;

    blank.kind = GD_BLANK_CHOICE;
    blank.list = list_values;
    blank.empty = N_("none");
    GD_EACH (GdNode, choice, choices) {
        if (!gd_node_is(choice, "id", usual))
            continue;
        g_autofree char *label = gd_part_title(choice);
        g_autofree char *words = g_strdup_printf(_("%s, as usual"), label);
        blank.empty = g_intern_string(words);
    }
    return blank;
}
