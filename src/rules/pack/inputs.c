/* A procedure's <input>s: checked, declared for the forms, and read in a run. */
#include "dice-values.h"
#include "figures.h"
#include "form-hints.h"
#include "groups.h"
#include "steps.h"
#include "turns.h"

enum {
    NUMBER,
    DISTANCE,
    SWITCH,
    CHOICE,
    WEAPON,
    UNIT,
    ENEMY,
    FRIEND,
    SIDE,
    COMMAND,
    UNITS,
    ENEMIES,
    FRIENDS,
    FIGURE,
    DICE,
    TEXT,
};

static const char *const type_names[] = {
    "number",  "distance", "switch",  "choice",  "weapon", "unit", "enemy", "friend", "side",
    "command", "units",    "enemies", "friends", "figure", "dice", "text",  NULL};
static const struct {
    PackKind kind;
    GdInputType type;
} types[] = {
    {PACK_WHOLE, GD_INPUT_NUMBER},  {PACK_DISTANCE, GD_INPUT_DISTANCE},
    {PACK_SWITCH, GD_INPUT_SWITCH}, {PACK_WORD, GD_INPUT_CHOICE},
    {PACK_WORD, GD_INPUT_CHOICE},   {PACK_UNIT, GD_INPUT_THING},
    {PACK_UNIT, GD_INPUT_THING},    {PACK_UNIT, GD_INPUT_THING},
    {PACK_SIDE, GD_INPUT_THING},    {PACK_COMMAND, GD_INPUT_THING},
    {PACK_WHOLE, GD_INPUT_THINGS},  {PACK_WHOLE, GD_INPUT_THINGS},
    {PACK_WHOLE, GD_INPUT_THINGS},  {PACK_FIGURE, GD_INPUT_CHOICE},
    {PACK_DICE, GD_INPUT_TEXT},     {PACK_WORD, GD_INPUT_TEXT},
};

static gboolean is_several(const PackInput *input)
{
    return types[input->form].type == GD_INPUT_THINGS;
}

static gboolean wants_enemy(const PackInput *input)
{
    return input->form == ENEMY || input->form == ENEMIES;
}

static gboolean wants_friend(const PackInput *input)
{
    return input->form == FRIEND || input->form == FRIENDS;
}

/* The kind of thing that it takes, or of which it takes several; else GD_KIND_NONE. */
static GdKind kind_taken(const PackInput *input)
{
    if (input->form == FIGURE)
        return GD_KIND_NONE; /* he is chosen from a list: see list_members() */
    return pack_thing_kind(is_several(input) ? input->type.member : input->type.kind);
}

static const GdChoice *input_words(Pack *pack, const GdNode *node, int form)
{
    if (gd_node_get(node, "deck")) {
        const PackDeck *deck = pack_need_deck(pack, node);
        return deck ? deck->words : NULL;
    }
    const char *stat = gd_node_get(node, "like");
    const GdField *field = stat ? gd_rules_field(pack->rules, stat) : NULL;
    const GdChoice *words = form == WEAPON ? pack->weapons : pack_choices(pack, node, "choice");
    if (field)
        words = pack_field_type(field).words;
    if (stat && !words) {
        g_autoptr(GPtrArray) known = gd_node_child_ids(pack->rules->document, "stat");
        pack_unknown(pack, node, _("There is no stat “%s” with choices."), stat, known);
    } else if (!words) {
        pack_mistake(pack, node, _("List what can be chosen, each as a <choice>."));
    }
    return words;
}

static int input_form(Pack *pack, const GdNode *node)
{
    if (gd_node_get(node, "type"))
        return pack_pick(pack, node, "type", type_names);
    if (gd_node_get(node, "like") || gd_node_get(node, "deck") ||
        gd_node_child(node, "choice", NULL))
        return CHOICE;
    return gd_node_is(node, "id", "unit") ? UNIT : NUMBER;
}

