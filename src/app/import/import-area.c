/* Import from a file, a drop or the clipboard, and export. */
#include "areas.h"
#include "export.h"
#include "files.h"
#include "import-dialog.h"
#include "import-widgets.h"
#include "widgets.h"

#define EXPORT_SIDE "gd-export-side"
#define MAY_IMPORT (GD_WITH_GAME | GD_WITH_WRITING | GD_WITH_SECRETS)

static gboolean may_import(GdWindow *window)
{
    return g_action_group_get_action_enabled(G_ACTION_GROUP(window), "import");
}

static void import_path(const char *path, gpointer window)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) roster = gd_file_read(path, &error);
    g_autofree char *name = g_filename_display_basename(path);
    if (!roster)
        gd_window_error(window, _("Cannot import"), error->message);
    else if (may_import(window))
        gd_import_dialog_show(window, roster, name, '\0');
    else
        gd_window_toast(window, _("To import a roster, first open a game as its game master."));
}

static void choose_roster(GdWindow *window, gpointer data)
{
    GdFileRequest request = {
        .title = _("Import a roster"),
        .kind = _("Spreadsheets, rosters and armies"),
        .patterns = "*.csv *.tsv *.tab *.txt *.xlsx *.xlsm *.ods *.fods *.ros *.rosz *.xml *.zip "
                    "*.CSV *.TXT *.XLSX",
    };
    gd_choose_file(window, &request, import_path, window);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GdWindow) window = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(window)) || !may_import(window))
        return;
    if (!text || !*text) {
        gd_window_toast(window, _("Copy some cells in a spreadsheet first."));
        return;
    }
    g_autoptr(GBytes) roster = g_bytes_new(text, strlen(text));
    gd_import_dialog_show(window, roster, _("Pasted cells"), '\t');
}

static void paste_cells(GdWindow *window, gpointer data)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL, on_pasted,
                                  g_object_ref(window));
}

static gboolean on_drop(GdWindow *window, const GValue *value)
{
    GFile *file = g_value_get_object(value);
    g_autofree char *path = file ? g_file_get_path(file) : NULL;
    if (path && gd_file_is_database(path))
        gd_window_open(window, path);
    else if (path)
        import_path(path, window);
    return path != NULL;
}

static void export_to(const char *path, gpointer window)
{
    const GdView *view = gd_desk_view(gd_window_desk(window));
    const char *side = g_object_get_data(window, EXPORT_SIDE);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *message = g_strdup_printf(_("Exported to %s."), name);
    if (!view)
        return;
    if (gd_export_file(view, side ? gd_state_find(view->state, side) : NULL, path, &error))
        gd_window_toast(window, message);
    else
        gd_window_error(window, _("Cannot export"), error->message);
}

/* The response is the file's extension. */
static void on_export_response(AdwMessageDialog *dialog, const char *response, GdWindow *window)
{
    const GdView *view = gd_desk_view(gd_window_desk(window));
    const char *id = gd_drop_down_id(adw_message_dialog_get_extra_child(dialog));
    const GdThing *part = !view ? NULL
                          : id  ? gd_state_find(view->state, id)
                                : gd_state_game(view->state);
    if (!part || g_str_equal(response, "cancel"))
        return;
    g_autofree char *title = gd_thing_name(part);
    g_autofree char *stem = gd_file_name_for(title);
    g_autofree char *name = g_strconcat(stem, ".", response, NULL);
    g_object_set_data_full(G_OBJECT(window), EXPORT_SIDE, g_strdup(id), g_free);
    gd_choose_file(window, &(GdFileRequest){.title = _("Export the forces"), .save_as = name},
                   export_to, window);
}

static void ask_what_to_export(GdWindow *window, gpointer data)
{
    const GdView *view = gd_desk_view(gd_window_desk(window));
    GtkWidget *sides = gtk_drop_down_new(NULL, NULL);
    gd_name_widget(sides, _("Side"));
    gd_drop_down_add_keys(sides);
    gd_drop_down_offer_sides(sides, view->state, _("All sides"), NULL);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(window), _("Export"),
                               _("CSV opens in a spreadsheet. Both kinds can be imported again.")));
    adw_message_dialog_set_extra_child(dialog, sides);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "xml", "_XML", "csv", "C_SV",
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "csv", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "csv");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect(dialog, "response", G_CALLBACK(on_export_response), window);
    gtk_window_set_title(GTK_WINDOW(dialog), _("Export"));
    gtk_window_present(GTK_WINDOW(dialog));
}

void gd_import_install(GdWindow *window)
{
    static const GdAction actions[] = {
        {"import", N_("Import a roster…"), "<Control>i", GD_MENU_FILE, MAY_IMPORT, choose_roster},
        {"import-cells", N_("Paste cells as units…"), "<Control><Shift>v", GD_MENU_FILE, MAY_IMPORT,
         paste_cells},
        {"export", N_("Export the forces…"), "<Control><Shift>e", GD_MENU_FILE, GD_WITH_GAME,
         ask_what_to_export},
        {NULL},
    };
    gd_window_add_actions(window, N_("Import and export"), actions, NULL);

    /* Plain Ctrl+V comes here only if no entry has taken it. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_v, GDK_CONTROL_MASK),
                         gtk_named_action_new("win.import-cells")));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
