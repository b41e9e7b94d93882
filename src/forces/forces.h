/* Sides, commands and units as XML elements, which scenarios and armies share. */
#pragma once

#include "play.h"

/* Building forces and seating players. Ends with a NULL id. */
extern const GdProcedure gd_roster_procedures[];

typedef enum {
    GD_FORCES_WHOLE, /* everything, to go on from */
    GD_FORCES_FRESH, /* for a new battle: no tallies of losses, and arrivals not rolled yet */
} GdForcesForm;

/* Each appends an element to `parent` and returns it. `only` is a command of the side, or NULL. */
GdNode *gd_forces_write_side(GdNode *parent, const GdRules *rules, const GdThing *side,
                             const GdThing *only, GdForcesForm form);
/* A command or a unit. */
GdNode *gd_forces_write_part(GdNode *parent, const GdRules *rules, const GdThing *part,
                             GdForcesForm form);
/* Appends a <value> for each stat and state of a side or the game. */
void gd_forces_write_fields(GdNode *parent, const GdRules *rules, const GdThing *thing);
/* Appends a fact such as "briefing" as an element with text, unless it is absent. */
void gd_forces_write_text(GdNode *parent, const GdThing *thing, const char *key);

/* Refuses with the file and line of a node, if it has them, from a translated format. */
void gd_refuse_at(GdRun *run, const GdNode *node, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Adds forces to a run in time that grows only with their number. */
typedef struct GdMuster GdMuster;

typedef enum {
    GD_MUSTER_SCENARIO, /* a thing whose id the game has is left as it is */
    GD_MUSTER_ARMY,     /* all are new: an id, number or card that is taken gives way */
    GD_MUSTER_FOREIGN,  /* the same, and what these rules do not know is left out */
} GdMusterMode;

/* Lasts as long as the run. The ids and numbers written in `document`, which may be NULL, are
 * saved for their owners. */
GdMuster *gd_muster_new(GdRun *run, GdMusterMode mode, const GdNode *document);
/* Applies an element's <value> and <fact> children. */
void gd_muster_values(GdMuster *muster, GdThing *thing, const GdNode *node);
/* Adds what a <side> holds under a side or a command; with NULL, under the side with its id. */
void gd_muster_side(GdMuster *muster, const GdNode *node, GdThing *parent);
/* Adds a <command> or a <unit>. NULL once the run has stopped. */
GdThing *gd_muster_part(GdMuster *muster, const GdNode *node, GdThing *parent);
/* A new side, command or player with an id made from its name. */
GdThing *gd_muster_named(GdMuster *muster, GdKind kind, const char *name, GdThing *parent);
/* The units that have been added or met. */
GPtrArray *gd_muster_units(const GdMuster *muster);
/* Ends an addition: says what was left out and which limits are broken, and in a battle rolls for
 * secret arrivals. */
void gd_muster_finish(GdMuster *muster);
