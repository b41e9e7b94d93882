/* The steps that change the game, speak, or say no. */
#include "figures.h"
#include "groups.h"
#include "memos.h"
#include "turns.h"
#include "weapons.h"

#define MAX_MEASURES 64

typedef struct {
    const GdField *field;
    const PackExpr *owner, *value;
    const PackExpr *group; /* in place of one owner, or NULL */
} Change;

/* "firers.moved" reads as a total, but is set for each of them. */
static const PackExpr *for_each_member(Change *change, const PackExpr *what)
{
    if (what->operation != pack_read_total)
        return what;
    PackKind member = what->args[0]->type.member;
    const PackExpr *each = what->args[1];
    if (each->operation != pack_read_field || member == PACK_FIGURE ||
        ((const GdField *)each->data)->form != GD_FIELD_PLAIN)
        return what;
    change->group = what->args[0];
    return each;
}

/* Words have no total, so "firers.formation" can only be set. NULL for anything else. */
static const PackExpr *word_of_each_member(PackScope *scope, const PackStep *step)
{
    const char *source = gd_node_get(step->node, "what");
    const char *dot = source ? strrchr(source, '.') : NULL;
    const GdField *field = dot ? gd_rules_field(scope->pack->rules, dot + 1) : NULL;
    if (!field || field->is_state || field->items || gd_field_is_number(field))
        return NULL;
    g_autofree char *before = g_strndup(source, dot - source);
    const PackExpr *owner = pack_parse(scope, step->node, before, PACK_TYPE(PACK_ANY));
    PackKind kind = owner->type.kind, member = owner->type.member;
    if (kind == PACK_ANY)
        return owner;
    if (kind == PACK_COMMAND || kind == PACK_SIDE || kind == PACK_GAME)
        member = PACK_UNIT;
    gboolean through_unit = member == PACK_UNIT && field->of == GD_KIND_FIGURE;
    if (member == PACK_FIGURE || (pack_thing_kind(member) != field->of && !through_unit))
        return NULL;
    ((Change *)step->details)->group = pack_as_group(scope, owner, before);
    PackExpr *each =
        pack_expr_new(scope->pack, step->node, pack_read_field, pack_field_type(field));
    each->data = field;
    each->args[0] = pack_expr_new(scope->pack, step->node, NULL, PACK_TYPE(member));
    return each;
}

static void check_change(PackScope *scope, PackStep *step)
{
    Change *change = step->details;
    gboolean adds = pack_step_is(step, "add");
    const PackExpr *what = word_of_each_member(scope, step);
    if (!what)
        what = pack_required(scope, step->node, "what", PACK_ANY);
    if (pack_check_memo_change(scope, step, what))
        return;
    what = for_each_member(change, what);
    PackType wanted = PACK_TYPE(PACK_ANY);
    if (what->operation == pack_read_field) {
        const GdField *field = change->field = what->data;
        change->owner = what->args[0];
        wanted = field->is_state ? PACK_TYPE(PACK_SWITCH) : what->type;
        gboolean for_all = field->of == GD_KIND_FIGURE && change->owner->type.kind != PACK_FIGURE;
        if (adds && field->items)
            pack_mistake(scope->pack, step->node, _("“%s” holds several. Use <equip> or <drop>."),
                         field->id);
        else if (adds && field->full)
            pack_mistake(scope->pack, step->node, _("“%s” is a track. Use <damage> or <repair>."),
                         field->id);
        else if (adds && (!gd_field_is_number(field) || for_all))
            pack_mistake(scope->pack, step->node, _("“%s” is not a number to add to. Use <set>."),
                         field->id);
    } else if (what->type.kind != PACK_ANY) {
        pack_mistake(scope->pack, step->node,
                     _("Only a stat or a state can be changed, as in “unit.shaken”. For figures "
                       "use <lose>."));
    }
    const char *source = pack_need(scope->pack, step->node, adds ? "amount" : "to");
    change->value = pack_parse(scope, step->node, *source ? source : "0",
                               wanted.member ? (PackType){PACK_ANY, wanted.words} : wanted);
    PackType given = change->value->type;
    if (wanted.member && !adds && given.kind != PACK_ANY && given.member != wanted.member)
        pack_mistake(scope->pack, step->node, _("“%s” holds several. Use <equip> or <drop>."),
                     change->field->id);
}

