#include "dice-values.h"

#include "roll-notation.h"

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Faces stay in the order written, which the generator's rolls depend on. */
static const GdDiceTerm *declared_die(const Pack *pack, const char *id)
{
    return g_hash_table_lookup(pack->dice, id);
}

static gboolean read_faces(Pack *pack, const GdNode *node, GdDiceTerm *die)
{
    const GPtrArray *words = pack_split(pack, gd_node_get(node, "faces"));
    int *faces = PACK_NEW(pack, int, words->len + 1);
    gboolean good = words->len >= 2 && words->len <= GD_MAX_SIDES;
    GD_EACH (char, word, words)
        good = good && gd_parse_int(word, &faces[word_at]) && faces[word_at] >= 0 &&
               faces[word_at] <= GD_MAX_SIDES;
    *die = (GdDiceTerm){.sign = 1, .count = 1, .sides = good ? (int)words->len : 1, faces};
    return good;
}

void pack_check_dice(Pack *pack)
{
    g_autoptr(GPtrArray) nodes = pack_children(pack->rules->document, "die");
    GD_EACH (GdNode, node, nodes) {
        const char *id = gd_node_get(node, "id");
        GdDiceTerm *die = PACK_NEW(pack, GdDiceTerm, 1);
        read_faces(pack, node, die);
        if (id && !declared_die(pack, id))
            g_hash_table_insert(pack->dice, (gpointer)id, die);
    }
}

static PackValue value_of(GdDiceNotation notation)
{
    PackValue value = PACK_NUMBER(notation.bonus);
    notation.bonus = 0;
    g_autofree char *dice = gd_dice_notation_spell(&notation);
    if (notation.n_terms > 0)
        value.word = g_intern_string(dice);
    return value;
}

gboolean pack_dice_parse(const Pack *pack, const char *text, PackValue *value)
{
    *value = PACK_ZERO;
    if (gd_node_child(pack->rules->document, "die", text)) {
        value->word = g_intern_string(text);
        return TRUE;
    }
    if (g_str_equal(text, "average") || g_str_equal(text, "percentile"))
        text = *text == 'a' ? "DA" : "D%";
    GdDiceNotation notation = {0};
    g_autofree char *spelt = gd_dice_spell(text);
    if (!spelt)
        return FALSE;
    if (!gd_dice_notation_parse(spelt, &notation))
        gd_parse_int(spelt, &notation.bonus);
    *value = value_of(notation);
    return TRUE;
}

GdDiceNotation pack_dice_of(const Pack *pack, PackValue value)
{
    GdDiceNotation notation = {0};
    const GdDiceTerm *declared = value.word ? declared_die(pack, value.word) : NULL;
    if (declared)
        notation.terms[notation.n_terms++] = *declared;
    else if (value.word)
        gd_dice_notation_parse(value.word, &notation);
    notation.bonus = (int)CLAMP(value.top, -GD_MAX_NUMBER, GD_MAX_NUMBER);
    return notation;
}

const char *pack_show_dice(GdRun *run, PackValue value)
{
    const Pack *pack = gd_run_rules(run)->data;
    GdDiceNotation notation = pack_dice_of(pack, value);
    if (!value.word || !declared_die(pack, value.word))
        return gd_keep(run, gd_dice_notation_spell(&notation), g_free);
    const char *label = gd_label_phrase(
        run, gd_node_label(gd_node_child(pack->rules->document, "die", value.word)));
    return notation.bonus ? gd_format(run, "%s %+d", label, notation.bonus) : label;
}

char *pack_spell_dice(PackValue value)
{
    if (!value.word)
        return g_strdup_printf("%d", (int)value.top);
    return value.top ? g_strdup_printf("%s%+d", value.word, (int)value.top) : g_strdup(value.word);
}

PackValue pack_given_dice(GdRun *run, const char *input)
{
    PackValue value;
    if (!pack_dice_parse(gd_run_rules(run)->data, gd_in_text(run, input), &value)) {
        gd_blame(run, input);
        gd_refuse(run, "“%s” is neither a number nor dice such as D8 or 2D6+1.",
                  gd_in_text(run, input));
    }
    return value;
}

int pack_roll_value(PackFrame *frame, const GdNode *node, const char *label, PackValue value)
{
    PackPlay *play = frame->play;
    GdDiceNotation notation = pack_dice_of(play->pack, value);
    if (notation.n_terms == 0)
        return notation.bonus;
    play->unknown |= play->looking;
    for (int i = 0; i < notation.n_terms; i++)
        pack_work(play, node, notation.terms[i].count);
    return pack_going(play) ? gd_roll_notation(play->run, label, &notation) : 0;
}

static PackExpr *constant(Pack *pack, const GdNode *node, PackValue value)
{
    PackExpr *expr = pack_expr_new(pack, node, NULL, PACK_TYPE(PACK_DICE));
    expr->constant = value;
    return expr;
}

PackExpr *pack_dice_named(Pack *pack, const GdNode *node, const char *text)
{
    const GdNode *declared = gd_node_child(pack->rules->document, "die", text);
    GdDiceTerm die;
    if (declared && !read_faces(pack, declared, &die))
        pack_mistake(pack, declared,
                     _("A die has 2 to %d faces, each a whole number from 0 to %d."), GD_MAX_SIDES,
                     GD_MAX_SIDES);
    PackValue value;
    gboolean could_be = declared || gd_dice_term_length(text) > 0 || g_str_equal(text, "average") ||
                        g_str_equal(text, "percentile");
    return could_be && pack_dice_parse(pack, text, &value) ? constant(pack, node, value) : NULL;
}

