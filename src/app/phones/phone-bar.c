#include "phone-bar.h"

#include "page.h"
#include "phones-dialog.h"
#include "phones.h"
#include "procedure-dialog.h"
#include "widgets.h"

#define GD_TYPE_PHONE_BAR (gd_phone_bar_get_type())
G_DECLARE_FINAL_TYPE(GdPhoneBar, gd_phone_bar, GD, PHONE_BAR, GtkBox)

struct _GdPhoneBar {
    GtkBox parent;
    GtkWidget *connected, *words, *more, *buttons, *accept, *edit, *decline;
    GdDesk *desk;
};

G_DEFINE_FINAL_TYPE(GdPhoneBar, gd_phone_bar, GTK_TYPE_BOX)

static const GPtrArray *players_of(GdDesk *desk)
{
    return gd_state_all(gd_game_state(gd_desk_game(desk)), GD_KIND_PLAYER);
}

static void show_connected(GdPhoneBar *self, GdPhones *phones)
{
    int count = 0;
    GD_EACH (GdThing, player, players_of(self->desk))
        count += gd_phones_is_connected(phones, player->id);
    g_autofree char *words =
        g_strdup_printf(_("Phones: %d of %d"), count, (int)players_of(self->desk)->len);
    gtk_button_set_label(GTK_BUTTON(self->connected), words);
}

static char *describe_waiting(GdPhoneBar *self, GdPhones *phones)
{
    if (gd_phones_lost_network(phones))
        return g_strdup(_("This computer has left the players’ network."));
    g_autoptr(GString) names = g_string_new(NULL);
    GD_EACH (GdThing, player, players_of(self->desk)) {
        if (gd_phones_orders_owed(phones, player) == 0)
            continue;
        g_autofree char *name = gd_thing_name(player);
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
    }
    if (names->len == 0)
        return g_strdup(_("No requests are waiting."));
    return g_strdup_printf(_("Yet to give orders: %s"), names->str);
}

static char *describe_request(const GdView *view, const GdRequest *request)
{
    const GdThing *player = gd_state_find(view->state, request->player);
    g_autofree char *name = player ? gd_thing_name(player) : g_strdup(request->player);
    if (gd_request_is_for_gm(view->rules, request))
        return g_strdup_printf(_("%s writes: %s"), name, gd_call_get(request->call, "text"));
    g_autofree char *what = gd_request_describe(view, request);
    return g_strdup_printf(_("%s asks: %s"), name, what);
}

static void show_request(GdPhoneBar *self, const GdRequest *request, guint others)
{
    const GdView *view = gd_desk_view(self->desk);
    gboolean is_letter = gd_request_is_for_gm(view->rules, request);
    g_autofree char *words = describe_request(view, request);
    g_autofree char *more = others ? g_strdup_printf(_("%u more waiting"), others) : NULL;
    gtk_label_set_text(GTK_LABEL(self->words), g_strdelimit(words, "\n", ' '));
    gtk_widget_set_tooltip_text(self->words, words);
    gd_label_show(self->more, more);
    gtk_button_set_label(GTK_BUTTON(self->accept), is_letter ? _("Noted (F6)") : _("Accept (F6)"));
    gtk_button_set_label(GTK_BUTTON(self->edit), is_letter ? _("Reply…") : _("Edit…"));
    gtk_widget_set_visible(self->decline, !is_letter);
}

static void update(GdPhoneBar *self)
{
    GdPhones *phones = gd_phones_of(self->desk);
    GdServer *server = gd_phones_server(phones);
    gtk_widget_set_visible(GTK_WIDGET(self), server != NULL);
    if (!server)
        return;
    show_connected(self, phones);
    g_autoptr(GPtrArray) waiting = gd_requests_waiting(gd_server_requests(server));
    gboolean is_gm = gd_desk_has(self->desk, GD_WITH_SECRETS);
    gboolean asks = waiting->len > 0 && is_gm;
    gd_set_css_class(self, "asking", asks);
    gtk_widget_set_visible(self->buttons, asks);
    if (asks) {
        show_request(self, waiting->pdata[0], waiting->len - 1);
        return;
    }
    /* Even who owes orders could give away a hidden unit. */
    g_autofree char *words = is_gm ? describe_waiting(self, phones) : g_strdup("");
    gtk_label_set_text(GTK_LABEL(self->words), words);
    gtk_widget_set_tooltip_text(self->words, NULL);
    gtk_widget_hide(self->more);
}

/* A change of viewer comes with no things. For any other change, the next second will do. */
static void on_desk_changed(GdPhoneBar *self, GHashTable *things)
{
    if (!things)
        update(self);
}

GtkWidget *gd_phone_bar_new(GdDesk *desk)
{
    GdPhoneBar *self = g_object_new(GD_TYPE_PHONE_BAR, NULL);
    self->desk = desk;
    GD_FOLLOW(gd_phones_of(desk), "changed", update, self);
    GD_FOLLOW(desk, "changed", on_desk_changed, self);
    return GTK_WIDGET(self);
}

static GdServer *server_of(GdDesk *desk)
{
    return gd_phones_server(gd_phones_of(desk));
}

