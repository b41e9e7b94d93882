/* Reading and wording the odds of one measure. */
#include "odds.h"

double gd_spread_chance(const GdSpread *spread, const char *value)
{
    for (guint i = 0; i < spread->chances->len; i++) {
        const GdValueChance *entry = &g_array_index(spread->chances, GdValueChance, i);
        g_autofree char *written = gd_value_to_string(entry->value);

        if (g_str_equal(written, value))
            return entry->chance;
    }
    return 0;
}

gboolean gd_spread_mean(const GdSpread *spread, double *mean)
{
    *mean = 0;
    for (guint i = 0; i < spread->shown->len; i++) {
        const GdValueChance *entry = &g_array_index(spread->shown, GdValueChance, i);

        if (entry->value.type != GD_VALUE_NUMBER)
            return FALSE;
        *mean += entry->chance * entry->value.number;
    }
    return TRUE;
}

char *gd_spread_describe_margin(const GdSpread *spread)
{
    if (spread->bound > 0)
        return g_strdup_printf(_("exact to within %.4f%%"), GD_ODDS_MOST_BOUND * 100);
    if (!spread->samples)
        return g_strdup(_("exact"));

    g_autofree char *margin = gd_chance_format(spread->margin);
    return g_strdup_printf(_("sampled, ±%s"), margin);
}

/* The label of the first choice, or of a part that can be one, with that id. */
static const char *declared_label(const GdNode *node, const char *word)
{
    static const char *const choices[] = {"choice", "weapon", "type", "order", "token", NULL};

    if (gd_node_is(node, "id", word) && g_strv_contains(choices, node->name))
        return gd_node_get(node, "label");
    GD_EACH (GdNode, child, node->children) {
        const char *label = declared_label(child, word);

        if (label)
            return label;
    }
    return NULL;
}

char *gd_value_chance_label(const GdValueChance *entry, const GdRules *rules)
{
    const char *word = entry->value.text;

    if (entry->value.type != GD_VALUE_TEXT)
        return gd_value_to_string(entry->value);
    if (g_str_equal(word, GD_ODDS_NONE) || !*word)
        return g_strdup(_("No result"));
    if (g_str_equal(word, GD_ODDS_UNKNOWN))
        return g_strdup(_("Needs an answer"));

    const GdField *field = gd_rules_field(rules, word);
    const char *declared = field ? field->label : declared_label(rules->document, word);
    g_autofree char *label = gd_text_render(gd_label(declared ? declared : word));
    if (!*label)
        return g_steal_pointer(&label);

    if (g_str_equal(label, word))
        g_strdelimit(label, "-", ' '); /* an id with no translation */

    GString *capitalised = g_string_new(g_utf8_next_char(label));
    g_string_prepend_unichar(capitalised, g_unichar_totitle(g_utf8_get_char(label)));
    return g_string_free(capitalised, FALSE);
}

char *gd_chance_format(double chance)
{
    const double smallest = 0.001, rounding = 1e-9;
    const char *sign = "";

    if (chance > 0 && chance < smallest / 2) {
        sign = "<";
        chance = smallest;
    } else if (chance < 1 - rounding && chance >= 1 - smallest / 2) {
        sign = ">";
        chance = 1 - smallest;
    }
    /* Translators: a percentage, after “<”, “>” or nothing. */
    return g_strdup_printf(_("%s%.1f%%"), sign, chance * 100);
}
