/* Fire, alone or combined, and the ammunition for it. */
#include "edna.h"

typedef struct {
    GdThing *stands[2];
    int n_stands;
    GdThing *target;
    int range;
} Volley;

int edna_basic_dice(const GdRun *run, const GdThing *unit)
{
    return gd_number(run, edna_is_irregular(run, unit) ? "irregular-dice" : "soldier-dice");
}

int edna_band_number(const GdRun *run, const char *stem, int band)
{
    char id[32];
    g_snprintf(id, sizeof id, "%s-%d", stem, band + 1);
    return gd_number(run, id);
}

static int band_of(GdRun *run, int range)
{
    for (int band = 0; band < EDNA_BANDS; band++) {
        if (range <= GD_DISTANCE(edna_band_number(run, "band", band)))
            return band;
    }
    gd_blame(run, "range");
    gd_warn(run, "The target is out of range: no shot carries beyond %s.",
            gd_length(run, GD_DISTANCE(edna_band_number(run, "band", EDNA_BANDS - 1))));
    return EDNA_BANDS - 1;
}

static gboolean is_commander(GdRun *run, const GdThing *target)
{
    return target && edna_troops(run, target) == EDNA_COMMANDER;
}

/* How far off a target can be fired on, whatever the weapon. */
static int farthest_shot_at(GdRun *run, const GdThing *target)
{
    if (is_commander(run, target) && gd_setting_on(run, "commander-near"))
        return GD_DISTANCE(gd_number(run, "commander-range"));
    return G_MAXINT;
}

const char *edna_remark_on_target(GdRun *run, const GdInput *input)
{
    const GdThing *target = gd_in_thing(run, input->id);
    if (!is_commander(run, target))
        return NULL;
    return gd_phrase(run,
                     "If %s is killed or falls to EDNA %d, his army withdraws and the battle ends.",
                     gd_title(run, target), gd_number(run, "out-at"));
}

static int range_modifier(GdRun *run, const GdThing *unit, int band)
{
    return edna_band_number(run, edna_is_irregular(run, unit) ? "irregular-range" : "soldier-range",
                            band);
}

/* The input's `data` names the stand that fires over this distance. */
void edna_list_bands(GdRun *run, const GdInput *input, GArray *bands)
{
    const GdThing *unit = gd_in_thing(run, input->data);
    int farthest = farthest_shot_at(run, gd_in_thing(run, "target"));
    for (int band = 0; band < EDNA_BANDS; band++) {
        int modifier = unit ? range_modifier(run, unit, band) : 0;
        gd_band_add(run, bands, MIN(GD_DISTANCE(edna_band_number(run, "band", band)), farthest),
                    modifier ? gd_phrase(run, "%+d to the dice", modifier) : NULL);
    }
}

static int count_dice(GdRun *run, const Volley *volley, int band)
{
    int basic = 0, close = 0, leaders = 0;
    for (int i = 0; i < volley->n_stands; i++) {
        basic += edna_basic_dice(run, volley->stands[i]);
        close += band == 0 && edna_is_irregular(run, volley->stands[i]);
        leaders += edna_leader(volley->stands[i]) != NULL;
    }
    EdnaSum dice = {basic, gd_plural(run, "%d die", "%d dice", basic)};
    edna_add(run, &dice, close * gd_number(run, "close-dice"), N_("close range"));
    edna_add(run, &dice, leaders * gd_number(run, "leader-dice"), N_("leader"));
    edna_add(run, &dice, -gd_in_int(run, "cover") * gd_number(run, "cover-dice"), N_("cover"));
    if (dice.value < 2 && gd_setting_on(run, "always-two-dice"))
        edna_add(run, &dice, 2 - dice.value, N_("to make a pair"));

    if (dice.value < 2) {
        gd_blame(run, "cover");
        gd_refuse(run,
                  "No shot: fewer than two dice are left (%s). A leader or a second stand would "
                  "add more.",
                  dice.working);
    }
    if (dice.value != basic || close + leaders > 0)
        gd_say(run, GD_LINE_WORKING, "%s = %d.", dice.working, dice.value);
    return dice.value;
}

