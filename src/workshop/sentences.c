#include "sentences.h"

#include "blank-pieces.h"
#include "parts.h"
#include "text.h"

static gboolean has_choices(const GdNode *node)
{
    return gd_node_child(node, "choice", NULL) != NULL;
}

static gboolean holds_words(const GdNode *stat)
{
    return gd_node_is(stat, "id", "weapon") || gd_node_is(stat, "id", "order") ||
           gd_node_is(stat, "holds", "weapon") || gd_node_is(stat, "holds", "order");
}

static gboolean is_track(const GdNode *stat)
{
    return gd_node_is(stat, "type", "track");
}

static gboolean is_plain_number(const GdNode *stat)
{
    return !gd_node_get(stat, "type") && !gd_node_get(stat, "holds");
}

static gboolean has_max(const GdNode *node)
{
    return gd_node_get(node, "max") != NULL;
}

static gboolean is_subject(const GdNode *input)
{
    return gd_node_is(input, "id", "unit");
}

static gboolean rolls_for_first(const GdNode *phase)
{
    return gd_node_is(phase, "sequence", "initiative");
}

static gboolean alternates(const GdNode *phase)
{
    return gd_node_is(phase, "sequence", "alternate");
}

static gboolean goes_in_order(const GdNode *phase)
{
    return gd_node_is(phase, "sequence", "in-order");
}

static gboolean draws_tokens(const GdNode *phase)
{
    return gd_node_is(phase, "sequence", "draw") ||
           (gd_node_get(phase, "deck") && !gd_node_get(phase, "sequence"));
}

static gboolean has_condition(const GdNode *victory)
{
    return gd_node_get(victory, "wins") || gd_node_get(victory, "loses");
}

static gboolean reads_grid(const GdNode *let)
{
    return gd_node_child(gd_chart_read_by(let), "column", NULL) != NULL;
}

static gboolean reads_list(const GdNode *let)
{
    return gd_chart_read_by(let) != NULL;
}

static gboolean is_inside(const GdNode *node)
{
    return gd_node_part(node) != node;
}

static gboolean is_in_chart(const GdNode *node)
{
    return gd_part_is(node->parent, "chart");
}

#define WHEN N_("Only if {when}")
#define HELP N_("Help: {help}")
#define ID N_("Its name in the source is {id}")
#define SEEN_BY N_("It is known to {seen-by}")
#define LASTS N_("It lasts {lasts}")
#define FIELD SEEN_BY, LASTS, "{carries}", "{boxes}", "{quiet}", HELP, ID
#define PHASE                                                                                      \
    HELP, N_("It is played only if {when}"), N_("Only units for which {phase-who}"),               \
        N_("Each go is for {units-a-go} units"), N_("It ends as soon as {until}"),                 \
        N_("Everyone acts together if {together-if}"), "{gives-orders}", ID
#define AIMED                                                                                      \
    N_("Re-roll {reroll} if {reroll-if}"), N_("A natural {fails-on} always fails"),                \
        N_("A natural {passes-on} always succeeds"),                                               \
        N_("It never needs less than {easiest} or more than {hardest}"), WHEN
#define EXPLODES N_("Each {explode} brings another die")
#define KEEP N_("Keep the {keep} {keep-which} dice")
#define INPUT                                                                                      \
    N_("It starts at {default}"), N_("From {min} to {max}"), N_("Chosen from {among}"),            \
        N_("With the steps of {like-stat}"), "{optional}", "{remembered}", WHEN,                   \
        N_("The random player goes no higher than {likely-max}"), HELP
#define STANDING N_("The standing of each side reads {text}")