/* NULL if there is none, or if the one that the GM is looking at may just have lapsed. */
static GdRequest *oldest_request(GdDesk *desk)
{
    GdServer *server = server_of(desk);
    if (!server)
        return NULL;
    gd_session_refresh(gd_desk_session(desk));
    if (gd_requests_review(gd_server_requests(server))) {
        gd_server_requests_changed(server);
        return NULL;
    }
    g_autoptr(GPtrArray) waiting = gd_requests_waiting(gd_server_requests(server));
    return waiting->len > 0 ? g_ptr_array_steal_index(waiting, 0) : NULL;
}

static void close_request(GdDesk *desk, const char *number, GdRequestState state,
                          const char *reason)
{
    GdServer *server = server_of(desk);
    g_autoptr(GError) error = NULL;
    if (!server)
        return;
    if (!gd_requests_close(gd_server_requests(server), number, state, reason, &error))
        gd_desk_toast(desk, error->message);
    gd_server_requests_changed(server);
}

/* The order panel is the GM's own, and may hold his form, so the answer goes in a toast. */
static void tell_result(GdDesk *desk, const GdOutcome *outcome, gpointer unused)
{
    g_autoptr(GString) words = g_string_new(NULL);
    GD_EACH (GdLine, line, outcome->trace) {
        if (line->kind != GD_LINE_TABLE && line->kind != GD_LINE_RESULT)
            continue;
        g_autofree char *said = gd_line_render(line);
        g_string_append_printf(words, "%s%s", words->len ? " " : "", said);
    }
    if (words->len > 0)
        gd_desk_toast(desk, words->str);
}

static void on_finished_by_gm(GdDesk *desk, const GdOutcome *outcome, gpointer number)
{
    close_request(desk, number, GD_REQUEST_DONE, NULL);
    tell_result(desk, outcome, NULL);
}

/* A dialog has no way to free its data, so the number is interned. */
static gpointer number_of(const GdRequest *request)
{
    return (gpointer)g_intern_string(request->number);
}

static GdOutcome *do_request(GdDesk *desk, const GdCall *call, gpointer number)
{
    GdServer *server = server_of(desk);
    g_autoptr(GPtrArray) waiting = server ? gd_requests_waiting(gd_server_requests(server)) : NULL;
    GD_EACH (GdRequest, request, waiting) {
        if (!g_str_equal(request->number, number))
            continue;
        GdOutcome *outcome = gd_requests_accept(gd_server_requests(server), request, call);
        gd_server_requests_changed(server);
        return outcome;
    }
    return gd_outcome_refusal(_("That request is no longer waiting."));
}

static void grant(GdDesk *desk, const GdRequest *request)
{
    gd_procedure_dialog_run_by(desk, request->call, do_request, tell_result, number_of(request));
}

static void accept_request(GdDesk *desk)
{
    g_autoptr(GdRequest) request = oldest_request(desk);
    if (request)
        grant(desk, request);
}

static void edit_request(GdDesk *desk)
{
    g_autoptr(GdRequest) request = oldest_request(desk);
    if (!request)
        return;
    if (!gd_request_is_for_gm(gd_desk_view(desk)->rules, request)) {
        gd_procedure_dialog_show(desk, request->call, on_finished_by_gm, number_of(request));
        return;
    }
    grant(desk, request);
    gd_call_set(request->call, "text", NULL);
    gd_procedure_dialog_show(desk, request->call, NULL, NULL);
}

static void decline_request(GdDesk *desk)
{
    g_autoptr(GdRequest) request = oldest_request(desk);
    g_autofree char *reason = gd_msg("The game master has declined it.");
    if (request)
        close_request(desk, request->number, GD_REQUEST_REFUSED, reason);
}

#define UMPIRING (GD_WITH_BATTLE | GD_WITH_WRITING | GD_WITH_SECRETS)

const GdAction gd_phone_actions[] = {
    {"phones", N_("Players’ Phones…"), "<Control>F5", GD_MENU_GAME, UMPIRING,
     G_CALLBACK(gd_phones_dialog_open)},
    {"accept-request", N_("Accept a Player’s Request"), "F6", GD_MENU_NONE, UMPIRING,
     G_CALLBACK(accept_request)},
    {"edit-request", N_("Edit a Player’s Request"), "<Shift>F6", GD_MENU_NONE, UMPIRING,
     G_CALLBACK(edit_request)},
    {"decline-request", N_("Decline a Player’s Request"), "<Control>F6", GD_MENU_NONE, UMPIRING,
     G_CALLBACK(decline_request)},
    {NULL},
};

static void gd_phone_bar_class_init(GdPhoneBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("phones/phone-bar.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdPhoneBar, connected);
    gtk_widget_class_bind_template_child(widget_class, GdPhoneBar, words);
    gtk_widget_class_bind_template_child(widget_class, GdPhoneBar, more);
    gtk_widget_class_bind_template_child(widget_class, GdPhoneBar, buttons);
    gtk_widget_class_bind_template_child(widget_class, GdPhoneBar, accept);
    gtk_widget_class_bind_template_child(widget_class, GdPhoneBar, edit);
    gtk_widget_class_bind_template_child(widget_class, GdPhoneBar, decline);
}

static void gd_phone_bar_init(GdPhoneBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
