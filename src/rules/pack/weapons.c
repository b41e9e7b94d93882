/* A weapon's attributes and keywords: checking them, reading them and showing them. */
#include "weapons.h"

#include "dice-values.h"
#include "kit.h"
#include "notation.h"

#define KEYWORDS "keywords"
#define OWN "own" /* marks a weapon that the GM added; older packs may also read it as a number */

/* In rising order: a stat that is not declared has the highest form that any weapon gives it. */
typedef enum { NUMBER, NEEDS, DISTANCE, DICE, TEXT } Form;

static const char *const form_names[] = {"number", "needs", "distance", "dice", "text", NULL};
static const PackKind form_kinds[] = {PACK_WHOLE, PACK_WHOLE, PACK_DISTANCE, PACK_DICE, PACK_WORD};

typedef struct {
    const char *id;
    Form form;
    const GdNode *node;  /* its <weapon-stat>, or NULL */
    const GdNode *first; /* the first weapon that has it */
    int weapons;         /* how many have it */
    gboolean read;       /* by some expression */
} Stat;

struct PackArmoury {
    GPtrArray *stats;
    const GdChoice *keywords;
    GPtrArray *nodes, *kits; /* for each weapon, its element and its keywords as they are stored */
    gboolean declared;       /* the pack lists its weapons' stats */
};

static gboolean is_blank(const char *text)
{
    return !text || g_str_equal(text, "-") || g_str_equal(text, "–") || g_str_equal(text, "—");
}

static gboolean read_value(const Pack *pack, Form form, const char *text, PackValue *value)
{
    int number = 0;
    *value = PACK_ZERO;
    if (is_blank(text))
        return TRUE;
    if (form == TEXT)
        value->word = text;
    else if (gd_parse_number(text, &number))
        value->top = number;
    else
        return form == DICE && pack_dice_parse(pack, text, value);
    return TRUE;
}

static Form form_of(const Pack *pack, const char *text)
{
    PackValue value;
    if (is_blank(text))
        return NUMBER;
    if (!read_value(pack, NUMBER, text, &value))
        return read_value(pack, DICE, text, &value) ? DICE : NUMBER;
    g_autofree char *plain = g_strstrip(gd_notation_plain(text));
    char last = plain[strlen(plain) - 1];
    if (g_ascii_isdigit(last))
        return NUMBER;
    return last == '+' ? NEEDS : DISTANCE;
}

static void check_value(Pack *pack, const GdNode *node, const Stat *stat, const char *text)
{
    PackValue value;
    if (read_value(pack, stat->form, text, &value))
        return;
    if (stat->node)
        pack_mistake(pack, node, _("“%s” does not suit “%s”, whose type is %s."), text, stat->id,
                     form_names[stat->form]);
    else
        pack_mistake(pack, node,
                     _("“%s” is not a whole number from %d to %d, or dice. For words, declare "
                       "<weapon-stat id=\"%s\" type=\"text\"/>."),
                     text, -GD_MAX_NUMBER, GD_MAX_NUMBER, stat->id);
}

/* Before there were keywords, a pack could have a number of that name. */
static gboolean is_stat(const PackArmoury *armoury, const char *attribute, const char *value)
{
    static const char *const others[] = {"id", "label", "help", "house", NULL};
    int number = 0;
    if (g_str_equal(attribute, KEYWORDS))
        return !armoury->keywords && gd_parse_int(value, &number);
    return !g_strv_contains(others, attribute);
}

static Stat *add_stat(Pack *pack, GHashTable *by_id, const char *id)
{
    Stat *stat = PACK_NEW(pack, Stat, 1);
    stat->id = id;
    g_ptr_array_add(pack->armoury->stats, stat);
    g_hash_table_insert(by_id, (gpointer)id, stat);
    return stat;
}

static void declare_stat(Pack *pack, GHashTable *by_id, const GdNode *node)
{
    const char *id = pack_need(pack, node, "id");
    if (g_hash_table_contains(by_id, id) || !is_stat(pack->armoury, id, ""))
        pack_mistake(pack, node, _("The name “%s” is taken. Choose another."), id);
    Stat *stat = add_stat(pack, by_id, id);
    stat->node = node;
    stat->form = pack_pick(pack, node, "type", form_names);
    check_value(pack, node, stat, gd_node_get(node, "default"));
    pack->armoury->declared = TRUE;
}

static GPtrArray *stat_ids(const PackArmoury *armoury, gboolean only_read)
{
    GPtrArray *ids = g_ptr_array_new();
    GD_EACH (Stat, stat, armoury->stats)
        if (stat->read || !only_read)
            g_ptr_array_add(ids, (gpointer)stat->id);
    return ids;
}

