#include "setup.h"

#include "book.h"
#include "cards.h"
#include "catalog.h"
#include "common.h"
#include "overlay.h"
#include "xml.h"

GdRules *gd_setup_rules(GdNode *document, GError **error)
{
    GdRules *rules = gd_rules_new(document, error);
    if (!rules)
        return NULL;
    gd_rules_add_procedures(rules, gd_gm_procedures);
    gd_rules_add_procedures(rules, gd_roller_procedures);
    gd_rules_add_procedures(rules, gd_roster_procedures);
    gd_rules_add_procedures(rules, gd_campaign_procedures);
    gd_book_load(rules);
    return rules;
}

/* A <change> may set any attribute, so only the merged whole can be held against the schema. */
static gboolean fits_schema(const GdNode *document, GError **error)
{
    g_autofree char *xml = gd_xml_write(document);
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdNode) reread = gd_xml_parse(bytes, "<change>", "rules", &cause);
    return reread || gd_node_fail(document, error, "%s", cause->message);
}

GdRules *gd_setup_written_rules(const GdNode *written, const char *const *overlays, GError **error)
{
    g_autoptr(GdNode) document = gd_overlay_resolve(written, error);
    for (; document && overlays && *overlays; overlays++) {
        g_autoptr(GdNode) overlay = gd_catalog_load_rules(*overlays, error);
        if (!overlay || !gd_overlay_apply(document, overlay, error))
            return NULL;
    }
    if (!document || !fits_schema(document, error))
        return NULL;
    return gd_setup_rules(g_steal_pointer(&document), error);
}

GdRules *gd_setup_scenario_rules(const GdNode *scenario, const char *const *overlays,
                                 GError **error)
{
    const GdNode *written = gd_node_child(scenario, "rules", NULL);
    if (!written)
        gd_node_fail(scenario, error,
                     _("The scenario needs a <rules>, such as <rules extends=\"ID\"/>."));
    return written ? gd_setup_written_rules(written, overlays, error) : NULL;
}

/* Refuses with the node's file and line, and a cause in today's language. */
static void G_GNUC_PRINTF(3, 4) refuse_at(GdRun *run, const GdNode *node, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    GError *error = NULL;
    gd_node_fail(node, &error, "%s", cause);
    gd_refuse_error(run, error);
}

static void choose(GdRun *run, const GdNode *node, const char *id, const char *typed)
{
    const GdOption *option = gd_rules_option(gd_run_rules(run), id);
    g_autoptr(GError) error = NULL;
    g_autofree char *suggestion = option ? NULL : gd_rules_suggest(gd_run_rules(run)->options, id);
    g_autofree char *value = option ? gd_option_parse(option, typed, &error) : NULL;
    if (!option)
        refuse_at(run, node, _("There is no option “%s”.%s"), id, suggestion);
    else if (!value)
        refuse_at(run, node, "%s", error->message);
    else
        gd_set_text(run, gd_run_game(run), gd_format(run, "option.%s", id), value);
}

static void choose_options(GdRun *run, const GdNode *scenario, const char *const *options)
{
    GdThing *game = gd_run_game(run);
    for (guint i = game->n_facts; i > 0; i--) {
        if (g_str_has_prefix(game->facts[i - 1].key, "option."))
            gd_unset(run, game, game->facts[i - 1].key);
    }
    GD_EACH (GdNode, node, scenario->children) {
        if (g_str_equal(node->name, "choose"))
            choose(run, node, gd_node_get(node, "of"), gd_node_get(node, "is"));
    }
    for (; options && *options; options++) {
        g_autofree char *clean = gd_text_clean(*options);
        g_auto(GStrv) parts = g_strsplit(clean, "=", 2);
        choose(run, NULL, parts[0] ? parts[0] : "", parts[0] && parts[1] ? parts[1] : "yes");
    }
}

