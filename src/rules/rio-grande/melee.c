/* One round of melee. A unit's "phase.foe" is an enemy in the melee that it has yet to finish,
 * and "phase.melee" is the same for all the units in that melee. */
#include "pairing.h"

typedef struct {
    GPtrArray *units;
    GPtrArray *fighters;
    GPtrArray *hits; /* those that it takes */
} Party;

static gboolean stays_in(const GdThing *unit)
{
    return gd_unit_in_play(unit) && !gd_has(unit, RIO_FACT_SHAKEN);
}

gboolean rio_awaits_melee(GdRun *run, const GdThing *unit)
{
    return gd_in_phase(run, "melee") && stays_in(unit) &&
           (gd_has(unit, RIO_FACT_FOE) ||
            (rio_has_order(unit, "charge") && !gd_has(unit, RIO_FACT_ROUNDS)));
}

static gboolean has_foe(const GdThing *unit)
{
    const GdThing *foe = gd_state_find(unit->state, gd_get_text(unit, RIO_FACT_FOE));
    return foe && stays_in(foe) && stays_in(unit);
}

const char *rio_unfinished_melee(GdRun *run)
{
    GPtrArray *units = gd_list(run);

    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (has_foe(unit) && !gd_thing_audience(unit))
            g_ptr_array_add(units, unit);
    if (units->len == 0)
        return NULL;
    return gd_phrase(run, "A melee is not fought out: %s.", rio_titles(run, units));
}

static void admit(GdRun *run, GdThing *unit, gboolean attacking)
{
    const char *title = gd_title(run, unit);

    if (gd_unit_figures(unit) == 0)
        gd_refuse(run, "%s has no figures left.", title);
    else if (!gd_unit_in_play(unit))
        gd_warn(run, "%s is not on the table.", title);
    else if (gd_has(unit, RIO_FACT_SHAKEN) && gd_has(unit, RIO_FACT_ROUNDS))
        gd_warn(run, "%s is shaken and has left the melee.", title);
    else if (gd_has(unit, RIO_FACT_SHAKEN) && attacking)
        gd_warn(run, "%s is shaken and does not close.", title);
    rio_change_saddle(run, unit);
}

static Party gather(GdRun *run, GdThing *first, gboolean attacking)
{
    Party party = {.units = gd_list(run), .hits = gd_list(run)};
    GPtrArray *joining = (GPtrArray *)gd_in_things(run, "with");

    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
        if (unit != first &&
            (rio_is_french(unit) != rio_is_french(first) || !g_ptr_array_find(joining, unit, NULL)))
            continue;
        const char *first_input = attacking ? "unit" : "target";
        gd_blame(run, unit == first ? first_input : "with");
        admit(run, unit, attacking);
        g_ptr_array_add(party.units, unit);
    }
    party.fighters = rio_fighters(run, party.units);
    return party;
}

/* Dice. */

static void halve_disordered(GdRun *run, const Party *party, const GdThing *unit)
{
    GPtrArray *engaged = gd_list(run);

    if (!rio_is_french(unit) ||
        !(rio_has_order(unit, "rally") || gd_has(unit, RIO_FACT_FALLEN_BACK)))
        return;
    GD_EACH (RioFighter, fighter, party->fighters)
        if (fighter->figure->parent == unit && fighter->blows->len > 0)
            g_ptr_array_add(engaged, fighter);
    guint kept = (engaged->len + 1) / 2;
    for (guint i = kept; i < engaged->len; i++)
        g_ptr_array_set_size(((RioFighter *)engaged->pdata[i])->blows, 0);
    gd_say(run, GD_LINE_WORKING, "%s is rallying or has fallen back, and rolls half its dice: %d.",
           gd_title(run, unit), (int)kept);
}

