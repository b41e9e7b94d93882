/* The few marks that a briefing may hold. Whatever is not one of them is printed as it stands. */
#include "document.h"

#include <string.h>

/* Where the emphasis that opens at `at` closes, or NULL. Stars must hug their words, so that
 * "2 * 3 * 4" and "D6*2" are left alone. */
static const char *closing(const char *line, const char *at, const char *stars)
{
    const char *inside = at + strlen(stars);
    if (!g_str_has_prefix(at, stars) || !*inside || strchr(" *", *inside) ||
        (at > line && g_ascii_isalnum(at[-1])))
        return NULL;
    const char *end = strchr(inside, '*');
    if (!end || !g_str_has_prefix(end, stars) || g_ascii_isspace(end[-1]))
        return NULL;
    return end;
}

static GdBlock *add_paragraph(GdSection *section, const char *line)
{
    g_autoptr(GString) words = g_string_new(NULL);
    g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(GdEmphasis));
    for (const char *at = line; *at;) {
        const char *stars = g_str_has_prefix(at, "**") ? "**" : "*";
        gsize count = strlen(stars);
        const char *end = closing(line, at, stars);
        if (!end) {
            g_string_append_c(words, *at++);
            continue;
        }
        GdEmphasis span = {words->len, .bold = count == 2};
        g_string_append_len(words, at + count, end - (at + count));
        span.end = words->len;
        g_array_append_val(spans, span);
        at = end + count;
    }
    GdBlock *block = gd_section_text(section, GD_STYLE_BODY, words->str);
    for (guint i = 0; i < spans->len; i++)
        gd_block_emphasise(block, g_array_index(spans, GdEmphasis, i));
    return block;
}

/* The length of the "- " or "12. " that begins a line, or 0. */
static gsize item_mark(const char *line)
{
    if (g_str_has_prefix(line, "- ") || g_str_has_prefix(line, "* "))
        return 2;
    gsize digits = strspn(line, "0123456789");
    return digits > 0 && digits <= 2 && g_str_has_prefix(line + digits, ". ") ? digits + 2 : 0;
}

static gsize heading_mark(const char *line)
{
    gsize hashes = strspn(line, "#");
    return hashes > 0 && line[hashes] == ' ' ? hashes + 1 : 0;
}

static void end_paragraph(GdSection *section, GString *paragraph)
{
    if (paragraph->len)
        add_paragraph(section, paragraph->str);
    g_string_truncate(paragraph, 0);
}

void gd_section_marked_prose(GdSection *section, const char *words)
{
    g_auto(GStrv) lines = g_strsplit(words ? words : "", "\n", -1);
    g_autoptr(GString) paragraph = g_string_new(NULL);
    for (char **at = lines; *at; at++) {
        gboolean wrapped = g_ascii_isspace(**at);
        const char *line = g_strstrip(*at);
        if (!*line || heading_mark(line) || item_mark(line))
            end_paragraph(section, paragraph);
        if (heading_mark(line)) {
            gd_section_text(section, GD_STYLE_SUBHEADING, line + heading_mark(line));
        } else if (item_mark(line)) {
            GdBlock *item = add_paragraph(section, line + item_mark(line));
            item->depth = 2;
            item->marker =
                g_ascii_isdigit(*line) ? g_strndup(line, item_mark(line) - 1) : g_strdup("•");
        } else if (*line) {
            if (paragraph->len)
                g_string_append_c(paragraph, wrapped ? ' ' : '\n');
            g_string_append(paragraph, line);
        }
    }
    end_paragraph(section, paragraph);
}
