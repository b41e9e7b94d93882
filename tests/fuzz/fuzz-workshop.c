/* The workshop: a pack's text as it is typed, and what is pasted into a chart or typed in a blank.
 */
#include "chart-grid.h"
#include "fuzz.h"
#include "keeping.h"
#include "mistakes.h"
#include "recital.h"
#include "sentences.h"
#include "xml.h"

#define PASTED_INTO                                                                                \
    "<rules id='club' version='2'><stat id='morale' label='Morale'/><phase id='move'/>"            \
    "<chart id='fire'>\n<!-- kept -->\n<column to='6'/><column to='12'/>"                          \
    "<row id='rifle'>4 3</row></chart><procedure id='shoot'><input id='unit'/>"                    \
    "<let id='dice' is='1'/></procedure></rules>"

static void read_blanks(const GdNode *node, const char *words, const GdPhrases *phrases)
{
    g_autoptr(GPtrArray) pieces = gd_sentence_pieces(words);
    GD_EACH (GdStretch, piece, pieces) {
        g_autofree char *shown = piece->blank ? gd_blank_words(piece->blank, node, phrases) : NULL;
        if (shown)
            g_free(gd_blank_read(piece->blank, shown, phrases));
    }
}

/* The forms show a part whatever its mistakes. */
static void read_as_sentences(const GdNode *node, const GdPhrases *phrases)
{
    const GdSentence *sentence = gd_sentence_for(node);
    if (sentence)
        read_blanks(node, sentence->words, phrases);
    for (int i = 0; sentence && i < GD_MAX_CLAUSES && sentence->clauses[i]; i++)
        if (gd_clause_is_used(sentence->clauses[i], node))
            read_blanks(node, sentence->clauses[i], phrases);
    if (g_str_equal(node->name, "chart") && gd_chart_has_grid(node))
        g_ptr_array_unref(gd_chart_grid_read(node));
    GD_EACH (GdNode, child, node->children)
        read_as_sentences(child, phrases);
}

static void assert_text_follows_tree(GdSource *source)
{
    gd_source_rewrite(source);
    g_autoptr(GdSource) reread = gd_source_read(gd_source_text(source));
    /* Written and read, a tree loses the blanks at the ends of its words. */
    g_autofree char *xml = gd_xml_write(gd_source_root(source));
    g_autoptr(GdSource) plain = gd_source_read(xml);
    if (plain && (!reread || !gd_node_equal(gd_source_root(reread), gd_source_root(plain))))
        g_error("The tree\n%s\nwas written as\n%s", xml, gd_source_text(source));
}

static char *awkward_words(const char *old, GRand *random)
{
    return g_strdup(g_rand_boolean(random) ? "a < b & \"c\" 'd' ]]>" : "7");
}

static void check_and_recite(GdWorkshop *workshop)
{
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    g_autoptr(GdRules) rules = gd_workshop_check(gd_workshop_text(workshop), diagnostics);
    g_ptr_array_unref(gd_mistakes_place(workshop, diagnostics));
    if (rules)
        g_ptr_array_unref(gd_recite_parts(rules->document->children));
}

static gboolean run_source(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(GdWorkshop) workshop = gd_workshop_new(text, NULL);
    const GdNode *root = gd_workshop_root(workshop);
    if (fuzz_one_in(8, data, size))
        check_and_recite(workshop);
    if (!root)
        return FALSE;
    if (root->children->len > 0) {
        const GdNode *part = root->children->pdata[g_str_hash(text) % root->children->len];
        g_autoptr(GdPhrases) phrases = gd_phrases_new(part);
        read_as_sentences(part, phrases);
    }

    g_autoptr(GdSource) source = gd_source_read(text);
    g_assert_false(gd_source_rewrite(source));
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(text));
    fuzz_mutate_tree(gd_source_root(source), random, awkward_words);
    assert_text_follows_tree(source);
    return TRUE;
}

static void seed_source(GPtrArray *seeds)
{
    fuzz_seed_text(seeds, "%s", PASTED_INTO);
    fuzz_seed_text(seeds, "<?xml version='1.0'?>\r\n<!-- <a> --><rules\n\tid = \"a>b\" ><about>"
                          "<![CDATA[ <x>\n]]>&amp;&#233;<?pi ?></about ></rules>\n<!-- end -->");
    fuzz_seed_documented_packs(seeds);
}

/* The tree's changes would write away all that is odd in the layout. */
static size_t mutate_source(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    return seed % 2 ? LLVMFuzzerMutate(data, size, room) : fuzz_mutate_xml(data, size, room, seed);
}

const FuzzTarget fuzz_source = {"source", run_source, seed_source, mutate_source};

static void type_in_blank(const GdNode *step, const char *text)
{
    g_autoptr(GdPhrases) phrases = gd_phrases_new(step);
    g_autoptr(GPtrArray) offers = gd_suggestions_new();
    g_autofree char *expression = gd_phrases_read(phrases, text);
    g_autofree char *prose = gd_phrases_read_prose(phrases, text);
    g_free(gd_phrases_say(phrases, expression));
    g_free(gd_phrases_say_prose(phrases, prose));
    gd_phrases_continue(phrases, step, GD_MEANS_VALUE, expression, offers);
}

static gboolean run_paste(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(GdSource) source = gd_source_read(PASTED_INTO);
    const GdNode *root = gd_source_root(source);
    if (fuzz_one_in(4, data, size))
        type_in_blank(gd_node_child(gd_node_child(root, "procedure", NULL), "let", NULL), text);

    GdNode *chart = gd_node_child(root, "chart", NULL);
    gboolean at_corner = size % 4 != 3;
    gd_text_is_grid(text);
    if (!gd_chart_paste(chart, text, at_corner ? 0 : size / 4 % 2, at_corner ? 0 : 1, NULL)) {
        g_assert_false(gd_source_rewrite(source));
        return FALSE;
    }
    g_ptr_array_unref(gd_chart_grid_read(chart));
    gd_chart_add_action(chart, gd_chart_can_be_rolled(chart));
    assert_text_follows_tree(source);
    return TRUE;
}

static void seed_paste(GPtrArray *seeds)
{
    fuzz_seed_text(seeds, "Weapon\t0-6\"\t7-12\"\tover 12\"\nRifle\t4+\t5+\t6\nMusket\t4\t2\t-\n");
    fuzz_seed_text(seeds, "2D6  Result\n2-4  Falls back\n5-9  Holds\n10+  Charges\n");
    fuzz_seed_text(seeds, "| Odds | 1:2 | 1:1 | 3:1 |\n|---|---|---|---|\n| 1 | AE | EX | DE |\n");
    fuzz_seed_text(seeds, "Figures 1-3 4-6 7+\nLight horse 1 2 D3\nHeavy horse 2 3 D6+1\n");
    fuzz_seed_text(seeds, "Die,Effect\n1,\"Routs, at once\"\n2 or more,None\n");
    fuzz_seed_text(seeds, "round up(Unit's figures ÷ 2) + {Unit's Morale}");
}

const FuzzTarget fuzz_paste = {"paste", run_paste, seed_paste};
