/* A BattleScribe roster as a tree, which its XML and New Recruit's JSON both describe. Private to
 * this folder. */
#pragma once

#include "roster-file.h"

typedef struct {
    const char *name, *kind;
    GPtrArray *values; /* a characteristic's name, its value, and so on */
} GdProfile;

typedef struct GdSelection GdSelection;

struct GdSelection {
    const char *name;  /* the player's own, if he gave one */
    const char *entry; /* the catalogue's */
    const char *category, *notes;
    gboolean is_model, is_unit; /* as marked, which is often wrong */
    int number;                 /* already a total: never multiplied by its parent's */
    int force;                  /* its place among the forces, or -1 */
    double cost, whole_cost;    /* its own, and that with all its children's */
    GdSelection *parent;
    GPtrArray *children;
    GPtrArray *profiles; /* GdProfile; a rule is one with no kind */
};

typedef struct {
    const char *name;
    int parent, depth; /* -1 and 0 at the top */
} GdForce;

typedef struct {
    GStringChunk *text;
    GArray *forces;        /* GdForce */
    GPtrArray *selections; /* those directly under a force */
    int deepest;           /* how many levels of forces */
    double stated_points;
    gboolean any_models, any_units, any_points;
    /* where the reading is */
    int force, depth, n_elements;
    GdSelection *open;
    GdProfile *profile;
    GString *words;
    gboolean in_words;
} GdSelections;

GdSelections *gd_selections_new(void);
void gd_selections_free(GdSelections *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdSelections, gd_selections_free)

/* An attribute of the element, or "". */
typedef const char *(*GdAttributeOf)(gpointer element, const char *attribute);

/* These build the tree from the elements of the XML, in their order. */
gboolean gd_selections_start(GdSelections *roster, const char *name, GdAttributeOf get,
                             gpointer element, GError **error);
gboolean gd_selections_text(GdSelections *roster, const char *text, gsize length, GError **error);
void gd_selections_end(GdSelections *roster, const char *name);

/* Whether it gives a figure's own values, as against a weapon's or a spell's. */
gboolean gd_profile_is_of_figure(const GdProfile *profile);

typedef struct {
    int figures;      /* -1 if the roster does not say; GD_MAX_NUMBER + 1 at most */
    gboolean guessed; /* it is not simply the number of those marked as models */
} GdHeadCount;

/* Counts a selection that is directly under a force, and lists what it is made of. */
GdHeadCount gd_selection_count(const GdSelection *unit, GString *makeup);
/* Whether such a selection is troops, and not a setting of the army. */
gboolean gd_selection_is_troops(const GdSelections *roster, const GdSelection *selection,
                                GdHeadCount count);

/* Gives the file a sheet with a row for each unit. */
gboolean gd_selections_to_sheet(GdSelections *roster, GdRosterFile *file, GError **error);