static void note_attribute(Pack *pack, GHashTable *by_id, const GdNode *weapon, const char *name,
                           const char *text)
{
    Stat *stat = g_hash_table_lookup(by_id, name);
    if (!stat && pack->armoury->declared && !g_str_equal(name, OWN)) {
        g_autoptr(GPtrArray) known = stat_ids(pack->armoury, FALSE);
        g_ptr_array_add(known, KEYWORDS);
        pack_unknown(pack, weapon, _("There is no <weapon-stat> “%s”."), name, known);
        return;
    }
    if (!stat)
        stat = add_stat(pack, by_id, name);
    if (stat->weapons++ == 0)
        stat->first = weapon;
    if (!stat->node)
        stat->form = MAX(stat->form, form_of(pack, text));
    check_value(pack, weapon, stat, text);
}

/* A weapon is read often, so its keywords are kept in the spelling that is quick to read. */
static char *check_keywords(Pack *pack, const GdNode *weapon)
{
    const char *typed = gd_node_get(weapon, KEYWORDS);
    if (!typed || is_stat(pack->armoury, KEYWORDS, typed))
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) kit = gd_kit_parse(pack->armoury->keywords, typed, &error);
    if (!kit)
        pack_mistake(pack, weapon, _("%s Declare each as a <keyword>, and put commas between."),
                     error->message);
    return kit ? pack_keep(pack, gd_kit_spell(kit, TRUE)) : NULL;
}

void pack_check_weapons(Pack *pack)
{
    const GdNode *document = pack->rules->document;
    PackArmoury *armoury = pack->armoury = PACK_NEW(pack, PackArmoury, 1);
    *armoury = (PackArmoury){pack_array(pack), pack_choices(pack, document, "keyword"),
                             pack_array(pack), pack_array(pack)};
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (GdNode, node, document->children)
        if (g_str_equal(node->name, "weapon-stat"))
            declare_stat(pack, by_id, node);
    g_ptr_array_extend_and_steal(armoury->nodes, pack_children(document, "weapon"));
    GD_EACH (GdNode, weapon, armoury->nodes) {
        char **attributes = (char **)weapon->attributes->pdata;
        for (guint i = 0; i < weapon->attributes->len; i += 2)
            if (is_stat(armoury, attributes[i], attributes[i + 1]))
                note_attribute(pack, by_id, weapon, attributes[i], attributes[i + 1]);
        g_ptr_array_add(armoury->kits, check_keywords(pack, weapon));
    }
    GD_EACH (GdNode, node, document->children)
        if (g_str_equal(node->name, "keyword") &&
            g_hash_table_contains(by_id, pack_need(pack, node, "id")))
            pack_mistake(pack, node, _("The name “%s” is taken. Choose another."),
                         gd_node_get(node, "id"));
}

/* One that the rules read, that every other weapon has, and that this one lacks. */
static const char *lacked_by(const PackArmoury *armoury, const GdNode *weapon)
{
    GD_EACH (Stat, stat, armoury->stats)
        if (stat->read && stat->weapons + 1 == (int)armoury->nodes->len &&
            !gd_node_get(weapon, stat->id))
            return stat->id;
    return NULL;
}

/* An attribute that nothing reads may be there only for the sheet. It is taken for a slip if it is
 * spelt much like one that is read, or if it is the only one of its kind and stands in for one. */
void pack_check_weapon_spelling(Pack *pack)
{
    const PackArmoury *armoury = pack->armoury;
    g_autoptr(GPtrArray) read = stat_ids(armoury, TRUE);
    GD_EACH (Stat, stat, armoury->stats) {
        if (stat->read || stat->node || g_str_equal(stat->id, OWN) || stat_at >= PACK_MAX_PARTS)
            continue;
        const char *meant = gd_text_nearest(stat->id, read);
        gboolean on_all = stat->weapons == (int)armoury->nodes->len;
        if (meant && on_all)
            continue;
        if (!meant && stat->weapons == 1)
            meant = lacked_by(armoury, stat->first);
        if (meant)
            gd_diagnose_since(pack->rules->diagnostics, 2, stat->first,
                              _("No rule reads this weapon’s “%s”. Did you mean “%s”? If not, "
                                "declare each attribute as a <weapon-stat>."),
                              stat->id, meant);
    }
}

gboolean pack_is_weapon(const Pack *pack, PackType type)
{
    return type.kind == PACK_WORD && type.words && pack->weapons &&
           type.words->id == pack->weapons->id;
}

static const char *written(const GdNode *weapon, const Stat *stat)
{
    const char *text = gd_node_get(weapon, stat->id);
    return text || !weapon ? text : gd_node_get(stat->node, "default");
}