PackExpr *pack_take_dice(Pack *pack, const GdNode *node, const char **at)
{
    gsize length = gd_dice_term_length(*at);
    if (length > 0 && (*at)[length - 1] == '!' && (*at)[length] == '=')
        length--;
    g_autofree char *text = g_strndup(*at, length);
    if (length == 0 || (g_ascii_isalpha(*text) && !strpbrk(text, "!%")))
        return NULL;
    *at += length;
    GdDiceNotation notation;
    g_autoptr(GError) error = NULL;
    gd_dice_notation_parse(text, &notation);
    if (gd_dice_notation_check(&notation, &error))
        return constant(pack, node, value_of(notation));
    pack_mistake(pack, node, _("In “%s”: %s"), text, error->message);
    return pack_expr_new(pack, node, NULL, PACK_TYPE(PACK_ANY));
}

static gboolean is_declared(const Pack *pack, PackValue value)
{
    return value.word && declared_die(pack, value.word);
}

static gboolean add_term(GdDiceNotation *sum, GdDiceTerm term)
{
    for (GdDiceTerm *other = sum->terms; other < sum->terms + sum->n_terms; other++) {
        if (other->sign == term.sign && other->sides == term.sides &&
            other->listed == term.listed && gd_dice_term_is_plain(other) &&
            gd_dice_term_is_plain(&term)) {
            other->count += term.count;
            return other->count <= GD_MAX_DICE;
        }
    }
    if (sum->n_terms == GD_MAX_DICE_TERMS)
        return FALSE;
    sum->terms[sum->n_terms++] = term;
    return TRUE;
}

/* `code` is 1 to add, or -1 to take away. */
static PackValue add_dice(PackFrame *frame, const PackExpr *expr)
{
    PackPlay *play = frame->play;
    PackValue a = pack_eval(frame, expr->args[0]);
    PackValue b = pack_eval(frame, expr->args[1]);
    PackValue result = pack_fraction(play, expr->node, a.top + expr->code * b.top, 1);
    if (!b.word || (!a.word && expr->code > 0)) {
        result.word = a.word ? a.word : b.word;
        return result;
    }
    GdDiceNotation sum = pack_dice_of(play->pack, a), more = pack_dice_of(play->pack, b);
    gboolean fits = !is_declared(play->pack, a) && !is_declared(play->pack, b);
    for (int i = 0; i < more.n_terms && fits; i++) {
        more.terms[i].sign *= expr->code;
        fits = add_term(&sum, more.terms[i]);
    }
    if (!fits)
        return pack_fail(play, expr->node,
                         gd_phrase(play->run, "these dice must be rolled in separate steps."));
    result.word = value_of(sum).word;
    return result;
}

PackExpr *pack_dice_sum(Pack *pack, const PackExpr *a, gboolean adds, const PackExpr *b,
                        const char *source)
{
    if (a->type.kind != PACK_DICE && b->type.kind != PACK_DICE)
        return NULL;
    const PackExpr *other = a->type.kind == PACK_DICE ? b : a;
    if (!pack_expect(pack, other, PACK_TYPE(PACK_DICE), source))
        return pack_expr_new(pack, a->node, NULL, PACK_TYPE(PACK_ANY));
    PackExpr *sum = pack_expr_new(pack, a->node, add_dice, PACK_TYPE(PACK_DICE));
    sum->args[0] = a;
    sum->args[1] = b;
    sum->code = adds ? 1 : -1;
    return sum;
}

/* `data` is the label. */
static PackValue roll_now(PackFrame *frame, const PackExpr *expr)
{
    PackValue dice = pack_eval(frame, expr->args[0]);
    const char *label = gd_label_phrase(frame->play->run, expr->data);
    return PACK_NUMBER(pack_roll_value(frame, expr->node, label, dice));
}

PackExpr *pack_roll_for_number(PackScope *scope, PackExpr *expr, PackKind wanted)
{
    if (expr->type.kind != PACK_DICE || !scope->procedure || wanted < PACK_WHOLE ||
        !pack_kind_is_number(wanted))
        return expr;
    PackExpr *rolled = pack_expr_new(scope->pack, expr->node, roll_now, PACK_TYPE(PACK_WHOLE));
    const char *label = gd_node_get(expr->node, "label");
    rolled->args[0] = expr;
    rolled->data = label ? label : gd_node_label(scope->procedure->node);
    return rolled;
}

/* A die goes no further than either end, and one that is not among them stays as it is. */
PackValue pack_shift_dice(PackFrame *frame, const PackExpr *expr)
{
    static const int ladder[] = {4, 6, 8, 10, 12};
    const int rungs = G_N_ELEMENTS(ladder);
    PackValue value = pack_eval(frame, expr->args[0]);
    int steps = pack_int(frame, expr->args[1], 0);
    if (is_declared(frame->play->pack, value))
        return value;
    GdDiceNotation notation = pack_dice_of(frame->play->pack, value);
    for (GdDiceTerm *term = notation.terms; term < notation.terms + notation.n_terms; term++) {
        const int *rung = bsearch(&term->sides, ladder, rungs, sizeof *ladder, by_size);
        if (rung && !term->listed)
            term->sides = ladder[CLAMP(rung - ladder + steps, 0, rungs - 1)];
    }
    return value_of(notation);
}

PackValue pack_dice_sides(PackFrame *frame, const PackExpr *expr)
{
    GdDiceNotation notation = pack_dice_of(frame->play->pack, pack_eval(frame, expr->args[0]));
    return PACK_NUMBER(notation.terms[0].sides);
}
