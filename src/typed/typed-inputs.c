/* The words of a typed line between the command and the dice. */
#include "dice-notation.h"
#include "typed-private.h"

static const GdProcedure *procedure_of(const GdParse *parse)
{
    return parse->typed->procedure;
}

static gboolean is_open(const GdParse *parse, GdRun *probe, const GdInput *input)
{
    return !gd_call_get(parse->typed->call, input->id) && gd_probe_applies(probe, input);
}

static gboolean takes_bare_word(const GdParse *parse, GdRun *probe, const GdInput *input)
{
    return input->type != GD_INPUT_SWITCH && is_open(parse, probe, input);
}

const GdInput *gd_parse_next_input(const GdParse *parse, GdRun *probe)
{
    GD_EACH_INPUT (input, procedure_of(parse))
        if (input->required && takes_bare_word(parse, probe, input))
            return input;
    GD_EACH_INPUT (input, procedure_of(parse))
        if (takes_bare_word(parse, probe, input))
            return input;
    return NULL;
}

/* A procedure's last text takes words to the end of the line, so that it needs no quotes. */
static gboolean runs_on(const GdParse *parse, const GdInput *input)
{
    for (const GdInput *later = input + 1; later->id; later++)
        if (later->type == GD_INPUT_TEXT)
            return FALSE;
    return input->type == GD_INPUT_TEXT;
}

/* The value for the call, with an id in place of a name; NULL if the input cannot take it. */
static const char *fit(const GdParse *parse, GdRun *probe, const GdInput *input, const char *value,
                       GError **error)
{
    if (input->type == GD_INPUT_THING) {
        const GdThing *thing = gd_parse_thing(parse, input, value, error);

        return thing ? thing->id : NULL;
    }

    g_autofree char *spelled = gd_probe_spell(probe, input, value, error);
    return spelled ? value : NULL;
}

static gboolean store(GdParse *parse, const char *id, const char *value, const GdTypedWord *word)
{
    if (gd_call_get(parse->typed->call, id))
        return gd_parse_fail(parse, word, g_strdup_printf(_("“%s” is given twice."), id));
    gd_call_set(parse->typed->call, id, value);
    gd_parse_mark(parse, id, word->start, word->end);
    return TRUE;
}

static gboolean give(GdParse *parse, GdRun *probe, const GdInput *input, const char *value,
                     const GdTypedWord *word)
{
    g_autoptr(GError) error = NULL;
    const char *fitted = fit(parse, probe, input, value, &error);

    if (!fitted)
        return gd_parse_fail(parse, word, g_strdup(error->message));
    return store(parse, input->id, fitted, word);
}

static gboolean is_mark(const GdTypedWord *word, const char *mark)
{
    return !word->name && !word->quoted && g_str_equal(word->value, mark);
}

/* In a text, only a procedure that reports a measure has any use for dice. */
static gboolean ends_text(const GdParse *parse, const GdTypedWord *word)
{
    if (word->name)
        return gd_procedure_input(procedure_of(parse), word->name) != NULL;
    return procedure_of(parse)->measures && is_mark(word, "/");
}

/* "2d6 +1", "2d6 + 1" and "10d6 4+" are each one roll. Moves on to its last word. */
static void take_rest_of_dice(GdParse *parse, GdTypedWord *whole, int start)
{
    for (guint last = parse->read_to + 1; last < parse->words->len && last < parse->read_to + 3;
         last++) {
        int end = ((const GdTypedWord *)parse->words->pdata[last])->end;
        g_autofree char *text = g_strndup(parse->line + start, end - start);
        /* A number alone stands for D6. */
        g_autofree char *of_d6 = g_strconcat("d6", text + strspn(text, "0123456789"), NULL);
        GdDiceNotation dice;
        if (gd_dice_notation_parse(text, &dice) ||
            (g_ascii_isdigit(*text) && gd_dice_notation_parse(of_d6, &dice))) {
            whole->end = end;
            parse->read_to = last;
        }
    }
}

