#include "umpire-xml.h"

#include "catalog.h"
#include "edits.h"
#include "forces.h"
#include "table-rows.h"
#include "umpire.h"
#include "view.h"

static gboolean is_on(const GdNode *node, const char *attribute, gboolean fallback)
{
    if (gd_node_get(node, attribute))
        gd_parse_switch(gd_node_get(node, attribute), &fallback);
    return fallback;
}

/* Never by part of a name: a slip must not tell one player another's secret. */
static gboolean find(GdRun *run, const char *id, guint kinds, GdThing **found, GError **error)
{
    *found = gd_state_find(gd_run_state(run), id);
    if (!id || (*found && (GD_KIND_BIT((*found)->kind) & kinds)))
        return TRUE;
    if (kinds & GD_KIND_BIT(GD_KIND_UNIT))
        return gd_fail(error, _("There is no unit “%s”.%s"), id, "");
    if (kinds & GD_KIND_BIT(GD_KIND_PLAYER))
        return gd_fail(error, _("There is no player or side “%s”.%s"), id, "");
    return gd_fail(error, _("There is no side “%s”.%s"), id, "");
}

static void read_objective(GdRun *run, const GdNode *node, GError **error)
{
    GdThing *owner, *holder;
    if (!find(run, gd_node_get(node, "for"), GD_KIND_BIT(GD_KIND_SIDE), &owner, error) ||
        !find(run, gd_node_get(node, "held-by"), GD_KIND_BIT(GD_KIND_SIDE), &holder, error))
        return;
    GdObjective objective = {
        .name = gd_node_get(node, "name"),
        .points = gd_node_int(node, "points", 0),
        .each_turn = gd_node_is(node, "scored", "turn"),
        .owner = owner,
        .holder = holder,
        .secret = is_on(node, "secret", TRUE),
    };
    gd_objective_add(run, &objective, error);
    gd_set_flag(run, gd_record_named(run, GD_OBJECTIVE, objective.name), FACT_SHIPPED,
                gd_node_is_shipped(node));
}

static void read_scoring(GdRun *run, const GdNode *node, GError **error)
{
    gd_set_game_number(run, FACT_SCORE_PER_FIGURE, gd_node_int(node, "per-figure", 0));
    gd_set_game_number(run, FACT_SCORE_PER_UNIT, gd_node_int(node, "per-unit", 0));
    gd_set_game_number(run, FACT_SCORE_COST, is_on(node, "cost", FALSE));
}

static void read_clock(GdRun *run, const GdNode *node, GError **error)
{
    gd_set_game_number(run, FACT_LAST_TURN, gd_node_int(node, "last-turn", 0));
    gd_clock_set(run, gd_node_get(node, "start"), gd_node_int(node, "minutes", GD_USUAL_MINUTES),
                 error);
}

static void read_table(GdRun *run, const GdNode *node, GError **error)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    GD_EACH (GdNode, row, node->children) {
        if (!row->text) /* a gap */
            continue;
        g_autofree char *words = g_strdelimit(g_strdup(row->text), "\n", ' ');
        g_string_append_printf(rows, "%s: %s\n", gd_node_get(row, "roll"), words);
    }
    GdTable table = {gd_node_get(node, "name"), rows->str, gd_node_get(node, "dice"),
                     is_on(node, "secret", FALSE)};
    gd_table_add(run, &table, error);
}

/* A campaign's later battle may be fought without some of the scenario's units. */
static const GPtrArray *read_units(GdRun *run, const GdNode *node, GError **error)
{
    guint kinds = GD_KIND_BIT(GD_KIND_UNIT) | GD_KIND_BIT(GD_KIND_COMMAND);
    gboolean may_lack = gd_has(gd_run_game(run), FACT_BATTLE);
    GPtrArray *things = gd_list(run);
    g_auto(GStrv) ids = gd_node_words(node, "units");
    for (char **id = ids; *id; id++) {
        GdThing *thing;
        if (find(run, *id, kinds, &thing, may_lack ? NULL : error))
            g_ptr_array_add(things, thing);
        else if (!may_lack)
            return NULL;
    }
    return gd_edit_units(run, things);
}

static void read_event(GdRun *run, const GdNode *node, GError **error)
{
    const char *table = gd_node_get(node, "table");
    GdEvent event = {
        .words = node->text,
        .turn = gd_node_get(node, "turn"),
        .phase = gd_node_get(node, "phase"),
        .every = gd_node_int(node, "every", 0),
        .for_all = gd_node_is(node, "for", GD_VIEWER_PUBLIC),
        .units = read_units(run, node, error),
        .table = table ? gd_record_named(run, GD_TABLE, table) : NULL,
    };
    gboolean for_one = !event.for_all && !gd_node_is(node, "for", "gm");
    if (!event.units ||
        (for_one && !find(run, gd_node_get(node, "for"), GD_READERS, &event.reader, error)))
        return;
    if (table && !event.table)
        gd_fail(error, _("There is no table “%s”."), table);
    else
        gd_event_add(run, &event, error);
}

/* In the order that they are read: an event may name a table. */
static const struct {
    const char *element;
    void (*read)(GdRun *run, const GdNode *node, GError **error);
} readers[] = {
    {GD_OBJECTIVE, read_objective}, {"scoring", read_scoring}, {"clock", read_clock},
    {GD_TABLE, read_table},         {GD_EVENT, read_event},
};

