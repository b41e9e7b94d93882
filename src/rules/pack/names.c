/* What the names in an expression mean. */
#include "dice-values.h"
#include "figures.h"
#include "groups.h"
#include "lives.h"
#include "memos.h"
#include "older-rules.h"
#include "roll-parts.h"
#include "turns.h"
#include "weapons.h"

#define OF(kind) (1U << (kind))
#define ALONE OF(PACK_ANY)
#define OF_FORCES (OF(PACK_UNIT) | OF(PACK_COMMAND) | OF(PACK_SIDE) | OF(PACK_GAME))

typedef struct {
    const char *name;
    guint of;
    PackKind kind;
    PackFact fact;
} BuiltIn;

static const BuiltIn built_ins[] = {
    {"figures", OF_FORCES, PACK_WHOLE, PACK_FIGURES},
    {"strength", OF_FORCES, PACK_WHOLE, PACK_STRENGTH},
    {"lost", OF_FORCES, PACK_WHOLE, PACK_LOST},
    {"lost-this-turn", OF_FORCES, PACK_WHOLE, PACK_LOST_THIS_TURN},
    {"lost-this-phase", OF_FORCES, PACK_WHOLE, PACK_LOST_THIS_PHASE},
    {"bases", OF_FORCES, PACK_WHOLE, PACK_BASES},
    {"base", OF(PACK_UNIT), PACK_WHOLE, PACK_BASE},
    {"in-play", OF(PACK_UNIT), PACK_SWITCH, PACK_IN_PLAY},
    {"type", OF(PACK_UNIT), PACK_WORD, PACK_TYPE_OF},
    {"side", OF(PACK_UNIT) | OF(PACK_COMMAND), PACK_SIDE, PACK_SIDE_OF},
    {"enemy", OF(PACK_UNIT) | OF(PACK_COMMAND) | OF(PACK_SIDE), PACK_SIDE, PACK_ENEMY},
    {"joined", OF(PACK_UNIT), PACK_UNIT, PACK_JOINED},
    {"leader", OF(PACK_UNIT), PACK_SWITCH, PACK_LEADER},
    {"players", OF(PACK_GAME), PACK_WHOLE, PACK_PLAYERS},
    {"turn", ALONE, PACK_WHOLE, PACK_TURN},
    {"phase", ALONE, PACK_WORD, PACK_PHASE},
    {"active", ALONE, PACK_SIDE, PACK_ACTIVE},
    {"game", ALONE, PACK_GAME, PACK_THE_GAME},
};

static const BuiltIn *find_built_in(const char *name, PackKind of)
{
    for (guint i = 0; i < G_N_ELEMENTS(built_ins); i++)
        if ((built_ins[i].of & OF(of)) && g_str_equal(built_ins[i].name, name))
            return &built_ins[i];
    return NULL;
}

gboolean pack_name_is_built_in(const char *name, PackKind of)
{
    static const char *const keywords[] = {"yes", "no",    "and",   "or", "not",
                                           "is",  "above", "below", NULL};
    if (of != PACK_ANY && of != PACK_UNIT && g_str_equal(name, "units"))
        return TRUE;
    return find_built_in(name, of) || (of == PACK_ANY && g_strv_contains(keywords, name));
}

gboolean pack_name_is_taken(const Pack *pack, const char *name)
{
    const PackChart *chart = g_hash_table_lookup(pack->charts, name);
    return pack_name_is_built_in(name, PACK_ANY) || (chart && !chart->dimensions) ||
           gd_rules_option(pack->rules, name);
}

static PackKind field_owner(const GdField *field)
{
    if (field->of == GD_KIND_GAME)
        return PACK_GAME;
    if (field->of == GD_KIND_COMMAND)
        return PACK_COMMAND;
    return field->of == GD_KIND_SIDE ? PACK_SIDE : PACK_UNIT;
}

static gboolean has_words(const GdChoice *choices)
{
    return choices && choices->id;
}

PackType pack_field_type(const GdField *field)
{
    if (field->form == GD_FIELD_TEXT || field->form == GD_FIELD_DICE)
        return PACK_TYPE(field->form == GD_FIELD_TEXT ? PACK_WORD : PACK_DICE);
    if (field->form != GD_FIELD_PLAIN)
        return (PackType){PACK_WHOLE, field->items, .member = PACK_WORD, .named = TRUE};
    if (gd_node_is(field->node, "type", "distance") && gd_field_is_number(field))
        return PACK_TYPE(PACK_DISTANCE);
    if (has_words(field->choices))
        return (PackType){PACK_WORD, field->choices};
    return PACK_TYPE(field->is_state && field->of != GD_KIND_FIGURE ? PACK_SWITCH : PACK_WHOLE);
}