static void check_among(PackScope *scope, PackInput *input)
{
    const char *source = gd_node_get(input->node, "from");
    if (input->form == FIGURE && g_str_equal(scope->procedure->node->name, "procedure"))
        pack_need(scope->pack, input->node, "from");
    if (!source)
        return;
    input->among = pack_parse_group(scope, input->node, "from");
    PackKind member = input->among->type.member;
    gboolean is_listed = member == PACK_FIGURE || member == PACK_WORD;
    if (is_listed && (input->form == NUMBER || input->type.kind == member)) {
        input->form = member == PACK_FIGURE ? FIGURE : CHOICE;
        input->type = pack_member_type(input->among->type);
        return;
    }
    if (member != PACK_ANY && (!kind_taken(input) || pack_thing_kind(member) != kind_taken(input)))
        pack_mistake(scope->pack, input->node,
                     _("“%s” is not a group of what this input’s type takes."), source);
}

static const PackExpr *check_several(PackScope *scope, const PackInput *input)
{
    const PackExpr *group = pack_parse_group(scope, input->node, "default");
    pack_expect(scope->pack, group, input->type, gd_node_get(input->node, "default"));
    return group;
}

static void check_input(PackScope *scope, const GdNode *node)
{
    Pack *pack = scope->pack;
    PackInput *input = PACK_NEW(pack, PackInput, 1);
    *input = (PackInput){.id = pack_need(pack, node, "id"),
                         .procedure = scope->procedure,
                         .node = node,
                         .form = input_form(pack, node)};
    input->type.kind = types[input->form].kind;
    if (is_several(input))
        input->type = (PackType){.kind = PACK_WHOLE, .member = PACK_UNIT, .named = TRUE};
    check_among(scope, input);
    if (input->type.kind == PACK_WORD && !input->type.words && input->form != TEXT)
        input->type.words = input_words(pack, node, input->form);
    if (gd_node_get(node, "default") && is_several(input))
        input->fallback = check_several(scope, input);
    else if (gd_node_get(node, "default"))
        input->fallback = pack_parse(scope, node, gd_node_get(node, "default"), input->type);
    else if (input->form == DICE)
        input->fallback = pack_dice_named(pack, node, "D6");
    input->when = pack_optional(scope, node, "when", PACK_SWITCH);
    input->required = !input->fallback && !input->when && input->form != SWITCH &&
                      !gd_node_is(node, "optional", "yes");
    if (pack_scope_find(scope, input->id) >= 0)
        pack_mistake(pack, node, _("“%s” is declared twice."), input->id);
    if (g_str_equal(input->id, "unit")) {
        scope->procedure->has_unit = scope->count == 0 && input->form == UNIT;
        if (!scope->procedure->has_unit)
            pack_mistake(pack, node,
                         _("The input “unit” is who acts. It comes first, and its type is unit."));
    } else if ((wants_enemy(input) || wants_friend(input)) && !scope->procedure->has_unit &&
               !pack_is_for_body(scope->procedure)) {
        pack_mistake(pack, node, _("An enemy or a friend needs the input “unit” before it."));
    }
    input->slot = pack_scope_add(scope, node, input->id, input->type);
    input->hints = pack_check_hints(scope, input);
    g_ptr_array_add(scope->procedure->inputs, input);
}

void pack_check_inputs(PackScope *scope)
{
    g_autoptr(GPtrArray) nodes = pack_children(scope->procedure->node, "input");
    GD_EACH (GdNode, node, nodes)
        check_input(scope, node);
}

static PackValue given_value(GdRun *run, const PackInput *input)
{
    if (is_several(input))
        return pack_group_value(gd_in_things(run, input->id));
    if (input->form == TEXT)
        return (PackValue){.word = gd_in_text(run, input->id)};
    switch (input->type.kind) {
    case PACK_UNIT:
    case PACK_SIDE:
    case PACK_COMMAND:
        return (PackValue){.thing = gd_in_thing(run, input->id)};
    case PACK_FIGURE:
        return (PackValue){.thing = gd_state_find(gd_run_state(run), gd_in_text(run, input->id))};
    case PACK_WORD:
        return (PackValue){.word = pack_word(input->type.words, gd_in_text(run, input->id))};
    case PACK_DICE:
        return pack_given_dice(run, input->id);
    case PACK_DISTANCE:
        return (PackValue){.top = gd_in_int(run, input->id), .bottom = 100};
    default:
        return PACK_NUMBER(gd_in_int(run, input->id));
    }
}