void gd_umpire_read(GdRun *run, const GdNode *scenario)
{
    /* The scenario's own take the place of any of their names that a campaign has kept. */
    GD_EACH (GdNode, node, scenario->children) {
        if (g_str_equal(node->name, GD_TABLE) || g_str_equal(node->name, GD_OBJECTIVE))
            gd_record_remove(run, gd_record_named(run, node->name, gd_node_get(node, "name")));
    }
    for (guint i = 0; i < G_N_ELEMENTS(readers); i++) {
        GD_EACH (GdNode, node, scenario->children) {
            g_autoptr(GError) error = NULL;
            if (g_str_equal(node->name, readers[i].element) && gd_is_running(run))
                readers[i].read(run, node, &error);
            gd_blame(run, NULL);
            if (error)
                gd_refuse_at(run, node, "%s", error->message);
        }
    }
}

static void set_number(GdNode *node, const char *attribute, const GdThing *thing, const char *key)
{
    if (gd_has(thing, key))
        gd_node_set_int(node, attribute, gd_get_int(thing, key));
}

static void write_objective(GdNode *scenario, const GdThing *objective)
{
    const GdThing *owner = gd_objective_owner(objective);
    const GdThing *holder =
        gd_state_find(objective->state, gd_get_text(objective, FACT_OBJECTIVE_FIRST_HOLDER));
    if (gd_has(objective, FACT_OBJECTIVE_OWNER) && !owner)
        return; /* its side has been deleted */
    GdNode *node = gd_node_add(scenario, GD_OBJECTIVE);
    gd_node_set(node, "name", gd_get_text(objective, FACT_NAME));
    set_number(node, "points", objective, FACT_OBJECTIVE_POINTS);
    gd_node_set(node, "scored", gd_has(objective, FACT_OBJECTIVE_EACH_TURN) ? "turn" : NULL);
    gd_node_set(node, "for", owner ? owner->id : NULL);
    gd_node_set(node, "secret", owner && !gd_has(objective, FACT_OBJECTIVE_SECRET) ? "no" : NULL);
    gd_node_set(node, "held-by", holder && holder->kind == GD_KIND_SIDE ? holder->id : NULL);
}

static void write_settings(GdNode *scenario, const GdState *state)
{
    const GdThing *game = gd_state_game(state);
    g_autofree char *scoring = gd_scoring_describe(state);
    g_autofree char *start = gd_clock_start(state);
    if (scoring) {
        GdNode *node = gd_node_add(scenario, "scoring");
        set_number(node, "per-figure", game, FACT_SCORE_PER_FIGURE);
        set_number(node, "per-unit", game, FACT_SCORE_PER_UNIT);
        gd_node_set(node, "cost", gd_has(game, FACT_SCORE_COST) ? "yes" : NULL);
    }
    if (start || gd_last_turn(state) > 0) {
        GdNode *node = gd_node_add(scenario, "clock");
        gd_node_set(node, "start", start);
        set_number(node, "minutes", game, FACT_CLOCK_MINUTES);
        set_number(node, "last-turn", game, FACT_LAST_TURN);
    }
}

static void write_table(GdNode *scenario, const GdThing *table)
{
    GdNode *node = gd_node_add(scenario, GD_TABLE);
    gd_node_set(node, "name", gd_get_text(table, FACT_NAME));
    gd_node_set(node, "dice", gd_get_text(table, FACT_TABLE_DICE));
    gd_node_set(node, "secret", gd_has(table, FACT_TABLE_SECRET) ? "yes" : NULL);
    g_autofree char *typed = gd_thing_text(table, FACT_TABLE_ROWS);
    g_autoptr(GArray) rows = gd_table_rows_parse(typed, NULL, NULL);
    for (guint i = 0; rows && i < rows->len; i++) {
        const GdTableRow *row = &g_array_index(rows, GdTableRow, i);
        g_autofree char *range = gd_table_row_range(row);
        GdNode *child = gd_node_add(node, "row");
        gd_node_set(child, "roll", range);
        child->text = g_strdup(row->words);
    }
}

static void write_event(GdNode *scenario, const GdRules *rules, const GdThing *event)
{
    const GdThing *reader = gd_record_reader(event);
    const GdThing *table = gd_state_find(event->state, gd_get_text(event, FACT_EVENT_TABLE));
    const GdPhase *phase = gd_rules_phase(rules, gd_get_text(event, FACT_EVENT_PHASE));
    g_autoptr(GPtrArray) units = gd_record_awaited_by(event, GD_KIND_BIT(GD_KIND_UNIT));
    g_autofree char *ids = g_strdelimit(gd_things_ids(units), ",", ' ');
    GdNode *node = gd_node_add(scenario, GD_EVENT);
    gd_node_set(node, "turn", gd_get_text(event, FACT_EVENT_TURN));
    gd_node_set(node, "phase", phase ? phase->id : NULL);
    set_number(node, "every", event, FACT_EVENT_EVERY);
    if (gd_has(event, FACT_EVENT_FOR_ALL))
        gd_node_set(node, "for", GD_VIEWER_PUBLIC);
    else if (reader && gd_thing_side(reader))
        gd_node_set(node, "for", reader->id);
    gd_node_set(node, "units", *ids ? ids : NULL);
    gd_node_set(node, "table", gd_get_text(table, FACT_NAME));
    node->text = gd_thing_text(event, FACT_WORDS);
}

void gd_umpire_write(GdNode *scenario, const GdRules *rules, const GdState *state)
{
    g_autoptr(GPtrArray) objectives = gd_objectives(state);
    g_autoptr(GPtrArray) tables = gd_tables(state);
    g_autoptr(GPtrArray) events = gd_events(state);
    GD_EACH (GdThing, objective, objectives)
        write_objective(scenario, objective);
    write_settings(scenario, state);
    GD_EACH (GdThing, table, tables)
        write_table(scenario, table);
    GD_EACH (GdThing, event, events)
        if (!gd_has(event, FACT_EVENT_BY_RULES))
            write_event(scenario, rules, event);
}