void gd_setup_scenario(GdRun *run, const GdNode *scenario, const char *const *options)
{
    GdThing *game = gd_run_game(run);
    GdThing *rules = gd_state_find(gd_run_state(run), "rules");
    g_autofree char *xml = gd_xml_write(gd_run_rules(run)->document);
    gd_set_text(run, rules ? rules : gd_create(run, GD_KIND_RECORD, "rules", NULL), "xml", xml);

    gd_set_text(run, game, "name", gd_node_get(scenario, "title"));
    gd_set_text(run, game, "scenario", gd_node_get(scenario, "id"));
    gd_set_text(run, game, "date", gd_node_get(scenario, "date"));
    gd_set_flag(run, game, "shipped", gd_node_is_shipped(scenario));
    const char *const texts[] = {"summary", "briefing", "victory"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        gd_set_text(run, game, texts[i], gd_node_child_text(scenario, texts[i]));
    choose_options(run, scenario, options);
    gd_apply_defaults(run, game);
}

typedef struct {
    GdRun *run;
    GPtrArray *units;
    GHashTable *ids;     /* that the scenario has used so far */
    GHashTable *numbers; /* that the game has given out */
    GHashTable *claimed; /* that the scenario asks for */
    GHashTable *cards;   /* that the game has given out */
    int next_number;
} Forces;

/* Checks ids, numbers and cards for doubles before anything is made. */
static void survey(Forces *forces, const GdNode *node)
{
    static const char *const reserved[] = {"game", "rules", "gm", "all", NULL};
    const char *id = gd_node_get(node, "id");
    const char *card = gd_node_get(node, "card");
    int number = gd_node_int(node, "number", 0);
    if (id && g_strv_contains(reserved, id))
        refuse_at(forces->run, node, _("Guidon uses the id “%s” itself. Choose another."), id);
    if (id && !g_hash_table_add(forces->ids, g_strdup(id)))
        refuse_at(forces->run, node, _("The id “%s” is used twice."), id);
    if (number && !g_hash_table_add(forces->claimed, GINT_TO_POINTER(number)))
        refuse_at(forces->run, node, _("Two units have the number %d."), number);
    if (card && gd_card_parse(card) < 0)
        refuse_at(forces->run, node,
                  _("“%s” is not a card. Give its rank and suit, such as KH or 10S."), card);
    else if (card &&
             !g_hash_table_add(forces->ids,
                               g_strconcat("card ", gd_card_name(gd_card_parse(card)), NULL)))
        refuse_at(forces->run, node, _("Two units have the card %s."), card);
    GD_EACH (GdNode, child, node->children)
        survey(forces, child);
}

/* The node's id, or one made from its name that the scenario does not use further down. */
static const char *id_for(Forces *forces, const GdNode *node)
{
    if (gd_node_get(node, "id"))
        return gd_node_get(node, "id");
    const char *id =
        gd_keep(forces->run,
                gd_state_fresh_id(gd_run_state(forces->run), gd_node_get(node, "name")), g_free);
    while (g_hash_table_contains(forces->ids, id) || gd_state_find(gd_run_state(forces->run), id))
        id = gd_format(forces->run, "%s-a", id);
    return id;
}

static int number_for(Forces *forces, const GdNode *node)
{
    int number = gd_node_int(node, "number", 0);
    while (number == 0 || g_hash_table_contains(forces->numbers, GINT_TO_POINTER(number))) {
        number = ++forces->next_number;
        if (g_hash_table_contains(forces->claimed, GINT_TO_POINTER(number)))
            number = 0;
    }
    g_hash_table_add(forces->numbers, GINT_TO_POINTER(number));
    return number;
}

static GdThing *existing(Forces *forces, const GdNode *node, GdKind kind)
{
    GdThing *thing = gd_state_find(gd_run_state(forces->run), gd_node_get(node, "id"));
    return thing && thing->kind == kind ? thing : NULL;
}

static void assign_player(Forces *forces, GdThing *thing, const GdNode *node)
{
    const char *id = gd_node_get(node, "player");
    const GdThing *player = gd_state_find(gd_run_state(forces->run), id);
    if (id && (!player || player->kind != GD_KIND_PLAYER || player->parent != gd_thing_side(thing)))
        refuse_at(forces->run, node, _("This side has no <player> with the id “%s”."), id);
    gd_set_text(forces->run, thing, "player", id);
}

/* Reads "D6", "2D6+1" and the like. */
static gboolean parse_arrival_roll(const char *typed, GdDice *dice, int *bonus)
{
    char *at;
    dice->count = (int)MIN(g_ascii_strtoull(typed, &at, 10), 100U);
    dice->count = at == typed ? 1 : dice->count;
    if (g_ascii_tolower(*at) != 'd' || !g_ascii_isdigit(at[1]))
        return FALSE;
    guint64 sides = g_ascii_strtoull(at + 1, &at, 10);
    dice->sides = (int)MIN(sides, (guint64)GD_MAX_SIDES);
    *bonus = 0;
    return dice->count > 0 && dice->sides > 0 &&
           (!*at || (strchr("+-", *at) && gd_parse_int(at, bonus)));
}

static void hold(GdRun *run, GdThing *unit, const GdNode *node)
{
    const char *arrives = gd_node_get(node, "arrives");
    int turn;
    if (!arrives)
        return;
    gd_set_text(run, unit, "place", "held");
    if (gd_parse_int(arrives, &turn))
        gd_set_int(run, unit, "arrives", turn);
    else if (parse_arrival_roll(arrives, &(GdDice){0}, &turn))
        gd_set_text(run, unit, "arrives-roll", arrives);
    else
        refuse_at(run, node, _("“%s” is neither a turn nor dice such as D6+2."), arrives);
}

/* A unit that lists figures of its own does without its type's. */
static void give_figures(GdRun *run, GdThing *unit, const GdNode *node)
{
    int figures = gd_node_int(node, "figures", gd_unit_figures(unit));
    gboolean has_own = gd_node_child(node, "figure", NULL) != NULL;
    const GPtrArray *singled = gd_thing_children(unit);
    while (gd_going(run) && (int)singled->len > (has_own ? 0 : figures))
        gd_remove(run, singled->pdata[singled->len - 1]);
    gd_set_int(run, unit, "men", MAX(figures - (int)singled->len, 0));
    gd_apply_values(run, unit, node);
    gd_apply_figures(run, unit, node);
}

static GdThing *add_unit(Forces *forces, GdThing *parent, const GdNode *node)
{
    GdRun *run = forces->run;
    const char *type_id = gd_node_get(node, "type");
    const GdUnitType *type = gd_rules_type(gd_run_rules(run), type_id);
    if (type_id && !type) {
        g_autofree char *suggestion = gd_rules_suggest(gd_run_rules(run)->types, type_id);
        refuse_at(run, node, _("There is no unit type “%s”.%s"), type_id, suggestion);
    }
    GdThing *unit = gd_add_unit(run, parent, id_for(forces, node), gd_node_get(node, "name"), type,
                                number_for(forces, node));
    if (!gd_going(run))
        return NULL;

    const char *card =
        gd_node_get(node, "card") ? gd_card_name(gd_card_parse(gd_node_get(node, "card"))) : NULL;
    if (card && g_hash_table_add(forces->cards, g_strdup(card)))
        gd_set_text(run, unit, "card", card);
    gd_set_flag(run, unit, "shipped", gd_node_is_shipped(node));
    gd_set_text(run, unit, "notes", gd_node_get(node, "notes"));
    give_figures(run, unit, node);
    assign_player(forces, unit, node);
    hold(run, unit, node);
    return unit;
}

static GdThing *add_named(Forces *forces, GdKind kind, GdThing *parent, const GdNode *node)
{
    GdThing *thing = existing(forces, node, kind);
    if (thing)
        return thing;
    thing = gd_create(forces->run, kind, id_for(forces, node), parent);
    gd_set_text(forces->run, thing, "name", gd_node_get(node, "name"));
    gd_set_flag(forces->run, thing, "shipped", gd_node_is_shipped(node));
    assign_player(forces, thing, node);
    return thing;
}

static void add_members(Forces *forces, GdThing *parent, const GdNode *node)
{
    GD_EACH (GdNode, child, node->children) {
        if (!gd_going(forces->run))
            return;
        if (g_str_equal(child->name, "command")) {
            add_members(forces, add_named(forces, GD_KIND_COMMAND, parent, child), child);
        } else if (g_str_equal(child->name, "unit")) {
            GdThing *unit = existing(forces, child, GD_KIND_UNIT);
            if (unit || (unit = add_unit(forces, parent, child)))
                g_ptr_array_add(forces->units, unit);
        }
    }
}

static void add_side(Forces *forces, const GdNode *node)
{
    GdThing *side = add_named(forces, GD_KIND_SIDE, NULL, node);
    gd_set_text(forces->run, side, "briefing", gd_node_child_text(node, "briefing"));
    gd_apply_defaults(forces->run, side);
    gd_apply_values(forces->run, side, node);
    GD_EACH (GdNode, child, node->children) {
        if (g_str_equal(child->name, "player"))
            add_named(forces, GD_KIND_PLAYER, side, child);
    }
    add_members(forces, side, node);
}

const GPtrArray *gd_setup_forces(GdRun *run, const GdNode *scenario)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) cards = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) claimed = g_hash_table_new(NULL, NULL);
    Forces forces = {run, gd_list(run), ids, numbers, claimed, cards, 0};
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
        g_hash_table_add(numbers, GINT_TO_POINTER(gd_get_int(unit, "number")));
        if (gd_get_text(unit, "card"))
            g_hash_table_add(cards, g_strdup(gd_get_text(unit, "card")));
    }
    GD_EACH (GdNode, node, scenario->children) {
        if (g_str_equal(node->name, "side"))
            survey(&forces, node);
    }
    GD_EACH (GdNode, node, scenario->children) {
        if (g_str_equal(node->name, "side") && gd_going(run))
            add_side(&forces, node);
    }
    return forces.units;
}

