#include "blank-pieces.h"

#include "colours.h"
#include "parts.h"
#include "text.h"

static const char *value_of(const GdNode *node, const char *attribute)
{
    return gd_node_get(node, attribute) ? gd_node_get(node, attribute) : "";
}

static void set_or_clear(GdNode *node, const char *attribute, const char *value)
{
    gd_node_set(node, attribute, *value ? value : NULL);
}

static void offer_part(GPtrArray *offers, const GdNode *part)
{
    g_autofree char *title = gd_part_title(part);
    gd_suggestions_add(offers, title, value_of(part, "id"));
}

/* A handful of dice */

enum { COUNT, EVERY, PER, ROUND, N_PIECES };
static const char *const handful_keys[] = {"count", "every", "per", "round", NULL};

static int index_among(const char *const *keys, const char *key)
{
    int index = 0;
    while (keys[index + 1] && !g_str_equal(keys[index], key))
        index++;
    return index;
}

#define NAME "[A-Za-z][\\w.-]*"
#define FACTOR "\\d+|" NAME "|\\(.*\\)"

static GStrv split_handful(const char *dice)
{
    static const char *const shapes[] = {
        "^(?<round>up|down)\\((?:(?<count>" FACTOR ") \\* )?(?<per>" NAME ") / (?<every>\\d+)\\)$",
        "^(?<count>" FACTOR ") \\* (?<per>" NAME ")$",
        "^(?<per>" NAME ")$",
        "^(?<count>.*)$",
    };
    g_autoptr(GMatchInfo) match = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(shapes) && !(match && g_match_info_matches(match)); i++) {
        g_autoptr(GRegex) shape = g_regex_new(shapes[i], G_REGEX_DOTALL, 0, NULL);
        g_clear_pointer(&match, g_match_info_unref);
        g_regex_match(shape, dice, 0, &match);
    }
    GStrv pieces = g_new0(char *, N_PIECES + 1);
    for (int i = 0; i < N_PIECES; i++) {
        g_autofree char *piece = g_match_info_fetch_named(match, handful_keys[i]);
        gboolean bracketed = piece && *piece == '(' && !g_str_equal(piece, dice);
        pieces[i] =
            bracketed ? g_strndup(piece + 1, strlen(piece) - 2) : g_strdup(piece ? piece : "");
    }
    return pieces;
}

static char *join_handful(char **pieces)
{
    int every = 1;
    if (!gd_parse_int(pieces[EVERY], &every) || every < 1)
        every = 1;
    if (!*pieces[PER])
        return g_strdup(pieces[COUNT]);
    g_autofree char *times = NULL;
    if (!*pieces[COUNT] || g_str_equal(pieces[COUNT], "1"))
        times = g_strdup("");
    else if (g_regex_match_simple("^(\\d+|" NAME ")$", pieces[COUNT], 0, 0))
        times = g_strconcat(pieces[COUNT], " * ", NULL);
    else
        times = g_strconcat("(", pieces[COUNT], ") * ", NULL);
    if (every == 1)
        return g_strconcat(times, pieces[PER], NULL);
    return g_strdup_printf("%s(%s%s / %d)", *pieces[ROUND] ? pieces[ROUND] : "up", times,
                           pieces[PER], every);
}

gboolean gd_rolls_for_each(const GdNode *step)
{
    g_auto(GStrv) pieces = split_handful(value_of(step, "dice"));
    return *pieces[PER] != '\0';
}

char *gd_get_handful(const GdBlank *blank, const GdNode *node)
{
    g_auto(GStrv) pieces = split_handful(value_of(node, "dice"));
    return g_strdup(pieces[index_among(handful_keys, blank->key)]);
}

void gd_set_handful(const GdBlank *blank, GdNode *node, const char *value)
{
    g_auto(GStrv) pieces = split_handful(value_of(node, "dice"));
    int index = index_among(handful_keys, blank->key);
    g_free(pieces[index]);
    pieces[index] = g_strdup(value);
    g_autofree char *dice = join_handful(pieces);
    set_or_clear(node, "dice", dice);
}

/* One attribute of several */

static const char *which(const GdBlank *blank, const GdNode *node)
{
    for (const GdChoice *choice = blank->choices; choice->id; choice++) {
        if (gd_node_get(node, choice->id))
            return choice->id;
    }
    return blank->choices->id;
}

char *gd_get_which(const GdBlank *blank, const GdNode *node)
{
    return g_strdup(which(blank, node));
}

