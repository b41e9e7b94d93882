/* The values of options, stats and states: reading them and showing them. */
#include "rules.h"

#include "dice-notation.h"
#include "kit.h"
#include "notation.h"
#include "text.h"

#define LONGEST_TEXT 200 /* characters */

static gboolean parse_value(gboolean is_switch, const GdChoice *choices, int min, int max,
                            const char *typed, GdValue *value, GError **error)
{
    int number = 0;
    if (is_switch) {
        if (!gd_parse_switch(typed, &number))
            return gd_fail(error, _("“%s” is neither yes nor no."), typed);
        *value = number ? GD_NUMBER(1) : GD_NO_VALUE;
    } else if (choices) {
        const GdChoice *choice = gd_choice_parse(choices, typed, error);
        if (!choice)
            return FALSE;
        *value = GD_TEXT(g_strdup(choice->id));
    } else {
        if (!gd_parse_number(typed, &number) || number < min || number > max)
            return gd_fail(error, _("“%s” is not a whole number from %d to %d."), typed, min, max);
        *value = GD_NUMBER(number);
    }
    return TRUE;
}

char *gd_option_parse(const GdOption *option, const char *typed, GError **error)
{
    gboolean is_switch = option->type == GD_OPTION_SWITCH;
    GdValue value = GD_NO_VALUE;
    if (!parse_value(is_switch, option->choices, option->min, option->max, typed, &value, error)) {
        g_prefix_error(error, "%s: ", option->id);
        return NULL;
    }
    if (is_switch)
        return g_strdup(value.number ? "yes" : "no");
    return value.text ? value.text : gd_value_to_string(value);
}

static const GdNode *declared_die(const GdField *field, const char *id)
{
    return id && field->form == GD_FIELD_DICE ? gd_node_child(field->node->parent, "die", id)
                                              : NULL;
}

static char *parse_dice(const GdField *field, const char *typed, GError **error)
{
    if (declared_die(field, typed))
        return g_strdup(typed);
    char *dice = gd_dice_spell(g_str_equal(typed, "average") ? "DA" : typed);
    if (!dice)
        gd_fail(error, _("“%s” is neither a number nor dice such as D8 or 2D6+1."), typed);
    return dice;
}

/* What a stat that is neither a number nor a choice keeps. */
static char *parse_words(const GdField *field, const char *typed, GError **error)
{
    if (field->form == GD_FIELD_WEAPONS || field->form == GD_FIELD_KEYWORDS) {
        g_autoptr(GArray) kit = gd_kit_parse(field->items, typed, error);
        return kit ? gd_kit_spell(kit, field->form == GD_FIELD_KEYWORDS) : NULL;
    }
    g_autofree char *clean = g_strstrip(g_strdelimit(gd_text_clean(typed), "\n\t", ' '));
    if (g_utf8_strlen(clean, -1) > LONGEST_TEXT) {
        gd_fail(error, _("A stat can hold %d characters at most."), LONGEST_TEXT);
        return NULL;
    }
    return field->form == GD_FIELD_DICE ? parse_dice(field, clean, error) : g_steal_pointer(&clean);
}

gboolean gd_field_is_number(const GdField *field)
{
    return !field->is_state && !field->choices && field->form == GD_FIELD_PLAIN;
}

gboolean gd_field_parse(const GdField *field, const char *typed, GdValue *value, GError **error)
{
    *value = GD_NO_VALUE;
    if (field->form != GD_FIELD_PLAIN) {
        g_autofree char *words = parse_words(field, typed, error);
        if (words && *words)
            *value = GD_TEXT(g_strdup(words));
        else if (!words)
            g_prefix_error(error, "%s: ", field->id);
        return words != NULL;
    }
    if (parse_value(field->is_state, field->choices, field->min, field->max, typed, value, error))
        return TRUE;
    g_prefix_error(error, "%s: ", field->id);
    return FALSE;
}

/* What a yard is on the table depends on the game, so rules in yards show the bare number. */
static char *describe_distance(const GdNode *rules, int whole)
{
    if (gd_node_is(rules, "distance", "yd") || ABS(whole) > GD_MAX_NUMBER)
        return g_strdup_printf("%d", whole);
    gboolean metric = gd_node_is(rules, "distance", "cm");
    return gd_msg_distance(GD_DISTANCE(whole), metric ? GD_SCALE_CENTIMETRES : GD_SCALE_INCHES);
}

char *gd_field_describe(const GdField *field, GdValue value)
{
    const GdChoice *choice = gd_choice_find(field->choices, value.text);
    if (field->is_state)
        return gd_msg_label(value.number ? N_("yes") : N_("no"));
    if (choice)
        return gd_msg_label(choice->label);
    if (declared_die(field, value.text))
        return gd_msg_label(gd_node_label(declared_die(field, value.text)));
    if (value.type == GD_VALUE_NUMBER && gd_node_is(field->node, "type", "needs"))
        return g_strdup_printf("%d+", value.number);
    if (value.type == GD_VALUE_NUMBER && gd_node_is(field->node, "type", "distance"))
        return describe_distance(field->node->parent, value.number);
    if (field->items) {
        g_autoptr(GArray) kit = gd_kit_read(field->items, value.text);
        return gd_kit_describe(kit, field->form == GD_FIELD_KEYWORDS);
    }
    return value.type == GD_VALUE_NONE ? g_strdup("–") : gd_value_to_string(value);
}

int gd_field_count(const GdField *field, const GdThing *unit)
{
    int count = gd_get_int(unit, field->key) != 0;
    if (field->of != GD_KIND_FIGURE || unit->kind != GD_KIND_UNIT)
        return count;
    count *= gd_get_int(unit, FACT_MEN);
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        count += gd_figure_is_able(figure) && gd_get_int(figure, field->key) != 0;
    return count;
}

char *gd_field_chip(const GdField *field, const GdThing *unit)
{
    int count = field->is_state ? gd_field_count(field, unit) : 0;
    if (count == 0)
        return NULL;
    if (field->of != GD_KIND_FIGURE || unit->kind != GD_KIND_UNIT || count == gd_unit_figures(unit))
        return g_strdup(gd_label(field->label));
    return g_strdup_printf("%s %d/%d", gd_label(field->label), count, gd_unit_figures(unit));
}
