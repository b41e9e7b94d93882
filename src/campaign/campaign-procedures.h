/* What the campaign's procedures share. */
#pragma once

#include "chronicle.h"
#include "ledger.h"

/* figures.c */

/* A copy of an array that the run's changes leave alone. */
const GPtrArray *gd_snapshot(GdRun *run, const GPtrArray *things);
/* Takes a figure out of its unit, to rest or for good. The caller keeps the unit's tallies. */
void gd_figure_leave(GdRun *run, GdThing *figure, GdLoss loss, gboolean rests);
/* Brings an absent figure back, able. */
void gd_figure_return(GdRun *run, GdThing *absent);
/* Removes up to `count` able figures with no name or role. Returns how many. */
int gd_take_rank_and_file(GdRun *run, GdThing *unit, int count);
/* Gives a figure a role, and what the unit's type gives a figure in that role. */
void gd_give_role(GdRun *run, GdThing *figure, const char *role);
/* The <figure> in that role of a unit's type, or with a NULL role the first that has one. */
const GdNode *gd_type_figure(GdRun *run, const GdThing *unit, const char *role);
/* A figure's title with his unit's: many are called just "Officer". */
const char *gd_full_title(GdRun *run, const GdThing *thing);
/* "2 figures". */
const char *gd_figures_text(GdRun *run, int count);

/* terms.c */

/* Who comes back: on a D6 of `on` or more. */
typedef struct {
    int on;
    gboolean rests; /* when he fails; otherwise he is lost */
} GdReturn;

#define GD_NEVER 7

extern const GdInput gd_aftermath_inputs[];
GdReturn gd_terms_return(const GdRun *run, GdLoss loss);
/* Keeps the GM's changes among the inputs for the whole campaign, and says what is in force. */
void gd_terms_agree(GdRun *run);

/* reset.c */

/* The state just after the battle's first entry. It lasts as long as the run. NULL if stopped. */
const GdState *gd_battle_start(GdRun *run);
/* Puts back all that does not carry over. */
void gd_reset_for_next_battle(GdRun *run, const GdState *start);
/* What a new unit of that type has. The value lasts as long as the run. */
GdValue gd_type_value(GdRun *run, const GdThing *unit, const GdField *field);
/* The fact that remembers what a stat is resupplied to. */
const char *gd_full_key(GdRun *run, const GdField *field);

/* aftermath.c */

void gd_aftermath_run(GdRun *run);
gboolean gd_aftermath_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit);
/* Refuses unless the aftermath is done, and takes in what the GM has corrected since. */
gboolean gd_require_between(GdRun *run);
gboolean gd_between_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit);

/* matching.c */

/* Gives ids to the commands and units that have none but have a namesake in the campaign. Returns
 * the <unit> nodes, or NULL if one is on another side in the campaign. Unref the array. */
GPtrArray *gd_identify_units(const GdState *state, GdNode *scenario, GError **error);
/* The campaign's unit for such a node, or NULL. */
GdThing *gd_veteran(const GdState *state, const GdNode *unit);

/* putback.c */

/* A correction in hand. Each effect goes from what should have been to what was. */
typedef struct {
    GdRun *run;
    const GdEntry *entry;
    const GArray *effects;
    const GdState *then; /* just after the entry */
    const GdChronicle *chronicle;
    GHashTable *touched; /* the later entries that changed each of the effects' things */
    gboolean settled;    /* the aftermath has dealt with what the entry did */
    int mattered;        /* how many effects were taken back */
} GdPutBack;

void gd_put_back(GdPutBack *job);

/* revive.c */

/* The losses among the effects, once they are settled. */
void gd_put_back_losses(GdPutBack *job);
/* Whether a later entry of the same battle changed a figure's status. */
gboolean gd_status_changed_again(const GdPutBack *job, const char *figure);

/* reorganise.c */

/* Refuses, blaming `input`, unless they are two units of one side. */
gboolean gd_require_comrades(GdRun *run, const GdThing *unit, const GdThing *other,
                             const char *input);

/* split-merge.c */

extern const GdInput gd_detach_inputs[], gd_change_sides_inputs[];
gboolean gd_regroup_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit);
void gd_detach_run(GdRun *run);
void gd_change_sides_run(GdRun *run);

/* The other procedures. */

extern const GdInput gd_battle_inputs[], gd_call_up_inputs[], gd_replacements_inputs[],
    gd_resupply_inputs[], gd_rejoin_inputs[], gd_merge_inputs[], gd_split_inputs[],
    gd_promote_inputs[], gd_disband_inputs[], gd_rename_inputs[], gd_honour_inputs[],
    gd_points_inputs[], gd_journal_inputs[], gd_title_inputs[], gd_reverse_inputs[],
    gd_amend_inputs[];

void gd_battle_run(GdRun *run);
void gd_call_up_run(GdRun *run);
gboolean gd_call_up_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit);
void gd_replacements_run(GdRun *run);
void gd_resupply_run(GdRun *run);
void gd_rejoin_run(GdRun *run);
void gd_merge_run(GdRun *run);
void gd_split_run(GdRun *run);
void gd_promote_run(GdRun *run);
void gd_disband_run(GdRun *run);
void gd_rename_run(GdRun *run);
void gd_honour_run(GdRun *run);
void gd_points_run(GdRun *run);
void gd_journal_run(GdRun *run);
void gd_title_run(GdRun *run);
void gd_reverse_run(GdRun *run);
void gd_amend_run(GdRun *run);

/* supply.c */

/* Offers what is on the rolls, and figures with a name or a role. */
gboolean gd_accepts_enrolled(GdRun *run, const GdInput *input, const GdThing *thing);
/* An input's unit, or NULL and a refusal if it has been disbanded. */
GdThing *gd_in_enrolled(GdRun *run, const char *input);
/* The enrolled units at or under an input's things, each once; all of them if it is empty. */
const GPtrArray *gd_in_units(GdRun *run, const char *input);
/* A unit's figures lost for good, less the named ones, who come back only by name. */
int gd_nameless_lost(const GdThing *unit, GdLoss loss);
