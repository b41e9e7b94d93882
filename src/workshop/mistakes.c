#include "mistakes.h"

#include "notation.h"
#include "parts.h"
#include "phrases.h"
#include "sentences.h"
#include "state.h"
#include "text.h"

#define MOST_REWORDED 50 /* typing must not wait for a flood of mistakes */

static void mistake_free(gpointer data)
{
    GdMistake *mistake = data;
    g_free(mistake->attribute);
    g_free(mistake->place);
    g_free(mistake->message);
    g_free(mistake->with_ids);
    g_free(mistake);
}

/* What a message has between quotation marks, in any language. */
#define QUOTED "“([^”]*)”|„([^“]*)“|«\\W?([^»]*?)\\W?»"

static GPtrArray *quoted_words(const char *message)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRegex) pattern = g_regex_new(QUOTED "|'([^']*)'", 0, 0, NULL);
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

static const GdNode *find_labelled(const GdNode *within, const char *id, gboolean deep)
{
    GD_EACH (GdNode, child, within ? within->children : NULL) {
        if (gd_node_is(child, "id", id) && !gd_part_is(child, "example") &&
            (gd_node_get(child, "label") || gd_node_get(child, "name")))
            return child;
        const GdNode *found = deep ? find_labelled(child, id, deep) : NULL;
        if (found)
            return found;
    }
    return NULL;
}

/* What the forms call the thing with an id, looking from a part outwards; or NULL. */
static char *name_id(const GdNode *part, const char *id)
{
    const GdNode *root = gd_part_root(part);
    const char *action = gd_node_get(gd_node_child(part, "do", NULL), "procedure");
    const GdNode *found = find_labelled(part, id, TRUE);
    if (!found && action)
        found = find_labelled(gd_node_child(root, "procedure", action), id, TRUE);
    if (!found)
        found = find_labelled(root, id, FALSE);
    if (found && !gd_node_get(found, "label"))
        return g_strdup(gd_label(gd_node_get(found, "name")));
    if (found)
        return gd_part_title(found);
    g_autoptr(GPtrArray) columns = gd_weapon_columns(root);
    return g_ptr_array_find_with_equal_func(columns, id, g_str_equal, NULL)
               ? gd_weapon_column_title(root, id)
               : NULL;
}

static char *name_quoted(const GdNode *part, const char *quoted)
{
    g_autoptr(GdPhrases) phrases = gd_phrases_new(part);
    g_autofree char *words = gd_phrases_say(phrases, quoted);
    if (!g_str_equal(words, quoted))
        return g_steal_pointer(&words);
    g_auto(GStrv) ids = g_strsplit(quoted, ".", -1);
    if (!ids[0] || g_strv_length(ids) > 2)
        return g_steal_pointer(&words);
    g_autofree char *owner = name_id(part, ids[0]);
    if (!ids[1])
        return g_strdup(owner ? owner : words);
    if (!owner && g_str_equal(ids[0], "unit"))
        owner = g_strdup(_("Unit"));
    g_autofree char *field = name_id(gd_part_root(part), ids[1]);
    if (owner && field)
        return g_strdup_printf(_("%s’s %s"), owner, field);
    if (owner && g_str_equal(ids[1], "figures"))
        return g_strdup_printf(_("%s’s figures"), owner);
    return g_steal_pointer(&words);
}

static gboolean put_name(const GMatchInfo *match, GString *message, gpointer part)
{
    int group = g_match_info_get_match_count(match) - 1, from = 0, to = 0, start = 0, end = 0;
    g_match_info_fetch_pos(match, 0, &from, &to);
    g_match_info_fetch_pos(match, group, &start, &end);
    g_autofree char *quoted = g_match_info_fetch(match, group);
    g_autofree char *name = name_quoted(part, quoted);
    g_string_append_len(message, g_match_info_get_string(match) + from, start - from);
    g_string_append(message, name);
    g_string_append_len(message, g_match_info_get_string(match) + end, to - end);
    return FALSE;
}

char *gd_message_with_names(const char *message, const GdNode *node)
{
    g_autoptr(GRegex) pattern = g_regex_new(QUOTED, 0, 0, NULL);
    const GdNode *part = gd_node_part(node) ? gd_node_part(node) : node;
    return g_regex_replace_eval(pattern, message, -1, 0, 0, put_name, (gpointer)part, NULL);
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
        mistake->with_ids = g_strdup(diagnostic->message);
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
        if (mistake->node && g_strcmp0(mistake->attribute, "id") != 0 &&
            mistakes->len <= MOST_REWORDED) {
            g_free(mistake->message);
            mistake->message = gd_message_with_names(diagnostic->message, mistake->node);
        }
        if (gd_part_is(mistake->node, "row column"))
            reword_band(mistake);
        else if (mistake->attribute)
            reword(mistake);
        mistake->place = name_place(mistake);
    }
    return mistakes;
}
