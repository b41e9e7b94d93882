#include "printer.h"

#include "files.h"
#include "messages.h"
#include "pages.h"
#include "preferences.h"
#include "print-settings.h"

#define PREFER_PAPER "print-paper"
#define PREFER_DUPLEX "print-duplex"
#define PREFER_PRINTER "print-settings"

typedef struct {
    GWeakRef desk;
    GdDocument *document;
    GdPageSetup setup;
    GdPages *pages;
    gboolean asked; /* with the dialog */
} Printing;

GdPageSetup gd_preferred_page_setup(void)
{
    GdPageSetup setup = {gd_paper_for_locale(), gd_preference_is_on(PREFER_DUPLEX)};
    g_autofree char *paper = gd_preference_get(PREFER_PAPER);
    if (paper)
        gd_paper_parse(paper, &setup.paper, NULL);
    return setup;
}

void gd_prefer_page_setup(const GdPageSetup *setup)
{
    gd_preference_set(PREFER_PAPER, setup->paper == GD_PAPER_LETTER ? "letter" : "a4");
    gd_preference_set_on(PREFER_DUPLEX, setup->duplex);
}

/* NULL until something has been printed. */
static GtkPrintSettings *load_settings(void)
{
    g_autofree char *saved = gd_preference_get(PREFER_PRINTER);
    g_autoptr(GVariant) variant =
        saved ? g_variant_parse(G_VARIANT_TYPE_VARDICT, saved, NULL, NULL, NULL) : NULL;
    if (!variant)
        return NULL;
    g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new_from_gvariant(variant);
    return gd_print_settings_lasting(settings);
}

static void keep_settings(GtkPrintSettings *settings)
{
    g_autoptr(GtkPrintSettings) kept = gd_print_settings_lasting(settings);
    g_autoptr(GVariant) variant = g_variant_ref_sink(gtk_print_settings_to_gvariant(kept));
    g_autofree char *saved = g_variant_print(variant, TRUE);
    gd_preference_set(PREFER_PRINTER, saved);
}

/* A printer that writes files gets a new name for each job, in the folder last used. */
static void name_output(GtkPrintSettings *settings, const char *title)
{
    g_autofree char *last = gd_print_settings_path(settings);
    g_autofree char *name = gd_file_name_for(title);
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
    if (!last)
        return;
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf");
    g_autofree char *folder = g_path_get_dirname(last);
    g_autofree char *path = gd_file_fresh_path(folder, title, "pdf");
    g_autofree char *fresh = g_filename_to_uri(path, NULL, NULL);
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_URI, fresh);
}

static void set_paper(GtkPageSetup *page_setup, GdSize size)
{
    GdSize a4 = gd_paper_size(GD_PAPER_A4);
    GdSize letter = gd_paper_size(GD_PAPER_LETTER);
    GtkPaperSize *paper = NULL;
    if (size.width == a4.width && size.height == a4.height)
        paper = gtk_paper_size_new(GTK_PAPER_NAME_A4);
    else if (size.width == letter.width && size.height == letter.height)
        paper = gtk_paper_size_new(GTK_PAPER_NAME_LETTER);
    else
        paper = gtk_paper_size_new_custom("custom_labels", _("Labels"), size.width, size.height,
                                          GTK_UNIT_POINTS);
    gtk_page_setup_set_paper_size(page_setup, paper);
    gtk_paper_size_free(paper);
}

/* Two sides chosen in the dialog need the blank ones too, or one player's secrets would be on the
 * back of another's sheet. */
static void on_begin_print(GtkPrintOperation *operation, GtkPrintContext *context,
                           Printing *printing)
{
    GtkPrintSettings *settings = gtk_print_operation_get_print_settings(operation);
    if (!printing->setup.duplex && gd_print_settings_are_two_sided(settings)) {
        printing->setup.duplex = TRUE;
        gd_pages_free(printing->pages);
        /* The same layout has succeeded once. */
        printing->pages = gd_pages_new(printing->document, &printing->setup, NULL);
    }
    gtk_print_operation_set_n_pages(operation, (int)gd_pages_count(printing->pages));
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                         Printing *printing)
{
    gd_pages_draw(printing->pages, page, gtk_print_context_get_cairo_context(context));
}

