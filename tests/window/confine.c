/* Preloaded into a window that gets random input. These stand in for the calls by which it could
 * reach outside its scratch folder: each acts as if the user had cancelled. */
#include <gtk/gtk.h>

static gboolean cancel_dialog(gpointer dialog)
{
    g_signal_emit_by_name(dialog, "response", GTK_RESPONSE_CANCEL);
    return G_SOURCE_REMOVE;
}

void gtk_native_dialog_show(GtkNativeDialog *self)
{
    g_printerr("A file dialog was cancelled.\n");
    g_idle_add_full(G_PRIORITY_DEFAULT, cancel_dialog, g_object_ref(self), g_object_unref);
}

GtkPrintOperationResult gtk_print_operation_run(GtkPrintOperation *op,
                                                GtkPrintOperationAction action, GtkWindow *parent,
                                                GError **error)
{
    g_signal_emit_by_name(op, "done", GTK_PRINT_OPERATION_RESULT_CANCEL);
    return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

/* GTK opens every link through this. */
void g_app_info_launch_default_for_uri_async(const char *uri, GAppLaunchContext *context,
                                             GCancellable *cancellable,
                                             GAsyncReadyCallback callback, gpointer user_data)
{
    g_task_report_new_error(NULL, callback, user_data, NULL, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                            "Links are not opened in this test.");
}