/* One line for each run of figures who fight alike. */
static void explain_numbers(GdRun *run, const Party *party)
{
    const GPtrArray *all = party->fighters;

    for (guint first = 0, end = 1; first < all->len; first = end++) {
        const RioFighter *fighter = all->pdata[first];
        const GdThing *unit = fighter->figure->parent;
        for (; end < all->len; end++) {
            const RioFighter *next = all->pdata[end];
            if (next->figure->parent != unit || !g_str_equal(next->reasons, fighter->reasons) ||
                rio_is_notable(next->figure))
                break;
        }
        const char *who = end - first == 1
                              ? rio_name(run, fighter->figure)
                              : gd_phrase(run, "%s of %s", rio_figures(run, (int)(end - first)),
                                          gd_title(run, unit));
        gd_say(run, GD_LINE_WORKING, "%s: hits on %d+ (%s).", who, rio_melee_need(fighter->faces),
               fighter->reasons);
    }
}

static void land_blow(GdRun *run, const RioBlow *blow, const Party *enemy)
{
    const char *striker = rio_short_name(run, blow->striker->figure);
    const char *target = rio_name(run, blow->target->figure);

    if (blow->face)
        gd_say(run, GD_LINE_WORKING, "%s hits %s: %d, needing %d.", striker, target, blow->face,
               rio_melee_need(blow->faces));
    else
        gd_say(run, GD_LINE_WORKING, "%s hits %s.", striker, target);
    rio_add_hit(run, enemy->hits, blow->target->figure, blow->striker->figure);
}

static void strike(GdRun *run, const Party *party, const Party *enemy, const char *measure)
{
    GPtrArray *blows = gd_list(run);

    explain_numbers(run, party);
    GD_EACH (GdThing, unit, party->units)
        halve_disordered(run, party, unit);
    GD_EACH (RioFighter, fighter, party->fighters)
        g_ptr_array_extend(blows, fighter->blows, NULL, NULL);
    rio_roll_blows(run, party->units, blows);
    GD_EACH (RioBlow, blow, blows)
        if (blow->hits)
            land_blow(run, blow, enemy);
    int hits = (int)enemy->hits->len;
    gd_measure(run, measure, GD_NUMBER(hits));
    gd_say(run, GD_LINE_RESULT, "%s on %s.", gd_plural(run, "%d hit", "%d hits", hits),
           rio_titles(run, enemy->units));
}

/* Consequences. */

static gboolean was_hit(const Party *party, const GdThing *figure)
{
    GD_EACH (RioHit, hit, party->hits)
        if (hit->figure == figure)
            return TRUE;
    return FALSE;
}

/* A private hands the flag to a leader of his own unit, or else of another in the melee. */
static GdThing *bearer_for(GdRun *run, GdThing *captor, const Party *captors)
{
    if (rio_is_notable(captor))
        return captor;
    GPtrArray *leaders = rio_able(run, captor->parent, rio_is_notable);
    GD_EACH (GdThing, unit, captors->units)
        g_ptr_array_extend(leaders, rio_able(run, unit, rio_is_notable), NULL, NULL);
    return leaders->len > 0 ? leaders->pdata[0] : NULL;
}

/* A flag that nobody can carry stays with its fallen bearer, who then drops it. */
static void capture_flag(GdRun *run, const Party *losers, const Party *captors)
{
    GD_EACH (RioHit, hit, losers->hits) {
        if (!gd_has(hit->figure, RIO_FACT_FLAG) || hit->harm < RIO_WOUNDED ||
            was_hit(captors, hit->striker))
            continue;
        GdThing *bearer = bearer_for(run, hit->striker, captors);
        if (!bearer) {
            gd_say(run, GD_LINE_RESULT, "%s cannot keep the flag: no leader is left to carry it.",
                   rio_name(run, hit->striker));
            continue;
        }
        gd_say(run, GD_LINE_EVENT, "%s captures the flag.", rio_name(run, hit->striker));
        rio_give_flag(run, bearer);
    }
}

