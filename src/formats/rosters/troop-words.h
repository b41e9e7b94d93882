/* What the words in an order of battle mean, in English, French and German. */
#pragma once

#include "error.h"

/* Parts of patterns. A number has at most one kind of mark between its thousands. */
#define GD_NUMBER_PATTERN "(?:\\d{1,3}(?:[,.'’]\\d{3})+|\\d+)"
#define GD_SUM_PATTERN GD_NUMBER_PATTERN "(?: ?\\+ ?\\d+)*"
#define GD_ABOUT_PATTERN "(?:(?:~|≈|\\b(?:c|ca|approx|about|est|env|etwa)\\b\\.?) ?)"
#define GD_FIGURES_PATTERN                                                                         \
    "(?:figures?|figs?|models?|miniatures?|minis|castings|figurines?|figuren)"
#define GD_MEN_PATTERN                                                                             \
    "(?:men|man|all ranks|other ranks|effectives|soldiers|troops|troopers|sabres|sabers|"          \
    "bayonets|strong|present|engaged|hommes|mann)"

typedef enum {
    GD_ECHELON_NONE,
    GD_ECHELON_BRIGADE,
    GD_ECHELON_DIVISION,
    GD_ECHELON_CORPS,
    GD_ECHELON_WING,
    GD_ECHELON_ARMY,
} GdEchelon;

/* The size of formation that a name speaks of. None for "1st Battalion, Rifle Brigade". */
GdEchelon gd_echelon_of(const char *name);
/* Whether it speaks of a regiment, a battery or the like. */
gboolean gd_names_a_unit(const char *name);
/* The value of a match of GD_SUM_PATTERN, or GD_MAX_NUMBER + 1 if it is more than that. */
int gd_sum_of(const char *sum);
/* A count as people write one in a cell: "420 men", "c. 400", "24+2", "380[3]". -1 if it is none.
 */
int gd_count_in_cell(const char *cell);
/* The count that ends a name, as in "Pikes (24+2)", or -1. `length` is that of the name alone. */
int gd_count_after_name(const char *name, gsize *length);
/* Takes out the marks of Markdown and of Wikipedia: emphasis, links and footnotes. */
void gd_strip_markup(GString *text);
