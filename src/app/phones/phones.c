#include "phones.h"

#include "messages.h"
#include "networks.h"
#include "widgets.h"

#define CONNECTED_SECONDS 5

struct _GdPhones {
    GObject parent;
    GdDesk *desk; /* which owns it */
    GdServer *server;
    guint tick;
};

G_DEFINE_FINAL_TYPE(GdPhones, gd_phones, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean tell(gpointer self)
{
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_CONTINUE;
}

GdServer *gd_phones_server(GdPhones *self)
{
    return self->server;
}

static void stop(GdPhones *self)
{
    g_clear_handle_id(&self->tick, g_source_remove);
    g_clear_object(&self->server);
    tell(self);
}

static gboolean start(GdPhones *self, const char *address, int port, GError **error)
{
    self->server =
        gd_server_new(gd_desk_session(self->desk), GD_ACTOR_WINDOW, address, port, error);
    if (!self->server)
        return FALSE;
    GD_FOLLOW(self->server, "requests", tell, self);
    GD_FOLLOW(self->server, "trouble", gd_desk_toast, self->desk);
    self->tick = g_timeout_add_seconds(1, tell, self);
    tell(self);
    return TRUE;
}

gboolean gd_phones_turn_on(GdPhones *self, const char *address, GError **error)
{
    g_return_val_if_fail(!self->server && gd_desk_game(self->desk), FALSE);
    g_autoptr(GError) usual = NULL;
    if (start(self, address, GD_USUAL_PORT, &usual))
        return TRUE;
    if (!g_error_matches(usual, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE)) {
        g_propagate_error(error, g_steal_pointer(&usual));
        return FALSE;
    }
    if (!start(self, address, 0, error))
        return FALSE;
    gd_show_error(self->desk, _("The Codes Have Changed"),
                  _("Another program has taken this game’s place on the network. The players must "
                    "scan their codes again, and printed ones will not work."));
    return TRUE;
}

void gd_phones_turn_off(GdPhones *self)
{
    g_return_if_fail(self->server != NULL);
    g_autoptr(GError) error = NULL;
    if (!gd_phone_book_set(gd_server_requests(self->server)->book, GD_PHONES_SERVED_BY, NULL,
                           &error))
        gd_desk_toast(self->desk, error->message);
    stop(self);
}

static gboolean is_on_network(const char *address)
{
    g_autoptr(GPtrArray) networks = gd_networks();
    GD_EACH (GdNetwork, network, networks) {
        if (g_str_equal(network->address, address))
            return TRUE;
    }
    return FALSE;
}

/* NULL unless the GM left them on in this window. */
static char *address_left_on(GdGame *game)
{
    g_autoptr(GdPhoneBook) book =
        gd_phone_book_exists(game) ? gd_phone_book_open(game, NULL) : NULL;
    g_autofree char *served_by = book ? gd_phone_book_get(book, GD_PHONES_SERVED_BY) : NULL;
    if (g_strcmp0(served_by, GD_ACTOR_WINDOW) != 0)
        return NULL;
    return gd_phone_book_get(book, GD_PHONES_ADDRESS);
}

static void resume(GdPhones *self)
{
    if (self->server || !gd_desk_has(self->desk, GD_WITH_BATTLE | GD_WITH_WRITING))
        return;
    g_autofree char *address = address_left_on(gd_desk_game(self->desk));
    g_autoptr(GError) error = NULL;
    if (address && !is_on_network(address))
        gd_desk_toast(self->desk, _("Phones are off: this computer is on another network now."));
    else if (address && !start(self, address, GD_USUAL_PORT, &error))
        gd_desk_toast(self->desk, error->message);
}

GdPhones *gd_phones_of(GdDesk *desk)
{
    GdPhones *self = g_object_get_data(G_OBJECT(desk), "phones");
    if (self)
        return self;
    self = g_object_new(GD_TYPE_PHONES, NULL);
    self->desk = desk;
    g_object_set_data_full(G_OBJECT(desk), "phones", self, g_object_unref);
    GD_FOLLOW(desk, "opened", resume, self);
    GD_FOLLOW(desk, "closing", stop, self);
    return self;
}

gboolean gd_phones_is_connected(GdPhones *self, const char *viewer)
{
    int silence = gd_server_silence(self->server, viewer);
    return silence >= 0 && silence < CONNECTED_SECONDS;
}

gboolean gd_phones_lost_network(GdPhones *self)
{
    return !is_on_network(gd_server_address(self->server));
}

int gd_phones_orders_owed(GdPhones *self, const GdThing *player)
{
    GdContext context = gd_game_context(gd_desk_game(self->desk));
    const GdProcedure *order = gd_rules_procedure(context.rules, "order");
    if (!order || context.rules->orders->len == 0)
        return 0;
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    g_autoptr(GPtrArray) units = gd_thing_units(player);
    int owed = 0;
    GD_EACH (GdThing, unit, units)
        owed += !gd_has(unit, FACT_ORDER) && gd_probe_offers(probe, order, unit);
    return owed;
}

static void gd_phones_class_init(GdPhonesClass *class)
{
    changed_signal = gd_plain_signal(class, "changed");
}

static void gd_phones_init(GdPhones *self)
{
}