/* Marks off a stand's rounds, and its NCO's, and returns how many were fired. */
static gint64 spend_rounds(GdRun *run, GdThing *unit)
{
    int each = gd_in_int(run, "rounds"), men = gd_unit_figures(unit),
        ammo = gd_get_int(unit, EDNA_FACT_AMMO);
    if (edna_troops(run, unit) != EDNA_SOLDIERS)
        return (gint64)men * each;
    gd_blame(run, "rounds");
    if (ammo <= 0)
        gd_refuse(run, "%s has no rounds left.", gd_title(run, unit));
    else if (ammo < each)
        gd_refuse(run, "%s has only %s a man.", gd_title(run, unit),
                  gd_plural(run, "%d round", "%d rounds", ammo));
    gd_blame(run, NULL);
    gd_set_int(run, unit, EDNA_FACT_AMMO, ammo - each);
    gd_say(run, GD_LINE_WORKING, "%s fires %d × %s, and has %d a man left.", gd_title(run, unit),
           men, gd_plural(run, "%d round", "%d rounds", each), ammo - each);

    GdThing *leader = edna_leader(unit);
    int his_own = MIN(gd_get_int(leader, EDNA_FACT_AMMO), each);
    if (his_own > 0) {
        gd_set_int(run, leader, EDNA_FACT_AMMO, gd_get_int(leader, EDNA_FACT_AMMO) - his_own);
        gd_say(run, GD_LINE_WORKING, "%s fires %s too.", gd_title(run, leader),
               gd_plural(run, "%d round", "%d rounds", his_own));
    }
    return (gint64)men * each + his_own;
}

static int score_needed(GdRun *run, const Volley *volley)
{
    int edna = G_MAXINT;
    gint64 rounds = 0;
    gboolean counts_rounds = FALSE;
    for (int i = 0; i < volley->n_stands; i++) {
        edna = MIN(edna, gd_get_int(volley->stands[i], EDNA_FACT_EDNA));
        rounds += spend_rounds(run, volley->stands[i]);
        counts_rounds |= edna_troops(run, volley->stands[i]) == EDNA_SOLDIERS;
    }
    if (!counts_rounds)
        return edna;
    int fired = (int)MIN(rounds, GD_MAX_NUMBER);
    gd_say(run, GD_LINE_WORKING, "The lesser of EDNA %d and %s is %d.", edna,
           gd_plural(run, "%d round", "%d rounds", fired), MIN(edna, fired));
    return MIN(edna, fired);
}

static EdnaSum worst_modifiers(GdRun *run, const Volley *volley, int band)
{
    int range = G_MININT, suppression = 0;
    for (int i = 0; i < volley->n_stands; i++) {
        range = MAX(range, range_modifier(run, volley->stands[i], band));
        suppression = MAX(suppression, edna_suppression(run, volley->stands[i]));
    }
    EdnaSum modifier = {0};
    edna_add(run, &modifier, range, N_("range"));
    edna_add(run, &modifier, suppression, N_("suppressed"));
    return modifier;
}

static void join_second_stand(GdRun *run, Volley *volley)
{
    GdThing *second = edna_require_stand(run, "with");
    if (!second)
        return;
    gd_blame(run, "with");
    if (second == volley->stands[0] || second == volley->target)
        gd_refuse(run, "%s is part of this shot already.", gd_title(run, second));
    else if (gd_thing_side(second) != gd_thing_side(volley->stands[0]))
        gd_warn(run, "%s is on the other side.", gd_title(run, second));
    edna_spend_action(run, second);
    gd_blame(run, NULL);
    volley->stands[volley->n_stands++] = second;
}

static void announce(GdRun *run, const Volley *volley)
{
    const char *unit = gd_title(run, volley->stands[0]), *target = gd_title(run, volley->target);
    if (gd_in_given(run, "with"))
        gd_say(run, GD_LINE_HEAD, "%s and %s fire at %s, at %s.", unit,
               gd_title(run, gd_in_thing(run, "with")), target, gd_length(run, volley->range));
    else
        gd_say(run, GD_LINE_HEAD, "%s fires at %s, at %s.", unit, target,
               gd_length(run, volley->range));
}

/* The leader goes with the second stand if only that one is of his company. */
static GdThing *stand_for_leader(const GdRun *run, const Volley *volley)
{
    const GdThing *leader = gd_in_thing(run, "leader");
    GdThing *first = volley->stands[0], *last = volley->stands[volley->n_stands - 1];
    gboolean with_last =
        leader && (edna_leader(last) == leader ||
                   (leader->parent != first->parent && leader->parent == last->parent));
    return with_last ? last : first;
}

