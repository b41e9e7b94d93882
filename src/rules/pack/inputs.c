/* A procedure's <input>s: checked, declared for the forms, and read in a run. */
#include "steps.h"

enum { NUMBER, DISTANCE, SWITCH, CHOICE, WEAPON, UNIT, ENEMY, FRIEND, SIDE };

static const char *const type_names[] = {"number", "distance", "switch", "choice", "weapon",
                                         "unit",   "enemy",    "friend", "side",   NULL};
static const struct {
    PackKind kind;
    GdInputType type;
} types[] = {
    {PACK_WHOLE, GD_INPUT_NUMBER},  {PACK_DISTANCE, GD_INPUT_DISTANCE},
    {PACK_SWITCH, GD_INPUT_SWITCH}, {PACK_WORD, GD_INPUT_CHOICE},
    {PACK_WORD, GD_INPUT_CHOICE},   {PACK_UNIT, GD_INPUT_THING},
    {PACK_UNIT, GD_INPUT_THING},    {PACK_UNIT, GD_INPUT_THING},
    {PACK_SIDE, GD_INPUT_THING},
};

static const GdChoice *input_words(Pack *pack, const GdNode *node, int form)
{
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
    if (gd_node_get(node, "like") || gd_node_child(node, "choice", NULL))
        return CHOICE;
    return gd_node_is(node, "id", "unit") ? UNIT : NUMBER;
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
    if (input->type.kind == PACK_WORD)
        input->type.words = input_words(pack, node, input->form);
    if (gd_node_get(node, "default"))
        input->fallback = pack_parse(scope, node, gd_node_get(node, "default"), input->type);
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
    } else if ((input->form == ENEMY || input->form == FRIEND) && !scope->procedure->has_unit) {
        pack_mistake(pack, node, _("An enemy or a friend needs the input “unit” before it."));
    }
    input->slot = pack_scope_add(scope, node, input->id, input->type);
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
    switch (input->type.kind) {
    case PACK_UNIT:
    case PACK_SIDE:
        return (PackValue){.thing = gd_in_thing(run, input->id)};
    case PACK_WORD:
        return (PackValue){.word = pack_word(input->type.words, gd_in_text(run, input->id))};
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

static gboolean accepts(GdRun *run, const GdInput *declared, const GdThing *thing)
{
    const PackInput *input = declared->data;
    if (input->slot == 0 && input->procedure->has_unit &&
        pack_fights_on(run, input->procedure, thing))
        return TRUE;
    if (input->form == ENEMY ? !gd_accepts_enemy(run, declared, thing) : !gd_unit_in_play(thing))
        return FALSE;
    if (input->form == FRIEND && !gd_accepts_friend(run, declared, thing))
        return FALSE;
    /* A unit that breaks a rule by itself is the GM's to overrule: it leaves the list whole. */
    Look look;
    look_at(&look, run, declared);
    for (guint i = input->slot; i < input->procedure->inputs->len; i++)
        look.slots[i].set = FALSE;
    if (!pack_allows(&look.frame, input->procedure))
        return TRUE;
    look.slots[input->slot] = (PackSlot){.value.thing = (GdThing *)thing, .set = TRUE};
    return pack_allows(&look.frame, input->procedure);
}

static gboolean applies(GdRun *run, const GdInput *declared)
{
    Look look;
    const PackInput *input = look_at(&look, run, declared);
    return pack_holds(&look.frame, input->when) || look.play.unknown;
}

static char *spell(const PackInput *input, PackValue value, GdScale scale)
{
    gint64 bottom = MAX(value.bottom, 1);
    switch (input->type.kind) {
    case PACK_UNIT:
    case PACK_SIDE:
        return value.thing ? g_strdup(value.thing->id) : NULL;
    case PACK_WORD:
        return value.word && *value.word ? g_strdup(value.word) : NULL;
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
    return gd_keep(run, spell(input, value, gd_rules_scale(gd_run_rules(run), gd_run_state(run))),
                   g_free);
}

static void declare_fallback(Pack *pack, const PackInput *input, GdInput *declared)
{
    if (!input->fallback) {
        declared->fallback = input->form == SWITCH ? "no" : NULL;
    } else if (input->fallback->operation) {
        declared->suggest = suggest;
    } else if (input->form == DISTANCE) {
        declared->fallback = gd_node_get(input->node, "default");
    } else {
        PackValue value = input->fallback->constant;
        declared->fallback = pack_keep(pack, spell(input, value, GD_SCALE_INCHES));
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
        .kinds = input->form == SIDE ? GD_KIND_BIT(GD_KIND_SIDE) : 0,
        .choices = input->type.words,
        .remembered = gd_node_is(node, "remembered", "yes"),
        .accepts = input->type.kind == PACK_UNIT ? accepts : NULL,
        .applies = input->when ? applies : NULL,
        .data = input,
        .bands = input->form == DISTANCE ? pack_list_bands : NULL,
    };
    if (input->form == NUMBER) {
        declared.min = gd_node_int(node, "min", 0);
        declared.max = gd_node_int(node, "max", GD_MAX_NUMBER);
        if (!declared.likely_max)
            declared.likely_max = MIN(declared.max, declared.min + 10);
        if (declared.min > declared.max)
            pack_mistake(pack, node, _("“min” is more than “max”."));
    }
    if (g_str_equal(input->id, "unit") && !gd_node_get(node, "label"))
        declared.label = N_("Unit");
    declare_fallback(pack, input, &declared);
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

void pack_check_units(PackFrame *frame, const PackProcedure *procedure)
{
    GdRun *run = frame->play->run;
    const GdThing *unit = procedure->has_unit ? frame->slots[0].value.thing : NULL;
    GD_EACH (PackInput, input, procedure->inputs) {
        const GdThing *thing = frame->slots[input->slot].value.thing;
        if (input->type.kind != PACK_UNIT || !thing || !gd_in_given(run, input->id))
            continue;
        if (input->slot > 0 || !pack_fights_on(run, procedure, thing))
            gd_require_in_play(run, input->id);
        if (!unit || (input->form != ENEMY && input->form != FRIEND))
            continue;
        gboolean friendly = gd_thing_side(thing) == gd_thing_side(unit);
        if (thing == unit || friendly != (input->form == FRIEND))
            gd_blame(run, input->id);
        if (thing == unit)
            gd_refuse(run, "Choose a unit other than %s itself.", gd_title(run, unit));
        else if (friendly && input->form == ENEMY)
            gd_warn(run, "%s is on the same side.", gd_title(run, thing));
        else if (!friendly && input->form == FRIEND)
            gd_warn(run, "%s is on another side.", gd_title(run, thing));
    }
}
