#include "roll-parts.h"

#include "cards.h"
#include "weighing.h"

#define MOST_BITS 28 /* of a face's likeness; two more say whether it hits and explodes */

typedef enum {
    NATURAL,
    MARGIN,
    HIGHEST,
    LOWEST,
    SHOWING, /* how many show `from` to `to` */
    DOUBLES,
    PAIRS,
    SET,
    SET_FACE,
    RANK,
    SUIT,
    OF_SUITS, /* how many are of those in the mask `from` */
} Kind;

/* The steps that give a part. */
enum { ROLL = 1, TEST = 2, POOL = 4, CARDS = 8, DICE = ROLL | TEST | POOL, ALL = DICE | CARDS };

typedef struct {
    const char *name;
    guint of;
    Kind kind;
    int from, to;
} Part;

static const Part named_parts[] = {
    {"natural", DICE, NATURAL},
    {"margin", TEST, MARGIN},
    {"highest", ALL, HIGHEST},
    {"lowest", ALL, LOWEST},
    {"sixes", DICE, SHOWING, 6, 6},
    {"ones", DICE, SHOWING, 1, 1},
    {"doubles", ALL, DOUBLES},
    {"pairs", ALL, PAIRS},
    {"set", ALL, SET},
    {"set-face", ALL, SET_FACE},
    {"rank", CARDS, RANK},
    {"suit", CARDS, SUIT},
    {"aces", CARDS, SHOWING, 1, 1},
    {"faces", CARDS, SHOWING, 11, 13},
    {"spades", CARDS, OF_SUITS, 1 << GD_SPADES},
    {"hearts", CARDS, OF_SUITS, 1 << GD_HEARTS},
    {"clubs", CARDS, OF_SUITS, 1 << GD_CLUBS},
    {"diamonds", CARDS, OF_SUITS, 1 << GD_DIAMONDS},
    {"red", CARDS, OF_SUITS, 1 << GD_HEARTS | 1 << GD_DIAMONDS},
    {"black", CARDS, OF_SUITS, 1 << GD_SPADES | 1 << GD_CLUBS},
};

const GdChoice pack_suits[] = {{"spades", N_("Spades")},
                               {"hearts", N_("Hearts")},
                               {"clubs", N_("Clubs")},
                               {"diamonds", N_("Diamonds")},
                               {NULL}};

/* Steps with one id share them. */
struct PackParts {
    guint of;
    GPtrArray *read;   /* Part */
    gboolean any_face; /* showing() asks for a face that is worked out in play */
};

const PackParts *pack_offer_parts(PackScope *scope, const PackStep *step)
{
    PackParts **parts = &scope->parts[step->slot];
    if (!*parts) {
        *parts = PACK_NEW(scope->pack, PackParts, 1);
        (*parts)->read = pack_array(scope->pack);
    }
    if (pack_step_is(step, "cards"))
        (*parts)->of |= CARDS;
    else if (pack_step_is(step, "test"))
        (*parts)->of |= TEST;
    else
        (*parts)->of |= pack_step_is(step, "roll") ? ROLL : POOL;
    return *parts;
}

gboolean pack_has_parts(const PackScope *scope, const PackExpr *owner)
{
    return owner->operation == pack_variable && scope->parts[owner->code];
}

static int count_showing(const PackRoll *roll, int from, int to)
{
    int showing = 0;
    for (int i = 0; i < roll->count; i++)
        showing += roll->faces[i] >= from && roll->faces[i] <= to;
    return showing;
}

/* Of two sets that are as large, the higher counts. */
static int read_sets(const PackRoll *roll, Kind kind)
{
    int largest = 0, face = 0, pairs = 0;
    for (int i = 0, alike = 0; i < roll->count; i++) {
        alike = i > 0 && roll->faces[i] == roll->faces[i - 1] ? alike + 1 : 1;
        pairs += alike % 2 == 0;
        if (alike >= largest) {
            largest = alike;
            face = roll->faces[i];
        }
    }
    if (kind == DOUBLES || kind == PAIRS)
        return kind == PAIRS ? pairs : pairs > 0;
    return kind == SET ? largest : face;
}