static void say_change(GdRun *run, const GdField *field, const GdThing *owner, PackValue value)
{
    const char *label = gd_label_phrase(run, field->label);
    if (!field->is_state)
        gd_say(run, GD_LINE_RESULT, "%s: %s is now %s.", pack_title(run, owner), label,
               gd_node_is(field->node, "type", "needs")
                   ? gd_format(run, "%d+", (int)value.top)
                   : pack_show(run, value, pack_field_type(field)));
    else if (value.top)
        gd_say(run, GD_LINE_RESULT, "%s: %s.", pack_title(run, owner), label);
    else
        gd_say(run, GD_LINE_RESULT, "%s: no longer %s.", pack_title(run, owner), label);
}

static GdValue stored_value(const GdField *field, PackValue value)
{
    if (field->is_state)
        return value.top ? GD_NUMBER(1) : GD_NO_VALUE;
    if (value.word)
        return *value.word ? GD_TEXT(value.word) : GD_NO_VALUE;
    return GD_NUMBER((int)value.top);
}

static void change_one(PackPlay *play, const PackStep *step, GdThing *owner, PackValue value)
{
    const GdField *field = ((const Change *)step->details)->field;
    PackValue before = pack_field_value(field, owner);
    if (pack_step_is(step, "add"))
        value.top += before.top;
    if (!field->is_state && pack_field_type(field).kind != PACK_WORD)
        value.top = CLAMP(value.top, field->min, field->max);
    gboolean same = value.top == before.top && g_strcmp0(value.word, before.word) == 0;
    gd_set_field(play->run, owner, field, stored_value(field, value));
    /* The line is for those who may know the field, whatever it was worked out from. */
    pack_set_audience(play, gd_field_audience(play->pack->rules, field, owner));
    if (!field->quiet && !gd_node_is(step->node, "quiet", "yes") && (!same || play->audience))
        say_change(play->run, field, owner, value);
}

static void run_change(PackFrame *frame, const PackStep *step)
{
    const Change *change = step->details;
    PackPlay *play = frame->play;
    const GdField *field = change->field;
    const GPtrArray *members = change->group ? pack_members(frame, change->group) : NULL;
    GdThing *owner = change->group ? NULL : pack_eval_holder(frame, change->owner);
    if (field->form != GD_FIELD_PLAIN) {
        PackValue words = pack_eval(frame, change->value);
        gboolean quiet = gd_node_is(step->node, "quiet", "yes");
        if (owner && pack_going(play))
            pack_set_worded(frame, owner, field, words, quiet);
        GD_EACH (GdThing, member, pack_going(play) ? members : NULL)
            pack_set_worded(frame, member, field, words, quiet);
        return;
    }
    PackValue value = PACK_ZERO;
    PackType type = pack_field_type(field);
    if (type.kind == PACK_WORD)
        value.word = pack_word(type.words, pack_eval(frame, change->value).word);
    else
        value.top = pack_int(frame, change->value, 0);
    if (!pack_going(play))
        return;
    if (owner)
        change_one(play, step, owner, value);
    GD_EACH (GdThing, member, members)
        change_one(play, step, member, value);
}

typedef struct {
    const PackExpr *who, *figures;
    GdLoss loss; /* <resize> has none */
} Figures;

static gboolean is_several(const PackExpr *who)
{
    PackKind kind = who->type.kind;
    return who->type.member || kind == PACK_COMMAND || kind == PACK_SIDE || kind == PACK_GAME;
}