static void roll_arrival(GdRun *run, GdThing *unit)
{
    const char *typed = gd_get_text(unit, "arrives-roll");
    GdDice dice = {0};
    int bonus;
    if (!gd_is(unit, "place", "held") || !typed || !parse_arrival_roll(typed, &dice, &bonus))
        return;
    const char *audience = gd_audience(run, gd_thing_side(unit)->id);
    dice.label = gd_words(run, "Arrival of %s", gd_title(run, unit));
    gd_set_int(run, unit, "arrives", gd_roll(run, &dice).value + bonus);
    gd_say(run, GD_LINE_RESULT, "%s will arrive in turn %d.", gd_title(run, unit),
           gd_get_int(unit, "arrives"));
    gd_audience(run, audience);
}

void gd_setup_begin(GdRun *run)
{
    GdThing *game = gd_run_game(run);
    const char *const of_last_battle[] = {"stage", "winner", "verdict", "active", "phase"};
    for (guint i = 0; i < G_N_ELEMENTS(of_last_battle); i++)
        gd_unset(run, game, of_last_battle[i]);
    gd_tally(run, game, "battle", 1);
    gd_set_int(run, game, "turn", 0);
    gd_say(run, GD_LINE_HEAD, "The battle begins: %s.", gd_title(run, game));

    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        roll_arrival(run, unit);
    if (gd_run_rules(run)->family->start && gd_going(run))
        gd_run_rules(run)->family->start(run);
}
