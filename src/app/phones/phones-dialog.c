#include "phones-dialog.h"

#include "dialog.h"
#include "networks.h"
#include "phones.h"
#include "players.h"
#include "qr.h"
#include "widgets.h"

#define SECONDS_BEFORE_ADVICE 30

typedef struct {
    GdDialog base;
    GdPhones *phones;
    char *viewer, *url; /* of the code that shows */
    gint64 waiting_since;
    gboolean filling;
    gulong following;
} PhonesDialog;

static GdServer *server_of(PhonesDialog *self)
{
    return gd_phones_server(self->phones);
}

static const GdState *state_of(PhonesDialog *self)
{
    return gd_game_state(gd_desk_game(self->base.desk));
}

static const char *id_of(gpointer widget)
{
    return g_object_get_data(widget, "id");
}

static void set_id(gpointer widget, const char *id)
{
    g_object_set_data_full(widget, "id", g_strdup(id), g_free);
}

static void show_problem(PhonesDialog *self, const GError *error)
{
    gd_label_show(self->base.problem, error ? error->message : NULL);
}

static void draw_code(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const PhonesDialog *self = data;
    int size = MIN(width, height);
    if (self->url)
        gd_qr_draw(cr, self->url, (width - size) / 2.0, (height - size) / 2.0, size);
}

/* One code at a time, so that a player scans nobody's but his own. */
static void show_code(PhonesDialog *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(gd_dialog_get(self, "players"));
    if (!row || !server_of(self))
        return;
    g_free(self->viewer);
    g_free(self->url);
    self->viewer = g_strdup(id_of(row));
    self->url = gd_server_url(server_of(self), self->viewer);
    gtk_label_set_text(gd_dialog_get(self, "whose"),
                       adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)));
    gd_label_show(gd_dialog_get(self, "url"), self->url);
    gtk_widget_queue_draw(gd_dialog_get(self, "code"));

    GtkCheckButton *trusted = gd_dialog_get(self, "trusted");
    self->filling = TRUE;
    gtk_widget_set_sensitive(GTK_WIDGET(trusted), !g_str_equal(self->viewer, GD_PHONES_PUBLIC));
    gtk_check_button_set_active(trusted, gd_requests_trusts(gd_server_requests(server_of(self)),
                                                            GD_TRUST_PLAYER, self->viewer));
    self->filling = FALSE;
}

static char *describe_viewer(PhonesDialog *self, const char *viewer)
{
    const GdThing *player = gd_state_find(state_of(self), viewer);
    int silence = gd_server_silence(server_of(self), viewer);
    GString *words = g_string_new(NULL);
    if (gd_phones_is_connected(self->phones, viewer))
        g_string_append_printf(words, "● %s", _("Connected"));
    else if (silence >= 0)
        g_string_append_printf(words, "○ %s", _("Asleep or out of reach"));
    else
        g_string_append(words, _("Not connected"));
    if (player && player->kind == GD_KIND_PLAYER && gd_phones_orders_owed(self->phones, player))
        g_string_append_printf(words, " · %s", _("Yet to give orders"));
    return g_string_free(words, FALSE);
}

static void show_who_is_connected(PhonesDialog *self)
{
    if (!server_of(self))
        return;
    gboolean anybody = FALSE;
    GtkListBox *list = gd_dialog_get(self, "players");
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)); i++) {
        g_autofree char *words = describe_viewer(self, id_of(row));
        adw_action_row_set_subtitle(ADW_ACTION_ROW(row), words);
        anybody = anybody || gd_server_silence(server_of(self), id_of(row)) >= 0;
    }
    gint64 waited = (g_get_monotonic_time() - self->waiting_since) / G_USEC_PER_SEC;
    if (!anybody && self->waiting_since && waited >= SECONDS_BEFORE_ADVICE) {
        gtk_expander_set_expanded(gd_dialog_get(self, "advice"), TRUE);
        self->waiting_since = 0;
    }
}

static void add_viewer(GtkListBox *list, const char *id, const char *name)
{
    GtkWidget *row = gd_titled_row(ADW_TYPE_ACTION_ROW, name, NULL);
    set_id(row, id);
    gtk_list_box_append(list, row);
}

static void on_action_toggled(PhonesDialog *self, GtkCheckButton *check)
{
    g_autoptr(GError) error = NULL;
    gd_requests_trust(gd_server_requests(server_of(self)), GD_TRUST_PROCEDURE, id_of(check),
                      gtk_check_button_get_active(check), &error);
    show_problem(self, error);
}

static void fill_actions(PhonesDialog *self)
{
    const GdRules *rules = gd_game_rules(gd_desk_game(self->base.desk));
    GtkBox *box = gd_dialog_get(self, "actions");
    gd_unparent_children(box);
    GD_EACH (GdProcedure, procedure, rules->procedures) {
        if (!gd_player_may_ask(rules, procedure) &&
            !g_str_equal(procedure->id, gd_rules_builtin(rules, "send")))
            continue;
        GtkWidget *check = gtk_check_button_new_with_label(gd_label(procedure->label));
        gd_name_widget(check, gd_label(procedure->label));
        set_id(check, procedure->id);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                                    gd_requests_trusts(gd_server_requests(server_of(self)),
                                                       GD_TRUST_PROCEDURE, procedure->id));
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_action_toggled), self);
        gtk_box_append(box, check);
    }
}