static void take_effect(GdRun *run, GdThing *target, EdnaHarm harm)
{
    static const char *const results[] = {N_("miss"), N_("suppressed"), N_("edna"), N_("kill")};
    gd_measure(run, "result", GD_TEXT(results[harm]));
    if (harm == EDNA_MISS)
        gd_say(run, GD_LINE_RESULT, "A miss.");
    if (harm >= EDNA_HIT)
        edna_suppress(run, target);
    if (harm >= EDNA_DOUBLE)
        edna_lose_edna(run, target, 1);
    if (harm == EDNA_HIGH_DOUBLE)
        edna_kill(run, target, 1);
    if (harm >= EDNA_HIT && gd_unit_figures(target) > 0)
        gd_say(run, GD_LINE_TABLE, "Mark %s as suppressed.", gd_title(run, target));
    if (harm != EDNA_HIGH_DOUBLE)
        gd_say(run, GD_LINE_TABLE, "No figure comes off.");
}

void edna_fire(GdRun *run)
{
    Volley volley = {.n_stands = 1,
                     .range = MAX(gd_in_int(run, "range"), gd_in_int(run, "with-range"))};
    volley.stands[0] = edna_require_stand(run, "unit");
    volley.target = edna_require_target(run);
    if (!volley.stands[0] || !volley.target)
        return;
    announce(run, &volley);
    edna_act(run, volley.stands[0]);
    join_second_stand(run, &volley);
    edna_attach(run, "leader", stand_for_leader(run, &volley));

    for (int i = 0; i < volley.n_stands; i++)
        edna_note_melee(run, volley.stands[i]);
    int farthest = farthest_shot_at(run, volley.target);
    if (volley.range > farthest) {
        gd_blame(run, "range");
        gd_warn(run, "%s can be fired on only within %s.", gd_title(run, volley.target),
                gd_length(run, farthest));
    }

    int band = band_of(run, volley.range);
    int dice = count_dice(run, &volley, band);
    int needs = score_needed(run, &volley);
    EdnaHarm harm = edna_roll_pair(run, (GdDice){gd_label_phrase(run, N_("Fire")), dice},
                                   worst_modifiers(run, &volley, band), needs, TRUE);
    if (gd_is_running(run))
        take_effect(run, volley.target, harm);
}

gboolean edna_offered_fire(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return edna_offered_on_card(run, procedure, unit) &&
           (edna_troops(run, unit) != EDNA_SOLDIERS || gd_get_int(unit, EDNA_FACT_AMMO) > 0);
}

static int rounds_to_share(const GdThing *unit)
{
    return gd_get_int(unit, EDNA_FACT_DROPPED) + gd_get_int(unit, EDNA_FACT_SPARE);
}

gboolean edna_offered_strip(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return rounds_to_share(unit) > 0 && edna_is_stand(run, unit) &&
           gd_get_int(unit, EDNA_FACT_AMMO) <= gd_number(run, "strip-at") &&
           rounds_to_share(unit) >= gd_unit_figures(unit);
}

void edna_strip(GdRun *run)
{
    GdThing *unit = edna_require_stand(run, "unit");
    if (!unit)
        return;
    const char *title = gd_title(run, unit);
    int rounds = rounds_to_share(unit), men = MAX(gd_unit_figures(unit), 1),
        ammo = gd_get_int(unit, EDNA_FACT_AMMO);
    gd_say(run, GD_LINE_HEAD, "%s strips its dead.", title);
    if (rounds <= 0)
        gd_refuse(run, "%s has no rounds to pick up: none of its men has died where it stands.",
                  title);
    if (ammo > gd_number(run, "strip-at"))
        gd_warn(run, "%s still has %d rounds a man, and may strip its dead only at %d or fewer.",
                title, ammo, gd_number(run, "strip-at"));

    gd_set_int(run, unit, EDNA_FACT_AMMO, ammo + rounds / men);
    gd_unset(run, unit, EDNA_FACT_DROPPED);
    gd_unset(run, unit, EDNA_FACT_SPARE);
    gd_tally(run, unit, EDNA_FACT_SPARE, rounds % men);
    gd_say(run, GD_LINE_WORKING, "%s ÷ %d = %d each, and %d over.",
           gd_plural(run, "%d round", "%d rounds", rounds), men, rounds / men, rounds % men);
    gd_say(run, GD_LINE_RESULT, "%s now has %s a man.", title,
           gd_plural(run, "%d round", "%d rounds", ammo + rounds / men));
}