/* Each unit of a group loses so many figures, and each figure of one is lost. */
static void check_several(PackScope *scope, const PackStep *step)
{
    Figures *details = step->details;
    const char *source = gd_node_get(step->node, "who");
    details->who = pack_as_group(scope, details->who, source);
    if (details->who->type.member == PACK_UNIT)
        details->figures = pack_required(scope, step->node, "figures", PACK_WHOLE);
    else if (details->who->type.member != PACK_FIGURE)
        pack_mistake(scope->pack, step->node,
                     _("“who” must be a unit, a group of units or a command."));
    else if (gd_node_get(step->node, "figures"))
        pack_mistake(scope->pack, step->node, _("“%s” says which figures. Leave out “figures”."),
                     source);
    if (gd_node_get(step->node, "id"))
        pack_mistake(scope->pack, step->node,
                     _("“id” names the fallen of one unit. Put this step in an <each>."));
}

static void check_figures(PackScope *scope, PackStep *step)
{
    Figures *details = step->details;
    static const char *const kinds[] = {"dead", "wounded", "fled", "captured", NULL};
    details->who = pack_required(scope, step->node, "who", PACK_ANY);
    if (is_several(details->who) && !pack_step_is(step, "resize")) {
        check_several(scope, step);
    } else if (details->who->type.kind != PACK_FIGURE || pack_step_is(step, "resize")) {
        if (pack_expect(scope->pack, details->who, PACK_TYPE(PACK_UNIT),
                        gd_node_get(step->node, "who")) &&
            (details->who->type.kind != PACK_ANY || gd_node_get(step->node, "figures")))
            details->figures = pack_required(scope, step->node, "figures", PACK_WHOLE);
    } else if (gd_node_get(step->node, "figures")) {
        pack_mistake(scope->pack, step->node, _("“%s” is one figure. Leave out “figures”."),
                     gd_node_get(step->node, "who"));
    }
    details->loss = gd_loss_find(kinds[pack_pick(scope->pack, step->node, "as", kinds)]);
    if (gd_node_get(step->node, "id"))
        pack_name_result(scope, step, PACK_TYPE(PACK_WORD));
}

static void recover(GdRun *run, GdThing *unit, int count, GdLoss kind)
{
    int back = gd_recover(run, unit, count, kind);
    if (back > 0)
        gd_say(run, GD_LINE_TABLE, "Put %s back with %s.",
               gd_plural(run, "%d figure", "%d figures", back), gd_title(run, unit));
}

static void say_loss(GdRun *run, GdThing *unit, int lost, const char *figures, GdLoss kind)
{
    const char *title = gd_title(run, unit);
    if (kind == GD_LOSS_DEAD && gd_unit_is_leader(gd_run_rules(run), unit) &&
        gd_unit_strength(unit) == 1) {
        gd_say(run, GD_LINE_EVENT, "%s is killed.", title);
        gd_say(run, GD_LINE_TABLE, "Take %s off the table.", title);
        return;
    }
    gd_say(run, GD_LINE_RESULT, "%s loses %s.", title,
           gd_plural(run, "%d figure", "%d figures", lost));
    if (kind == GD_LOSS_DEAD)
        gd_say(run, GD_LINE_TABLE, "Take %s off %s.", figures, title);
    else
        gd_say(run, GD_LINE_TABLE, "Take %s off %s: %s.", figures, title,
               gd_label_phrase(run, gd_loss_kinds[kind].label));
    int base = pack_base(gd_run_rules(run), unit);
    int left = gd_unit_figures(unit);
    int bases = (left + lost + base - 1) / base - (left + base - 1) / base;
    if (left == 0)
        gd_say(run, GD_LINE_EVENT, "%s has no figures left.", title);
    else if (base > 1 && bases > 0)
        gd_say(run, GD_LINE_TABLE, "%s",
               gd_plural(run, "That empties %d base.", "That empties %d bases.", bases));
}

/* Its result is the words for those who fell. */
static void lose(PackFrame *frame, const PackStep *step, GdThing *unit, int count, GdLoss kind)
{
    GdRun *run = frame->play->run;
    const GPtrArray *named = gd_named_figures(run, unit);
    int lost = gd_lose(run, unit, count, kind);
    if (lost == 0)
        return;
    if (frame->play->pack->reads_phase_loss)
        gd_tally(run, unit, PACK_FACT_PHASE_LOSS, lost);
    const char *figures = gd_fallen_phrase(run, lost, named);
    if (step->slot >= 0)
        pack_store(frame, step->slot, pack_text_value(figures));
    if (!gd_node_is(step->node, "quiet", "yes"))
        say_loss(run, unit, lost, figures, kind);
}

