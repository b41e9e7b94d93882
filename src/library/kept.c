#include "kept.h"

#include "armies.h"
#include "files.h"
#include "games.h"
#include "load-rules.h"
#include "names.h"
#include "overlay.h"
#include "own-files.h"
#include "scenario.h"
#include "xml.h"

#include <errno.h>
#include <glib/gstdio.h>

static const struct {
    const char *element, *title; /* the root, and its attribute */
    const char *folder, *deleted;
    GPtrArray *(*list)(void);
} kinds[GD_N_KEPT_KINDS] = {
    [GD_KEPT_SCENARIO] = {"scenario", "title", "scenarios", "deleted/scenarios",
                          gd_catalog_scenarios},
    [GD_KEPT_ARMY] = {"army", "name", "armies", "deleted/armies", gd_army_listings},
};

static int compare_listings(gconstpointer a, gconstpointer b)
{
    const GdListing *first = *(GdListing *const *)a, *second = *(GdListing *const *)b;
    if (first->shipped != second->shipped)
        return first->shipped ? 1 : -1;
    return g_utf8_collate(first->title, second->title);
}

GPtrArray *gd_kept_listings(GdKeptKind kind)
{
    GPtrArray *listings = kinds[kind].list();
    g_ptr_array_sort(listings, compare_listings);
    return listings;
}

static char *find_among(const GPtrArray *listings, const char *name, GError **error)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    GD_EACH (GdListing, listing, listings) {
        if (g_str_equal(listing->id, name))
            return g_strdup(listing->path);
        g_ptr_array_add(ids, listing->id);
    }
    GD_EACH (GdListing, listing, listings)
        if (g_str_equal(listing->title, name))
            return g_strdup(listing->path);
    g_autofree char *hint = gd_text_suggest(name, ids);
    gd_fail(error, _("The library has nothing called “%s”.%s"), name, hint);
    return NULL;
}

char *gd_kept_find(GdKeptKind kind, const char *name, GError **error)
{
    g_autoptr(GPtrArray) listings = gd_kept_listings(kind);
    return find_among(listings, name, error);
}

static gboolean read_title(GdListing *listing, GError **error)
{
    g_autoptr(GdNode) node = gd_xml_load(listing->path, NULL, error);
    listing->title = g_strdup(gd_node_get(node, gd_node_get(node, "title") ? "title" : "name"));
    return node != NULL;
}

char *gd_kept_find_deleted(GdKeptKind kind, const char *name, GError **error)
{
    g_autoptr(GPtrArray) listings = gd_own_files_list(kinds[kind].deleted, ".xml", read_title);
    return find_among(listings, name, error);
}

gboolean gd_kept_kind_of_file(const char *path, GdKeptKind *kind)
{
    g_autoptr(GBytes) bytes = gd_file_read(path, NULL);
    g_autofree char *root = bytes ? gd_xml_root_name(bytes) : NULL;
    *kind = g_strcmp0(root, "army") == 0 ? GD_KEPT_ARMY : GD_KEPT_SCENARIO;
    return g_strcmp0(root, kinds[*kind].element) == 0;
}

static GdNode *load(GdKeptKind kind, const char *path, GError **error)
{
    if (kind == GD_KEPT_ARMY)
        return gd_army_load(path, error);
    g_autoptr(GdNode) node = gd_xml_load(path, "scenario", error);
    if (node && !g_str_equal(node->name, "scenario")) {
        gd_node_fail(node, error, _("This is not a scenario."));
        return NULL;
    }
    return g_steal_pointer(&node);
}

static gboolean is_in(const char *path, const char *folder)
{
    g_autofree char *own = gd_user_folder(folder);
    g_autofree char *wanted = g_canonicalize_filename(own, NULL);
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *parent = g_path_get_dirname(whole);
    return g_str_equal(parent, wanted);
}

static gboolean require_own(GdKeptKind kind, const char *path, GError **error)
{
    return is_in(path, kinds[kind].folder) ||
           gd_fail(error, _("What comes with Guidon stays as it is. Make a copy of it."));
}

/* `except` is a path, or NULL. */
static gboolean title_is_taken(const GPtrArray *listings, const char *title, const char *except)
{
    GD_EACH (GdListing, listing, listings)
        if (g_str_equal(listing->title, title) && g_strcmp0(listing->path, except) != 0)
            return TRUE;
    return FALSE;
}

static char *clean_title(const char *typed)
{
    return g_strstrip(g_strdelimit(gd_text_clean(typed ? typed : ""), "\n\t", ' '));
}

