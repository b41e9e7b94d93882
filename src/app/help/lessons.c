#include "lessons.h"

#include "preferences.h"

#define NEXT_BUTTON "GdSituation next"

static gboolean is_shooting_phase(GdDesk *desk)
{
    return g_strcmp0(gd_get_text(gd_state_game(gd_desk_view(desk)->state), FACT_PHASE),
                     "shooting") == 0;
}

static gboolean calls(const GdCall *call, const char *procedure)
{
    if (!call)
        return FALSE;
    gboolean is_prefixed = g_str_has_prefix(call->procedure, GD_BUILT_IN);
    return g_str_equal(call->procedure + (is_prefixed ? strlen(GD_BUILT_IN) : 0), procedure);
}

static gboolean records(const GdEntry *entry, const char *procedure)
{
    g_autoptr(GdCall) call = entry->call ? gd_call_parse(entry->call, NULL) : NULL;
    return entry->standing == GD_ENTRY_IN_FORCE && calls(call, procedure);
}

static gboolean moves_on(GdDesk *desk, const GdEntry *entry)
{
    return records(entry, "next");
}

static gboolean fires(GdDesk *desk, const GdEntry *entry)
{
    return records(entry, "fire");
}

static gboolean overrules(GdDesk *desk, const GdEntry *entry)
{
    GD_EACH (const GdLine, line, entry->trace)
        if (line->kind == GD_LINE_OVERRULE && entry->standing == GD_ENTRY_IN_FORCE)
            return TRUE;
    return FALSE;
}

static gboolean fires_real_dice(GdDesk *desk, const GdEntry *entry)
{
    return fires(desk, entry) && gd_preference_is_on(GD_PREFER_REAL_DICE);
}

static gboolean undoes(GdDesk *desk, const GdEntry *entry)
{
    return entry->standing == GD_ENTRY_REMARK && gd_game_redo_entry(gd_desk_game(desk));
}

static gboolean takes_losses(GdDesk *desk, const GdEntry *entry)
{
    return records(entry, "lose");
}

static gboolean mends(GdDesk *desk, const GdEntry *entry)
{
    return records(entry, "amend") || records(entry, "reverse");
}

const GdLesson gd_lessons[] = {
    {N_("The Turn"),
     N_("You are the game master of a small battle, and need no figures. The bar at the top shows "
        "the turn and its phases. Suppose that the players have finished moving."),
     "GdTurnBar",
     {N_("Click the outlined button, or press Space, to go on to the next phase."), NEXT_BUTTON},
     .is_done_by = moves_on},
    {N_("A Shot"),
     N_("The middle panel offers what the selected unit may do. The players measure on the table, "
        "you give Guidon the distance, and it rolls the dice."),
     .in_form = N_("Click a target, type 10 for the range or click a range band, and click Go. Or "
                   "type the target’s number, Enter, 10, Enter."),
     .is_done_by = fires},
    {N_("The Result"),
     N_("The large type says what to do on the table. Under it are the dice and every modifier, so "
        "that you can answer a player who doubts it. The roster has already counted any losses."),
     "GdOrderPanel result_card",
     {N_("Read the result. Then click Next Step, or press F12.")}},
    {N_("Overruling"),
     N_("These rules forbid firing through friends, but suppose that they are lying down. You have "
        "the last word: Guidon only warns you, and notes in the log that you overruled it."),
     .in_form = N_("Choose a target and a range, tick “Friends in the way” (Tab, Space), and click "
                   "Go or press Enter."),
     .is_done_by = overrules},
    {N_("Real Dice"),
     N_("Players like to roll for themselves. Guidon then says how many dice they need and what "
        "they must score, and waits. You can change over at any time."),
     .in_form = N_("Choose a target and a range, and click Go or press Enter."),
     .needs_real_dice = TRUE, .is_done_by = fires_real_dice},
    {N_("Undo"),
     N_("Suppose that was the wrong unit. Undo takes back any number of actions, even after a "
        "restart. There is no Save button, because each action is saved as you do it."),
     NULL,
     {N_("Click the Undo arrow at the top, or press Ctrl+Z."), "history GtkButton"},
     .is_done_by = undoes},
    {N_("The Roster"),
     N_("You can keep the roster by hand, whatever the rules say. This is how you play from your "
        "own book and charts. The pencil (F2) corrects anything else about a unit."),
     "GdRosterPanel",
     {N_("Take a figure off: click −1 on any row, or press the minus key for the selected unit.")},
     .is_done_by = takes_losses},
    {N_("The Log"),
     N_("Suppose that the first target was in cover. Amend works an old action out again with the "
        "same dice, and keeps all that has happened since. From the keyboard, Alt+L goes to the "
        "log."),
     "GdLogPanel",
     {N_("Open the first shot in the log and choose Amend. Tick “Target in cover”, and confirm.")},
     .is_done_by = mends},
    {N_("Printing"),
     N_("Guidon prints the rosters, a sheet for each player, the log and a battle report. You see "
        "each sheet first, so this uses no paper."),
     NULL,
     {N_("Click Print, or press Ctrl+P. Look at a sheet or two, and then close the preview."),
      "AdwHeaderBar print"},
     .ends_with_preview = TRUE},
    {N_("Your Own Game"),
     N_("For your club’s rules, choose Any Rules on the start page, type in the units, and play "
        "from your own book. Later you can teach Guidon your charts in the Rules Workshop."),
     NULL,
     {N_("That is all you need. Finish takes you to the start page, and F1 opens the guide.")}},
};

