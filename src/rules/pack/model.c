/* A pack's memory, its mistakes, and small readers of its XML. */
#include "groups.h"

GPtrArray *pack_array(Pack *pack)
{
    GPtrArray *array = g_ptr_array_new();
    g_ptr_array_add(pack->arrays, array);
    return array;
}

gpointer pack_keep(Pack *pack, gpointer block)
{
    g_ptr_array_add(pack->blocks, block);
    return block;
}

Pack *pack_new(GdRules *rules)
{
    Pack *pack = g_new0(Pack, 1);
    pack->rules = rules;
    pack->blocks = g_ptr_array_new_with_free_func(g_free);
    pack->arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    pack->charts = g_hash_table_new(g_str_hash, g_str_equal);
    pack->dice = g_hash_table_new(g_str_hash, g_str_equal);
    pack->formulas = g_hash_table_new(g_str_hash, g_str_equal);
    pack->procedures = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray **lists[] = {&pack->chart_list, &pack->procedure_list,   &pack->events,
                           &pack->phases,     &pack->victories,        &pack->reminders,
                           &pack->modifiers,  &pack->order_conditions, &pack->loose_modifiers};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = pack_array(pack);
    pack->named_rows = pack_array(pack);
    return pack;
}

void pack_free(Pack *pack)
{
    g_hash_table_unref(pack->charts);
    g_hash_table_unref(pack->dice);
    g_hash_table_unref(pack->formulas);
    g_hash_table_unref(pack->procedures);
    g_ptr_array_unref(pack->arrays);
    g_ptr_array_unref(pack->blocks);
    g_free(pack);
}

gboolean pack_is_hopeless(const Pack *pack)
{
    return gd_diagnostics_count(pack->rules->diagnostics, GD_SEVERITY_ERROR) >= GD_MAX_DIAGNOSTICS;
}

void pack_mistake(Pack *pack, const GdNode *node, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    gd_diagnose(pack->rules->diagnostics, node, "%s", g_strdelimit(cause, "\r\n", ' '));
}

void pack_unknown(Pack *pack, const GdNode *node, const char *cause, const char *name,
                  const GPtrArray *known)
{
    if (pack_is_hopeless(pack))
        return;
    g_autoptr(GString) line = g_string_new(cause);
    g_string_replace(line, "%s", name, 1);
    g_autofree char *hint = gd_text_suggest(name, known);
    pack_mistake(pack, node, "%s%s", line->str, hint);
}

const char *pack_need(Pack *pack, const GdNode *node, const char *attribute)
{
    const char *value = gd_node_get(node, attribute);
    if (!value)
        pack_mistake(pack, node, _("<%s> needs the attribute “%s”."), node->name, attribute);
    return value ? value : "";
}

int pack_pick(Pack *pack, const GdNode *node, const char *attribute, const char *const *names)
{
    const char *value = gd_node_get(node, attribute);
    if (!value)
        return 0;
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (int i = 0; names[i]; i++) {
        if (g_str_equal(names[i], value))
            return i;
        g_ptr_array_add(known, (gpointer)names[i]);
    }
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    g_autofree char *hint = gd_text_suggest(value, known);
    pack_mistake(pack, node, _("“%s” cannot be “%s”. It is one of: %s.%s"), attribute, value, all,
                 hint);
    return 0;
}

GPtrArray *pack_children(const GdNode *node, const char *name)
{
    GPtrArray *found = g_ptr_array_new();
    GD_EACH (GdNode, child, node->children)
        if (g_str_equal(child->name, name))
            g_ptr_array_add(found, child);
    return found;
}

const GdChoice *pack_choices(Pack *pack, const GdNode *node, const char *name)
{
    g_autoptr(GPtrArray) children = pack_children(node, name);
    if (children->len == 0)
        return NULL;
    GdChoice *choices = PACK_NEW(pack, GdChoice, children->len + 1);
    GD_EACH (GdNode, child, children) {
        const char *id = pack_need(pack, child, "id");
        if (gd_choice_find(choices, id))
            pack_mistake(pack, child, _("“%s” is declared twice."), id);
        choices[child_at] = (GdChoice){id, gd_node_label(child)};
    }
    return choices;
}

GPtrArray *pack_choice_ids(const GdChoice *choices)
{
    GPtrArray *ids = g_ptr_array_new();
    for (const GdChoice *choice = choices; choice && choice->id; choice++)
        g_ptr_array_add(ids, (gpointer)choice->id);
    return ids;
}

GPtrArray *pack_split(Pack *pack, const char *text)
{
    GPtrArray *words = pack_array(pack);
    char *rest = NULL;
    char *copy = pack_keep(pack, g_strdup(text ? text : ""));
    for (char *word = strtok_r(copy, " \t\r\n", &rest); word;
         word = strtok_r(NULL, " \t\r\n", &rest))
        g_ptr_array_add(words, word);
    return words;
}

int pack_scope_find(const PackScope *scope, const char *name)
{
    for (int i = 0; i < scope->count; i++)
        if (g_str_equal(scope->names[i], name))
            return i;
    return -1;
}

static gboolean alike(PackType a, PackType b)
{
    if (a.member && b.member && a.member != b.member)
        return FALSE;
    if (a.kind == PACK_ANY || b.kind == PACK_ANY || a.kind == b.kind)
        return TRUE;
    return pack_kind_is_number(a.kind) && pack_kind_is_number(b.kind) && b.kind <= a.kind;
}

static int mark_given(PackScope *scope, int slot)
{
    G_STATIC_ASSERT(PACK_MAX_NAMES <= 64);
    scope->in_loop |= G_GUINT64_CONSTANT(1) << slot;
    scope->standing |= G_GUINT64_CONSTANT(1) << slot;
    return slot;
}

int pack_scope_add(PackScope *scope, const GdNode *node, const char *name, PackType type)
{
    int slot = pack_scope_find(scope, name);
    if (slot >= 0) {
        if (!alike(scope->types[slot], type))
            pack_mistake(scope->pack, node, _("“%s” already holds another kind of value."), name);
        return mark_given(scope, slot);
    }
    if (pack_name_is_taken(scope->pack, name))
        pack_mistake(scope->pack, node, _("The name “%s” is taken. Choose another."), name);
    if (scope->count == PACK_MAX_NAMES) {
        pack_mistake(scope->pack, node, _("A procedure can have at most %d inputs and results."),
                     PACK_MAX_NAMES);
        return PACK_MAX_NAMES - 1;
    }
    scope->names[scope->count] = name;
    scope->types[scope->count] = type;
    return mark_given(scope, scope->count++);
}

PackScope pack_scope_of(Pack *pack, PackKind of)
{
    return (PackScope){.pack = pack,
                       .names = {gd_kind_name(pack_thing_kind(of))},
                       .types = {PACK_TYPE(of)},
                       .count = of != PACK_GAME};
}

PackKind pack_subject(Pack *pack, const GdNode *node)
{
    static const char *const names[] = {"unit", "side", "game", "command", NULL};
    if (gd_node_is(node, "of", "figure") && g_str_equal(node->name, "formula"))
        return PACK_FIGURE;
    return PACK_UNIT + pack_pick(pack, node, "of", names);
}
