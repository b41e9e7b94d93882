/* Choosing the language, and finding its translations. */
#include "text.h"

#include <langinfo.h>
#include <locale.h>

/* A program that runs from the build folder uses the translations built beside it. */
static char *find_translations(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (program) {
        g_autofree char *folder = g_path_get_dirname(program);
        g_autofree char *marker = g_build_filename(folder, "..", "..", "build.ninja", NULL);
        if (g_file_test(marker, G_FILE_TEST_EXISTS))
            return g_build_filename(folder, "..", "..", "po", NULL);
    }
    return g_strdup(GD_LOCALEDIR);
}

void gd_text_init(void)
{
    /* Empty, it changes nothing. It must exist before any thread does: see server/phone-language.c.
     */
    g_setenv("LANGUAGE", "", FALSE);
    setlocale(LC_ALL, "");
    /* Scripts often run in the C locale, and still pass names such as Łódź. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        setlocale(LC_CTYPE, "C.UTF-8");

    g_autofree char *folder = find_translations();
    bindtextdomain("guidon", folder);
    bind_textdomain_codeset("guidon", "UTF-8");
    textdomain("guidon");
}

const char *gd_label(const char *label)
{
    /* The empty string would look up the catalogue's header. */
    return label && *label ? gettext(label) : "";
}
