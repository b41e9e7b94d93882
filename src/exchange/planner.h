/* What the steps of making an import plan share. Private to this folder. */
#pragma once

#include "import-plan.h"

typedef struct GdTypeGuesser GdTypeGuesser;

typedef struct {
    GdImportPlan *plan;
    const GdImportChoices *choices;
    const GdRules *rules; /* these three may be NULL */
    const GdState *state;
    const GdThing *side;
    GdTypeGuesser *guesser;
    /* of a table */
    guint first_row;   /* the first under the header */
    gboolean exported; /* by Guidon, so nothing in it needs guessing */
    gboolean counts_in_names;
    gboolean counts_are_men; /* some were, with no ratio to divide them by */
    gsize bytes;             /* of text made from it */
    /* for the remarks */
    GHashTable *guessed, *defaulted; /* a type to how many units were given it */
    int n_typed, n_known;            /* units that name a type, and one of these rules by its id */
    int n_raised_to_one;
    const char *pointed_number; /* the first like 1.203 */
} GdPlanner;

/* Keeps the first problem, with the file's name and any row before it. Always returns FALSE. */
gboolean gd_planner_fail(GdPlanner *planner, int row, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* The side of the game with that id or name, or NULL. */
const GdThing *gd_planner_side(const GdPlanner *planner, const char *words);
/* Sets a unit's type from the GM's choice, else from `written`, else from its name. */
void gd_planner_type(GdPlanner *planner, GdImportUnit *unit, const char *side, const char *written);
/* Lists a word that the rules do not know. Returns what the GM says it means, or NULL. */
const char *gd_planner_word(GdPlanner *planner, const GdField *field, const char *word);
/* Counts a unit in. It takes the unit's problem. */
void gd_planner_add(GdPlanner *planner, const GdImportUnit *unit, GdImportLine line);
/* The child whose `attribute` is `value`, made if need be. */
GdNode *gd_planner_child(GdNode *node, const char *name, const char *attribute, const char *value);
/* Gives a <unit> or a <command> a fact, unless the text is empty. */
void gd_planner_set_text(GdNode *node, const char *key, const char *text);

/* Chooses the sheet, finds its header and gives each column a role. */
gboolean gd_plan_columns(GdPlanner *planner);
/* Looks at the cells of the columns whose headings may mislead. */
void gd_doubt_columns(GdPlanner *planner);
/* Looks among the cells for the names and counts that no heading led to, and for generals. */
void gd_guess_columns(GdPlanner *planner);
/* Lists the counters that the columns will become. */
void gd_plan_counters(GdPlanner *planner);
/* Sets a unit's value of the counter that a column becomes. FALSE if the cell is no such value. */
gboolean gd_plan_counter_value(GdPlanner *planner, const GdImportColumn *column, const char *cell,
                               GdNode *unit);
void gd_add_planned_counters(GdRun *run, const GdImportPlan *plan);
/* A GdRowShape for each row of the sheet, of the kind GD_ROW_ANY only above the units. */
GArray *gd_plan_shapes(const GdPlanner *planner);
void gd_plan_rows(GdPlanner *planner);
/* Names a node from a cell, which may have been wrapped by hand. */
void gd_planner_name(const GdPlanner *planner, GdNode *node, const char *cell);
/* Fills in a <unit> from a row of the sheet. */
void gd_plan_unit(GdPlanner *planner, guint row, const char *side, GdNode *node,
                  GdImportUnit *unit);
void gd_plan_army(GdPlanner *planner);

GdImportColumn *gd_planner_column_at(const GdPlanner *planner, guint i);
const GdImportColumn *gd_planner_column(const GdPlanner *planner, GdColumnRole role);
/* The row's cell in the column with that role, or "". */
const char *gd_planner_cell(const GdPlanner *planner, guint row, GdColumnRole role);
/* Its cell under the names, or else its first with something in it. */
const char *gd_planner_row_name(const GdPlanner *planner, guint row);
/* Whether the row has a cell in a column of commands. */
gboolean gd_planner_names_command(const GdPlanner *planner, guint row);
/* How many different cells a column has. */
int gd_planner_count_distinct(const GdPlanner *planner, const GdImportColumn *column);

/* A column's rank, by how sure its heading makes its role. */
enum { GD_RANK_NAME = 1, GD_RANK_UNIT, GD_RANK_NUMBERED = 100, GD_RANK_LOOSE = 1000 };

/* The index of the sheet's row of headings, or -1; `score` is how sure that is. */
int gd_find_header(const GdRules *rules, const GdGrid *sheet, int *score);
/* What a heading means by itself. */
GdImportColumn gd_column_recognise(const GdRules *rules, const char *heading);
/* Letters and digits without case or accents, with one space between words. */
char *gd_words_key(const char *text);
gboolean gd_is_key_of(const char *key, const char *text);
/* Whether the heading of a column of commands says how large they are. */
gboolean gd_column_has_echelon(const GdImportColumn *column);

GdTypeGuesser *gd_type_guesser_new(const GdRules *rules, const GdState *state);
void gd_type_guesser_free(GdTypeGuesser *guesser);
/* By id or label, singular or plural; the side's own first. */
const GdUnitType *gd_type_named(GdTypeGuesser *guesser, const char *side, const char *words);
/* The side's type that shares most words with these, such as Cavalry for "7th Hussars". */
const GdUnitType *gd_type_hinted(GdTypeGuesser *guesser, const char *side, const char *words,
                                 int figures);
/* The side's ordinary troops. NULL only if the rules have no type for it. */
const GdUnitType *gd_type_usual(GdTypeGuesser *guesser, const char *side);