void pack_take_inputs(PackFrame *frame, const PackProcedure *procedure)
{
    PackPlay *play = frame->play;
    GD_EACH (PackInput, input, procedure->inputs) {
        if (gd_in_given(play->run, input->id)) {
            pack_store(frame, input->slot, given_value(play->run, input));
        } else if (input->fallback && !play->looking) {
            pack_store(frame, input->slot, pack_eval(frame, input->fallback));
            pack_speak_up(frame);
        }
        PackValue *taken = &frame->slots[input->slot].value;
        if (input->form == FIGURE)
            taken->thing = pack_single_out(play, taken->thing);
    }
}

/* What the hooks of a form work with. */
typedef struct {
    PackPlay play;
    PackSlot slots[PACK_MAX_NAMES];
    PackFrame frame;
} Look;

static const PackInput *look_at(Look *look, GdRun *run, const GdInput *declared)
{
    const PackInput *input = declared->data;
    *look =
        (Look){.play = pack_play(run, TRUE), .frame = {.play = &look->play, .slots = look->slots}};
    pack_take_inputs(&look->frame, input->procedure);
    return input;
}

static gboolean is_among(PackFrame *frame, const PackInput *input, const GdThing *thing)
{
    if (!input->among)
        return TRUE;
    gboolean found = g_ptr_array_find((GPtrArray *)pack_members(frame, input->among), thing, NULL);
    return found || (frame->play->looking && pack_recover(frame->play));
}

static gboolean suits(GdRun *run, const GdInput *declared, const GdThing *thing)
{
    const PackInput *input = declared->data;
    if (thing->kind == GD_KIND_SIDE)
        return TRUE;
    if (thing->kind == GD_KIND_COMMAND)
        return gd_side_fights_on(gd_run_rules(run), thing);
    if (!gd_unit_in_play(thing))
        return FALSE;
    if (!wants_enemy(input) && !wants_friend(input))
        return TRUE;
    const PackInput *first = input->procedure->inputs->pdata[0];
    const GdThing *actor = gd_in_thing(run, first->id);
    if (thing == actor || g_ptr_array_find((GPtrArray *)gd_in_things(run, first->id), thing, NULL))
        return FALSE;
    return !actor || (gd_thing_side(thing) == gd_thing_side(actor)) == wants_friend(input);
}

static gboolean accepts(GdRun *run, const GdInput *declared, const GdThing *thing)
{
    const PackInput *input = declared->data;
    if (input->slot == 0 && input->procedure->has_unit &&
        pack_fights_on(run, input->procedure, thing))
        return TRUE;
    const char *done_key = input->procedure->done_key;
    gboolean is_actor = input->slot == 0 && (is_several(input) || input->form == COMMAND);
    if (is_actor && done_key && gd_has(thing, done_key))
        return FALSE;
    if (!suits(run, declared, thing) || !pack_hints_accept(run, input, thing))
        return FALSE;
    Look look;
    look_at(&look, run, declared);
    for (guint i = input->slot; i < input->procedure->inputs->len; i++)
        look.slots[i].set = FALSE;
    if (!is_among(&look.frame, input, thing))
        return FALSE;
    /* A rule about several, such as that there be two, says nothing of one of them. And a unit that
     * breaks a rule by itself is the GM's to overrule: it leaves the list whole. */
    if (is_several(input) || !pack_allows(&look.frame, input->procedure))
        return TRUE;
    look.slots[input->slot] = (PackSlot){.value.thing = (GdThing *)thing, .set = TRUE};
    return pack_allows(&look.frame, input->procedure);
}

static gboolean applies(GdRun *run, const GdInput *declared)
{
    Look look;
    const PackInput *input = look_at(&look, run, declared);
    GD_EACH (PackInput, other, input->procedure->inputs)
        look.slots[other->slot].set |= other->hints != NULL; /* see form-hints.h */
    return pack_holds(&look.frame, input->when) || look.play.unknown;
}

