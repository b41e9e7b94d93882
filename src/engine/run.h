/* What a procedure can do while it runs: read its inputs, change facts, explain, and refuse.
 *
 * A run stops when it is refused or needs something. From then on changes and lines are dropped
 * and requests give harmless values, so rule code reads straight down; only loops need to ask
 * gd_is_running(). Strings and arrays that come from a run last as long as the run. */
#pragma once

#include "call.h"
#include "rules.h"
#include "text.h"
#include "trace.h"

GdState *gd_run_state(const GdRun *run);
GdThing *gd_run_game(const GdRun *run);
const GdRules *gd_run_rules(const GdRun *run);
const GdProcedure *gd_run_procedure(const GdRun *run);
const GdCall *gd_run_call(const GdRun *run);
/* The GdGame, for the procedures of src/game that read the journal. */
gpointer gd_run_host(const GdRun *run);
gboolean gd_is_running(const GdRun *run);
/* Frees `data` with the run, and returns it. */
gpointer gd_keep(GdRun *run, gpointer data, GDestroyNotify destroy);
/* An empty array that is freed with the run. */
GPtrArray *gd_list(GdRun *run);

int gd_turn(const GdRun *run);
gboolean gd_in_phase(const GdRun *run, const char *phase);
int gd_number(const GdRun *run, const char *id);
const char *gd_setting(const GdRun *run, const char *option);
gboolean gd_setting_on(const GdRun *run, const char *option);
int gd_setting_int(const GdRun *run, const char *option);

/* Inputs, already checked against the declaration. A missing one reads as NULL, 0 or empty. */
gboolean gd_in_given(const GdRun *run, const char *id); /* has a value, if only its default */
GdThing *gd_in_thing(const GdRun *run, const char *id);
const GPtrArray *gd_in_things(const GdRun *run, const char *id);
int gd_in_int(const GdRun *run, const char *id);          /* a number, a distance or a switch */
const char *gd_in_text(const GdRun *run, const char *id); /* a text or a choice's id */

/* Changes. */
void gd_set(GdRun *run, GdThing *thing, const char *key, GdValue value);
void gd_set_int(GdRun *run, GdThing *thing, const char *key, int number);
void gd_set_text(GdRun *run, GdThing *thing, const char *key, const char *text); /* NULL unsets */
void gd_set_flag(GdRun *run, GdThing *thing, const char *key, gboolean on);      /* 1 or absent */
void gd_unset(GdRun *run, GdThing *thing, const char *key);
/* Adds to a tally, which is absent while it is 0. */
void gd_tally(GdRun *run, GdThing *thing, const char *key, int change);
/* A new thing, last in order. An id that is taken gets a number added. NULL once stopped. */
GdThing *gd_create(GdRun *run, GdKind kind, const char *id, GdThing *parent);
/* Puts it last under another parent. */
void gd_move(GdRun *run, GdThing *thing, GdThing *parent);
/* With everything under it. */
void gd_remove(GdRun *run, GdThing *thing);
/* A number from the GM's book, to be kept for all his games once this action is stored. */
void gd_learn(GdRun *run, const char *key, const char *value);
/* One that this run has learned or the book has, or NULL. */
const char *gd_recall(const GdRun *run, const char *key);

/* Texts that live as long as the run; see text.h. While odds are worked out they are all "". */
const char *gd_phrase(GdRun *run, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *gd_plural(GdRun *run, const char *singular, const char *plural, int count);
const char *gd_label_phrase(GdRun *run, const char *label);
const char *gd_title(GdRun *run, const GdThing *thing);
const char *gd_length(GdRun *run, int hundredths);
/* "a, b". Either may be NULL or "". */
const char *gd_join(GdRun *run, const char *list, const char *item);
/* A plain printf, for keys and ids. */
const char *gd_format(GdRun *run, const char *format, ...) G_GNUC_PRINTF(2, 3);

void gd_say(GdRun *run, GdLineKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Who may read the lines and see the dice from here on. Returns the audience until now. */
const char *gd_audience(GdRun *run, const char *audience);
/* Reports one of the declared measures. Report each as early as it is known: odds stop there. */
void gd_measure(GdRun *run, const char *id, GdValue value);

/* Adds to the outcome's count of work done. */
void gd_count_steps(GdRun *run, int steps);

/* Impossible: nobody can overrule it. Always returns FALSE. */
gboolean gd_refuse(GdRun *run, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Refuses with an error's message, and frees the error. */
gboolean gd_refuse_error(GdRun *run, GError *error);
/* Against the rules. TRUE when the GM has overruled it, which the trace then says. */
gboolean gd_warn(GdRun *run, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same for the order of play: out of turn, out of phase, has acted already. */
gboolean gd_warn_order(GdRun *run, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Names the input that the next refusal or warning is about. */
void gd_blame(GdRun *run, const char *input);

/* Runs another procedure as part of this one, with this run's dice, cards and answers. Only the
 * inputs of `call` count. Its measures are dropped. */
void gd_run_nested(GdRun *run, const GdCall *call);
/* Records an input of the outermost call in a spelling that will mean the same at any time. */
void gd_run_restate(GdRun *run, const char *input, const char *value);
/* These three keep a batch linear in its length. What is costly to work out is kept among the
 * memos, which are freed with the run, and brought up to date from the GdEffects so far. A step
 * that sums up is taken now, or in a nested procedure once, when the outermost ends. */
GData **gd_run_memos(GdRun *run);
const GArray *gd_run_changes(const GdRun *run);
void gd_run_once_at_end(GdRun *run, void (*step)(GdRun *run));
/* Plays the rest of this run by other rules, which it takes. */
void gd_run_adopt_rules(GdRun *run, GdRules *rules);
/* Marks this action as the correction of an earlier journal entry. */
void gd_run_amends(GdRun *run, gint64 entry);