static gboolean give_text(GdParse *parse, GdRun *probe, const GdInput *input,
                          const GdTypedWord *word, int start)
{
    GdTypedWord whole = *word;

    if (!word->quoted && input->type == GD_INPUT_TEXT)
        take_rest_of_dice(parse, &whole, start);
    if (word->quoted || (!runs_on(parse, input) && whole.end == word->end))
        return give(parse, probe, input, word->value, word);
    while (runs_on(parse, input) && parse->read_to + 1 < parse->words->len &&
           !ends_text(parse, parse->words->pdata[parse->read_to + 1]))
        whole.end = ((const GdTypedWord *)parse->words->pdata[++parse->read_to])->end;

    g_autofree char *text = g_strndup(parse->line + start, whole.end - start);
    return give(parse, probe, input, text, &whole);
}

static const GdInput *input_named(const GdProcedure *procedure, const char *name)
{
    const GdInput *found = gd_procedure_input(procedure, name);

    if (found || procedure->open_inputs)
        return found;
    GD_EACH_INPUT (input, procedure) {
        if (g_ascii_strncasecmp(input->id, name, strlen(name)) != 0)
            continue;
        if (found)
            return NULL;
        found = input;
    }
    return found;
}

static gboolean fail_unknown(GdParse *parse, const GdTypedWord *word, const char *typed)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();

    GD_EACH_INPUT (input, procedure_of(parse))
        g_ptr_array_add(ids, (gpointer)input->id);

    g_autofree char *near = gd_text_suggest(typed, ids);
    return gd_parse_fail(
        parse, word,
        g_strdup_printf(_("“%s” means nothing to “%s”.%s"), typed, procedure_of(parse)->id, near));
}

/* modifier=1, extra-dice=2 and reason=TEXT bend the first roll of an action that has no such input.
 */
static gboolean is_bend(const GdParse *parse, const char *name)
{
    static const char *const names[] = {"modifier", "extra-dice", "reason", NULL};
    return g_strv_contains(names, name) && !procedure_of(parse)->open_inputs &&
           !gd_procedure_input(procedure_of(parse), name);
}

static gboolean read_bend(GdParse *parse, const GdTypedWord *word)
{
    const GdBend *so_far = gd_call_find_bend(parse->typed->call, 1);
    GdBend bend = so_far ? *so_far : (GdBend){.roll = 1};
    int *number = g_str_equal(word->name, "modifier") ? &bend.modifier : &bend.extra_dice;
    if (g_str_equal(word->name, "reason") && !so_far)
        return gd_parse_fail(parse, word,
                             g_strdup(_("Give the modifier or the extra dice before the reason.")));
    if (g_str_equal(word->name, "reason"))
        bend.reason = word->value;
    else if (!gd_parse_int(word->value, number))
        return gd_parse_fail(
            parse, word,
            g_strdup_printf(_("“%s” is not a whole number, such as 1 or -2."), word->value));
    gd_call_bend(parse->typed->call, bend);
    return TRUE;
}

static gboolean read_named(GdParse *parse, GdRun *probe, const GdTypedWord *word)
{
    if (is_bend(parse, word->name))
        return read_bend(parse, word);
    const GdInput *input = input_named(procedure_of(parse), word->name);

    if (input)
        return give_text(parse, probe, input, word, word->start + (int)strlen(word->name) + 1);
    if (procedure_of(parse)->open_inputs)
        return store(parse, word->name, word->value, word);
    return fail_unknown(parse, word, word->name);
}

/* A switch or a choice that a word names. */
typedef struct {
    const GdInput *input;
    const char *value;
    int matches;
} Named;

static void consider(Named *named, const char *typed, gboolean whole, const GdInput *input,
                     const GdChoice *choice, const char *value)
{
    if (whole ? g_ascii_strcasecmp(typed, choice->id) != 0
              : !gd_typed_begins(typed, choice->id, gd_label(choice->label)))
        return;
    if (named->matches++ == 0)
        *named = (Named){input, value, 1};
}

