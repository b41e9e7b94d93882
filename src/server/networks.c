#include "networks.h"

#include "system.h"

#include <glib/gi18n.h>

static void network_free(gpointer data)
{
    GdNetwork *network = data;
    g_free(network->address);
    g_free(network->name);
    g_free(network);
}

static void add_network(GdLink link, const char *name, const char *address, gpointer networks)
{
    GdNetwork *network = g_new0(GdNetwork, 1);
    network->address = g_strdup(address);
    network->is_loopback = link == GD_LINK_LOOPBACK;
    if (network->is_loopback)
        network->name = g_strdup(_("This computer only, to try it out"));
    else if (link == GD_LINK_WIRELESS)
        network->name = g_strdup_printf(_("Wi-Fi (%s)"), name);
    else
        network->name = g_strdup_printf(_("Cable or other network (%s)"), name);
    g_ptr_array_add(networks, network);
}

GPtrArray *gd_networks(void)
{
    GPtrArray *networks = g_ptr_array_new_with_free_func(network_free);
    GdLink first = g_getenv("GUIDON_LOOPBACK_ONLY") ? GD_LINK_LOOPBACK : GD_LINK_WIRELESS;
    for (GdLink link = first; link < GD_N_LINKS; link++)
        gd_system_interfaces(link, add_network, networks);
    return networks;
}
