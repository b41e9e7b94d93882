#include "names.h"

#include <string.h>

#define LONGEST_ID 40
#define MOST_DIGITS 6

char *gd_id_from_words(const char *words, const char *fallback)
{
    g_autofree char *ascii = g_str_to_ascii(words ? words : "", "C");
    g_autoptr(GString) id = g_string_new(NULL);
    gboolean gap = FALSE, lettered = FALSE;
    for (const char *c = ascii; *c && id->len < LONGEST_ID; c++) {
        if (!g_ascii_isalnum(*c)) {
            gap = id->len > 0;
            continue;
        }
        if (gap)
            g_string_append_c(id, '-');
        g_string_append_c(id, g_ascii_tolower(*c));
        lettered |= g_ascii_isalpha(*c);
        gap = FALSE;
    }
    if (lettered)
        return g_strdup(id->str);
    return id->len ? g_strconcat(fallback, "-", id->str, NULL) : g_strdup(fallback);
}

typedef struct {
    const char *stem; /* what stands before the number, or after it for an ordinal */
    int length;
    int number; /* -1 for none */
    gboolean ordinal;
} Series;

static const char *ordinal_ending(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return number / 10 % 10 == 1 || number % 10 > 3 ? "th" : endings[number % 10];
}

static Series series_of(const char *name)
{
    int length = (int)strlen(name), end = length;
    while (end > 0 && g_ascii_isdigit(name[end - 1]))
        end--;
    if (end < length && length - end <= MOST_DIGITS)
        return (Series){name, end, (int)g_ascii_strtoll(name + end, NULL, 10), FALSE};

    int digits = (int)strspn(name, "0123456789");
    int number = digits <= MOST_DIGITS ? (int)g_ascii_strtoll(name, NULL, 10) : 0;
    if (number > 0 && g_str_has_prefix(name + digits, ordinal_ending(number)) &&
        !g_ascii_isalpha(name[digits + 2]))
        return (Series){name + digits + 2, length - digits - 2, number, TRUE};
    return (Series){name, length, -1, FALSE};
}

gboolean gd_name_is_numbered(const char *name)
{
    return series_of(name).number >= 0;
}

/* A name with no number counts as the first of "name 2", "name 3". */
static char *series_key(Series series)
{
    return g_strdup_printf("%d%.*s%s", series.ordinal, series.length, series.stem,
                           series.number < 0 ? " " : "");
}

static int highest_of(const GdRegister *taken, Series series)
{
    g_autofree char *key = series_key(series);
    return MAX(GPOINTER_TO_INT(g_hash_table_lookup(taken->highest, key)), ABS(series.number));
}

static const char *take(GdRegister *taken, const char *name)
{
    Series series = series_of(name);
    g_hash_table_insert(taken->highest, series_key(series),
                        GINT_TO_POINTER(highest_of(taken, series)));
    g_hash_table_add(taken->names, g_strdup(name));
    return name;
}

static void register_free(gpointer data)
{
    GdRegister *taken = data;
    GHashTable *tables[] = {taken->names, taken->highest, taken->numbers, taken->cards,
                            taken->suffixes};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_free(taken);
}

static void enter(GdRegister *taken, const GdThing *thing)
{
    if (!thing || thing->kind < GD_KIND_SIDE || thing->kind > GD_KIND_PLAYER)
        return;
    g_autofree char *name = gd_thing_name(thing);
    take(taken, name);
    int number = gd_get_int(thing, FACT_NUMBER);
    if (!gd_has(thing, FACT_UNNUMBERED))
        taken->last_number = MAX(taken->last_number, number);
    g_hash_table_add(taken->numbers, GINT_TO_POINTER(number));
    if (gd_get_text(thing, FACT_CARD))
        g_hash_table_add(taken->cards, g_strdup(gd_get_text(thing, FACT_CARD)));
}

static GHashTable *new_strings(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static GdRegister *register_new(GdRun *run)
{
    GdRegister *taken = gd_keep(run, g_new(GdRegister, 1), register_free);
    *taken = (GdRegister){
        .run = run,
        .names = new_strings(),
        .highest = new_strings(),
        .numbers = g_hash_table_new(NULL, NULL),
        .cards = new_strings(),
        .suffixes = new_strings(),
    };
    for (GdKind kind = GD_KIND_SIDE; kind <= GD_KIND_PLAYER; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), kind))
            enter(taken, thing);
    }
    return taken;
}

/* FALSE once anything has been given up, which a register has no way to take out. */
static gboolean catch_up(GdRegister *taken, const GArray *changes)
{
    static const char *const keys[] = {FACT_KIND, FACT_NAME, FACT_NUMBER, FACT_CARD, NULL};
    for (guint i = taken->changes_seen; i < changes->len; i++) {
        const GdEffect *change = &g_array_index(changes, GdEffect, i);
        if (!g_strv_contains(keys, change->key))
            continue;
        if (change->before.type != GD_VALUE_NONE)
            return FALSE;
        enter(taken, gd_state_find(gd_run_state(taken->run), change->thing));
    }
    return TRUE;
}

GdRegister *gd_register_of(GdRun *run)
{
    GdRegister *taken = g_datalist_get_data(gd_run_memos(run), "register");
    if (!taken || !catch_up(taken, gd_run_changes(run))) {
        taken = register_new(run);
        g_datalist_set_data(gd_run_memos(run), "register", taken);
    }
    taken->changes_seen = gd_run_changes(run)->len;
    return taken;
}

const char *gd_register_next_name(GdRegister *taken, const char *name)
{
    Series series = series_of(name);
    int number = highest_of(taken, series) + 1;
    if (series.ordinal)
        return take(taken,
                    gd_format(taken->run, "%d%s%s", number, ordinal_ending(number), series.stem));
    return take(taken, gd_format(taken->run, "%.*s%s%d", series.length, series.stem,
                                 series.number < 0 ? " " : "", number));
}

const char *gd_register_claim_name(GdRegister *taken, const char *name)
{
    return g_hash_table_contains(taken->names, name) ? gd_register_next_name(taken, name)
                                                     : take(taken, name);
}
