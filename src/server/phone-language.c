#include "phone-language.h"

#include "system.h"

#include <libintl.h>

struct GdLanguage {
    char *variable;
    gpointer locale;
};

const char *gd_language_choose(const char *accepted)
{
    static const char *const spoken[] = {"en", GD_TRANSLATIONS};
    if (!accepted)
        return NULL;
    g_auto(GStrv) wishes = g_strsplit(accepted, ",", -1); /* browsers list the best first */
    for (GStrv wish = wishes; *wish; wish++) {
        g_strstrip(*wish);
        (*wish)[strcspn(*wish, "-;")] = '\0';
        for (guint i = 0; i < G_N_ELEMENTS(spoken); i++) {
            if (g_ascii_strcasecmp(*wish, spoken[i]) == 0)
                return spoken[i];
        }
    }
    return spoken[0];
}

/* gettext has no way to name a language but this variable, short of installing its locale. Other
 * threads may read the environment meanwhile, which is safe because gd_text_init() has made the
 * variable: the C library then only swaps one pointer, and frees nothing. */
static void speak(const char *language)
{
    g_setenv("LANGUAGE", language ? language : "", TRUE);
    textdomain(textdomain(NULL)); /* drops the translations that gettext has cached */
}

GdLanguage *gd_language_enter(const char *language)
{
    if (!language)
        return NULL;
    GdLanguage *before = g_new(GdLanguage, 1);
    *before = (GdLanguage){g_strdup(g_getenv("LANGUAGE")), gd_system_translating_locale()};
    speak(language);
    return before;
}

void gd_language_leave(GdLanguage *before)
{
    gd_system_restore_locale(before->locale);
    speak(before->variable);
    g_free(before->variable);
    g_free(before);
}
