#include "book.h"

#include "files.h"
#include "text.h"
#include "xml.h"

static GHashTable *new_values(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static char *book_path(const char *id)
{
    g_autofree char *folder = gd_user_folder("books");
    g_autofree char *name = gd_file_name_for(id);
    return g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s.xml", folder, name);
}

static GdNode *load_values(const char *path, const char *book, GError **error)
{
    g_autoptr(GdNode) root = gd_xml_load(path, "rules", error);
    if (!root)
        return NULL;
    if (!g_str_equal(root->name, "book-values"))
        gd_node_fail(root, error, _("This is not a file of book values."));
    else if (!gd_node_is(root, "book", book))
        gd_node_fail(root, error, _("These values are for “%s”, not for “%s”."),
                     gd_node_get(root, "book"), book);
    else
        return g_steal_pointer(&root);
    return NULL;
}

/* The GM's own file as it is now; empty if he has none. */
static GHashTable *read_own(const char *book, GError **error)
{
    g_autofree char *path = book_path(book);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return new_values();
    g_autoptr(GdNode) root = load_values(path, book, error);
    if (!root)
        return NULL;
    GHashTable *values = new_values();
    GD_EACH (GdNode, node, root->children)
        g_hash_table_insert(values, g_strdup(gd_node_get(node, "of")),
                            g_strdup(gd_node_get(node, "is")));
    return values;
}

static gboolean write_values(const char *path, const char *book, GHashTable *values, GError **error)
{
    g_autoptr(GdNode) root = gd_node_new("book-values");
    gd_node_set(root, "book", book);
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(values), (GCompareFunc)strcmp);
    for (const GList *key = keys; key; key = key->next) {
        GdNode *node = gd_node_add(root, "value");
        gd_node_set(node, "of", key->data);
        gd_node_set(node, "is", g_hash_table_lookup(values, key->data));
    }
    g_autofree char *xml = gd_xml_write(root);
    return gd_file_write(path, xml, strlen(xml), error);
}

/* An empty value removes its cell. */
static void merge(GHashTable *into, GHashTable *values)
{
    GHashTableIter each;
    char *key = NULL;
    char *value = NULL;
    g_hash_table_iter_init(&each, values);
    while (g_hash_table_iter_next(&each, (gpointer *)&key, (gpointer *)&value)) {
        if (*value)
            g_hash_table_insert(into, g_strdup(key), g_strdup(value));
        else
            g_hash_table_remove(into, key);
    }
}

/* A file that cannot be read counts as empty here, and is reported when a value is to be kept. */
void gd_book_load(GdRules *rules)
{
    const char *book = gd_pack_book_id(rules);
    g_autoptr(GHashTable) values = book ? read_own(book, NULL) : NULL;
    g_hash_table_remove_all(rules->book);
    if (values)
        merge(rules->book, values);
}

gboolean gd_book_keep(const GdRules *rules, GHashTable *learned, GError **error)
{
    const char *book = gd_pack_book_id(rules);
    if (!book || !learned || g_hash_table_size(learned) == 0)
        return TRUE;
    g_autoptr(GHashTable) values = read_own(book, error);
    if (!values)
        return FALSE;
    merge(values, learned);
    g_autofree char *path = book_path(book);
    if (!write_values(path, book, values, error))
        return FALSE;
    g_hash_table_remove_all(rules->book);
    merge(rules->book, values);
    return TRUE;
}

static gboolean check_value(const GPtrArray *cells, const char *key, const char *typed,
                            GHashTable *checked, GError **error)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    GD_EACH (GdBookCell, cell, cells) {
        g_ptr_array_add(keys, cell->key);
        if (!g_str_equal(cell->key, key))
            continue;
        char *value = !*typed || g_str_equal(typed, "?") ? g_strdup("")
                                                         : gd_book_cell_parse(cell, typed, error);
        if (value)
            g_hash_table_insert(checked, g_strdup(key), value);
        else
            g_prefix_error(error, "%s: ", key);
        return value != NULL;
    }
    g_autofree char *hint = gd_text_suggest(key, keys);
    return gd_fail(error, _("These rules have no cell “%s”.%s"), key, hint);
}

gboolean gd_book_set(const GdRules *rules, GHashTable *typed, GError **error)
{
    g_autoptr(GPtrArray) cells = gd_pack_book_cells(rules);
    g_autoptr(GHashTable) checked = new_values();
    g_autoptr(GList) keys = g_hash_table_get_keys(typed);
    for (const GList *key = keys; key; key = key->next)
        if (!check_value(cells, key->data, g_hash_table_lookup(typed, key->data), checked, error))
            return FALSE;
    return gd_book_keep(rules, checked, error);
}

static const char *require_book(const GdRules *rules, GError **error)
{
    const char *book = gd_pack_book_id(rules);
    if (!book)
        gd_fail(error, _("“%s” takes no values from a book."), gd_label(rules->name));
    return book;
}

/* Only the cells that these rules have, so that the file imports again. */
int gd_book_export(const GdRules *rules, const char *path, GError **error)
{
    const char *book = require_book(rules, error);
    g_autoptr(GHashTable) own = book ? read_own(book, error) : NULL;
    if (!own)
        return -1;
    g_autoptr(GPtrArray) cells = gd_pack_book_cells(rules);
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (GdBookCell, cell, cells)
        if (g_hash_table_contains(own, cell->key))
            g_hash_table_insert(values, cell->key, g_hash_table_lookup(own, cell->key));
    return write_values(path, book, values, error) ? (int)g_hash_table_size(values) : -1;
}

int gd_book_import(const GdRules *rules, const char *path, GError **error)
{
    const char *book = require_book(rules, error);
    g_autoptr(GdNode) root = book ? load_values(path, book, error) : NULL;
    if (!root)
        return -1;
    g_autoptr(GPtrArray) cells = gd_pack_book_cells(rules);
    g_autoptr(GHashTable) checked = new_values();
    GD_EACH (GdNode, node, root->children) {
        g_autoptr(GError) cause = NULL;
        if (!check_value(cells, gd_node_get(node, "of"), gd_node_get(node, "is"), checked,
                         &cause)) {
            gd_node_fail(node, error, "%s", cause->message);
            return -1;
        }
    }
    return gd_book_keep(rules, checked, error) ? (int)g_hash_table_size(checked) : -1;
}
