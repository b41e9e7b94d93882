#include "recital.h"

#include "blank-pieces.h"
#include "parts.h"
#include "phrases-private.h"
#include "sentences.h"
#include "text.h"

typedef struct {
    const GdNode *part;
    GPtrArray *vocabulary;
    GPtrArray *parts; /* to recite, which grows as they name others; or NULL */
    GPtrArray *lines;
    guint next; /* where in `parts` the next one that is named goes */
} Reciter;

static void want(Reciter *self, const char *element, const char *id)
{
    GdNode *part = id ? gd_node_child(gd_part_root(self->part), element, id) : NULL;
    if (part && self->parts && !g_ptr_array_find(self->parts, part, NULL))
        g_ptr_array_insert(self->parts, (int)self->next++, part);
}

/* Expressions. Unlike a form's, these words need not read back, so none is left as source. */

static char *say(Reciter *self, const char *expression);

static gsize name_length(const char *at)
{
    gsize length = 0;
    while (g_ascii_isalnum(at[length]) || at[length] == '_' ||
           (length && at[length] && strchr(".-", at[length]) && g_ascii_isalpha(at[length + 1])))
        length++;
    return length;
}

static const GdPhrase *phrase_at(const Reciter *self, const char *at)
{
    const GdPhrase *best = NULL;
    GD_EACH (GdPhrase, phrase, self->vocabulary) {
        gsize length = strlen(phrase->expression);
        if (!length || !g_str_has_prefix(at, phrase->expression) || length < name_length(at) ||
            name_length(at + length - 1) > 1)
            continue;
        if (!best || length > strlen(best->expression))
            best = phrase;
    }
    return best;
}

/* A roll's label names the rolling, where the steps after it mean what came of it. */
static char *say_phrase(const GdPhrase *phrase)
{
    static const GdChoice fuller[] = {
        {"at least", N_("is at least")},   {"at most", N_("is at most")},
        {"above", N_("is above")},         {"below", N_("is below")},
        {"turn", N_("the turn’s number")}, {NULL},
    };
    if (gd_choice_find(fuller, phrase->expression))
        return g_strdup(_(gd_choice_find(fuller, phrase->expression)->label));
    const GdNode *step = gd_node_is(phrase->step, "id", phrase->expression) ? phrase->step : NULL;
    if (step && gd_part_is(step, "pool"))
        return g_strdup_printf(_("the successes in “%s”"), phrase->words);
    if (step && gd_part_is(step, "save"))
        return g_strdup_printf(_("the failures in “%s”"), phrase->words);
    if (step && gd_part_is(step, "roll"))
        return g_strdup_printf(_("the roll for “%s”"), phrase->words);
    if (g_str_has_suffix(phrase->words, "("))
        return g_strdup_printf("%.*s (", (int)strlen(phrase->words) - 1, phrase->words);
    return g_strdup(phrase->words);
}

/* A name that the vocabulary lacks, such as unit.leader.dash, a word at a time. */
static char *say_name(Reciter *self, const char *name)
{
    static const GdChoice plain[] = {
        {"not", N_("not")}, {"yes", N_("yes")}, {"no", N_("no")}, {NULL}};
    if (gd_choice_find(plain, name))
        return g_strdup(_(gd_choice_find(plain, name)->label));
    const char *dot = strrchr(name, '.'), *last = dot ? dot + 1 : name;
    const GdNode *named = NULL;
    GD_EACH (GdNode, part, gd_part_root(self->part)->children)
        if (!named && gd_node_is(part, "id", last))
            named = part;
    g_autofree char *title = named ? gd_part_title(named) : gd_id_as_words(last);
    if (!dot)
        return g_steal_pointer(&title);
    g_autofree char *owner = g_strndup(name, dot - name);
    g_autofree char *whose = say(self, owner);
    gboolean is_state = named && gd_part_is(named, "state");
    return g_strdup_printf(is_state ? _("%s is %s") : _("%s’s %s"), whose, title);
}

