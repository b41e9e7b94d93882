/* What the GM chooses for an import, and what it would add. */
#pragma once

#include "game.h"
#include "roster-file.h"

#define GD_NO_HEADER (-1)
#define GD_NO_TYPE "none"

typedef enum { GD_BLANKS_GUESS, GD_BLANKS_ABOVE, GD_BLANKS_NONE } GdBlankCommands;

/* What the GM may decide. Whatever is left at 0 or NULL is worked out. It owns its strings. */
typedef struct {
    char *side;     /* NULL takes each unit's side from the file */
    char *sheet;    /* a name, or a number from 1 */
    int header_row; /* or GD_NO_HEADER */
    int ratio;      /* men to a figure */
    int figures;    /* for each unit that has no count */
    char *type;     /* for each unit whose type is not known */
    GdBlankCommands blanks;
    gboolean interactive; /* the GM sees a preview, so columns may be guessed from their cells */
    GHashTable *columns;  /* a heading, or a number from 1, to the id of a role */
    GHashTable *types;    /* a row (GINT_TO_POINTER) to a type */
    GHashTable *counts;   /* a row to its figures, whatever the ratio */
    GHashTable *skipped;  /* a set of rows */
} GdImportChoices;

GdImportChoices *gd_import_choices_new(void);
void gd_import_choices_free(GdImportChoices *choices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdImportChoices, gd_import_choices_free)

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
} GdImportColumn;

/* The GdChoices of what a column can be under these rules. */
GArray *gd_column_roles(const GdRules *rules);
GdChoice gd_column_role(const GdImportColumn *column);
/* Its heading, cut short, or its number. */
char *gd_column_title(const GdImportColumn *column);

typedef struct {
    int row; /* in a table; otherwise its place among the units, from 1 */
    const char *name;
    const GdNode *parent; /* its <command> or <side> */
    const GdUnitType *type;
    gboolean type_guessed;
    int figures; /* -1 while the GM has yet to say */
    gboolean skipped;
    char *problem; /* or NULL */
} GdImportUnit;

/* Read only. It borrows from the file and the rules, and is good until the game changes. */
typedef struct {
    const GdRosterFile *file;
    const GdGrid *sheet; /* NULL for Guidon's own XML */
    int header_row;      /* or GD_NO_HEADER */
    GArray *columns;     /* GdImportColumn; only those with something in them */
    gboolean blank_commands, blanks_filled;
    GArray *units; /* GdImportUnit */
    int n_units;   /* those not skipped */
    gint64 n_figures;
    int n_uncounted, n_sized_by_type;
    GPtrArray *remarks;   /* all that was guessed or left out, in today's language */
    char *problem;        /* the first reason why it cannot be applied, or NULL */
    gboolean lacks_names; /* no column has them */
    gboolean lacks_side;  /* some units name no side of the game; in XML, that adds one */
    /* private */
    GdNode *army;
    GHashTable *parents; /* each <command> to the node above it */
    GPtrArray *skipped;  /* <unit>s taken out of the army */
    char *side;
} GdImportPlan;

void gd_import_plan_free(GdImportPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdImportPlan, gd_import_plan_free)