/* The first that fits is used. */
static const GdSentence sentences[] = {
    {"rules",
     N_("These rules are called {name} and measure in {unit-of-length}"),
     {N_("About them: {about}"), N_("Credit: {credit}"), N_("A side with no units left {ends}")}},
    {"example", "{label}", {HELP}},
    {"ruling", N_("{label} : {paragraph}")},

    {"stat",
     N_("{label} is {stat-kind} for {of} and starts at {first-choice}"),
     {FIELD},
     "choices",
     has_choices},
    {"stat",
     N_("{label} is {stat-kind} for {of} and starts at {first-choice}"),
     {FIELD},
     NULL,
     holds_words},
    {"stat",
     N_("{label} is {stat-kind} for {of} and starts at {start}"),
     {FIELD},
     "marks",
     is_track},
    {"stat",
     N_("{label} is {stat-kind} from {min} to {max} for {of} and starts at {start}"),
     {FIELD},
     NULL,
     is_plain_number},
    {"stat", N_("{label} is {stat-kind} for {of} and starts at {start}"), {FIELD}},
    {"state",
     N_("{label} is a marker for {of} and lasts {lasts}"),
     {SEEN_BY, N_("It comes off after {turns} turns"), N_("Its colour is {colour}"),
      N_("It is {news} news"), N_("Without it a unit is {otherwise}"), "{starts-on}", "{carries}",
      "{boxes}", "{quiet}", HELP, ID}},
    {"mark", N_("{label} : with {left} boxes left"), {NULL}, "steps"},
    {"choice", "{label}", {N_("Then go on to {then}")}, "steps", is_in_chart},
    {"choice keyword role", "{label}", {HELP}},
    {"option",
     N_("{label} is {option-kind} and is usually {usual-choice}"),
     {HELP, ID},
     "choices",
     has_choices},
    {"option",
     N_("{label} is {option-kind} from {min} to {max} and is usually {usual}"),
     {HELP, ID},
     NULL,
     has_max},
    {"option", N_("{label} is {option-kind} and is usually {usual-switch}"), {HELP, ID}},
    {"number",
     N_("{label} is {value}"),
     {"{is-distance}", "{house}", N_("From {min} to {max}"), HELP, ID}},
    {"formula", N_("{label} is worked out for {of} as {is}"), {"{show}", HELP, ID}},
    {"die", N_("{label} is a die with the faces {faces}"), {ID}},
    {"order", N_("{label} is an order, given with the key {key}"), {WHEN, HELP, ID}},
    {"reminder", N_("Remind the GM, for {of} while {remind-when} : {words}")},
    {"break-point",
     N_("{label} : {of} breaks when {break-lost} reach {break-at} and is then {break-state}")},
    {"chart",
     N_("The chart {label}"),
     {N_("It is rolled on with {chart-roll}"), HELP, N_("A cell is read out as {text}"), "{house}",
      ID}},

    {"phase", N_("{label} : {sequence} with {die} plus {bonus}"), {PHASE}, NULL, rolls_for_first},
    {"phase",
     N_("{label} : {sequence} beginning with {first} and a side {passing}"),
     {PHASE},
     NULL,
     alternates},
    {"phase",
     N_("{label} : {sequence} : {actors} by the highest {by}"),
     {PHASE},
     NULL,
     goes_in_order},
    {"phase", N_("{label} : {sequence} : {deck}"), {PHASE}, NULL, draws_tokens},
    {"phase", N_("{label} : {sequence}"), {PHASE}},
    {"deck bag", N_("{label} holds these, and is shuffled {shuffled}"), {ID}, "tokens"},
    {"token",
     N_("{token-count} × {label} gives a go to {token-for}"),
     {N_("There is one for {token-per}"), "{token-keep}", HELP},
     "steps"},
    {"at", N_("{label} happens {moment}"), {ID}, "steps"},
    {"victory", N_("{label} : {verdict} {verdict-if}"), {WHEN, STANDING}, NULL, has_condition},
    {"victory",
     N_("{label} : the battle ends when {victory-when} and is won by the highest {score}"),
     {STANDING}},

    {"procedure",
     N_("{label} is done in {phase} {once}"),
     {N_("Its key is {key}"), HELP, N_("The log calls it {text}"), "{reaction}",
      N_("It is a reaction to {reacts-to}"), N_("It uses up {counts-as}"),
      N_("A unit that has just fallen still does it if {simultaneous}"),
      N_("A unit must do it if {owed-by}"), "{batches}",
      N_("The random player gives it a weight of {weight}"), ID},
     "steps"},
    {"routine", N_("{label} follows on from other actions"), {HELP, ID}, "steps"},
    {"input", N_("Ask which unit does it"), {N_("Call it {label}"), HELP}, NULL, is_subject},
    {"input", N_("Ask for {label} which is {input-kind}"), {INPUT}, "choices", has_choices},
    {"input", N_("Ask for {label} which is {input-kind}"), {INPUT}},

    {"pool",
     N_("{label} : roll {count} {die} for each {every} {per} {round} and count each {need} {aim}"),
     {AIMED, EXPLODES},
     "modifiers",
     gd_rolls_for_each},
    {"pool",
     N_("{label} : roll {dice} {die} {per} and count each {need} {aim}"),
     {AIMED, EXPLODES},
     "modifiers"},
    {"save",
     N_("{label} : roll {dice} {die} to save on {need} {aim} and count those that fail"),
     {AIMED},
     "modifiers"},
    {"test",
     N_("{label} : roll {dice} {die} and pass on a total of {need} {aim}"),
     {KEEP, AIMED},
     "modifiers"},
    {"roll", N_("{label} : roll {dice} {die} plus {plus}"), {KEEP, EXPLODES, WHEN}, "modifiers"},
    {"opposed", N_("{label} : both roll, and it is {compared} and ties {ties}"), {WHEN}},
    {"cards", N_("{label} : draw {cards} cards and read {cards-read}"), {WHEN}},
    {"modifier", N_("{label} : {add} {add-to} if {applies}"), {NULL}, NULL, is_inside},
    {"let",
     N_("{label} : read the chart {read-chart} at the row {read-row} and the column {read-column}"),
     {WHEN},
     NULL,
     reads_grid},
    {"let",
     N_("{label} : read the chart {read-chart} at the row {read-row}"),
     {WHEN},
     NULL,
     reads_list},
    {"let", N_("{label} : work out {is}"), {WHEN}, "modifiers"},
    {"consult",
     N_("Do as the chart {chart} says at the row {row}"),
     {N_("In the column {column}"), N_("Add {plus} to the roll"), WHEN},
     "modifiers"},
    {"ask",
     N_("Ask the GM {prompt} for {question-kind}"),
     {N_("It starts at {default}"), WHEN},
     "choices",
     has_choices},
    {"ask", N_("Ask the GM {prompt} for {question-kind}"), {N_("It starts at {default}"), WHEN}},
    {"pick",
     N_("{label} : pick one of {pick-from} {picked-by}"),
     {N_("Only those for which {where}"), WHEN}},

    {"lose", N_("Take {some-figures} figures off {loser} as {loss}"), {WHEN}},
    {"recover", N_("Bring {some-figures} figures of {loser} back from the {loss}"), {WHEN}},
    {"set", N_("From now on {becomes}"), {WHEN, "{quiet}"}, NULL, gd_sets_state},
    {"set", N_("Set {what} to {to}"), {WHEN, "{quiet}"}},
    {"add", N_("Add {amount} to {what}"), {WHEN, "{quiet}"}},
    {"spend", N_("Spend {amount} of {what}"), {WHEN}},
    {"damage", N_("Cross {some} boxes off {what}"), {WHEN}},
    {"repair", N_("Give {some} boxes back to {what}"), {WHEN}},
    {"may-move", N_("{who} may move {distance}"), {WHEN}},
    {"resize", N_("{who} has {figures} figures"), {WHEN}},
    {"join", N_("{who} joins {with}"), {WHEN}},
    {"split", N_("Split {figures} figures off {who}"), {WHEN}},
    {"merge", N_("Merge {who} into {into}"), {WHEN}},
    {"remove", N_("Take {anyone} out of the fight"), {WHEN}, NULL, is_inside},
    {"hide", N_("Hide {anyone} and show the enemy {disguise}"), {WHEN}},
    {"reveal", N_("Reveal {anyone}"), {WHEN}},
    {"score", N_("{scorer} scores {scored} points"), {N_("For {text}"), WHEN}},
    {"later", N_("In {delay} turns, say {words}"), {WHEN}},
    {"say", N_("Say {body} as {said-as}"), {WHEN}},
    {"report", N_("Show the odds of {reported} as {label}"), {WHEN}},
    {"end-battle", N_("The battle is won by {winner} because {words}"), {WHEN}},
    {"end-go", N_("End the go of {whose-go}"), {WHEN}},
    {"end-phase", N_("End the phase"), {WHEN}},
    {"end-turn", N_("End the turn"), {WHEN}},
    {"next-go", N_("The next go is for {anyone}"), {WHEN}},

    {"require", N_("It needs {that} or else warn {words}"), {"{strict}", WHEN}},
    {"if", N_("If {if}"), {NULL}, "steps"},
    {"else", N_("Otherwise"), {WHEN}, "steps"},
    {"repeat", N_("Repeat {times} times"), {N_("Stop as soon as {until}"), WHEN}, "steps"},
    {"each-unit", N_("For each unit of {of-side} for which {where}"), {WHEN}, "steps"},
    {"each-side", N_("For each side for which {where}"), {WHEN}, "steps"},
    {"each", N_("For each {id} among {in} for which {where}"), {WHEN}, "steps"},
    {"secretly",
     N_("Keep this as secret as {like}"),
     {N_("Show it only to {secret-for}"), WHEN},
     "steps"},
    {"call", N_("Then {callee} for {called-unit}"), {WHEN}},
    {"finish", N_("Stop here"), {WHEN, N_("The result is {result}")}},
    {NULL},
};

