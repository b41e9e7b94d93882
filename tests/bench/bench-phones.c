/* Sixteen phones on the convention game. The part "phones-window" times the GM's screen beside
 * them. */
#include "convention.h"
#include "games.h"
#include "phone-crowd.h"
#include "server.h"

#define RESULTS 20
#define PAUSE_MS 700

static gboolean wake(gpointer unused)
{
    return G_SOURCE_CONTINUE;
}

static void serve_until_all_know(PhoneCrowd *crowd, double since)
{
    while (!phone_crowd_has_news(crowd, since))
        g_main_context_iteration(NULL, TRUE);
}

static void serve_for(double milliseconds)
{
    for (double end = bench_now() + milliseconds; bench_now() < end;)
        g_main_context_iteration(NULL, TRUE);
}

/* From the GM's call to the last phone's having the whole of its new page. */
static double slowest_result(GdSession *session, PhoneCrowd *crowd)
{
    g_autoptr(GArray) samples = bench_samples_new();
    g_autoptr(GdCall) next = gd_call_new("next");
    for (int i = 0; i < RESULTS; i++) {
        serve_for(PAUSE_MS);
        double start = bench_now();
        g_autoptr(GdOutcome) outcome = gd_session_submit(session, GD_ACTOR_WINDOW, next);
        g_assert(outcome->verdict == GD_DONE);
        serve_until_all_know(crowd, start);
        bench_sample(samples, start);
    }
    return bench_percentile(samples, 100);
}

void bench_phones(void)
{
    const char *path = convention_copy("phones.guidon");
    g_auto(GStrv) urls = phone_crowd_prepare(path);
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_game_open(path, &error);
    bench_check(error);
    g_autoptr(GdSession) session = gd_session_new(game, GD_ACTOR_WINDOW);
    GdServer *server = gd_server_new(session, GD_ACTOR_WINDOW, "127.0.0.1", GD_USUAL_PORT, &error);
    bench_check(error);
    gd_session_follow(session);

    guint clock = g_timeout_add(2, wake, NULL);
    g_autoptr(PhoneCrowd) crowd = phone_crowd_new(urls);
    serve_until_all_know(crowd, 0);
    double calm = slowest_result(session, crowd);
    bench_report((BenchFigure){"a result to the last of 16 phones, slowest of 20", calm, "ms",
                               .goal = "within a second", .limit = 1000});
    bench_report((BenchFigure){"a poll that finds no change, median", phone_crowd_quiet_poll(crowd),
                               "ms", .goal = "at most 1 ms", .limit = 1});

    g_autofree char *public_url = gd_server_url(server, GD_PHONES_PUBLIC);
    phone_crowd_add_pests(crowd, public_url);
    bench_report((BenchFigure){"a result, beside a flood and stalled clients",
                               slowest_result(session, crowd), "ms", "without them", calm,
                               "within a second", 1000});
    g_source_remove(clock);
    g_object_unref(server); /* first, so that no phone is left waiting for an answer */
}
