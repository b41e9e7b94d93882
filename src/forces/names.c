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

struct GdNamer {
    GdRun *run;
    GHashTable *highest; /* a series' key to its highest number */
    GHashTable *taken;
};

/* A name with no number counts as the first of "name 2", "name 3". */
static char *series_key(Series series)
{
    return g_strdup_printf("%d%.*s%s", series.ordinal, series.length, series.stem,
                           series.number < 0 ? " " : "");
}

static int highest_of(const GdNamer *namer, Series series)
{
    g_autofree char *key = series_key(series);
    return MAX(GPOINTER_TO_INT(g_hash_table_lookup(namer->highest, key)), ABS(series.number));
}

static const char *take(GdNamer *namer, const char *name)
{
    Series series = series_of(name);
    g_hash_table_insert(namer->highest, series_key(series),
                        GINT_TO_POINTER(highest_of(namer, series)));
    g_hash_table_add(namer->taken, g_strdup(name));
    return name;
}

static void namer_free(gpointer data)
{
    GdNamer *namer = data;
    g_hash_table_unref(namer->highest);
    g_hash_table_unref(namer->taken);
    g_free(namer);
}

GdNamer *gd_namer_new(GdRun *run)
{
    GdNamer *namer = gd_keep(run, g_new(GdNamer, 1), namer_free);
    *namer = (GdNamer){run, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (GdKind kind = GD_KIND_SIDE; kind <= GD_KIND_PLAYER; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), kind)) {
            g_autofree char *name = gd_thing_name(thing);
            take(namer, name);
        }
    }
    return namer;
}

const char *gd_namer_next(GdNamer *namer, const char *name)
{
    Series series = series_of(name);
    int number = highest_of(namer, series) + 1;
    if (series.ordinal)
        return take(namer,
                    gd_format(namer->run, "%d%s%s", number, ordinal_ending(number), series.stem));
    return take(namer, gd_format(namer->run, "%.*s%s%d", series.length, series.stem,
                                 series.number < 0 ? " " : "", number));
}

const char *gd_namer_claim(GdNamer *namer, const char *name)
{
    return g_hash_table_contains(namer->taken, name) ? gd_namer_next(namer, name)
                                                     : take(namer, name);
}
