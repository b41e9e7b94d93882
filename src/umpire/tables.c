#include "tables.h"

#include "edits.h"
#include "table-rows.h"
#include "timing.h"

GPtrArray *gd_tables(const GdState *state)
{
    return gd_records(state, GD_TABLE);
}

static gboolean is_one_die(const GdTiming *timing, guint sides)
{
    const GdDiceNotation *dice = &timing->dice;
    return dice->n_terms == 1 && dice->bonus == 0 && dice->terms[0].count == 1 &&
           dice->terms[0].sides == (int)sides;
}

static gboolean fill(GdRun *run, GdThing *record, const GdTable *table, GError **error)
{
    gboolean counted;
    gd_blame(run, "rows");
    g_autoptr(GArray) rows = gd_table_rows_parse(table->rows, &counted, error);
    if (!rows)
        return FALSE;

    GdTiming timing;
    gd_blame(run, "dice");
    g_autofree char *dice = table->dice ? g_strdup(table->dice) : gd_table_rows_dice(rows);
    if (!dice)
        return gd_fail(error, _("Say which dice this table is rolled with."));
    if (!gd_timing_parse(dice, &timing) || !timing.rolled)
        return gd_fail(error, _("“%s” is not dice, such as 2D6."), dice);
    if (counted && !is_one_die(&timing, rows->len))
        return gd_fail(error, _("To roll %s, begin each row with its number, as in “2-4 Rain”."),
                       dice);
    gd_blame(run, NULL);

    g_autofree char *spelt = gd_table_rows_spell(rows);
    gd_set_text(run, record, FACT_TABLE_ROWS, spelt);
    gd_set_text(run, record, FACT_TABLE_DICE, dice);
    gd_set_flag(run, record, FACT_TABLE_SECRET, table->secret);
    return TRUE;
}

GdThing *gd_table_add(GdRun *run, const GdTable *table, GError **error)
{
    gd_blame(run, "name");
    GdThing *record = gd_record_add_named(run, GD_TABLE, table->name, GD_AUDIENCE_GM, error);
    return record && fill(run, record, table, error) ? record : NULL;
}

/* The words of the row for a roll, or NULL: tables of events often leave gaps. */
static const char *look_up(GdRun *run, const GdThing *table, int roll)
{
    const char *typed = gd_get_text(table, FACT_TABLE_ROWS);
    g_autoptr(GArray) rows = gd_table_rows_parse(typed ? typed : "", NULL, NULL);
    for (guint i = 0; rows && i < rows->len; i++) {
        const GdTableRow *row = &g_array_index(rows, GdTableRow, i);
        if (roll >= row->low && roll <= row->high)
            return gd_format(run, "%s", row->words);
    }
    return NULL;
}

void gd_table_roll(GdRun *run, GdThing *table, const char *audience)
{
    const char *name = gd_record_text(run, table, FACT_NAME),
               *dice = gd_get_text(table, FACT_TABLE_DICE);
    GdTiming timing;
    gd_timing_parse(dice ? dice : "", &timing);
    const char *before = gd_audience(run, audience);
    int roll = gd_timing_settle(run, &timing, name, audience != NULL);
    const char *words = look_up(run, table, roll);
    const char *result = words ? words : gd_phrase(run, "Nothing happens.");
    gd_set_text(run, table, FACT_TABLE_RESULT, result);
    gd_set_int(run, table, FACT_CAME, gd_turn(run));
    gd_say(run, words ? GD_LINE_EVENT : GD_LINE_RESULT, "%s, on a roll of %d: %s", name, roll,
           result);
    gd_audience(run, before);
}

static GdTable table_in(GdRun *run)
{
    return (GdTable){gd_in_text(run, "name"), gd_in_text(run, "rows"), gd_edit_words(run, "dice"),
                     gd_in_int(run, "secret")};
}

static void say_table(GdRun *run, const GdThing *table)
{
    gd_audience(run, GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_HEAD, "Table: %s, rolled with %s.", gd_record_text(run, table, FACT_NAME),
           gd_get_text(table, FACT_TABLE_DICE));
}

static void add_table(GdRun *run)
{
    GError *error = NULL;
    GdTable table = table_in(run);
    const GdThing *record = gd_table_add(run, &table, &error);
    if (gd_passes(run, error))
        say_table(run, record);
}

