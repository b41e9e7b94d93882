#include "form-hints.h"

#define MAX_BANDS 12

typedef struct {
    const PackExpr *to, *adds;
} Band;

struct PackHints {
    const PackExpr *where, *suggest, *remark, *farthest;
    GPtrArray *bands;
};

const PackHints *pack_check_hints(PackScope *scope, const PackInput *input)
{
    Pack *pack = scope->pack;
    const GdNode *node = input->node;
    PackHints *hints = PACK_NEW(pack, PackHints, 1);
    hints->where = pack_optional(scope, node, "where", PACK_SWITCH);
    hints->remark = pack_optional(scope, node, "remark", PACK_WORD);
    hints->farthest = pack_optional(scope, node, "farthest", PACK_FRACTION);
    if (gd_node_get(node, "suggest"))
        hints->suggest = pack_parse(scope, node, gd_node_get(node, "suggest"), input->type);
    hints->bands = pack_array(pack);
    g_autoptr(GPtrArray) nodes = pack_children(node, "band");
    GD_EACH (GdNode, child, nodes) {
        Band *band = PACK_NEW(pack, Band, 1);
        band->to = pack_required(scope, child, "to", PACK_FRACTION);
        band->adds = pack_optional(scope, child, "adds", PACK_WHOLE);
        g_ptr_array_add(hints->bands, band);
    }

    if (hints->suggest && input->fallback)
        pack_mistake(pack, node, _("Give “%s” or “%s”, not both."), "default", "suggest");
    if (hints->where && input->type.kind != PACK_UNIT && input->type.member != PACK_UNIT)
        pack_mistake(pack, node, _("“where” says which units are offered. For this, use “when”."));
    if (nodes->len > MAX_BANDS || (nodes->len && input->type.kind != PACK_DISTANCE) ||
        (hints->farthest && nodes->len == 0))
        pack_mistake(pack, node,
                     _("A distance can have up to %d <band>s, and “farthest” goes with them."),
                     MAX_BANDS);
    return hints->where || hints->suggest || hints->remark || nodes->len ? hints : NULL;
}

typedef struct {
    PackPlay play;
    PackSlot slots[PACK_MAX_NAMES];
    PackFrame frame;
} Look;

static const PackHints *look_at(Look *look, GdRun *run, const PackInput *input)
{
    *look =
        (Look){.play = pack_play(run, TRUE), .frame = {.play = &look->play, .slots = look->slots}};
    pack_take_inputs(&look->frame, input->procedure);
    for (int i = 0; i <= input->slot; i++)
        look->slots[i].set = TRUE;
    return input->hints;
}

gboolean pack_hints_accept(GdRun *run, const PackInput *input, const GdThing *thing)
{
    if (!input->hints || !input->hints->where)
        return TRUE;
    Look look;
    const PackHints *hints = look_at(&look, run, input);
    PackValue *value = &look.slots[input->slot].value;
    if (input->type.member) {
        GPtrArray *alone = gd_list(run);
        g_ptr_array_add(alone, (gpointer)thing);
        *value = (PackValue){.top = 1, .bottom = 1, .group = alone};
    } else {
        *value = (PackValue){.thing = (GdThing *)thing};
    }
    return pack_holds(&look.frame, hints->where) || look.play.unknown;
}

static const char *suggest(GdRun *run, const GdInput *declared)
{
    Look look;
    PackValue value = pack_eval(&look.frame, look_at(&look, run, declared->data)->suggest);
    /* A call would give a secret away, but for a hidden unit, which makes the call secret. */
    const char *secret = look.play.audience;
    if (look.play.unknown || (secret && g_strcmp0(secret, gd_thing_audience(value.thing)) != 0))
        return NULL;
    if (declared->type == GD_INPUT_NUMBER)
        value.top = CLAMP(value.top, declared->min, declared->max);
    GdScale scale = gd_rules_scale(gd_run_rules(run), gd_run_state(run));
    return gd_keep(run, pack_spell_input(declared->data, value, scale), g_free);
}

static const char *remark(GdRun *run, const GdInput *declared)
{
    Look look;
    const PackHints *hints = look_at(&look, run, declared->data);
    PackValue value = pack_eval(&look.frame, hints->remark);
    return value.word && *value.word ? pack_show(run, value, hints->remark->type) : NULL;
}

static int hundredths(PackFrame *frame, const PackExpr *distance)
{
    PackValue value = pack_eval(frame, distance);
    return (int)CLAMP(value.top * 100 / value.bottom, 0, GD_DISTANCE(GD_MAX_NUMBER));
}

static void list_bands(GdRun *run, const GdInput *declared, GArray *bands)
{
    Look look;
    const PackHints *hints = look_at(&look, run, declared->data);
    int farthest = hints->farthest ? hundredths(&look.frame, hints->farthest) : G_MAXINT;
    GD_EACH (Band, band, hints->bands) {
        int to = hundredths(&look.frame, band->to), adds = pack_int(&look.frame, band->adds, 0);
        gd_band_add(run, bands, MIN(to, farthest),
                    adds ? gd_phrase(run, "%+d to the dice", adds) : NULL);
    }
    if (look.play.unknown)
        g_array_set_size(bands, 0);
}

void pack_declare_hints(const PackInput *input, GdInput *declared)
{
    const PackHints *hints = input->hints;
    if (hints && hints->suggest) {
        declared->suggest = suggest;
        declared->fallback = NULL;
    }
    if (hints && hints->remark)
        declared->remark = remark;
    if (hints && hints->bands->len)
        declared->bands = list_bands;
    if (gd_node_is(input->node, "bands", "no"))
        declared->bands = NULL;
}