static char *describe_fate(GtkPrintSettings *settings)
{
    g_autofree char *path = gd_print_settings_path(settings);
    if (!path)
        return g_strdup(_("Sent to the printer"));
    g_autofree char *name = g_filename_display_name(path);
    return g_strdup_printf(_("Saved as %s"), name);
}

static void on_done(GtkPrintOperation *operation, GtkPrintOperationResult result,
                    Printing *printing)
{
    g_autoptr(GdDesk) desk = g_weak_ref_get(&printing->desk);
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
        keep_settings(gtk_print_operation_get_print_settings(operation));
    if (!desk || !gd_desk_game(desk))
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *warning = gd_pages_warning(printing->pages);
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
        gtk_print_operation_get_error(operation, &error);
        gd_show_error(desk, _("The Sheet Could Not Be Printed"), error ? error->message : "");
    } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
        g_autofree char *fate = describe_fate(gtk_print_operation_get_print_settings(operation));
        gd_desk_toast(desk, warning ? warning : fate);
    } else if (!printing->asked) {
        gd_desk_toast(desk, _("The log was not printed: no printer was found."));
    }
}

static void printing_free(gpointer data)
{
    Printing *printing = data;
    g_weak_ref_clear(&printing->desk);
    gd_document_free(printing->document);
    gd_pages_free(printing->pages);
    g_free(printing);
}

/* Takes `printing`. */
static GtkPrintOperation *operation_new(Printing *printing, GtkPrintSettings *settings)
{
    GtkPrintOperation *operation = gtk_print_operation_new();
    g_autoptr(GtkPageSetup) page_setup = gtk_page_setup_new();
    set_paper(page_setup, gd_pages_size(printing->pages, 0));
    gtk_print_settings_set_paper_size(settings, gtk_page_setup_get_paper_size(page_setup));
    gd_print_settings_set_two_sided(settings, printing->setup.duplex);
    name_output(settings, printing->document->title);
    g_object_set(operation, "job-name", printing->document->title, "default-page-setup", page_setup,
                 "print-settings", settings, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                 "allow-async", TRUE, NULL);
    g_object_set_data_full(G_OBJECT(operation), "printing", printing, printing_free);
    g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin_print), printing);
    g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), printing);
    g_signal_connect(operation, "done", G_CALLBACK(on_done), printing);
    return operation;
}

/* With no dialog GTK passes over its file printer, so that one is served by an export. */
static GtkPrintOperationAction without_dialog(GtkPrintOperation *operation,
                                              GtkPrintSettings *settings)
{
    g_autofree char *path = gd_print_settings_path(settings);
    if (!path)
        return GTK_PRINT_OPERATION_ACTION_PRINT;
    gtk_print_operation_set_allow_async(operation, FALSE);
    gtk_print_operation_set_export_filename(operation, path);
    return GTK_PRINT_OPERATION_ACTION_EXPORT;
}

void gd_print_job(GdDesk *desk, GtkWindow *parent, const GdSheetJob *job, gboolean unattended)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdDocument) document = gd_sheet_compose(gd_desk_game(desk), job, &error);
    GdPages *pages = document ? gd_pages_new(document, &job->setup, &error) : NULL;
    if (!pages) {
        gd_show_error(desk, _("The Sheet Could Not Be Printed"), error->message);
        return;
    }
    Printing *printing = g_new(Printing, 1);
    *printing =
        (Printing){.document = g_steal_pointer(&document), .setup = job->setup, .pages = pages};
    g_weak_ref_init(&printing->desk, desk);

    g_autoptr(GtkPrintSettings) settings = load_settings();
    gboolean ask = printing->asked = !unattended || !settings;
    if (!settings)
        settings = gtk_print_settings_new();
    g_autoptr(GtkPrintOperation) operation = operation_new(printing, settings);
    gtk_print_operation_run(operation,
                            ask ? GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG
                                : without_dialog(operation, settings),
                            parent, NULL);
}
