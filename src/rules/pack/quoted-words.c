/* Finds misspelt words where there is no list of choices to hold them against. */
#include "slips.h"

#define MOST_VISITS 1000000 /* in one pack; after that, any word passes */
#define MOST_GIVEN 500      /* words that can do without quotes; later ones need them */

typedef enum { GIVEN, COMPARED, WANTED } NoteKind;

typedef struct {
    NoteKind kind;
    const PackExpr *expr;
    const char *word;       /* that it is compared with */
    const GdChoice *wanted; /* where it goes */
} Note;

typedef struct {
    Pack *pack;
    GHashTable *givers; /* "PART ID" to the GdNodes of that id, and "PART " to its <finish>es */
    GHashTable *given;  /* a <let> or a <finish> to its PackExpr */
    GHashTable *seen;
    GPtrArray *words;
    int visits;
} Search;

static void add_note(Pack *pack, Note note)
{
    if (!pack->word_notes)
        pack->word_notes = pack_array(pack);
    g_ptr_array_add(pack->word_notes, pack_keep(pack, g_memdup2(&note, sizeof note)));
}

gboolean pack_word_is_given(const Pack *pack, const char *word)
{
    return pack->given_words &&
           g_ptr_array_find_with_equal_func(pack->given_words, word, g_str_equal, NULL);
}

static void note_given(Pack *pack, const PackExpr *expr)
{
    if (!pack->given_words)
        pack->given_words = pack_array(pack);
    if (expr->operation == pack_either) {
        note_given(pack, expr->args[1]);
        note_given(pack, expr->args[2]);
    } else if (!expr->operation && expr->constant.word && pack->given_words->len < MOST_GIVEN &&
               !pack_word_is_given(pack, expr->constant.word)) {
        g_ptr_array_add(pack->given_words, (gpointer)expr->constant.word);
    }
}

void pack_note_words(Pack *pack, const PackExpr *expr, PackType wanted, const char *source)
{
    if (expr->type.kind != PACK_WORD)
        return;
    if (gd_node_is(expr->node, "is", source) || gd_node_is(expr->node, "with", source)) {
        add_note(pack, (Note){GIVEN, expr});
        note_given(pack, expr);
    }
    if (wanted.words && expr->operation && !g_str_equal(expr->node->name, "finish"))
        add_note(pack, (Note){WANTED, expr, .wanted = wanted.words});
}

void pack_note_word_comparison(Pack *pack, const PackExpr *a, const PackExpr *b)
{
    if (a->type.kind != PACK_WORD || b->type.kind != PACK_WORD)
        return;
    if (a->operation && !a->type.words && !b->operation)
        add_note(pack, (Note){COMPARED, a, b->constant.word});
    else if (!a->operation && b->operation)
        add_note(pack, (Note){COMPARED, b, a->constant.word});
}

static char *key_of(const GdNode *part, const char *id)
{
    return g_strdup_printf("%p %s", (const void *)part, id);
}

static void list_givers(Search *search, const GdNode *part, const GdNode *node)
{
    static const char *const others[] = {"report", "modifier", "choice", NULL};
    GD_EACH (GdNode, child, node->children) {
        const char *id = g_str_equal(child->name, "finish") ? "" : gd_node_get(child, "id");
        if (id && !g_strv_contains(others, child->name)) {
            g_autofree char *key = key_of(part, id);
            if (!g_hash_table_contains(search->givers, key))
                g_hash_table_insert(search->givers, g_strdup(key), g_ptr_array_new());
            g_ptr_array_add(g_hash_table_lookup(search->givers, key), child);
        }
        list_givers(search, part, child);
    }
}

static gboolean gather(Search *search, const PackExpr *expr);