static void show_on(PhonesDialog *self)
{
    GtkListBox *list = gd_dialog_get(self, "players");
    gd_list_box_clear(list);
    add_viewer(list, GD_PHONES_PUBLIC, _("Spectators or a television"));
    GD_EACH (GdThing, player, gd_state_all(state_of(self), GD_KIND_PLAYER)) {
        g_autofree char *name = gd_thing_name(player);
        add_viewer(list, player->id, name);
    }
    gtk_widget_set_visible(gd_dialog_get(self, "no_players"),
                           gd_state_count(state_of(self), GD_KIND_PLAYER) == 0);
    fill_actions(self);
    self->waiting_since = g_get_monotonic_time();
    show_who_is_connected(self);
    gtk_stack_set_visible_child_name(gd_dialog_get(self, "root"), "on");
    gtk_list_box_select_row(list, gtk_list_box_get_row_at_index(list, 0));
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(list, 0)));
}

static void on_network_chosen(PhonesDialog *self, GtkButton *button)
{
    g_autoptr(GError) error = NULL;
    if (server_of(self) || gd_phones_turn_on(self->phones, id_of(button), &error))
        show_on(self);
    show_problem(self, error);
}

static void show_off(PhonesDialog *self)
{
    GtkListBox *list = gd_dialog_get(self, "networks");
    g_autoptr(GPtrArray) networks = gd_networks();
    gboolean reachable = FALSE;
    gd_list_box_clear(list);
    GD_EACH (GdNetwork, network, networks) {
        GtkWidget *row = gd_titled_row(ADW_TYPE_ACTION_ROW, network->name, network->address);
        GtkWidget *button = gtk_button_new_with_label(_("Turn On"));
        set_id(button, network->address);
        gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
        gd_set_css_class(button, "suggested-action", network_at == 0 && !network->is_loopback);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_network_chosen), self);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
        gtk_list_box_append(list, row);
        reachable = reachable || !network->is_loopback;
    }
    gtk_widget_set_visible(gd_dialog_get(self, "no_network"), !reachable);
    gtk_stack_set_visible_child_name(gd_dialog_get(self, "root"), "off");
}

static void on_turn_off(PhonesDialog *self)
{
    if (server_of(self))
        gd_phones_turn_off(self->phones);
    show_off(self);
}

static void on_cancel_code(PhonesDialog *self)
{
    g_autoptr(GError) error = NULL;
    if (server_of(self))
        gd_server_cancel_code(server_of(self), self->viewer, &error);
    show_problem(self, error);
    show_code(self);
    show_who_is_connected(self);
}

static void on_player_toggled(PhonesDialog *self, GtkCheckButton *check)
{
    g_autoptr(GError) error = NULL;
    if (self->filling || !server_of(self))
        return;
    gd_requests_trust(gd_server_requests(server_of(self)), GD_TRUST_PLAYER, self->viewer,
                      gtk_check_button_get_active(check), &error);
    show_problem(self, error);
}

static void clear(GdDialog *dialog)
{
    PhonesDialog *self = (PhonesDialog *)dialog;
    g_signal_handler_disconnect(self->phones, self->following);
    g_object_unref(self->phones);
    g_free(self->viewer);
    g_free(self->url);
}

static void follow(PhonesDialog *self, const char *id, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(gd_dialog_get(self, id), signal, handler, self);
}

void gd_phones_dialog_open(GdDesk *desk)
{
    static const GdDialogKind kind = {sizeof(PhonesDialog), GD_UI("phones/phones-dialog.ui"),
                                      .clear = clear};
    PhonesDialog *self = gd_dialog_new(desk, &kind, _("Players’ Phones"), "");
    /* It covers the GM's secrets, since players come up to the screen to scan it. */
    GtkWidget *window = GTK_WIDGET(gd_desk_window(desk));
    gtk_window_set_default_size(self->base.dialog, gtk_widget_get_width(window),
                                gtk_widget_get_height(window));
    self->phones = g_object_ref(gd_phones_of(desk));
    self->following =
        g_signal_connect_swapped(self->phones, "changed", G_CALLBACK(show_who_is_connected), self);
    gtk_drawing_area_set_draw_func(gd_dialog_get(self, "code"), draw_code, self, NULL);
    follow(self, "players", "row-selected", G_CALLBACK(show_code));
    follow(self, "trusted", "toggled", G_CALLBACK(on_player_toggled));
    follow(self, "cancel_code", "clicked", G_CALLBACK(on_cancel_code));
    follow(self, "turn_off", "clicked", G_CALLBACK(on_turn_off));
    follow(self, "look_again", "clicked", G_CALLBACK(show_off));
    if (server_of(self))
        show_on(self);
    else
        show_off(self);
    gtk_window_present(self->base.dialog);
}
