#include "colours.h"
#include "edits.h"
#include "forces.h"
#include "own-types.h"

#define SIDES GD_KIND_BIT(GD_KIND_SIDE)
#define COMMANDS GD_KIND_BIT(GD_KIND_COMMAND)
#define UNITS GD_KIND_BIT(GD_KIND_UNIT)
#define FIGURES GD_KIND_BIT(GD_KIND_FIGURE)
#define PLAYERS GD_KIND_BIT(GD_KIND_PLAYER)

#define MOST_AT_ONCE 10000

#define CHOSEN(those)                                                                              \
    {                                                                                              \
        "unit", N_("Units"), .type = GD_INPUT_THINGS, .required = TRUE, .kinds = (those)           \
    }
#define PARENT(those)                                                                              \
    {                                                                                              \
        "to", N_("Into"), .type = GD_INPUT_THING, .required = TRUE, .kinds = (those)               \
    }
#define SIDE                                                                                       \
    {                                                                                              \
        "side", N_("Side"), .type = GD_INPUT_THING, .required = TRUE, .kinds = SIDES               \
    }
#define PLAYER                                                                                     \
    {                                                                                              \
        "player", N_("Player"), .type = GD_INPUT_THING, .required = TRUE, .kinds = PLAYERS         \
    }
#define NAME                                                                                       \
    {                                                                                              \
        "name", N_("Name"), .type = GD_INPUT_TEXT, .required = TRUE                                \
    }
#define SERIES_NAME                                                                                \
    {                                                                                              \
        "name", N_("Name"), N_("Several are numbered."), .type = GD_INPUT_TEXT                     \
    }
#define COUNT                                                                                      \
    {                                                                                              \
        "count", N_("How many"), .type = GD_INPUT_NUMBER, .fallback = "1", .min = 1,               \
                                 .max = MOST_AT_ONCE                                               \
    }
#define POINTS                                                                                     \
    {                                                                                              \
        "points", N_("Points"), N_("Leave it empty for none."), .type = GD_INPUT_NUMBER            \
    }
#define INPUTS(...)                                                                                \
    .inputs = (const GdInput[])                                                                    \
    {                                                                                              \
        __VA_ARGS__,                                                                               \
        {                                                                                          \
            NULL                                                                                   \
        }                                                                                          \
    }

static gboolean suits(const GdUnitType *type, const GdThing *parent)
{
    const GdThing *side = parent ? gd_thing_side(parent) : NULL;
    return !type->side || !side || g_str_equal(type->side, side->id);
}

/* The side's own types come first. */
static void list_types(GdRun *run, const GdInput *input, GArray *choices)
{
    for (int own = TRUE; own >= FALSE; own--) {
        GD_EACH (GdUnitType, type, gd_run_rules(run)->types) {
            GdChoice choice = {type->id, type->label};
            if (suits(type, gd_in_thing(run, "to")) == own)
                g_array_append_val(choices, choice);
        }
    }
}

static const char *suggest_type(GdRun *run, const GdInput *input)
{
    GD_EACH (GdUnitType, type, gd_run_rules(run)->types)
        if (!type->leader && suits(type, gd_in_thing(run, "to")))
            return type->id;
    return NULL;
}

static gboolean accepts_own_player(GdRun *run, const GdInput *input, const GdThing *player)
{
    const GPtrArray *things = gd_in_things(run, "unit");
    return things->len == 0 || gd_thing_side(things->pdata[0]) == player->parent;
}

static gboolean accepts_heir(GdRun *run, const GdInput *input, const GdThing *heir)
{
    const GdThing *player = gd_in_thing(run, "player");
    return !player || (heir != player && heir->parent == player->parent);
}

static gboolean accepts_destination(GdRun *run, const GdInput *input, const GdThing *parent)
{
    const GPtrArray *things = gd_in_things(run, "unit");
    const GdThing *first = things->len ? things->pdata[0] : NULL;
    gboolean is_figure = first && first->kind == GD_KIND_FIGURE;
    return is_figure == (parent->kind == GD_KIND_UNIT) && parent != first &&
           !(first && gd_thing_is_within(parent, first));
}

static gboolean accepts_sibling(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return thing->parent == gd_in_thing(run, "to");
}

static void list_colours(GdRun *run, const GdInput *input, GArray *choices)
{
    for (const GdColour *colour = gd_colours; colour->id; colour++)
        g_array_append_vals(choices, &(GdChoice){colour->id, colour->label}, 1);
}

static void list_weapons(GdRun *run, const GdInput *input, GArray *choices)
{
    GD_EACH (GdNode, part, gd_run_rules(run)->document->children)
        if (g_str_equal(part->name, "weapon"))
            g_array_append_vals(choices, &(GdChoice){gd_node_get(part, "id"), gd_node_label(part)},
                                1);
}