static int read_cards(const PackRoll *roll, const Part *part)
{
    int found = 0;
    GD_EACH (char, card, roll->cards) {
        if (part->kind != OF_SUITS)
            return part->kind == RANK ? gd_card_rank(card) : (int)gd_card_suit(card);
        found += (part->from >> gd_card_suit(card)) & 1;
    }
    return found;
}

static int read_part(const PackRoll *roll, const Part *part)
{
    switch (part->kind) {
    case NATURAL:
        return roll->natural;
    case MARGIN:
        return roll->margin;
    case HIGHEST:
        return roll->count ? roll->faces[roll->count - 1] : 0;
    case LOWEST:
        return roll->count ? roll->faces[0] : 0;
    case SHOWING:
        return count_showing(roll, part->from, part->to);
    case RANK:
    case SUIT:
    case OF_SUITS:
        return read_cards(roll, part);
    default:
        return read_sets(roll, part->kind);
    }
}

/* The result is read too, for its secrecy. A step that was skipped has no roll. */
static const PackRoll *roll_of(PackFrame *frame, const PackExpr *expr)
{
    pack_eval(frame, expr->args[0]);
    return frame->slots[expr->args[0]->code].roll;
}

static PackValue evaluate_part(PackFrame *frame, const PackExpr *expr)
{
    const Part *part = expr->data;
    const PackRoll *roll = roll_of(frame, expr);
    if (!roll || (part->kind == SUIT && (!roll->cards || roll->cards->len == 0)))
        return PACK_ZERO;
    int value = read_part(roll, part);
    return part->kind == SUIT ? (PackValue){.word = pack_suits[value].id} : PACK_NUMBER(value);
}

static PackValue evaluate_showing(PackFrame *frame, const PackExpr *expr)
{
    const PackRoll *roll = roll_of(frame, expr);
    int from = pack_int(frame, expr->args[1], 0);
    int to = pack_int(frame, expr->args[2], from);
    return PACK_NUMBER(roll ? count_showing(roll, from, to) : 0);
}

static PackExpr *reader(PackScope *scope, const PackExpr *owner, const Part *part)
{
    GPtrArray *read = scope->parts[owner->code]->read;
    if (!g_ptr_array_find(read, part, NULL))
        g_ptr_array_add(read, (gpointer)part);
    PackType type = PACK_TYPE(part->kind == DOUBLES ? PACK_SWITCH : PACK_WHOLE);
    if (part->kind == SUIT)
        type = (PackType){PACK_WORD, pack_suits};
    PackExpr *expr = pack_expr_new(scope->pack, owner->node, evaluate_part, type);
    expr->args[0] = owner;
    expr->data = part;
    return expr;
}

PackExpr *pack_part(PackScope *scope, const PackExpr *owner, const char *name)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (const Part *part = named_parts; part < named_parts + G_N_ELEMENTS(named_parts); part++) {
        if (!(part->of & scope->parts[owner->code]->of))
            continue;
        if (g_str_equal(part->name, name))
            return reader(scope, owner, part);
        g_string_append_printf(all, "%s%s", all->len ? ", " : "", part->name);
    }
    pack_mistake(scope->pack, owner->node, _("“%s” has no part “%s”. Its parts are: %s."),
                 scope->names[owner->code], name, all->str);
    return NULL;
}

PackExpr *pack_showing(PackScope *scope, const PackExpr *owner, const PackExpr *from,
                       const PackExpr *to)
{
    if (!pack_has_parts(scope, owner)) {
        if (owner->type.kind != PACK_ANY)
            pack_mistake(
                scope->pack, owner->node,
                _("Name a step that rolls dice or draws cards, as in “showing(hits, 6)”."));
        return NULL;
    }
    if (!from->operation && !(to && to->operation)) {
        Part *part = PACK_NEW(scope->pack, Part, 1);
        *part = (Part){NULL, ALL, SHOWING, (int)from->constant.top,
                       (int)(to ? to : from)->constant.top};
        return reader(scope, owner, part);
    }
    scope->parts[owner->code]->any_face = TRUE;
    PackExpr *expr =
        pack_expr_new(scope->pack, owner->node, evaluate_showing, PACK_TYPE(PACK_WHOLE));
    expr->args[0] = owner;
    expr->args[1] = from;
    expr->args[2] = to;
    return expr;
}

