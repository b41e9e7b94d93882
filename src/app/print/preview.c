#include "preview.h"

#include "files.h"
#include "messages.h"
#include "page-view.h"
#include "print-choices.h"
#include "printer.h"
#include "widgets.h"

#define SETTLE_MS 120 /* lets a held key pass over sheets without laying each out */

struct _GdPreview {
    AdwWindow parent;
    GdPrintChoices *choices;
    GdPageView *page_view;
    GtkLabel *message;
    GtkWidget *save_html, *save_markdown;
    GdDesk *desk;
    gboolean as_gm;
    char *title; /* of the document that shows */
    guint refresh;
    GCancellable *laying_out;
};

G_DEFINE_FINAL_TYPE(GdPreview, gd_preview, ADW_TYPE_WINDOW)

static void say(GdPreview *self, const char *message, const char *css_class)
{
    const char *classes[] = {css_class, NULL};
    gtk_label_set_text(self->message, message ? message : "");
    gtk_widget_set_css_classes(GTK_WIDGET(self->message), classes);
    gtk_widget_set_visible(GTK_WIDGET(self->message), message != NULL);
}

/* A document on its way to being pages. The game is not touched once it is composed. */
typedef struct {
    GdDocument *document;
    GdPageSetup setup;
} Layout;

static void layout_free(gpointer data)
{
    gd_document_free(((Layout *)data)->document);
    g_free(data);
}

static void lay_out(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Layout *layout = data;
    GError *error = NULL;
    GdPages *pages = gd_pages_new_apart(layout->document, &layout->setup, &error);
    if (pages)
        g_task_return_pointer(task, pages, (GDestroyNotify)gd_pages_free);
    else
        g_task_return_error(task, error);
}

static void show_failure(GdPreview *self, const GError *error)
{
    say(self, error->message, "error");
    gd_page_view_set_pages(self->page_view, NULL);
    g_clear_pointer(&self->title, g_free);
}

/* A layout that was cancelled may have outlived the dialog. */
static void on_laid_out(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    GdPages *pages = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    GdPreview *self = data;
    if (!pages) {
        show_failure(self, error);
        return;
    }
    g_autofree char *warning = gd_pages_warning(pages);
    if (warning)
        say(self, warning, "warning");
    gd_page_view_set_pages(self->page_view, pages);
}

static void stop_refreshing(GdPreview *self)
{
    g_clear_handle_id(&self->refresh, g_source_remove);
    g_cancellable_cancel(self->laying_out);
    g_clear_object(&self->laying_out);
}

/* FALSE when the choices make no sheet; the dialog then says why. */
static gboolean refresh(GdPreview *self, GdSheetJob *job)
{
    stop_refreshing(self);
    g_autoptr(GError) error = NULL;
    GdDocument *document = gd_print_choices_job(self->choices, job, &error)
                               ? gd_sheet_compose(gd_desk_game(self->desk), job, &error)
                               : NULL;
    if (!document) {
        show_failure(self, error);
        return FALSE;
    }
    say(self, NULL, NULL);
    gd_page_view_wait(self->page_view);
    g_free(self->title);
    self->title = g_strdup(document->title);
    self->laying_out = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->laying_out, on_laid_out, self);
    g_task_set_task_data(task, g_memdup2(&(Layout){document, job->setup}, sizeof(Layout)),
                         layout_free);
    g_task_run_in_thread(task, lay_out);
    return TRUE;
}

static void on_settled(gpointer data)
{
    GdPreview *self = data;
    GdSheetJob job;
    self->refresh = 0;
    refresh(self, &job);
}

static void on_choices_changed(GdPreview *self)
{
    gboolean web = (gd_print_choices_sheet(self->choices)->takes & GD_TAKES_WEB) != 0;
    gtk_widget_set_visible(self->save_html, web);
    gtk_widget_set_visible(self->save_markdown, web);
    g_clear_handle_id(&self->refresh, g_source_remove);
    self->refresh = g_timeout_add_once(SETTLE_MS, on_settled, self);
}

static void on_game_changed(GdPreview *self)
{
    const GdView *view = gd_desk_view(self->desk);
    if (view && view->is_gm == self->as_gm)
        on_choices_changed(self);
    else
        gtk_window_destroy(GTK_WINDOW(self));
}

