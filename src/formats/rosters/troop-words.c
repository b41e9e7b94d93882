#include "troop-words.h"

#include "patterns.h"

gboolean gd_names_a_unit(const char *name)
{
    return gd_matches("(r[eé]giment|battalion|bataillon|battery|batterie|company|compagnie|"
                      "kompanie|squadron|escadron|eskadron|schwadron|platoon|"
                      "\\b(regt|rgt|bn|btn|bty|coy|sqn|troop|squad|section))\\b",
                      name);
}

GdEchelon gd_echelon_of(const char *name)
{
    /* The smallest first: "1st Brigade, 2nd Division" is a brigade. */
    static const char *const words[] = {
        [GD_ECHELON_BRIGADE] = "(brigade|brigada|brigata|kampfgruppe|\\bbde|\\bcommand)\\b",
        [GD_ECHELON_DIVISION] =
            ("(divisi[oó]ne?|\\bdiv|\\bcolumn|\\bcolonne|\\bkolonne|\\breserve$|"
             "\\b(advanced? ?|van|rear ?)guard$|\\bavant.?garde)\\b"),
        [GD_ECHELON_CORPS] = "(\\bcorps|korps)\\b",
        [GD_ECHELON_WING] = "\\b(wing|aile|flügel|cent(re|er)$)\\b",
        [GD_ECHELON_ARMY] = "(\\barmy|arm[eé]e)\\b",
    };
    for (GdEchelon echelon = GD_ECHELON_BRIGADE; echelon <= GD_ECHELON_ARMY; echelon++)
        if (gd_matches(words[echelon], name))
            return gd_names_a_unit(name) ? GD_ECHELON_NONE : echelon;
    return GD_ECHELON_NONE;
}

int gd_sum_of(const char *sum)
{
    int total = 0, term = 0;
    for (const char *at = sum; *at; at++) {
        if (g_ascii_isdigit(*at)) {
            term = MIN(10 * term + (*at - '0'), GD_MAX_NUMBER + 1);
        } else if (*at == '+') {
            total = MIN(total + term, GD_MAX_NUMBER + 1);
            term = 0;
        }
    }
    return MIN(total + term, GD_MAX_NUMBER + 1);
}

#define COUNT "(" GD_SUM_PATTERN ") ?(?:" GD_FIGURES_PATTERN "|" GD_MEN_PATTERN ")?\\.?"

static int within_limit(const char *sum)
{
    return gd_sum_of(sum) > GD_MAX_NUMBER ? -1 : gd_sum_of(sum);
}

int gd_count_in_cell(const char *cell)
{
    g_auto(GStrv) match =
        gd_match("^" GD_ABOUT_PATTERN "?(?!0[,.])" COUNT "(?: ?\\[\\w+\\]|[*†?])*$", cell);
    return match ? within_limit(match[1]) : -1;
}

int gd_count_after_name(const char *name, gsize *length)
{
    /* Four digits alone in brackets are a year. */
    g_auto(GStrv) match =
        gd_match("(?<=\\S)(?| ?[(\\[](?!\\d{4}[)\\]])" COUNT "[)\\]]| [x×] ?(\\d+)|"
                 "[,:]? (\\d+) " GD_FIGURES_PATTERN ")$",
                 name);
    if (!match)
        return -1;
    *length = strlen(name) - strlen(match[0]);
    return within_limit(match[1]);
}

void gd_strip_markup(GString *text)
{
    if (!strpbrk(text->str, "*_`'[{<"))
        return;
    gd_match_replace("<ref[^>]*/>|<ref.*?</ref>|\\{\\{[^{}]*\\}\\}|</?(br|small|sup) ?/?>|'{2,}",
                     text, "");
    gd_match_replace("\\[\\[(?:[^\\]|]*\\|)?([^\\]]*)\\]\\]", text, "\\1");
    gd_match_replace("\\[([^\\]]+)\\]\\((?:http|[#/])[^)]*\\)", text, "\\1");
    gd_match_replace("(?<![\\w*])(\\*{1,3}|_{1,3}|`)(?=\\S)(.+?)(?<=\\S)\\1(?![\\w*])", text,
                     "\\2");
    /* A footnote touches its word; a count in square brackets stands apart. */
    gd_match_replace(
        "(?<=\\S)(\\[(\\d{1,3}|[a-z]|(note|nb) \\d+)\\])+|\\[(edit|citation needed)\\]", text, "");
}