char *pack_spell_input(const PackInput *input, PackValue value, GdScale scale)
{
    gint64 bottom = MAX(value.bottom, 1);
    if (is_several(input))
        return value.group && value.top > 0 ? gd_things_ids(value.group) : NULL;
    switch (input->type.kind) {
    case PACK_UNIT:
    case PACK_SIDE:
    case PACK_COMMAND:
    case PACK_FIGURE:
        return value.thing ? g_strdup(value.thing->id) : NULL;
    case PACK_WORD:
        return value.word && *value.word ? g_strdup(value.word) : NULL;
    case PACK_DICE:
        return pack_spell_dice(value);
    case PACK_SWITCH:
        return g_strdup(value.top ? "yes" : "no");
    case PACK_DISTANCE:
        return gd_distance_spell((int)CLAMP(value.top * 100 / bottom, 0, PACK_MAX_TERM), scale);
    default:
        return g_strdup_printf("%d", (int)value.top);
    }
}

static const char *suggest(GdRun *run, const GdInput *declared)
{
    Look look;
    const PackInput *input = look_at(&look, run, declared);
    PackValue value = pack_eval(&look.frame, input->fallback);
    /* A secret is left for the run to work out, where it stays one. */
    if (look.play.unknown || look.play.audience)
        return NULL;
    if (input->form == NUMBER)
        value.top = CLAMP(value.top, declared->min, declared->max);
    return gd_keep(
        run, pack_spell_input(input, value, gd_rules_scale(gd_run_rules(run), gd_run_state(run))),
        g_free);
}

/* Until it is known whose weapons they are, any may be meant. */
static void list_members(GdRun *run, const GdInput *declared, GArray *choices)
{
    Look look;
    const PackInput *input = look_at(&look, run, declared);
    pack_list_members(run, pack_members(&look.frame, input->among), input->among->type, choices);
    for (const GdChoice *word = input->type.words; look.play.unknown && word && word->id; word++)
        g_array_append_val(choices, *word);
}

static const char *suggest_first(GdRun *run, const GdInput *declared)
{
    Look look;
    const PackInput *input = look_at(&look, run, declared);
    const GPtrArray *members = pack_members(&look.frame, input->among);
    if (members->len == 0)
        return NULL;
    PackValue first = pack_member_value(input->among->type, members->pdata[0]);
    return first.thing ? first.thing->id : first.word;
}

static void declare_fallback(Pack *pack, const PackInput *input, GdInput *declared)
{
    if (input->among && declared->type == GD_INPUT_CHOICE)
        declared->list = list_members;
    if (declared->list && input->required) {
        declared->suggest = suggest_first;
    } else if (!input->fallback) {
        declared->fallback = input->form == SWITCH ? "no" : NULL;
    } else if (input->fallback->operation) {
        declared->suggest = suggest;
    } else if (input->form == DISTANCE) {
        declared->fallback = gd_node_get(input->node, "default");
    } else {
        PackValue value = input->fallback->constant;
        declared->fallback = pack_keep(pack, pack_spell_input(input, value, GD_SCALE_INCHES));
        if (input->form == NUMBER && (value.top < declared->min || value.top > declared->max))
            pack_mistake(pack, input->node, _("The default is not between “min” and “max”."));
    }
}

static GdInput declare_input(Pack *pack, const PackInput *input)
{
    const GdNode *node = input->node;
    GdInput declared = {
        .id = input->id,
        .label = gd_node_label(node),
        .help = gd_node_get(node, "help"),
        .type = types[input->form].type,
        .required = input->required,
        .likely_max = gd_node_int(node, "likely-max", input->form == DISTANCE ? 24 : 0),
        .kinds = input->form == SIDE || input->form == COMMAND ? GD_KIND_BIT(kind_taken(input)) : 0,
        .choices = input->type.words,
        .remembered = gd_node_is(node, "remembered", "yes"),
        .accepts = kind_taken(input) && (input->form != SIDE || input->among) ? accepts : NULL,
        .applies = input->when ? applies : NULL,
        .data = input,
        .bands = input->form == DISTANCE ? pack_list_bands : NULL,
    };
    if (input->form == NUMBER) {
        declared.min = gd_node_int(node, "min", 0);
        declared.max = gd_node_int(node, "max", GD_MAX_NUMBER);
        if (!gd_node_get(node, "likely-max"))
            declared.likely_max = MIN(declared.max, declared.min + 10);
        if (declared.min > declared.max)
            pack_mistake(pack, node, _("“min” is more than “max”."));
    }
    if (is_several(input)) {
        declared.min = MAX(gd_node_int(node, "min", 1), 1);
        if (!declared.likely_max)
            declared.likely_max = gd_node_int(node, "max", declared.min + 2);
    }
    if (g_str_equal(input->id, "unit") && !gd_node_get(node, "label"))
        declared.label = N_("Unit");
    declare_fallback(pack, input, &declared);
    if (gd_node_get(node, "deck") && input->type.kind == PACK_WORD && !input->among)
        declared.list = pack_list_hand;
    pack_declare_hints(input, &declared);
    return declared;
}

