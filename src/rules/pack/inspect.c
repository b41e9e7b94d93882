#include "inspect.h"

#include "engine.h"
#include "families.h"
#include "pack.h"

/* A pack with the same stats, states, types and options as rules that are written in C. */
static GdRules *declarations_as_pack(const GdRules *rules, GError **error)
{
    static const char *const whole[] = {"stat", "state", "option", NULL};
    static const char *const by_id[] = {"type", "phase", "order", "weapon", NULL};
    GdNode *document = gd_node_new("rules");
    GD_EACH (GdNode, part, rules->document->children) {
        const char *id = gd_node_get(part, "id");
        if (g_strv_contains(by_id, part->name))
            gd_node_set(gd_node_add(document, part->name), "id", id);
        else if (g_strv_contains(whole, part->name) && !pack_name_is_built_in(id, PACK_UNIT))
            gd_node_insert(document, -1, gd_node_copy(part));
    }
    return gd_rules_compile(document, error);
}

static void name_things(PackScope *scope, PackSlot *slots, GdState *state, const char *source)
{
    static const struct {
        GdKind thing;
        PackKind value;
    } kinds[] = {
        {GD_KIND_SIDE, PACK_SIDE},
        {GD_KIND_COMMAND, PACK_COMMAND},
        {GD_KIND_UNIT, PACK_UNIT},
        {GD_KIND_FIGURE, PACK_FIGURE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        GD_EACH (GdThing, thing, gd_state_all(state, kinds[i].thing)) {
            if (!strstr(source, thing->id) || scope->count == PACK_MAX_NAMES / 2)
                continue;
            slots[scope->count] = (PackSlot){.value.thing = thing, .set = TRUE};
            scope->names[scope->count] = thing->id;
            scope->types[scope->count++] = PACK_TYPE(kinds[i].value);
        }
    }
}

static char *spell(PackFrame *frame, const PackExpr *expr)
{
    PackValue value = pack_eval(frame, expr);
    PackKind kind = expr->type.kind;
    if (value.thing || value.word)
        return g_strdup(value.thing ? value.thing->id : value.word);
    if (kind == PACK_SWITCH)
        return g_strdup(value.top ? "yes" : "no");
    if (!pack_kind_is_number(kind))
        return gd_text_render_as_written(pack_show(frame->play->run, value, expr->type));
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(
        g_ascii_formatd(digits, sizeof digits, "%.10g", (double)value.top / (double)value.bottom));
}

static char *confirm(PackFrame *frame, const PackExpr *expr, const char *source, GError **error)
{
    if (pack_holds(frame, expr) || frame->play->unknown)
        return g_strdup("yes");
    g_autofree char *left = expr->operation == pack_comparison ? spell(frame, expr->args[0]) : NULL;
    if (left)
        gd_fail(error, _("“%s” does not hold: the first part is %s."), source, left);
    else
        gd_fail(error, _("“%s” does not hold."), source);
    return NULL;
}

static char *work_out(const GdRules *rules, GdState *state, const char *source, PackKind wanted,
                      GError **error)
{
    g_autoptr(GdRules) stand_in = NULL;
    if (!rules->data) {
        rules = stand_in = declarations_as_pack(rules, error);
        if (!rules)
            return NULL;
    }
    PackScope scope = {.pack = rules->data};
    PackSlot slots[PACK_MAX_NAMES] = {0};
    name_things(&scope, slots, state, source);
    g_ptr_array_set_size(rules->diagnostics, 0);
    const PackExpr *expr = pack_parse(&scope, rules->document, source, PACK_TYPE(wanted));
    if (rules->diagnostics->len > 0) {
        gd_fail(error, "%s", ((GdDiagnostic *)rules->diagnostics->pdata[0])->message);
        return NULL;
    }
    g_autoptr(GdRun) probe = gd_probe_new(&(GdContext){rules, state}, NULL);
    PackPlay play = pack_play(probe, TRUE);
    PackFrame frame = {.play = &play, .slots = slots};
    g_autofree char *value =
        wanted == PACK_SWITCH ? confirm(&frame, expr, source, error) : spell(&frame, expr);
    if (value && pack_recover(&play)) {
        gd_fail(error, _("“%s” cannot be worked out."), source);
        return NULL;
    }
    return g_steal_pointer(&value);
}

char *gd_pack_inspect(const GdRules *rules, GdState *state, const char *source, GError **error)
{
    return work_out(rules, state, source, PACK_ANY, error);
}

gboolean gd_pack_confirm(const GdRules *rules, GdState *state, const char *source, GError **error)
{
    g_autofree char *value = work_out(rules, state, source, PACK_SWITCH, error);
    return value != NULL;
}
