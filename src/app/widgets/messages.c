#include "messages.h"

AdwMessageDialog *gd_message_new(GdDesk *desk, const char *heading, const char *message)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(gd_desk_window(desk), heading, message));
    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    adw_message_dialog_add_response(dialog, "close", _("Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    return dialog;
}

void gd_message_offer(AdwMessageDialog *dialog, const char *label, GCallback taken, gpointer data)
{
    adw_message_dialog_add_response(dialog, "offer", label);
    adw_message_dialog_set_response_appearance(dialog, "offer", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "offer");
    g_signal_connect_swapped(dialog, "response::offer", taken, data);
}

void gd_show_error(GdDesk *desk, const char *heading, const char *message)
{
    gtk_window_present(GTK_WINDOW(gd_message_new(desk, heading, message)));
}

typedef struct {
    GdFileChosen chosen;
    gpointer data;
} Choosing;

static void on_file_chosen(GtkNativeDialog *dialog, int response, Choosing *choosing)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                                : NULL;
    g_autofree char *path = file ? g_file_get_path(file) : NULL;
    if (path)
        choosing->chosen(path, choosing->data);
    g_free(choosing);
    g_object_unref(dialog);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *patterns)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_auto(GStrv) each = g_strsplit(patterns, " ", -1);
    gtk_file_filter_set_name(filter, name);
    for (char **pattern = each; *pattern; pattern++) {
        if (g_str_has_prefix(*pattern, "*."))
            gtk_file_filter_add_suffix(filter, *pattern + 2); /* in any case */
        else
            gtk_file_filter_add_pattern(filter, *pattern);
    }
    gtk_file_chooser_add_filter(chooser, filter);
}

void gd_choose_file(gpointer parent, const GdFileRequest *request, GdFileChosen chosen,
                    gpointer data)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        request->title, GTK_WINDOW(gtk_widget_get_root(parent)),
        request->save_as ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    if (request->folder && g_file_test(request->folder, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GFile) folder = g_file_new_for_path(request->folder);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (request->save_as)
        gtk_file_chooser_set_current_name(chooser, request->save_as);
    if (request->kind && request->patterns) {
        add_filter(chooser, request->kind, request->patterns);
        add_filter(chooser, _("All files"), "*");
    }
    g_signal_connect(dialog, "response", G_CALLBACK(on_file_chosen),
                     g_memdup2(&(Choosing){chosen, data}, sizeof(Choosing)));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}