/* The weapon's place in the pack, or -1 for none. */
static int find_weapon(PackFrame *frame, const PackExpr *expr)
{
    const Pack *pack = frame->play->pack;
    const char *id = pack_eval(frame, expr->args[0]).word;
    const GdChoice *weapon = id ? gd_choice_find(pack->weapons, id) : NULL;
    int at = weapon ? (int)(weapon - pack->weapons) : -1;
    if (weapon && gd_node_is(pack->armoury->nodes->pdata[at], "house", "yes"))
        pack_use_house_value(frame->play);
    return at;
}

static PackValue read_stat(PackFrame *frame, const PackExpr *expr)
{
    const Pack *pack = frame->play->pack;
    const Stat *stat = expr->data;
    int at = find_weapon(frame, expr);
    PackValue value = PACK_ZERO;
    if (at >= 0)
        read_value(pack, stat->form, written(pack->armoury->nodes->pdata[at], stat), &value);
    return value;
}

static PackValue read_keyword(PackFrame *frame, const PackExpr *expr)
{
    const PackArmoury *armoury = frame->play->pack->armoury;
    int at = find_weapon(frame, expr);
    g_autoptr(GArray) kit =
        gd_kit_read(armoury->keywords, at < 0 ? NULL : armoury->kits->pdata[at]);
    return PACK_NUMBER(gd_kit_count(kit, expr->data));
}

static PackExpr *reader(PackScope *scope, const PackExpr *owner, PackOperation read, PackKind kind,
                        gconstpointer data)
{
    PackExpr *expr = pack_expr_new(scope->pack, owner->node, read, PACK_TYPE(kind));
    expr->args[0] = owner;
    expr->data = data;
    return expr;
}

PackExpr *pack_weapon_property(PackScope *scope, const PackExpr *owner, const char *name)
{
    const PackArmoury *armoury = scope->pack->armoury;
    GD_EACH (Stat, stat, armoury->stats) {
        if (g_str_equal(stat->id, name)) {
            stat->read = TRUE;
            return reader(scope, owner, read_stat, form_kinds[stat->form], stat);
        }
    }
    const GdChoice *keyword = gd_choice_find(armoury->keywords, name);
    if (keyword)
        return reader(scope, owner, read_keyword, PACK_WHOLE, keyword);
    g_autoptr(GPtrArray) known = stat_ids(armoury, FALSE);
    g_ptr_array_extend_and_steal(known, pack_choice_ids(armoury->keywords));
    pack_unknown(scope->pack, owner->node, _("No weapon has a “%s”."), name, known);
    return NULL;
}

static gboolean any_has_keywords(const PackArmoury *armoury)
{
    GD_EACH (char, kit, armoury->kits)
        if (kit)
            return TRUE;
    return FALSE;
}

static gboolean is_listed(const Stat *stat, guint place)
{
    return place + 1 < PACK_MAX_NAMES && (stat->read || !g_str_equal(stat->id, OWN));
}

void pack_weapon_headings(GdRun *run, GPtrArray *cells)
{
    const PackArmoury *armoury = ((const Pack *)gd_run_rules(run)->data)->armoury;
    GD_EACH (Stat, stat, armoury->stats)
        if (is_listed(stat, stat_at))
            g_ptr_array_add(cells,
                            (gpointer)(stat->node ? gd_label_phrase(run, gd_node_label(stat->node))
                                                  : stat->id));
    if (any_has_keywords(armoury))
        g_ptr_array_add(cells, (gpointer)gd_phrase(run, "Special rules"));
}

static const char *show_stat(GdRun *run, const GdNode *weapon, const Stat *stat)
{
    const char *text = written(weapon, stat);
    PackValue value;
    read_value(gd_run_rules(run)->data, stat->form, text, &value);
    if (is_blank(text) && (text || stat->node || stat->form != NUMBER))
        return "–";
    if (stat->form == NEEDS)
        return gd_format(run, "%d+", (int)value.top);
    gboolean is_range = !stat->node && stat->form == NUMBER && g_str_has_suffix(stat->id, "range");
    return pack_show(run, value, PACK_TYPE(is_range ? PACK_DISTANCE : form_kinds[stat->form]));
}

void pack_weapon_cells(GdRun *run, const GdNode *weapon, GPtrArray *cells)
{
    const PackArmoury *armoury = ((const Pack *)gd_run_rules(run)->data)->armoury;
    GD_EACH (Stat, stat, armoury->stats)
        if (is_listed(stat, stat_at))
            g_ptr_array_add(cells, (gpointer)show_stat(run, weapon, stat));
    guint at = 0;
    if (any_has_keywords(armoury) && g_ptr_array_find(armoury->nodes, weapon, &at)) {
        g_autoptr(GArray) kit = gd_kit_read(armoury->keywords, armoury->kits->pdata[at]);
        g_ptr_array_add(cells, gd_keep(run, gd_kit_describe(kit, TRUE), g_free));
    }
}
