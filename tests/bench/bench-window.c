/* The real window on a display of its own, timed by stopwatch.c. */
#include "convention.h"
#include "phone-crowd.h"

#include <gio/gio.h>
#include <signal.h>

#define LAUNCHES 31

typedef struct {
    GSubprocess *server;
    char *name;
} Display;

static Display start_display(void)
{
    g_autoptr(GError) error = NULL;
    GSubprocess *server = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "Xvfb",
        "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset", NULL);

    bench_check(error);

    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *number = g_data_input_stream_read_line(output, NULL, NULL, &error);
    if (!number && !error)
        gd_fail(&error, "Xvfb did not start");
    bench_check(error);
    return (Display){server, g_strconcat(":", number, NULL)};
}

static void stop_display(Display *display)
{
    g_subprocess_send_signal(display->server, SIGTERM);
    g_subprocess_wait(display->server, NULL, NULL);
    g_object_unref(display->server);
    g_free(display->name);
}

/* Returns what the stopwatch printed, or NULL and an error. */
static char *run_watched(const Display *display, const char *program, const char *game,
                         const char *task, GError **error)
{
    static const char *const settings[][2] = {
        {"GDK_BACKEND", "x11"},
        {"GSK_RENDERER", "cairo"},
        {"GTK_A11Y", "none"},
        {"GIO_USE_VFS", "local"},
        {"GSETTINGS_BACKEND", "memory"},
        {"ADW_DISABLE_PORTAL", "1"},
        {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
        {"LD_PRELOAD", BENCH_STOPWATCH},
    };
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_autofree char *output = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++)
        g_subprocess_launcher_setenv(launcher, settings[i][0], settings[i][1], TRUE);
    g_subprocess_launcher_setenv(launcher, "DISPLAY", display->name, TRUE);
    g_subprocess_launcher_setenv(launcher, "GUIDON_STOPWATCH", task, TRUE);

    g_autoptr(GSubprocess) child =
        g_subprocess_launcher_spawn(launcher, error, program, game, NULL);
    if (!child || !g_subprocess_communicate_utf8(child, NULL, NULL, &output, NULL, error) ||
        !g_subprocess_wait_check(child, NULL, error))
        return NULL;
    return g_steal_pointer(&output);
}

static char *watch(Display *display, const char *program, const char *game, const char *task)
{
    g_autoptr(GError) error = NULL;
    char *output = run_watched(display, program, game, task, &error);

    if (error)
        stop_display(display);
    bench_check(error);
    return output;
}

static double reading(const char *output, const char *name, double percentile)
{
    g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
    g_autoptr(GArray) samples = bench_samples_new();

    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, name))
            continue;

        double value = g_ascii_strtod(*line + strlen(name), NULL);
        g_array_append_val(samples, value);
    }
    return bench_percentile(samples, percentile);
}

static void time_launch(Display *display, const char *program, const char *game, GArray *samples)
{
    double start = bench_now();
    g_autofree char *output = watch(display, program, game, "launch");
    double taken = reading(output, "painted", 50) - start;

    g_array_append_val(samples, taken);
}

static void report_launch(Display *display, const char *app, const char *game)
{
    g_autoptr(GArray) empty = bench_samples_new();
    g_autoptr(GArray) full = bench_samples_new();

    for (int i = 0; i < LAUNCHES; i++) {
        time_launch(display, BENCH_EMPTY_WINDOW, NULL, empty);
        time_launch(display, app, game, full);
    }

    double baseline = bench_percentile(empty, 50);
    bench_report((BenchFigure){"launch to a usable convention game", bench_percentile(full, 50),
                               "ms", "an empty window", baseline, "at most 1.4 times",
                               1.4 * baseline});
}

static void report_enter(const char *played)
{
    g_autoptr(BareFile) file = bare_file_new("bare-window.db");
    g_autoptr(GArray) commits = bench_samples_new();

    for (int i = 0; i < 300; i++)
        bare_file_commit(file, commits);

    double commit = bench_percentile(commits, 99);
    bench_report((BenchFigure){"Enter to the result painted, median", reading(played, "enter", 50),
                               "ms", "repainting the window", reading(played, "repaint", 50)});
    bench_report((BenchFigure){"  99th percentile", reading(played, "enter", 99), "ms",
                               "a bare commit's", commit, "that plus two frames",
                               commit + 2 * FRAME_MS});
}

static void report_search(const char *played, const char *panel)
{
    g_autofree char *name = g_strdup_printf("a key in the %s search to painted, median", panel);
    g_autofree char *work = g_strconcat("work-", panel, NULL);

    bench_report((BenchFigure){name, reading(played, panel, 50), "ms"});
    bench_report((BenchFigure){"  the work in that, 90th percentile", reading(played, work, 90),
                               "ms", "a frame", FRAME_MS, "within one frame", FRAME_MS});
}

static void report_play(Display *display, const char *app, const char *game)
{
    g_autofree char *empty = watch(display, BENCH_EMPTY_WINDOW, NULL, "memory");
    g_autofree char *played = watch(display, app, game, "play");
    double baseline = reading(empty, "memory", 50);

    bench_report((BenchFigure){"memory, after play and searches", reading(played, "memory", 50),
                               "MB", "an empty window", baseline, "at most 40 MB over",
                               baseline + 40});
    report_enter(played);
    report_search(played, "roster");
    report_search(played, "log");
}

void bench_window(void)
{
    const char *app = g_getenv("GUIDON_APP");
    g_autofree char *server = g_find_program_in_path("Xvfb");

    if (!app || !server) {
        g_print("Skipped: this part needs Xvfb, and the window's path in GUIDON_APP.\n");
        return;
    }

    const char *game = convention_copy("window.guidon");
    Display display = start_display();
    report_launch(&display, app, game);
    report_play(&display, app, game);
    stop_display(&display);
}

void bench_window_with_phones(void)
{
    const char *app = g_getenv("GUIDON_APP");
    g_return_if_fail(app != NULL);
    Display display = start_display();
    g_autofree char *alone = watch(&display, app, convention_copy("alone.guidon"), "enter");

    const char *game = convention_copy("served.guidon");
    g_auto(GStrv) urls = phone_crowd_prepare(game);
    g_autoptr(PhoneCrowd) crowd = phone_crowd_new(urls);
    g_autofree char *served = watch(&display, app, game, "enter");
    stop_display(&display);
    g_assert(phone_crowd_has_news(crowd, 0));

    double baseline = reading(alone, "enter", 50);
    bench_report((BenchFigure){"Enter to painted with 16 phones, median",
                               reading(served, "enter", 50), "ms", "with none", baseline,
                               "at most 1.2 times", 1.2 * baseline});
    bench_report((BenchFigure){"  99th percentile", reading(served, "enter", 99), "ms", "with none",
                               reading(alone, "enter", 99)});
}
