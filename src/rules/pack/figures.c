/* What an expression can read of figures, and singling one out. */
#include "figures.h"

#include "groups.h"

#define SINGLED_OUT "pack.singled-out" /* a memo of the run */

static const GdChoice conditions[] = {{"able", N_("Able")},         {"dead", N_("Dead")},
                                      {"wounded", N_("Wounded")},   {"fled", N_("Fled")},
                                      {"captured", N_("Captured")}, {NULL}};

static void add_role(GArray *roles, const char *id, const char *label)
{
    if (id && roles->len < PACK_MAX_PARTS && !gd_choice_find((GdChoice *)(gpointer)roles->data, id))
        g_array_append_vals(roles, &(GdChoice){id, label}, 1);
}

void pack_check_roles(Pack *pack)
{
    GArray *roles = g_array_sized_new(TRUE, TRUE, sizeof(GdChoice), 1);
    const GdChoice *declared = pack_choices(pack, pack->rules->document, "role");
    for (const GdChoice *role = declared; role && role->id; role++)
        add_role(roles, role->id, role->label);
    GD_EACH (GdUnitType, type, pack->rules->types)
        GD_EACH (GdNode, figure, type->node->children)
            add_role(roles, gd_node_get(figure, "role"), gd_node_get(figure, "role"));
    pack->roles = pack_keep(pack, g_array_free(roles, FALSE));
}

/* The GM types a role as he likes, so its label or another case will do. */
const char *pack_role_of(const Pack *pack, const GdThing *figure)
{
    const char *typed = gd_get_text(figure, FACT_ROLE);
    for (const GdChoice *role = pack->roles; typed && role->id; role++)
        if (g_ascii_strcasecmp(role->id, typed) == 0 ||
            g_ascii_strcasecmp(role->label, typed) == 0 ||
            g_ascii_strcasecmp(gd_label(role->label), typed) == 0)
            return role->id;
    return "";
}

static GdThing *unit_of(GdThing *figure)
{
    return figure && figure->kind == GD_KIND_FIGURE ? figure->parent : figure;
}

const char *pack_figure_title(GdRun *run, const GdThing *figure)
{
    const Pack *pack = gd_run_rules(run)->data;
    const char *unit = gd_title(run, unit_of((GdThing *)figure));
    const GdChoice *role = gd_choice_find(pack->roles, pack_role_of(pack, figure));
    const char *who = role ? gd_label_phrase(run, role->label) : gd_get_text(figure, FACT_ROLE);
    if (figure->kind == GD_KIND_FIGURE && gd_has(figure, FACT_NAME))
        who = gd_title(run, figure);
    /* Translators: "Sergeant Bourne of B Company (2)". */
    return who ? gd_phrase(run, "%s of %s", who, unit) : gd_phrase(run, "A man of %s", unit);
}

const char *pack_title(GdRun *run, const GdThing *thing)
{
    return thing->kind == GD_KIND_FIGURE ? pack_figure_title(run, thing) : gd_title(run, thing);
}

static GdThing *owner_of(PackFrame *frame, const PackExpr *expr)
{
    return pack_eval(frame, expr->args[0]).thing;
}

/* `code` says whether the able are wanted, or those who are down. */
static PackValue read_men(PackFrame *frame, const PackExpr *expr)
{
    GdThing *unit = owner_of(frame, expr);
    GPtrArray *men = gd_list(frame->play->run);
    int ranks = expr->code ? gd_get_int(unit, FACT_MEN) : 0;
    if (!unit || !pack_work(frame->play, expr->node, ranks + (int)gd_thing_children(unit)->len))
        return pack_group_value(men);
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        if (figure->kind == GD_KIND_FIGURE && gd_figure_is_able(figure) == expr->code)
            g_ptr_array_add(men, figure);
    for (int i = 0; i < ranks; i++)
        g_ptr_array_add(men, unit);
    return pack_group_value(men);
}

static PackValue read_away(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *unit = owner_of(frame, expr);
    return PACK_NUMBER(unit ? gd_unit_away(unit, expr->code) : 0);
}

