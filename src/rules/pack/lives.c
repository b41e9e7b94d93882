#include "lives.h"

/* The last reading of a slot: by the reports of one measure, or by any other step. */
typedef struct {
    int slot, times;
    const PackSpan *in;
    const PackSpan *loop; /* the outermost that reads it again, or NULL */
} Reading;

/* A <report> that could as well be made at any outermost step from `first` on. */
typedef struct {
    const PackStep *report;
    int first;
} Settled;

struct PackLives {
    const PackProcedure *procedure;
    GPtrArray *readings, *settled;
    GPtrArray *outermost; /* PackSpan: those that are closed */
    const PackSpan *open; /* the innermost step that is being checked */
    int steps;
};

static PackSpanKind kind_of(const char *name)
{
    static const char *const plain[] = {"if", "else", "secretly", "call", NULL};
    static const char *const each[] = {"each", "each-unit", "each-side", NULL};
    if (g_strv_contains(plain, name))
        return PACK_SPAN_PLAIN;
    if (g_strv_contains(each, name))
        return PACK_SPAN_EACH;
    return g_str_equal(name, "repeat") ? PACK_SPAN_REPEAT : PACK_SPAN_OTHER;
}

PackSpan *pack_open_span(PackScope *scope, const GdNode *node)
{
    PackProcedure *procedure = scope->procedure;
    if (!procedure)
        return NULL;
    if (!procedure->lives) {
        procedure->lives = PACK_NEW(scope->pack, PackLives, 1);
        *procedure->lives = (PackLives){procedure, pack_array(scope->pack), pack_array(scope->pack),
                                        pack_array(scope->pack)};
    }
    PackLives *lives = procedure->lives;
    PackSpan *span = PACK_NEW(scope->pack, PackSpan, 1);
    *span = (PackSpan){.lives = lives,
                       .outer = lives->open,
                       .kind = kind_of(node->name),
                       .first = ++lives->steps,
                       .named_before = scope->count,
                       .words_only = g_str_equal(node->name, "say")};
    if (g_str_equal(node->name, "report"))
        span->measure = gd_node_get(node, "id");
    lives->open = span;
    return span;
}

/* Whether play is sure to get past a step, and to leave a result and a measure as they are. */
static gboolean leaves_alone(const GdNode *node, const char *name, const char *measure)
{
    static const char *const harmless[] = {"roll",  "test", "pool",     "save",   "opposed", "let",
                                           "cards", "if",   "else",     "repeat", "lose",    "set",
                                           "add",   "say",  "modifier", "report", NULL};
    if (g_str_equal(node->name, "report"))
        return !gd_node_is(node, "id", measure);
    if (!g_strv_contains(harmless, node->name) || gd_node_is(node, "id", name) ||
        gd_node_is(node, "watch-id", name))
        return FALSE;
    GD_EACH (GdNode, child, node->children)
        if (!leaves_alone(child, name, measure))
            return FALSE;
    return TRUE;
}

/* Authors list their reports at the end, but the odds of the hits need not roll the saves. */
static void note_settled(PackScope *scope, const PackStep *report)
{
    PackLives *lives = scope->procedure->lives;
    const char *measure = report->span->measure, *is = gd_node_get(report->node, "is");
    const char *name = is ? is : measure;
    if (report->when || pack_scope_find(scope, name) < 0 || lives->settled->len == PACK_MAX_NAMES)
        return;
    Settled *settled = PACK_NEW(scope->pack, Settled, 1);
    *settled = (Settled){report, report->span->first};
    for (guint i = lives->outermost->len; i-- > 0;) {
        const PackSpan *before = lives->outermost->pdata[i];
        if (!leaves_alone(before->step->node, name, measure))
            break;
        settled->first = before->first;
    }
    g_ptr_array_add(lives->settled, settled);
}

const PackStep *pack_settled_report(const PackSpan *span, const char *measure)
{
    GD_EACH (Settled, settled, span->outer ? NULL : span->lives->settled) {
        const PackSpan *own = settled->report->span;
        if (span->first >= settled->first && span->first < own->first &&
            g_str_equal(own->measure, measure))
            return settled->report;
    }
    return NULL;
}

void pack_close_span(PackScope *scope, const PackStep *step)
{
    PackSpan *span = step->span;
    if (!span)
        return;
    PackLives *lives = scope->procedure->lives;
    span->last = ++lives->steps;
    span->named_after = scope->count;
    span->step = step;
    lives->open = span->outer;
    if (span->outer)
        return;
    if (span->measure)
        note_settled(scope, step);
    g_ptr_array_add(lives->outermost, span);
}

static Reading *find_reading(PackScope *scope, int slot)
{
    PackLives *lives = scope->procedure->lives;
    GD_EACH (Reading, reading, lives->readings)
        if (reading->slot == slot && g_strcmp0(reading->in->measure, lives->open->measure) == 0)
            return reading;
    Reading *reading = PACK_NEW(scope->pack, Reading, 1);
    reading->slot = slot;
    g_ptr_array_add(lives->readings, reading);
    return reading;
}

void pack_note_reading(PackScope *scope, int slot)
{
    PackLives *lives = scope->procedure ? scope->procedure->lives : NULL;
    if (!lives || !lives->open || lives->open->words_only)
        return;
    Reading *reading = find_reading(scope, slot);
    reading->times++;
    reading->in = lives->open;
    if (reading->loop && reading->loop->last > 0)
        reading->loop = NULL; /* it has ended */
    for (const PackSpan *span = lives->open; span; span = span->outer) {
        /* `times` is read once, before any step within; `until` is checked after them. */
        gboolean once = span->kind == PACK_SPAN_PLAIN ||
                        (span->kind == PACK_SPAN_REPEAT && lives->steps == span->first);
        if (!once && (slot < span->named_before || (span == lives->open && !reading->loop)))
            reading->loop = span;
    }
}

gboolean pack_span_is_idle(const PackSpan *span, const char *measure)
{
    return span->words_only || (span->measure && !g_str_equal(span->measure, measure));
}

/* Steps may read the units and sides among the inputs without an expression. */
static guint64 live_from(const PackLives *lives, int step, int named, const char *measure)
{
    guint64 live = 0;
    GD_EACH (PackInput, input, lives->procedure->inputs)
        if (input->type.kind >= PACK_UNIT)
            live |= G_GUINT64_CONSTANT(1) << input->slot;
    GD_EACH (Reading, reading, lives->readings) {
        int until = reading->loop ? reading->loop->last : reading->in->first;
        if (until >= step && reading->slot < named && !pack_span_is_idle(reading->in, measure))
            live |= G_GUINT64_CONSTANT(1) << reading->slot;
    }
    return live;
}

guint64 pack_live_before(const PackSpan *span, const char *measure)
{
    return live_from(span->lives, span->first, span->named_before, measure);
}

guint64 pack_live_after(const PackSpan *span, const char *measure)
{
    return live_from(span->lives, span->last + 1, span->named_after, measure);
}

guint64 pack_live_within(const PackSpan *span, const char *measure)
{
    return live_from(span->lives, span->first + 1, span->named_before, measure);
}

int pack_readings(const PackLives *lives, int slot, const char *measure)
{
    int count = 0;
    GD_EACH (Reading, reading, lives->readings) {
        const PackSpan *loop = reading->loop;
        if (reading->slot == slot && !pack_span_is_idle(reading->in, measure))
            count += reading->times + (loop && loop->last > loop->first + 1);
    }
    return count;
}
