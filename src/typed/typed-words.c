/* Cutting a typed line into words, and saying where they are. */
#include "typed-private.h"

static void word_free(gpointer data)
{
    GdTypedWord *word = data;

    g_free(word->name);
    g_free(word->value);
    g_free(word);
}

/* A quote opens only at the start of a value, so that 12" and Gibbon's need no escaping. */
static const char *read_value(const char *at, GdTypedWord *word)
{
    word->quoted = *at == '"';
    if (!word->quoted) {
        word->value = g_strndup(at, strcspn(at, " \t\n"));
        return at + strlen(word->value);
    }
    word->value = g_strndup(at + 1, strcspn(at + 1, "\""));
    at += 1 + strlen(word->value);
    return *at ? at + 1 : at;
}

static const char *read_word(const char *at, GdTypedWord *word)
{
    const char *end = at;

    if (*at == '/') {
        word->value = g_strdup("/");
        return at + 1;
    }
    while (g_ascii_isalnum(*end) || (end > at && *end && strchr("-_.", *end)))
        end++;
    if (end == at || *end != '=')
        return read_value(at, word);
    word->name = g_strndup(at, end - at);
    return read_value(end + 1, word);
}

GPtrArray *gd_split_line(const char *line)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(word_free);

    for (const char *at = line; *(at += strspn(at, " \t\n"));) {
        GdTypedWord *word = g_new0(GdTypedWord, 1);

        word->start = (int)(at - line);
        if (words->len == 0 && g_ascii_isalpha(at[0]) && g_ascii_isdigit(at[1]))
            word->value = g_strndup(at++, 1); /* f2 is f 2 */
        else
            at = read_word(at, word);
        word->end = (int)(at - line);
        g_ptr_array_add(words, word);
    }
    return words;
}

GdPlace gd_parse_place(const GdParse *parse, int start, int end)
{
    return (GdPlace){(int)g_utf8_strlen(parse->line, start), (int)g_utf8_strlen(parse->line, end)};
}

gboolean gd_parse_fail(GdParse *parse, const GdTypedWord *word, char *problem)
{
    GdTyped *typed = parse->typed;
    int end = (int)strlen(parse->line);

    if (typed->problem) {
        g_free(problem);
        return FALSE;
    }
    typed->problem = problem;
    typed->unfinished = !word;
    typed->wrong = gd_parse_place(parse, word ? word->start : end, word ? word->end : end);
    return FALSE;
}

void gd_parse_mark(GdParse *parse, const char *culprit, int start, int end)
{
    GdPlace place = gd_parse_place(parse, start, end);

    g_hash_table_insert(parse->typed->places, g_strdup(culprit), g_memdup2(&place, sizeof place));
}

typedef struct {
    const GdThing *thing;
    GError *error;
} Meaning;

static void meaning_free(gpointer data)
{
    g_clear_error(&((Meaning *)data)->error);
    g_free(data);
}

GHashTable *gd_named_things_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, meaning_free);
}

const GdThing *gd_parse_thing(const GdParse *parse, const GdInput *input, const char *typed,
                              GError **error)
{
    guint kinds = input->kinds ? input->kinds : GD_KIND_BIT(GD_KIND_UNIT);
    g_autofree char *key = g_strdup_printf("%u %s", kinds, typed);
    Meaning *meaning = g_hash_table_lookup(parse->named, key);

    if (!meaning) {
        meaning = g_new0(Meaning, 1);
        meaning->thing = gd_state_resolve(parse->view->state, kinds, typed, &meaning->error);
        g_hash_table_insert(parse->named, g_steal_pointer(&key), meaning);
    }
    if (meaning->error)
        g_propagate_error(error, g_error_copy(meaning->error));
    return meaning->thing;
}

static gboolean begins_a_word(const char *folded, const char *words)
{
    g_autofree char *all = gd_text_fold(words);

    for (const char *at = all; (at = strstr(at, folded)); at++)
        if (at == all || at[-1] == ' ' || at[-1] == '-')
            return TRUE;
    return FALSE;
}

gboolean gd_typed_begins(const char *typed, const char *id, const char *label)
{
    g_autofree char *folded = gd_text_fold(typed);

    return !*folded || begins_a_word(folded, id) || (label && begins_a_word(folded, label));
}
