/* How many figures a BattleScribe selection stands for.
 *
 * Catalogues are written by volunteers, and mark things as they please: riflemen as upgrades, a
 * sword as a model, twenty men as one "20 Levy". So the marks are weighed with the profiles and
 * the names. */
#include "patterns.h"
#include "selections.h"
#include "state.h"
#include "troop-words.h"

#define MOST_LISTED_BYTES 1000
#define MOST_COMPARED 16 /* profiles of one selection, which keeps the time linear */
#define STEM 3           /* letters: Boy and Boyz */

typedef struct {
    GString *makeup;
    gboolean guessed;
} Counting;

static int capped(gint64 count)
{
    return (int)MIN(count, GD_MAX_NUMBER + 1);
}

static gboolean has_value(const GdProfile *profile, const char *pattern)
{
    for (guint i = 0; i < MIN(profile->values->len, 2 * MOST_COMPARED); i += 2)
        if (gd_matches(pattern, profile->values->pdata[i]))
            return TRUE;
    return FALSE;
}

gboolean gd_profile_is_of_figure(const GdProfile *profile)
{
    if (!*profile->kind ||
        gd_matches("abilit|weapon|rule|wargear|equip|track|table|damage|spell|power|trait|mount|"
                   "upgrade|option|size|keyword|type",
                   profile->kind))
        return FALSE;
    return gd_matches("^(\\W|\\d)*(units?|models?|fighter|profile|hero|warrior|character|operative|"
                      "troops?|infantry|cavalry|monster|creature|vehicle|walker|ship|figure)"
                      "( (profile|stats?|characteristics))?$",
                      profile->kind) ||
           (has_value(profile, "^(m|mv|move|movement|sp|speed|quality)$") &&
            has_value(profile, "^(w|wounds?|hp|health|t|toughness|ld|defen[cs]e|de)$"));
}

/* Whether one name begins with the other, but for a plural's last letter. */
static gboolean begins_alike(const char *a, const char *b)
{
    gsize length = MIN(strnlen(a, GD_LONGEST_MATCHED), strnlen(b, GD_LONGEST_MATCHED));
    return length >= STEM && g_ascii_strncasecmp(a, b, MAX(length - 1, STEM)) == 0;
}

static gboolean shares_a_word(const char *a, const char *b)
{
    g_auto(GStrv) words = g_strsplit(a, " ", MOST_COMPARED);
    g_autofree char *other = g_ascii_strdown(b, (gssize)strnlen(b, GD_LONGEST_MATCHED));
    for (GStrv word = words; *word; word++) {
        gsize length = strlen(*word);
        g_autofree char *stem = g_ascii_strdown(*word, (gssize)MAX(length, STEM + 2) - 2);
        if (length >= STEM && strstr(other, stem))
            return TRUE;
    }
    return FALSE;
}

/* A figure's profile on the selection; with a `name`, one that begins like it. */
static gboolean has_figure_profile(const GdSelection *selection, const char *name)
{
    for (guint i = 0; i < MIN(selection->profiles->len, 4 * MOST_COMPARED); i++) {
        const GdProfile *profile = selection->profiles->pdata[i];
        if ((!name || begins_alike(profile->name, name)) && gd_profile_is_of_figure(profile))
            return TRUE;
    }
    return FALSE;
}

/* Its only profiles are those of weapons, spells and the like. */
static gboolean is_kit(const GdSelection *selection)
{
    for (guint i = 0; i < MIN(selection->profiles->len, MOST_COMPARED); i++)
        if (*((GdProfile *)selection->profiles->pdata[i])->kind)
            return !has_figure_profile(selection, NULL);
    return FALSE;
}

/* A unit often holds the profiles of all its kinds of men. Their options may be in a group. */
static gboolean has_profile_above(const GdSelection *selection, const char *name)
{
    const GdSelection *above = selection->parent;
    return above && (has_figure_profile(above, name) ||
                     (above->parent && has_figure_profile(above->parent, name)));
}

/* 20 for "20 Levy", but 0 for "12 pounder" or "2 Platoon". */
static int count_before(const char *name, const char **rest)
{
    if (!g_ascii_isdigit(*name))
        return 0;
    g_auto(GStrv) match =
        gd_match("^([1-9]\\d{0,2}) ?[x×]? (?=\\pL)(?!(pounders?|pdrs?|pr|lbs?|mm|cm|in|inch|cwt|"
                 "tons?|points?|pts|pl|cp|wounds?|attacks?|platoon|section|company|troop|squadron|"
                 "battery|para|commando)\\b)",
                 name);
    if (!match)
        return 0;
    *rest = name + strlen(match[0]);
    return gd_sum_of(match[1]);
}

/* The figures in each one taken, if its name says; otherwise 0. */
static int count_in_name(const GdSelection *selection)
{
    const char *rest = NULL;
    gsize length = 0;
    int count = count_before(selection->entry, &rest);
    if (!count && strpbrk(selection->entry, "0123456789"))
        count = gd_count_after_name(selection->entry, &length);
    /* Ten of "10 Spearmen" is a number that was written twice. */
    return count >= 5 && count == selection->number ? 1 : MAX(count, 0);
}

static int take(Counting *counting, const GdSelection *selection)
{
    int each = count_in_name(selection);
    counting->guessed = counting->guessed || each > 1 || !selection->is_model;
    if (selection->parent && counting->makeup->len < MOST_LISTED_BYTES)
        g_string_append_printf(counting->makeup, "%s%d × %s", counting->makeup->len ? ", " : "",
                               selection->number, selection->name);
    return capped((gint64)selection->number * MAX(each, 1));
}

