#include "outline-line.h"

#include "cell.h"
#include "patterns.h"

#define TAB_WIDTH 8
#define HEADING_INDENT (-100) /* a marked heading stands outside all that is not one */
#define MOST_WORDS 16

#define NUMBER GD_NUMBER_PATTERN
#define SPACED_NUMBER "(?:\\d{1,3}(?: \\d{3})+|" GD_SUM_PATTERN ")"
#define RANK                                                                                       \
    "(?:(?:brevet|bvt|acting|lieutenant|lieut|lt|major|maj|brigadier|brig|field|vice|rear)"        \
    "[-. ]*)*"                                                                                     \
    "(?:g[eé]n[eé]ral(?:[- ]?(?:major|leutnant|lieutenant|feldmarschall|oberst))?"               \
    "(?: de (?:brigade|division)| der \\pL+| of (?:infantry|cavalry|artillery))?|"                 \
    "chef d[e'’] ?(?:brigade|bataillon|escadron)|mar[eé]chal(?: de camp)?|marshal|"             \
    "feldmarschall(?:-?leutnant)?|feldzeugmeister|oberst(?:leutnant)?|hauptmann|brigadier|"        \
    "colonel|major|captain|capitaine|commandant|lieutenant|admiral|commodore|"                     \
    "gen|col|maj|capt|cpt|lt|lieut|(?-i:[BM]G|LTG|Ltg|LTC|Ltc|G[dD][BDK]|G[LM]|FML|FZM))"
#define PERSON RANK "\\.? +(?=\\pL)"

static void trim(GString *text)
{
    gd_match_replace("[(\\[][\\s,;:&]*(and)?\\s*[)\\]]|(?<=[(\\[])[\\s,;]+|[\\s,;]+(?=[)\\]])",
                     text, "");
    gd_match_replace("^[\\s,;:|–—-]+|(\\.{2,}|[\\s,;:|=…–—-])+$", text, "");
    gd_match_replace("\\s+", text, " ");
}

static int measure_indent(const char *raw)
{
    int indent = 0;
    for (const char *at = raw; *at && g_unichar_isspace(g_utf8_get_char(at));
         at = g_utf8_next_char(at))
        indent += *at == '\t' ? TAB_WIDTH - indent % TAB_WIDTH : 1;
    return indent;
}

/* A bullet sets a line in, and Wikipedia's ** or a hollow bullet sets it in further. */
static void take_bullet(GdOutlineLine *line, GString *text)
{
    g_auto(GStrv) heading = gd_match_cut("^(#{1,6}(?= )|={2,6})", text, NULL);
    g_auto(GStrv) bullet =
        heading ? NULL
                : gd_match_cut("^(?:(\\*+)(?!.*\\S\\*)|[•·●‣–—+-]|([◦○]|o(?=\\s))|([▪■])|"
                               "(?:\\d{1,2}|(?-i:[a-h]))\\)|(?-i:[a-h])\\. |"
                               "\\d{1,2}\\. (?=\\d|first|second|third|fourth|fifth)|"
                               "[│├└─|`+ -]{2,})\\s*",
                               text, NULL);
    if (heading) {
        line->indent = HEADING_INDENT + (int)strlen(heading[1]);
    } else if (bullet) {
        line->bulleted = TRUE;
        line->indent +=
            g_ascii_isalnum(*bullet[0]) ? 1 : (int)g_utf8_strlen(g_strchomp(bullet[0]), -1);
        line->indent += (*bullet[2] != '\0') + 2 * (*bullet[3] != '\0');
    }
}

static int cut_number(const char *pattern, GString *text)
{
    g_auto(GStrv) match = gd_match_cut(pattern, text, NULL);
    return match ? gd_sum_of(match[1]) : -1;
}

/* "6 guns", or a list of pieces such as (6-6pdrs & 2-5.5" howitzers), which stays as a note. */
static int take_guns(GString *text, GString *notes)
{
    static const char piece[] = "\\b(\\d{1,2}) ?[-x×] ?\\d[\\d.]*[ -]?(?:\"|p|lb|mm|cm|in)";
    int guns = cut_number("\\b(\\d+) (?:guns?|cannons?|canons|pi[eè]ces|geschütze)\\b", text);
    g_auto(GStrv) list = gd_match("[(\\[]([^()\\[\\]]*)[)\\]]", text->str);
    if (guns >= 0 || !list || !gd_matches(piece, list[1]))
        return MAX(guns, 0);
    g_autoptr(GString) pieces = g_string_new(list[1]);
    g_string_append(notes, list[1]);
    g_string_replace(text, list[0], "", 1);
    guns = 0;
    for (int count; (count = cut_number(piece, pieces)) >= 0;)
        guns += count;
    return guns;
}

