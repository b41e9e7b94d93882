/* The <phase>s: checking them, and finding the one that is being played. */
#include "turns.h"

/* Each word of "sequence" is a way of choosing, and what it chooses unless "of" says. */
typedef struct {
    const PackOrder *order;
    GdKind of;
    gboolean draws_first;
} Sequence;

enum { TOGETHER, SIDES, INITIATIVE, UNIT_CARDS, SIDE_CARDS, SAME, IN_ORDER, ALTERNATE, DRAW };

static const char *const sequence_names[] = {"together",   "sides", "initiative", "unit-cards",
                                             "side-cards", "same",  "in-order",   "alternate",
                                             "draw",       NULL};
static const Sequence sequences[] = {
    [TOGETHER] = {NULL, GD_KIND_NONE, TRUE},
    [SIDES] = {&pack_in_order, GD_KIND_SIDE, TRUE},
    [INITIATIVE] = {&pack_by_initiative, GD_KIND_SIDE, TRUE},
    [UNIT_CARDS] = {&pack_by_playing_cards, GD_KIND_UNIT, TRUE},
    [SIDE_CARDS] = {&pack_by_playing_cards, GD_KIND_SIDE, TRUE},
    [SAME] = {NULL, GD_KIND_NONE, TRUE},
    [IN_ORDER] = {&pack_in_order, GD_KIND_SIDE},
    [ALTERNATE] = {&pack_alternately, GD_KIND_SIDE},
    [DRAW] = {&pack_by_tokens, GD_KIND_NONE},
};

#define BIT(sequence) (1U << (sequence))
#define FORCES                                                                                     \
    (BIT(SIDES) | BIT(INITIATIVE) | BIT(SIDE_CARDS) | BIT(IN_ORDER) | BIT(ALTERNATE) | BIT(DRAW))

static const struct {
    const char *name;
    guint sequences;
} attributes[] = {
    {"of", BIT(IN_ORDER)},     {"by", BIT(IN_ORDER) | BIT(ALTERNATE)},
    {"first", BIT(ALTERNATE)}, {"passing", BIT(ALTERNATE)},
    {"deck", BIT(DRAW)},       {"units", FORCES},
    {"commands", FORCES},      {"until", FORCES | BIT(UNIT_CARDS)},
};

static void check_attributes(Pack *pack, const GdNode *node, int sequence)
{
    for (guint i = 0; i < G_N_ELEMENTS(attributes); i++) {
        if (!gd_node_get(node, attributes[i].name))
            continue;
        pack->turns->programmed = TRUE;
        if (attributes[i].sequences & BIT(sequence))
            continue;
        g_autoptr(GString) list = g_string_new(NULL);
        for (int other = 0; sequence_names[other]; other++)
            if (attributes[i].sequences & BIT(other))
                g_string_append_printf(list, "%s%s", list->len ? ", " : "", sequence_names[other]);
        pack_mistake(pack, node, _("“%s” does nothing in this phase. Its “sequence” must be: %s."),
                     attributes[i].name, list->str);
    }
}

static void put_in_place(Pack *pack, GdPhase *phase)
{
    GPtrArray *phases = pack->rules->phases;
    const char *id = gd_node_get(phase->node, "before");
    const GdPhase *later = id ? gd_rules_phase(pack->rules, id) : NULL;
    guint at = 0;
    if (later && later != phase) {
        g_ptr_array_find(phases, phase, &at);
        g_ptr_array_steal_index(phases, at);
        g_ptr_array_find(phases, later, &at);
        g_ptr_array_insert(phases, (int)at, phase);
    } else if (id) {
        g_autoptr(GPtrArray) known = pack_choice_ids(pack->phase_words);
        pack_unknown(pack, phase->node, _("There is no phase “%s”."), id, known);
    }
}