void gd_set_which(const GdBlank *blank, GdNode *node, const char *value)
{
    const char *old = which(blank, node);
    if (g_str_equal(old, value))
        return;
    gd_node_set(node, value, value_of(node, old));
    gd_node_set(node, old, NULL);
}

char *gd_get_either(const GdBlank *blank, const GdNode *node)
{
    return g_strdup(value_of(node, which(blank, node)));
}

void gd_set_either(const GdBlank *blank, GdNode *node, const char *value)
{
    gd_node_set(node, which(blank, node), *value || !blank->empty ? value : NULL);
}

/* Reading a chart */

static const char *const reading_keys[] = {"read-chart", "read-row", "read-column", NULL};

const GdNode *gd_chart_read_by(const GdNode *let)
{
    const char *is = value_of(let, "is");
    g_autofree char *id = g_strndup(is, strcspn(is, "("));
    if (!is[strlen(id)] || !g_str_has_suffix(is, ")"))
        return NULL;
    int depth = 0;
    for (const char *c = is + strlen(id); c[1]; c++) {
        depth += (*c == '(') - (*c == ')');
        if (depth == 0)
            return NULL;
    }
    return gd_node_child(gd_part_root(let), "chart", id);
}

static GStrv split_reading(const char *is)
{
    const char *open = is + strcspn(is, "("), *close = is + strlen(is);
    const char *start = *open ? open + 1 : open;
    if (g_str_has_suffix(start, ")"))
        close--;
    const char *comma = close;
    int depth = 0;
    for (const char *c = start; *c && c < close; c++) {
        depth += (*c == '(') - (*c == ')');
        if (*c == ',' && depth == 0)
            comma = c;
    }
    GStrv pieces = g_new0(char *, 4);
    pieces[0] = g_strndup(is, open - is);
    pieces[1] = g_strstrip(g_strndup(start, comma - start));
    pieces[2] = g_strstrip(comma < close ? g_strndup(comma + 1, close - comma - 1) : g_strdup(""));
    return pieces;
}

char *gd_get_reading(const GdBlank *blank, const GdNode *node)
{
    g_auto(GStrv) pieces = split_reading(value_of(node, "is"));
    return g_strdup(pieces[index_among(reading_keys, blank->key)]);
}

/* Brackets are kept in pairs, or half a formula in one blank would spill into the next. */
static char *close_brackets(const char *value)
{
    GString *closed = g_string_new(NULL);
    int depth = 0;
    for (const char *c = value; *c; c++) {
        if ((*c == ')' || *c == ',') && depth == 0)
            continue;
        depth += (*c == '(') - (*c == ')');
        g_string_append_c(closed, *c);
    }
    for (; depth > 0; depth--)
        g_string_append_c(closed, ')');
    return g_string_free(closed, FALSE);
}

void gd_set_reading(const GdBlank *blank, GdNode *node, const char *value)
{
    g_auto(GStrv) pieces = split_reading(value_of(node, "is"));
    int index = index_among(reading_keys, blank->key);
    g_free(pieces[index]);
    pieces[index] = close_brackets(value);
    const GdNode *chart = gd_node_child(gd_part_root(node), "chart", pieces[0]);
    g_autofree char *is = gd_node_child(chart, "column", NULL)
                              ? g_strdup_printf("%s(%s, %s)", pieces[0], pieces[1], pieces[2])
                              : g_strdup_printf("%s(%s)", pieces[0], pieces[1]);
    gd_node_set(node, "is", is);
}

/* States and stats */

static const GdNode *state_at_end_of(const GdNode *node, const char *what)
{
    const char *dot = strrchr(what, '.');
    return gd_node_child(gd_part_root(node), "state", dot ? dot + 1 : what);
}

gboolean gd_sets_state(const GdNode *set)
{
    const char *what = value_of(set, "what");
    return (!*what || (strchr(what, '.') && state_at_end_of(set, what))) &&
           (gd_node_is(set, "to", "yes") || gd_node_is(set, "to", "no"));
}

char *gd_get_becomes(const GdBlank *blank, const GdNode *node)
{
    const char *what = value_of(node, "what");
    return g_strconcat(*what && gd_node_is(node, "to", "no") ? "not " : "", what, NULL);
}

void gd_set_becomes(const GdBlank *blank, GdNode *node, const char *value)
{
    gboolean off = g_str_has_prefix(value, "not ");
    gd_node_set(node, "what", off ? value + strlen("not ") : value);
    gd_node_set(node, "to", off ? "no" : "yes");
}

