#include "parts.h"
#include "phrases-private.h"
#include "state.h"

#define OPERATORS (GD_MEANS_ARITHMETIC | GD_MEANS_COMPARISON | GD_MEANS_LINK | GD_MEANS_FUNCTION)

struct GdPhrases {
    GPtrArray *all;
};

static void offer_free(gpointer data)
{
    GdSuggestion *offer = data;
    g_free(offer->words);
    g_free(offer->value);
    g_free(offer);
}

GPtrArray *gd_suggestions_new(void)
{
    return g_ptr_array_new_with_free_func(offer_free);
}

GdSuggestion *gd_suggestions_add(GPtrArray *offers, const char *words, const char *value)
{
    GdSuggestion *offer = g_new(GdSuggestion, 1);
    *offer = (GdSuggestion){g_strdup(words), g_strdup(value)};
    g_ptr_array_add(offers, offer);
    return offer;
}

/* A keyboard has one apostrophe. */
static char *straighten(const char *words)
{
    GString *plain = g_string_new(words);
    g_string_replace(plain, "’", "'", 0);
    return g_string_free(plain, FALSE);
}

/* Words must read back as one thing, so those that another has, as words or as an id, give way to
 * the expression itself. */
GdPhrases *gd_phrases_new(const GdNode *node)
{
    GdPhrases *self = g_new(GdPhrases, 1);
    self->all = gd_vocabulary_of(gd_node_part(node) ? gd_node_part(node) : node);
    g_autoptr(GHashTable) meant = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GD_EACH (GdPhrase, phrase, self->all)
        g_hash_table_insert(meant, g_ascii_strdown(phrase->expression, -1), phrase->expression);

    GD_EACH (GdPhrase, phrase, self->all) {
        g_autofree char *curly = phrase->words;
        phrase->words = g_strstrip(straighten(curly));
        char *folded = g_ascii_strdown(phrase->words, -1);
        const char *other = g_hash_table_lookup(meant, folded);
        gboolean is_plain = *folded && !g_ascii_isdigit(*folded) && !strpbrk(folded, "{}");
        if (!is_plain || (other && !g_str_equal(other, phrase->expression))) {
            g_free(phrase->words);
            phrase->words = g_strdup(phrase->expression);
            g_free(folded);
        } else {
            g_hash_table_insert(meant, folded, phrase->expression);
        }
    }
    return self;
}

void gd_phrases_free(GdPhrases *phrases)
{
    if (!phrases)
        return;
    g_ptr_array_unref(phrases->all);
    g_free(phrases);
}

static gboolean is_letter(const char *at)
{
    return g_unichar_isalnum(g_utf8_get_char(at)) || *at == '_';
}

/* Whether a name that has come as far as `at` goes on. */
static gboolean goes_on(const char *at)
{
    return is_letter(at) ||
           (*at && strchr(".-'", *at) && g_unichar_isalpha(g_utf8_get_char(at + 1)));
}

static gsize token_length(const char *at)
{
    const char *end = g_utf8_next_char(at);
    if (*at == '\'' && strchr(end, '\''))
        return strchr(end, '\'') + 1 - at;
    while (is_letter(at) && goes_on(end))
        end = g_utf8_next_char(end);
    return end - at;
}

static const GdPhrase *longest_at(const GdPhrases *self, const char *at, gboolean by_words,
                                  gsize *length)
{
    const GdPhrase *best = NULL;
    *length = 0;
    GD_EACH (GdPhrase, phrase, self->all) {
        const char *key = by_words ? phrase->words : phrase->expression;
        if (g_ascii_tolower(*key) != g_ascii_tolower(*at))
            continue;
        gsize size = strlen(key);
        if (size <= *length || (by_words ? g_ascii_strncasecmp : strncmp)(at, key, size) != 0)
            continue;
        if (is_letter(g_utf8_prev_char(at + size)) && goes_on(at + size))
            continue;
        best = phrase;
        *length = size;
    }
    return best;
}

/* `last` gets the phrase that it ends with, or NULL. */
static char *translate(const GdPhrases *self, const char *text, gboolean by_words,
                       const GdPhrase **last)
{
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at;) {
        gsize length = 0;
        const GdPhrase *phrase = longest_at(self, at, by_words, &length);
        if (phrase) {
            g_string_append(out, by_words ? phrase->expression : phrase->words);
        } else {
            length = token_length(at);
            g_string_append_len(out, at, (gssize)length);
        }
        if (last && *at != ' ')
            *last = phrase;
        at += length;
    }
    return g_string_free(out, FALSE);
}

char *gd_phrases_read(const GdPhrases *phrases, const char *words)
{
    g_autofree char *plain = straighten(words);
    return g_strstrip(translate(phrases, plain, TRUE, NULL));
}

char *gd_phrases_say(const GdPhrases *phrases, const char *expression)
{
    g_autofree char *words = translate(phrases, expression, FALSE, NULL);
    g_autofree char *back = translate(phrases, words, TRUE, NULL);
    return g_strdup(g_str_equal(back, expression) ? words : expression);
}

static char *translate_prose(const GdPhrases *self, const char *prose,
                             char *(*each)(const GdPhrases *, const char *))
{
    GString *out = g_string_new(NULL);
    const char *at = prose;
    for (const char *open, *close; (open = strchr(at, '{')) && (close = strchr(open, '}'));) {
        g_autofree char *inside = g_strndup(open + 1, close - open - 1);
        g_autofree char *translated = each(self, inside);
        g_string_append_len(out, at, open + 1 - at);
        g_string_append(out, translated);
        at = close;
    }
    return g_string_free(g_string_append(out, at), FALSE);
}