const GdSentence *gd_sentence_for(const GdNode *node)
{
    for (const GdSentence *sentence = sentences; sentence->elements; sentence++) {
        if (gd_part_is(node, sentence->elements) && (!sentence->fits || sentence->fits(node)))
            return sentence;
    }
    return NULL;
}

static void piece_free(gpointer data)
{
    g_free(((GdStretch *)data)->words);
    g_free(data);
}

/* `blanks` gets the sum of their addresses, which is the same for the same blanks in any order. */
static GPtrArray *cut(const char *words, guintptr *blanks)
{
    GPtrArray *pieces = g_ptr_array_new_with_free_func(piece_free);
    g_auto(GStrv) stretches = g_strsplit_set(words, "{}", -1);
    for (int i = 0; stretches[i]; i++) {
        const GdBlank *blank = i % 2 ? gd_blank_find(stretches[i]) : NULL;
        if (!*g_strstrip(stretches[i]))
            continue;
        GdStretch piece = {blank ? NULL : g_strdup(stretches[i]), blank};
        g_ptr_array_add(pieces, g_memdup2(&piece, sizeof piece));
        *blanks += (guintptr)blank;
    }
    return pieces;
}

GPtrArray *gd_sentence_pieces(const char *words)
{
    guintptr english = 0, translated = 0;
    g_autoptr(GPtrArray) original = cut(words, &english);
    g_autoptr(GPtrArray) pieces = cut(gd_label(words), &translated);
    return g_ptr_array_ref(english == translated ? pieces : original);
}

