/* Any procedure, from any page: its form, then its questions, then its dice if it rolled any. */
#pragma once

#include "desk.h"

/* Called only if the action was done. */
typedef void (*GdDone)(GdDesk *desk, const GdOutcome *outcome, gpointer data);

/* Makes a call in place of gd_desk_do(). */
typedef GdOutcome *(*GdDoer)(GdDesk *desk, const GdCall *call, gpointer data);

/* A dialog with the form of the call's procedure, starting from the call's inputs. It deals with
 * needs, warnings and refusals. `done` may be NULL. */
void gd_procedure_dialog_show(GdDesk *desk, const GdCall *call, GdDone done, gpointer data);
/* Does a call at once. A dialog opens only for a need or a warning; a refusal is a toast. */
void gd_procedure_dialog_run(GdDesk *desk, const GdCall *call, GdDone done, gpointer data);
/* The same for somebody else's call, which leaves alone any action that the GM has waiting. */
void gd_procedure_dialog_run_by(GdDesk *desk, const GdCall *call, GdDoer doer, GdDone done,
                                gpointer data);
