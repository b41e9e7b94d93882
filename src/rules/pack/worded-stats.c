/* Stats that hold text, dice, or several weapons or keywords; and <equip> and <drop>. */
#include "dice-values.h"
#include "figures.h"
#include "groups.h"
#include "kit.h"
#include "steps.h"
#include "weapons.h"

/* A default is as it was typed, so it is first put as it would be stored. */
static const char *text_of(GdRun *run, const GdField *field, const GdThing *thing)
{
    const char *stored = gd_get_text(thing, field->key);
    GdValue value = GD_NO_VALUE;
    if (stored)
        return gd_format(run, "%s", stored);
    if (field->fallback && gd_field_parse(field, field->fallback, &value, NULL) && value.text)
        return gd_keep(run, value.text, g_free);
    return "";
}

PackValue pack_worded_value(GdRun *run, const GdField *field, const GdThing *thing)
{
    const char *text = text_of(run, field, thing);
    PackValue value = {.bottom = 1, .word = text};
    if (field->form == GD_FIELD_DICE)
        pack_dice_parse(gd_run_rules(run)->data, text, &value);
    if (field->form == GD_FIELD_DICE || field->form == GD_FIELD_TEXT)
        return value;
    GPtrArray *members = gd_list(run);
    g_autoptr(GArray) kit = gd_kit_read(field->items, text);
    for (guint i = 0; i < kit->len; i++) {
        const GdKitEntry *entry = &g_array_index(kit, GdKitEntry, i);
        for (int copy = 0; copy < entry->count; copy++)
            g_ptr_array_add(members, (gpointer)entry->item->id);
    }
    return pack_group_value(members);
}

static GArray *kit_of(const GdChoice *items, const GPtrArray *members)
{
    GArray *kit = gd_kit_read(items, NULL);
    GD_EACH (char, id, members) {
        const GdChoice *item = gd_choice_find(items, id);
        if (item)
            gd_kit_add(kit, item, 1);
    }
    return kit;
}

const char *pack_show_kit(GdRun *run, const GPtrArray *members, PackType type)
{
    g_autoptr(GArray) kit = kit_of(type.words, members);
    gboolean weapons = pack_is_weapon(gd_run_rules(run)->data, pack_member_type(type));
    return gd_keep(run, gd_kit_describe(kit, !weapons), g_free);
}

static PackValue count_word(PackFrame *frame, const PackExpr *expr)
{
    int count = 0;
    GD_EACH (char, id, pack_members(frame, expr->args[0]))
        count += g_str_equal(id, expr->data);
    return PACK_NUMBER(count);
}

static PackValue list_kinds(PackFrame *frame, const PackExpr *expr)
{
    GPtrArray *kinds = gd_list(frame->play->run);
    GD_EACH (char, id, pack_members(frame, expr->args[0]))
        if (!g_ptr_array_find(kinds, id, NULL))
            g_ptr_array_add(kinds, id);
    return pack_group_value(kinds);
}

PackExpr *pack_kit_property(PackScope *scope, const PackExpr *owner, const char *name)
{
    if (owner->type.member != PACK_WORD)
        return NULL;
    const GdChoice *item = gd_choice_find(owner->type.words, name);
    PackExpr *expr = NULL;
    if (item)
        expr = pack_expr_new(scope->pack, owner->node, count_word, PACK_TYPE(PACK_WHOLE));
    else if (g_str_equal(name, "kinds"))
        expr = pack_expr_new(scope->pack, owner->node, list_kinds, owner->type);
    else if (pack_is_weapon(scope->pack, pack_member_type(owner->type)))
        return NULL;
    if (!expr) {
        g_autoptr(GPtrArray) known = pack_choice_ids(owner->type.words);
        pack_unknown(scope->pack, owner->node, _("“%s” is not one of the choices here."), name,
                     known);
        return pack_expr_new(scope->pack, owner->node, NULL, PACK_TYPE(PACK_ANY));
    }
    expr->args[0] = owner;
    expr->data = name;
    return expr;
}

