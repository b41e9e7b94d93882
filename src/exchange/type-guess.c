#include "planner.h"

typedef struct {
    const GdUnitType *type;
    char *keys[3];    /* of its id, its label, and that translated */
    GStrv words;      /* of all those */
    gboolean special; /* never a guess while there is another */
} Known;

struct GdTypeGuesser {
    const GdState *state;
    GArray *known;
    GHashTable *usual; /* side id to type */
};

/* Words for the same arm of service. */
static const char *const arms[] = {
    " infantry foot fusilier rifle grenadier musketeer infanterie ",
    " cavalry horse hussar lancer dragoon cuirassier uhlan rider cavalerie kavallerie ",
    " artillery battery gun gunner howitzer cannon artillerie batterie ",
};

static char *singular_key(const char *text)
{
    g_autofree char *key = gd_words_key(text);
    GString *singular = g_string_new(NULL);
    for (const char *at = key; *at; at++)
        if (*at != 's' || (at[1] && at[1] != ' '))
            g_string_append_c(singular, *at);
    return g_string_free(singular, FALSE);
}

static void clear_known(gpointer data)
{
    Known *known = data;
    for (gsize i = 0; i < G_N_ELEMENTS(known->keys); i++)
        g_free(known->keys[i]);
    g_strfreev(known->words);
}

/* One with a cast of named characters, or with no size of its own. */
static gboolean is_special(const GdUnitType *type)
{
    int named = 0;
    GD_EACH (GdNode, child, type->node->children)
        named += g_str_equal(child->name, "figure") && gd_node_get(child, "name");
    return named > 1 || type->figures == 0;
}

GdTypeGuesser *gd_type_guesser_new(const GdRules *rules, const GdState *state)
{
    GdTypeGuesser *guesser = g_new0(GdTypeGuesser, 1);
    guesser->state = state;
    guesser->usual = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guesser->known = g_array_new(FALSE, FALSE, sizeof(Known));
    g_array_set_clear_func(guesser->known, clear_known);
    GD_EACH (GdUnitType, type, rules->types) {
        const char *label = type->label ? type->label : type->id;
        Known known = {
            type, {singular_key(type->id), singular_key(label), singular_key(gd_label(label))}};
        g_autofree char *all = g_strjoin(" ", known.keys[0], known.keys[1], known.keys[2], NULL);
        known.words = g_strsplit(all, " ", -1);
        known.special = is_special(type);
        g_array_append_val(guesser->known, known);
    }
    return guesser;
}

void gd_type_guesser_free(GdTypeGuesser *guesser)
{
    g_array_unref(guesser->known);
    g_hash_table_unref(guesser->usual);
    g_free(guesser);
}

static gboolean serves(const GdUnitType *type, const char *side)
{
    return !type->side || g_str_equal(type->side, side);
}

const GdUnitType *gd_type_named(GdTypeGuesser *guesser, const char *side, const char *words)
{
    g_autofree char *key = singular_key(words);
    const GdUnitType *found = NULL;
    for (guint i = 0; i < guesser->known->len; i++) {
        const Known *known = &g_array_index(guesser->known, Known, i);
        if (g_str_equal(known->type->id, words) && serves(known->type, side))
            return known->type;
        for (gsize k = 0; *key && k < G_N_ELEMENTS(known->keys); k++)
            if (g_str_equal(known->keys[k], key) &&
                (!found || (!serves(found, side) && serves(known->type, side))))
                found = known->type;
    }
    return found;
}

/* A bit for each arm that the words name. */
static guint arms_of(GStrv words)
{
    guint found = 0;
    for (; *words; words++) {
        g_autofree char *whole = g_strconcat(" ", *words, " ", NULL);
        for (gsize i = 0; i < G_N_ELEMENTS(arms); i++)
            found |= (strstr(arms[i], whole) != NULL) << i;
    }
    return found;
}

const GdUnitType *gd_type_hinted(GdTypeGuesser *guesser, const char *side, const char *words,
                                 int figures)
{
    g_autofree char *key = singular_key(words);
    g_auto(GStrv) hints = g_strsplit(key, " ", 20);
    guint hinted_arms = arms_of(hints);
    const GdUnitType *best = NULL;
    int most = 0;
    for (guint i = 0; i < guesser->known->len; i++) {
        const Known *known = &g_array_index(guesser->known, Known, i);
        if (!serves(known->type, side) || known->special ||
            (known->type->leader && figures > MAX(known->type->figures, 1)))
            continue;
        int score = hinted_arms && (hinted_arms & arms_of(known->words));
        for (GStrv hint = hints; *hint; hint++)
            if (strlen(*hint) > 2 && !g_str_equal(*hint, "the") && !g_str_equal(*hint, "and") &&
                g_strv_contains((const char *const *)known->words, *hint))
                score += 2;
        if (score > most) {
            most = score;
            best = known->type;
        }
    }
    return best;
}

static int count_fielded(const GdTypeGuesser *guesser, const char *side, const GdUnitType *type)
{
    const GdThing *thing = gd_state_find(guesser->state, side);
    g_autoptr(GPtrArray) units = thing ? gd_thing_units(thing) : g_ptr_array_new();
    int count = 0;
    GD_EACH (GdThing, unit, units)
        count += gd_is(unit, FACT_TYPE, type->id);
    return count;
}

const GdUnitType *gd_type_usual(GdTypeGuesser *guesser, const char *side)
{
    gpointer best = NULL;
    if (g_hash_table_lookup_extended(guesser->usual, side, NULL, &best))
        return best;
    gint64 most = -1;
    for (guint i = 0; i < guesser->known->len; i++) {
        const Known *known = &g_array_index(guesser->known, Known, i);
        gint64 fitness = 4 * serves(known->type, side) + 2 * !known->type->leader + !known->special;
        gint64 score = fitness * G_MAXINT + count_fielded(guesser, side, known->type);
        if (score > most) {
            most = score;
            best = (gpointer)known->type;
        }
    }
    g_hash_table_insert(guesser->usual, g_strdup(side), best);
    return best;
}
