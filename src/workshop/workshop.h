/* A rule pack that is being edited. Its text is the master, and may have any mistake.
 *
 * A form changes the tree of gd_workshop_root() with node.h or parts.h, and then commits.
 *
 * Signals:
 *   "reread"  ()  the text was set, undone or redone: every node has gone. Before "edited"
 *   "edited"  ()  the text has changed in any way */
#pragma once

#include "source.h"

#include <glib-object.h>

#define GD_MAX_WORKSHOP_BYTES ((gsize)2 * 1024 * 1024)

#define GD_TYPE_WORKSHOP (gd_workshop_get_type())
G_DECLARE_FINAL_TYPE(GdWorkshop, gd_workshop, GD, WORKSHOP, GObject)

/* `draft` is the file that holds this text already, or NULL. See keeping.h for the usual ways. */
GdWorkshop *gd_workshop_new(const char *text, const char *draft);

const char *gd_workshop_text(GdWorkshop *self);
/* Both are NULL unless the text is well-formed and a <rules>. */
const GdSource *gd_workshop_source(GdWorkshop *self);
GdNode *gd_workshop_root(GdWorkshop *self);

/* Edits that follow each other closely with the same `burst`, such as the keys typed in one field,
 * are undone as one. With NULL an edit stands alone. */
void gd_workshop_commit(GdWorkshop *self, gconstpointer burst);
void gd_workshop_set_text(GdWorkshop *self, const char *text, gconstpointer burst);
/* Whether the last edit was of that burst. */
gboolean gd_workshop_in_burst(GdWorkshop *self, gconstpointer burst);
gboolean gd_workshop_can_undo(GdWorkshop *self);
gboolean gd_workshop_can_redo(GdWorkshop *self);
void gd_workshop_undo(GdWorkshop *self);
void gd_workshop_redo(GdWorkshop *self);

/* Whether a game or a scenario may know a part by its id, which then never follows its label. */
gboolean gd_workshop_is_settled(GdWorkshop *self, const GdNode *node);
/* Makes that so of every part. */
void gd_workshop_settle(GdWorkshop *self);

/* Each edit is written to a draft, by another thread. These three wait for it to finish. */

/* NULL before the first edit. */
const char *gd_workshop_draft(GdWorkshop *self);
void gd_workshop_discard_draft(GdWorkshop *self);
gboolean gd_workshop_flush(GdWorkshop *self, GError **error);
/* Why the last draft could not be written, or NULL. It does not wait. */
char *gd_workshop_draft_problem(GdWorkshop *self);