static gboolean reads(const PackParts *parts, Kind first, Kind last)
{
    GD_EACH (Part, part, parts->read)
        if (part->kind >= first && part->kind <= last)
            return TRUE;
    return FALSE;
}

gboolean pack_reads_parts(const PackParts *parts)
{
    return parts->read->len > 0 || parts->any_face;
}

gboolean pack_reads_faces(const PackParts *parts)
{
    return parts->any_face || reads(parts, HIGHEST, SET_FACE);
}

gboolean pack_reads_natural(const PackParts *parts)
{
    return reads(parts, NATURAL, NATURAL);
}

gboolean pack_reads_ranks(const PackParts *parts)
{
    return parts->any_face || reads(parts, HIGHEST, RANK);
}

gboolean pack_reads_suits(const PackParts *parts)
{
    return reads(parts, SUIT, OF_SUITS);
}

static gboolean is_among(GdFaces faces, int face)
{
    return face >= faces.from && face <= faces.to;
}

/* Where dice are only counted, faces that are counted alike are alike. */
static const int *liken_faces(GdRun *run, const PackParts *parts, const GdHandful *handful)
{
    if (!handful->counted || parts->read->len > MOST_BITS || reads(parts, NATURAL, LOWEST) ||
        reads(parts, DOUBLES, SET_FACE))
        return NULL;
    const GdDice *dice = &handful->dice;
    int *alike = gd_keep(run, g_new(int, dice->sides), g_free);
    for (int side = 0; side < dice->sides; side++) {
        int face = dice->listed ? dice->listed[side] : side + 1;
        alike[side] = is_among(handful->hits, face) * 2 + is_among(handful->explode, face);
        GD_EACH (Part, part, parts->read)
            alike[side] = alike[side] * 2 + is_among((GdFaces){part->from, part->to}, face);
    }
    return alike;
}

typedef struct {
    const PackParts *parts;
    GdHandful handful;
    int base; /* more than any part can be */
} Sorting;

/* The value and the parts, as the digits of one number. */
static int sort_throw(const int *faces, int count, gconstpointer data)
{
    const Sorting *sorting = data;
    g_autofree int *kept = g_memdup2(faces, count * sizeof *faces);
    PackRoll roll = {.faces = kept, .count = gd_keep_faces(kept, count, sorting->handful.keep)};
    int key = 0;
    for (int i = 0; i < roll.count; i++) {
        roll.natural += kept[i];
        key += sorting->handful.counted ? is_among(sorting->handful.hits, kept[i]) : kept[i];
    }
    GD_EACH (Part, part, sorting->parts->read)
        key = key * sorting->base + read_part(&roll, part);
    return key;
}

void pack_tell_throws_apart(GdRun *run, const PackParts *parts, GdHandful *handful)
{
    if (!gd_weigher(run) || parts->any_face)
        return;
    handful->dice.alike = liken_faces(run, parts, handful);
    Sorting sorting = {parts, *handful, handful->dice.count * gd_dice_highest(&handful->dice) + 1};
    sorting.base = MAX(sorting.base, handful->dice.count + 1);
    double keys = sorting.base;
    for (guint i = 0; i < parts->read->len && keys < G_MAXINT; i++)
        keys *= sorting.base;
    if (keys >= G_MAXINT)
        return;
    handful->dice.classify = sort_throw;
    handful->dice.data = gd_keep(run, g_memdup2(&sorting, sizeof sorting), g_free);
}

void pack_store_parts(PackFrame *frame, int slot, PackRoll roll)
{
    if (pack_reads_parts(roll.parts))
        frame->slots[slot].roll = gd_keep(frame->play->run, g_memdup2(&roll, sizeof roll), g_free);
}

guint64 pack_mix_parts(guint64 key, const PackRoll *roll)
{
    for (int i = 0; roll->parts->any_face && i < roll->count; i++)
        key = gd_mix(key, roll->faces[i]);
    GD_EACH (Part, part, roll->parts->read)
        key = gd_mix(key, read_part(roll, part));
    return key;
}