/* Whatever follows a count after a comma or a dash, such as "veteran", is no part of the name. */
static void split_after_count(GString *text, gsize at, GString *notes)
{
    const char *rest = text->str + at;
    if (!at || !gd_matches("^ ?[,;\\t–—-](?!.*" PERSON ")[^()]*$", rest))
        return;
    g_autoptr(GString) note = g_string_new(rest);
    trim(note);
    g_string_append_printf(notes, "%s%s", notes->len && note->len ? "; " : "", note->str);
    g_string_truncate(text, at);
}

static gboolean take_as(GdOutlineLine *line, GdCountForm form, const char *pattern, GString *text,
                        GString *notes)
{
    gsize at = 0;
    g_auto(GStrv) match = gd_match_cut(pattern, text, &at);
    if (!match)
        return FALSE;
    line->form = form;
    line->count = gd_sum_of(match[1]);
    if (form != GD_COUNT_LOOSE && form != GD_COUNT_BRACKETED &&
        !gd_matches(GD_FIGURES_PATTERN, text->str + at))
        split_after_count(text, at, notes);
    return TRUE;
}

/* A count that says what it counts. In Nafziger's (2/850) and (2)(850), 2 is the battalions. */
static void take_plain_count(GdOutlineLine *line, GString *text, GString *notes)
{
    static const char *const men[] = {
        "\\b(?:strength|effectif|stärke)(?: of)?[:= ]+" GD_ABOUT_PATTERN "?(" NUMBER ")(?: men)?",
        "(?<=[(:\\t]|[,:–—-] )" GD_ABOUT_PATTERN "?(" SPACED_NUMBER ") ?" GD_MEN_PATTERN "\\b\\.?",
        GD_ABOUT_PATTERN "?\\b(" GD_SUM_PATTERN ") ?" GD_MEN_PATTERN "\\b\\.?",
        "\\( ?\\d+(?:\\.5|½)? ?(?:bns?|sqns?)?\\.? ?(?:/|\\) ?\\() ?(?:\\d+/)?(" NUMBER ") ?\\)",
    };
    int officers = -1;
    if (gd_matches("\\d ?" GD_MEN_PATTERN, text->str))
        officers = cut_number("\\b(\\d+) (?:officers?|officiers|offiziere)\\b( and| &)?", text);
    for (gsize i = 0; i < G_N_ELEMENTS(men) && !line->form; i++)
        take_as(line, GD_COUNT_MEN, men[i], text, notes);
    if (line->form)
        line->men = line->count += MAX(officers, 0);
    take_as(line, GD_COUNT_FIGURES, "\\b(" GD_SUM_PATTERN ") ?" GD_FIGURES_PATTERN "\\b\\.?", text,
            notes);
}