static gboolean has_weapons(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return gd_node_child(gd_run_rules(run)->document, "weapon", NULL) != NULL;
}

static const GdChoice measures[] = {{"figures", N_("Figures")}, {"points", N_("Points")}, {NULL}};
static const GdChoice numberings[] = {
    {"straight", N_("Straight through")},
    {"commands", N_("A new ten for each command")},
    {"sides", N_("A new hundred for each side")},
    {NULL},
};
static const GdChoice ways[] = {{"up", N_("Up")}, {"down", N_("Down")}, {NULL}};

const GdProcedure gd_roster_procedures[] = {
    {"add-side", N_("Add a side"), .group = GD_GROUP_ROSTER, .run = gd_edit_add_side, INPUTS(NAME)},
    {"add-command", N_("Add a command"), N_("A brigade, a company or any other group of units."),
     .group = GD_GROUP_ROSTER, .run = gd_edit_add_command,
     INPUTS(PARENT(SIDES | COMMANDS), SERIES_NAME, COUNT)},
    {"add-unit", N_("Add units"), .group = GD_GROUP_ROSTER, .run = gd_edit_add_unit,
     INPUTS(
         PARENT(SIDES | COMMANDS),
         {"type", N_("Type"), .type = GD_INPUT_CHOICE, .list = list_types, .suggest = suggest_type},
         COUNT, SERIES_NAME,
         {"figures", N_("Figures"), N_("Leave it empty for the type's own number."),
          .type = GD_INPUT_NUMBER})},
    {"add-figure", N_("Name a figure"), .group = GD_GROUP_ROSTER, .run = gd_edit_add_figure,
     INPUTS({"unit", N_("Unit"), .type = GD_INPUT_THING, .required = TRUE}, NAME,
            {"role", N_("Role"), .type = GD_INPUT_TEXT},
            {"extra", N_("Extra figure"), N_("Otherwise he is one of the unit's rank and file."),
             .type = GD_INPUT_SWITCH, .fallback = "no"})},
    {"add-type", N_("Add a unit type"),
     N_("Set one unit up as you want it, and make the type from that."), .group = GD_GROUP_ROSTER,
     .run = gd_edit_add_type, .open_inputs = TRUE,
     INPUTS({"unit", N_("From the unit"), .type = GD_INPUT_THING}, NAME,
            {"like", N_("Start from"), .type = GD_INPUT_CHOICE, .list = list_types},
            {"figures", N_("Figures"), .type = GD_INPUT_NUMBER})},
    {"add-weapon", N_("Add a weapon"), .group = GD_GROUP_ROSTER, .run = gd_edit_add_weapon,
     .open_inputs = TRUE, .offered = has_weapons,
     INPUTS(NAME, {"like", N_("Start from"), .type = GD_INPUT_CHOICE, .required = TRUE,
                   .list = list_weapons})},
    {"duplicate", N_("Add more like this"), N_("The copies get numbered names."),
     .group = GD_GROUP_ROSTER, .run = gd_edit_duplicate, INPUTS(CHOSEN(COMMANDS | UNITS), COUNT)},
    {"move-to", N_("Move in the roster"), .group = GD_GROUP_ROSTER, .run = gd_edit_move_to,
     INPUTS(CHOSEN(COMMANDS | UNITS | FIGURES),
            {"to", N_("Into"), .type = GD_INPUT_THING, .required = TRUE,
             .kinds = SIDES | COMMANDS | UNITS, .accepts = accepts_destination},
            {"before", N_("Before"), N_("Leave it empty for the end."), .type = GD_INPUT_THING,
             .kinds = COMMANDS | UNITS | FIGURES, .accepts = accepts_sibling})},
    {"reorder", N_("Reorder"), .group = GD_GROUP_ROSTER, .run = gd_edit_reorder,
     INPUTS(CHOSEN(SIDES | COMMANDS | UNITS | FIGURES),
            {"way", N_("Direction"), .type = GD_INPUT_CHOICE, .required = TRUE, .choices = ways})},
    {"delete", N_("Delete"), N_("With everything under it. It does not count as a loss."),
     .group = GD_GROUP_ROSTER, .run = gd_edit_delete,
     INPUTS(CHOSEN(SIDES | COMMANDS | UNITS | FIGURES))},

    {"add-player", N_("Add a player"), .group = GD_GROUP_ROSTER, .run = gd_edit_add_player,
     INPUTS(SIDE, NAME)},
    {"rename-player", N_("Rename a player"), .group = GD_GROUP_ROSTER, .run = gd_edit_rename_player,
     INPUTS(PLAYER, NAME)},
    {"remove-player", N_("Remove a player"), .group = GD_GROUP_ROSTER, .run = gd_edit_remove_player,
     INPUTS(PLAYER, {"to", N_("Hand over to"), N_("Leave it empty for nobody."),
                     .type = GD_INPUT_THING, .kinds = PLAYERS, .accepts = accepts_heir})},
    {"assign", N_("Give to a player"), .group = GD_GROUP_ROSTER, .run = gd_edit_assign,
     INPUTS(CHOSEN(SIDES | COMMANDS | UNITS),
            {"player", N_("Player"), N_("Leave it empty for nobody."), .type = GD_INPUT_THING,
             .kinds = PLAYERS, .accepts = accepts_own_player})},
    {"share", N_("Share among players"),
     N_("Evenly, keeping commands together where it can. Everybody gets troops on the table."),
     .group = GD_GROUP_ROSTER, .run = gd_edit_share,
     INPUTS(SIDE,
            {"players", N_("How many"), .type = GD_INPUT_NUMBER, .min = 1, .max = GD_MAX_PLAYERS},
            {"names", N_("Names"),
             N_("With commas between. Leave it empty to keep the present players."),
             .type = GD_INPUT_TEXT},
            {"by", N_("Evenly by"), N_("Leave it empty for points if all units have them."),
             .type = GD_INPUT_CHOICE, .choices = measures})},

    {"appoint", N_("Name the general"), .group = GD_GROUP_ROSTER, .run = gd_edit_appoint,
     INPUTS({"unit", N_("Command"), .type = GD_INPUT_THING, .required = TRUE,
             .kinds = SIDES | COMMANDS},
            {"general", N_("General"), N_("Leave it empty for nobody."), .type = GD_INPUT_TEXT})},
    {"colour", N_("Choose a side's colour"), .group = GD_GROUP_ROSTER, .run = gd_edit_colour,
     INPUTS(SIDE, {"colour", N_("Colour"), .type = GD_INPUT_CHOICE, .required = TRUE,
                   .list = list_colours})},
    {"price", N_("Set the cost in points"), .group = GD_GROUP_ROSTER, .run = gd_edit_price,
     INPUTS(CHOSEN(UNITS), POINTS)},
    {"limit-points", N_("Set a limit of points"), N_("Going over it is only ever a warning."),
     .group = GD_GROUP_ROSTER, .run = gd_edit_limit_points,
     INPUTS({"unit", N_("For"), .type = GD_INPUT_THINGS, .required = TRUE,
             .kinds = SIDES | COMMANDS | PLAYERS},
            POINTS)},
    {"renumber", N_("Renumber"), N_("In roster order. Other units keep their numbers."),
     .group = GD_GROUP_ROSTER, .run = gd_edit_renumber,
     INPUTS({"unit", N_("Units"), N_("Leave it empty for all."), .type = GD_INPUT_THINGS,
             .kinds = SIDES | COMMANDS | UNITS},
            {"from", N_("First number"), .type = GD_INPUT_NUMBER, .fallback = "1", .min = 1,
             .max = GD_MAX_NUMBER},
            {"style", N_("Numbering"), .type = GD_INPUT_CHOICE, .fallback = "straight",
             .choices = numberings})},

    {"hold-back", N_("Hold off the table"), .group = GD_GROUP_ROSTER, .run = gd_edit_hold_back,
     INPUTS(CHOSEN(SIDES | COMMANDS | UNITS),
            {"arrives", N_("Arrives"),
             N_("A turn, such as 3, or dice to roll in secret, such as D6+2."),
             .type = GD_INPUT_TEXT, .required = TRUE},
            {"enters", N_("Enters"), N_("Where, such as “by the north road”."),
             .type = GD_INPUT_TEXT})},
    {"bring-on", N_("Bring on to the table"), .group = GD_GROUP_ROSTER, .run = gd_edit_bring_on,
     INPUTS(CHOSEN(SIDES | COMMANDS | UNITS))},

    {"describe", N_("Describe the scenario"), .group = GD_GROUP_ROSTER, .run = gd_edit_describe,
     INPUTS({"title", N_("Title"), .type = GD_INPUT_TEXT, .data = "name"},
            {"date", N_("Date"), .type = GD_INPUT_TEXT, .data = "date"},
            {"summary", N_("Summary"), .type = GD_INPUT_TEXT, .data = "summary"},
            {"briefing", N_("Briefing"), .type = GD_INPUT_TEXT, .data = "briefing"},
            {"victory", N_("Victory conditions"), .type = GD_INPUT_TEXT, .data = "victory"})},
    {"brief", N_("Brief a side in secret"), .group = GD_GROUP_ROSTER, .run = gd_edit_brief,
     INPUTS(SIDE, {"text", N_("Secret briefing"), .type = GD_INPUT_TEXT})},
    {"options", N_("Change options"), N_("NAME=VALUE for each of the rules' options."),
     .group = GD_GROUP_ROSTER, .run = gd_edit_options, .open_inputs = TRUE,
     .inputs = (const GdInput[]){{NULL}}},
    {NULL},
};