/* Those in this melee come first, and among them those who count for victory. */
static GPtrArray *marks_for_last_shot(GdRun *run, const Party *americans)
{
    GPtrArray *marks = gd_list(run);
    int prizes = 0;

    GD_EACH (RioFighter, fighter, americans->fighters)
        if (gd_figure_is_able(fighter->figure))
            g_ptr_array_insert(marks, gd_has(fighter->figure, RIO_FACT_PRIZE) ? prizes++ : -1,
                               fighter->figure);
    GD_EACH (GdThing, unit, rio_units(run, FALSE))
        if (gd_unit_in_play(unit) && !g_ptr_array_find(americans->units, unit, NULL))
            g_ptr_array_extend(marks, rio_able(run, unit, NULL), NULL, NULL);
    return marks;
}

static GdThing *ask_mark(GdRun *run, const GdThing *officer, const GPtrArray *marks)
{
    GdItem *items = gd_keep(run, g_new0(GdItem, marks->len + 1), g_free);

    for (guint i = 0; i < marks->len; i++) {
        const GdThing *figure = marks->pdata[i];
        items[i] = (GdItem){.id = figure->id, .label = rio_name(run, figure)};
    }
    items[marks->len] = (GdItem){.id = "none", .label = gd_phrase(run, "Nobody")};
    const char *id = gd_ask(
        run, &(GdQuestion){.kind = GD_ASK_CHOICE,
                           .prompt = gd_phrase(run, "%s fires a last shot as he falls. At whom?",
                                               rio_name(run, officer)),
                           .fallback = items[0].id,
                           .items = items,
                           .n_items = (int)marks->len + 1});
    GD_EACH (GdThing, figure, marks)
        if (g_str_equal(figure->id, id))
            return figure;
    return NULL;
}

static void last_shot(GdRun *run, const GdThing *officer, const Party *americans)
{
    const GPtrArray *marks = marks_for_last_shot(run, americans);
    GdThing *mark = marks->len > 0 ? ask_mark(run, officer, marks) : NULL;
    GPtrArray *hits = gd_list(run);
    int need = gd_number(run, "last-shot-need");

    if (!mark)
        return;
    const char *label = gd_phrase(run, "Last shot at %s on %d+", rio_name(run, mark), need);
    if (gd_roll(run, &(GdDice){.label = label,
                               .count = 1,
                               .reading = GD_READ_COUNT,
                               .low = need,
                               .whose = officer})
            .value == 0) {
        gd_say(run, GD_LINE_RESULT, "The last shot misses.");
        return;
    }
    gd_say(run, GD_LINE_RESULT, "The last shot hits, and no line can save him.");
    rio_add_hit(run, hits, mark, NULL);
    rio_turn_cards(run, hits, RIO_BY_FIRE);
}

static void last_shots(GdRun *run, const Party *french, const Party *americans)
{
    GD_EACH (RioFighter, fighter, french->fighters) {
        const GdThing *figure = fighter->figure;
        if (rio_is_officer(figure) && !gd_has(figure->parent, RIO_FACT_ARRIVING) &&
            (gd_is(figure, FACT_STATUS, "dead") || gd_is(figure, FACT_STATUS, "wounded")))
            last_shot(run, figure, americans);
    }
}

static const GdThing *first_staying(const Party *party)
{
    GD_EACH (GdThing, unit, party->units)
        if (stays_in(unit))
            return unit;
    return NULL;
}

static void close_round(GdRun *run, const Party *party, const Party *enemy, const char *melee)
{
    const GdThing *foe = first_staying(enemy);

    GD_EACH (GdThing, unit, party->units) {
        gboolean goes_on = foe && stays_in(unit);
        gd_tally(run, unit, RIO_FACT_ROUNDS, 1);
        gd_set_text(run, unit, RIO_FACT_FOE, goes_on ? foe->id : NULL);
        gd_set_text(run, unit, RIO_FACT_MELEE, goes_on ? melee : NULL);
        if (gd_has(unit, RIO_FACT_SHAKEN) && gd_unit_figures(unit) > 0)
            gd_say(run, GD_LINE_TABLE, "Draw %s out of the melee.", gd_title(run, unit));
    }
}

