#include "mistakes.h"

#include "notation.h"
#include "parts.h"
#include "sentences.h"
#include "state.h"
#include "text.h"

static void mistake_free(gpointer data)
{
    GdMistake *mistake = data;
    g_free(mistake->attribute);
    g_free(mistake->place);
    g_free(mistake->message);
    g_free(mistake);
}

/* What a message has between quotation marks, in any language. */
static GPtrArray *quoted_words(const char *message)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRegex) pattern =
        g_regex_new("“([^”]*)”|„([^“]*)“|«\\W?([^»]*?)\\W?»|'([^']*)'", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, message, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(words, g_match_info_fetch(match, g_match_info_get_match_count(match) - 1));
    return words;
}

/* How well an attribute answers to a message: by its name, its whole value or a piece of it. The
 * first words quoted count for most, since the last is often a suggestion. */
static int likeness(const char *name, const char *value, const GPtrArray *words)
{
    gboolean is_prose = g_str_equal(name, "label") || g_str_equal(name, "help");
    int best = 0;
    GD_EACH (char, word, words) {
        int score = 0;
        if (g_str_equal(word, name) || (!is_prose && g_str_equal(word, value)))
            score = g_str_equal(name, "id") ? 2 : 3;
        else if (*word && !is_prose && !g_str_equal(name, "id") && strstr(value, word))
            score = 2;
        best = MAX(best, score ? score * 100 - (int)word_at : 0);
    }
    return best;
}

static void find_cause(GdMistake *mistake, const GPtrArray *nodes)
{
    g_autoptr(GPtrArray) words = quoted_words(mistake->message);
    const char *found = NULL;
    int best = 0;
    mistake->node = nodes->len ? nodes->pdata[0] : NULL;
    GD_EACH (GdNode, node, nodes) {
        for (guint at = 0; at < node->attributes->len; at += 2) {
            const char *name = node->attributes->pdata[at];
            const char *value = node->attributes->pdata[at + 1];
            int score = MAX(likeness(name, value, words), *value ? 0 : 1);
            if (score > best) {
                best = score;
                found = name;
                mistake->node = node;
            }
        }
    }
    mistake->attribute = g_strdup(found);
}

/* The checker speaks of attributes. One who fills in a form knows blanks. */
static void reword(GdMistake *mistake)
{
    const GdBlank *blank = gd_sentence_blank_for(mistake->node, mistake->attribute);
    if (!blank)
        return;
    g_autofree char *value = gd_blank_value(blank, mistake->node);
    char *plain = NULL;
    int number = 0;
    if (!*value)
        plain = g_strdup_printf(_("Fill in “%s”."), _(blank->name));
    else if (blank->kind == GD_BLANK_NUMBER && !gd_parse_number(value, &number))
        plain = g_strdup_printf(_("“%s” is not a whole number."), value);
    if (plain) {
        g_free(mistake->message);
        mistake->message = plain;
    }
}

static void reword_band(GdMistake *mistake)
{
    GString *plain = g_string_new(mistake->message);
    g_string_replace(plain, "“..", "“≤", 0);
    g_string_replace(plain, "..”", "+”", 0);
    g_string_replace(plain, "..", "–", 0);
    if (strstr(plain->str, "<row>") || strstr(plain->str, "<column>"))
        g_string_assign(plain, _("Each row and column needs a heading."));
    g_free(mistake->message);
    mistake->message = g_string_free(plain, FALSE);
}

static char *name_place(const GdMistake *mistake)
{
    const GdNode *part = gd_node_part(mistake->node);
    if (!part)
        return g_strdup_printf(_("Line %d"), mistake->line);
    g_autofree char *title = gd_part_title(part);
    const char *label = part != mistake->node ? gd_node_get(mistake->node, "label") : NULL;
    return label ? g_strdup_printf("%s › %s", title, gd_label(label)) : g_steal_pointer(&title);
}

GPtrArray *gd_mistakes_place(GdWorkshop *workshop, const GPtrArray *diagnostics)
{
    GPtrArray *mistakes = g_ptr_array_new_with_free_func(mistake_free);
    GD_EACH (GdDiagnostic, diagnostic, diagnostics) {
        GdMistake *mistake = g_new0(GdMistake, 1);
        mistake->is_warning = diagnostic->severity == GD_SEVERITY_WARNING;
        mistake->message = g_strdup(diagnostic->message);
        g_ptr_array_add(mistakes, mistake);
        if (g_strcmp0(diagnostic->file, GD_WORKSHOP_FILE) != 0) {
            mistake->place = g_filename_display_basename(diagnostic->file ? diagnostic->file : "");
            continue;
        }
        mistake->line = diagnostic->line;
        if (gd_workshop_source(workshop)) {
            g_autoptr(GPtrArray) nodes =
                gd_source_nodes_on_line(gd_workshop_source(workshop), diagnostic->line);
            find_cause(mistake, nodes);
        }
        if (gd_part_is(mistake->node, "row column"))
            reword_band(mistake);
        else if (mistake->attribute)
            reword(mistake);
        mistake->place = name_place(mistake);
    }
    return mistakes;
}
