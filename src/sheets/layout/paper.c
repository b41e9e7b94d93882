#include "paper.h"

#include "system.h"

#include <string.h>

#define LONGEST GD_MM(1200)

GdPaper gd_paper_for_locale(void)
{
    return gd_system_uses_letter_paper() ? GD_PAPER_LETTER : GD_PAPER_A4;
}

gboolean gd_paper_parse(const char *typed, GdPaper *paper, GError **error)
{
    if (g_ascii_strcasecmp(typed, "a4") == 0)
        *paper = GD_PAPER_A4;
    else if (g_ascii_strcasecmp(typed, "letter") == 0)
        *paper = GD_PAPER_LETTER;
    else
        return gd_fail(error, _("The paper is a4 or letter, not “%s”."), typed);
    return TRUE;
}

GdSize gd_paper_size(GdPaper paper)
{
    return paper == GD_PAPER_LETTER ? (GdSize){612, 792} : (GdSize){GD_MM(210), GD_MM(297)};
}

static double points_in(const char *unit)
{
    if (g_ascii_strcasecmp(unit, "cm") == 0)
        return GD_MM(10);
    return g_ascii_strcasecmp(unit, "in") == 0 || g_str_equal(unit, "\"") ? 72 : GD_MM(1);
}

static double length_of(const char *number, const char *unit)
{
    g_autofree char *digits = g_strdelimit(g_strdup(number), ",", '.');
    return g_ascii_strtod(digits, NULL) * points_in(unit);
}

gboolean gd_size_parse(const char *typed, GdSize *size, GError **error)
{
#define LENGTH "\\s*([0-9]*[.,]?[0-9]+)\\s*(mm|cm|in|\"|)\\s*"
    g_autoptr(GRegex) pattern =
        g_regex_new("^" LENGTH "(?:[x×]" LENGTH ")?$", G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_utf8_validate(typed, -1, NULL) || !g_regex_match(pattern, typed, 0, &match))
        return gd_fail(error, _("“%s” is not a size. Write it like 19, 19x25mm or 0.75in."), typed);
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    gboolean both = g_strv_length(parts) > 4;
    const char *last_unit = both && *parts[4] ? parts[4] : parts[2];
    size->width = length_of(parts[1], *parts[2] ? parts[2] : last_unit);
    size->height = both ? length_of(parts[3], last_unit) : size->width;
    if (size->width > LONGEST || size->height > LONGEST)
        return gd_fail(error, _("“%s” is larger than any paper."), typed);
    return TRUE;
}

static gboolean parse_extent(const char *typed, GdSize *size, GError **error)
{
    if (!typed || !*typed)
        return TRUE;
    if (!gd_size_parse(typed, size, error))
        return FALSE;
    return (size->width > 0 && size->height > 0) ||
           gd_fail(error, _("The size “%s” must be more than zero."), typed);
}

gboolean gd_label_sheet_parse(const GdLabelWords *words, GdLabelSheet *sheet, GError **error)
{
    *sheet = (GdLabelSheet){.has_margin = words->margin && *words->margin};
    return parse_extent(words->page, &sheet->page, error) &&
           parse_extent(words->label, &sheet->label, error) &&
           parse_extent(words->pitch, &sheet->pitch, error) &&
           (!sheet->has_margin || gd_size_parse(words->margin, &sheet->margin, error));
}