/* Adds what is between the commas of a call, and returns where it ends. */
static const char *split_call(const char *open, GPtrArray *arguments)
{
    const char *start = open + 1, *at = start;
    for (int depth = 1; *at && depth; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0 || (depth == 1 && *at == ',')) {
            g_ptr_array_add(arguments, g_strstrip(g_strndup(start, at - start)));
            start = at + 1;
        }
    }
    return at;
}

static gboolean goes_through_group(const char *argument)
{
    int depth = 0;
    for (const char *at = argument; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0 && g_str_has_prefix(at, " in "))
            return TRUE;
    }
    return FALSE;
}

/* NULL unless it is a function that reads badly as it is written. */
static char *say_call(Reciter *self, const char *name, const GPtrArray *arguments)
{
    /* The "u" of count(u in support where u.shaken) is nobody's name. */
    if (arguments->len && goes_through_group(arguments->pdata[0]))
        return g_strdup(_("(as Guidon works it out)"));
    if (g_str_equal(name, "if") && arguments->len == 3) {
        g_autofree char *condition = say(self, arguments->pdata[0]);
        g_autofree char *then = say(self, arguments->pdata[1]);
        g_autofree char *otherwise = say(self, arguments->pdata[2]);
        return g_strdup_printf(_("(%s if %s, otherwise %s)"), then, condition, otherwise);
    }
    gboolean is_known = gd_part_is(&(GdNode){.name = (char *)name}, "up down distance") ||
                        gd_node_child(gd_part_root(self->part), "chart", name);
    g_autofree char *first = is_known && arguments->len ? say(self, arguments->pdata[0]) : NULL;
    if (first && g_str_equal(name, "up"))
        return g_strdup_printf(_("(%s, rounded up)"), first);
    if (first && g_str_equal(name, "down"))
        return g_strdup_printf(_("(%s, rounded down)"), first);
    if (first && g_str_equal(name, "distance")) {
        const char *unit = gd_node_get(gd_part_root(self->part), "distance");
        gboolean inches = !unit || g_str_equal(unit, "in");
        return g_strdup_printf(strchr(first, ' ') ? "(%s)%s%s" : "%s%s%s", first,
                               inches ? "" : "\u00a0", inches ? "″" : unit);
    }
    const GdNode *chart = gd_node_child(gd_part_root(self->part), "chart", name);
    if (first && chart) {
        g_autofree char *title = gd_part_title(chart);
        g_autofree char *second = arguments->len > 1 ? say(self, arguments->pdata[1]) : NULL;
        return second ? g_strdup_printf(_("(the chart “%s” at %s and %s)"), title, first, second)
                      : g_strdup_printf(_("(the chart “%s” at %s)"), title, first);
    }
    return NULL;
}

static char *say(Reciter *self, const char *expression)
{
    GString *out = g_string_new(NULL);
    for (const char *at = expression; *at;) {
        const GdPhrase *phrase = phrase_at(self, at);
        gsize length = name_length(at);
        g_autofree char *name = g_strndup(at, length);
        g_autofree char *words = NULL;
        want(self, "formula", strchr(name, '.') ? strrchr(name, '.') + 1 : name);
        if (length && at[length] == '(') {
            g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
            const char *end = split_call(at + length, arguments);
            words = say_call(self, name, arguments);
            length = words ? (gsize)(end - at) : length;
        }
        if (!words && phrase) {
            words = say_phrase(phrase);
            length = strlen(phrase->expression);
        }
        if (!words && g_ascii_isalpha(*at))
            words = say_name(self, name);
        length = MAX(length, 1);
        if (words)
            g_string_append(out, words);
        else if (*at != '\'')
            g_string_append_len(out, at, (gssize)length);
        at += length;
    }
    return g_string_free(out, FALSE);
}

static char *say_prose(Reciter *self, const char *prose)
{
    g_auto(GStrv) stretches = g_strsplit_set(gd_label(prose), "{}", -1);
    GString *out = g_string_new(NULL);
    for (int i = 0; stretches[i]; i++) {
        g_autofree char *words = i % 2 ? say(self, stretches[i]) : g_strdup(stretches[i]);
        g_string_append(out, words);
    }
    return g_string_free(out, FALSE);
}

/* Sentences */

