#include "keeping.h"

#include "book.h"
#include "encoding.h"
#include "files.h"
#include "load-rules.h"
#include "mistakes.h"
#include "names.h"
#include "overlay.h"
#include "own-files.h"
#include "parts.h"
#include "scenario.h"
#include "shelf.h"
#include "xml.h"

#include <glib/gstdio.h>

GdWorkshop *gd_workshop_blank(void)
{
    g_autofree char *text =
        g_markup_printf_escaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                "<rules name=\"%s\" distance=\"in\" version=\"%d\">\n</rules>\n",
                                _("My Rules"), GD_RULES_VERSION);
    g_autoptr(GdSource) source = gd_source_read(text);
    GdNode *phase = gd_node_add(gd_source_root(source), "phase");
    gd_node_set(phase, "id", "play");
    gd_node_set(phase, "label", _("Play"));
    gd_source_rewrite(source);
    return gd_workshop_new(gd_source_text(source), NULL);
}

static char *read_text(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = gd_file_read(path, error);
    if (!bytes)
        return NULL;
    if (g_bytes_get_size(bytes) > GD_MAX_WORKSHOP_BYTES) {
        gd_fail(error, _("%s is too large for the workshop, which takes up to 2 MB."), path);
        return NULL;
    }
    g_autofree char *encoding = NULL;
    gboolean is_utf8 =
        g_utf8_validate_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    g_autoptr(GBytes) utf8 =
        is_utf8 ? g_bytes_ref(bytes) : gd_bytes_to_utf8(bytes, &encoding, error);
    if (!utf8)
        return NULL;
    gsize size = 0;
    const char *data = g_bytes_get_data(utf8, &size);
    return g_utf8_make_valid(data ? data : "", (gssize)size);
}

GdWorkshop *gd_workshop_open(const char *path, GError **error)
{
    g_autofree char *text = read_text(path, error);
    g_autofree char *drafts = gd_user_folder("workshop");
    g_autofree char *folder = g_path_get_dirname(path);
    return text ? gd_workshop_new(text, g_str_equal(folder, drafts) ? path : NULL) : NULL;
}

/* The text of the listed pack that a game's rules are, if it stands alone. */
static char *original_text(const GdRules *rules)
{
    g_autoptr(GdNode) written = gd_scenario_write_rules(rules->document);
    const char *id = gd_node_get(written, "extends");
    g_autoptr(GdNode) pack = id ? gd_catalog_load_rules(id, NULL) : NULL;
    return pack && !gd_node_get(pack, "extends") ? read_text(pack->file, NULL) : NULL;
}

GdWorkshop *gd_workshop_of_rules(const GdRules *rules)
{
    g_autofree char *text = original_text(rules);
    if (!text)
        text = gd_xml_write(rules->document);
    return gd_workshop_new(text, NULL);
}

static gint64 changed_at(const char *path)
{
    GStatBuf file;
    return g_stat(path, &file) == 0 ? file.st_mtime : 0;
}

/* A draft may be in any state, so its name is looked for and not parsed. */
static gboolean describe_draft(GdListing *listing, GError **error)
{
    g_autofree char *text = read_text(listing->path, error);
    g_autoptr(GRegex) pattern = g_regex_new("<rules\\b[^>]*?(\\sname=\"[^\"<]*\")", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(pattern, text ? text : "", 0, &match);
    g_autofree char *name = g_match_info_matches(match) ? g_match_info_fetch(match, 1) : NULL;
    g_autofree char *tag = g_strconcat("<rules", name ? name : "", "/>", NULL);
    g_autoptr(GdSource) source = gd_source_read(tag);
    const char *title = source ? gd_node_get(gd_source_root(source), "name") : NULL;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(changed_at(listing->path));

    g_free(listing->title);
    listing->title = g_strdup(title && *title ? title : _("My Rules"));
    listing->summary = time ? g_date_time_format(time, "%x %R") : NULL;
    return text != NULL;
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    gint64 first = changed_at((*(GdListing *const *)a)->path);
    gint64 second = changed_at((*(GdListing *const *)b)->path);
    return (first < second) - (first > second);
}

GPtrArray *gd_workshop_drafts(void)
{
    GPtrArray *listings = gd_own_files_list("workshop", ".xml", describe_draft);
    g_ptr_array_sort(listings, newest_first);
    return listings;
}

gboolean gd_file_is_rules(const char *path)
{
    g_autoptr(GBytes) bytes = gd_file_read(path, NULL);
    g_autofree char *root = bytes ? gd_xml_root_name(bytes) : NULL;
    return g_strcmp0(root, "rules") == 0;
}

static gboolean fail_unreadable(GError **error)
{
    return gd_fail(error, _("The source has a mistake that must be mended first."));
}

/* His own parts stay where they are, with their comments, among those that come in. */
gboolean gd_workshop_take_in_bases(GdWorkshop *self, GError **error)
{
    GdNode *root = gd_workshop_root(self);
    if (!root)
        return fail_unreadable(error);
    g_autoptr(GdNode) whole = gd_overlay_resolve(root, error);
    if (!whole)
        return FALSE;

    gsize count = 0;
    g_autofree gpointer *own = g_ptr_array_steal(root->children, &count);
    GD_EACH (GdNode, part, whole->children) {
        GdNode *kept = NULL;
        for (gsize i = 0; i < count && !kept; i++) {
            if (own[i] && gd_node_equal(own[i], part))
                kept = g_steal_pointer(&own[i]);
        }
        gd_node_insert(root, -1, kept ? kept : gd_part_copy(part));
    }
    for (gsize i = 0; i < count; i++)
        gd_node_free(own[i]);

    gd_node_set(root, "extends", NULL);
    for (guint at = 0; at < whole->attributes->len; at += 2)
        gd_node_set(root, whole->attributes->pdata[at], whole->attributes->pdata[at + 1]);
    gd_workshop_commit(self, NULL);
    gd_workshop_settle(self);
    return TRUE;
}

GdWorkshop *gd_workshop_open_whole(const char *path, GError **error)
{
    g_autoptr(GdWorkshop) written = gd_workshop_open(path, error);
    if (!written || !gd_node_get(gd_workshop_root(written), "extends"))
        return g_steal_pointer(&written);
    if (!gd_workshop_take_in_bases(written, error))
        return NULL;
    gd_workshop_discard_draft(written);
    return gd_workshop_new(gd_workshop_text(written), NULL);
}

GdRules *gd_workshop_check(const char *text, GPtrArray *diagnostics)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GdNode) written = gd_xml_check(bytes, GD_WORKSHOP_FILE, "rules", diagnostics);
    return written ? gd_check_written_rules(written, NULL, diagnostics) : NULL;
}