static PackExpr *reader(PackScope *scope, const GdNode *node, PackOperation operation,
                        PackType type, gconstpointer data, const PackExpr *owner)
{
    PackExpr *expr = pack_expr_new(scope->pack, node, operation, type);
    expr->data = data;
    expr->args[0] = owner;
    return expr;
}

static PackExpr *built_in(PackScope *scope, const GdNode *node, const BuiltIn *found,
                          const PackExpr *owner)
{
    PackExpr *expr = reader(scope, node, pack_read_fact, PACK_TYPE(found->kind), NULL, owner);
    expr->code = found->fact;
    scope->pack->reads_phase_loss |= found->fact == PACK_LOST_THIS_PHASE;
    if (found->kind == PACK_WORD)
        expr->type.words =
            found->fact == PACK_PHASE ? scope->pack->phase_words : scope->pack->types;
    return expr;
}

void pack_check_formula(Pack *pack, PackFormula *formula)
{
    if (formula->progress != PACK_UNCHECKED)
        return;
    formula->progress = PACK_CHECKING;
    pack->checking++;
    PackScope scope = pack_scope_of(pack, formula->of);
    if (g_str_equal(formula->node->name, "memo"))
        formula->is = pack_check_memo(&scope, formula->node);
    else if (g_str_equal(formula->node->name, "phrase"))
        formula->is = pack_check_phrase(&scope, formula->node, "say");
    else
        formula->is = pack_required(&scope, formula->node, "is", PACK_ANY);
    formula->height = scope.height + 1;
    pack->checking--;
    formula->progress = PACK_CHECKED;
}

static PackExpr *use_formula(PackScope *scope, const GdNode *node, PackFormula *formula,
                             const PackExpr *owner)
{
    if (formula->progress == PACK_CHECKING) {
        pack_mistake(scope->pack, node, _("The formula “%s” is worked out from itself."),
                     formula->id);
        return NULL;
    }
    if (scope->pack->checking <= 2 * PACK_MAX_CALLS)
        pack_check_formula(scope->pack, formula);
    if (!formula->is || formula->height > PACK_MAX_CALLS) {
        pack_mistake(scope->pack, node, _("Formulas can use each other at most %d deep."),
                     PACK_MAX_CALLS);
        return NULL;
    }
    scope->height = MAX(scope->height, formula->height);
    return reader(scope, node, pack_read_formula, formula->is->type, formula, owner);
}

static void add_known(const Pack *pack, GPtrArray *known, PackKind of)
{
    for (guint i = 0; i < G_N_ELEMENTS(built_ins); i++)
        if (built_ins[i].of & OF(of))
            g_ptr_array_add(known, (gpointer)built_ins[i].name);
    pack_add_group_properties(known, of);
    pack_add_figure_properties(known, of);
    PackKind owner = of == PACK_ANY ? PACK_GAME : of;
    GD_EACH (GdField, field, pack->rules->fields)
        if (field_owner(field) == owner || (of != PACK_ANY && field_owner(field) == PACK_UNIT))
            g_ptr_array_add(known, (gpointer)field->id);
    g_ptr_array_extend_and_steal(known, gd_node_child_ids(pack->rules->document, "formula"));
    g_ptr_array_extend_and_steal(known, gd_node_child_ids(pack->rules->document, "memo"));
    g_ptr_array_extend_and_steal(known, gd_node_child_ids(pack->rules->document, "phrase"));
}

static PackExpr *unknown_name(PackScope *scope, const GdNode *node, const char *name,
                              const GdChoice *words)
{
    Pack *pack = scope->pack;
    if (!words && (gd_rules_field(pack->rules, name) ||
                   g_hash_table_contains(pack->formulas, name) || find_built_in(name, PACK_UNIT))) {
        pack_mistake(pack, node, _("Say whose “%s” this is, as in “unit.%s”."), name, name);
        return NULL;
    }
    if (g_hash_table_contains(pack->charts, name)) {
        pack_mistake(pack, node, _("Say where to read the chart, as in “%s(row, column)”."), name);
        return NULL;
    }
    g_autoptr(GPtrArray) known = pack_choice_ids(words);
    for (int i = 0; i < scope->count; i++)
        g_ptr_array_add(known, (gpointer)scope->names[i]);
    add_known(pack, known, PACK_ANY);
    g_ptr_array_extend_and_steal(known, gd_node_child_ids(pack->rules->document, "number"));
    g_ptr_array_extend_and_steal(known, gd_node_child_ids(pack->rules->document, "option"));
    gboolean minus = strchr(name, '-') && !gd_text_nearest(name, known);
    pack_unknown(pack, node,
                 minus ? _("Nothing is called “%s” here. To subtract, put spaces around the minus.")
                       : _("Nothing is called “%s” here."),
                 name, known);
    return NULL;
}

