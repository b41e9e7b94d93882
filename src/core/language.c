/* Choosing the language, and finding its translations. */
#include "system.h"
#include "text.h"

void gd_text_init(void)
{
    /* Empty, it changes nothing. It must exist before any thread does: see server/phone-language.c.
     */
    g_setenv("LANGUAGE", "", FALSE);
    gd_system_start();

    g_autofree char *folder = gd_system_translations();
    bindtextdomain("guidon", folder);
    bind_textdomain_codeset("guidon", "UTF-8");
    textdomain("guidon");
}

const char *gd_label(const char *label)
{
    /* The empty string would look up the catalogue's header. */
    return label && *label ? gettext(label) : "";
}
