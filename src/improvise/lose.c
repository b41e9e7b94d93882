/* Losses that the GM has worked out from his own charts. */
#include "bases.h"
#include "correct.h"
#include "damage.h"
#include "improvise-private.h"

static GdThing *unit_of(GdThing *thing)
{
    return thing && thing->kind == GD_KIND_FIGURE ? thing->parent : thing;
}

static gboolean accepts_victim(GdRun *run, const GdInput *input, const GdThing *thing)
{
    if (thing->kind == GD_KIND_UNIT)
        return gd_unit_in_battle(thing) && gd_unit_figures(thing) > 0;
    return gd_figure_is_able(thing) && gd_has(thing, FACT_NAME);
}

static gboolean is_based(GdRun *run, const GdInput *input)
{
    return gd_unit_base(gd_run_rules(run), gd_in_thing(run, "unit")) > 0;
}

const GdInput gd_lose_inputs[] = {
    {"unit", N_("Units"), NULL, GD_INPUT_THINGS, TRUE,
     .kinds = GD_KIND_BIT(GD_KIND_UNIT) | GD_KIND_BIT(GD_KIND_FIGURE), .accepts = accepts_victim},
    {"figures", N_("Figures"), N_("From each unit. Leave it empty for one."), GD_INPUT_NUMBER,
     .min = 1, .max = GD_MAX_NUMBER},
    {"by", N_("Caused by"), NULL, GD_INPUT_THING, .accepts = gd_accepts_enemy},
    {"as", N_("Kind of loss"), NULL, GD_INPUT_CHOICE, .fallback = "dead",
     .choices = gd_figure_conditions + 1},
    {"bases", N_("Or whole bases"), NULL, GD_INPUT_NUMBER, .min = 1, .max = GD_MAX_NUMBER,
     .applies = is_based},
    {NULL},
};

static const char *figures_text(GdRun *run, int count)
{
    return gd_plural(run, "%d figure", "%d figures", count);
}

/* The last base may be short of figures. */
static int figures_in_bases(GdRun *run, const GdThing *unit)
{
    int base = gd_unit_base(gd_run_rules(run), unit), able = gd_unit_figures(unit);
    int bases = gd_in_int(run, "bases");
    gd_blame(run, "bases");
    if (base == 0) {
        gd_refuse(run, "%s has no bases. Correct it to say how many figures are on one.",
                  gd_title(run, unit));
        return 0;
    }
    int left = (able + base - 1) / base;
    if (bases > left)
        gd_refuse(run, "%s has only %s.", gd_title(run, unit),
                  gd_plural(run, "%d base", "%d bases", left));
    return (int)MIN((gint64)bases * base, able);
}

/* Takes the figures off, and returns how many. */
static int take(GdRun *run, GdThing *victim, GdLoss loss)
{
    int count = MAX(gd_in_int(run, "figures"), 1);
    gd_blame(run, "unit");
    if (victim->kind == GD_KIND_FIGURE) {
        if (!gd_figure_is_able(victim))
            gd_refuse(run, "%s is out of the fight.", gd_title(run, victim));
        if (count > 1 || gd_in_given(run, "bases"))
            gd_refuse(run, "%s is a single figure.", gd_title(run, victim));
        gd_lose_figure(run, victim, loss);
        return 1;
    }
    if (gd_unit_figures(victim) == 0)
        gd_refuse(run, "%s has no figures left.", gd_title(run, victim));
    if (gd_in_given(run, "bases"))
        return gd_lose(run, victim, figures_in_bases(run, victim), loss);
    gd_blame(run, "figures");
    if (count > gd_unit_figures(victim))
        gd_refuse(run, "%s has only %s.", gd_title(run, victim),
                  figures_text(run, gd_unit_figures(victim)));
    return gd_lose(run, victim, count, loss);
}

static const char *describe_loss(GdRun *run, const GdThing *victim, int count, GdLoss loss)
{
    const char *what = figures_text(run, count);
    if (victim->kind == GD_KIND_FIGURE)
        what = gd_title(run, victim);
    else if (gd_in_given(run, "bases"))
        what = gd_format(run, "%s (%s)",
                         gd_plural(run, "%d base", "%d bases", gd_in_int(run, "bases")), what);
    if (loss == GD_LOSS_DEAD)
        return what;
    return gd_format(run, "%s (%s)", what, gd_label_phrase(run, gd_loss_kinds[loss].label));
}

static void lose_one(GdRun *run, GdThing *victim)
{
    GdThing *unit = unit_of(victim), *by = gd_in_thing(run, "by");
    GdLoss loss = gd_loss_find(gd_in_text(run, "as"));
    gd_blame(run, "by");
    if (by == unit)
        gd_refuse(run, "%s cannot be its own target.", gd_title(run, unit));
    int count = take(run, victim, loss);
    const char *title = gd_title(run, unit), *what = describe_loss(run, victim, count, loss);
    if (by) {
        gd_damage_credit(run, by, unit, count);
        gd_say(run, GD_LINE_HEAD, "%s loses %s to %s.", title, what, gd_title(run, by));
    } else {
        gd_say(run, GD_LINE_HEAD, "%s loses %s.", title, what);
    }
    if (gd_unit_figures(unit) == 0)
        gd_say(run, GD_LINE_EVENT, "%s has no figures left.", title);
    else
        gd_say(run, GD_LINE_RESULT, "%s has %d left of %d.", title, gd_unit_figures(unit),
               gd_unit_strength(unit));
}

/* The victims' units, and all above them, that have no reminder yet. */
static GPtrArray *not_reminded(GdRun *run)
{
    GPtrArray *things = gd_list(run);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, victim, gd_in_things(run, "unit")) {
        for (GdThing *at = unit_of(victim); at && g_hash_table_add(seen, at); at = at->parent) {
            if (!gd_loss_reminder(run, at))
                g_ptr_array_add(things, at);
        }
    }
    return things;
}

void gd_lose_by_hand(GdRun *run)
{
    if (gd_state_is_draft(gd_run_state(run)))
        gd_refuse(run, "This scenario is still being prepared. Start a game from it first.");
    else if (gd_state_is_over(gd_run_state(run)))
        gd_warn(run, "The battle is over.");
    gd_blame(run, "bases");
    if (gd_in_given(run, "bases") && gd_in_given(run, "figures"))
        gd_refuse(run, "Give figures or bases, not both.");

    const GPtrArray *watched = not_reminded(run);
    GD_EACH (GdThing, victim, gd_in_things(run, "unit"))
        lose_one(run, victim);
    GD_EACH (GdThing, thing, watched) {
        const char *reminder = gd_loss_reminder(run, thing);
        /* The share of a command or a side counts its hidden units too. */
        gd_audience(run, thing->kind == GD_KIND_UNIT ? NULL : gd_thing_side(thing)->id);
        if (reminder)
            gd_say(run, GD_LINE_TABLE, "%s: %s.", reminder, gd_title(run, thing));
    }
}
