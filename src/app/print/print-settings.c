#include "print-settings.h"

#define FILE_PRINTER "Print to File"

/* A printer's own options reach GTK's settings with this before their names. */
#define IPP_SIDES "cups-sides"
#define PPD_DUPLEX "cups-Duplex"

/* The print portal leaves an "output-uri" in the settings of every printer, so only the name tells.
 * It is translated by the GTK that shows the dialog, which for the portal may be GTK 3. */
static gboolean is_file_printer(GtkPrintSettings *settings)
{
    const char *const names[] = {FILE_PRINTER, g_dgettext("gtk40", FILE_PRINTER),
                                 g_dgettext("gtk30", FILE_PRINTER), NULL};
    const char *printer = gtk_print_settings_get_printer(settings);
    return printer && g_strv_contains(names, printer);
}

GtkPrintSettings *gd_print_settings_lasting(GtkPrintSettings *settings)
{
    static const char *const of_one_job[] = {
        GTK_PRINT_SETTINGS_N_COPIES,
        GTK_PRINT_SETTINGS_PRINT_PAGES,
        GTK_PRINT_SETTINGS_PAGE_RANGES,
        GTK_PRINT_SETTINGS_PAGE_SET,
        GTK_PRINT_SETTINGS_SCALE,
        GTK_PRINT_SETTINGS_NUMBER_UP,
        GTK_PRINT_SETTINGS_NUMBER_UP_LAYOUT,
        GTK_PRINT_SETTINGS_REVERSE,
        "cups-number-up",
        "cups-number-up-layout",
        "cups-job-hold-until",
    };
    GtkPrintSettings *lasting = gtk_print_settings_copy(settings);
    for (guint i = 0; i < G_N_ELEMENTS(of_one_job); i++)
        gtk_print_settings_unset(lasting, of_one_job[i]);
    if (!is_file_printer(lasting))
        gtk_print_settings_unset(lasting, GTK_PRINT_SETTINGS_OUTPUT_URI);
    return lasting;
}

char *gd_print_settings_path(GtkPrintSettings *settings)
{
    const char *uri = gtk_print_settings_get(settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
    return uri && is_file_printer(settings) ? g_filename_from_uri(uri, NULL, NULL) : NULL;
}

gboolean gd_print_settings_are_two_sided(GtkPrintSettings *settings)
{
    const char *sides = gtk_print_settings_get(settings, IPP_SIDES);
    const char *duplex = gtk_print_settings_get(settings, PPD_DUPLEX);
    return gtk_print_settings_get_duplex(settings) != GTK_PRINT_DUPLEX_SIMPLEX ||
           (sides && g_str_has_prefix(sides, "two-sided")) ||
           (duplex && g_str_has_prefix(duplex, "Duplex"));
}

void gd_print_settings_set_two_sided(GtkPrintSettings *settings, gboolean two_sided)
{
    gtk_print_settings_set_duplex(settings, two_sided ? GTK_PRINT_DUPLEX_HORIZONTAL
                                                      : GTK_PRINT_DUPLEX_SIMPLEX);
    gtk_print_settings_set(settings, IPP_SIDES, two_sided ? "two-sided-long-edge" : "one-sided");
    gtk_print_settings_unset(settings, PPD_DUPLEX);
}