/* A number alone. */
static void take_bare_count(GdOutlineLine *line, GString *text, GString *notes)
{
    static const struct {
        GdCountForm form;
        const char *pattern;
    } ways[] = {
        {GD_COUNT_SET_OFF,
         "(?:(?<!\\d),|,(?!\\d{3})|[;:=|\\t…]|\\.{2,}| [–—-]| {2,}| [x×]) *" GD_ABOUT_PATTERN
         "?(" SPACED_NUMBER ")(?=\\.?$|[,;\\t] ?[^\\d ]| [(–—-])"},
        {GD_COUNT_BRACKETED,
         "[(\\[]" GD_ABOUT_PATTERN "?(" SPACED_NUMBER ")[)\\]](?!.*[(\\[][\\d,]+[)\\]])"},
        {GD_COUNT_SET_OFF, "^(\\d+) ?[x×] "},
        {GD_COUNT_LOOSE, "(?<!\\bno|\\bno\\.|\\bnr|\\bnr\\.|#) (" NUMBER ")$"},
        {GD_COUNT_LOOSE, "^(\\d{1,3}) (?=\\pL)(?!pounder|pdr|lb|mm|inch)"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(ways) && !line->form; i++)
        take_as(line, ways[i].form, ways[i].pattern, text, notes);
}

static const char *keep(GStringChunk *chunk, GString *text)
{
    trim(text);
    return text->len ? g_string_chunk_insert(chunk, text->str) : "";
}

static void take_commander(GdOutlineLine *line, GString *text, GString *notes, GStringChunk *chunk)
{
    g_auto(GStrv) found =
        gd_match_cut("(?|[(\\[](" PERSON
                     "[^)\\]]*)[)\\]]|(?:[:,;\\t]| [–—-]| under| commanded by) *(" PERSON ".*))",
                     text, NULL);
    g_auto(GStrv) rest = found ? NULL : gd_match_cut(" ?: *(\\S.*)", text, NULL);
    /* After a formation's colon comes its commander, with or without a rank. */
    if (rest && !gd_echelon_of(text->str))
        g_string_append_printf(notes, "%s%s", notes->len ? "; " : "", rest[1]);
    else if (found || rest) {
        g_autoptr(GString) commander = g_string_new(found ? found[1] : rest[1]);
        line->commander = keep(chunk, commander);
    }
}

static gboolean read_person(GdOutlineLine *line, GString *text, GStringChunk *chunk)
{
    g_auto(GStrv) post = gd_match_cut(
        "^(?:(?:(?:army|corps|division|brigade) )?(?:commanding(?: general| officer)?|commander"
        "(?:[- ]in[- ]chief)?|general commanding|c-in-c|cinc|co|goc|general|kommandeur|"
        "commandant(?: en chef)?) ?:|commanded by|(chief of [\\pL ]+|adcs?|aides?-de-camp|staff|"
        "second[- ]in[- ]command|chef d.[eé]tat[- ]major) ?:) *(?=\\pL)",
        text, NULL);
    g_auto(GStrv) rank = post ? NULL : gd_match("^" PERSON "(.*)", text->str);
    if (!post && (!rank || line->form || gd_echelon_of(rank[1]) || gd_names_a_unit(rank[1]) ||
                  gd_matches("['’]s\\b", rank[1])))
        return FALSE;
    line->is_person = TRUE;
    line->is_staff = post && *post[1];
    line->name = line->name_with_count = line->commander = keep(chunk, text);
    return TRUE;
}

static gboolean is_aside(const char *text)
{
    int spaces = 0;
    for (const char *at = text; *at; at++)
        spaces += at[0] == ' ' && at[1] != ' ';
    return spaces > 2 * MOST_WORDS ||
           (spaces > MOST_WORDS / 2 && g_str_has_suffix(text, ".") && !strpbrk(text, ":(")) ||
           gd_matches("^((grand |sub-?|\\pL+ )?totals?\\b|summe\\b|gesamt\\b|sources?\\b|notes?:|"
                      "copyright|©|https?:|```|page \\d+$|(the )?(battle|siege) of |bataille d|"
                      "schlacht |division\\s+brigade\\s)|orders? of battle|ordre de bataille|"
                      "\\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
                      "(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.? ([\\d–-]+,? )?\\d{4}$",
                      text);
}

static void take_apart(GdOutlineLine *line, GString *text, GStringChunk *chunk)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    gboolean has_digits = strpbrk(text->str, "0123456789") != NULL;
    if (has_digits) {
        int points = cut_number("\\b(" NUMBER ") ?(?:pts?|points)\\b\\.?", text);
        line->points = MAX(points, 0);
        line->guns = take_guns(text, notes);
        take_plain_count(line, text, notes);
    }
    g_autoptr(GString) with_count = g_string_new(text->str);
    if (has_digits && !line->form) {
        g_autoptr(GString) ignored = g_string_new(NULL);
        gd_match_replace("\\([\\s,;]*\\)|[\\s,;]+$", text, "");
        take_bare_count(line, text, notes);
        take_commander(line, with_count, ignored, chunk);
    }
    if (read_person(line, text, chunk))
        return;
    take_commander(line, text, notes, chunk);
    line->name = keep(chunk, text);
    line->name_with_count = keep(chunk, with_count);
    line->notes = keep(chunk, notes);
    line->echelon = gd_echelon_of(line->name);
}

gboolean gd_outline_line_read(GdOutlineLine *line, const char *raw, GStringChunk *chunk)
{
    g_autofree char *tidy = gd_cell_tidy(raw);
    g_autoptr(GString) text = g_string_new(tidy);
    *line = (GdOutlineLine){.indent = measure_indent(raw), .commander = "", .notes = ""};
    if (text->len <= GD_LONGEST_MATCHED && !gd_matches("[\\pL\\d]", tidy))
        return FALSE;
    take_bullet(line, text);
    gd_strip_markup(text);
    /* Killed, wounded, mortally wounded or captured. */
    gd_match_replace(" ?\\((k|w|mw|c|kia|wia|pow|m?w ?[&,/] ?c)\\)| ?†|^\\s+|[\\s=]+$", text, "");
    line->whole = line->name = line->name_with_count = g_string_chunk_insert(chunk, text->str);
    line->ends_in_colon = g_str_has_suffix(text->str, ":");
    line->is_aside = text->len > GD_LONGEST_MATCHED || is_aside(text->str);
    if (!line->is_aside)
        take_apart(line, text, chunk);
    if (!gd_matches("[\\pL\\d]", line->name)) {
        line->is_aside = TRUE;
        line->name = line->whole;
    }
    return *line->whole != '\0';
}

char *gd_commander_surname(const char *commander)
{
    g_autofree char *first = g_strndup(commander, strcspn(commander, ",;("));
    g_auto(GStrv) match =
        gd_match("((\\b(de|du|d|von|van|der|la|le|st|saint)[ .'’-]+)*\\S+) *$", first);
    g_auto(GStrv) after_rank = gd_match("^" PERSON "(\\S+) *$", first);
    if (after_rank)
        return g_strdup(after_rank[1]);
    return g_strdup(match ? match[1] : commander);
}