const GdInput *pack_declare_inputs(Pack *pack, const PackProcedure *procedure)
{
    GdInput *declared = PACK_NEW(pack, GdInput, procedure->inputs->len + procedure->ticks->len + 1);
    GdInput *next = declared;
    if (procedure->ticks->len > PACK_MAX_NAMES)
        pack_mistake(pack, procedure->node, _("A procedure can have at most %d modifiers to tick."),
                     PACK_MAX_NAMES);
    GD_EACH (PackInput, input, procedure->inputs)
        *next++ = declare_input(pack, input);
    GD_EACH (PackModifier, tick, procedure->ticks) {
        const GdNode *same = gd_node_child(procedure->node, "input", tick->tick);
        if (!same)
            *next++ = (GdInput){
                .id = tick->tick, .label = tick->label, .type = GD_INPUT_SWITCH, .fallback = "no"};
        else if (!gd_node_is(same, "type", "switch"))
            pack_mistake(pack, same, _("The name “%s” is taken. Choose another."), tick->tick);
    }
    return declared;
}

static void check_allegiance(GdRun *run, const PackInput *input, const GdThing *unit,
                             const GdThing *thing)
{
    gboolean friendly = gd_thing_side(thing) == gd_thing_side(unit);
    if (thing == unit || friendly != wants_friend(input))
        gd_blame(run, input->id);
    if (thing == unit)
        gd_refuse(run, "Choose a unit other than %s itself.", gd_title(run, unit));
    else if (friendly && wants_enemy(input))
        gd_warn(run, "%s is on the same side.", gd_title(run, thing));
    else if (!friendly && wants_friend(input))
        gd_warn(run, "%s is on another side.", gd_title(run, thing));
}

static void check_chosen(PackFrame *frame, const PackInput *input, const GdThing *thing)
{
    GdRun *run = frame->play->run;
    const PackProcedure *procedure = input->procedure;
    if (thing->kind == GD_KIND_UNIT && (input->slot > 0 || !pack_fights_on(run, procedure, thing)))
        gd_require_unit_in_play(run, thing, input->id);
    if (wants_enemy(input) || wants_friend(input)) {
        PackValue actors = frame->slots[0].value;
        gboolean acts = actors.group && g_ptr_array_find((GPtrArray *)actors.group, thing, NULL);
        const GdThing *actor = acts ? thing : pack_first_thing(actors);
        if (actor)
            check_allegiance(run, input, actor, thing);
    }
    gboolean among = is_among(frame, input, thing);
    pack_speak_up(frame);
    if (among || !pack_going(frame->play))
        return;
    gd_blame(run, input->id);
    gd_warn(run, "%s is not among those that the rules allow here.", gd_title(run, thing));
}

static void check_how_many(GdRun *run, const PackInput *input, int count)
{
    int min = gd_node_int(input->node, "min", 0);
    int max = gd_node_int(input->node, "max", GD_MAX_NUMBER);
    if (count < min || count > max)
        gd_blame(run, input->id);
    if (count < min)
        gd_warn(run, "Choose at least %s.", gd_plural(run, "%d unit", "%d units", min));
    else if (count > max)
        gd_warn(run, "Choose at most %s.", gd_plural(run, "%d unit", "%d units", max));
}

void pack_check_units(PackFrame *frame, const PackProcedure *procedure)
{
    GdRun *run = frame->play->run;
    GD_EACH (PackInput, input, procedure->inputs) {
        if (!kind_taken(input) || !gd_in_given(run, input->id))
            continue;
        if (!is_several(input)) {
            check_chosen(frame, input, gd_in_thing(run, input->id));
            continue;
        }
        check_how_many(run, input, (int)gd_in_things(run, input->id)->len);
        GD_EACH (GdThing, unit, gd_in_things(run, input->id))
            check_chosen(frame, input, unit);
    }
}
