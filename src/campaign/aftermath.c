/* After a battle: who comes back, and what goes into the records. */
#include "campaign-procedures.h"

gboolean gd_aftermath_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return gd_state_is_over(gd_run_state(run)) && !gd_campaign_is_between(gd_run_state(run));
}

gboolean gd_between_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return gd_campaign_is_between(gd_run_state(run));
}

static const GPtrArray *all(GdRun *run, GdKind kind)
{
    return gd_snapshot(run, gd_state_all(gd_run_state(run), kind));
}

static void hand_over(GdRun *run, GdThing *from, GdThing *to, const char *key)
{
    gd_tally(run, to, key, gd_get_int(from, key));
}

static void dissolve(GdRun *run, GdThing *unit, GdThing *home)
{
    gd_add_men(run, home, gd_get_int(unit, FACT_MEN));
    hand_over(run, unit, home, "replacements");
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        hand_over(run, unit, home, gd_loss_kinds[loss].away_key);
    gd_remove(run, unit);
}

/* Homes are all looked up first: a temporary unit's depends on the figures in it. */
static void send_home(GdRun *run, const GdState *start)
{
    const GPtrArray *figures = all(run, GD_KIND_FIGURE), *units = all(run, GD_KIND_UNIT);
    g_autoptr(GHashTable) homes = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, unit, units)
        g_hash_table_insert(homes, unit, gd_thing_home(unit));
    GD_EACH (GdThing, figure, figures)
        g_hash_table_insert(homes, figure, gd_unit_successor(gd_thing_home(figure)));

    GD_EACH (GdThing, figure, figures) {
        GdThing *home = g_hash_table_lookup(homes, figure);
        const GdThing *was = gd_state_find(start, figure->id);
        if (home && home != figure->parent)
            gd_move(run, figure, home);
        if (was)
            gd_set(run, figure, FACT_POSITION, gd_get(was, FACT_POSITION));
    }
    GD_EACH (GdThing, unit, units) {
        if (gd_has(unit, FACT_DUMMY))
            gd_remove(run, unit);
        else if (g_hash_table_lookup(homes, unit) != unit)
            dissolve(run, unit, g_hash_table_lookup(homes, unit));
    }
}

/* Notes what a unit was when it joined the campaign: replacements and resupply go up to that. */
static void enrol(GdRun *run, GdThing *unit, const GdThing *was)
{
    int joined = gd_get_int(unit, FACT_REPLACEMENTS);
    if (!gd_has(unit, FACT_CAMPAIGN_START)) {
        gd_set_int(run, unit, FACT_CAMPAIGN_START, gd_unit_strength(unit) - joined);
        gd_set_int(run, unit, FACT_CAMPAIGN_FULL, gd_unit_strength(unit));
        GD_EACH (GdField, field, gd_run_rules(run)->fields) {
            GdValue value = gd_get(was, field->key);
            if (field->carries && !field->is_state && field->seen_by == GD_SEEN_BY_ALL &&
                value.type == GD_VALUE_NUMBER &&
                !gd_value_equal(value, gd_type_value(run, unit, field)))
                gd_set(run, unit, gd_full_key(run, field), value);
        }
    }
    gd_tally(run, unit, FACT_CAMPAIGN_REPLACEMENTS, joined);
    gd_unset(run, unit, FACT_REPLACEMENTS);
}

static void end_rest(GdRun *run)
{
    GD_EACH (GdThing, unit, all(run, GD_KIND_UNIT)) {
        int rested = gd_get_int(unit, FACT_CAMPAIGN_RESTING);
        if (rested <= 0)
            continue;
        gd_add_men(run, unit, rested);
        gd_unset(run, unit, FACT_CAMPAIGN_RESTING);
        gd_say(run, GD_LINE_RESULT, "%s: back from rest, %s.", gd_title(run, unit),
               gd_figures_text(run, rested));
    }
    GD_EACH (GdThing, record, all(run, GD_KIND_RECORD)) {
        if (!gd_thing_is_absent_figure(record) || !gd_has(record, FACT_CAMPAIGN_RESTING))
            continue;
        gd_figure_return(run, record);
        gd_say(run, GD_LINE_RESULT, "%s is back from rest.", gd_full_title(run, record));
    }
}

static int roll_to_return(GdRun *run, const GdThing *who, GdLoss loss, int count)
{
    int on = gd_terms_return(run, loss).on;
    if (on <= 1 || on >= GD_NEVER)
        return on <= 1 ? count : 0;
    int back = 0;
    for (int left = count; left > 0 && gd_is_running(run); left -= GD_MAX_DICE) {
        GdDice dice = {
            .label = gd_phrase(run, "%s, %s: back on %d or more", gd_full_title(run, who),
                               gd_label_phrase(run, gd_loss_kinds[loss].label), on),
            .count = MIN(left, GD_MAX_DICE),
            .reading = GD_READ_COUNT,
            .low = on,
        };
        back += gd_roll(run, &dice).value;
    }
    return back;
}

