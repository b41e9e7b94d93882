/* What the parts of the import dialog share. A control changes the shown file's choices, and then
 * everything is planned and shown again. */
#pragma once

#include "desk.h"
#include "import-source.h"

#define GD_TYPE_IMPORT_DIALOG (gd_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(GdImportDialog, gd_import_dialog, GD, IMPORT_DIALOG, AdwWindow)

struct _GdImportDialog {
    AdwWindow parent;
    GdDesk *desk;
    GPtrArray *sources;
    GdImportSource *source; /* the one shown; NULL once the dialog is closed */
    gboolean showing;       /* the controls are being set from the plan */
    char *slip;             /* what is wrong with a typed number, or NULL */

    AdwWindowTitle *title;
    GtkWidget *files, *unread, *side, *into, *player;
    GtkWidget *sheet, *layout, *encoding, *header, *ratio, *bases, *base;
    GtkWidget *usual_type, *usual_figures, *blanks, *counters, *columns, *words;
    GtkWidget *headings, *units, *unit_bar, *type, *figures, *skip, *is_command, *indents,
        *cells_button, *cells;
    GtkWidget *totals, *problem, *remarks;
};

/* Whether a control's signal comes from the program, and not from the GM. */
gboolean gd_import_is_idle(GdImportDialog *self);
/* Plans again, and shows all but the controls of the current row, in which he may be typing. */
void gd_import_plan_again(GdImportDialog *self);
/* The same with those. */
void gd_import_refresh(GdImportDialog *self);
void gd_import_show_remarks(GdImportDialog *self);

/* The choices for the whole file: import-options.c. */
void gd_import_options_bind(GtkWidgetClass *widget_class);
void gd_import_options_init(GdImportDialog *self);
/* Sets the controls from the choices of a file that has just come to the front. */
void gd_import_options_load(GdImportDialog *self);
/* Follows the plan. */
void gd_import_options_show(GdImportDialog *self);
/* `blank` for an empty entry, and for one that holds no count, which is then marked. */
int gd_import_read_count(GdImportDialog *self, GtkWidget *entry, int blank);
void gd_import_read_numbers(GdImportDialog *self);

/* What columns and unknown words mean: import-meanings.c. */
void gd_import_meanings_show(GdImportDialog *self);

/* The list, and the controls of its current row: import-lines.c. */
void gd_import_lines_bind(GtkWidgetClass *widget_class);
void gd_import_lines_init(GdImportDialog *self);
void gd_import_lines_show(GdImportDialog *self);
void gd_import_lines_show_current(GdImportDialog *self);
/* Goes to the first unit that has a mistake or no count. FALSE if there is none. */
gboolean gd_import_lines_point_at_problem(GdImportDialog *self);