static void check_order(Pack *pack, PackPhase *phase, const GdNode *node)
{
    static const char *const names[] = {"side", "command", "unit", NULL};
    static const GdKind kinds[] = {GD_KIND_SIDE, GD_KIND_COMMAND, GD_KIND_UNIT};
    static const PackKind values[] = {PACK_SIDE, PACK_COMMAND, PACK_UNIT};
    static const char *const firsts[] = {"highest", "initiative", NULL};
    static const char *const passings[] = {"all", "final", "free", "no", NULL};
    int of = pack_pick(pack, node, "of", names);
    if (gd_node_get(node, "of"))
        phase->of = kinds[of];
    PackScope actor = pack_scope_of(pack, values[of]);
    phase->by = pack_optional(&actor, node, "by", PACK_FRACTION);
    phase->rolls_first = pack_pick(pack, node, "first", firsts) == 1;
    phase->passing = pack_pick(pack, node, "passing", passings);
}

static void check_deck(Pack *pack, PackPhase *phase, const GdNode *node)
{
    phase->deck = pack_need_deck(pack, node);
    if (!phase->deck)
        return;
    gboolean gives_goes = FALSE;
    GD_EACH (PackToken, token, phase->deck->tokens) {
        gives_goes |= pack_token_gives_go(token);
        if (token->per_unit)
            phase->takers = GD_KIND_UNIT;
    }
    if (!gives_goes)
        pack_mistake(pack, node,
                     _("No token of “%s” gives anyone a go. Say whose it is, as in for=\"side\"."),
                     phase->deck->id);
}

static void check_takers(Pack *pack, PackPhase *phase, const GdNode *node)
{
    PackScope game = pack_scope_of(pack, PACK_GAME);
    gboolean commands = gd_node_get(node, "commands") != NULL;
    if (commands && gd_node_get(node, "units"))
        pack_mistake(pack, node, _("Give “units” or “commands”, not both."));
    if (gd_node_is(node, "units", "any")) {
        phase->takers = GD_KIND_NONE;
        return;
    }
    phase->limit = pack_optional(&game, node, commands ? "commands" : "units", PACK_WHOLE);
    if (phase->limit || phase->order == &pack_alternately)
        phase->takers = commands ? GD_KIND_COMMAND : GD_KIND_UNIT;
}

static void check_phase(Pack *pack, const GdPhase *declared)
{
    const GdNode *node = declared->node;
    PackScope game = pack_scope_of(pack, PACK_GAME);
    PackScope unit = pack_scope_of(pack, PACK_UNIT);
    PackScope side = pack_scope_of(pack, PACK_SIDE);
    int sequence = pack_pick(pack, node, "sequence", sequence_names);
    if (gd_node_get(node, "deck") && !gd_node_get(node, "sequence"))
        sequence = DRAW;
    PackPhase *phase = PACK_NEW(pack, PackPhase, 1);
    *phase = (PackPhase){.declared = declared,
                         .order = sequences[sequence].order,
                         .of = sequences[sequence].of,
                         .continues = sequence == SAME,
                         .draws_first = sequences[sequence].draws_first};
    phase->when = pack_optional(&game, node, "when", PACK_SWITCH);
    phase->together_if = pack_optional(&game, node, "together-if", PACK_SWITCH);
    phase->who = pack_optional(&unit, node, "who", PACK_SWITCH);
    phase->bonus = pack_optional(&side, node, "bonus", PACK_WHOLE);
    phase->until = pack_optional(&game, node, "until", PACK_SWITCH);
    phase->die = pack_check_die(pack, node);
    check_attributes(pack, node, sequence);
    check_order(pack, phase, node);
    if (sequence == DRAW)
        check_deck(pack, phase, node);
    check_takers(pack, phase, node);
    if (phase->continues && pack->phases->len == 0)
        pack_mistake(pack, node, _("The first phase has no phase before it to be the same as."));
    pack->turns->unit_cards |= sequence == UNIT_CARDS;
    pack->turns->side_cards |= sequence == SIDE_CARDS;
    pack->turns->programmed |= !phase->draws_first;
    g_ptr_array_add(pack->phases, phase);
}