static void count_failures(GdRun *run, GdThing *unit, GdLoss loss, int failed, GdTally *tally)
{
    if (gd_terms_return(run, loss).rests) {
        tally->resting[loss] += failed;
    } else {
        tally->lost[loss] += failed;
        gd_tally(run, unit, gd_lost_keys[loss], failed);
    }
}

static void settle_figure(GdRun *run, GdThing *figure, GdLoss loss, gboolean returns)
{
    if (!returns) {
        gd_figure_leave(run, figure, loss, gd_terms_return(run, loss).rests);
        return;
    }
    gd_unset(run, figure, FACT_STATUS);
    gd_unset(run, figure, FACT_FELL);
}

/* A figure with a name or a role has a die and a line to himself. */
static void settle_notable(GdRun *run, GdThing *figure, GdLoss loss, GHashTable *tallies)
{
    GdThing *unit = figure->parent;
    const char *who = gd_full_title(run, figure);
    gboolean returns = roll_to_return(run, figure, loss, 1) > 0;
    gboolean rests = gd_terms_return(run, loss).rests;
    if (returns)
        gd_say(run, GD_LINE_RESULT, "%s returns.", who);
    else if (rests)
        gd_say(run, GD_LINE_RESULT, "%s sits out the next battle.", who);
    else
        gd_say(run, GD_LINE_RESULT, "%s is lost for good.", who);

    count_failures(run, unit, loss, !returns, gd_tally_for(tallies, unit->id));
    if (!returns && gd_has(figure, FACT_NAME)) {
        GdTally *own = gd_tally_for(tallies, figure->id);
        (rests ? own->resting : own->lost)[loss] = 1;
    }
    settle_figure(run, figure, loss, returns);
}

static void settle_loss(GdRun *run, GdThing *unit, GdLoss loss, GHashTable *tallies)
{
    g_autoptr(GPtrArray) plain = g_ptr_array_new();
    GD_EACH (GdThing, figure, gd_snapshot(run, gd_thing_children(unit))) {
        if (!gd_is(figure, FACT_STATUS, gd_loss_kinds[loss].id))
            continue;
        if (gd_has(figure, FACT_NAME) || gd_has(figure, FACT_ROLE))
            settle_notable(run, figure, loss, tallies);
        else
            g_ptr_array_add(plain, figure);
    }
    int away = CLAMP(gd_get_int(unit, gd_loss_kinds[loss].away_key), 0, GD_MAX_NUMBER);
    int back = roll_to_return(run, unit, loss, away + (int)plain->len);
    count_failures(run, unit, loss, away + (int)plain->len - back, gd_tally_for(tallies, unit->id));

    for (guint i = 0; i < plain->len; i++)
        settle_figure(run, plain->pdata[i], loss, (int)i < back);
    int men_back = MAX(back - (int)plain->len, 0);
    gd_add_men(run, unit, men_back);
    if (gd_terms_return(run, loss).rests)
        gd_tally(run, unit, FACT_CAMPAIGN_RESTING, away - men_back);
    gd_unset(run, unit, gd_loss_kinds[loss].away_key);
}

static void settle_unit(GdRun *run, GdThing *unit, GHashTable *tallies)
{
    int able = gd_unit_figures(unit), fallen = gd_unit_strength(unit) - able;
    if (fallen <= 0)
        return;
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        if (gd_unit_away(unit, loss) > 0)
            settle_loss(run, unit, loss, tallies);
    }
    const GdTally *tally = gd_tally_for(tallies, unit->id);
    gd_say(run, GD_LINE_RESULT, "%s: %d standing + %d back = %s. Resting %d, lost %d.",
           gd_title(run, unit), able, gd_unit_figures(unit) - able,
           gd_figures_text(run, gd_unit_figures(unit)), (int)gd_losses_sum(tally->resting),
           (int)gd_losses_sum(tally->lost));
    const char *vacant = gd_get_text(unit, FACT_CAMPAIGN_VACANT);
    if (vacant && gd_type_figure(run, unit, vacant) && gd_unit_figures(unit) > 0)
        gd_say(run, GD_LINE_TABLE, "%s needs a leader: promote a figure.", gd_title(run, unit));
}