GdRules *gd_workshop_rules(GdWorkshop *self, GError **error)
{
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    GdRules *rules = gd_workshop_check(gd_workshop_text(self), diagnostics);
    g_autoptr(GPtrArray) mistakes = gd_mistakes_place(self, diagnostics);
    GD_EACH (GdMistake, mistake, mistakes) {
        if (mistake->is_warning)
            continue;
        gd_fail(error, _("%s: %s"), mistake->place, mistake->message);
        break;
    }
    return rules;
}

static gboolean is_shipped_id(const GPtrArray *listings, const char *id)
{
    GD_EACH (GdListing, listing, listings) {
        if (listing->shipped && g_str_equal(listing->id, id))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_listed_name(const GPtrArray *listings, const char *name)
{
    GD_EACH (GdListing, listing, listings) {
        if (g_str_equal(listing->title, gd_label(name)))
            return TRUE;
    }
    return FALSE;
}

/* The copy goes on reading the GM's book, and taking the house rules, of what it was copied from.
 */
static void give_own_id(GdNode *root, const GdRules *rules, gboolean always)
{
    g_autoptr(GPtrArray) listings = gd_catalog_rules();
    const char *old = gd_node_get(root, "id");
    if (old && !always && !is_shipped_id(listings, old))
        return;

    const char *name = gd_node_get(root, "name") ? gd_node_get(root, "name") : _("My Rules");
    g_autofree char *free_name = g_strdup(name);
    for (int n = 2; is_listed_name(listings, free_name); n++) {
        g_free(free_name);
        free_name = g_strdup_printf("%s %d", gd_label(name), n);
    }
    g_autofree char *stem = gd_id_from_words(free_name, "rules");
    g_autofree char *id = gd_scenario_unlisted_id(listings, stem);
    if (gd_pack_book_id(rules) && !gd_node_child(rules->document, "book", NULL))
        gd_node_set(gd_node_add(root, "book"), "id", gd_pack_book_id(rules));
    if (old && !gd_node_get(root, "extends")) {
        g_autofree char *lineage =
            g_strjoin(" ", gd_node_get(rules->document, "lineage"), id, NULL);
        gd_node_set(root, "lineage", lineage);
    }
    gd_node_set(root, "name", free_name);
    gd_node_set(root, "id", id);
}

/* Whether it builds on a pack that a friend would not have. */
static gboolean extends_own_pack(const GdNode *root)
{
    g_autoptr(GPtrArray) listings = gd_catalog_rules();
    g_auto(GStrv) bases = gd_node_words(root, "extends");
    for (char **base = bases; *base; base++) {
        if (**base && !is_shipped_id(listings, *base))
            return TRUE;
    }
    return FALSE;
}

gboolean gd_workshop_save(GdWorkshop *self, gboolean as_copy, GError **error)
{
    g_autoptr(GdRules) rules = gd_workshop_rules(self, error);
    if (!rules)
        return FALSE;
    give_own_id(gd_workshop_root(self), rules, as_copy);
    gd_workshop_commit(self, NULL);

    const char *text = gd_workshop_text(self);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autofree char *name = gd_shelf_install_bytes(bytes, GD_WORKSHOP_FILE, error);
    if (!name)
        return FALSE;
    gd_workshop_settle(self);
    gd_workshop_discard_draft(self);
    return TRUE;
}

gboolean gd_workshop_export(GdWorkshop *self, const char *path, GError **error)
{
    g_autoptr(GdRules) rules = gd_workshop_rules(self, error);
    if (!rules)
        return FALSE;
    g_autoptr(GdSource) copy = gd_source_read(gd_workshop_text(self));
    if (extends_own_pack(gd_source_root(copy))) {
        g_autofree char *whole = gd_xml_write(rules->document);
        gd_source_free(copy);
        copy = gd_source_read(whole);
    }
    /* A shipped pack that is as it came goes out as it came. */
    g_autoptr(GdNode) written = gd_scenario_write_rules(rules->document);
    if (!gd_node_get(written, "extends"))
        give_own_id(gd_source_root(copy), rules, FALSE);
    gd_source_rewrite(copy);
    return gd_file_write(path, gd_source_text(copy), strlen(gd_source_text(copy)), error);
}

gboolean gd_rules_export(const GdRules *rules, const char *path, GError **error)
{
    g_autoptr(GdWorkshop) workshop = gd_workshop_of_rules(rules);
    return gd_workshop_export(workshop, path, error);
}