/* An upgrade that is really some of the unit's men. */
static gboolean is_unmarked_figure(const GdSelection *selection, gboolean beside_models)
{
    const GdSelection *parent = selection->parent;
    const char *name = selection->entry;
    if (is_kit(selection) && !selection->children->len)
        return FALSE;
    if (count_before(selection->entry, &name))
        return shares_a_word(name, parent->entry) || has_profile_above(selection, name) ||
               has_figure_profile(selection, NULL) || gd_matches("^" GD_FIGURES_PATTERN, name) ||
               (!beside_models && selection->cost > 0 && parent->cost == 0);
    if (gd_matches("^(troop|regiment|horde|legion|unit size) ?[(\\[]\\d+", name))
        return TRUE;
    if (!has_figure_profile(selection, NULL))
        return has_profile_above(selection, name) &&
               (selection->whole_cost > 0 || selection->children->len || selection->number > 1 ||
                !beside_models) &&
               !gd_matches("'s\\b|’s\\b|\\b(weapons|wargear|options|upgrades?)$", name);
    gboolean comes_with_them =
        beside_models && !parent->is_unit && !selection->children->len && selection->cost == 0;
    return !comes_with_them && !gd_matches("(horse|steed|mount|pony|camel)s?$", name);
}

static int count_in(Counting *counting, const GdSelection *selection);

/* A model inside a model is a companion if it has a profile of its own, and otherwise only says
 * how the outer one is armed, or how many it really is. */
static int count_model(Counting *counting, const GdSelection *model)
{
    gboolean is_someone = has_figure_profile(model, model->entry);
    gint64 companions = 0, inner = 0;
    int own = take(counting, model);
    GD_EACH (GdSelection, child, model->children) {
        if (!child->is_model && !child->children->len)
            continue;
        /* Only what is marked counts here: an upgrade with a profile is a mount. */
        Counting apart = {counting->makeup};
        gsize listed = counting->makeup->len;
        int figures = count_in(&apart, child);
        if (!figures || is_kit(child) || (!child->is_model && apart.guessed)) {
            g_string_truncate(counting->makeup, listed);
            counting->guessed = counting->guessed || child->is_model;
            continue;
        }
        counting->guessed = TRUE;
        if (!is_someone)
            inner += figures;
        else if (begins_alike(child->entry, model->entry) ||
                 (child->is_model && !has_figure_profile(child, NULL) &&
                  !has_figure_profile(model, child->entry)))
            inner = MAX(inner, figures);
        else
            companions += figures;
    }
    return capped(MAX(own, inner) + companions);
}

/* Such as a commander with a profile and a price, who holds two drones with theirs. */
static gboolean leads_its_children(const GdSelection *selection, const GPtrArray *counted)
{
    if (selection->cost <= 0 || !has_figure_profile(selection, selection->entry))
        return FALSE;
    GD_EACH (GdSelection, child, counted)
        if (!has_figure_profile(child, NULL) || has_figure_profile(child, selection->entry) ||
            shares_a_word(child->entry, selection->entry))
            return FALSE;
    return TRUE;
}

static int count_in(Counting *counting, const GdSelection *selection)
{
    if (selection->is_model)
        return count_model(counting, selection);
    if (!selection->children->len)
        return 0;
    g_autoptr(GPtrArray) counted = g_ptr_array_new();
    gboolean any_models = FALSE;
    gint64 total = 0;
    GD_EACH (GdSelection, child, selection->children)
        any_models = any_models || child->is_model;
    GD_EACH (GdSelection, child, selection->children) {
        int figures = count_in(counting, child);
        if (!figures && !child->is_model && is_unmarked_figure(child, any_models))
            figures = take(counting, child);
        if (figures)
            g_ptr_array_add(counted, child);
        total += figures;
    }
    if (total && leads_its_children(selection, counted))
        total += take(counting, selection);
    return capped(total);
}

GdHeadCount gd_selection_count(const GdSelection *unit, GString *makeup)
{
    Counting counting = {makeup};
    int figures = count_in(&counting, unit);
    gboolean named = count_in_name(unit) > 1 && (unit->is_unit || unit->whole_cost > 0);
    if (!unit->is_model &&
        ((figures <= 1 && named) || (!figures && has_figure_profile(unit, NULL))))
        figures = take(&counting, unit);
    return (GdHeadCount){figures || unit->is_model ? figures : -1, counting.guessed};
}

static gboolean is_armed(const GdSelection *selection)
{
    GD_EACH (GdProfile, profile, selection->profiles)
        if (gd_matches("weapon", profile->kind))
            return TRUE;
    GD_EACH (GdSelection, child, selection->children)
        if (is_armed(child))
            return TRUE;
    return FALSE;
}

gboolean gd_selection_is_troops(const GdSelections *roster, const GdSelection *selection,
                                GdHeadCount count)
{
    static const char setting[] = "configuration|allegiance|game ?(type|options?|size)|"
                                  "battle size|army composition|stratagems?$|^(settings|options)$";
    gboolean costs = selection->whole_cost > 0;
    if (!costs && !has_figure_profile(selection, NULL) && !is_armed(selection) &&
        (gd_matches(setting, selection->category) || gd_matches(setting, selection->entry)))
        return FALSE;
    if (count.figures >= 0)
        return TRUE;
    if (roster->any_models && selection->is_unit)
        return costs || is_armed(selection) || !roster->any_points;
    if (roster->any_models)
        return costs && is_armed(selection);
    return selection->is_unit || costs || (!roster->any_units && !roster->any_points);
}