static void change_table(GdRun *run)
{
    GError *error = NULL;
    GdTable table = table_in(run);
    GdThing *record = gd_in_record(run, GD_TABLE);
    fill(run, record, &table, &error);
    if (gd_passes(run, error))
        say_table(run, record);
}

static void roll_table(GdRun *run)
{
    GdThing *table = gd_in_record(run, GD_TABLE);
    const char *audience = gd_in_int(run, "secret") ? GD_AUDIENCE_GM : NULL;
    gd_audience(run, audience);
    gd_say(run, GD_LINE_HEAD, "The GM rolls on a table: %s", gd_record_text(run, table, FACT_NAME));
    gd_table_roll(run, table, audience);
}

static void remove_table(GdRun *run)
{
    GdThing *table = gd_in_record(run, GD_TABLE);
    gd_blame(run, GD_TABLE);
    GD_EACH (GdThing, event, gd_run_records(run, GD_EVENT)) {
        if (!gd_is(event, FACT_EVENT_TABLE, table->id))
            continue;
        if (gd_has(event, FACT_DUE) || !gd_has(event, FACT_CAME))
            gd_refuse(run, "An event is still to roll on %s. Cancel that first.",
                      gd_record_text(run, table, FACT_NAME));
        gd_unset(run, event, FACT_EVENT_TABLE);
    }
    gd_audience(run, GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_HEAD, "The table %s is removed.", gd_record_text(run, table, FACT_NAME));
    gd_record_remove(run, table);
}

static const char *present_text(GdRun *run, const GdInput *input)
{
    return gd_get_text(gd_in_record(run, GD_TABLE), input->data);
}

static const char *present_secrecy(GdRun *run, const GdInput *input)
{
    return gd_has(gd_in_record(run, GD_TABLE), FACT_TABLE_SECRET) ? "yes" : "no";
}

#define TABLE_INPUT GD_RECORD_INPUT(GD_TABLE, N_("Table to roll on"), TRUE)
#define ROWS_INPUT                                                                                 \
    "rows", N_("Rows"), N_("Such as: 1-2 Rain; 3-5 Cloud; 6 Sun"), GD_INPUT_TEXT, .required = TRUE
#define DICE_INPUT                                                                                 \
    "dice", N_("Dice"), N_("Leave it empty for those that suit the rows"), GD_INPUT_TEXT
#define SECRET_INPUT                                                                               \
    "secret", N_("Only the GM sees what is rolled"), .type = GD_INPUT_SWITCH,                      \
                                                     .suggest = present_secrecy

const GdProcedure gd_table_procedures[] = {
    {
        .id = "add-table",
        .label = N_("Add a table"),
        .help = N_("Type in a table of weather or random events, to roll on."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"name", N_("Name"), .type = GD_INPUT_TEXT, .required = TRUE},
                {ROWS_INPUT},
                {DICE_INPUT},
                {SECRET_INPUT},
                {NULL},
            },
        .run = add_table,
    },
    {
        .id = "roll-table",
        .label = N_("Roll on a table"),
        .help = N_("Roll on one of your own tables, and read off the result."),
        .group = GD_GROUP_GM,
        .inputs = (const GdInput[]){TABLE_INPUT, {SECRET_INPUT}, {NULL}},
        .run = roll_table,
        .offered = gd_record_offered,
    },
    {
        .id = "change-table",
        .label = N_("Change a table"),
        .help = N_("Give a table other rows or other dice."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                TABLE_INPUT,
                {ROWS_INPUT, .suggest = present_text, .data = FACT_TABLE_ROWS},
                {DICE_INPUT, .suggest = present_text, .data = FACT_TABLE_DICE},
                {SECRET_INPUT},
                {NULL},
            },
        .run = change_table,
        .offered = gd_record_offered,
    },
    {
        .id = "remove-table",
        .label = N_("Remove a table"),
        .help = N_("Remove one of your own tables."),
        .group = GD_GROUP_GM,
        .inputs = (const GdInput[]){TABLE_INPUT, {NULL}},
        .run = remove_table,
        .offered = gd_record_offered,
    },
    {NULL},
};
