#include "call.h"

#include "state.h"
#include "text.h"

static const struct {
    const char *word;
    glong offset;
} flags[] = {
    {"--force", G_STRUCT_OFFSET(GdCall, force)},
    {"--overrule", G_STRUCT_OFFSET(GdCall, overrule)},
    {"--ask-dice", G_STRUCT_OFFSET(GdCall, ask_dice)},
    {"--ask-cards", G_STRUCT_OFFSET(GdCall, ask_cards)},
    {"--ask-answers", G_STRUCT_OFFSET(GdCall, ask_answers)},
    {"--reroll", G_STRUCT_OFFSET(GdCall, reroll)},
    {"--handfuls", G_STRUCT_OFFSET(GdCall, handfuls)},
};

static GPtrArray *copy_strings(const GPtrArray *strings)
{
    GPtrArray *copy = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; strings && i < strings->len; i++)
        g_ptr_array_add(copy, g_strdup(strings->pdata[i]));
    return copy;
}

static void bend_free(gpointer data)
{
    g_free(((GdBend *)data)->reason);
    g_free(data);
}

const GdBend *gd_call_find_bend(const GdCall *call, int roll)
{
    GD_EACH (GdBend, bend, call->bends) {
        if (bend->roll == roll)
            return bend;
    }
    return NULL;
}

void gd_call_bend(GdCall *call, GdBend bend)
{
    g_return_if_fail(bend.roll > 0);
    g_autofree char *reason = g_strstrip(gd_text_clean(bend.reason));
    g_ptr_array_remove(call->bends, (gpointer)gd_call_find_bend(call, bend.roll));
    if (bend.modifier == 0 && bend.extra_dice == 0)
        return;
    bend.reason = *reason ? g_steal_pointer(&reason) : NULL;
    g_ptr_array_add(call->bends, g_memdup2(&bend, sizeof bend));
}

GdCall *gd_call_copy(const GdCall *call)
{
    GdCall *copy = g_memdup2(call, sizeof *call);
    copy->procedure = g_strdup(call->procedure);
    copy->names = copy_strings(call->names);
    copy->values = copy_strings(call->values);
    copy->dice = copy_strings(call->dice);
    copy->cards = copy_strings(call->cards);
    copy->answers = copy_strings(call->answers);
    copy->bends = g_ptr_array_new_with_free_func(bend_free);
    GD_EACH (GdBend, bend, call->bends)
        gd_call_bend(copy, *bend);
    return copy;
}

GdCall *gd_call_new(const char *procedure)
{
    g_autofree char *clean = gd_text_clean(procedure);
    return gd_call_copy(&(GdCall){.procedure = clean});
}

void gd_call_free(GdCall *call)
{
    if (!call)
        return;
    g_ptr_array_unref(call->names);
    g_ptr_array_unref(call->values);
    g_ptr_array_unref(call->dice);
    g_ptr_array_unref(call->cards);
    g_ptr_array_unref(call->answers);
    g_ptr_array_unref(call->bends);
    g_free(call->procedure);
    g_free(call);
}

void gd_call_set(GdCall *call, const char *name, const char *value)
{
    char *clean_name = gd_text_clean(name);
    char *clean_value = value ? gd_text_clean(value) : NULL;
    guint at = call->names->len;
    if (g_ptr_array_find_with_equal_func(call->names, clean_name, g_str_equal, &at)) {
        g_ptr_array_remove_index(call->names, at);
        g_ptr_array_remove_index(call->values, at);
    }
    if (!clean_value) {
        g_free(clean_name);
        return;
    }
    g_ptr_array_insert(call->names, (int)at, clean_name);
    g_ptr_array_insert(call->values, (int)at, clean_value);
}

void gd_call_set_int(GdCall *call, const char *name, int value)
{
    g_autofree char *digits = g_strdup_printf("%d", value);
    gd_call_set(call, name, digits);
}

const char *gd_call_get(const GdCall *call, const char *name)
{
    guint at;
    if (!g_ptr_array_find_with_equal_func(call->names, name, g_str_equal, &at))
        return NULL;
    return call->values->pdata[at];
}

static void add_words(GPtrArray *queue, const char *typed)
{
    g_autofree char *clean = gd_text_clean(typed);
    g_auto(GStrv) words = g_strsplit_set(clean, ", \t\n", -1);
    for (char **word = words; *word; word++) {
        if (**word)
            g_ptr_array_add(queue, g_strdup(*word));
    }
}

void gd_call_add_dice(GdCall *call, const char *typed)
{
    /* People say "7 hits"; the queue holds it as one word. */
    g_autoptr(GString) joined = g_string_new(NULL);
    for (const char *at = typed; *at; at++) {
        if (*at != ' ' || at == typed || !g_ascii_isdigit(at[-1]) || !g_ascii_isalpha(at[1]))
            g_string_append_c(joined, *at);
    }
    add_words(call->dice, joined->str);
}

