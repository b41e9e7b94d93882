/* Hiding units, with or without a blind in their place, and revealing them. view.c does the rest.
 */
#include "game.h"
#include "gm.h"

#define DUMMY_PLACE "dummy" /* takes no part in the battle */
#define FORMATIONS (GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND))
#define UNITS (FORMATIONS | GD_KIND_BIT(GD_KIND_UNIT))

static const char *words(GdRun *run, const char *input)
{
    const char *typed = gd_in_text(run, input);
    const char *trimmed = g_strstrip(gd_keep(run, g_strdup(typed ? typed : ""), g_free));
    return *trimmed ? trimmed : NULL;
}

/* The units at or under the things chosen, each once. */
static GPtrArray *chosen_units(GdRun *run)
{
    GPtrArray *units = gd_list(run);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, thing, gd_in_things(run, "unit")) {
        g_autoptr(GPtrArray) under = gd_thing_units(thing);
        GD_EACH (GdThing, unit, under) {
            if (g_hash_table_add(seen, unit))
                g_ptr_array_add(units, unit);
        }
    }
    return units;
}

/* Hidden units are numbered from 901, or from 1901 in a larger game, well clear of the others. */
static int first_hidden_number(const GdState *state)
{
    int first = (gd_state_next_number(state) + 300) / 1000 * 1000 + 901;
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT))
        first = MAX(first, gd_get_int(unit, FACT_NUMBER) + 1);
    return first;
}

static int by_number(gconstpointer a, gconstpointer b)
{
    return gd_get_int(*(GdThing *const *)a, FACT_NUMBER) -
           gd_get_int(*(GdThing *const *)b, FACT_NUMBER);
}

/* Numbers the others as if the hidden units had never been there. Only before play: later, everyone
 * has seen them, and the numbers are on the table. */
static void close_gaps(GdRun *run)
{
    GdState *state = gd_run_state(run);
    g_autoptr(GPtrArray) units =
        g_ptr_array_copy((GPtrArray *)gd_state_all(state, GD_KIND_UNIT), NULL, NULL);
    g_ptr_array_sort(units, by_number);
    int outside = first_hidden_number(state), gaps = 0, first_moved = 0;
    GD_EACH (GdThing, unit, units) {
        int number = gd_get_int(unit, FACT_NUMBER);
        if (gd_has(unit, FACT_UNNUMBERED))
            continue;
        if (gd_has(unit, FACT_HIDDEN)) {
            gd_set_flag(run, unit, FACT_UNNUMBERED, TRUE);
            gd_set_int(run, unit, FACT_NUMBER, outside++);
            gaps++;
        } else if (gaps > 0) {
            gd_set_int(run, unit, FACT_NUMBER, number - gaps);
            first_moved = first_moved ? first_moved : number;
        }
    }
    const char *audience = gd_audience(run, GD_AUDIENCE_GM);
    if (first_moved)
        gd_say(
            run, GD_LINE_NOTE,
            "The units from number %d on have moved up, to leave no gap. Print their sheets again.",
            first_moved);
    gd_audience(run, audience);
}

static gboolean is_before_play(const GdRun *run)
{
    return gd_turn(run) <= 1 && !gd_has(gd_run_game(run), FACT_PLAYED);
}

static void give_blind(GdRun *run, GdThing *unit, const char *name)
{
    GdThing *side = gd_thing_side(unit);
    gd_set_text(run, unit, FACT_BLIND_NAME, name);
    if (gd_has(unit, FACT_BLIND_NUMBER))
        return;
    gd_tally(run, side, FACT_BLIND_NUMBER, 1);
    gd_set(run, unit, FACT_BLIND_NUMBER, gd_get(side, FACT_BLIND_NUMBER));
}

static void say_hidden(GdRun *run, const GdThing *unit)
{
    const char *blind = gd_get_text(unit, FACT_BLIND_NAME);
    if (blind)
        gd_say(run, GD_LINE_RESULT, "%s is hidden behind the blind “%s”.", gd_title(run, unit),
               blind);
    else
        gd_say(run, GD_LINE_RESULT, "%s is hidden.", gd_title(run, unit));
    if (gd_has(unit, FACT_WHERE))
        gd_say(run, GD_LINE_NOTE, "Where %s is: %s", gd_title(run, unit),
               gd_get_text(unit, FACT_WHERE));
}

static void hide(GdRun *run)
{
    const GPtrArray *units = chosen_units(run);
    const char *blind = words(run, "as"), *where = words(run, "where");
    gd_blame(run, "unit");
    if (units->len == 0)
        gd_refuse(run, "There are no units there to hide.");
    gboolean changed = blind || where;
    GD_EACH (GdThing, unit, units) {
        changed |= !gd_has(unit, FACT_HIDDEN);
        if (!gd_has(unit, FACT_HIDDEN) && is_before_play(run) && gd_run_host(run))
            gd_set_int(run, unit, FACT_UNSEEN_UNTIL, (int)gd_game_revision(gd_run_host(run)));
        gd_set_flag(run, unit, FACT_HIDDEN, TRUE);
        if (blind)
            give_blind(run, unit, blind);
        if (where)
            gd_set_text(run, unit, FACT_WHERE, where);
    }
    if (!changed && units->len > 0)
        gd_refuse(run, "%s is hidden already.", gd_title(run, units->pdata[0]));
    if (is_before_play(run) && gd_in_int(run, "renumber"))
        close_gaps(run);
    GD_EACH (GdThing, unit, units)
        say_hidden(run, unit);
}

