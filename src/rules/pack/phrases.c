/* Words as values: a <phrase>, which chooses among sentences, and numbers said with their nouns. */
#include "memos.h"

#define BYTES_PER_STEP 16 /* so that phrases within phrases cannot grow without bound */

typedef struct {
    const PackExpr *when;
    const PackText *text;
} Sentence;

PackValue pack_text_value(const char *text)
{
    return (PackValue){.word = *text ? text : "…"};
}

static PackValue read_phrase(PackFrame *frame, const PackExpr *expr)
{
    const GPtrArray *sentences = expr->data;
    GD_EACH (Sentence, sentence, sentences) {
        if (!pack_holds(frame, sentence->when))
            continue;
        const char *text = pack_fill(frame, sentence->text);
        pack_work(frame->play, expr->node, (int)(strlen(text) / BYTES_PER_STEP));
        return pack_text_value(text);
    }
    return PACK_ZERO;
}

const PackExpr *pack_check_phrase(PackScope *scope, const GdNode *node, const char *element)
{
    GPtrArray *sentences = pack_array(scope->pack);
    g_autoptr(GPtrArray) nodes = pack_children(node, element);
    GD_EACH (GdNode, say, nodes) {
        Sentence *sentence = PACK_NEW(scope->pack, Sentence, 1);
        sentence->when = pack_optional(scope, say, "when", PACK_SWITCH);
        sentence->text = pack_text(scope, say, say->text ? say->text : "");
        g_ptr_array_add(sentences, sentence);
    }
    PackExpr *expr = pack_expr_new(scope->pack, node, read_phrase, PACK_TYPE(PACK_WORD));
    expr->data = sentences;
    return expr;
}

static PackValue say_plural(PackFrame *frame, const PackExpr *expr)
{
    const char *const *formats = expr->data;
    int count = pack_int(frame, expr->args[0], 0);
    return pack_text_value(gd_plural(frame->play->run, formats[0], formats[1], count));
}

static PackValue say_signed(PackFrame *frame, const PackExpr *expr)
{
    int number = pack_int(frame, expr->args[0], 0);
    return pack_text_value(number ? gd_format(frame->play->run, "%+d", number) : "0");
}

/* Cuts ", 'words'" off the end of some arguments, and gives the format "%d words". */
static const char *take_last_noun(Pack *pack, char *arguments)
{
    if (!g_str_has_suffix(g_strchomp(arguments), "'"))
        return NULL;
    arguments[strlen(arguments) - 1] = '\0';
    char *quote = strrchr(arguments, '\'');
    if (!quote || strchr(quote, '%'))
        return NULL;
    g_autofree char *noun = gd_text_clean(quote + 1);
    *quote = '\0';
    if (!g_str_has_suffix(g_strchomp(arguments), ","))
        return NULL;
    arguments[strlen(arguments) - 1] = '\0';
    return pack_keep(pack, g_strconcat("%d ", noun, NULL));
}

/* What stands in the brackets if the whole blank is a call of `function`; to be freed. */
static char *arguments_of(const Pack *pack, const char *blank, const char *function)
{
    g_autofree char *call = g_strstrip(g_strdup(blank));
    gsize length = strlen(function);
    if (!g_str_has_prefix(call, function) || call[length] != '(' || !g_str_has_suffix(call, ")") ||
        g_hash_table_contains(pack->charts, function))
        return NULL;
    return g_strndup(call + length + 1, strlen(call) - length - 2);
}

const PackExpr *pack_parse_worded_number(PackScope *scope, const GdNode *node, const char *blank)
{
    Pack *pack = scope->pack;
    g_autofree char *counted = arguments_of(pack, blank, "plural");
    g_autofree char *with_sign = arguments_of(pack, blank, "signed");
    if (!counted && !with_sign)
        return NULL;
    PackExpr *expr =
        pack_expr_new(pack, node, counted ? say_plural : say_signed, PACK_TYPE(PACK_WORD));
    if (counted) {
        const char **formats = PACK_NEW(pack, const char *, 2);
        formats[1] = take_last_noun(pack, counted);
        formats[0] = take_last_noun(pack, counted);
        expr->data = formats;
        if (!formats[0] || !formats[1]) {
            pack_mistake(pack, node, _("Write it as in {plural(hits, 'hit', 'hits')}."));
            return pack_expr_new(pack, node, NULL, PACK_TYPE(PACK_ANY));
        }
    }
    expr->args[0] = pack_parse(scope, node, counted ? counted : with_sign, PACK_TYPE(PACK_WHOLE));
    return expr;
}
