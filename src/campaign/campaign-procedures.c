#include "campaign-procedures.h"

#define ANY_TIME(name, words, about, stem)                                                         \
    .id = (name), .label = (words), .help = (about), .group = GD_GROUP_CAMPAIGN,                   \
    .inputs = gd_##stem##_inputs, .run = gd_##stem##_run
#define BETWEEN(name, words, about, stem)                                                          \
    ANY_TIME(name, words, about, stem), .offered = gd_between_offered

const GdProcedure gd_campaign_procedures[] = {
    {ANY_TIME("aftermath", N_("Aftermath"),
              N_("Settles who comes back and what carries over. The defaults are house values."),
              aftermath),
     .offered = gd_aftermath_offered},
    {ANY_TIME("battle", N_("Next battle"), N_("Starts the campaign’s next battle from a scenario."),
              battle)},
    {ANY_TIME("call-up", N_("Call up reserves"),
              N_("Brings units from the reserve into this battle."), call_up),
     .offered = gd_call_up_offered},
    {BETWEEN("replacements", N_("Replacements"), N_("Adds new figures to units."), replacements)},
    {BETWEEN("resupply", N_("Resupply"), N_("Refills what carries over, such as ammunition."),
             resupply)},
    {BETWEEN("rejoin", N_("Return to the ranks"),
             N_("Brings back figures who are resting or lost, such as exchanged prisoners."),
             rejoin)},
    {ANY_TIME("merge", N_("Merge"), N_("Puts all of one unit into another."), merge),
     .offered = gd_regroup_offered},
    {ANY_TIME("split", N_("Split"), N_("Forms a new unit from part of another."), split),
     .offered = gd_regroup_offered},
    {ANY_TIME("detach", N_("Detach"), N_("Sends some of a unit’s figures to another."), detach),
     .offered = gd_regroup_offered},
    {ANY_TIME("change-sides", N_("Change sides"),
              N_("A unit or a command goes over. Its losses stay with its old side."),
              change_sides)},
    {BETWEEN("promote", N_("Promote"),
             N_("Makes a figure a leader, in place of one who has fallen."), promote)},
    {BETWEEN("disband", N_("Disband"), N_("Takes a unit and its figures out of the campaign."),
             disband)},
    {ANY_TIME("rename", N_("Rename"),
              N_("Renames a unit or a figure, and says so in its service record."), rename)},
    {ANY_TIME("honour", N_("Honours"),
              N_("Gives a unit or a named figure an honour or experience."), honour)},
    {ANY_TIME("points", N_("Victory points"),
              N_("Adds to a side’s victory points for the campaign."), points)},
    {ANY_TIME("journal", N_("Journal"), N_("Writes in the campaign’s journal."), journal)},
    {ANY_TIME("campaign", N_("Name the campaign"), N_("Gives the campaign a title."), title)},
    {ANY_TIME("reverse", N_("Reverse an entry"),
              N_("Takes back one earlier entry of the log, and leaves the later ones."), reverse)},
    {ANY_TIME("amend", N_("Amend an entry"),
              N_("Works out one earlier entry again with other inputs or dice, and applies the "
                 "difference."),
              amend),
     .open_inputs = TRUE},
    {NULL},
};
