#include "http.h"

#include "crowd.h"
#include "phone-command.h"
#include "phone-language.h"
#include "system.h"

#include <gio/gnetworking.h>
#include <microhttpd.h>

#define IDLE_SECONDS 10
#define BACKLOG 512
#define FILES "/org/guidon/Guidon/page/"

GResource *gd_page_get_resource(void); /* compiled from page/ */

static const GdRate any_requests = {300, 100};
static const GdRate commands = {120, 10};

struct GdHttp {
    struct MHD_Daemon *daemon;
    GdCrowd *crowd;
    GdSwitchboard *board;
    char *address;
    int port;
    GStrv hosts; /* what a Host header may say */
};

/* One request, from its headers to its answer. */
typedef struct {
    char *code;
    const char *name; /* what follows the code in the path */
    GdRoute route;    /* GD_N_ROUTES for a file */
    GString *body;
} Exchange;

static const struct {
    const char *pattern, *method;
} routes[GD_N_ROUTES] = {
    [GD_ROUTE_STATE] = {"state", "GET"},         [GD_ROUTE_PAGE] = {"page", "GET"},
    [GD_ROUTE_REFERENCE] = {"reference", "GET"}, [GD_ROUTE_PICTURE] = {"picture-*", "GET"},
    [GD_ROUTE_FORM] = {"form", "POST"},          [GD_ROUTE_DO] = {"do", "POST"},
    [GD_ROUTE_WITHDRAW] = {"withdraw", "POST"},
};

static const char *const safe_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static GdVisitor *visitor_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static enum MHD_Result respond(struct MHD_Connection *connection, guint status, const char *type,
                               GBytes *body, const char *tag)
{
    gsize size = 0;
    gconstpointer data = body ? g_bytes_get_data(body, &size) : "";
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (gpointer)data, MHD_RESPMEM_MUST_COPY);
    for (guint i = 0; i < G_N_ELEMENTS(safe_headers); i++)
        MHD_add_response_header(response, safe_headers[i][0], safe_headers[i][1]);
    MHD_add_response_header(response, "Content-Type", type);
    if (tag)
        MHD_add_response_header(response, "ETag", tag);
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

/* These are for a script's author, in English. The page has its own words for each status. */
static enum MHD_Result refuse(struct MHD_Connection *connection, guint status)
{
    g_autoptr(GdLetter) letter = gd_letter_problem(status, MHD_get_reason_phrase_for(status));
    gd_letter_seal(letter);
    return respond(connection, status, letter->type, letter->body, NULL);
}

static enum MHD_Result send_file(struct MHD_Connection *connection, const char *name)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
    };
    g_autofree char *path = g_strconcat(FILES, *name ? name : "index.html", NULL);
    g_autoptr(GBytes) file =
        strchr(name, '/') ? NULL : g_resource_lookup_data(gd_page_get_resource(), path, 0, NULL);
    for (guint i = 0; file && i < G_N_ELEMENTS(types); i++) {
        if (g_str_has_suffix(path, types[i][0]))
            return respond(connection, MHD_HTTP_OK, types[i][1], file, NULL);
    }
    return refuse(connection, MHD_HTTP_NOT_FOUND);
}

/* Another site's page may not reach us, whether by a name that it points here or by a form. */
static gboolean is_addressed_to_us(const GdHttp *http, struct MHD_Connection *connection)
{
    const char *host = header(connection, "Host"), *origin = header(connection, "Origin");
    if (!host || !g_strv_contains((const char *const *)http->hosts, host))
        return FALSE;
    g_autofree char *own = g_strconcat("http://", host, NULL);
    return !origin || g_str_equal(origin, own);
}

static Exchange *exchange_new(const char *path)
{
    Exchange *exchange = g_new0(Exchange, 1);
    const char *code = path + (*path == '/');
    const char *slash = strchr(code, '/');
    exchange->code = g_strndup(code, slash ? slash - code : 0);
    exchange->name = slash ? slash + 1 : "";
    exchange->body = g_string_new(NULL);
    while (exchange->route < GD_N_ROUTES &&
           !g_pattern_match_simple(routes[exchange->route].pattern, exchange->name))
        exchange->route++;
    return exchange;
}

static void on_finished(void *data, struct MHD_Connection *connection, void **context,
                        enum MHD_RequestTerminationCode why)
{
    Exchange *exchange = g_steal_pointer(context);
    if (!exchange)
        return;
    g_free(exchange->code);
    g_string_free(exchange->body, TRUE);
    g_free(exchange);
}

/* The status with which to turn it away before its body is read, or 0. */
static guint check(GdHttp *http, struct MHD_Connection *connection, const Exchange *exchange,
                   const char *method)
{
    if (!is_addressed_to_us(http, connection))
        return MHD_HTTP_FORBIDDEN;
    gboolean known = gd_switchboard_knows(http->board, exchange->code);
    g_autofree char *client = g_strconcat(gd_visitor_address(visitor_of(connection)), " ",
                                          known ? exchange->code : "", NULL);
    if (!gd_crowd_allows(http->crowd, client, any_requests))
        return MHD_HTTP_TOO_MANY_REQUESTS;
    if (!known)
        return MHD_HTTP_NOT_FOUND;
    gboolean is_file = exchange->route == GD_N_ROUTES;
    if (!g_str_equal(method, is_file ? "GET" : routes[exchange->route].method))
        return MHD_HTTP_METHOD_NOT_ALLOWED;
    if (header(connection, "Transfer-Encoding"))
        return MHD_HTTP_LENGTH_REQUIRED;
    const char *length = header(connection, "Content-Length");
    if (length && g_ascii_strtoull(length, NULL, 10) > GD_MAX_BODY_BYTES)
        return MHD_HTTP_CONTENT_TOO_LARGE;
    if (exchange->route == GD_ROUTE_DO && !gd_crowd_allows(http->crowd, exchange->code, commands))
        return MHD_HTTP_TOO_MANY_REQUESTS;
    return 0;
}

