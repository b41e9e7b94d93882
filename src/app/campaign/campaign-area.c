#include "campaign-area.h"
#include "areas.h"
#include "wrap-box.h"

#define WITH_GM (GD_WITH_GAME | GD_WITH_BATTLE | GD_WITH_WRITING | GD_WITH_SECRETS)
#define FIGHTING_KEY "campaign-fighting"

static void open_aftermath(GdWindow *window, gpointer data)
{
    gd_aftermath_dialog_open(window);
}

static void open_next_battle(GdWindow *window, gpointer data)
{
    gd_battle_dialog_open(window);
}

static void open_past(GdWindow *window, gpointer data)
{
    gd_past_dialog_open(window);
}

static gboolean awaits_aftermath(const GdView *view)
{
    return view && view->is_gm && gd_state_is_over(view->state) &&
           !gd_campaign_is_between(view->state);
}

static gboolean offer_aftermath(gpointer window)
{
    if (gtk_widget_get_mapped(window) && awaits_aftermath(gd_desk_view(gd_window_desk(window))))
        gd_aftermath_dialog_open(window);
    return G_SOURCE_REMOVE;
}

/* Only an action in this window opens the aftermath: not opening a file, nor another program. */
static void on_changed(GdDesk *desk, GHashTable *things, GdWindow *window)
{
    const GdView *view = gd_desk_view(desk);
    gboolean was_fighting = g_object_get_data(G_OBJECT(window), FIGHTING_KEY) != NULL;
    g_object_set_data(G_OBJECT(window), FIGHTING_KEY,
                      view && !gd_state_is_over(view->state) ? window : NULL);
    if (things && was_fighting && awaits_aftermath(view))
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, offer_aftermath, g_object_ref(window),
                        g_object_unref);
}

static void show_next_steps(GtkWidget *steps, GHashTable *things, GdDesk *desk)
{
    const GdView *view = gd_desk_view(desk);
    gtk_widget_set_visible(steps, view && gd_state_is_over(view->state));
    gtk_widget_set_visible(gtk_widget_get_first_child(steps), awaits_aftermath(view));
}

/* What the order panel offers once the battle is over. */
static void add_next_steps(GdWindow *window)
{
    static const char *const buttons[][2] = {{N_("Aftermath…"), "win.aftermath"},
                                             {N_("Battle report"), "win.print-sheet::report"},
                                             {N_("Next battle…"), "win.next-battle"}};
    GtkWidget *steps = gd_wrap_box_new(8);
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        GtkWidget *button = gtk_button_new_with_label(_(buttons[i][0]));
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), buttons[i][1]);
        gtk_widget_set_parent(button, steps);
    }
    gtk_widget_hide(steps);
    gd_window_add_widget(window, GD_SLOT_ORDERS_TOP, steps);
    g_signal_connect_object(gd_window_desk(window), "changed", G_CALLBACK(show_next_steps), steps,
                            G_CONNECT_SWAPPED);
}

void gd_campaign_install(GdWindow *window)
{
    static const GdPage page = {"campaign",
                                N_("Campaign"),
                                "view-list-ordered-symbolic",
                                "<Alt>3",
                                GD_WITH_GAME | GD_WITH_BATTLE,
                                gd_campaign_page_new};
    static const GdAction actions[] = {
        {"aftermath", N_("Aftermath…"), NULL, GD_MENU_GAME, WITH_GM, open_aftermath},
        {"next-battle", N_("Next battle…"), "<Control>b", GD_MENU_GAME, WITH_GM, open_next_battle},
        {"past-turns", N_("Past turns…"), "<Control><Shift>t", GD_MENU_VIEW,
         GD_WITH_GAME | GD_WITH_BATTLE, open_past},
        {NULL},
    };
    gd_window_add_page(window, &page);
    gd_window_add_actions(window, N_("Campaign"), actions, NULL);
    add_next_steps(window);
    gd_window_add_entry_action(window, _("Reverse…"), gd_reverse_dialog_open);
    gd_window_add_entry_action(window, _("Amend…"), gd_amend_dialog_open);
    g_signal_connect_object(gd_window_desk(window), "changed", G_CALLBACK(on_changed), window, 0);
}
