#include "arrivals.h"
#include "edits.h"
#include "roll-notation.h"

#define MAX_PLUS 9999

/* A given turn has no terms, only a bonus. */
static gboolean parse_arrival(const char *typed, GdDiceNotation *arrival)
{
    *arrival = (GdDiceNotation){0};
    if (gd_parse_int(typed, &arrival->bonus))
        return arrival->bonus > 0;
    g_autoptr(GString) packed = g_string_new(typed);
    g_string_replace(packed, " ", "", 0);
    return gd_dice_notation_parse(packed->str, arrival) && gd_dice_notation_check(arrival, NULL) &&
           !arrival->counted && ABS(arrival->bonus) <= MAX_PLUS;
}

/* Units share a roll only if their dice are spelt alike. */
static const char *spell_dice(GdRun *run, const char *typed, const GdDiceNotation *arrival)
{
    const GdDiceTerm *term = &arrival->terms[0];
    if (arrival->n_terms > 1 || term->listed || !gd_dice_term_is_plain(term))
        return g_strstrip(gd_keep(run, g_ascii_strup(typed, -1), g_free));
    return gd_format(run, "%sD%d%s", term->count > 1 ? gd_format(run, "%d", term->count) : "",
                     term->sides, arrival->bonus ? gd_format(run, "%+d", arrival->bonus) : "");
}

static void clear_arrival(GdRun *run, GdThing *unit)
{
    static const char *const keys[] = {FACT_PLACE, FACT_ARRIVES, FACT_ARRIVES_ROLL,
                                       FACT_ARRIVES_WITH};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gd_unset(run, unit, keys[i]);
}

gboolean gd_arrival_set(GdRun *run, GdThing *unit, const char *typed, GError **error)
{
    GdDiceNotation arrival;
    if (!parse_arrival(typed, &arrival))
        return gd_fail(error, _("“%s” is neither a turn, such as 3, nor dice, such as D6+2."),
                       typed);
    clear_arrival(run, unit);
    gd_set_text(run, unit, FACT_PLACE, "held");
    if (arrival.n_terms > 0)
        gd_set_text(run, unit, FACT_ARRIVES_ROLL, spell_dice(run, typed, &arrival));
    else
        gd_set_int(run, unit, FACT_ARRIVES, arrival.bonus);
    return TRUE;
}

/* The `arrives` that every unit under a node has; "" if they differ or lack it; NULL for no units.
 */
static const char *common_arrival(const GdNode *node)
{
    if (g_str_equal(node->name, "unit"))
        return gd_node_get(node, "arrives") ? gd_node_get(node, "arrives") : "";
    const char *common = NULL;
    GD_EACH (GdNode, child, node->children) {
        const char *own = common_arrival(child);
        if (own && common && g_ascii_strcasecmp(own, common) != 0)
            return "";
        common = own ? own : common;
    }
    return common;
}

/* `whole` is the group of a command above that arrives as one, or NULL. */
static void group_under(GdNode *node, const char *whole, int *groups)
{
    gboolean is_command = g_str_equal(node->name, "command");
    g_autofree char *own = is_command ? g_strdup_printf("command-%d", ++*groups) : NULL;
    const char *common = is_command && !whole ? common_arrival(node) : NULL;
    if (common && *common)
        whole = own;
    GD_EACH (GdNode, child, node->children) {
        int turn;
        const char *typed = gd_node_get(child, "arrives");
        if (!g_str_equal(child->name, "unit"))
            group_under(child, whole, groups);
        else if (typed && !gd_node_get(child, "arrives-with") && !gd_parse_int(typed, &turn))
            gd_node_set(child, "arrives-with", whole ? whole : own);
    }
}

void gd_arrivals_group(GdNode *army)
{
    int groups = 0;
    group_under(army, NULL, &groups);
}

static int roll_turn(GdRun *run, const GdThing *unit, const GdDiceNotation *arrival)
{
    int turns =
        gd_roll_notation(run, gd_phrase(run, "Arrival of %s", gd_title(run, unit)), arrival);
    return gd_turn(run) + MAX(turns, 1);
}

static const char *tell_only_its_side(GdRun *run, const GdThing *unit)
{
    const GdThing *side = gd_thing_side(unit);
    return gd_audience(run, side ? side->id : GD_AUDIENCE_GM);
}