void gd_call_add_cards(GdCall *call, const char *typed)
{
    add_words(call->cards, typed);
}

void gd_call_add_answer(GdCall *call, const char *typed)
{
    g_ptr_array_add(call->answers, gd_text_clean(typed));
}

void gd_call_set_asking(GdCall *call, gboolean asking)
{
    call->ask_dice = call->ask_cards = call->ask_answers = asking;
}

static void append_quoted(GString *line, const char *word)
{
    gboolean plain = *word != '\0';
    for (const char *at = word; plain && *at; at++)
        plain = g_ascii_isalnum(*at) || strchr("-_.,+", *at);
    g_autofree char *quoted = plain ? NULL : g_shell_quote(word);
    g_string_append(line, plain ? word : quoted);
}

static void append_queue(GString *line, const char *option, const GPtrArray *queue)
{
    for (guint i = 0; i < queue->len; i++) {
        g_string_append(line, i == 0 ? option : ",");
        append_quoted(line, queue->pdata[i]);
    }
}

char *gd_call_to_line(const GdCall *call)
{
    GString *line = g_string_new(NULL);
    append_quoted(line, call->procedure);
    for (guint i = 0; i < call->names->len; i++) {
        g_string_append_c(line, ' ');
        append_quoted(line, call->names->pdata[i]);
        g_string_append_c(line, '=');
        append_quoted(line, call->values->pdata[i]);
    }
    append_queue(line, " --dice ", call->dice);
    append_queue(line, " --cards ", call->cards);
    GD_EACH (char, answer, call->answers) {
        g_string_append(line, " --answer ");
        append_quoted(line, answer);
    }
    for (guint i = 0; i < G_N_ELEMENTS(flags); i++) {
        if (G_STRUCT_MEMBER(gboolean, call, flags[i].offset))
            g_string_append_printf(line, " %s", flags[i].word);
    }
    GD_EACH (GdBend, bend, call->bends) {
        g_string_append_printf(line, " --on-roll %d --modifier %d --extra-dice %d", bend->roll,
                               bend->modifier, bend->extra_dice);
        if (bend->reason) {
            g_string_append(line, " --reason ");
            append_quoted(line, bend->reason);
        }
    }
    if (call->waived > 0)
        g_string_append_printf(line, " --waive %d", call->waived);
    return g_string_free(line, FALSE);
}

/* `bend` gathers the options from one --on-roll to the next. */
static gboolean parse_bend(GdCall *call, GdBend *bend, const char *word, char *next)
{
    gboolean read = FALSE;
    if (g_str_equal(word, "--on-roll")) {
        *bend = (GdBend){0};
        return gd_parse_int(next, &bend->roll) && bend->roll > 0;
    }
    if (g_str_equal(word, "--modifier")) {
        read = gd_parse_int(next, &bend->modifier);
    } else if (g_str_equal(word, "--extra-dice")) {
        read = gd_parse_int(next, &bend->extra_dice);
    } else if (g_str_equal(word, "--reason")) {
        bend->reason = next;
        read = next != NULL;
    }
    if (read && bend->roll > 0)
        gd_call_bend(call, *bend);
    return read;
}

/* Returns how many words it took; 0 for one that it cannot read. */
static int parse_word(GdCall *call, const char *word, const char *next)
{
    const char *equals = strchr(word, '=');
    if (equals && equals != word && *word != '-') {
        g_autofree char *name = g_strndup(word, equals - word);
        gd_call_set(call, name, equals + 1);
        return 1;
    }
    for (guint i = 0; i < G_N_ELEMENTS(flags); i++) {
        if (g_str_equal(word, flags[i].word)) {
            G_STRUCT_MEMBER(gboolean, call, flags[i].offset) = TRUE;
            return 1;
        }
    }
    if (next && g_str_equal(word, "--dice"))
        gd_call_add_dice(call, next);
    else if (next && g_str_equal(word, "--cards"))
        gd_call_add_cards(call, next);
    else if (next && g_str_equal(word, "--answer"))
        gd_call_add_answer(call, next);
    else if (!g_str_equal(word, "--waive") || !gd_parse_int(next, &call->waived))
        return 0;
    return 2;
}

GdCall *gd_call_parse(const char *line, GError **error)
{
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(line, NULL, &words, NULL)) {
        gd_fail(error, _("“%s” is empty, or has a quotation mark that is not closed."), line);
        return NULL;
    }
    g_autoptr(GdCall) call = gd_call_new(words[0]);
    GdBend bend = {.roll = 1};
    for (char **word = words + 1; *word;) {
        int taken =
            parse_bend(call, &bend, word[0], word[1]) ? 2 : parse_word(call, word[0], word[1]);
        if (taken == 0) {
            gd_fail(error, _("“%s” is not of the form NAME=VALUE."), *word);
            return NULL;
        }
        word += taken;
    }
    return g_steal_pointer(&call);
}
