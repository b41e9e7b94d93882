/* What is read from the print dialog's settings, and what is kept for the next job. */
#include "print-settings.h"

static GtkPrintSettings *settings_of(const char *printer, const char *key, const char *value)
{
    GtkPrintSettings *settings = gtk_print_settings_new();
    gtk_print_settings_set_printer(settings, printer);
    gtk_print_settings_set(settings, key, value);
    return settings;
}

static void test_only_the_file_printer_writes_files(void)
{
    g_autoptr(GtkPrintSettings) portal = settings_of("Laser", "output-uri", "file:///a/out.pdf");
    g_autoptr(GtkPrintSettings) kept = gd_print_settings_lasting(portal);
    g_assert_null(gd_print_settings_path(portal));
    g_assert_false(gtk_print_settings_has_key(kept, "output-uri"));

    g_autoptr(GtkPrintSettings) file =
        settings_of("Print to File", "output-uri", "file:///a/out.pdf");
    g_autoptr(GtkPrintSettings) kept_file = gd_print_settings_lasting(file);
    g_autofree char *path = gd_print_settings_path(kept_file);
    g_assert_cmpstr(path, ==, "/a/out.pdf");
}

static void test_two_sides_are_noticed(void)
{
    static const struct {
        const char *key, *value;
        gboolean two_sided;
    } cases[] = {
        {"duplex", "vertical", TRUE},
        {"duplex", "simplex", FALSE},
        {"cups-sides", "two-sided-long-edge", TRUE},
        {"cups-sides", "two-sided-short-edge", TRUE},
        {"cups-sides", "one-sided", FALSE},
        {"cups-Duplex", "DuplexNoTumble", TRUE},
        {"cups-Duplex", "None", FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GtkPrintSettings) settings = settings_of("Laser", cases[i].key, cases[i].value);
        g_assert_cmpint(gd_print_settings_are_two_sided(settings), ==, cases[i].two_sided);
        gd_print_settings_set_two_sided(settings, !cases[i].two_sided);
        g_assert_cmpint(gd_print_settings_are_two_sided(settings), ==, !cases[i].two_sided);
    }
}

static void test_one_jobs_choices_are_forgotten(void)
{
    static const char *const keys[] = {"scale", "page-set", "number-up", "cups-number-up",
                                       "n-copies"};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GtkPrintSettings) settings = settings_of("Laser", keys[i], "2");
        g_autoptr(GtkPrintSettings) kept = gd_print_settings_lasting(settings);
        g_assert_false(gtk_print_settings_has_key(kept, keys[i]));
        g_assert_cmpstr(gtk_print_settings_get_printer(kept), ==, "Laser");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/print-settings/only-the-file-printer-writes-files",
                    test_only_the_file_printer_writes_files);
    g_test_add_func("/print-settings/two-sides-are-noticed", test_two_sides_are_noticed);
    g_test_add_func("/print-settings/one-jobs-choices-are-forgotten",
                    test_one_jobs_choices_are_forgotten);
    return g_test_run();
}
