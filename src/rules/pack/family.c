/* Rules that are written in XML. docs/rules/README.md describes the language. */
#include "after-action.h"
#include "break-points.h"
#include "consult.h"
#include "derived.h"
#include "dice-values.h"
#include "families.h"
#include "figures.h"
#include "hosted-parts.h"
#include "later.h"
#include "older-rules.h"
#include "panels.h"
#include "slips.h"
#include "turns.h"
#include "weapons.h"

static void check_name(Pack *pack, const GdNode *node, const char *id, PackKind of)
{
    if (pack_name_is_built_in(id, of))
        pack_mistake(pack, node, _("The name “%s” is taken. Choose another."), id);
}

static const char *held_element(const GdField *field)
{
    if (field->form == GD_FIELD_PLAIN)
        return gd_node_get(field->node, "holds");
    return field->form == GD_FIELD_WEAPONS ? "weapon" : "keyword";
}

static void check_forces(Pack *pack)
{
    /* The C that closed rules replace had no names of its own, and did not mind an empty list. */
    if (gd_rules_are_closed_and_old(pack->rules->document))
        return;
    GD_EACH (GdField, field, pack->rules->fields) {
        if (!gd_node_get(field->node, "own")) /* a GM may call his counter Strength */
            check_name(pack, field->node, field->id, PACK_UNIT);
        if (gd_node_get(field->node, "holds") && !field->choices && !field->items)
            pack_mistake(pack, field->node, _("The rules have no <%s> for this stat to hold."),
                         held_element(field));
    }
}

static void check_formulas(Pack *pack)
{
    static const char *const names[] = {"formula", "memo", "phrase", NULL};
    g_autoptr(GPtrArray) formulas = g_ptr_array_new();
    GD_EACH (GdNode, node, pack->rules->document->children) {
        if (!g_strv_contains(names, node->name))
            continue;
        PackFormula *formula = PACK_NEW(pack, PackFormula, 1);
        *formula = (PackFormula){
            .id = pack_need(pack, node, "id"), .of = pack_subject(pack, node), .node = node};
        check_name(pack, node, formula->id, formula->of);
        if (gd_rules_field(pack->rules, formula->id) ||
            (formula->of == PACK_GAME && pack_name_is_taken(pack, formula->id)) ||
            !g_hash_table_insert(pack->formulas, (gpointer)formula->id, formula))
            pack_mistake(pack, node, _("The name “%s” is taken. Choose another."), formula->id);
        g_ptr_array_add(formulas, formula);
    }
    GD_EACH (PackFormula, formula, formulas)
        pack_check_formula(pack, formula);
}

static void read_words(Pack *pack)
{
    const GdNode *document = pack->rules->document;
    pack->weapons = pack_choices(pack, document, "weapon");
    pack->types = pack_choices(pack, document, "type");
    pack->phase_words = pack_choices(pack, document, "phase");
    pack->orders = pack_choices(pack, document, "order");
    g_autoptr(GPtrArray) books = gd_node_child_ids(document, "book");
    pack->book = books->len ? books->pdata[books->len - 1] : pack->rules->id;
}

/* Keeps the checker's work small, whatever the file. */
static gboolean check_size(GdRules *rules, const GdNode *node, int *elements)
{
    *elements += (int)node->children->len;
    if (node->children->len > PACK_MAX_PARTS || *elements > PACK_MAX_ELEMENTS)
        return gd_diagnose(rules->diagnostics, node,
                           _("A pack can have at most %d elements, and %d within any one."),
                           PACK_MAX_ELEMENTS, PACK_MAX_PARTS);
    GD_EACH (GdNode, child, node->children)
        if (!check_size(rules, child, elements))
            return FALSE;
    return TRUE;
}

Pack *pack_begin(GdRules *rules)
{
    int elements = 0;
    if (!check_size(rules, rules->document, &elements))
        return NULL;
    rules->data = pack_new(rules);
    rules->free_data = (GDestroyNotify)pack_free;
    return rules->data;
}

/* Beside a host a pack has no phases of its own, and so no goes. */
void pack_check_parts(Pack *pack)
{
    gboolean is_hosted = pack_hosted_by(pack->rules) != NULL;
    read_words(pack);
    pack_declare_turns(pack);
    pack_check_dice(pack);
    check_forces(pack);
    pack_check_weapons(pack);
    pack_check_roles(pack);
    pack_check_charts(pack);
    check_formulas(pack);
    pack_check_chart_wording(pack);
    pack_check_derived(pack);
    if (!is_hosted)
        pack_check_phases(pack);
    pack_check_panels(pack);
    pack_check_procedures(pack);
    pack_check_chart_steps(pack);
    pack_check_marks(pack);
    pack_check_tokens(pack);
    pack_check_orders(pack);
    pack_check_victories(pack);
    pack_check_break_points(pack);
    pack_check_reminders(pack);
    pack_check_how_to(pack);
    pack_check_slips(pack);
    pack->turns->programmed &= !is_hosted;
    pack_add_turn_tools(pack);
    pack_check_weapon_spelling(pack);
}

static void load(GdRules *rules)
{
    Pack *pack = pack_begin(rules);
    if (pack)
        pack_check_parts(pack);
}

static void tidy(GdRun *run, const GPtrArray *units)
{
    pack_close_ranks(run);
    pack_price_units(run, units);
}