void gd_arrivals_roll(GdRun *run, const GPtrArray *units)
{
    g_autoptr(GHashTable) turns = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (GdThing, unit, units) {
        const char *dice = gd_get_text(unit, FACT_ARRIVES_ROLL);
        const char *with = gd_get_text(unit, FACT_ARRIVES_WITH);
        const GdThing *side = gd_thing_side(unit);
        GdDiceNotation arrival;
        if (!dice || !side || gd_has(unit, FACT_ARRIVES) || !gd_is(unit, FACT_PLACE, "held") ||
            !parse_arrival(dice, &arrival))
            continue;
        const char *audience = tell_only_its_side(run, unit);
        const char *group = gd_format(run, "%s %s %s", side->id, with ? with : unit->id, dice);
        if (!g_hash_table_contains(turns, group))
            g_hash_table_insert(turns, (char *)group,
                                GINT_TO_POINTER(roll_turn(run, unit, &arrival)));
        int turn = GPOINTER_TO_INT(g_hash_table_lookup(turns, group));
        gd_set_int(run, unit, FACT_ARRIVES, turn);
        gd_say(run, GD_LINE_RESULT, "%s will arrive on turn %d.", gd_title(run, unit), turn);
        gd_audience(run, audience);
    }
}

static const GPtrArray *chosen_units(GdRun *run)
{
    GPtrArray *units = gd_list(run);
    GD_EACH (GdThing, unit, gd_edit_units(run, gd_edit_chosen(run)))
        if (gd_unit_in_battle(unit))
            g_ptr_array_add(units, unit);
    if (units->len == 0)
        gd_refuse(run, "No unit of this battle is among these: %s.",
                  gd_edit_titles(run, gd_edit_chosen(run)));
    return units;
}

static void say_arrival(GdRun *run, const GdThing *unit)
{
    const char *audience = tell_only_its_side(run, unit);
    if (gd_has(unit, FACT_ARRIVES))
        gd_say(run, GD_LINE_RESULT, "%s will arrive on turn %d.", gd_title(run, unit),
               gd_get_int(unit, FACT_ARRIVES));
    if (gd_edit_words(run, "enters"))
        gd_say(run, GD_LINE_NOTE, "%s will enter: %s", gd_title(run, unit),
               gd_edit_words(run, "enters"));
    gd_audience(run, audience);
}

/* Named after its first unit, unless units outside the group still go by that name. */
static const char *fresh_group(GdRun *run, const GdThing *first)
{
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (gd_get_text(unit, FACT_ARRIVES_WITH))
            g_hash_table_add(used, (char *)gd_get_text(unit, FACT_ARRIVES_WITH));
    const char *group = gd_format(run, "%s-group", first->id);
    for (int n = 2; g_hash_table_contains(used, group); n++)
        group = gd_format(run, "%s-group-%d", first->id, n);
    return group;
}

void gd_edit_hold_back(GdRun *run)
{
    const GPtrArray *units = chosen_units(run);
    gd_say(run, GD_LINE_HEAD, "Held off the table: %s.", gd_edit_titles(run, gd_edit_chosen(run)));
    gd_blame(run, "arrives");
    GD_EACH (GdThing, unit, units) {
        GError *error = NULL;
        if (!gd_arrival_set(run, unit, gd_in_text(run, "arrives"), &error)) {
            gd_refuse_error(run, error);
            return;
        }
        if (gd_has(unit, FACT_ARRIVES) && gd_get_int(unit, FACT_ARRIVES) <= gd_turn(run))
            gd_refuse(run, "Turn %d has begun already.", gd_get_int(unit, FACT_ARRIVES));
        if (gd_call_get(gd_run_call(run), "enters"))
            gd_set_text(run, unit, FACT_ENTERS, gd_edit_words(run, "enters"));
        say_arrival(run, unit);
    }
    if (units->len > 1 && gd_has(units->pdata[0], FACT_ARRIVES_ROLL)) {
        const char *group = fresh_group(run, units->pdata[0]);
        GD_EACH (GdThing, unit, units)
            gd_set_text(run, unit, FACT_ARRIVES_WITH, group);
    }
    if (!gd_state_is_draft(gd_run_state(run)))
        gd_arrivals_roll(run, units);
}

void gd_edit_bring_on(GdRun *run)
{
    GPtrArray *waiting = gd_list(run);
    GD_EACH (GdThing, unit, chosen_units(run))
        if (gd_has(unit, FACT_PLACE))
            g_ptr_array_add(waiting, unit);
    if (waiting->len == 0)
        gd_refuse(run, "On the table already: %s.", gd_edit_titles(run, gd_edit_chosen(run)));
    gd_say(run, GD_LINE_HEAD, "Brought on to the table: %s.", gd_edit_titles(run, waiting));
    GD_EACH (GdThing, unit, waiting) {
        if (gd_has(unit, FACT_ENTERS) && !gd_state_is_draft(gd_run_state(run)))
            gd_say(run, GD_LINE_TABLE, "Put %s on the table: %s.", gd_title(run, unit),
                   gd_get_text(unit, FACT_ENTERS));
        clear_arrival(run, unit);
        gd_unset(run, unit, FACT_ENTERS);
    }
}