gboolean gd_clause_is_used(const char *clause, const GdNode *node)
{
    g_autoptr(GPtrArray) pieces = gd_sentence_pieces(clause);
    GD_EACH (GdStretch, piece, pieces) {
        const GdBlank *blank = piece->blank;
        if (!blank || g_str_equal(blank->key, "id") || blank->get == gd_get_which)
            continue;
        g_autofree char *value = gd_blank_value(blank, node);
        if (*value || (blank->attribute && gd_node_get(node, blank->attribute)))
            return TRUE;
    }
    return FALSE;
}

char *gd_clause_title(const char *clause)
{
    g_autoptr(GPtrArray) pieces = gd_sentence_pieces(clause);
    GString *title = g_string_new(NULL);
    GD_EACH (GdStretch, piece, pieces) {
        const char *words = piece->words ? piece->words : "…";
        if (piece->blank && piece->blank->kind == GD_BLANK_SWITCH)
            words = gd_label(piece->blank->name);
        g_string_append_printf(title, "%s%s", title->len ? " " : "", words);
    }
    return g_string_free(title, FALSE);
}

static const GdBlank *find_in(const char *words, const char *attribute)
{
    g_autoptr(GPtrArray) pieces = gd_sentence_pieces(words);
    GD_EACH (GdStretch, piece, pieces) {
        if (piece->blank && gd_blank_covers(piece->blank, attribute))
            return piece->blank;
    }
    return NULL;
}

const GdBlank *gd_sentence_blank_for(const GdNode *node, const char *attribute)
{
    const GdSentence *sentence = gd_sentence_for(node);
    const GdBlank *blank = sentence ? find_in(sentence->words, attribute) : NULL;
    for (int i = 0; sentence && !blank && i < GD_MAX_CLAUSES && sentence->clauses[i]; i++)
        blank = find_in(sentence->clauses[i], attribute);
    return blank;
}

/* The routine or chart whose inputs a step can give. */
static const GdNode *receiver(const GdNode *step)
{
    const GdNode *root = gd_part_root(step);
    const char *id = gd_node_get(step, gd_part_is(step, "consult") ? "chart" : "procedure");
    if (!id || !gd_part_is(step, "call consult later"))
        return NULL;
    if (gd_part_is(step, "consult"))
        return gd_node_child(root, "chart", id);
    const GdNode *routine = gd_node_child(root, "routine", id);
    return routine ? routine : gd_node_child(root, "procedure", id);
}

GArray *gd_sentence_loose_blanks(const GdNode *node)
{
    static const char *const book_keeping[] = {"id",      "own",    "version", "oldest-version",
                                               "lineage", "family", "extends", "distances",
                                               "cells",   NULL};
    GArray *blanks = g_array_new(FALSE, FALSE, sizeof(GdBlank));
    if (gd_part_is(node, "example"))
        return blanks;
    const GdNode *called = receiver(node);
    GD_EACH (GdNode, input, called ? called->children : NULL) {
        const char *id = gd_node_get(input, "id");
        if (!gd_part_is(input, "input") || !id || !g_ascii_isalpha(*id) ||
            gd_sentence_blank_for(node, id))
            continue;
        g_autofree char *title = gd_part_title(input);
        g_autofree char *name = gd_part_id_from_words(id, "input");
        GdBlank blank = gd_blank_of_attribute(id, title, GD_BLANK_EXPRESSION);
        if (g_str_equal(name, id) || gd_node_get(node, id))
            g_array_append_val(blanks, blank);
    }
    for (guint at = 0; at < node->attributes->len; at += 2) {
        const char *name = node->attributes->pdata[at];
        if (g_strv_contains(book_keeping, name) || gd_node_child(called, "input", name) ||
            gd_sentence_blank_for(node, name))
            continue;
        g_autofree char *title = gd_id_as_words(name);
        GdBlank blank = gd_blank_of_attribute(name, title, GD_BLANK_TEXT);
        g_array_append_val(blanks, blank);
    }
    return blanks;
}
