#include "transfer.h"

#include "desk.h"
#include "export.h"
#include "files.h"
#include "import-dialog.h"
#include "import-source.h"
#include "import-widgets.h"
#include "messages.h"
#include "widgets.h"

#define EXPORT_SIDE "gd-export-side"
#define MAY_IMPORT (GD_WITH_GAME | GD_WITH_WRITING | GD_WITH_SECRETS)

static GPtrArray *sources_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gd_import_source_free);
}

void gd_import_paths(GdDesk *desk, const char *const *paths)
{
    if (!gd_desk_has(desk, MAY_IMPORT)) {
        gd_desk_toast(desk, _("To import a roster, first open a game as its game master."));
        return;
    }
    g_autoptr(GPtrArray) sources = sources_new();
    g_autoptr(GString) unread = g_string_new(NULL);
    for (; *paths; paths++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) bytes = gd_file_read(*paths, &error);
        g_autofree char *name = g_filename_display_basename(*paths);
        GdImportSource *source = bytes ? gd_import_source_new(bytes, name, FALSE, &error) : NULL;
        if (source)
            g_ptr_array_add(sources, source);
        else
            g_string_append_printf(unread, "%s%s", unread->len ? "\n" : "", error->message);
    }
    if (sources->len)
        gd_import_dialog_show(desk, g_steal_pointer(&sources), unread->str);
    else
        gd_show_error(desk, _("Cannot Import"), unread->str);
}

void gd_import_path(const char *path, gpointer desk)
{
    gd_import_paths(desk, (const char *[]){path, NULL});
}

static void choose_roster(GdDesk *desk)
{
    GdFileRequest request = {
        .title = _("Import a Roster"),
        .kind = _("Spreadsheets, rosters and armies"),
        .patterns = "*.csv *.tsv *.tab *.txt *.xlsx *.xlsm *.ods *.fods *.ros *.rosz *.xml *.zip "
                    "*.json *.mul *.md *.CSV *.TXT *.XLSX",
    };
    gd_choose_file(gd_desk_window(desk), &request, gd_import_path, desk);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GdDesk) desk = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gd_desk_has(desk, MAY_IMPORT))
        return;
    if (!text || !*text) {
        gd_desk_toast(desk, _("Copy some cells or an order of battle first."));
        return;
    }
    g_autoptr(GBytes) roster = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    GdImportSource *source = gd_import_source_new(roster, _("Pasted text"), TRUE, &error);
    if (!source) {
        gd_show_error(desk, _("Cannot Import"), error->message);
        return;
    }
    GPtrArray *sources = sources_new();
    g_ptr_array_add(sources, source);
    gd_import_dialog_show(desk, sources, "");
}

static void paste_cells(GdDesk *desk)
{
    gdk_clipboard_read_text_async(gdk_display_get_clipboard(gdk_display_get_default()), NULL,
                                  on_pasted, g_object_ref(desk));
}

static void export_to(const char *path, gpointer desk)
{
    const GdView *view = gd_desk_view(desk);
    const char *side = g_object_get_data(desk, EXPORT_SIDE);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *message = g_strdup_printf(_("Exported to %s."), name);
    if (!view)
        return;
    if (gd_export_file(view, side ? gd_state_find(view->state, side) : NULL, path, &error))
        gd_desk_toast(desk, message);
    else
        gd_show_error(desk, _("Cannot Export"), error->message);
}

/* The response is the file's extension. */
static void on_export_response(AdwMessageDialog *dialog, const char *response, GdDesk *desk)
{
    const GdView *view = gd_desk_view(desk);
    const char *id = gd_drop_down_id(adw_message_dialog_get_extra_child(dialog));
    if (!view || g_str_equal(response, "cancel"))
        return;
    const GdThing *part = id ? gd_state_find(view->state, id) : gd_state_game(view->state);
    if (!part)
        return;
    g_autofree char *title = gd_thing_name(part);
    g_autofree char *stem = gd_file_name_for(title);
    g_autofree char *name = g_strconcat(stem, ".", response, NULL);
    g_object_set_data_full(G_OBJECT(desk), EXPORT_SIDE, g_strdup(id), g_free);
    gd_choose_file(gd_desk_window(desk),
                   &(GdFileRequest){.title = _("Export the Forces"), .save_as = name}, export_to,
                   desk);
}

static void ask_what_to_export(GdDesk *desk)
{
    const GdView *view = gd_desk_view(desk);
    GtkWidget *sides = gtk_drop_down_new(NULL, NULL);
    gd_name_widget(sides, _("Side"));
    gd_drop_down_add_keys(sides);
    gd_drop_down_offer_sides(sides, view->state, _("All sides"), NULL);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(gd_desk_window(desk), _("Export"),
                               _("CSV opens in a spreadsheet. Both kinds can be imported again.")));
    adw_message_dialog_set_extra_child(dialog, sides);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "xml", "_XML", "csv", "C_SV",
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "csv", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "csv");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect(dialog, "response", G_CALLBACK(on_export_response), desk);
    gtk_window_set_title(GTK_WINDOW(dialog), _("Export"));
    gtk_window_present(GTK_WINDOW(dialog));
}

const GdAction gd_transfer_actions[] = {
    {"import", N_("Import a Roster…"), "<Control>i", GD_MENU_FILE, MAY_IMPORT,
     G_CALLBACK(choose_roster)},
    {"import-cells", N_("Paste Units…"), "<Control><Shift>v", GD_MENU_FILE, MAY_IMPORT,
     G_CALLBACK(paste_cells)},
    {"export", N_("Export the Forces…"), "<Control><Shift>e", GD_MENU_FILE, GD_WITH_GAME,
     G_CALLBACK(ask_what_to_export)},
    {NULL},
};