void pack_check_phases(Pack *pack)
{
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    g_ptr_array_extend(written, pack->rules->phases, NULL, NULL);
    GD_EACH (GdPhase, phase, written)
        put_in_place(pack, phase);
    GD_EACH (GdPhase, phase, pack->rules->phases)
        check_phase(pack, phase);
    if (written->len == 0)
        pack_mistake(pack, pack->rules->document, _("The rules need at least one <phase>."));
}

void pack_declare_turns(Pack *pack)
{
    PackTurns *turns = pack->turns = PACK_NEW(pack, PackTurns, 1);
    turns->go_fields = pack_array(pack);
    turns->reactions = pack_array(pack);
    GD_EACH (GdField, field, pack->rules->fields)
        if (gd_node_is(field->node, "lasts", "go"))
            g_ptr_array_add(turns->go_fields, field);
    pack_declare_decks(pack);
    turns->programmed = turns->go_fields->len > 0 || turns->decks->len > 0;
}

gboolean pack_check_go_moment(Pack *pack, const GdNode *at)
{
    gboolean is_go = (gd_node_is(at, "start", "go") || gd_node_is(at, "end", "go")) &&
                     !gd_rules_phase(pack->rules, "go");
    if (!is_go && gd_node_get(at, "phase"))
        pack_mistake(pack, at,
                     _("“phase” is for the start or the end of a go, as in start=\"go\"."));
    pack->turns->has_go_steps |= is_go;
    pack->turns->programmed |= is_go && gd_node_get(at, "end");
    return is_go;
}

void pack_check_reaction(Pack *pack, PackProcedure *procedure)
{
    procedure->reacts_to = pack_split(pack, gd_node_get(procedure->node, "reacts-to"));
    procedure->reaction =
        gd_node_is(procedure->node, "reaction", "yes") || procedure->reacts_to->len > 0;
    pack->turns->programmed |= gd_node_is(procedure->node, "once", "go");
    if (procedure->reacts_to->len == 0)
        return;
    g_autoptr(GPtrArray) known = gd_node_child_ids(pack->rules->document, "procedure");
    GD_EACH (char, id, procedure->reacts_to) {
        const GdNode *other = gd_node_child(pack->rules->document, "procedure", id);
        if (!other)
            pack_unknown(pack, procedure->node, _("There is no procedure “%s”."), id, known);
        else if (!gd_node_child(other, "input", "unit") ||
                 !gd_node_child(procedure->node, "input", "unit"))
            pack_mistake(pack, procedure->node,
                         _("A reaction, and what it reacts to, each need the input “unit”."));
    }
    g_ptr_array_add(pack->turns->reactions, procedure);
    pack->turns->programmed = TRUE;
}

const PackPhase *pack_phase_at(const PackPlay *play, int index)
{
    if (index < 0 || index >= (int)play->pack->phases->len)
        return NULL;
    return play->pack->phases->pdata[index];
}

int pack_phase_index(const PackPlay *play)
{
    GD_EACH (PackPhase, phase, play->pack->phases)
        if (gd_in_phase(play->run, phase->declared->id))
            return (int)phase_at;
    return -1;
}

const PackPhase *pack_phase_now(const PackPlay *play)
{
    return pack_phase_at(play, pack_phase_index(play));
}

static gboolean continues(const PackPlay *play, int index)
{
    return pack_phase_at(play, index) && pack_phase_at(play, index)->continues;
}

static int round_index(const PackPlay *play)
{
    int index = pack_phase_index(play);
    while (continues(play, index))
        index--;
    return index;
}

const PackPhase *pack_round_now(const PackPlay *play)
{
    return pack_phase_at(play, round_index(play));
}

gboolean pack_round_is_long(const PackPlay *play)
{
    return continues(play, round_index(play) + 1);
}

const PackPhase *pack_round_of_goes(PackPlay *play)
{
    const PackPhase *head = pack_round_now(play);
    if (!head || !head->order ||
        (head->together_if && pack_holds_for(play, head->together_if, NULL, FALSE)))
        return NULL;
    return head;
}