const int gd_n_lessons = G_N_ELEMENTS(gd_lessons);

static GdCoachCue cue_for_question(const GdLesson *lesson, GdDesk *desk)
{
    const GdOutcome *outcome = gd_desk_outcome(desk);
    const char *place = "GdOrderPanel GdPrompt";
    if (outcome->verdict == GD_WARNED && lesson->is_done_by == overrules)
        return (GdCoachCue){
            N_("Guidon warns you. Click Overrule, or press O, to go ahead all the same."),
            "GdOrderPanel GdPrompt overrule"};
    if (outcome->verdict == GD_NEEDS && outcome->need->kind == GD_NEED_DICE)
        return (GdCoachCue){N_("Roll the dice, or make them up. Click the number of hits, or type "
                               "the faces and press Enter."),
                            place};
    return (GdCoachCue){N_("Answer the question in the middle panel, or press Escape to go back."),
                        place};
}

static GdCoachCue cue_for_shot(const GdLesson *lesson, GdDesk *desk)
{
    GPtrArray *waiting = gd_desk_status(desk)->waiting;
    if (lesson->needs_real_dice && !gd_preference_is_on(GD_PREFER_REAL_DICE))
        return (GdCoachCue){N_("Tick “Real dice” at the top, or press Ctrl+D."),
                            "GdTurnBar real_dice"};
    if (calls(gd_desk_composed(desk), "fire"))
        return (GdCoachCue){lesson->in_form, "GdOrderPanel form_card"};
    if (gd_desk_composed(desk))
        return (GdCoachCue){N_("Finish this form, or click Cancel or press Escape."),
                            "GdOrderPanel go_bar"};
    if (!is_shooting_phase(desk) || waiting->len == 0)
        return (GdCoachCue){N_("Nobody can fire now. Click the outlined button, or press Space, "
                               "until the next Shooting phase."),
                            NEXT_BUTTON};
    if (!g_ptr_array_find(waiting, gd_desk_selected(desk), NULL))
        return (GdCoachCue){
            N_("Click a unit that has yet to act, or type its number and press Enter."),
            "GdWaitingList"};
    return (GdCoachCue){N_("Click Fire, or press F."), "GdOffers buttons GtkButton"};
}

GdCoachCue gd_lesson_cue(const GdLesson *lesson, GdDesk *desk)
{
    if (!gd_desk_has(desk, GD_WITH_SECRETS))
        return (GdCoachCue){N_("This is a player’s view. Click the outlined button at the top, or "
                               "press F9, to return to your own."),
                            "AdwHeaderBar badge"};
    if (!lesson->is_done_by && !lesson->panel)
        return lesson->cue;
    if (!gd_desk_has(desk, GD_WITH_PLAY_PAGE))
        return (GdCoachCue){N_("Look around as you like. Click Play, or press Alt+1, to go on."),
                            "AdwHeaderBar switcher"};
    if (gd_desk_is_waiting(desk))
        return cue_for_question(lesson, desk);
    if (lesson->is_done_by && gd_state_is_over(gd_desk_view(desk)->state))
        return (GdCoachCue){
            N_("The battle is over. Click the Undo arrow, or press Ctrl+Z, to play on."),
            "history GtkButton"};
    if (lesson->is_done_by == undoes && !gd_desk_has(desk, GD_WITH_UNDO))
        return (GdCoachCue){
            N_("There is nothing to undo yet. Click the outlined button, or press Space."),
            NEXT_BUTTON};
    return lesson->in_form ? cue_for_shot(lesson, desk) : lesson->cue;
}