static Named find_named(const GdParse *parse, GdRun *probe, const char *typed, gboolean whole)
{
    Named named = {0};

    GD_EACH_INPUT (input, procedure_of(parse)) {
        GdChoice as_switch = {input->id, input->label};

        if (!is_open(parse, probe, input))
            continue;
        if (input->type == GD_INPUT_SWITCH)
            consider(&named, typed, whole, input, &as_switch, "yes");
        if (input->type == GD_INPUT_SWITCH && g_str_has_prefix(typed, "no-") && typed[3])
            consider(&named, typed + 3, whole, input, &as_switch, "no");
        if (input->type != GD_INPUT_CHOICE)
            continue;
        for (const GdChoice *each = gd_probe_choices(probe, input); each && each->id; each++)
            consider(&named, typed, whole, input, each, each->id);
    }
    return named;
}

/* A word that is no number may pass over optional inputs to the first that can take it. */
static gboolean read_optional(GdParse *parse, GdRun *probe, const GdTypedWord *word)
{
    GD_EACH_INPUT (input, procedure_of(parse))
        if (takes_bare_word(parse, probe, input) && fit(parse, probe, input, word->value, NULL))
            return give_text(parse, probe, input, word, word->start);
    return fail_unknown(parse, word, word->value);
}

static gboolean read_bare(GdParse *parse, GdRun *probe, const GdTypedWord *word)
{
    const GdInput *next = gd_parse_next_input(parse, probe);
    gboolean is_due = next && next->required;
    gboolean is_number = *word->value && strchr("0123456789+-", *word->value);

    if (next && (is_number || (is_due && next->type == GD_INPUT_TEXT)))
        return give_text(parse, probe, next, word, word->start);
    if (is_number || !*word->value)
        return gd_parse_fail(parse, word,
                             g_strdup_printf(_("“%s” is one word too many."), word->value));

    Named named = word->quoted ? (Named){0} : find_named(parse, probe, word->value, TRUE);
    if (!named.matches && is_due && fit(parse, probe, next, word->value, NULL))
        return give(parse, probe, next, word->value, word);
    if (!named.matches && !word->quoted)
        named = find_named(parse, probe, word->value, FALSE);
    if (named.matches == 1 || (next && named.matches && named.input == next && !is_due &&
                               fit(parse, probe, next, word->value, NULL)))
        return store(parse, named.input->id, named.value, word);
    if (is_due)
        return give(parse, probe, next, word->value, word);
    if (named.matches)
        return gd_parse_fail(parse, word,
                             g_strdup_printf(_("“%s” could mean several things."), word->value));
    return read_optional(parse, probe, word);
}

static gboolean read_word(GdParse *parse, const GdTypedWord *word)
{
    g_autoptr(GdRun) probe = gd_probe_new(&parse->context, parse->typed->call);
    const GdInput *next = gd_parse_next_input(parse, probe);
    gboolean is_prose = next && next->required && runs_on(parse, next) &&
                        !(word->name && gd_procedure_input(procedure_of(parse), word->name));

    if (is_prose)
        return give_text(parse, probe, next, word, word->start);
    if (is_mark(word, "!")) {
        parse->typed->call->overrule = TRUE;
        return TRUE;
    }
    return word->name ? read_named(parse, probe, word) : read_bare(parse, probe, word);
}

gboolean gd_parse_inputs(GdParse *parse)
{
    for (; parse->read_to < parse->words->len; parse->read_to++) {
        const GdTypedWord *word = parse->words->pdata[parse->read_to];

        if (is_mark(word, "/")) {
            parse->real_from = parse->read_to + 1;
            break;
        }
        if (!read_word(parse, word))
            return FALSE;
    }
    return TRUE;
}