static enum MHD_Result send_answer(GdHttp *http, struct MHD_Connection *connection,
                                   const Exchange *exchange)
{
    GdJob job = {exchange->route, NULL, gd_language_choose(header(connection, "Accept-Language")),
                 exchange->body, exchange->name};
    g_autoptr(GdLetter) letter = gd_switchboard_ask(http->board, exchange->code, &job);
    if (!letter->body)
        return refuse(connection, letter->status);
    const char *tag = job.route == GD_ROUTE_PAGE ? letter->tag : NULL;
    if (tag && g_strcmp0(tag, header(connection, "If-None-Match")) == 0)
        return respond(connection, MHD_HTTP_NOT_MODIFIED, letter->type, NULL, tag);
    return respond(connection, letter->status, letter->type, letter->body, tag);
}

/* Called once for the headers, once for each piece of the body, and once more at its end. */
static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *size, void **context)
{
    GdHttp *http = data;
    Exchange *exchange = *context;
    if (!exchange) {
        *context = exchange_new(path);
        guint status = check(http, connection, *context, method);
        return status ? refuse(connection, status) : MHD_YES;
    }
    if (*size > 0) {
        g_string_append_len(exchange->body, piece, (gssize)*size);
        *size = 0;
        return exchange->body->len <= GD_MAX_BODY_BYTES ? MHD_YES : MHD_NO;
    }
    gd_crowd_heard(http->crowd, visitor_of(connection));
    if (exchange->route == GD_N_ROUTES)
        return send_file(connection, exchange->name);
    return send_answer(http, connection, exchange);
}

static void on_connection(void *data, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode what)
{
    GdHttp *http = data;
    if (what == MHD_CONNECTION_NOTIFY_CLOSED) {
        gd_crowd_leave(http->crowd, *context);
        return;
    }
    struct sockaddr *native =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    gsize size =
        native->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    g_autoptr(GSocketAddress) peer = g_socket_address_new_from_native(native, size);
    g_autofree char *address =
        g_inet_address_to_string(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(peer)));
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *context = gd_crowd_enter(http->crowd, socket, address);
}

static GSocket *listen_on(GInetAddress *address, int port, GError **error)
{
    g_autoptr(GSocketAddress) place = g_inet_socket_address_new(address, port);
    g_autoptr(GSocket) socket = g_socket_new(g_inet_address_get_family(address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
    if (!socket)
        return NULL;
    g_socket_set_listen_backlog(socket, BACKLOG);
    if (!g_socket_bind(socket, place, TRUE, error) || !g_socket_listen(socket, error))
        return NULL;
    return g_steal_pointer(&socket);
}

static GStrv host_names(GInetAddress *address, const char *spelt, int port)
{
    g_autoptr(GStrvBuilder) hosts = g_strv_builder_new();
    g_autofree char *bare = strchr(spelt, ':') ? g_strdup_printf("[%s]", spelt) : g_strdup(spelt);
    g_autofree char *with_port = g_strdup_printf("%s:%d", bare, port);
    g_autofree char *local = g_strdup_printf("localhost:%d", port);
    g_strv_builder_add(hosts, with_port);
    if (port == 80)
        g_strv_builder_add(hosts, bare);
    if (g_inet_address_get_is_loopback(address))
        g_strv_builder_add(hosts, local);
    return g_strv_builder_end(hosts);
}

GdHttp *gd_http_start(const char *address, int port, GdAnswer answer, gpointer data, GError **error)
{
    g_return_val_if_fail(address && port >= 0 && port <= G_MAXUINT16, NULL);
    g_autoptr(GInetAddress) own = g_inet_address_new_from_string(address);
    if (!own || g_inet_address_get_is_any(own)) {
        gd_fail(error,
                _("“%s” is not this computer’s address on one network, such as 192.168.1.20."),
                address);
        return NULL;
    }
    g_autoptr(GSocket) socket = listen_on(own, port, error);
    g_autoptr(GSocketAddress) bound = socket ? g_socket_get_local_address(socket, error) : NULL;
    if (!bound)
        return NULL;

    GdHttp *http = g_new0(GdHttp, 1);
    http->crowd = gd_crowd_new();
    http->board = gd_switchboard_new(answer, data);
    http->address = g_inet_address_to_string(own);
    http->port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    http->hosts = host_names(own, http->address, http->port);
    MHD_socket listener = gd_system_copy_socket(g_socket_get_fd(socket));
    /* The library's own cap is only a backstop: it counts those that the crowd has shut down. */
    http->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, NULL, NULL,
        on_request, http, MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_CONNECTION_LIMIT,
        2 * GD_MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, http, MHD_OPTION_NOTIFY_COMPLETED, on_finished,
        NULL, MHD_OPTION_END);
    if (!http->daemon) {
        gd_fail(error, _("The server for phones could not be started."));
        g_clear_pointer(&http, gd_http_stop);
    }
    return http;
}

void gd_http_stop(GdHttp *http)
{
    gd_switchboard_close(http->board);
    if (http->daemon)
        MHD_stop_daemon(http->daemon);
    gd_switchboard_free(http->board);
    gd_crowd_free(http->crowd);
    g_strfreev(http->hosts);
    g_free(http->address);
    g_free(http);
}

const char *gd_http_address(const GdHttp *http)
{
    return http->address;
}

int gd_http_port(const GdHttp *http)
{
    return http->port;
}

GdSwitchboard *gd_http_switchboard(GdHttp *http)
{
    return http->board;
}
