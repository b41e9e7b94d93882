/* Finding things by what people call them, and giving new ones an id and a number. */
#include "roster.h"

#include "text.h"

#define MAX_LISTED 5
#define MAX_ID_STEM 32

static GPtrArray *things_of(const GdState *state, guint kinds)
{
    GPtrArray *things = g_ptr_array_new();
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        if (kinds & GD_KIND_BIT(kind))
            g_ptr_array_extend(things, (GPtrArray *)gd_state_all(state, kind), NULL, NULL);
    }
    return things;
}

static GdThing *find_number(const GdState *state, int number)
{
    const GPtrArray *units = gd_state_all(state, GD_KIND_UNIT);
    /* Units are mostly numbered in roster order. */
    if (number > 0 && (guint)number <= units->len &&
        gd_get_int(units->pdata[number - 1], FACT_NUMBER) == number)
        return units->pdata[number - 1];
    GD_EACH (GdThing, unit, units) {
        if (gd_get_int(unit, FACT_NUMBER) == number)
            return unit;
    }
    return NULL;
}

static GPtrArray *match_among(const GPtrArray *things, const char *typed)
{
    g_autofree char *wanted = g_strstrip(gd_text_fold(typed));
    g_autoptr(GPtrArray) whole = g_ptr_array_new();
    g_autoptr(GPtrArray) part = g_ptr_array_new();
    GD_EACH (GdThing, thing, things) {
        g_autofree char *name = gd_has(thing, FACT_NAME) ? gd_thing_name(thing) : NULL;
        g_autofree char *folded = gd_text_fold(name);
        if (g_ascii_strcasecmp(thing->id, wanted) == 0 || (name && g_str_equal(folded, wanted)))
            g_ptr_array_add(whole, thing);
        else if (strstr(folded, wanted))
            g_ptr_array_add(part, thing);
    }
    return g_ptr_array_ref(whole->len > 0 ? whole : part);
}

static GPtrArray *match_names(const GdState *state, guint kinds, const char *typed)
{
    g_autoptr(GPtrArray) things = things_of(state, kinds);
    g_autoptr(GPtrArray) matches = match_among(things, typed);
    if (matches->len > 0 || !(kinds & GD_ABSENT_FIGURES))
        return g_steal_pointer(&matches);
    g_autoptr(GPtrArray) absent = g_ptr_array_new();
    GD_EACH (GdThing, record, gd_state_all(state, GD_KIND_RECORD)) {
        if (gd_has(record, FACT_CAMPAIGN_UNIT))
            g_ptr_array_add(absent, record);
    }
    return match_among(absent, typed);
}

GPtrArray *gd_state_match(const GdState *state, guint kinds, const char *typed)
{
    GdThing *thing = gd_state_find(state, typed);
    gboolean is_absent = (kinds & GD_ABSENT_FIGURES) && gd_has(thing, FACT_CAMPAIGN_UNIT);
    int number;
    if (!thing || (!(kinds & GD_KIND_BIT(thing->kind)) && !is_absent)) {
        /* A wrong number must not find the unit that has those digits in its name. */
        if (!(kinds & GD_KIND_BIT(GD_KIND_UNIT)) || !gd_parse_int(typed + (*typed == '#'), &number))
            return match_names(state, kinds, typed);
        thing = find_number(state, number);
    }
    GPtrArray *one = g_ptr_array_new();
    if (thing)
        g_ptr_array_add(one, thing);
    return one;
}

static void fail_ambiguous(const GPtrArray *matches, const char *typed, GError **error)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < MIN(matches->len, MAX_LISTED); i++) {
        g_autofree char *title = gd_thing_title(matches->pdata[i]);
        g_string_append_printf(list, "%s%s", i > 0 ? "; " : "", title);
    }
    if (matches->len > MAX_LISTED)
        g_string_append(list, "; …");
    g_autofree char *words = gd_text_render(list->str);
    gd_fail(error, _("“%s” could mean more than one: %s."), typed, words);
}

static void fail_unknown(const GdState *state, guint kinds, const char *typed, GError **error)
{
    g_autoptr(GPtrArray) ids = things_of(state, kinds);
    for (guint i = 0; i < ids->len; i++)
        ids->pdata[i] = ((GdThing *)ids->pdata[i])->id;
    g_autofree char *suggestion = gd_text_suggest(typed, ids);

    if (kinds & GD_KIND_BIT(GD_KIND_UNIT))
        gd_fail(error, _("There is no unit “%s”.%s"), typed, suggestion);
    else if (kinds == GD_KIND_BIT(GD_KIND_SIDE))
        gd_fail(error, _("There is no side “%s”.%s"), typed, suggestion);
    else if (kinds == GD_KIND_BIT(GD_KIND_FIGURE))
        gd_fail(error, _("There is no figure “%s”.%s"), typed, suggestion);
    else if (kinds & GD_KIND_BIT(GD_KIND_PLAYER))
        gd_fail(error, _("There is no player or side “%s”.%s"), typed, suggestion);
    else
        gd_fail(error, _("There is no side or command “%s”.%s"), typed, suggestion);
}

GdThing *gd_state_resolve(const GdState *state, guint kinds, const char *typed, GError **error)
{
    g_autoptr(GPtrArray) matches = gd_state_match(state, kinds, typed);
    if (matches->len == 1 && *typed)
        return matches->pdata[0];
    if (matches->len > 1)
        fail_ambiguous(matches, typed, error);
    else
        fail_unknown(state, kinds, typed, error);
    return NULL;
}

static char *slug(const char *stem)
{
    g_autofree char *folded = gd_text_fold(stem);
    GString *id = g_string_new(NULL);
    for (const char *at = folded; *at && id->len < MAX_ID_STEM; at++) {
        if (g_ascii_isalnum(*at))
            g_string_append_c(id, *at);
        else if (id->len > 0 && id->str[id->len - 1] != '-')
            g_string_append_c(id, '-');
    }
    if (id->len > 0 && id->str[id->len - 1] == '-')
        g_string_truncate(id, id->len - 1);
    if (!id->str[strspn(id->str, "0123456789")])
        g_string_prepend_c(id, 'u');
    return g_string_free(id, FALSE);
}

static gboolean is_taken(const GdState *state, const char *stem, guint number)
{
    g_autofree char *id = g_strdup_printf("%s-%u", stem, number);
    return gd_state_find(state, id) != NULL;
}

char *gd_state_fresh_id(const GdState *state, const char *stem)
{
    static const char *const reserved[] = {"game", "rules", "gm", "all", NULL};
    g_autofree char *id = slug(stem);
    if (!gd_state_find(state, id) && !g_strv_contains(reserved, id))
        return g_steal_pointer(&id);

    /* Doubling and halving keeps ten thousand units of one name from costing their square. */
    guint taken = 1, vacant = 2;
    while (is_taken(state, id, vacant)) {
        taken = vacant;
        vacant *= 2;
    }
    while (vacant - taken > 1) {
        guint middle = (taken + vacant) / 2;
        if (is_taken(state, id, middle))
            taken = middle;
        else
            vacant = middle;
    }
    return g_strdup_printf("%s-%u", id, vacant);
}

int gd_state_next_number(const GdState *state)
{
    int highest = 0;
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT)) {
        if (!gd_has(unit, FACT_UNNUMBERED))
            highest = MAX(highest, gd_get_int(unit, FACT_NUMBER));
    }
    while (find_number(state, highest + 1))
        highest++;
    return highest + 1;
}
