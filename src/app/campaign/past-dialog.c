/* The rosters at the end of any turn, and a copy of the game from there. */
#include "campaign-dialogs.h"
#include "desk.h"
#include "dialog.h"
#include "files.h"
#include "messages.h"
#include "section-view.h"
#include "widgets.h"

typedef struct {
    GdDialog base;
    GArray *marks; /* GdTurnMark */
    GtkSingleSelection *turns;
} Past;

static void clear(GdDialog *base)
{
    g_array_unref(((Past *)base)->marks);
}

/* The list shows the newest first. */
static const GdTurnMark *mark_at(const Past *self, guint position)
{
    return position < self->marks->len
               ? &g_array_index(self->marks, GdTurnMark, self->marks->len - 1 - position)
               : NULL;
}

static const GdTurnMark *chosen(const Past *self)
{
    return mark_at(self, gtk_single_selection_get_selected(self->turns));
}

static char *mark_title(const Past *self, const GdTurnMark *mark)
{
    const GdState *now = gd_game_state(gd_desk_game(self->base.desk));
    if (mark == mark_at(self, 0) && !gd_state_is_over(now))
        return g_strdup_printf(_("Battle %d, turn %d so far"), mark->battle, mark->turn);
    return g_strdup_printf(_("Battle %d, end of turn %d"), mark->battle, mark->turn);
}

static void show_rosters(Past *self)
{
    if (!chosen(self))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) past =
        gd_game_past(gd_desk_game(self->base.desk), chosen(self)->last_entry, &error);
    g_autoptr(GdView) view =
        past ? gd_view_new(past, gd_desk_viewer(self->base.desk), &error) : NULL;
    gd_label_show(self->base.problem, error ? error->message : NULL);
    g_autoptr(GdDocument) document = gd_document_new("");
    GdSection *section = gd_document_add(document, "", "", "", "");
    g_autofree char *title = mark_title(self, chosen(self));
    gd_section_text(section, GD_STYLE_LEAD, title);
    if (view)
        gd_write_rosters(section, view);
    gd_section_show(gd_dialog_get(self, "rosters"), section);
}

static void on_file(const char *path, gpointer data)
{
    Past *self = data;
    GdDesk *desk = self->base.desk;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) past =
        gd_game_past(gd_desk_game(self->base.desk), chosen(self)->last_entry, &error);
    if (!past || !gd_game_save_copy(past, path, &error)) {
        gd_label_show(self->base.problem, error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *message = g_strdup_printf(_("Saved %s. Open it to play on from there."), name);
    gtk_window_destroy(self->base.dialog);
    gd_desk_toast(desk, message);
}

static void accept(gpointer data)
{
    Past *self = data;
    if (!chosen(self))
        return;
    const char *path = gd_game_path(gd_desk_game(self->base.desk));
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    g_autofree char *title = mark_title(self, chosen(self));
    g_autofree char *stem = gd_file_name_for(title);
    g_autofree char *name = g_strconcat(stem, ".guidon", NULL);
    GdFileRequest request = {_("Save a Copy"), name, folder, _("Guidon games"), "*.guidon"};
    gd_choose_file(self->base.dialog, &request, on_file, self);
}

static void list_turns(Past *self)
{
    GtkStringList *titles = gtk_string_list_new(NULL);
    for (guint i = 0; i < self->marks->len; i++)
        gtk_string_list_take(titles, mark_title(self, mark_at(self, i)));
    g_autoptr(GtkListItemFactory) factory = gd_label_factory_new();
    g_autoptr(GtkSingleSelection) turns = gtk_single_selection_new(G_LIST_MODEL(titles));
    g_object_set(gd_dialog_get(self, "turns"), "factory", factory, "model", turns, NULL);
    self->turns = turns;
    g_signal_connect_swapped(turns, "selection-changed", G_CALLBACK(show_rosters), self);
}

void gd_past_dialog_open(GdDesk *desk)
{
    static const GdDialogKind kind = {sizeof(Past), GD_UI("campaign/past.ui"), 1060, 640, accept,
                                      clear};
    const GdView *view = gd_desk_view(desk);
    g_autoptr(GError) error = NULL;
    GArray *marks = gd_game_turns(view->game, &error);
    if (!marks) {
        gd_show_error(desk, _("Past Turns"), error->message);
        return;
    }
    Past *self = gd_dialog_new(desk, &kind, _("Past Turns"), _("_Save a Copy From Here…"));
    self->marks = marks;
    gtk_widget_set_sensitive(self->base.accept, view->is_gm);
    list_turns(self);
    show_rosters(self);
    gtk_window_present(self->base.dialog);
    gtk_widget_child_focus(gd_dialog_get(self, "turns"), GTK_DIR_TAB_FORWARD);
}
