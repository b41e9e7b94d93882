#include "guide-pages.h"

#include "state.h"
#include "text.h"
#include "xml.h"

#include <gio/gio.h>
#include <pango/pango.h>

GdNode *gd_guide_load(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) xml = g_resources_lookup_data(GD_GUIDE_RESOURCES "guide.xml", 0, &error);
    GdNode *guide = xml ? gd_xml_parse(xml, "guide.xml", NULL, &error) : NULL;
    g_assert_no_error(error);
    return guide;
}

const GdNode *gd_guide_find(const GdNode *guide, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "#", 2);
    GD_EACH (const GdNode, page, guide->children) {
        if (!parts[0] || !gd_node_is(page, "path", parts[0]) || page->children->len == 0)
            continue;
        GD_EACH (const GdNode, block, page->children)
            if (parts[1] && gd_node_is(block, "anchor", parts[1]))
                return block;
        return page->children->pdata[0];
    }
    return NULL;
}

const GdNode *gd_guide_page_of(const GdNode *block)
{
    while (!g_str_equal(block->name, "page"))
        block = block->parent;
    return block;
}

const char *gd_guide_markup(const GdNode *node)
{
    const char *words = gd_node_get(node, "words");
    if (!words || !*words)
        return "";
    return gd_node_get(gd_guide_page_of(node), "translated") ? gettext(words) : words;
}

/* Pango knows every tag but the link. */
char *gd_guide_words(const GdNode *node)
{
    g_autoptr(GString) markup = g_string_new(gd_guide_markup(node));
    g_string_replace(markup, "<a href=", "<span face=", 0);
    g_string_replace(markup, "</a>", "</span>", 0);
    char *words = NULL;
    pango_parse_markup(markup->str, -1, 0, NULL, &words, NULL, NULL);
    return words ? words : g_strdup("");
}

GStrv gd_guide_split(const char *sought)
{
    g_autofree char *folded = gd_text_fold(sought);
    g_auto(GStrv) parts = g_strsplit(folded, " ", -1);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **part = parts; *part; part++)
        if (**part)
            g_strv_builder_add(words, *part);
    return g_strv_builder_end(words);
}

/* What counts for a section, the most telling first. */
enum { ALL_IN_HEADING = 1000, IN_MANUAL = 200, ALL_IN_PASSAGE = 10, MOST_WORDS = 16 };

typedef struct {
    GStrv words;
    guint n_words;
    GdGuideHit hit;
    guint found;        /* a bit for each word that the section has */
    guint most_at_once; /* how many of them the hit's passage has */
} Search;

static void search_passage(Search *search, const GdNode *passage)
{
    g_autofree char *words = gd_guide_words(passage);
    g_autofree char *folded = gd_text_fold(words);
    guint at_once = 0;
    for (guint i = 0; i < search->n_words; i++) {
        if (strstr(folded, search->words[i])) {
            search->found |= 1u << i;
            at_once++;
        }
    }
    if (at_once == search->n_words)
        search->hit.weight += passage == search->hit.heading ? ALL_IN_HEADING : ALL_IN_PASSAGE;
    if (at_once > search->most_at_once) {
        search->most_at_once = at_once;
        search->hit.passage = passage;
    }
    GD_EACH (const GdNode, child, passage->children)
        search_passage(search, child);
}

static void end_section(Search *search, GArray *hits)
{
    if (search->hit.heading && search->found == (1u << search->n_words) - 1)
        g_array_append_val(hits, search->hit);
    *search = (Search){search->words, search->n_words};
}

static int heavier_first(gconstpointer a, gconstpointer b)
{
    return ((const GdGuideHit *)b)->weight - ((const GdGuideHit *)a)->weight;
}

static void search_page(Search *search, const GdNode *page, GArray *hits)
{
    gboolean is_manual = g_str_has_prefix(gd_node_get(page, "path"), "docs/manual/");
    GD_EACH (const GdNode, block, page->children) {
        if (g_str_equal(block->name, "heading")) {
            end_section(search, hits);
            search->hit = (GdGuideHit){block, block, is_manual ? IN_MANUAL : 0};
        }
        search_passage(search, block);
    }
    end_section(search, hits);
}

/* Only the pages in the contents are searched: the rest are for programmers. */
GArray *gd_guide_search(const GdNode *guide, const char *sought, guint most)
{
    GArray *hits = g_array_new(FALSE, FALSE, sizeof(GdGuideHit));
    g_auto(GStrv) words = gd_guide_split(sought);
    Search search = {words, MIN(g_strv_length(words), MOST_WORDS)};
    if (search.n_words == 0)
        return hits;
    GD_EACH (const GdNode, entry, gd_node_child(guide, "contents", NULL)->children) {
        const GdNode *first = gd_guide_find(guide, gd_node_get(entry, "path"));
        if (first)
            search_page(&search, gd_guide_page_of(first), hits);
    }
    g_array_sort(hits, heavier_first);
    return g_array_set_size(hits, MIN(hits->len, most));
}