static PackValue read_points(PackFrame *frame, const PackExpr *expr)
{
    return PACK_NUMBER(gd_get_int(owner_of(frame, expr), FACT_POINTS));
}

static PackValue read_role(PackFrame *frame, const PackExpr *expr)
{
    return (PackValue){.word = pack_role_of(frame->play->pack, owner_of(frame, expr))};
}

static PackValue read_unit(PackFrame *frame, const PackExpr *expr)
{
    return (PackValue){.thing = unit_of(owner_of(frame, expr))};
}

static PackValue read_side(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *figure = owner_of(frame, expr);
    return (PackValue){.thing = figure ? gd_thing_side(figure) : NULL};
}

static PackValue read_able(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *figure = owner_of(frame, expr);
    return PACK_NUMBER(figure && !gd_has(figure, FACT_STATUS));
}

static PackValue read_named(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *figure = owner_of(frame, expr);
    return PACK_NUMBER(figure && figure->kind == GD_KIND_FIGURE && gd_has(figure, FACT_NAME));
}

static PackValue read_status(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *figure = owner_of(frame, expr);
    const char *status = gd_has(figure, FACT_STATUS) ? gd_get_text(figure, FACT_STATUS) : "able";
    return (PackValue){.word = pack_word(conditions, figure ? status : NULL)};
}

static const struct {
    const char *name;
    PackKind of;
    PackType type;
    PackOperation read;
    int code;
} properties[] = {
    {"men", PACK_UNIT, {PACK_WHOLE, .member = PACK_FIGURE}, read_men, TRUE},
    {"fallen", PACK_UNIT, {PACK_WHOLE, .member = PACK_FIGURE}, read_men, FALSE},
    {"dead", PACK_UNIT, {PACK_WHOLE}, read_away, GD_LOSS_DEAD},
    {"wounded", PACK_UNIT, {PACK_WHOLE}, read_away, GD_LOSS_WOUNDED},
    {"fled", PACK_UNIT, {PACK_WHOLE}, read_away, GD_LOSS_FLED},
    {"captured", PACK_UNIT, {PACK_WHOLE}, read_away, GD_LOSS_CAPTURED},
    {"points", PACK_UNIT, {PACK_WHOLE}, read_points},
    {"role", PACK_FIGURE, {PACK_WORD}, read_role},
    {"unit", PACK_FIGURE, {PACK_UNIT}, read_unit},
    {"side", PACK_FIGURE, {PACK_SIDE}, read_side},
    {"able", PACK_FIGURE, {PACK_SWITCH}, read_able},
    {"named", PACK_FIGURE, {PACK_SWITCH}, read_named},
    {"status", PACK_FIGURE, {PACK_WORD, conditions}, read_status},
};

PackExpr *pack_figure_property(PackScope *scope, const PackExpr *owner, const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++) {
        if (properties[i].of != owner->type.kind || !g_str_equal(properties[i].name, name))
            continue;
        PackExpr *expr =
            pack_expr_new(scope->pack, owner->node, properties[i].read, properties[i].type);
        expr->args[0] = owner;
        expr->code = properties[i].code;
        if (expr->operation == read_role)
            expr->type.words = scope->pack->roles;
        return expr;
    }
    return NULL;
}

void pack_add_figure_properties(GPtrArray *known, PackKind of)
{
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++)
        if (properties[i].of == of)
            g_ptr_array_add(known, (gpointer)properties[i].name);
}

GdThing *pack_single_out(PackPlay *play, GdThing *figure)
{
    GdRun *run = play->run;
    if (!figure || figure->kind != GD_KIND_UNIT || play->looking)
        return figure;
    if (gd_get_int(figure, FACT_MEN) <= 0)
        return NULL;
    GPtrArray *singled = g_datalist_get_data(gd_run_memos(run), SINGLED_OUT);
    if (!singled) {
        singled = gd_list(run);
        g_datalist_set_data(gd_run_memos(run), SINGLED_OUT, singled);
    }
    GdThing *man = gd_single_out(run, figure, NULL);
    if (man)
        g_ptr_array_add(singled, man);
    return man;
}