static gboolean gather_named(Search *search, const GdNode *part, const char *id)
{
    g_autofree char *key = key_of(part, id);
    const GPtrArray *givers = g_hash_table_lookup(search->givers, key);
    if (!givers || !g_hash_table_add(search->seen, (gpointer)givers))
        return givers != NULL;
    GD_EACH (GdNode, node, givers) {
        const char *called = g_str_equal(node->name, "call") ? gd_node_get(node, "procedure") : "";
        const PackProcedure *callee = g_hash_table_lookup(search->pack->procedures, called);
        const PackExpr *given = g_hash_table_lookup(search->given, node);
        if (!*id && !gd_node_get(node, "with"))
            continue;
        if (!(callee ? gather_named(search, callee->node, "") : given && gather(search, given)))
            return FALSE;
    }
    return TRUE;
}

/* Adds the words that an expression can be. FALSE if it can be others too. */
static gboolean gather(Search *search, const PackExpr *expr)
{
    if (++search->visits > MOST_VISITS || g_hash_table_size(search->seen) > PACK_MAX_BANDS)
        return FALSE;
    if (!expr->operation) {
        if (expr->constant.word)
            g_ptr_array_add(search->words, (gpointer)expr->constant.word);
        return expr->constant.word != NULL;
    }
    if (expr->operation == pack_either)
        return gather(search, expr->args[1]) && gather(search, expr->args[2]);
    if (expr->operation == pack_read_formula)
        return !g_hash_table_add(search->seen, (gpointer)expr->data) ||
               gather(search, ((const PackFormula *)expr->data)->is);
    if (expr->type.words) {
        g_ptr_array_extend_and_steal(search->words, pack_choice_ids(expr->type.words));
        return TRUE;
    }
    return expr->operation == pack_variable && expr->data &&
           gather_named(search, gd_node_part(expr->node), expr->data);
}

static gboolean has_word(GPtrArray *words, const char *word)
{
    return g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL);
}

/* A word that is no choice at all may be kept out by a condition, so only a near miss is told. */
static void check_wanted(Search *search, const Note *note)
{
    g_autoptr(GPtrArray) choices = pack_choice_ids(note->wanted);
    GD_EACH (char, word, search->words) {
        search->visits += (int)choices->len;
        if (search->visits > MOST_VISITS || has_word(choices, word))
            continue;
        const char *near = gd_text_nearest(word, choices);
        if (near && strlen(word) > 2 && gd_text_difference(word, near) == 1 &&
            !has_word(search->words, near))
            gd_diagnose_since(search->pack->rules->diagnostics, 2, note->expr->node,
                              _("This can be “%s”, which is not one of the choices here. Did you "
                                "mean “%s”?"),
                              word, near);
    }
}

static void check_note(Search *search, const Note *note)
{
    g_hash_table_remove_all(search->seen);
    g_ptr_array_set_size(search->words, 0);
    gboolean all_known = gather(search, note->expr);
    if (note->kind == WANTED && (!note->expr->type.words || note->expr->operation == pack_either))
        check_wanted(search, note);
    if (note->kind != COMPARED || !all_known || !*note->word || has_word(search->words, note->word))
        return;
    g_autofree char *hint = gd_text_suggest(note->word, search->words);
    gd_diagnose_since(search->pack->rules->diagnostics, 2, note->expr->node,
                      _("What is compared with “%s” can never be that word.%s"), note->word, hint);
}

void pack_check_words(Pack *pack)
{
    if (!pack->word_notes || gd_diagnostics_count(pack->rules->diagnostics, GD_SEVERITY_ERROR))
        return;
    g_autoptr(GHashTable) givers =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) given = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    Search search = {pack, givers, given, seen, words};
    GD_EACH (GdNode, part, pack->rules->document->children)
        list_givers(&search, part, part);
    GD_EACH (Note, note, pack->word_notes) {
        const GdNode *node = note->expr->node;
        if (note->kind == GIVEN &&
            (g_str_equal(node->name, "let") || g_str_equal(node->name, "finish")))
            g_hash_table_insert(given, (gpointer)node, (gpointer)note->expr);
    }
    GD_EACH (Note, note, pack->word_notes)
        if (note->kind != GIVEN)
            check_note(&search, note);
}
