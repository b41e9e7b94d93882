#include "networks.h"

#include <arpa/inet.h>
#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>

typedef enum { WIRELESS, OTHER, LOOPBACK, N_KINDS } Kind;

static void network_free(gpointer data)
{
    GdNetwork *network = data;
    g_free(network->address);
    g_free(network->name);
    g_free(network);
}

static Kind kind_of(const struct ifaddrs *interface)
{
    if (interface->ifa_flags & IFF_LOOPBACK)
        return LOOPBACK;
    return g_str_has_prefix(interface->ifa_name, "wl") ? WIRELESS : OTHER;
}

static GdNetwork *network_new(const struct ifaddrs *interface)
{
    char address[INET_ADDRSTRLEN];
    const struct sockaddr_in *own = (gconstpointer)interface->ifa_addr;
    GdNetwork *network = g_new0(GdNetwork, 1);
    network->address = g_strdup(inet_ntop(AF_INET, &own->sin_addr, address, sizeof address));
    network->is_loopback = kind_of(interface) == LOOPBACK;
    if (network->is_loopback)
        network->name = g_strdup(_("This computer only, to try it out"));
    else if (kind_of(interface) == WIRELESS)
        network->name = g_strdup_printf(_("Wi-Fi (%s)"), interface->ifa_name);
    else
        network->name = g_strdup_printf(_("Cable or other network (%s)"), interface->ifa_name);
    return network;
}

GPtrArray *gd_networks(void)
{
    GPtrArray *networks = g_ptr_array_new_with_free_func(network_free);
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return networks;
    for (Kind kind = g_getenv("GUIDON_LOOPBACK_ONLY") ? LOOPBACK : WIRELESS; kind < N_KINDS;
         kind++) {
        for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
            if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
                (each->ifa_flags & IFF_RUNNING) && kind_of(each) == kind)
                g_ptr_array_add(networks, network_new(each));
        }
    }
    freeifaddrs(interfaces);
    return networks;
}
