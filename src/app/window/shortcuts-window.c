#include "shortcuts-window.h"

#include "header-case.h"
#include "typed.h"
#include "widgets.h"

static const struct {
    const char *keys, *label;
} line_keys[] = {
    {"Return", N_("Do the command; on an empty line, the next card or phase")},
    {"Tab", N_("Complete the word; again for the next match")},
    {"Up Down", N_("Earlier and later commands")},
    {"Escape", N_("Clear the line, or leave it")},
};

static const struct {
    const char *words, *label;
} line_words[] = {
    {"f 2 17 60", N_("Inputs in order, units by number or name")},
    {"f 17", N_("The active unit acts, and what is left out is as last time")},
    {"range=60", N_("An input by name")},
    {"/352 kh", N_("Real dice and cards")},
    {"!", N_("Overrule every warning")},
    {".", N_("Again")},
    {"u", N_("Undo")},
};

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title)
{
    AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
    g_autofree char *markup = g_markup_escape_text(title, -1);

    adw_preferences_group_set_title(group, markup);
    adw_preferences_page_add(page, group);
    return group;
}

static AdwActionRow *add_row(AdwPreferencesGroup *group, const char *label)
{
    GtkWidget *row = gd_titled_row(ADW_TYPE_ACTION_ROW, gd_header(label), NULL);

    adw_preferences_group_add(group, row);
    return ADW_ACTION_ROW(row);
}

/* Two ways to press it are all that a row has room for. */
static void add_keys(AdwPreferencesGroup *group, const char *label, const char *keys)
{
    g_auto(GStrv) each = g_strsplit(keys, " ", 3);
    g_autofree char *shown = g_strjoin(" ", each[0], each[0] ? each[1] : NULL, NULL);
    GtkWidget *caps = gtk_shortcut_label_new(shown);

    gtk_widget_set_valign(caps, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(add_row(group, label), caps);
}

static void add_words(AdwPreferencesGroup *group, const char *label, const char *words)
{
    g_autofree char *escaped = g_markup_escape_text(words, -1);
    g_autofree char *markup = g_strdup_printf("<tt>%s</tt>", escaped);

    adw_action_row_set_subtitle(add_row(group, label), markup);
}

static void list_keys(AdwPreferencesPage *page, const GdActionGroup *groups)
{
    AdwPreferencesGroup *group = NULL;

    for (const GdActionGroup *each = groups; each->table; each++) {
        if (each->title)
            group = add_group(page, gd_label(each->title));
        for (const GdAction *action = each->table; action->name; action++)
            if (action->keys)
                add_keys(group, action->label, action->keys);
    }
    group = add_group(page, _("In the Command Line"));
    for (gsize i = 0; i < G_N_ELEMENTS(line_keys); i++)
        add_keys(group, line_keys[i].label, line_keys[i].keys);
}

static void list_procedures(AdwPreferencesPage *keys, AdwPreferencesPage *typed,
                            const GdRules *rules)
{
    AdwPreferencesGroup *forms = add_group(keys, _("These Rules"));
    AdwPreferencesGroup *lines = add_group(typed, _("These Rules"));

    GD_EACH (const GdProcedure, procedure, rules->procedures) {
        g_autofree char *usage = gd_typed_usage(procedure);

        if (procedure->key && strlen(procedure->key) == 1 && g_ascii_isalnum(*procedure->key))
            add_keys(forms, procedure->label, procedure->key);
        if (procedure->group == GD_GROUP_PLAY || procedure->group == GD_GROUP_GM)
            add_words(lines, procedure->label, usage);
    }
}

void gd_shortcuts_show(GdDesk *desk, const GdActionGroup *groups)
{
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(GD_UI("window/shortcuts-window.ui"));
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(ui, "window"));
    AdwPreferencesPage *keys = ADW_PREFERENCES_PAGE(gtk_builder_get_object(ui, "keys"));
    AdwPreferencesPage *typed = ADW_PREFERENCES_PAGE(gtk_builder_get_object(ui, "typed"));
    AdwPreferencesGroup *grammar = add_group(typed, _("In the Command Line"));
    const GdView *view = gd_desk_view(desk);

    list_keys(keys, groups);
    for (gsize i = 0; i < G_N_ELEMENTS(line_words); i++)
        add_words(grammar, line_words[i].label, line_words[i].words);
    if (view)
        list_procedures(keys, typed, view->rules);
    gtk_window_set_transient_for(dialog, gd_desk_window(desk));
    gtk_window_present(dialog);
}
