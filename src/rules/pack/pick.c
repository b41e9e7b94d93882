/* <pick>: one member of a group, at random, by role or by the GM's choice. */
#include "figures.h"
#include "groups.h"
#include "steps.h"
#include "tracks.h"

#define MOST_LISTED 12 /* on the faces of the die */

typedef enum { AT_RANDOM, BY_GM, FIRST, LAST } Way;

typedef struct {
    const PackExpr *from, *where;
    const GPtrArray *roles;
    const PackText *prompt;
    Way way;
} Pick;

static void check_roles(Pack *pack, const PackStep *step, Pick *pick)
{
    pick->roles = pack_split(pack, gd_node_get(step->node, "role"));
    PackKind member = pick->from->type.member;
    if (pick->roles->len && member != PACK_FIGURE && member != PACK_ANY)
        pack_mistake(pack, step->node, _("Only figures have roles. Pick from “unit.men”."));
    g_autoptr(GPtrArray) known = pack_choice_ids(pack->roles);
    GD_EACH (char, role, pick->roles)
        if (!gd_choice_find(pack->roles, role))
            pack_unknown(pack, step->node, _("There is no role “%s”. Declare it as a <role>."),
                         role, known);
}

static void check_pick(PackScope *scope, PackStep *step)
{
    static const char *const ways[] = {"random", "gm", "first", "last", NULL};
    Pick *pick = step->details;
    const GdNode *node = step->node;
    pick->from = pack_parse_group(scope, node, "from");
    check_roles(scope->pack, step, pick);
    pick->way = pack_pick(scope->pack, node, "by", ways);
    if (!gd_node_get(node, "by") && (pick->roles->len || gd_node_get(node, "prompt")))
        pick->way = gd_node_get(node, "prompt") ? BY_GM : FIRST;
    pick->prompt = pack_text(scope, node, gd_node_get(node, "prompt"));
    pack_name_result(scope, step, pack_member_type(pick->from->type));
    pick->where = pack_optional(scope, node, "where", PACK_SWITCH);
}

static GPtrArray *with_role(PackPlay *play, const GPtrArray *figures, const GPtrArray *roles)
{
    GPtrArray *found = gd_list(play->run);
    GD_EACH (char, role, roles)
        GD_EACH (GdThing, figure, found->len ? NULL : figures)
            if (g_str_equal(pack_role_of(play->pack, figure), role))
                g_ptr_array_add(found, figure);
    return found;
}

static const GPtrArray *find_candidates(PackFrame *frame, const PackStep *step)
{
    const Pick *pick = step->details;
    PackType group = pick->from->type;
    GPtrArray *found = gd_list(frame->play->run);
    GD_EACH (void, member, pack_members(frame, pick->from)) {
        PackValue value = pack_member_value(group, member);
        frame->slots[step->slot] = (PackSlot){.value = value, .set = TRUE};
        if (!pack_holds(frame, pick->where))
            continue;
        pack_count_in(frame->play, value.thing);
        g_ptr_array_add(found, member);
    }
    if (pick->roles->len &&
        pack_work(frame->play, step->node, (int)(found->len * pick->roles->len)))
        return with_role(frame->play, found, pick->roles);
    return found;
}

/* What all may know of a figure and that is not so of the rank and file. */
static const char *describe_figure(GdRun *run, const GdThing *figure)
{
    const GdRules *rules = gd_run_rules(run);
    const char *list = NULL;
    GD_EACH (GdField, field, figure->kind == GD_KIND_FIGURE ? rules->fields : NULL) {
        if (field->of != GD_KIND_FIGURE || field->quiet || !gd_has(figure, field->key) ||
            gd_field_is_secret(rules, field, figure->state) ||
            gd_value_equal(gd_get(figure, field->key), gd_get(figure->parent, field->key)))
            continue;
        g_autofree char *value = gd_field_reading(field, figure);
        const char *label = gd_label_phrase(run, field->label);
        list = gd_join(run, list, field->is_state ? label : gd_format(run, "%s %s", label, value));
    }
    const char *title = pack_figure_title(run, figure);
    return list ? gd_format(run, "%s: %s", title, list) : title;
}

static GdItem item_for(GdRun *run, gpointer member, PackType group)
{
    PackValue value = pack_member_value(group, member);
    return (GdItem){.id = value.thing ? value.thing->id : value.word,
                    .label = value.thing && group.member == PACK_FIGURE
                                 ? describe_figure(run, value.thing)
                                 : pack_show(run, value, pack_member_type(group))};
}

static GPtrArray *each_once(GdRun *run, const GPtrArray *members)
{
    GPtrArray *once = gd_list(run);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GD_EACH (void, member, members)
        if (g_hash_table_add(seen, member))
            g_ptr_array_add(once, member);
    return once;
}

