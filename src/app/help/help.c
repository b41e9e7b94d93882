#include "help.h"

#include "guide-window.h"
#include "own-rules.h"
#include "widgets.h"

/* By a widget's name, which is its type's unless it is a GdDialog. The test `links` checks each
 * address. */
static const struct {
    const char *widget, *address;
} topics[] = {
    {"GdRosterPanel", "docs/manual/counters.md#reading-the-roster"},
    {"GdLogPanel", "docs/manual/playing.md#mending-a-mistake"},
    {"GdCorrection", "docs/manual/playing.md#mending-a-mistake"},
    {"GdCommandLine", "docs/manual/at-the-table.md#typing-commands"},
    {"GdOrderGrid", "docs/manual/playing.md#giving-orders"},
    {"GdPlayersWindow", "docs/manual/at-the-table.md#showing-the-players-a-screen"},
    {"GdPreview", "docs/manual/printing.md"},
    {"GdImportDialog", "docs/manual/import-export.md"},
    {"GdBookEditor", "docs/manual/brom.md#your-own-book"},
    {GD_UI("campaign/aftermath.ui"), "docs/manual/campaigns.md#settling-the-aftermath"},
    {GD_UI("campaign/battle.ui"), "docs/manual/campaigns.md#starting-the-next-battle"},
    {GD_UI("campaign/correction.ui"), "docs/manual/playing.md#mending-a-mistake"},
    {GD_UI("phones/phones-dialog.ui"), "docs/manual/phones.md"},
    {GD_UI("prepare/any-rules-dialog.ui"), "docs/manual/guide.md#your-clubs-game-tonight"},
    {GD_UI("prepare/setup-dialog.ui"), "docs/manual/guide.md#a-ready-made-game"},
    {GD_UI("prepare/library-dialog.ui"), "docs/manual/scenarios.md#tidying-and-sharing"},
};

static const char *const page_topics[GD_N_PAGES] = {
    [GD_PAGE_NONE] = "docs/manual/guide.md",         [GD_PAGE_START] = "docs/manual/guide.md",
    [GD_PAGE_PLAY] = "docs/manual/playing.md",       [GD_PAGE_PREPARE] = "docs/manual/scenarios.md",
    [GD_PAGE_CAMPAIGN] = "docs/manual/campaigns.md", [GD_PAGE_RULES] = "docs/manual/workshop.md",
    [GD_PAGE_UMPIRE] = "docs/manual/umpiring.md",
};

static const char *topic(GdDesk *desk, GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    for (GtkWidget *at = focus ? focus : GTK_WIDGET(window); at; at = gtk_widget_get_parent(at))
        for (guint i = 0; i < G_N_ELEMENTS(topics); i++)
            if (g_str_equal(gtk_widget_get_name(at), topics[i].widget))
                return topics[i].address;
    if (!gd_desk_has(desk, GD_WITH_PLAY_PAGE))
        return page_topics[gd_desk_page(desk)];
    if (gd_desk_is_waiting(desk) && gd_desk_outcome(desk)->verdict == GD_NEEDS)
        return "docs/manual/playing.md#real-dice-and-cards";
    if (gd_rules_are_any(gd_desk_view(desk)->rules))
        return "docs/manual/counters.md";
    return page_topics[GD_PAGE_PLAY];
}

/* There is one guide for the program. It closes with the window that opened it. Weak. */
static GdGuideWindow *guide;

static void show_guide(GdDesk *desk, GtkWindow *asker)
{
    if (!guide) {
        g_set_weak_pointer(&guide, gd_guide_window_new());
        gtk_window_set_hide_on_close(GTK_WINDOW(guide), TRUE);
        g_signal_connect_object(gd_desk_window(desk), "unrealize", G_CALLBACK(gtk_window_destroy),
                                guide, G_CONNECT_SWAPPED);
    }
    gd_guide_window_go(guide, topic(desk, asker));
    gtk_window_present(GTK_WINDOW(guide));
}

void gd_help_show(GdDesk *desk)
{
    show_guide(desk, gd_desk_window(desk));
}

static gboolean on_dialog_key(GtkEventController *keys, guint keyval, guint keycode,
                              GdkModifierType modifiers, GdDesk *desk)
{
    GtkWindow *dialog = GTK_WINDOW(gtk_event_controller_get_widget(keys));
    GtkWindow *parent = gtk_window_get_transient_for(dialog);
    if (keyval != GDK_KEY_F1 || GD_IS_GUIDE_WINDOW(dialog) || !gd_desk_window(desk) ||
        (GTK_IS_APPLICATION_WINDOW(parent) && parent != gd_desk_window(desk)))
        return FALSE;
    show_guide(desk, dialog);
    return TRUE;
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added,
                               GdDesk *desk)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkEventController *keys = gtk_event_controller_key_new();
        g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_dialog_key), desk, 0);
        gtk_widget_add_controller(window, keys);
    }
}

void gd_help_serve_dialogs(GdDesk *desk)
{
    g_signal_connect_object(gtk_window_get_toplevels(), "items-changed",
                            G_CALLBACK(on_windows_changed), desk, 0);
}