/* The line is for those who may know the stat, whatever it was worked out from. */
static void store(PackPlay *play, GdThing *owner, const GdField *field, const char *text,
                  gboolean quiet)
{
    GdRun *run = play->run;
    gboolean same = g_str_equal(text_of(run, field, owner), text);
    GdValue value = *text ? GD_TEXT(text) : GD_NO_VALUE;
    gd_set_field(run, owner, field, value);
    pack_set_audience(play, gd_field_audience(play->pack->rules, field, owner));
    g_autofree char *shown = gd_field_describe(field, value);
    if (!field->quiet && !quiet && (!same || play->audience))
        gd_say(run, GD_LINE_RESULT, "%s: %s is now %s.", pack_title(run, owner),
               gd_label_phrase(run, field->label), shown);
}

void pack_set_worded(PackFrame *frame, GdThing *owner, const GdField *field, PackValue value,
                     gboolean quiet)
{
    g_autofree char *text = NULL;
    if (field->form == GD_FIELD_DICE) {
        GdDiceNotation dice = pack_dice_of(frame->play->pack, value);
        if (!value.word || !g_hash_table_contains(frame->play->pack->dice, value.word))
            text = gd_dice_notation_spell(&dice);
    } else if (field->form != GD_FIELD_TEXT) {
        g_autoptr(GArray) kit = kit_of(field->items, value.group);
        text = gd_kit_spell(kit, field->form == GD_FIELD_KEYWORDS);
    }
    if (!text) /* words, or the id of a <die> */
        text = g_strdup(value.word ? value.word : "");
    store(frame->play, owner, field, text, quiet);
}

typedef struct {
    const GdField *field;
    const PackExpr *owner, *item, *count;
} Equip;

static void check_equip(PackScope *scope, PackStep *step)
{
    Equip *equip = step->details;
    const PackExpr *what = pack_required(scope, step->node, "what", PACK_ANY);
    if (what->operation != pack_read_field || what->type.member != PACK_WORD) {
        if (what->type.kind != PACK_ANY)
            pack_mistake(scope->pack, step->node,
                         _("<%s> takes a stat that holds weapons or keywords, as in "
                           "“unit.weapons”. For one weapon, use <set>."),
                         step->node->name);
        return;
    }
    equip->field = what->data;
    equip->owner = what->args[0];
    equip->item = pack_parse(scope, step->node, pack_need(scope->pack, step->node, "item"),
                             pack_member_type(what->type));
    equip->count = pack_optional(scope, step->node, "count", PACK_WHOLE);
}

static void equip_one(PackFrame *frame, const PackStep *step, GdThing *owner, const GdChoice *item,
                      int count)
{
    const GdField *field = ((const Equip *)step->details)->field;
    GdRun *run = frame->play->run;
    g_autoptr(GArray) kit = gd_kit_read(field->items, text_of(run, field, owner));
    gd_kit_add(kit, item, count);
    g_autofree char *text = gd_kit_spell(kit, field->form == GD_FIELD_KEYWORDS);
    store(frame->play, owner, field, text, gd_node_is(step->node, "quiet", "yes"));
}

static void run_equip(PackFrame *frame, const PackStep *step)
{
    const Equip *equip = step->details;
    const GdChoice *item = gd_choice_find(equip->field->items, pack_eval(frame, equip->item).word);
    int count = pack_int(frame, equip->count, 1);
    GdThing *owner = pack_eval_holder(frame, equip->owner);
    if (owner && item && count > 0 && pack_going(frame->play))
        equip_one(frame, step, owner, item, pack_step_is(step, "drop") ? -count : count);
}

const PackStepKind pack_kit_steps[] = {
    {"equip", sizeof(Equip), check_equip, run_equip},
    {"drop", sizeof(Equip), check_equip, run_equip},
    {NULL},
};
