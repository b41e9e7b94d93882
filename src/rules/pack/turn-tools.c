/* How the GM overrules the order of play, and corrects a hand. */
#include "turns.h"

#define ACTORS                                                                                     \
    (GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND) | GD_KIND_BIT(GD_KIND_UNIT))

static gboolean is_playing(GdRun *run)
{
    return !gd_state_is_draft(gd_run_state(run)) && !gd_state_is_over(gd_run_state(run));
}

static gboolean has_goes(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    PackPlay play = pack_play(run, TRUE);
    return is_playing(run) && pack_round_of_goes(&play);
}

static void go_on(GdRun *run)
{
    gd_run_nested(run, gd_keep(run, gd_call_new("next"), (GDestroyNotify)gd_call_free));
}

static void run_give_go(GdRun *run)
{
    PackPlay play = pack_play(run, FALSE);
    GdThing *who = gd_in_thing(run, "who");
    if (!has_goes(run, NULL, NULL))
        gd_refuse(run, "Everyone acts together in this phase.");
    else if (who->kind == GD_KIND_UNIT && !gd_unit_in_play(who))
        gd_refuse(run, "%s is not in play.", gd_title(run, who));
    gd_say(run, GD_LINE_OVERRULE, "The GM gives the go to %s.", gd_title(run, who));
    while (pack_count_interrupts(&play) > 0 && pack_going(&play)) {
        gd_unset(run, pack_interrupted(&play), PACK_FACT_GO_WAITS);
        pack_resume(&play);
    }
    gd_unset(run, gd_run_game(run), PACK_FACT_ENDING);
    gd_unset(run, gd_active(run), PACK_FACT_GO_UNUSED);
    gd_set_flag(run, gd_active(run) ? gd_active(run) : gd_run_game(run), PACK_FACT_GO_OVER, TRUE);
    g_autoptr(GPtrArray) units = gd_thing_units(who);
    g_ptr_array_add(units, who);
    GD_EACH (GdThing, unit, units)
        for (GdThing *thing = unit; thing; thing = thing->parent) {
            gd_unset(run, thing, PACK_FACT_STOPPED);
            gd_unset(run, thing, PACK_FACT_HALTED);
        }
    gd_set_text(run, gd_run_game(run), PACK_FACT_NEXT, who->id);
    gd_set_flag(run, gd_run_game(run), PACK_FACT_GRANTED, TRUE);
    go_on(run);
}

static void run_end_phase(GdRun *run)
{
    if (!is_playing(run))
        gd_refuse(run, "No battle is being played.");
    gd_say(run, GD_LINE_OVERRULE, "The GM ends the phase.");
    if (!gd_has(gd_run_game(run), PACK_FACT_ENDING))
        gd_set_text(run, gd_run_game(run), PACK_FACT_ENDING, "phase");
    go_on(run);
}

static void run_set_hand(GdRun *run)
{
    const Pack *pack = gd_run_rules(run)->data;
    GdThing *who = gd_in_thing(run, "who");
    const PackToken *token = pack_find_token(pack, gd_in_text(run, "card"));
    int count = gd_in_int(run, "count");
    if (!is_playing(run))
        gd_refuse(run, "No battle is being played.");
    pack_change_hand(run, who, token, count - gd_get_int(who, token->held_key));
    gd_audience(run, pack_hand_audience(pack, who, token));
    gd_say(run, GD_LINE_NOTE, "The hand of %s now has %d of “%s”.", gd_title(run, who), count,
           gd_label_phrase(run, gd_node_label(token->node)));
}

static const GdProcedure go_tools[] = {
    {.id = "give-go",
     .label = N_("Give somebody the go"),
     .help = N_("Lets a side, a command or a unit act now, whatever the order of play says."),
     .group = GD_GROUP_GM,
     .inputs =
         (const GdInput[]){
             {"who", N_("Who"), .type = GD_INPUT_THING, .required = TRUE, .kinds = ACTORS}, {NULL}},
     .run = run_give_go,
     .offered = has_goes},
    {.id = "end-phase",
     .label = N_("End the phase"),
     .help = N_("Goes on to the next phase, though some have not had their go."),
     .group = GD_GROUP_GM,
     .inputs = (const GdInput[]){{NULL}},
     .run = run_end_phase,
     .offered = has_goes},
    {NULL},
};

void pack_add_turn_tools(Pack *pack)
{
    gboolean has_hands = pack->turns->has_hands;
    GD_EACH (PackToken, token, pack->turns->tokens)
        has_hands |= token->keep;
    if (pack->turns->programmed)
        gd_rules_add_procedures(pack->rules, go_tools);
    if (!has_hands)
        return;
    GdInput *inputs = PACK_NEW(pack, GdInput, 4);
    inputs[0] = go_tools[0].inputs[0];
    inputs[1] = (GdInput){"card", N_("Card"), .type = GD_INPUT_CHOICE, .required = TRUE,
                          .choices = pack->turns->token_words};
    inputs[2] = (GdInput){"count", N_("How many"), .type = GD_INPUT_NUMBER, .fallback = "1",
                          .max = PACK_MAX_TOKENS};
    GdProcedure *table = PACK_NEW(pack, GdProcedure, 2);
    table[0] = (GdProcedure){.id = "set-hand",
                             .label = N_("Correct a hand"),
                             .help = N_("Says how many of one card somebody holds."),
                             .group = GD_GROUP_GM,
                             .inputs = inputs,
                             .run = run_set_hand};
    gd_rules_add_procedures(pack->rules, table);
}