static gboolean is_among(const GdBlank *blank, const char *keys)
{
    return blank && gd_part_is(&(GdNode){.name = (char *)blank->key}, keys);
}

static char *say_blank(Reciter *self, const GdBlank *blank, const GdNode *node)
{
    g_autofree char *value = gd_blank_value(blank, node);
    if (blank->kind == GD_BLANK_NAME || g_str_equal(blank->key, "id"))
        return gd_part_title(node);
    if (blank->kind == GD_BLANK_PROSE)
        return say_prose(self, value);
    if (blank->kind == GD_BLANK_SWITCH)
        return g_strdup("");
    if (!*value && blank->empty)
        return g_strdup(gd_label(blank->empty));
    if (is_among(blank, "add") && !value[strspn(value, "0123456789")])
        return g_strconcat("+", value, NULL);
    if (blank->meaning || is_among(blank, "explode fails-on passes-on easiest hardest"))
        return say(self, value);
    if (blank->kind != GD_BLANK_CHOICE)
        return g_steal_pointer(&value);
    g_autofree char *words = blank->list == gd_list_stats || blank->list == gd_list_states
                                 ? NULL
                                 : gd_blank_words(blank, node, NULL);
    if (!words || (g_str_equal(words, value) && !blank->choices) || strchr(words, '.'))
        return say(self, value);
    return g_steal_pointer(&words);
}

/* A form shows "plus 0" so that it can be changed. Paper has no use for it. */
static gboolean is_idle(const GdBlank *blank, const GdNode *node)
{
    if (!is_among(blank, "plus per called-unit where reroll-if"))
        return FALSE;
    g_autofree char *value = gd_blank_value(blank, node);
    return !*value;
}

static void add_words(GString *out, const char *words)
{
    gboolean is_dice = out->len && g_ascii_isdigit(out->str[out->len - 1]) && words[0] == 'D' &&
                       g_ascii_isdigit(words[1]);
    if (out->len && *words && !strchr(":,.", *words) && !is_dice)
        g_string_append_c(out, ' ');
    g_string_append(out, words);
}

static void add_sentence(Reciter *self, GString *out, const char *sentence, const GdNode *node)
{
    g_autoptr(GPtrArray) pieces = gd_sentence_pieces(sentence);
    GD_EACH (GdStretch, piece, pieces) {
        const GdStretch *next = piece_at + 1 < pieces->len ? pieces->pdata[piece_at + 1] : NULL;
        if (piece->words && next && is_among(next->blank, "plus called-unit where reroll-if") &&
            is_idle(next->blank, node))
            continue;
        if (is_idle(piece->blank, node))
            continue;
        g_autofree char *words = piece->blank ? say_blank(self, piece->blank, node) : NULL;
        add_words(out, words ? words : piece->words);
    }
}

static void end_sentence(GString *out)
{
    if (out->len && !strchr(".!?:", out->str[out->len - 1]))
        g_string_append_c(out, '.');
}

static void add_clause(Reciter *self, GString *out, const char *clause, const GdNode *node)
{
    end_sentence(out);
    add_sentence(self, out, clause, node);
}

static gboolean is_number(const char *expression)
{
    int number = 0;
    return !expression || gd_parse_int(expression + (*expression == '+'), &number);
}

static gboolean sets_marker(const GdNode *set)
{
    const char *what = gd_node_get(set, "what"), *dot = what ? strrchr(what, '.') : NULL;
    return dot && gd_node_child(gd_part_root(set), "state", dot + 1);
}