/* The name that he came by stands for the same man from now on. */
GdThing *pack_eval_holder(PackFrame *frame, const PackExpr *owner)
{
    GdThing *thing = pack_eval(frame, owner).thing;
    if (owner->type.kind != PACK_FIGURE || !pack_going(frame->play))
        return thing;
    thing = pack_single_out(frame->play, thing);
    if (owner->operation == pack_variable)
        frame->slots[owner->code].value.thing = thing;
    return thing;
}

static gboolean stands_out(const GdRules *rules, const GdThing *man)
{
    GD_EACH (GdField, field, rules->fields)
        if (field->of == GD_KIND_FIGURE && !field->track &&
            !gd_value_equal(gd_get(man, field->key), gd_get(man->parent, field->key)))
            return TRUE;
    return gd_has(man, FACT_HOME);
}

void pack_close_ranks(GdRun *run)
{
    const GPtrArray *singled = g_datalist_get_data(gd_run_memos(run), SINGLED_OUT);
    for (guint i = singled ? singled->len : 0; i > 0; i--) {
        GdThing *man = singled->pdata[i - 1];
        GdThing *unit = man->parent;
        int loss = gd_loss_find(gd_get_text(man, FACT_STATUS));
        if (man->kind != GD_KIND_FIGURE ||
            (loss != GD_LOSS_DEAD && stands_out(gd_run_rules(run), man)))
            continue;
        gd_remove(run, man);
        gd_tally(run, unit, loss < 0 ? FACT_MEN : gd_loss_kinds[loss].away_key, 1);
    }
}

static void say_fall(GdRun *run, const GdThing *figure, GdLoss loss)
{
    gboolean notable = gd_has(figure, FACT_NAME) || gd_has(figure, FACT_ROLE);
    const char *title = pack_figure_title(run, figure);
    const char *fate = gd_label_phrase(run, gd_loss_kinds[loss].label);
    if (notable && loss == GD_LOSS_DEAD)
        gd_say(run, GD_LINE_EVENT, "%s is killed.", title);
    else if (notable)
        gd_say(run, GD_LINE_EVENT, "%s: %s.", title, fate);
    const char *one = gd_plural(run, "%d figure", "%d figures", 1);
    if (notable)
        gd_say(run, GD_LINE_TABLE, "Take %s off the table.", title);
    else if (loss == GD_LOSS_DEAD)
        gd_say(run, GD_LINE_TABLE, "Take %s off %s.", one, gd_title(run, figure->parent));
    else
        gd_say(run, GD_LINE_TABLE, "Take %s off %s: %s.", one, gd_title(run, figure->parent), fate);
}

/* A man who is down already, such as a wounded man who is captured, only changes his condition. */
void pack_lose_figure(GdRun *run, GdThing *figure, GdLoss loss, gboolean quiet)
{
    if (!gd_figure_is_able(figure)) {
        if (!quiet && !gd_is(figure, FACT_STATUS, gd_loss_kinds[loss].id))
            gd_say(run, GD_LINE_RESULT, "%s: %s.", pack_figure_title(run, figure),
                   gd_label_phrase(run, gd_loss_kinds[loss].label));
        gd_correct_figure(run, figure, loss);
        return;
    }
    gd_lose_figure(run, figure, loss);
    gd_tally(run, figure->parent, PACK_FACT_PHASE_LOSS, 1);
    if (quiet)
        return;
    say_fall(run, figure, loss);
    if (gd_unit_figures(figure->parent) == 0)
        gd_say(run, GD_LINE_EVENT, "%s has no figures left.", gd_title(run, figure->parent));
}

void pack_recover_figure(GdRun *run, GdThing *figure)
{
    if (gd_figure_is_able(figure))
        return;
    gd_unset(run, figure, FACT_STATUS);
    gd_unset(run, figure, FACT_FELL);
    gd_say(run, GD_LINE_TABLE, "Put %s back on the table.", pack_figure_title(run, figure));
}
