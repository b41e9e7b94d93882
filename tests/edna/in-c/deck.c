/* The turn: one pass through the deck, and whose card it is. */
#include "edna.h"

static GPtrArray *deck(GdRun *run)
{
    GPtrArray *stands = gd_list(run);
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
        if (!gd_has(unit, FACT_DRAWN) && edna_is_stand(run, unit))
            g_ptr_array_add(stands, unit);
    }
    return stands;
}

static void raise_fury(GdRun *run)
{
    if (gd_turn(run) > gd_number(run, "fury-until") && !gd_setting_on(run, "endless-fury"))
        return;
    int roused = 0, most = gd_number(run, "fury-most");
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
        if (edna_troops(run, unit) == EDNA_WARRIORS && gd_unit_in_play(unit) &&
            gd_get_int(unit, EDNA_FACT_EDNA) < most) {
            gd_set_int(run, unit, EDNA_FACT_EDNA, gd_get_int(unit, EDNA_FACT_EDNA) + 1);
            roused++;
        }
    }
    if (roused > 0)
        gd_say(run, GD_LINE_RESULT, "The warriors' anger grows: EDNA rises by one for %s.",
               gd_plural(run, "%d stand", "%d stands", roused));
}

static void begin_turn(GdRun *run)
{
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        gd_set_flag(run, unit, EDNA_FACT_SUPPRESSED, gd_has(unit, EDNA_FACT_HIT));
    gd_begin_turn(run);
    gd_say(run, GD_LINE_HEAD, "Turn %d begins, and the deck is shuffled.", gd_turn(run));
    raise_fury(run);
}

/* The offer lapses with the next card. */
static void offer_mounted_moves(GdRun *run)
{
    int every = gd_number(run, "mounted-draws");
    gboolean due = every > 0 && gd_get_int(gd_run_game(run), EDNA_FACT_DRAWS) % every == 0;
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
        gboolean may_move = due && gd_has(unit, EDNA_FACT_MOUNTED) && edna_is_stand(run, unit);
        gd_set_flag(run, unit, EDNA_FACT_MAY_RIDE, may_move);
        if (may_move)
            gd_say(run, GD_LINE_TABLE, "%s is mounted, and may move now.", gd_title(run, unit));
    }
}

void edna_next(GdRun *run)
{
    const GPtrArray *stands = deck(run);
    if (stands->len == 0) {
        begin_turn(run);
        stands = deck(run);
    }
    if (stands->len == 0) {
        gd_unset(run, gd_run_game(run), FACT_ACTIVE);
        gd_say(run, GD_LINE_RESULT, "No stand is on the table.");
        return;
    }
    const GdThing *unit = gd_draw_holder(run, stands);
    if (!unit)
        return;
    gd_tally(run, gd_run_game(run), EDNA_FACT_DRAWS, 1);
    if (gd_has(unit, EDNA_FACT_ACTED))
        gd_say(run, GD_LINE_HEAD, "The card of %s, which has acted already.", gd_title(run, unit));
    else
        gd_say(run, GD_LINE_HEAD, "The card of %s.", gd_title(run, unit));
    offer_mounted_moves(run);
}

void edna_spend_action(GdRun *run, GdThing *unit)
{
    if (gd_has(unit, EDNA_FACT_ACTED))
        gd_warn_order(run, "%s has acted already this turn.", gd_title(run, unit));
    gd_set_flag(run, unit, EDNA_FACT_ACTED, TRUE);
}

void edna_act(GdRun *run, GdThing *unit)
{
    const GdThing *active = gd_active(run);
    gd_blame(run, "unit");
    if (!active)
        gd_warn_order(run, "No card has been drawn yet for %s.", gd_title(run, unit));
    else if (active != unit)
        gd_warn_order(run, "It is the card of %s, not of %s.", gd_title(run, active),
                      gd_title(run, unit));
    edna_spend_action(run, unit);
    gd_blame(run, NULL);
}

gboolean edna_offered_on_card(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return unit == gd_active(run) && edna_is_stand(run, unit) && !gd_has(unit, EDNA_FACT_ACTED);
}

const char *edna_suggest_active(GdRun *run, const GdInput *input)
{
    return gd_active(run) ? gd_active(run)->id : NULL;
}

static void notice(GdStatus *status, const char *text)
{
    g_ptr_array_add(status->notices, g_strdup(text));
}

static void remind_of_active(GdRun *run, GdStatus *status, const GdThing *unit)
{
    const char *title = gd_title(run, unit);
    if (edna_suppression(run, unit))
        notice(status, gd_phrase(run, "%s is suppressed: %+d on its dice this turn.", title,
                                 edna_suppression(run, unit)));
    if (edna_opponent(unit))
        notice(status, gd_phrase(run, "%s is in melee with %s.", title,
                                 gd_title(run, edna_opponent(unit))));
    if (edna_troops(run, unit) == EDNA_SOLDIERS && gd_get_int(unit, EDNA_FACT_AMMO) == 0)
        notice(status, gd_phrase(run, "%s has no rounds left.", title));
}

static void describe_stand(GdRun *run, GdStatus *status, GdThing *unit)
{
    if (edna_troops(run, unit) == EDNA_COMMANDER && gd_unit_in_battle(unit)) {
        const char *state = gd_phrase(run, "EDNA %d; withdraws at %d",
                                      gd_get_int(unit, EDNA_FACT_EDNA), gd_number(run, "out-at"));
        gd_standing_add(status->victory, gd_title(run, unit),
                        gd_unit_figures(unit) > 0 ? state : gd_label_phrase(run, N_("Dead")));
    }
    if (!edna_is_stand(run, unit))
        return;
    if (!gd_has(unit, EDNA_FACT_ACTED) && (!gd_has(unit, FACT_DRAWN) || unit == status->active))
        g_ptr_array_add(status->waiting, unit);
    if (gd_has(unit, EDNA_FACT_MAY_RIDE))
        notice(status, gd_phrase(run, "%s is mounted, and may move now.", gd_title(run, unit)));
    if (edna_offered_strip(run, NULL, unit))
        notice(status,
               gd_phrase(run, "%s can strip its dead of their rounds.", gd_title(run, unit)));
}

void edna_status(GdRun *run, GdStatus *status)
{
    GdThing *active = status->active = gd_active(run);
    int cards = (int)deck(run)->len;
    status->card = g_strdup(gd_get_text(active, FACT_CARD));
    status->next = cards > 0 ? gd_msg("Next card (%d left)", cards)
                             : gd_msg("Begin turn %d", gd_turn(run) + 1);
    if (!active) {
        status->prompt = gd_msg("Draw the first card.");
    } else if (edna_offered_on_card(run, NULL, active)) {
        status->prompt = gd_msg("%s may do one thing.", gd_title(run, active));
        remind_of_active(run, status, active);
    } else {
        status->prompt = gd_msg("%s is done for this turn.", gd_title(run, active));
    }

    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        describe_stand(run, status, unit);
    GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE))
        gd_standing_add(
            status->victory, gd_title(run, side),
            gd_plural(run, "%d stand left", "%d stands left", edna_stands_left(run, side)));
}