/* Writes a new file, with a title and an id that nothing else has. */
static char *add(GdKeptKind kind, GdNode *node, const char *wanted, GError **error)
{
    g_autoptr(GPtrArray) listings = gd_kept_listings(kind);
    g_autofree char *title = g_strdup(wanted);
    for (int n = 2; title_is_taken(listings, title, NULL); n++) {
        g_free(title);
        title = g_strdup_printf("%s (%d)", wanted, n);
    }
    gd_node_set(node, kinds[kind].title, title);
    g_autofree char *id = NULL;
    if (kind == GD_KEPT_SCENARIO) {
        id = gd_scenario_unlisted_id(listings, gd_node_get(node, "id"));
        gd_node_set(node, "id", id);
    }
    g_autofree char *folder = gd_user_folder(kinds[kind].folder);
    g_autofree char *path = gd_file_fresh_path(folder, id ? id : title, "xml");
    return gd_own_file_write(path, node, error) ? g_steal_pointer(&path) : NULL;
}

/* An army need not have one, and then goes by its file's name. */
static char *title_of(GdKeptKind kind, const GdNode *node)
{
    const char *written = gd_node_get(node, kinds[kind].title);
    if (written && *written)
        return clean_title(gd_node_is_shipped(node) ? gd_label(written) : written);
    g_autofree char *name = g_filename_display_basename(node->file);
    return g_strndup(name, strcspn(name, "."));
}

static char *move(const char *path, const char *folder_name, const char *stem, GError **error)
{
    g_autofree char *folder = gd_user_folder(folder_name);
    g_autofree char *to = gd_file_fresh_path(folder, stem, "xml");
    g_mkdir_with_parents(folder, 0700);
    if (g_rename(path, to) == 0)
        return g_steal_pointer(&to);
    const char *cause = g_strerror(errno);
    g_autofree char *name = g_filename_display_name(path);
    gd_fail(error, _("%s cannot be moved: %s"), name, cause);
    return NULL;
}

static char *stem_of(const char *path)
{
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    return name;
}

char *gd_kept_rename(GdKeptKind kind, const char *path, const char *typed, GError **error)
{
    g_autofree char *title = clean_title(typed);
    g_autoptr(GPtrArray) listings = gd_kept_listings(kind);
    if (!*title) {
        gd_fail(error, _("A name is needed."));
        return NULL;
    }
    if (title_is_taken(listings, title, path)) {
        gd_fail(error, _("The library has a “%s” already."), title);
        return NULL;
    }
    g_autoptr(GdNode) node = require_own(kind, path, error) ? load(kind, path, error) : NULL;
    if (!node)
        return NULL;
    gd_node_set(node, kinds[kind].title, title);
    g_autofree char *stem = stem_of(path);
    if (kind == GD_KEPT_SCENARIO || g_str_equal(stem, title))
        return gd_own_file_write(path, node, error) ? g_strdup(path) : NULL;

    /* An army's id is its file's name. Moving comes first, since a full disk can take that back. */
    g_autofree char *moved = move(path, kinds[kind].folder, title, error);
    if (!moved || gd_own_file_write(moved, node, error))
        return g_steal_pointer(&moved);
    g_rename(moved, path);
    return NULL;
}

char *gd_kept_copy(GdKeptKind kind, const char *path, const char *typed, GError **error)
{
    g_autoptr(GdNode) node = load(kind, path, error);
    if (!node)
        return NULL;
    g_autofree char *title = typed && *typed ? clean_title(typed) : title_of(kind, node);
    if (kind == GD_KEPT_SCENARIO) {
        g_autofree char *id = gd_id_from_words(title, "scenario");
        gd_node_set(node, "id", id);
    }
    return add(kind, node, title, error);
}

char *gd_kept_delete(GdKeptKind kind, const char *path, GError **error)
{
    g_autofree char *stem = stem_of(path);
    return require_own(kind, path, error) ? move(path, kinds[kind].deleted, stem, error) : NULL;
}

char *gd_kept_restore(GdKeptKind kind, const char *deleted, GError **error)
{
    g_autoptr(GdNode) node = load(kind, deleted, NULL);
    g_autoptr(GPtrArray) listings = gd_kept_listings(kind);
    g_autofree char *title = node ? title_of(kind, node) : NULL;
    const char *id = gd_node_get(node, "id");
    g_autofree char *free_id = id ? gd_scenario_unlisted_id(listings, id) : NULL;
    g_autofree char *stem = stem_of(deleted);
    if (!node || (g_strcmp0(id, free_id) == 0 && !title_is_taken(listings, title, NULL)))
        return move(deleted, kinds[kind].folder, stem, error);
    /* Another has taken its place meanwhile. */
    char *path = add(kind, node, title, error);
    if (path)
        gd_own_file_discard(deleted, NULL);
    return path;
}