static void settle(GdRun *run, const GPtrArray *units)
{
    pack_settle(run, units);
    pack_after_action(run, units);
    pack_settle_break_points(run);
}

#define GAME GD_KIND_BIT(GD_KIND_GAME)
#define COMMAND GD_KIND_BIT(GD_KIND_COMMAND)
#define UNIT GD_KIND_BIT(GD_KIND_UNIT)
#define ACTORS (GAME | GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND) | UNIT)
#define NAMES GD_FACT_NAMES_THING
#define TOKENS (GD_FACT_CLEARED | GD_FACT_NOT_EXPORTED | GD_FACT_NOT_COPIED | GD_FACT_MENDED_NEVER)
#define HANDS ((TOKENS & ~GD_FACT_MENDED_NEVER) | GD_FACT_TALLY)

static const GdFactType facts[] = {
    {PACK_FACT_JOINED, GD_VALUE_TEXT, UNIT, GD_SEEN_BY_ALL, GD_FACT_NAMES_THING},
    {PACK_FACT_LIST_PRICE, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL,
     GD_FACT_CARRIED | GD_FACT_NOT_COPIED | GD_FACT_MENDED_ALWAYS},
    {PACK_FACT_PHASE_LOSS, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {PACK_FACT_INITIATIVE, GD_VALUE_NUMBER, GD_KIND_BIT(GD_KIND_SIDE), GD_SEEN_BY_ALL,
     .lasts = GD_LASTS_TURN},
    {PACK_FACT_TURN_DONE_PREFIX, GD_VALUE_NUMBER, UNIT | COMMAND | GAME, GD_SEEN_BY_ALL,
     .lasts = GD_LASTS_TURN},
    {PACK_FACT_PHASE_DONE_PREFIX, GD_VALUE_NUMBER, UNIT | COMMAND | GAME, GD_SEEN_BY_ALL,
     .lasts = GD_LASTS_PHASE},
    {PACK_FACT_TOOK_PART_PREFIX, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {PACK_FACT_GO_PREFIX, GD_VALUE_NUMBER, ACTORS, GD_SEEN_BY_ALL, .lasts = GD_LASTS_TURN},
    {PACK_FACT_GO_TOKEN, GD_VALUE_TEXT, ACTORS, GD_SEEN_BY_ALL, .lasts = GD_LASTS_TURN},
    {PACK_FACT_ROUND_PREFIX, GD_VALUE_NUMBER, ACTORS, GD_SEEN_BY_ALL, .lasts = GD_LASTS_TURN},
    {PACK_FACT_LAST_SIDE, GD_VALUE_TEXT, GAME, GD_SEEN_BY_ALL, NAMES, GD_LASTS_TURN},
    {PACK_FACT_INTERRUPTED_PREFIX, GD_VALUE_TEXT, GAME, GD_SEEN_BY_ALL, NAMES, GD_LASTS_TURN},
    {PACK_FACT_HALTED, GD_VALUE_NUMBER, ACTORS, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {PACK_FACT_ENDING, GD_VALUE_TEXT, GAME, GD_SEEN_BY_ALL, .lasts = GD_LASTS_TURN},
    {PACK_FACT_NEXT, GD_VALUE_TEXT, GAME, GD_SEEN_BY_ALL, NAMES | TOKENS},
    {PACK_FACT_PROVOKER, GD_VALUE_TEXT, GAME, GD_SEEN_BY_ALL, NAMES, GD_LASTS_PHASE},
    {PACK_FACT_PROVOCATION, GD_VALUE_TEXT, UNIT, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {PACK_FACT_DRAWN_PREFIX, GD_VALUE_NUMBER, ACTORS, GD_SEEN_BY_ALL, TOKENS},
    {PACK_FACT_KEPT_PREFIX, GD_VALUE_NUMBER, ACTORS, GD_SEEN_BY_ALL, HANDS},
    {PACK_FACT_HAND_PREFIX, GD_VALUE_NUMBER, ACTORS, GD_SEEN_BY_PLAYER, HANDS},
    {PACK_FACT_HAND_SIZE_PREFIX, GD_VALUE_NUMBER, ACTORS, GD_SEEN_BY_ALL, HANDS},
    {PACK_FACT_BROKE_AT, GD_VALUE_NUMBER, GD_KIND_BIT(GD_KIND_SIDE) | COMMAND, GD_SEEN_BY_GM,
     GD_FACT_CLEARED | GD_FACT_NOT_EXPORTED},
    {PACK_FACT_LATER_PROCEDURE, GD_VALUE_TEXT, GD_KIND_BIT(GD_KIND_RECORD), GD_SEEN_BY_GM},
    {PACK_FACT_LATER_INPUT_PREFIX, GD_VALUE_TEXT, GD_KIND_BIT(GD_KIND_RECORD), GD_SEEN_BY_GM},
    {NULL},
};

const GdFamily gd_family_pack = {
    .id = "pack",
    .load = load,
    .start = pack_start,
    .settle = settle,
    .status = pack_status,
    .reference = pack_reference,
    .how_to = pack_how_to,
    .may_order = pack_may_order,
    .tokens = pack_list_tokens,
    .tidy = tidy,
    .derive = pack_derive,
    .break_point = pack_break_point,
    .happen = pack_happen,
    .facts = facts,
};