/* Where a form's sentence speaks of the program, or reads badly once it is filled in. */
static const char *main_words(const GdNode *node, const GdSentence *sentence)
{
    if (gd_part_is(node, "require"))
        return N_("Allowed only if {that}");
    if (gd_part_is(node, "pool") && is_number(gd_node_get(node, "dice")))
        return N_("{label} : roll {dice} {die} . Each succeeds on {need} {aim}");
    if (gd_part_is(node, "pool"))
        return N_("{label} : roll as many {die} as {dice} . Each succeeds on {need} {aim}");
    if (gd_part_is(node, "save") && !is_number(gd_node_get(node, "dice")))
        return N_("{label} : roll as many {die} as {dice} . Each saves on {need} {aim}");
    if (gd_part_is(node, "let"))
        return "{label} = {is}";
    if (gd_part_is(node, "call"))
        return N_("Go on to {callee} for {called-unit}");
    if (gd_part_is(node, "else") && gd_node_get(node, "when"))
        return N_("Otherwise, if {when}");
    if (gd_part_is(node, "each-unit") && !gd_node_get(node, "of") && gd_node_get(node, "where"))
        return N_("For each unit, if {where}");
    if (gd_part_is(node, "set") && !gd_sets_state(node) && sets_marker(node))
        return N_("From now on {what} if {to} , and otherwise not");
    if (gd_part_is(node, "lose") && gd_node_is(node, "figures", "1"))
        return N_("{loser} loses a figure, counted as {loss}");
    if (gd_part_is(node, "modifier") && gd_part_is(node->parent, "let"))
        return gd_node_is(node, "when", "yes") ? "{label} : {add}"
                                               : N_("{label} : add {add} if {applies}");
    if (gd_part_is(node, "victory") && gd_node_get(node, "score"))
        return N_("{label} : the battle ends once {victory-when} , as that turn closes. Compare "
                  "each {score} : the highest wins");
    if (gd_part_is(node, "say"))
        return "{body}";
    if (gd_part_is(node, "ask"))
        return "{label} : {prompt}";
    if (gd_part_is(node, "lose") && !is_number(gd_node_get(node, "figures")))
        return N_("{loser} loses as many figures as {some-figures} , counted as {loss}");
    if (gd_part_is(node, "modifier") && gd_node_is(node, "when", "yes"))
        return "{label} : {add} {add-to}";
    if (gd_part_is(node, "victory") && !gd_node_get(node, "wins") && !gd_node_get(node, "loses"))
        return N_("{label} : the battle ends in a draw when {victory-when}");
    return sentence->words;
}

static char *recite(Reciter *self, const GdNode *node)
{
    const GdSentence *sentence = gd_sentence_for(node);
    GString *out = g_string_new(NULL);
    g_autofree char *when = gd_node_get(node, "when") ? say(self, gd_node_get(node, "when")) : NULL;
    const GdBlank *condition = gd_sentence_blank_for(node, "when");
    if (when && is_among(condition, "when") && !gd_part_is(node, "else victory"))
        g_string_printf(out, _("If %s:"), when);
    gboolean led = out->len > 0 || gd_part_is(node, "else");
    add_sentence(self, out, main_words(node, sentence), node);
    for (int i = 0; i < GD_MAX_CLAUSES && sentence->clauses[i]; i++) {
        const char *clause = sentence->clauses[i];
        if (!gd_clause_is_used(clause, node) || (led && strstr(clause, "{when}")) ||
            strstr(clause, "{text}") || strstr(clause, "{default}") || strstr(clause, "{easiest}"))
            continue;
        add_clause(self, out, clause, node);
    }
    if (gd_node_get(node, "easiest"))
        add_clause(self, out, N_("At best it needs {easiest}"), node);
    if (gd_node_get(node, "hardest"))
        add_clause(self, out, N_("At worst it needs {hardest}"), node);
    g_autoptr(GArray) given = gd_sentence_loose_blanks(node);
    for (guint i = 0; i < given->len; i++) {
        const GdBlank *input = &g_array_index(given, GdBlank, i);
        if (input->kind != GD_BLANK_EXPRESSION || !gd_node_get(node, input->attribute))
            continue;
        g_autofree char *value = say_blank(self, input, node);
        end_sentence(out);
        g_string_append_c(out, ' ');
        g_string_append_printf(out, _("%s: %s"), input->name, value);
    }
    if (g_strcmp0(sentence->holds, "steps") == 0)
        g_string_append_c(out, ':');
    end_sentence(out);
    return g_string_free(out, FALSE);
}

/* Steps */