static PackExpr *option_name(PackScope *scope, const GdNode *node, const GdOption *option)
{
    PackType type = {PACK_WORD, option->choices};
    if (option->type != GD_OPTION_CHOICE)
        type = PACK_TYPE(option->type == GD_OPTION_SWITCH ? PACK_SWITCH : PACK_WHOLE);
    return reader(scope, node, pack_read_option, type, option, NULL);
}

static PackExpr *constant(PackScope *scope, const GdNode *node, PackType type, PackValue value)
{
    PackExpr *expr = pack_expr_new(scope->pack, node, NULL, type);
    expr->constant = value;
    return expr;
}

static PackExpr *variable(PackScope *scope, const GdNode *node, int slot, PackType type)
{
    PackExpr *expr = pack_expr_new(scope->pack, node, pack_variable, type);
    expr->code = slot;
    return expr;
}

PackExpr *pack_name(PackScope *scope, const GdNode *node, const char *name, const GdChoice *words)
{
    Pack *pack = scope->pack;
    int slot = pack_scope_find(scope, name);
    if (gd_choice_find(words, name) && (slot < 0 || scope->types[slot].kind != PACK_WORD))
        return constant(scope, node, (PackType){PACK_WORD, words}, (PackValue){.word = name});
    PackExpr *bound = pack_bound_name(scope, node, name);
    if (bound)
        return bound;
    if (slot >= 0) {
        PackExpr *expr = variable(scope, node, slot, scope->types[slot]);
        expr->data = name;
        pack_note_reading(scope, slot);
        return expr;
    }
    if (g_str_equal(name, "yes") || g_str_equal(name, "no"))
        return constant(scope, node, PACK_TYPE(PACK_SWITCH), PACK_NUMBER(name[0] == 'y'));
    const BuiltIn *found = find_built_in(name, PACK_ANY);
    if (found)
        return built_in(scope, node, found, NULL);
    const PackChart *chart = g_hash_table_lookup(pack->charts, name);
    if (chart && !chart->dimensions)
        return reader(scope, node, pack_read_chart, chart->type, chart, NULL);
    const GdOption *option = gd_rules_option(pack->rules, name);
    if (option)
        return option_name(scope, node, option);
    const GdField *field = gd_rules_field(pack->rules, name);
    PackFormula *formula = g_hash_table_lookup(pack->formulas, name);
    PackExpr *of_turn = field && gd_rules_are_closed_and_old(pack->rules->document)
                            ? pack_turn_name(scope, node, name)
                            : NULL;
    if (of_turn)
        return of_turn;
    if ((field && field->of == GD_KIND_GAME) || (formula && formula->of == PACK_GAME))
        return pack_property(scope, built_in(scope, node, find_built_in("game", PACK_ANY), NULL),
                             name);
    of_turn = pack_turn_name(scope, node, name);
    if (of_turn)
        return of_turn;
    /* A house rule may take this option away, and the house values are then used. */
    static const GdChoice sources[] = {{"house", "house"}, {"book", "book"}, {NULL}};
    if (g_str_equal(name, "charts"))
        return constant(scope, node, (PackType){PACK_WORD, sources}, (PackValue){.word = "house"});
    PackExpr *dice = pack_dice_named(pack, node, name);
    if (g_str_equal(name, "true") || g_str_equal(name, "false"))
        return constant(scope, node, PACK_TYPE(PACK_SWITCH), PACK_NUMBER(name[0] == 't'));
    /* An old house rule may have taken away a choice that closed rules still ask about. */
    if (!dice && words && gd_rules_are_closed_and_old(pack->rules->document))
        return constant(scope, node, (PackType){PACK_WORD, words},
                        (PackValue){.word = g_intern_string(name)});
    return dice ? dice : unknown_name(scope, node, name, words);
}

/* For "used-ID", the procedure of that id, if it is allowed only once. */
static const GdNode *used_procedure(const Pack *pack, const char *name)
{
    if (!g_str_has_prefix(name, "used-"))
        return NULL;
    const GdNode *node = gd_node_child(pack->rules->document, "procedure", name + strlen("used-"));
    return gd_node_get(node, "once") && !gd_node_is(node, "once", "no") ? node : NULL;
}