static void list_settable(const GdNode *node, gboolean states, GPtrArray *offers)
{
    g_autoptr(GdPhrases) phrases = gd_phrases_new(node);
    g_autoptr(GPtrArray) all = gd_suggestions_new();
    gd_phrases_list(phrases, node, GD_MEANS_SETTABLE, all);
    GD_EACH (GdSuggestion, offer, all) {
        if (states != (strchr(offer->value, '.') && state_at_end_of(node, offer->value)))
            continue;
        gd_suggestions_add(offers, offer->words, offer->value);
        if (!states)
            continue;
        g_autofree char *opposite = g_strconcat("not ", offer->value, NULL);
        g_autofree char *words = gd_phrases_say(phrases, opposite);
        gd_suggestions_add(offers, words, opposite);
    }
}

void gd_list_states(const GdBlank *blank, const GdNode *node, GPtrArray *offers)
{
    list_settable(node, TRUE, offers);
}

void gd_list_stats(const GdBlank *blank, const GdNode *node, GPtrArray *offers)
{
    list_settable(node, FALSE, offers);
}

void gd_list_dice_stats(const GdBlank *blank, const GdNode *node, GPtrArray *offers)
{
    g_autoptr(GPtrArray) stats = gd_suggestions_new();
    list_settable(node, FALSE, stats);
    GD_EACH (GdSuggestion, stat, stats) {
        const char *dot = strrchr(stat->value, '.');
        if (dot && gd_node_is(gd_node_child(gd_part_root(node), "stat", dot + 1), "type", "dice"))
            gd_suggestions_add(offers, stat->words, stat->value);
    }
}

void gd_list_own_choices(const GdBlank *blank, const GdNode *node, GPtrArray *offers)
{
    g_autoptr(GPtrArray) choices = gd_part_choices(node);
    GD_EACH (GdNode, choice, choices)
        offer_part(offers, choice);
}

void gd_list_colours(const GdBlank *blank, const GdNode *node, GPtrArray *offers)
{
    for (const GdColour *colour = gd_colours; colour->id; colour++)
        gd_suggestions_add(offers, gd_label(colour->label), colour->id);
}

/* Gives a stat, an option or an input two choices to begin with, or takes all away. */
static void keep_choices(GdNode *node, gboolean wanted)
{
    if (wanted && !gd_node_child(node, "choice", NULL)) {
        gd_part_add(node, "choice", _("First"));
        gd_part_add(node, "choice", _("Second"));
    }
    for (GdNode *choice; !wanted && (choice = gd_node_child(node, "choice", NULL));)
        gd_part_remove(choice);
}

char *gd_get_stat_kind(const GdBlank *blank, const GdNode *node)
{
    const char *kind = gd_node_get(node, "holds");
    if (gd_node_child(node, "choice", NULL))
        return g_strdup("choice");
    if (!kind && (gd_node_is(node, "id", "weapon") || gd_node_is(node, "id", "order")))
        kind = gd_node_get(node, "id");
    return g_strdup(kind ? kind : value_of(node, "type"));
}

void gd_set_stat_kind(const GdBlank *blank, GdNode *node, const char *value)
{
    static const char *const held[] = {"weapon", "weapons", "keywords", "order", NULL};
    static const char *const types[] = {"track", "dice", "text", NULL};
    g_autofree char *old = gd_get_stat_kind(blank, node);
    if (g_str_equal(old, value))
        return;
    gd_node_set(node, "holds", g_strv_contains(held, value) ? value : NULL);
    gd_node_set(node, "type", g_strv_contains(types, value) ? value : NULL);
    gd_node_set(node, "default", NULL);
    gd_node_set(node, "min", NULL);
    gd_node_set(node, "max", NULL);
    keep_choices(node, g_str_equal(value, "choice"));
}

char *gd_get_option_kind(const GdBlank *blank, const GdNode *node)
{
    if (gd_node_child(node, "choice", NULL))
        return g_strdup("choice");
    return g_strdup(gd_node_get(node, "max") ? "number" : "switch");
}

void gd_set_option_kind(const GdBlank *blank, GdNode *node, const char *value)
{
    g_autofree char *old = gd_get_option_kind(blank, node);
    gboolean is_number = g_str_equal(value, "number");
    if (g_str_equal(old, value))
        return;
    keep_choices(node, g_str_equal(value, "choice"));
    const char *first = gd_node_get(gd_node_child(node, "choice", NULL), "id");
    gd_node_set(node, "min", NULL);
    gd_node_set(node, "max", is_number ? "10" : NULL);
    gd_node_set(node, "default", is_number ? "0" : "no");
    if (first)
        gd_node_set(node, "default", first);
}

