/* A modal dialog with Close and at most one other button. It closes if the game does.
 *
 * A GdDialog begins each dialog's own struct, which is freed with the dialog's window. */
#pragma once

#include "desk.h"
#include "procedure-dialog.h"

typedef struct GdDialog GdDialog;

struct GdDialog {
    GdDesk *desk;
    GtkWindow *dialog;
    GtkWidget *cancel, *accept, *problem;
    GtkBuilder *body;
    void (*clear)(GdDialog *self); /* frees what the rest of the struct holds */
};

typedef struct {
    gsize size;
    const char *ui; /* its object "root" is the dialog's body */
    int width, height;
    void (*accept)(gpointer self); /* NULL for no second button */
    void (*clear)(GdDialog *self);
} GdDialogKind;

/* Not yet shown. `accept_label` may have a mnemonic. */
gpointer gd_dialog_new(GdDesk *desk, const GdDialogKind *kind, const char *title,
                       const char *accept_label);
/* An object of its body. */
gpointer gd_dialog_get(gpointer self, const char *id);
/* Shows the outcome's message if it is a refusal, and returns whether it is. */
gboolean gd_dialog_refuses(gpointer self, const GdOutcome *outcome);
/* Closes the dialog, which frees `self`, and does the call as the GM prefers. */
void gd_dialog_finish(gpointer self, const GdCall *call, GdDone done, gpointer data);
