#include "phone-crowd.h"

#include "games.h"
#include "server.h"

#include <gio/gio.h>

#define POLL_MILLISECONDS 400 /* as in page/link.js */
#define STALLED 30

typedef struct {
    PhoneCrowd *crowd;
    GUri *uri;
    gboolean floods;
    GThread *thread;
    GSocketConnection *connection;
    GDataInputStream *input;
    char *tag;
    double news; /* when it last had a new page */
} Phone;

struct PhoneCrowd {
    GMutex lock;
    GPtrArray *phones;
    GArray *quiet_polls;
    int stopping;
};

GStrv phone_crowd_prepare(const char *path)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_game_open(path, &error);
    bench_check(error);
    g_autoptr(GdSession) session = gd_session_new(game, GD_ACTOR_WINDOW);
    g_autoptr(GdServer) server = gd_server_new(session, GD_ACTOR_WINDOW, "127.0.0.1", 0, &error);
    bench_check(error);
    g_autoptr(GStrvBuilder) urls = g_strv_builder_new();
    GD_EACH (GdThing, player, gd_state_all(gd_game_state(game), GD_KIND_PLAYER)) {
        g_autofree char *url = gd_server_url(server, player->id);
        g_strv_builder_add(urls, url);
    }
    return g_strv_builder_end(urls);
}

static GSocketConnection *dial(GUri *uri)
{
    g_autoptr(GSocketClient) client = g_socket_client_new();
    g_socket_client_set_enable_proxy(client, FALSE);
    return g_socket_client_connect_to_host(client, g_uri_get_host(uri), g_uri_get_port(uri), NULL,
                                           NULL);
}

/* The status, or 0 if the connection has failed. */
static int read_response(Phone *phone)
{
    int status = 0;
    gint64 length = 0;
    for (;;) {
        g_autofree char *line = g_data_input_stream_read_line(phone->input, NULL, NULL, NULL);
        if (!line)
            return 0;
        if (!*g_strchomp(line))
            break;
        const char *value = line + strcspn(line, " ");
        if (g_str_has_prefix(line, "HTTP/")) {
            status = (int)g_ascii_strtoll(value, NULL, 10);
        } else if (g_str_has_prefix(line, "Content-Length:")) {
            length = g_ascii_strtoll(value, NULL, 10);
        } else if (g_str_has_prefix(line, "ETag:")) {
            g_free(phone->tag);
            phone->tag = g_strdup(value + 1);
        }
    }
    g_autofree char *body = g_malloc(length + 1);
    gboolean whole = g_input_stream_read_all(G_INPUT_STREAM(phone->input), body, length,
                                             &(gsize){0}, NULL, NULL);
    return whole ? status : 0;
}

static int fetch(Phone *phone)
{
    if (!phone->connection) {
        phone->connection = dial(phone->uri);
        if (!phone->connection)
            return 0;
        g_clear_object(&phone->input);
        phone->input =
            g_data_input_stream_new(g_io_stream_get_input_stream(G_IO_STREAM(phone->connection)));
    }
    gboolean sent = g_output_stream_printf(
        g_io_stream_get_output_stream(G_IO_STREAM(phone->connection)), NULL, NULL, NULL,
        "GET %s%s HTTP/1.1\r\nHost: %s:%d\r\nAccept-Language: en\r\nIf-None-Match: %s\r\n\r\n",
        g_uri_get_path(phone->uri), phone->floods ? "state" : "page", g_uri_get_host(phone->uri),
        g_uri_get_port(phone->uri), phone->tag ? phone->tag : "none");
    int status = sent ? read_response(phone) : 0;
    if (status != 200 && status != 304)
        g_clear_object(&phone->connection);
    return status;
}

static gpointer keep_polling(gpointer data)
{
    Phone *phone = data;
    PhoneCrowd *crowd = phone->crowd;
    g_autoptr(GPtrArray) stalled = g_ptr_array_new_with_free_func(g_object_unref);
    g_usleep(g_random_int_range(0, POLL_MILLISECONDS) * G_TIME_SPAN_MILLISECOND);
    while (!g_atomic_int_get(&crowd->stopping)) {
        GSocketConnection *silent =
            phone->floods && stalled->len < STALLED ? dial(phone->uri) : NULL;
        if (silent)
            g_ptr_array_add(stalled, silent);
        double start = bench_now();
        int status = fetch(phone);
        g_mutex_lock(&crowd->lock);
        if (status == 200)
            phone->news = bench_now();
        else if (status == 304)
            bench_sample(crowd->quiet_polls, start);
        g_mutex_unlock(&crowd->lock);
        if (!phone->floods || status == 0)
            g_usleep(POLL_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
    }
    return NULL;
}

static void add_phone(PhoneCrowd *crowd, const char *url, gboolean floods)
{
    Phone *phone = g_new(Phone, 1);
    *phone = (Phone){crowd, g_uri_parse(url, G_URI_FLAGS_NONE, NULL), floods};
    phone->thread = g_thread_new("phone", keep_polling, phone);
    g_ptr_array_add(crowd->phones, phone);
}

static void phone_free(gpointer data)
{
    Phone *phone = data;
    g_thread_join(phone->thread);
    g_clear_object(&phone->input);
    g_clear_object(&phone->connection);
    g_uri_unref(phone->uri);
    g_free(phone->tag);
    g_free(phone);
}

PhoneCrowd *phone_crowd_new(GStrv urls)
{
    PhoneCrowd *crowd = g_new0(PhoneCrowd, 1);
    g_mutex_init(&crowd->lock);
    crowd->phones = g_ptr_array_new_with_free_func(phone_free);
    crowd->quiet_polls = bench_samples_new();
    for (GStrv url = urls; *url; url++)
        add_phone(crowd, *url, FALSE);
    return crowd;
}

void phone_crowd_add_pests(PhoneCrowd *crowd, const char *url)
{
    add_phone(crowd, url, TRUE);
}

gboolean phone_crowd_has_news(PhoneCrowd *crowd, double since)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&crowd->lock);
    GD_EACH (Phone, phone, crowd->phones) {
        if (!phone->floods && phone->news <= since)
            return FALSE;
    }
    return TRUE;
}

double phone_crowd_quiet_poll(PhoneCrowd *crowd)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&crowd->lock);
    return bench_percentile(crowd->quiet_polls, 50);
}

void phone_crowd_free(PhoneCrowd *crowd)
{
    g_atomic_int_set(&crowd->stopping, TRUE);
    g_ptr_array_unref(crowd->phones);
    g_array_unref(crowd->quiet_polls);
    g_mutex_clear(&crowd->lock);
    g_free(crowd);
}