char *gd_get_input_kind(const GdBlank *blank, const GdNode *node)
{
    if (gd_node_child(node, "choice", NULL) || gd_node_get(node, "like"))
        return g_strdup("choice");
    return g_strdup(value_of(node, "type"));
}

void gd_set_input_kind(const GdBlank *blank, GdNode *node, const char *value)
{
    gboolean is_choice = g_str_equal(value, "choice");
    if (!is_choice)
        gd_node_set(node, "like", NULL);
    set_or_clear(node, "type", is_choice && gd_part_is(node, "ask") ? "" : value);
    keep_choices(node, is_choice && !gd_node_get(node, "like"));
}

/* The rest */

char *gd_get_moment(const GdBlank *blank, const GdNode *node)
{
    const char *edge = gd_node_get(node, "start") ? "start" : "end";
    return g_strconcat(edge, " ", value_of(node, edge), NULL);
}

void gd_set_moment(const GdBlank *blank, GdNode *node, const char *value)
{
    gboolean starts = g_str_has_prefix(value, "start ");
    gd_node_set(node, starts ? "end" : "start", NULL);
    gd_node_set(node, starts ? "start" : "end", strchr(value, ' ') + 1);
}

void gd_list_moments(const GdBlank *blank, const GdNode *node, GPtrArray *offers)
{
    GD_EACH_CHILD(phase, gd_part_root(node), "phase")
    {
        g_autofree char *title = gd_part_title(phase);
        for (int ends = 0; ends < 2; ends++) {
            g_autofree char *words = ends ? g_strdup_printf(_("at the end of %s"), title)
                                          : g_strdup_printf(_("at the start of %s"), title);
            g_autofree char *value =
                g_strconcat(ends ? "end " : "start ", value_of(phase, "id"), NULL);
            gd_suggestions_add(offers, words, value);
        }
    }
}

char *gd_get_reported(const GdBlank *blank, const GdNode *node)
{
    return g_strdup(value_of(node, gd_node_get(node, "is") ? "is" : "id"));
}

void gd_set_reported(const GdBlank *blank, GdNode *node, const char *value)
{
    gd_node_set(node, "is", gd_node_is(node, "id", value) ? NULL : value);
}

char *gd_get_child_text(const GdBlank *blank, const GdNode *node)
{
    const char *text = gd_node_child_text(node, blank->attribute);
    return g_strdup(text ? text : "");
}

void gd_set_child_text(const GdBlank *blank, GdNode *node, const char *value)
{
    GdNode *child = gd_node_child(node, blank->attribute, NULL);
    if (!*value) {
        g_ptr_array_remove(node->children, child);
        return;
    }
    if (!child)
        child = gd_part_insert(node, gd_node_new(blank->attribute));
    g_free(child->text);
    child->text = g_strdup(value);
}

char *gd_get_applies(const GdBlank *blank, const GdNode *node)
{
    return g_strdup(value_of(node, "when"));
}

void gd_set_applies(const GdBlank *blank, GdNode *node, const char *value)
{
    set_or_clear(node, "when", value);
    if (*value || gd_node_get(node, "id"))
        return;
    g_autofree char *id = gd_part_fresh_id(node, gd_node_label(node));
    gd_node_set(node, "id", id);
}

char *gd_get_callee(const GdBlank *blank, const GdNode *node)
{
    return g_strdup(value_of(node, "procedure"));
}

/* What was given to the one before may mean nothing to this one. */
void gd_set_callee(const GdBlank *blank, GdNode *node, const char *value)
{
    static const char *const own[] = {"procedure", "id", "when", NULL};
    const GdNode *callee = gd_node_child(gd_part_root(node), "routine", value);
    if (!callee)
        callee = gd_node_child(gd_part_root(node), "procedure", value);
    gd_node_set(node, "procedure", value);
    for (int at = (int)node->attributes->len - 2; at >= 0; at -= 2) {
        const char *name = node->attributes->pdata[at];
        if (!g_strv_contains(own, name) && !gd_node_child(callee, "input", name))
            g_ptr_array_remove_range(node->attributes, at, 2);
    }
}

gboolean gd_blank_covers(const GdBlank *blank, const char *attribute)
{
    if (blank->get == gd_get_either || blank->get == gd_get_which)
        return gd_choice_find(blank->choices, attribute) != NULL;
    return g_strcmp0(blank->attribute, attribute) == 0 ||
           (blank->get == gd_get_becomes && g_str_equal(attribute, "to")) ||
           (blank->get == gd_get_moment && g_str_equal(attribute, "start")) ||
           (blank->get == gd_get_stat_kind && g_str_equal(attribute, "holds"));
}