static void apply_loss(PackFrame *frame, const PackStep *step, GdThing *unit, int count)
{
    const Figures *details = step->details;
    GdRun *run = frame->play->run;
    if (!unit || count <= 0)
        return;
    pack_set_audience(frame->play, NULL);
    if (unit->kind == GD_KIND_FIGURE && pack_step_is(step, "lose"))
        pack_lose_figure(run, unit, details->loss, gd_node_is(step->node, "quiet", "yes"));
    else if (unit->kind == GD_KIND_FIGURE)
        pack_recover_figure(run, unit);
    else if (pack_step_is(step, "lose"))
        lose(frame, step, unit, count, details->loss);
    else
        recover(run, unit, count, details->loss);
}

static void run_loss(PackFrame *frame, const PackStep *step)
{
    const Figures *details = step->details;
    PackKind of = details->who->type.member;
    const GPtrArray *members = of ? pack_members(frame, details->who) : NULL;
    GdThing *one = of ? NULL : pack_eval_holder(frame, details->who);
    int count = pack_int(frame, details->figures, 1);
    apply_loss(frame, step, one, count);
    GD_EACH (GdThing, member, pack_going(frame->play) ? members : NULL)
        apply_loss(frame, step, of == PACK_FIGURE ? pack_single_out(frame->play, member) : member,
                   count);
}

/* A campaign's veterans keep the strength that they bring. */
static void run_resize(PackFrame *frame, const PackStep *step)
{
    const Figures *details = step->details;
    GdRun *run = frame->play->run;
    GdThing *unit = pack_eval(frame, details->who).thing;
    int figures = pack_int(frame, details->figures, 0);
    if (!unit || !pack_going(frame->play) || gd_has(unit, FACT_CAMPAIGN_START))
        return;
    int named = gd_unit_figures(unit) - gd_get_int(unit, FACT_MEN);
    gd_set_int(run, unit, FACT_MEN, MAX(figures - named, 0));
    pack_set_audience(frame->play, NULL);
    gd_say(run, GD_LINE_TABLE, "%s has %s.", gd_title(run, unit),
           gd_plural(run, "%d figure", "%d figures", MAX(figures, named)));
}

typedef struct {
    const PackExpr *who, *with;
} Join;

static void check_join(PackScope *scope, PackStep *step)
{
    Join *join = step->details;
    join->who = pack_required(scope, step->node, "who", PACK_UNIT);
    join->with = pack_optional(scope, step->node, "with", PACK_UNIT);
}

static void part_company(GdRun *run, GdThing *unit)
{
    GdThing *other = pack_joined(unit);
    if (other) {
        gd_say(run, GD_LINE_RESULT, "%s leaves %s.", gd_title(run, unit), gd_title(run, other));
        gd_unset(run, other, PACK_FACT_JOINED);
    }
    gd_unset(run, unit, PACK_FACT_JOINED);
}

static void run_join(PackFrame *frame, const PackStep *step)
{
    const Join *join = step->details;
    GdRun *run = frame->play->run;
    GdThing *unit = pack_eval(frame, join->who).thing;
    GdThing *other = join->with ? pack_eval(frame, join->with).thing : NULL;
    if (!unit || unit == other || !pack_going(frame->play))
        return;
    pack_set_audience(frame->play, NULL);
    part_company(run, unit);
    if (!other)
        return;
    part_company(run, other);
    gd_set_text(run, unit, PACK_FACT_JOINED, other->id);
    gd_set_text(run, other, PACK_FACT_JOINED, unit->id);
    gd_say(run, GD_LINE_RESULT, "%s joins %s.", gd_title(run, unit), gd_title(run, other));
}

typedef struct {
    const PackExpr *who, *distance;
} MayMove;

static void check_may_move(PackScope *scope, PackStep *step)
{
    MayMove *move = step->details;
    move->who = pack_parse_units(scope, step->node);
    move->distance = pack_required(scope, step->node, "distance", PACK_FRACTION);
}