/* The job that the GM means to print or save now. */
static gboolean commit(GdPreview *self, GdSheetJob *job)
{
    gboolean sound = self->refresh ? refresh(self, job)
                                   : self->title && gd_print_choices_job(self->choices, job, NULL);
    if (sound)
        gd_print_choices_keep(self->choices);
    return sound;
}

static void print(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GdSheetJob job;
    if (commit(GD_PREVIEW(widget), &job))
        gd_print_job(GD_PREVIEW(widget)->desk, GTK_WINDOW(widget), &job, FALSE);
}

static void on_path_chosen(const char *path, gpointer data)
{
    GdPreview *self = data;
    GdSheetJob job;
    g_autoptr(GError) error = NULL;
    g_autofree char *warning = NULL;
    if (!commit(self, &job))
        return;
    if (!gd_sheet_save(gd_desk_game(self->desk), &job, path, &warning, &error)) {
        say(self, error->message, "error");
        return;
    }
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *saved = g_strdup_printf(_("Saved as %s"), name);
    g_autofree char *message = g_strjoin("\n", saved, warning, NULL);
    say(self, message, warning ? "warning" : "success");
}

/* The parameter is the extension. */
static void save(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GdPreview *self = GD_PREVIEW(widget);
    GdSheetJob job;
    if (!commit(self, &job))
        return;
    const char *extension = g_variant_get_string(parameter, NULL);
    g_autofree char *stem = gd_file_name_for(self->title);
    g_autofree char *name = g_strconcat(stem, ".", extension, NULL);
    gd_choose_file(self, &(GdFileRequest){.title = _("Save the Sheet"), .save_as = name},
                   on_path_chosen, self);
}

static void turn_page(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gd_page_view_turn(GD_PREVIEW(widget)->page_view, g_variant_get_int32(parameter));
}

/* A dialog of ours may keep this one alive after it has closed. */
static void gd_preview_unmap(GtkWidget *widget)
{
    GdPreview *self = GD_PREVIEW(widget);
    stop_refreshing(self);
    g_signal_handlers_disconnect_by_data(self->desk, self);
    GTK_WIDGET_CLASS(gd_preview_parent_class)->unmap(widget);
}

static void gd_preview_finalize(GObject *object)
{
    GdPreview *self = GD_PREVIEW(object);
    stop_refreshing(self);
    g_clear_object(&self->desk);
    g_free(self->title);
    G_OBJECT_CLASS(gd_preview_parent_class)->finalize(object);
}

static void gd_preview_class_init(GdPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_preview_finalize;
    widget_class->unmap = gd_preview_unmap;
    g_type_ensure(GD_TYPE_PAGE_VIEW);
    g_type_ensure(GD_TYPE_PRINT_CHOICES);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("print/preview.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdPreview, choices);
    gtk_widget_class_bind_template_child(widget_class, GdPreview, page_view);
    gtk_widget_class_bind_template_child(widget_class, GdPreview, message);
    gtk_widget_class_bind_template_child(widget_class, GdPreview, save_html);
    gtk_widget_class_bind_template_child(widget_class, GdPreview, save_markdown);
    gtk_widget_class_bind_template_callback(widget_class, on_choices_changed);
    gtk_widget_class_install_action(widget_class, "preview.print", NULL, print);
    gtk_widget_class_install_action(widget_class, "preview.save", "s", save);
    gtk_widget_class_install_action(widget_class, "preview.turn-page", "i", turn_page);
}

static void gd_preview_init(GdPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static const char *likely_sheet(GdPageId page, const GdView *view)
{
    if (page == GD_PAGE_RULES)
        return "reference";
    if (page == GD_PAGE_CAMPAIGN)
        return "campaign";
    if (page == GD_PAGE_PREPARE || gd_state_is_draft(view->state))
        return "pack";
    return gd_state_is_over(view->state) ? "report" : "log";
}

void gd_preview_show(GdDesk *desk, const char *sheet)
{
    const GdView *view = gd_desk_view(desk);
    if (!view)
        return;
    GdPreview *self = g_object_new(GD_TYPE_PREVIEW, "transient-for", gd_desk_window(desk), NULL);
    self->desk = g_object_ref(desk);
    self->as_gm = view->is_gm;
    GD_FOLLOW(desk, "changed", on_game_changed, self);
    GD_FOLLOW(desk, "closing", gtk_window_destroy, self);
    gd_print_choices_start(self->choices, view,
                           sheet ? sheet : likely_sheet(gd_desk_page(desk), view));
    gtk_window_present(GTK_WINDOW(self));
}