static void fight(GdRun *run, const Party *attackers, const Party *defenders,
                  gboolean french_attack)
{
    const Party *french = french_attack ? attackers : defenders;
    const Party *americans = french_attack ? defenders : attackers;

    rio_pair(run, attackers->fighters, defenders->fighters);
    strike(run, attackers, defenders, "hits");
    strike(run, defenders, attackers, "hits-back");
    rio_ask_film_lines(run, americans->hits, RIO_BY_MELEE);
    rio_turn_cards(run, defenders->hits, RIO_BY_MELEE);
    rio_turn_cards(run, attackers->hits, RIO_BY_MELEE);
    capture_flag(run, americans, french);
    capture_flag(run, french, americans);
    last_shots(run, french, americans);
}

static void run_melee(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    GdThing *target = gd_in_thing(run, "target");

    gd_say(run, GD_LINE_HEAD, "%s fights %s, round %d.", gd_title(run, unit), gd_title(run, target),
           gd_get_int(unit, RIO_FACT_ROUNDS) + 1);
    gd_blame(run, "target");
    if (rio_is_french(unit) == rio_is_french(target))
        gd_refuse(run, "%s is on the same side.", gd_title(run, target));
    rio_require_phase(run, "melee");
    Party attackers = gather(run, unit, TRUE);
    Party defenders = gather(run, target, FALSE);
    if (attackers.fighters->len == 0 || defenders.fighters->len == 0)
        gd_refuse(run, "Nobody is paired with anybody.");
    if (!gd_is_running(run))
        return;
    fight(run, &attackers, &defenders, rio_is_french(unit));
    close_round(run, &attackers, &defenders, unit->id);
    close_round(run, &defenders, &attackers, unit->id);
    if (first_staying(&attackers) && first_staying(&defenders))
        gd_say(run, GD_LINE_RESULT, "Both sides stand: fight another round.");
    else
        gd_say(run, GD_LINE_RESULT, "The melee is over.");
}

static gboolean offers_melee(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return unit && gd_in_phase(run, "melee") && stays_in(unit) &&
           (gd_has(unit, RIO_FACT_FOE) ||
            (!gd_has(unit, RIO_FACT_ROUNDS) &&
             (rio_has_order(unit, "charge") || rio_has_order(unit, "move"))));
}

static const char *suggest_foe(GdRun *run, const GdInput *input)
{
    return gd_get_text(gd_in_thing(run, "unit"), RIO_FACT_FOE);
}

static gboolean could_join(GdRun *run, const GdInput *input, const GdThing *unit)
{
    return gd_unit_in_play(unit) && unit != gd_in_thing(run, "unit") &&
           unit != gd_in_thing(run, "target");
}

static const char *suggest_others(GdRun *run, const GdInput *input)
{
    const char *melee = gd_get_text(gd_in_thing(run, "unit"), RIO_FACT_MELEE);
    const char *ids = NULL;

    if (!melee || !gd_is(gd_in_thing(run, "target"), RIO_FACT_MELEE, melee))
        return NULL;
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (gd_is(unit, RIO_FACT_MELEE, melee) && stays_in(unit) && could_join(run, input, unit))
            ids = ids ? gd_format(run, "%s,%s", ids, unit->id) : unit->id;
    return ids;
}

const GdProcedure rio_melee_procedures[] = {
    {.id = "melee",
     .label = N_("Melee"),
     .help = N_("Fight one round, figure by figure. The next round starts from the same units."),
     .key = "x",
     .inputs =
         (const GdInput[]){
             {.id = "unit", .label = N_("Unit"), .type = GD_INPUT_THING, .required = TRUE},
             {.id = "target",
              .label = N_("Target"),
              .type = GD_INPUT_THING,
              .required = TRUE,
              .accepts = gd_accepts_enemy,
              .suggest = suggest_foe},
             {.id = "with",
              .label = N_("Joining in"),
              .help = N_("More units of either side."),
              .type = GD_INPUT_THINGS,
              .accepts = could_join,
              .suggest = suggest_others},
             {NULL}},
     .measures = (const GdChoice[]){{"hits", N_("Hits")}, {"hits-back", N_("Hits taken")}, {NULL}},
     .weight = 6,
     .run = run_melee,
     .offered = offers_melee},
    {NULL},
};
