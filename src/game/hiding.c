/* Hiding units, with or without a blind in their place, and revealing them. view.c does the rest.
 */
#include "game.h"
#include "gm.h"
#include "hidden.h"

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

static gboolean is_before_play(const GdRun *run)
{
    return gd_turn(run) <= 1 && !gd_has(gd_run_game(run), FACT_PLAYED);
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
        gd_hide_unit(run, unit, blind);
        if (where)
            gd_set_text(run, unit, FACT_WHERE, where);
    }
    if (!changed && units->len > 0)
        gd_refuse(run, "%s is hidden already.", gd_title(run, units->pdata[0]));
    if (is_before_play(run) && gd_in_int(run, "renumber"))
        gd_close_gaps(run);
    GD_EACH (GdThing, unit, units)
        gd_say_hidden(run, unit);
}

static void add_dummy(GdRun *run)
{
    const char *name = words(run, "name");
    gd_blame(run, "name");
    if (!name)
        gd_refuse(run, "A name is needed.");
    int number = gd_first_hidden_number(gd_run_state(run));
    GdThing *dummy = gd_create(run, GD_KIND_UNIT, "dummy", gd_in_thing(run, "side"));
    if (!dummy)
        return;
    static const char *const flags[] = {FACT_DUMMY, FACT_UNNUMBERED, FACT_TEMPORARY};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
        gd_set_flag(run, dummy, flags[i], TRUE);
    gd_set_text(run, dummy, FACT_NAME, name);
    gd_set_int(run, dummy, FACT_NUMBER, number);
    gd_set_int(run, dummy, FACT_MEN, 0);
    gd_set_text(run, dummy, FACT_PLACE, DUMMY_PLACE);
    gd_set_text(run, dummy, FACT_WHERE, words(run, "where"));
    gd_hide_unit(run, dummy, name);
    gd_say(run, GD_LINE_RESULT, "%s is a dummy blind.", gd_title(run, dummy));
}

static void reveal(GdRun *run)
{
    gd_blame(run, "unit");
    if (gd_reveal_units(run, chosen_units(run)) == 0)
        gd_refuse(run, "Nothing is hidden in %s.", gd_title(run, gd_in_thing(run, "unit")));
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