void pack_list_members(GdRun *run, const GPtrArray *members, PackType group, GArray *choices)
{
    GD_EACH (void, member, each_once(run, members)) {
        const GdChoice *word =
            group.member == PACK_WORD ? gd_choice_find(group.words, member) : NULL;
        GdItem item = item_for(run, member, group);
        GdChoice choice = {item.id,
                           word ? word->label : gd_keep(run, gd_text_render(item.label), g_free)};
        g_array_append_val(choices, choice);
    }
}

static gpointer ask_gm(PackFrame *frame, const PackStep *step, const GPtrArray *members)
{
    GdRun *run = frame->play->run;
    const Pick *pick = step->details;
    GdItem *items = gd_keep(run, g_new0(GdItem, members->len), g_free);
    GD_EACH (void, member, members)
        items[member_at] = item_for(run, member, pick->from->type);
    GdQuestion question = {
        .kind = GD_ASK_CHOICE,
        .prompt = pick->prompt ? pack_fill(frame, pick->prompt) : gd_phrase(run, "Which one?"),
        .fallback = items[members->len - 1].id, /* of figures, the least notable */
        .items = items,
        .n_items = (int)members->len};
    const char *answer = pack_going(frame->play) ? gd_ask(run, &question) : "";
    GD_EACH (void, member, members)
        if (g_str_equal(items[member_at].id, answer)) {
            gd_say(run, GD_LINE_WORKING, "%s %s", question.prompt, items[member_at].label);
            return member;
        }
    return NULL;
}

/* The place of the first member who is just like the one that the die names. */
static int first_alike(const int *faces, int count, gconstpointer members)
{
    const GPtrArray *all = members;
    guint at = 0;
    g_ptr_array_find((GPtrArray *)all, all->pdata[faces[0] - 1], &at);
    return (int)at;
}

/* "1: Sergeant, 2 to 10: A man", for whoever rolls a real die. */
static const char *describe_faces(GdRun *run, const GPtrArray *members, PackType group)
{
    const char *list = NULL;
    for (guint from = 0, to = 0, listed = 0; from < members->len; from = ++to) {
        while (to + 1 < members->len && members->pdata[to + 1] == members->pdata[from])
            to++;
        if (listed++ == MOST_LISTED)
            return gd_join(run, list, "…");
        const char *faces = from == to ? gd_format(run, "%u", from + 1)
                                       : gd_phrase(run, "%d to %d", (int)from + 1, (int)to + 1);
        const char *who = item_for(run, members->pdata[from], group).label;
        list = gd_format(run, "%s%s%s", list ? list : "", list ? "; " : "",
                         gd_phrase(run, "%s: %s", faces, who));
    }
    return list;
}

static gpointer roll_for_one(PackFrame *frame, const PackStep *step, const GPtrArray *members)
{
    GdRun *run = frame->play->run;
    const Pick *pick = step->details;
    if (members->len > GD_MAX_SIDES) {
        pack_fail(frame->play, step->node,
                  gd_phrase(run, "one can be picked at random from %d at most.", GD_MAX_SIDES));
        return NULL;
    }
    const char *label = gd_node_get(step->node, "label") ? gd_label_phrase(run, step->label)
                                                         : gd_phrase(run, "At random");
    gd_say(run, GD_LINE_WORKING, "%s", describe_faces(run, members, pick->from->type));
    GdDice die = {.label = label,
                  .count = 1,
                  .sides = (int)members->len,
                  .reading = GD_READ_FACES,
                  .classify = first_alike,
                  .data = members};
    gpointer member = members->pdata[gd_roll(run, &die).value];
    gd_say(run, GD_LINE_WORKING, "%s: %s", label, item_for(run, member, pick->from->type).label);
    return member;
}

static gpointer choose(PackFrame *frame, const PackStep *step, const GPtrArray *members)
{
    const Pick *pick = step->details;
    const GPtrArray *different = each_once(frame->play->run, members);
    if (different->len == 0)
        return NULL;
    if (different->len == 1 || pick->way == FIRST)
        return members->pdata[0];
    if (pick->way == LAST)
        return members->pdata[members->len - 1];
    return pick->way == BY_GM ? ask_gm(frame, step, different) : roll_for_one(frame, step, members);
}

static void run_pick(PackFrame *frame, const PackStep *step)
{
    const Pick *pick = step->details;
    const GPtrArray *members = find_candidates(frame, step);
    if (!pack_going(frame->play))
        return;
    PackValue value = pack_member_value(pick->from->type, choose(frame, step, members));
    if (pick->from->type.member == PACK_FIGURE)
        value.thing = pack_single_out(frame->play, value.thing);
    pack_store(frame, step->slot, value);
}

const PackStepKind pack_pick_steps[] = {
    {"pick", sizeof(Pick), check_pick, run_pick},
    {NULL},
};
