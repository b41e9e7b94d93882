/* Message dialogs and the file chooser: the calls that later toolkits replace. Their words are
 * translated already, and are never markup. */
#pragma once

#include "desk.h"

/* A dialog with one way out, "close", to which the caller may add. Not yet shown. */
AdwMessageDialog *gd_message_new(GdDesk *desk, const char *heading, const char *message);
/* Adds the way out that Enter takes. `taken` gets `data`, the response and the dialog. */
void gd_message_offer(AdwMessageDialog *dialog, const char *label, GCallback taken, gpointer data);
void gd_show_error(GdDesk *desk, const char *heading, const char *message);

typedef struct {
    const char *title;
    const char *save_as;  /* the name to propose; NULL opens a file that exists */
    const char *folder;   /* or NULL */
    const char *kind;     /* the filter's name, or NULL for any file */
    const char *patterns; /* "*.csv *.tsv" */
} GdFileRequest;

/* Called only if a file was chosen. `data` must last as long as `parent`. */
typedef void (*GdFileChosen)(const char *path, gpointer data);
/* `parent` is any widget in the window or dialog that asks. */
void gd_choose_file(gpointer parent, const GdFileRequest *request, GdFileChosen chosen,
                    gpointer data);
