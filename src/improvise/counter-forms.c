/* What the GM can say about a counter or a marker. Adding and changing take the same inputs, and a
 * change starts from what holds now. */
#include "colours.h"
#include "improvise-private.h"

const GdField *gd_in_field(const GdRun *run)
{
    const char *counter = gd_in_text(run, "counter");
    return gd_rules_field(gd_run_rules(run), counter ? counter : gd_in_text(run, "marker"));
}

static void list_own(GdRun *run, const GdInput *input, GArray *choices)
{
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (field->own && field->is_state == g_str_equal(input->id, "marker"))
            g_array_append_vals(choices, &(GdChoice){field->id, field->label}, 1);
    }
}

static void list_colours(GdRun *run, const GdInput *input, GArray *choices)
{
    for (const GdColour *colour = gd_colours; colour->id; colour++)
        g_array_append_vals(choices, &(GdChoice){colour->id, colour->label}, 1);
}

/* The input's `data` is the attribute that it stands for. */
static const char *suggest_present(GdRun *run, const GdInput *input)
{
    const GdField *field = gd_in_field(run);
    return field ? gd_node_get(field->node, input->data) : NULL;
}

static const char *suggest_words(GdRun *run, const GdInput *input)
{
    const GdField *field = gd_in_field(run);
    const char *words = NULL;
    for (const GdChoice *step = field ? field->choices : NULL; step && step->id; step++)
        words = gd_join(run, words, step->label);
    return words;
}

static gboolean is_number(GdRun *run, const GdInput *input)
{
    const char *words = gd_in_text(run, "words");
    return !words || !*words;
}

static const char *suggest_number(GdRun *run, const GdInput *input)
{
    return is_number(run, input) ? suggest_present(run, input) : NULL;
}

static const char *suggest_lasts(GdRun *run, const GdInput *input)
{
    const GdField *field = gd_in_field(run);
    if (gd_call_get(gd_run_call(run), "turns") || (field && field->turns > 0))
        return "turns";
    return suggest_present(run, input);
}

static gboolean lasts_several_turns(GdRun *run, const GdInput *input)
{
    return g_strcmp0(gd_in_text(run, "lasts"), "turns") == 0;
}

static gboolean lasts_until_removed(GdRun *run, const GdInput *input)
{
    return g_strcmp0(gd_in_text(run, "lasts"), "battle") == 0;
}

/* Warm colours come first, since most markers are bad news, and no two are alike while that lasts.
 */
static const char *suggest_colour(GdRun *run, const GdInput *input)
{
    static const char *const order[] = {"orange", "purple", "teal", "brown", "yellow", "green"};
    guint markers = 0;
    if (gd_in_field(run))
        return suggest_present(run, input);
    GD_EACH (GdField, field, gd_run_rules(run)->fields)
        markers += field->own && field->is_state;
    return order[markers % G_N_ELEMENTS(order)];
}

static const GdChoice holders[] = {
    {"unit", N_("Each unit")}, {"side", N_("Each side")}, {"game", N_("The whole game")}, {NULL}};
static const GdChoice viewers[] = {{"all", N_("Everyone")},
                                   {"side", N_("Its own side")},
                                   {"player", N_("Its own player")},
                                   {"gm", N_("Only the GM")},
                                   {NULL}};
static const GdChoice spans[] = {{"battle", N_("Until it is taken off")},
                                 {"phase", N_("To the end of the phase")},
                                 {"turn", N_("To the end of the turn")},
                                 {"turns", N_("For several turns")},
                                 {NULL}};

/* clang-format off */
#define COUNTER {"counter", N_("Counter"), NULL, GD_INPUT_CHOICE, TRUE, .list = list_own}
#define MARKER {"marker", N_("Marker"), NULL, GD_INPUT_CHOICE, TRUE, .list = list_own}
#define NAME \
    {"name", N_("Name"), NULL, GD_INPUT_TEXT, TRUE, .suggest = suggest_present, .data = "label"}
#define OF {"of", N_("Kept for"), NULL, GD_INPUT_CHOICE, .fallback = "unit", .choices = holders}
#define SEEN_BY \
    {"seen-by", N_("Seen by"), NULL, GD_INPUT_CHOICE, .fallback = "all", .choices = viewers, \
     .suggest = suggest_present, .data = "seen-by"}
#define CARRIES(when) \
    {"carries", N_("Carries into the next battle"), NULL, GD_INPUT_SWITCH, .fallback = "no", \
     .suggest = suggest_present, .applies = (when), .data = "carries"}
#define NUMBER(id, label, attribute) \
    {id, label, NULL, GD_INPUT_NUMBER, .min = -GD_MAX_NUMBER, .max = GD_MAX_NUMBER, \
     .suggest = suggest_number, .applies = is_number, .data = (attribute)}
#define COUNTER_TERMS \
    {"words", N_("Ladder of words"), N_("With commas between. Leave it empty for a number."), \
     GD_INPUT_TEXT, .suggest = suggest_words}, \
    NUMBER("start", N_("Starts at"), "default"), \
    NUMBER("min", N_("Lowest"), "min"), \
    NUMBER("max", N_("Highest"), "max"), \
    {"remind", N_("Remind me at"), NULL, GD_INPUT_TEXT, .suggest = suggest_present, \
     .data = "remind"}, \
    SEEN_BY, CARRIES(NULL)
#define MARKER_TERMS \
    {"colour", N_("Colour"), NULL, GD_INPUT_CHOICE, .list = list_colours, \
     .suggest = suggest_colour, .data = "colour"}, \
    {"lasts", N_("Lasts"), NULL, GD_INPUT_CHOICE, .fallback = "battle", .choices = spans, \
     .suggest = suggest_lasts, .data = "lasts"}, \
    {"turns", N_("Turns"), N_("The turn in which it goes on is the first."), GD_INPUT_NUMBER, \
     .fallback = "2", .min = 1, .max = 100, .suggest = suggest_present, \
     .applies = lasts_several_turns, .data = "turns"}, \
    SEEN_BY, CARRIES(lasts_until_removed)
/* clang-format on */

const GdInput gd_add_counter_inputs[] = {NAME, OF, COUNTER_TERMS, {NULL}};
const GdInput gd_change_counter_inputs[] = {COUNTER, NAME, COUNTER_TERMS, {NULL}};
const GdInput gd_remove_counter_inputs[] = {COUNTER, {NULL}};
const GdInput gd_add_marker_inputs[] = {NAME, OF, MARKER_TERMS, {NULL}};
const GdInput gd_change_marker_inputs[] = {MARKER, NAME, MARKER_TERMS, {NULL}};
const GdInput gd_remove_marker_inputs[] = {MARKER, {NULL}};