static gboolean is_book_keeping(const GdNode *step)
{
    if (gd_part_is(step, "say"))
        return !gd_node_is(step, "as", "table");
    /* The sheet's tables have those that are a plain number. */
    if (gd_part_is(step, "modifier"))
        return !gd_node_get(step, "when") && is_number(gd_node_get(step, "add"));
    return gd_part_is(step, "input report") || gd_node_is(step, "quiet", "yes") ||
           (gd_part_is(step, "choice") && !step->children->len) || !gd_sentence_for(step);
}

static void line_free(gpointer data)
{
    g_free(((GdRecitalLine *)data)->words);
    g_free(data);
}

static void add_line(Reciter *self, char *words, int depth)
{
    GdRecitalLine *line = g_new(GdRecitalLine, 1);
    *line = (GdRecitalLine){words, depth};
    g_ptr_array_add(self->lines, line);
}

static void add_steps(Reciter *self, const GdNode *holder, int depth)
{
    GD_EACH (GdNode, step, holder->children) {
        if (is_book_keeping(step))
            continue;
        if (gd_part_is(step, "secretly") && !gd_node_get(step, "when")) {
            add_steps(self, step, depth);
            continue;
        }
        want(self, "routine", gd_node_get(step, "procedure"));
        want(self, "chart", gd_node_get(step, "chart"));
        add_line(self, recite(self, step), depth);
        guint count = self->lines->len;
        add_steps(self, step, depth + 1);
        /* An empty "If" stays for the sake of its "Otherwise". */
        const GdNode *next =
            step_at + 1 < holder->children->len ? holder->children->pdata[step_at + 1] : NULL;
        if (count == self->lines->len && gd_part_is(step, "if else") && next &&
            gd_part_is(next, "else"))
            add_line(self, g_strdup(_("Nothing happens.")), depth + 1);
        if (count == self->lines->len && g_strcmp0(gd_sentence_for(step)->holds, "steps") == 0)
            g_ptr_array_remove_index(self->lines, count - 1);
    }
}

static char *heading_of(Reciter *self, const GdNode *part)
{
    if (!gd_part_is(part, "at"))
        return gd_part_title(part);
    g_autofree char *moment = say_blank(self, gd_blank_find("moment"), part);
    g_autofree char *initial = g_utf8_strup(moment, g_utf8_next_char(moment) - moment);
    return g_strconcat(initial, g_utf8_next_char(moment), NULL);
}

static void add_part(Reciter *self, const GdNode *part)
{
    if (gd_part_is(part, "formula")) {
        GString *sum = g_string_new(NULL);
        add_sentence(self, sum, gd_sentence_for(part)->words, part);
        end_sentence(sum);
        add_line(self, g_string_free(sum, FALSE), 1);
        return;
    }
    guint before = self->lines->len;
    add_line(self, heading_of(self, part), 0);
    if (gd_part_is(part, "procedure routine") && gd_node_get(part, "help"))
        add_line(self, g_strdup(gd_label(gd_node_get(part, "help"))), 1);
    if (gd_part_is(part, "procedure") &&
        (gd_node_get(part, "once") || gd_node_get(part, "phase"))) {
        GString *when = g_string_new(NULL);
        add_sentence(self, when, N_("In {phase} , {once}"), part);
        end_sentence(when);
        add_line(self, g_string_free(when, FALSE), 1);
    }
    add_steps(self, part, 1);
    if (self->lines->len == before + 1)
        g_ptr_array_remove_index(self->lines, before);
}

GPtrArray *gd_recite_parts(const GPtrArray *parts)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_ptr_array_extend(all, (GPtrArray *)parts, NULL, NULL);
    GPtrArray *lines = g_ptr_array_new_with_free_func(line_free);
    for (guint at = 0; at < all->len; at++) {
        const GdNode *part = all->pdata[at];
        g_autoptr(GPtrArray) vocabulary = gd_vocabulary_of(part);
        add_part(&(Reciter){part, vocabulary, all, lines, at + 1}, part);
    }
    return lines;
}

char *gd_recite(const GdNode *part)
{
    g_autoptr(GPtrArray) vocabulary = gd_vocabulary_of(part);
    return recite(&(Reciter){part, vocabulary}, part);
}