/* Everyone sees the roster, so a secret distance is not kept. */
static void run_may_move(PackFrame *frame, const PackStep *step)
{
    const MayMove *move = step->details;
    GdRun *run = frame->play->run;
    const GPtrArray *units = pack_members(frame, move->who);
    PackValue distance = pack_eval(frame, move->distance);
    if (!pack_going(frame->play) || frame->play->audience)
        return;
    GD_EACH (GdThing, unit, units)
        gd_keep_move(run, unit, pack_show(run, distance, PACK_TYPE(PACK_DISTANCE)));
}

typedef struct {
    GdLineKind kind;
    const PackText *text;
} Say;

static void check_say(PackScope *scope, PackStep *step)
{
    Say *say = step->details;
    static const char *const names[] = {"result",  "table", "event", "working",
                                        "heading", "note",  NULL};
    static const GdLineKind kinds[] = {GD_LINE_RESULT,  GD_LINE_TABLE, GD_LINE_EVENT,
                                       GD_LINE_WORKING, GD_LINE_HEAD,  GD_LINE_NOTE};
    say->kind = kinds[pack_pick(scope->pack, step->node, "as", names)];
    say->text = pack_text(scope, step->node, step->node->text ? step->node->text : "");
}

static void run_say(PackFrame *frame, const PackStep *step)
{
    const Say *say = step->details;
    const char *text = pack_fill(frame, say->text);
    if (pack_going(frame->play))
        gd_say(frame->play->run, say->kind, "%s", text);
}

typedef struct {
    const PackExpr *is;
    const GdChoice *measure;
    int index; /* among its procedure's measures */
} Report;

static void check_report(PackScope *scope, PackStep *step)
{
    Report *report = step->details;
    GPtrArray *measures = scope->procedure->measures;
    const char *id = pack_need(scope->pack, step->node, "id");
    const char *source = gd_node_get(step->node, "is");
    report->is = pack_parse(scope, step->node, source ? source : id, PACK_TYPE(PACK_ANY));
    if (report->is->type.kind != PACK_WORD)
        pack_expect(scope->pack, report->is, PACK_TYPE(PACK_WHOLE), source ? source : id);
    const GdNode *part = scope->procedure->node;
    if (!g_str_equal(part->name, "procedure"))
        gd_diagnose_since(scope->pack->rules->diagnostics, 2, step->node,
                          _("A <report> does nothing in <%s>. Put it in the <procedure> itself."),
                          part->name);
    GD_EACH (GdChoice, earlier, measures)
        if (g_str_equal(earlier->id, id)) {
            report->measure = earlier;
            report->index = (int)earlier_at;
            return;
        }
    if (measures->len == MAX_MEASURES) {
        pack_mistake(scope->pack, step->node, _("A procedure can report at most %d things."),
                     MAX_MEASURES);
        return;
    }
    GdChoice *measure = PACK_NEW(scope->pack, GdChoice, 1);
    *measure = (GdChoice){id, step->label};
    report->measure = measure;
    report->index = (int)measures->len;
    g_ptr_array_add(measures, measure);
}

/* Only the procedure that the GM asked for reports, and each measure once. */
static void run_report(PackFrame *frame, const PackStep *step)
{
    const Report *report = step->details;
    PackPlay *play = frame->play;
    const GdChoice *measure = report->measure;
    guint64 bit = G_GUINT64_CONSTANT(1) << report->index;
    if (!frame->procedure || (play->reported & bit))
        return;
    play->reported |= bit;
    play->silent = TRUE;
    GdValue value;
    if (report->is->type.kind == PACK_WORD) {
        const char *word = pack_eval(frame, report->is).word;
        value = GD_TEXT(word ? word : "");
    } else if (report->is->type.kind == PACK_SWITCH) {
        value = GD_TEXT(pack_holds(frame, report->is) ? "yes" : "no");
    } else {
        int number = pack_int(frame, report->is, 0);
        value = GD_NUMBER(number);
    }
    play->silent = FALSE;
    gd_measure(play->run, measure->id, value);
}

