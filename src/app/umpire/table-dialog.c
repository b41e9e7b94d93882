#include "table-dialog.h"

#include "call-button.h"
#include "dialog.h"
#include "widgets.h"

typedef struct {
    GdDialog base;
    GdCall *call; /* add-table, or change-table with its table */
} TableDialog;

static void clear(GdDialog *base)
{
    gd_call_free(((TableDialog *)base)->call);
}

static GtkTextBuffer *rows_of(TableDialog *self)
{
    return gtk_text_view_get_buffer(gd_dialog_get(self, "rows"));
}

static void accept(gpointer data)
{
    TableDialog *self = data;
    g_autofree char *rows = NULL;
    g_object_get(rows_of(self), "text", &rows, NULL);
    if (gtk_widget_get_sensitive(gd_dialog_get(self, "name")))
        gd_call_set(self->call, "name", gtk_editable_get_text(gd_dialog_get(self, "name")));
    gd_call_set(self->call, "rows", rows);
    gd_call_set(self->call, "dice", gtk_editable_get_text(gd_dialog_get(self, "dice")));
    gd_call_set(self->call, "secret",
                gtk_check_button_get_active(gd_dialog_get(self, "secret")) ? "yes" : "no");
    g_autoptr(GdOutcome) outcome = gd_desk_do(self->base.desk, self->call);
    if (!gd_dialog_refuses(self, outcome))
        gtk_window_destroy(self->base.dialog);
}

static gboolean on_key(TableDialog *self, guint keyval, guint keycode, GdkModifierType held)
{
    if (keyval != GDK_KEY_Return || !(held & GDK_CONTROL_MASK))
        return FALSE;
    accept(self);
    return TRUE;
}

static void fill(TableDialog *self, const GdThing *table)
{
    g_autofree char *name = gd_thing_name(table);
    g_autofree char *rows = gd_thing_text(table, FACT_TABLE_ROWS);
    g_autofree char *dice = gd_thing_text(table, FACT_TABLE_DICE);
    g_object_set(gd_dialog_get(self, "name"), "text", name, "sensitive", FALSE, NULL);
    gtk_editable_set_text(gd_dialog_get(self, "dice"), dice);
    gtk_text_buffer_set_text(rows_of(self), rows, -1);
    gtk_check_button_set_active(gd_dialog_get(self, "secret"), gd_has(table, FACT_TABLE_SECRET));
}

void gd_table_dialog_open(GdDesk *desk, const GdThing *table)
{
    static const GdDialogKind kind = {
        sizeof(TableDialog), GD_UI("umpire/table-dialog.ui"), 600, 520, accept, clear};
    TableDialog *self =
        gd_dialog_new(desk, &kind, table ? _("Change a Table") : _("Add a Table"), _("_Save"));
    self->call = gd_call_for(table ? "change-table" : "add-table", table);
    if (table)
        fill(self, table);
    gd_capture_keys(self->base.dialog, G_CALLBACK(on_key), self);
    gtk_window_present(self->base.dialog);
    gtk_widget_grab_focus(gd_dialog_get(self, table ? "rows" : "name"));
}