/* Takes `rules`, and puts them where the document's own stand. */
static void replace_rules(GdNode *document, GdNode *rules)
{
    guint at = 0;
    if (g_ptr_array_find(document->children, gd_node_child(document, "rules", NULL), &at))
        g_ptr_array_remove_index(document->children, at);
    gd_node_insert(document, (int)at, rules);
}

/* An army may only name its rules, and they need not be installed. */
static gboolean embed_rules(GdNode *document, GError **error)
{
    const GdNode *written = gd_node_child(document, "rules", NULL);
    const char *named = gd_node_get(document, "rules");
    g_autoptr(GdNode) listed = !written && named ? gd_catalog_load_rules(named, NULL) : NULL;
    if (!written && !listed)
        return TRUE;
    GdNode *whole = gd_overlay_resolve(written ? written : listed, error);
    if (whole)
        replace_rules(document, whole);
    return whole != NULL;
}

gboolean gd_kept_send(GdKeptKind kind, const char *path, const char *to, GError **error)
{
    if (is_in(to, kinds[GD_KEPT_SCENARIO].folder) || is_in(to, kinds[GD_KEPT_ARMY].folder))
        return gd_fail(error, _("Choose a folder outside the library."));
    g_autoptr(GdNode) node = load(kind, path, error);
    return node && embed_rules(node, error) && gd_own_file_write(to, node, error);
}

/* All that it holds, whatever it is called and wherever its rules are kept. */
static char *spell_contents(GdKeptKind kind, const GdNode *document)
{
    g_autoptr(GdNode) copy = gd_node_copy(document);
    embed_rules(copy, NULL);
    gd_node_set(copy, "id", NULL);
    gd_node_set(copy, kinds[kind].title, NULL);
    if (gd_node_child(copy, "rules", NULL))
        gd_node_set(gd_node_child(copy, "rules", NULL), "lineage", NULL);
    return gd_xml_write(copy);
}

static char *find_same(GdKeptKind kind, const GdNode *document)
{
    g_autofree char *contents = spell_contents(kind, document);
    g_autoptr(GPtrArray) listings = gd_kept_listings(kind);
    GD_EACH (GdListing, listing, listings) {
        g_autoptr(GdNode) own = load(kind, listing->path, NULL);
        g_autofree char *own_contents = own ? spell_contents(kind, own) : NULL;
        if (g_strcmp0(contents, own_contents) == 0)
            return g_strdup(listing->path);
    }
    return NULL;
}

static gboolean install_if_lacking(const GdNode *rules, GError **error)
{
    const char *id = gd_node_get(rules, "id");
    if (!id)
        return TRUE;
    g_autoptr(GPtrArray) listings = gd_catalog_rules();
    GD_EACH (GdListing, listing, listings)
        if (g_ascii_strcasecmp(listing->id, id) == 0)
            return TRUE;
    g_autofree char *folder = gd_user_folder("packs");
    g_autofree char *path = gd_file_fresh_path(folder, id, "xml");
    g_autofree char *xml = gd_xml_write(rules);
    return gd_file_write(path, xml, strlen(xml), error);
}

static gboolean can_be_played(GdKeptKind kind, const GdNode *document, GError **error)
{
    const GdNode *written = gd_node_child(document, "rules", NULL);
    if (kind == GD_KEPT_ARMY) {
        g_autoptr(GdRules) rules = written ? gd_load_written_rules(written, NULL, error) : NULL;
        return rules || !written;
    }
    g_autoptr(GdGame) game =
        gd_game_create(NULL, &(GdSetup){.document = document, .draft = TRUE}, error);
    return game != NULL;
}

char *gd_kept_receive(GdKeptKind kind, const char *path, GError **error)
{
    g_autoptr(GdNode) node = load(kind, path, error);
    if (!node || !can_be_played(kind, node, error) || !embed_rules(node, error))
        return NULL;
    if (is_in(path, kinds[kind].folder))
        return g_strdup(path);
    char *same = find_same(kind, node);
    if (same)
        return same;
    const GdNode *rules = gd_node_child(node, "rules", NULL);
    if (kind == GD_KEPT_ARMY && !install_if_lacking(rules, error))
        return NULL;
    if (rules)
        replace_rules(node, gd_scenario_write_rules(rules));
    g_autofree char *title = title_of(kind, node);
    return add(kind, node, title, error);
}