typedef struct {
    const PackExpr *that;
    const PackText *text;
    gboolean strict; /* nobody can overrule it */
    int about;       /* the slot of the input at fault, or -1 */
} Require;

static void check_require(PackScope *scope, PackStep *step)
{
    Require *require = step->details;
    require->that = pack_required(scope, step->node, "that", PACK_SWITCH);
    require->text = pack_text(scope, step->node, pack_need(scope->pack, step->node, "text"));
    require->strict = gd_node_is(step->node, "strict", "yes");
    const char *about = gd_node_get(step->node, "about");
    require->about = about ? pack_scope_find(scope, about) : -1;
    if (about && require->about < 0 && g_str_equal(scope->procedure->node->name, "procedure"))
        pack_mistake(scope->pack, step->node, _("Nothing is called “%s” here."), about);
}

/* A routine may know a unit by another name than the form does. */
static const char *input_at_fault(PackFrame *frame, const PackStep *step)
{
    const Require *require = step->details;
    GdRun *run = frame->play->run;
    const char *about = gd_node_get(step->node, "about");
    const GdThing *unit = require->about < 0 ? NULL : frame->slots[require->about].value.thing;
    const GdProcedure *form = gd_run_procedure(run);
    if (!about || !form)
        return NULL;
    if (unit && gd_in_thing(run, about) != unit)
        for (const GdInput *input = form->inputs; input && input->id; input++)
            if (gd_in_thing(run, input->id) == unit)
                return input->id;
    return gd_procedure_input(form, about) ? about : NULL;
}

static void run_require(PackFrame *frame, const PackStep *step)
{
    const Require *require = step->details;
    GdRun *run = frame->play->run;
    frame->play->silent = TRUE;
    const char *text = pack_holds(frame, require->that) ? NULL : pack_fill(frame, require->text);
    frame->play->silent = FALSE;
    if (!text || !pack_going(frame->play))
        return;
    gd_blame(run, input_at_fault(frame, step));
    if (require->strict)
        gd_refuse(run, "%s", text);
    else if (gd_node_is(step->node, "order", "yes"))
        gd_warn_order(run, "%s", text);
    else
        gd_warn(run, "%s", text);
    gd_blame(run, NULL);
}

const PackExpr *pack_requirement(const PackStep *step)
{
    if (pack_step_is(step, "spend"))
        return pack_spend_requirement(step);
    if (!pack_step_is(step, "require"))
        return NULL;
    const Require *require = step->details;
    return require->that;
}

typedef struct {
    const PackExpr *winner;
    const PackText *why;
} End;

static void check_end(PackScope *scope, PackStep *step)
{
    End *end = step->details;
    end->winner = pack_optional(scope, step->node, "winner", PACK_SIDE);
    end->why = pack_text(scope, step->node, pack_need(scope->pack, step->node, "text"));
}

static void run_end(PackFrame *frame, const PackStep *step)
{
    const End *end = step->details;
    GdThing *winner = end->winner ? pack_eval(frame, end->winner).thing : NULL;
    const char *why = pack_fill(frame, end->why);
    pack_set_audience(frame->play, NULL);
    if (pack_going(frame->play) && !gd_state_is_over(gd_run_state(frame->play->run)))
        gd_end_battle(frame->play->run, winner, why);
    frame->finished = TRUE;
}

const PackStepKind pack_effect_steps[] = {
    {"set", sizeof(Change), check_change, run_change},
    {"add", sizeof(Change), check_change, run_change},
    {"lose", sizeof(Figures), check_figures, run_loss},
    {"recover", sizeof(Figures), check_figures, run_loss},
    {"resize", sizeof(Figures), check_figures, run_resize},
    {"join", sizeof(Join), check_join, run_join},
    {"may-move", sizeof(MayMove), check_may_move, run_may_move},
    {"say", sizeof(Say), check_say, run_say},
    {"report", sizeof(Report), check_report, run_report},
    {"require", sizeof(Require), check_require, run_require},
    {"end-battle", sizeof(End), check_end, run_end},
    {NULL},
};
