/* What an expression gives, and whether that can stand where it is written. */
#include "older-rules.h"
#include "pack.h"

gboolean pack_kind_is_number(PackKind kind)
{
    return kind <= PACK_DISTANCE;
}

PackExpr *pack_expr_new(Pack *pack, const GdNode *node, PackOperation operation, PackType type)
{
    PackExpr *expr = PACK_NEW(pack, PackExpr, 1);
    *expr = (PackExpr){.operation = operation, .type = type, .constant = PACK_ZERO, .node = node};
    return expr;
}

static const char *describe_kind(PackKind kind)
{
    switch (kind) {
    case PACK_WORD:
        return _("a word");
    case PACK_DICE:
        return _("a die");
    case PACK_UNIT:
        return _("a unit");
    case PACK_FIGURE:
        return _("a figure");
    case PACK_SIDE:
        return _("a side");
    case PACK_GAME:
        return _("the game");
    case PACK_COMMAND:
        return _("a command");
    default:
        return _("a number");
    }
}

gboolean pack_expect(Pack *pack, const PackExpr *expr, PackType wanted, const char *source)
{
    PackKind kind = expr->type.kind;
    if (kind == PACK_ANY || wanted.kind == PACK_ANY)
        return TRUE;
    if (kind == PACK_DICE && pack_kind_is_number(wanted.kind)) {
        pack_mistake(
            pack, expr->node, _("In “%s”: %s"), source,
            _("dice are rolled by a step such as <roll>, whose id then names the result."));
        return FALSE;
    }
    if (wanted.kind == PACK_DICE && pack_kind_is_number(kind))
        wanted.kind = PACK_WHOLE;
    gboolean is_whole = !expr->operation && expr->constant.bottom == 1; /* as 18" is */
    if (wanted.kind == PACK_WHOLE && !is_whole &&
        (kind == PACK_FRACTION || kind == PACK_DISTANCE)) {
        pack_mistake(
            pack, expr->node,
            !expr->operation && g_str_has_suffix(source, "%")
                ? _("“%s” is a share of something. For percentile dice, leave the %% sign out.")
                : _("“%s” may not be a whole number. Say how to round it, with up(), down() or "
                    "nearest()."),
            source);
        return FALSE;
    }
    if (pack_kind_is_number(wanted.kind) ? !pack_kind_is_number(kind) : kind != wanted.kind) {
        pack_mistake(pack, expr->node, _("In “%s”: there is %s where %s is needed."), source,
                     expr->type.member ? _("a group") : describe_kind(kind),
                     describe_kind(wanted.kind));
        return FALSE;
    }
    if (wanted.member && expr->type.member != wanted.member &&
        (wanted.kind == PACK_WHOLE || expr->type.member)) {
        pack_mistake(pack, expr->node,
                     _("“%s” is not a group, such as “side.units” or “unit.command.troops”."),
                     source);
        return FALSE;
    }
    const char *word = expr->operation ? NULL : expr->constant.word;
    if (word && wanted.words && !gd_choice_find(wanted.words, word) &&
        !gd_rules_are_closed_and_old(pack->rules->document)) {
        g_autoptr(GPtrArray) known = pack_choice_ids(wanted.words);
        pack_unknown(pack, expr->node, _("“%s” is not one of the choices here."), word, known);
        return FALSE;
    }
    return TRUE;
}
