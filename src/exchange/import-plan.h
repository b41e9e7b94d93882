/* What the GM chooses for an import, and what it would add. */
#pragma once

#include "game.h"
#include "roster-file.h"

#define GD_NO_HEADER (-1)
#define GD_NO_TYPE "none"
#define GD_TYPES_BASE (-1)

typedef enum { GD_BLANKS_GUESS, GD_BLANKS_ABOVE, GD_BLANKS_NONE } GdBlankCommands;

/* What the GM may decide. Whatever is left at 0 or NULL is worked out. It owns its strings. */
typedef struct {
    char *side;     /* NULL takes each unit's side from the file */
    char *into;     /* a command of the game to put it all in; it overrules the side */
    char *player;   /* the name of who gets the units that the file gives to nobody */
    char *sheet;    /* a name, or a number from 1 */
    int header_row; /* or GD_NO_HEADER */
    int ratio;      /* men to a figure */
    int base;       /* round the ratio to bases of so many figures, or GD_TYPES_BASE */
    int figures;    /* for each unit that has no count */
    char *type;     /* for each unit whose type is not known */
    GdBlankCommands blanks;
    gboolean interactive; /* the GM sees a preview, so columns may be guessed from their cells */
    gboolean counters;    /* columns that mean nothing to the rules become counters */
    GHashTable *columns;  /* a heading, or a number from 1, to the id of a role */
    GHashTable *types;    /* a row (GINT_TO_POINTER) to a type */
    GHashTable *counts;   /* a row to its figures, whatever the ratio */
    GHashTable *skipped;  /* a set of rows */
    GHashTable *kinds;    /* a row to GD_ROW_UNIT or GD_ROW_COMMAND */
    GHashTable *indents;  /* a row to how many levels it moves in, or out if below 0 */
    GHashTable *cells;    /* see gd_import_set_cell() */
    GHashTable *words;    /* gd_import_word_key() to what the word means; "" makes it a note */
} GdImportChoices;

GdImportChoices *gd_import_choices_new(void);
void gd_import_choices_free(GdImportChoices *choices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdImportChoices, gd_import_choices_free)

/* Puts other text in a cell. The column counts from 0. */
void gd_import_set_cell(GdImportChoices *choices, int row, int column, const char *text);
/* Forgets all that was chosen for single rows. */
void gd_import_forget_rows(GdImportChoices *choices);
/* `role` is "type", or the id of a stat or state. */
char *gd_import_word_key(const char *role, const char *word);

typedef enum {
    GD_ROLE_NOTE,
    GD_ROLE_IGNORE,
    GD_ROLE_NAME,
    GD_ROLE_FIGURES,
    GD_ROLE_TYPE,
    GD_ROLE_COMMAND,
    GD_ROLE_PLAYER,
    GD_ROLE_SIDE,
    GD_ROLE_NUMBER,
    GD_ROLE_NAMED, /* figures, with semicolons between */
    GD_ROLE_ARRIVES,
    GD_ROLE_DATA, /* see row-data.h */
    GD_ROLE_MEN,  /* from here on, a role gives way to a stat of the same id */
    GD_ROLE_POINTS,
    GD_ROLE_GENERAL,
    GD_ROLE_DETAILS,
    GD_ROLE_COUNTER,
    GD_ROLE_LOSS, /* and one more for each further GdLoss */
    GD_ROLE_FIELD = GD_ROLE_LOSS + GD_N_LOSSES,
} GdColumnRole;

typedef struct {
    int index;           /* from 0 */
    const char *heading; /* "" if it has none */
    const char *sample;  /* its first cell with something in it */
    GdColumnRole role;
    const GdField *field;
    int rank; /* among those that might have its role, the lowest first; 0 if chosen by the GM */
    gboolean is_ours;    /* a reader wrote its heading, which is therefore translated */
    gboolean is_profile; /* its cells are in the details too, so one that fits no stat is no loss */
    gboolean counts_men; /* its heading says so */
    int general_of;      /* the number of the column of commands whose generals it names, or 0 */
} GdImportColumn;

/* The GdChoices of what a column can be under these rules. */
GArray *gd_column_roles(const GdRules *rules);
GdChoice gd_column_role(const GdImportColumn *column);
/* Whether it means nothing to Guidon or the rules, and so might become a counter. */
gboolean gd_column_is_spare(const GdImportColumn *column);
/* Its heading, cut short, or its number. */
char *gd_column_title(const GdImportColumn *column);

typedef struct {
    int row; /* in a table; otherwise its place among the units, from 1 */
    const char *name;
    const GdNode *parent; /* its <command> or <side> */
    const GdUnitType *type;
    gboolean type_guessed;
    int figures; /* -1 if its cell is no count, or without rules if it has none */
    gboolean count_guessed;
    gboolean unsettled; /* the file has no count, so `figures` only stands in for one */
    int men, points;    /* 0 if not known */
    gboolean skipped;
    char *problem; /* or NULL */
} GdImportUnit;

/* A row of the preview: a unit, a command that has a row to itself, or a row that is left out. */
typedef struct {
    int row;
    GdRowKind kind;
    int unit;  /* its place among the plan's units, or -1 */
    int level; /* how many such commands it is in */
    guint sheet_row;
    const char *name, *general;
    const GdNode *parent;
} GdImportLine;

/* A word that the rules do not know, where they want a type or a value. */
typedef struct {
    char *key; /* in the choices' words */
    char *word;
    const GdField *field; /* NULL for a type */
    int n_rows;
} GdImportWord;

/* Read only. It borrows from the file and the rules, and is good until the game changes. */
typedef struct {
    const GdRosterFile *file;
    const GdGrid *sheet; /* NULL for Guidon's own XML */
    int header_row;      /* or GD_NO_HEADER */
    GArray *columns;     /* GdImportColumn; only those with something in them */
    gboolean blank_commands, blanks_filled;
    GArray *units; /* GdImportUnit */
    GArray *lines; /* GdImportLine */
    GArray *words; /* GdImportWord; the first few */
    int n_units;   /* those not skipped */
    gint64 n_figures, n_men, n_points;
    int n_uncounted, n_sized_by_type, n_unsettled;
    GPtrArray *remarks;   /* all that was guessed or left out, in today's language */
    char *problem;        /* the first reason why it cannot be applied, or NULL */
    gboolean lacks_names; /* no column has them */
    gboolean lacks_side;  /* some units name no side of the game; in XML, that adds one */
    /* private */
    GdNode *army;
    GHashTable *parents; /* each <command> to the node above it */
    GPtrArray *skipped;  /* <unit>s taken out of the army */
    char *side, *into;
    GdGrid *mended;      /* the sheet, if the GM has changed cells */
    GPtrArray *counters; /* to be added; see import-counters.c */
} GdImportPlan;

void gd_import_plan_free(GdImportPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdImportPlan, gd_import_plan_free)