static void add_dummy(GdRun *run)
{
    const char *name = words(run, "name");
    gd_blame(run, "name");
    if (!name)
        gd_refuse(run, "A name is needed.");
    int number = first_hidden_number(gd_run_state(run));
    GdThing *dummy = gd_create(run, GD_KIND_UNIT, "dummy", gd_in_thing(run, "side"));
    if (!dummy)
        return;
    static const char *const flags[] = {FACT_HIDDEN, FACT_DUMMY, FACT_UNNUMBERED, FACT_TEMPORARY};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
        gd_set_flag(run, dummy, flags[i], TRUE);
    gd_set_text(run, dummy, FACT_NAME, name);
    gd_set_int(run, dummy, FACT_NUMBER, number);
    gd_set_int(run, dummy, FACT_MEN, 0);
    gd_set_text(run, dummy, FACT_PLACE, DUMMY_PLACE);
    gd_set_text(run, dummy, FACT_WHERE, words(run, "where"));
    give_blind(run, dummy, name);
    gd_say(run, GD_LINE_RESULT, "%s is a dummy blind.", gd_title(run, dummy));
}

/* What is said of each once all are in the open, as no line is public while one is still hidden. */
static const char *uncover(GdRun *run, GdThing *unit, int *next_number)
{
    const char *blind = gd_has(unit, FACT_BLIND_NAME)
                            ? gd_format(run, "%s", gd_get_text(unit, FACT_BLIND_NAME))
                            : NULL;
    if (gd_has(unit, FACT_DUMMY)) {
        gd_remove(run, unit);
        return gd_phrase(run, "There is nothing behind the blind “%s”.", blind);
    }
    if (gd_has(unit, FACT_UNNUMBERED))
        gd_set_int(run, unit, FACT_NUMBER, (*next_number)++);
    static const char *const keys[] = {FACT_HIDDEN, FACT_WHERE, FACT_BLIND_NAME, FACT_BLIND_NUMBER,
                                       FACT_UNNUMBERED};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        gd_unset(run, unit, keys[i]);
    if (blind)
        return gd_phrase(run, "The blind “%s” is %s.", blind, gd_title(run, unit));
    return gd_phrase(run, "%s is revealed.", gd_title(run, unit));
}

static void reveal(GdRun *run)
{
    GPtrArray *revealed = gd_list(run), *news = gd_list(run);
    int next_number = gd_state_next_number(gd_run_state(run));
    GD_EACH (GdThing, unit, chosen_units(run)) {
        if (!gd_has(unit, FACT_HIDDEN))
            continue;
        g_ptr_array_add(news, (gpointer)uncover(run, unit, &next_number));
        g_ptr_array_add(revealed, unit);
    }
    gd_blame(run, "unit");
    if (revealed->len == 0)
        gd_refuse(run, "Nothing is hidden in %s.", gd_title(run, gd_in_thing(run, "unit")));
    GD_EACH (GdThing, unit, revealed) {
        gd_say(run, GD_LINE_EVENT, "%s", (const char *)news->pdata[unit_at]);
        if (gd_unit_in_play(unit) && !gd_state_is_draft(unit->state))
            gd_say(run, GD_LINE_TABLE, "Put %s on the table.", gd_title(run, unit));
    }
}

static gboolean accepts_hidden(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return gd_has(thing, FACT_HIDDEN);
}

static gboolean reveal_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return gd_has(unit, FACT_HIDDEN);
}

static gboolean may_renumber(GdRun *run, const GdInput *input)
{
    return is_before_play(run);
}

#define WHERE_INPUT                                                                                \
    {                                                                                              \
        "where", N_("Where it is"), N_("For you and its own side"), GD_INPUT_TEXT                  \
    }

static const GdInput hide_inputs[] = {
    {"unit", N_("Unit"), NULL, GD_INPUT_THINGS, TRUE, .kinds = UNITS},
    {"as", N_("Blind"),
     N_("The name that other sides see in its place. With none, they see nothing."), GD_INPUT_TEXT},
    WHERE_INPUT,
    {"renumber", N_("Close the gap in the numbers"), N_("The units after it move up by one"),
     GD_INPUT_SWITCH, .fallback = "yes", .applies = may_renumber},
    {NULL},
};

static const GdInput reveal_inputs[] = {
    {"unit", N_("Unit"), NULL, GD_INPUT_THINGS, TRUE, .kinds = UNITS, .accepts = accepts_hidden},
    {NULL},
};

static const GdInput dummy_inputs[] = {
    {"side", N_("Side"), NULL, GD_INPUT_THING, TRUE, .kinds = GD_KIND_BIT(GD_KIND_SIDE)},
    {"name", N_("Name"), N_("What other sides see, such as “Dust on the road”"), GD_INPUT_TEXT,
     TRUE},
    WHERE_INPUT,
    {NULL},
};

const GdProcedure gd_hiding_procedures[] = {
    {"hide", N_("Hide"),
     N_("Takes units out of every other side’s sight, or shows a blind in their place."),
     GD_GROUP_GM, .inputs = hide_inputs, .run = hide},
    {"reveal", N_("Reveal"),
     N_("Brings hidden units into the open. What they did meanwhile stays secret."), GD_GROUP_GM,
     .inputs = reveal_inputs, .run = reveal, .offered = reveal_offered},
    {"add-dummy", N_("Add a dummy blind"), N_("A blind with nothing behind it."), GD_GROUP_GM,
     .inputs = dummy_inputs, .run = add_dummy},
    {NULL},
};