char *gd_phrases_say_prose(const GdPhrases *phrases, const char *prose)
{
    return translate_prose(phrases, prose, gd_phrases_say);
}

char *gd_phrases_read_prose(const GdPhrases *phrases, const char *words)
{
    return translate_prose(phrases, words, gd_phrases_read);
}

/* Menus */

/* The first of two nodes in the order of the text. */
static const GdNode *first_of(const GdNode *within, const GdNode *a, const GdNode *b)
{
    if (within == a || within == b)
        return within;
    GD_EACH (GdNode, child, within->children) {
        const GdNode *first = first_of(child, a, b);
        if (first)
            return first;
    }
    return NULL;
}

static gboolean is_known_at(const GdPhrase *phrase, const GdNode *node)
{
    if (!phrase->step)
        return TRUE;
    if (!gd_node_part(node) || node == gd_node_part(node))
        return gd_part_is(phrase->step, "input");
    return phrase->step != node && phrase->step != node->parent &&
           first_of(gd_node_part(node), phrase->step, node) == phrase->step;
}

static void offer(const GdPhrases *self, GPtrArray *offers, const char *before,
                  const char *expression, gboolean unfinished)
{
    g_autofree char *words = gd_phrases_say(self, expression);
    GD_EACH (GdSuggestion, earlier, offers) {
        if (g_str_equal(earlier->words, words))
            return;
    }
    const char *gap = *before && !g_str_has_suffix(before, "(") ? " " : "";
    g_autofree char *whole = g_strconcat(before, gap, expression, NULL);
    gd_suggestions_add(offers, words, whole)->unfinished = unfinished;
}

static void offer_each(const GdPhrases *self, const GdNode *node, GdMeaning meanings,
                       const char *before, gboolean unfinished, GPtrArray *offers)
{
    GD_EACH (GdPhrase, phrase, self->all) {
        if ((phrase->meaning & meanings) && is_known_at(phrase, node))
            offer(self, offers, before, phrase->expression, unfinished);
    }
}

void gd_phrases_list(const GdPhrases *phrases, const GdNode *node, GdMeaning meanings,
                     GPtrArray *offers)
{
    offer_each(phrases, node, meanings, "", FALSE, offers);
}

static void offer_conditions(const GdPhrases *self, const GdNode *node, const char *before,
                             GPtrArray *offers)
{
    offer_each(self, node, GD_MEANS_CONDITION, before, FALSE, offers);
    GD_EACH (GdPhrase, phrase, self->all) {
        g_autoptr(GPtrArray) choices =
            phrase->choices && is_known_at(phrase, node) ? gd_part_choices(phrase->choices) : NULL;
        GD_EACH (GdNode, choice, choices) {
            g_autofree char *is =
                g_strconcat(phrase->expression, " is ", gd_node_get(choice, "id"), NULL);
            offer(self, offers, before, is, FALSE);
        }
    }
    offer_each(self, node, GD_MEANS_NUMBER, before, TRUE, offers);
}

/* Whether the last clause of a condition is still a bare number. */
static gboolean lacks_comparison(const GdPhrases *self, const char *expression)
{
    gboolean lacks = FALSE;
    gboolean compared = FALSE;
    for (const char *at = expression; *at;) {
        gsize length = 0;
        const GdPhrase *phrase = longest_at(self, at, FALSE, &length);
        GdMeaning meaning = phrase ? phrase->meaning : 0;
        compared = (compared || (meaning & GD_MEANS_COMPARISON)) && !(meaning & GD_MEANS_LINK);
        if (meaning & (GD_MEANS_NUMBER | GD_MEANS_CONDITION))
            lacks = meaning & GD_MEANS_NUMBER;
        at += phrase ? length : token_length(at);
    }
    return lacks && !compared;
}

void gd_phrases_continue(const GdPhrases *phrases, const GdNode *node, GdMeaning wanted,
                         const char *expression, GPtrArray *offers)
{
    const GdPhrase *last = NULL;
    g_free(translate(phrases, expression, FALSE, &last));
    GdMeaning ending = last ? last->meaning : 0;
    gboolean is_condition = wanted == GD_MEANS_CONDITION;

    if (is_condition && (!*expression || (ending & GD_MEANS_LINK))) {
        offer_conditions(phrases, node, expression, offers);
    } else if (ending & OPERATORS) {
        offer(phrases, offers, expression, "1", FALSE);
        ((GdSuggestion *)offers->pdata[offers->len - 1])->takes_number = TRUE;
        offer_each(phrases, node, GD_MEANS_NUMBER, expression, FALSE, offers);
        offer_each(phrases, node, GD_MEANS_FUNCTION, expression, TRUE, offers);
    } else if (is_condition && lacks_comparison(phrases, expression)) {
        offer_each(phrases, node, GD_MEANS_COMPARISON, expression, TRUE, offers);
        offer_each(phrases, node, GD_MEANS_ARITHMETIC | GD_MEANS_LINK, expression, TRUE, offers);
    } else if (is_condition) {
        offer_each(phrases, node, GD_MEANS_LINK, expression, TRUE, offers);
        offer_conditions(phrases, node, "", offers);
    } else {
        offer_each(phrases, node, wanted, "", FALSE, offers);
        if (*expression && (wanted & GD_MEANS_NUMBER))
            offer_each(phrases, node, GD_MEANS_ARITHMETIC, expression, TRUE, offers);
    }
}
