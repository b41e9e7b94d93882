#include "parts.h"

#include "facts.h"
#include "names.h"
#include "text.h"

/* The order in which parts are written, and what comes first inside one. */
static const char *const usual_order[] = {
    "about",   "credit", "ruling",  "option", "number",    "weapon-stat", "weapon", "stat",
    "state",   "type",   "phase",   "chart",  "procedure", "routine",     "at",     "victory",
    "example", "input",  "heading", "choice", "column",    "row",         NULL,
};

/* Words of the language, and what it knows of every unit. */
static const char reserved_words[] =
    "and or not is above below at least most yes no true false if min max abs up down nearest "
    "distance turn phase active game unit side enemy figures lost strength base bases type leader "
    "joined units players in where for by count sum highest lowest best worst any all men dead "
    "wounded fled captured points command next id label help house when procedure";

/* These are all named alone in expressions, or after a unit. */
#define SHARED_NAMES "stat state formula number option chart"

static gboolean lists(const char *words, const char *word)
{
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    return g_strv_contains((const char *const *)list, word);
}

const GdNode *gd_part_root(const GdNode *node)
{
    while (node->parent)
        node = node->parent;
    return node;
}

gboolean gd_part_is(const GdNode *node, const char *elements)
{
    gsize length = node ? strlen(node->name) : 0;
    for (const char *at = elements; node && (at = strstr(at, node->name)); at += length) {
        if ((at == elements || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return TRUE;
    }
    return FALSE;
}

guint gd_part_index(const GdNode *node)
{
    guint index = 0;
    g_ptr_array_find(node->parent->children, node, &index);
    return index;
}

char *gd_id_as_words(const char *id)
{
    char *words = g_strdelimit(g_strdup(id), "-_", ' ');
    words[0] = g_ascii_toupper(words[0]);
    return words;
}

char *gd_part_title(const GdNode *node)
{
    const char *label = gd_node_get(node, "label");
    if (label && *label)
        return g_strdup(gd_label(label));
    return gd_id_as_words(gd_node_get(node, "id") ? gd_node_get(node, "id") : node->name);
}

static GdNode *forget_lines(GdNode *node)
{
    node->line = 0;
    GD_EACH (GdNode, child, node->children)
        forget_lines(child);
    return node;
}

GdNode *gd_part_copy(const GdNode *node)
{
    return forget_lines(gd_node_copy(node));
}

/* Ids */

char *gd_part_id_from_words(const char *words, const char *fallback)
{
    g_autofree char *plain = gd_id_from_words(words, fallback);
    GString *id = g_string_new(g_ascii_isalpha(*plain) ? "" : "n");
    for (const char *c = plain; *c; c++) {
        if (*c != '-' || g_ascii_isalpha(c[1]))
            g_string_append_c(id, *c);
    }
    return g_string_free(id, FALSE);
}

static gboolean has_id_within(const GdNode *scope, const GdNode *except, const char *id)
{
    GD_EACH (GdNode, other, scope->children) {
        if (other != except && (gd_node_is(other, "id", id) || has_id_within(other, except, id)))
            return TRUE;
    }
    return FALSE;
}

static gboolean id_is_taken(const GdNode *node, const char *id)
{
    const GdNode *part = gd_node_part(node);
    gboolean is_word = gd_part_is(node, "choice row column weapon type phase victory example");
    if (lists(is_word ? "and or not is above below" : reserved_words, id))
        return TRUE;
    if (gd_part_is(node, "stat state") &&
        (gd_fact_index_find(NULL, id)->flags & (GD_FACT_RESERVED | GD_FACT_SHARED)))
        return TRUE;
    if (part != node && !is_word && has_id_within(part, node, id))
        return TRUE;

    gboolean shares = gd_part_is(node, SHARED_NAMES) || (part != node && !is_word);
    GD_EACH (GdNode, other, (shares ? gd_part_root(node) : node->parent)->children) {
        gboolean rival =
            g_str_equal(other->name, node->name) || (shares && gd_part_is(other, SHARED_NAMES)) ||
            (gd_part_is(node, "procedure routine") && gd_part_is(other, "procedure routine"));
        if (other != node && rival && gd_node_is(other, "id", id))
            return TRUE;
    }
    return FALSE;
}

char *gd_part_fresh_id(const GdNode *node, const char *words)
{
    g_autofree char *stem = gd_part_id_from_words(words, node->name);
    char *id = g_strdup(stem);
    for (int n = 2; id_is_taken(node, id); n++) {
        g_free(id);
        id = g_strdup_printf("%s%d", stem, n);
    }
    return id;
}

static gboolean is_name_character(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

static gboolean mentions(const char *value, const char *id)
{
    gsize length = strlen(id);
    for (const char *at = value; at && (at = strstr(at, id)); at += length) {
        if ((at == value || !is_name_character(at[-1])) && !is_name_character(at[length]))
            return TRUE;
    }
    return FALSE;
}

/* Prose names things only between braces. */
static gboolean prose_mentions(const char *prose, const char *id)
{
    for (const char *at = prose; at && (at = strchr(at, '{')); at++) {
        g_autofree char *blank = g_strndup(at, strcspn(at, "}"));
        if (mentions(blank, id))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_used_within(const GdNode *scope, const GdNode *node, const char *id)
{
    for (guint at = 0; scope != node && at < scope->attributes->len; at += 2) {
        const char *name = scope->attributes->pdata[at], *value = scope->attributes->pdata[at + 1];
        if (g_str_equal(name, "id") && !gd_part_is(scope, "report row column how-to"))
            continue;
        gboolean is_prose = lists("label help name text prompt", name);
        if (g_str_equal(name, id) || (is_prose ? prose_mentions : mentions)(value, id))
            return TRUE;
    }
    if ((gd_part_is(scope, "row") ? mentions : prose_mentions)(scope->text, id))
        return TRUE;
    GD_EACH (GdNode, child, scope->children) {
        if (is_used_within(child, node, id))
            return TRUE;
    }
    return FALSE;
}

gboolean gd_part_is_used(const GdNode *node)
{
    const char *id = gd_node_get(node, "id");
    const GdNode *part = gd_node_part(node);
    gboolean is_local = part != node && !gd_part_is(node, "choice input");
    if (!id)
        return FALSE;
    /* A report with nothing else to show shows what its id names. */
    if (gd_part_is(node, "report") && !gd_node_get(node, "is"))
        return TRUE;
    return is_used_within(is_local ? part : gd_part_root(node), node, id);
}

static const GdNode *action_using(const GdNode *part, int depth)
{
    if (gd_part_is(part, "procedure"))
        return part;
    const char *id = gd_node_get(part, "id");
    GD_EACH (GdNode, user, id && depth > 0 ? part->parent->children : NULL) {
        gboolean uses =
            user != part && gd_part_is(user, "procedure routine") && is_used_within(user, part, id);
        const GdNode *action = uses ? action_using(user, depth - 1) : NULL;
        if (action)
            return action;
    }
    return NULL;
}

const GdNode *gd_part_action_using(const GdNode *part)
{
    return action_using(part, 3);
}

void gd_part_rename(GdWorkshop *workshop, GdNode *node, const char *label)
{
    /* Decided at the first key, since half a name may well be a word that is used elsewhere. */
    GObject *memory = G_OBJECT(workshop);
    if (!gd_workshop_in_burst(workshop, node)) {
        gboolean follows = !gd_workshop_is_settled(workshop, node) && !gd_part_is_used(node) &&
                           !(gd_part_is(node, "stat") && gd_node_is(node, "id", "weapon")) &&
                           !(gd_part_is(node, "input") && gd_node_is(node, "id", "unit"));
        g_object_set_data(memory, "following", follows ? node : NULL);
    }
    if (g_object_get_data(memory, "following") == node && gd_node_get(node, "id")) {
        g_autofree char *id = gd_part_fresh_id(node, label);
        gd_node_set(node, "id", id);
    }
    GdNode *test = gd_part_is(node, "routine") ? gd_node_child(node, "test", NULL) : NULL;
    if (test && g_strcmp0(gd_node_get(test, "label"), gd_node_get(node, "label")) == 0)
        gd_node_set(test, "label", *label ? label : NULL);
    gd_node_set(node, "label", *label ? label : NULL);
}

/* Places */

static guint rank(const GdNode *node)
{
    guint index = 0;
    while (usual_order[index] && !g_str_equal(usual_order[index], node->name))
        index++;
    return index;
}

GdNode *gd_part_insert(GdNode *parent, GdNode *child)
{
    int after_kind = -1, after_earlier = 0;
    gboolean is_step = parent->parent && !usual_order[rank(child)];
    GD_EACH (GdNode, other, parent->children) {
        if (g_str_equal(other->name, child->name) && !is_step)
            after_kind = (int)other_at + 1;
        if (rank(other) <= rank(child))
            after_earlier = (int)other_at + 1;
    }
    gd_node_insert(parent, after_kind >= 0 ? after_kind : after_earlier, child);
    return child;
}

static gboolean label_is_taken(const GdNode *node, const char *label)
{
    GD_EACH_CHILD(other, node->parent, node->name)
    {
        if (other != node && gd_node_is(other, "label", label))
            return TRUE;
    }
    return FALSE;
}

static void name_afresh(GdNode *node, const char *label)
{
    g_autofree char *free_label = g_strdup(label);
    for (int n = 2; label_is_taken(node, free_label); n++) {
        g_free(free_label);
        free_label = g_strdup_printf("%s %d", label, n);
    }
    g_autofree char *id = gd_part_fresh_id(node, free_label);
    gd_node_set(node, "id", id);
    gd_node_set(node, "label", free_label);
}

GdNode *gd_part_add(GdNode *parent, const char *element, const char *label)
{
    GdNode *node = gd_part_insert(parent, gd_node_new(element));
    name_afresh(node, label);
    return node;
}

void gd_part_keep_example(GdNode *root, const GdNode *example)
{
    name_afresh(gd_part_insert(root, gd_part_copy(example)), gd_node_label(example));
}

void gd_part_remove(GdNode *node)
{
    g_ptr_array_remove(node->parent->children, node);
}

GdNode *gd_part_duplicate(GdNode *node)
{
    GdNode *copy = gd_part_copy(node);
    gd_node_insert((GdNode *)node->parent, (int)gd_part_index(node) + 1, copy);
    g_autofree char *title = gd_part_title(node);
    if (gd_node_get(node, "label") && gd_node_get(node, "id"))
        name_afresh(copy, title);
    /* The copy needs a key, and a place for its values, of its own. */
    gd_node_set(copy, "key", NULL);
    gd_node_set(copy, "own", NULL);
    return copy;
}

GdNode *gd_part_neighbour(const GdNode *node, int step)
{
    const GPtrArray *all = node->parent->children;
    for (int at = (int)gd_part_index(node) + step; at >= 0 && at < (int)all->len; at += step) {
        GdNode *other = all->pdata[at];
        gboolean both_steps = node->parent->parent && rank(other) == rank(node);
        if (both_steps || g_str_equal(other->name, node->name))
            return other;
    }
    return NULL;
}

void gd_part_move(GdNode *node, int step)
{
    GdNode *other = gd_part_neighbour(node, step);
    if (!other)
        return;
    guint here = gd_part_index(node), there = gd_part_index(other);
    node->parent->children->pdata[here] = other;
    node->parent->children->pdata[there] = node;
}