static PackExpr *own_property(PackScope *scope, const PackExpr *owner, const char *name,
                              gboolean *known)
{
    PackKind of = owner->type.kind;
    const BuiltIn *found = find_built_in(name, of);
    const GdField *field = gd_rules_field(scope->pack->rules, name);
    PackFormula *formula = g_hash_table_lookup(scope->pack->formulas, name);
    *known = TRUE;
    if (found)
        return built_in(scope, owner->node, found, owner);
    if (pack_name_is_built_in(name, of))
        return pack_group_property(scope, owner, name);
    /* Closed rules cannot mean an old house rule's stat by a name such as "dead" or "command". */
    if (field && gd_rules_are_closed_and_old(scope->pack->rules->document)) {
        PackExpr *given = pack_group_property(scope, owner, name);
        if (!given)
            given = pack_figure_property(scope, owner, name);
        if (given)
            return given;
    }
    if (field && field_owner(field) == of)
        return reader(scope, owner->node, pack_read_field, pack_field_type(field), field, owner);
    if (field && field->of == GD_KIND_FIGURE && of == PACK_FIGURE)
        return reader(scope, owner->node, pack_read_field,
                      field->is_state ? PACK_TYPE(PACK_SWITCH) : pack_field_type(field), field,
                      owner);
    if (formula && formula->of == of)
        return use_formula(scope, owner->node, formula, owner);
    const GdNode *used = of == PACK_UNIT ? used_procedure(scope->pack, name) : NULL;
    if (used)
        return reader(scope, owner->node, pack_read_used, PACK_TYPE(PACK_SWITCH),
                      gd_node_get(used, "id"), owner);
    /* House rules that are older than "used-ID" may have removed the procedure. */
    if (of == PACK_UNIT && g_str_has_prefix(name, "used-") && !field && !formula &&
        gd_rules_oldest_version(scope->pack->rules->document) < 2) {
        gd_diagnose_since(scope->pack->rules->diagnostics, 2, owner->node,
                          _("There is no stat, state or formula “%s” here."), name);
        return constant(scope, owner->node, PACK_TYPE(PACK_SWITCH), PACK_ZERO);
    }
    PackExpr *expr = pack_figure_property(scope, owner, name);
    *known = expr != NULL;
    return expr;
}

static PackExpr *total(PackScope *scope, const PackExpr *group, const PackExpr *each,
                       const char *name)
{
    if (!each || !pack_expect(scope->pack, each, PACK_TYPE(PACK_FRACTION), name))
        return NULL;
    PackExpr *sum =
        reader(scope, group->node, pack_read_total, PACK_TYPE(MAX(each->type.kind, PACK_WHOLE)),
               NULL, pack_as_group(scope, group, name));
    sum->args[1] = each;
    return sum;
}

/* A unit's stat, asked of a command, a side or the game, is added up over its units. */
static PackExpr *total_property(PackScope *scope, const PackExpr *owner, const char *name,
                                gboolean *known)
{
    const PackExpr *unit = variable(scope, owner->node, 0, PACK_TYPE(PACK_UNIT));
    return total(scope, owner, own_property(scope, unit, name, known), name);
}

PackExpr *pack_property(PackScope *scope, const PackExpr *owner, const char *name)
{
    PackKind of = owner->type.kind;
    PackExpr *of_kit = pack_kit_property(scope, owner, name);
    if (of_kit)
        return of_kit;
    if (owner->type.member) {
        const PackExpr *member = variable(scope, owner->node, 0, pack_member_type(owner->type));
        return total(scope, owner, pack_property(scope, member, name), name);
    }
    if (pack_is_weapon(scope->pack, owner->type))
        return pack_weapon_property(scope, owner, name);
    if (of == PACK_DICE && g_str_equal(name, "sides"))
        return reader(scope, owner->node, pack_dice_sides, PACK_TYPE(PACK_WHOLE), NULL, owner);
    if (of < PACK_UNIT && pack_has_parts(scope, owner))
        return pack_part(scope, owner, name);
    if (of < PACK_UNIT) {
        pack_mistake(scope->pack, owner->node,
                     _("Only a unit, a side, a weapon or the game can stand before “.%s”."), name);
        return NULL;
    }
    gboolean found = FALSE;
    PackExpr *expr = own_property(scope, owner, name, &found);
    if (!found && of != PACK_UNIT && of != PACK_FIGURE)
        expr = total_property(scope, owner, name, &found);
    if (!found)
        expr = pack_group_property(scope, owner, name);
    if (!found && !expr)
        expr = pack_turn_property(scope, owner, name);
    if (!found && !expr) {
        g_autoptr(GPtrArray) known = g_ptr_array_new();
        add_known(scope->pack, known, of);
        pack_unknown(scope->pack, owner->node, _("There is no stat, state or formula “%s” here."),
                     name, known);
    }
    return expr;
}