static void award_experience(GdRun *run, GHashTable *tallies)
{
    int points = gd_in_int(run, "experience");
    g_autoptr(GPtrArray) subjects = gd_service_subjects(gd_run_game(run));
    GD_EACH (GdThing, thing, subjects) {
        const GdTally *tally = gd_tally_for(tallies, thing->id);
        if (tally->fielded > gd_losses_sum(tally->lost))
            gd_tally(run, thing, FACT_CAMPAIGN_EXPERIENCE, points);
    }
    if (points > 0)
        gd_say(run, GD_LINE_WORKING,
               "Experience for each unit and named figure that came through: %d (house value).",
               points);
}

static void record_heading(GdRun *run)
{
    GdThing *game = gd_run_game(run), *ledger = gd_ledger_open(run);
    g_autofree char *title = gd_thing_text(game, FACT_NAME);
    g_autofree char *date = gd_thing_text(game, FACT_DATE);
    gd_ledger_write(run, ledger, FACT_LEDGER_BATTLE, gd_get(game, FACT_BATTLE));
    gd_ledger_write(run, ledger, FACT_LEDGER_TITLE, GD_TEXT(title));
    gd_ledger_write(run, ledger, FACT_LEDGER_DATE, GD_TEXT(date));
    gd_ledger_write(run, ledger, FACT_LEDGER_WINNER, gd_get(game, FACT_WINNER));
    gd_ledger_write(run, ledger, FACT_LEDGER_VERDICT, gd_get(game, FACT_VERDICT));
    gd_ledger_write(run, ledger, FACT_LEDGER_TURNS, GD_NUMBER(gd_turn(run)));
}

static void record_side(GdRun *run, GdThing *side, GHashTable *tallies)
{
    int battle = gd_get_int(gd_run_game(run), FACT_BATTLE);
    gint64 ready = 0;
    g_autoptr(GPtrArray) subjects = gd_service_subjects(side);
    GD_EACH (GdThing, thing, subjects) {
        const GdTally *tally = gd_tally_for(tallies, thing->id);
        if (tally->fielded > 0 || (thing->kind == GD_KIND_UNIT && tally->strength > 0))
            gd_ledger_tally(run, thing, battle, tally);
        if (thing->kind == GD_KIND_UNIT)
            ready += gd_unit_figures(thing);
    }
    gd_say(run, GD_LINE_TABLE, "%s: %s for the next battle.", gd_title(run, side),
           gd_figures_text(run, (int)MIN(ready, G_MAXINT)));
}

static gboolean require_ended(GdRun *run)
{
    const GdState *state = gd_run_state(run);
    if (gd_state_is_draft(state))
        return gd_refuse(run, "This is a scenario being prepared. Start a game from it first.");
    return gd_state_is_over(state) ||
           gd_refuse(run, "The battle is still being fought. End it first.");
}

void gd_aftermath_run(GdRun *run)
{
    GdThing *game = gd_run_game(run);
    if (gd_campaign_is_between(gd_run_state(run))) {
        gd_refuse(run, "This battle has had its aftermath. Undo it to do it again.");
        return;
    }
    const GdState *start = require_ended(run) ? gd_battle_start(run) : NULL;
    if (!start)
        return;
    gd_say(run, GD_LINE_HEAD, "Aftermath of battle %d: %s", gd_get_int(game, FACT_BATTLE),
           gd_title(run, game));
    gd_terms_agree(run);

    g_autoptr(GHashTable) tallies = gd_muster_casualties(gd_run_state(run));
    send_home(run, start);
    GD_EACH (GdThing, unit, all(run, GD_KIND_UNIT))
        enrol(run, unit, gd_state_find(start, unit->id));
    gd_reset_for_next_battle(run, start);
    end_rest(run);
    GD_EACH (GdThing, unit, all(run, GD_KIND_UNIT))
        settle_unit(run, unit, tallies);
    award_experience(run, tallies);

    record_heading(run);
    GD_EACH (GdThing, side, all(run, GD_KIND_SIDE))
        record_side(run, side, tallies);
    gd_set(run, game, FACT_CAMPAIGN_SETTLED, gd_get(game, FACT_BATTLE));
    gd_set_text(run, game, FACT_PHASE, GD_PHASE_BETWEEN);
}

gboolean gd_require_between(GdRun *run)
{
    if (!require_ended(run))
        return FALSE;
    if (!gd_campaign_is_between(gd_run_state(run)))
        return gd_refuse(run, "The battle’s aftermath comes first.");
    g_autoptr(GHashTable) tallies = gd_tallies_new();
    GD_EACH (GdThing, unit, all(run, GD_KIND_UNIT)) {
        enrol(run, unit, unit);
        settle_unit(run, unit, tallies);
        for (int loss = 0; loss < GD_N_LOSSES; loss++) {
            gd_unset(run, unit, gd_loss_kinds[loss].total_key);
            gd_unset(run, unit, gd_loss_kinds[loss].turn_key);
        }
    }
    return gd_is_running(run);
}
