/* Preloaded into the real window, and into the empty one, to time them from inside. It prints
 * "name value" lines and ends the program. GUIDON_STOPWATCH says how far to go: "launch",
 * "memory", "enter" or "play". */
#include <gtk/gtk.h>
#include <stdio.h>

#define ACTIONS 300
#define PAUSE_MS 60 /* between keys, for the window to fall idle */

static GtkWidget *window;
static gboolean painted;
static gint64 frame_began, frame_ended;

static void say(const char *name, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    printf("%s %s\n", name, g_ascii_dtostr(digits, sizeof digits, value));
}

static void on_before_paint(void)
{
    frame_began = g_get_monotonic_time();
}

/* The frame counts as painted once the X server has it. */
static void on_after_paint(void)
{
    gdk_display_sync(gdk_display_get_default());
    frame_ended = g_get_monotonic_time();
    painted = TRUE;
}

static void wait_for_paint(void)
{
    for (painted = FALSE; !painted;)
        g_main_context_iteration(NULL, TRUE);
}

static gboolean raise_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
    return G_SOURCE_REMOVE;
}

/* Waits that long, and then until no idle work is left. */
static void settle(guint milliseconds)
{
    gboolean quiet = FALSE;

    g_timeout_add_full(G_PRIORITY_LOW + 1, milliseconds, raise_flag, &quiet, NULL);
    while (!quiet)
        g_main_context_iteration(NULL, TRUE);
}

static GtkWidget *find(GtkWidget *widget, const char *type)
{
    GtkWidget *found = g_str_equal(G_OBJECT_TYPE_NAME(widget), type) ? widget : NULL;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find(child, type);
    return found;
}

static GtkEditable *find_entry(const char *panel, const char *type)
{
    GtkWidget *parent = find(window, panel);
    GtkWidget *entry = parent ? find(parent, type) : NULL;

    if (!entry)
        g_error("The window has no %s in a %s", type, panel);
    gtk_widget_grab_focus(entry);
    return GTK_EDITABLE(entry);
}

static double resident_megabytes(void)
{
    g_autofree char *status = NULL;

    g_file_get_contents("/proc/self/status", &status, NULL, NULL);
    return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) / 1024;
}

/* Returns the moment of a key that is pressed once the window is idle. */
static gint64 press_when_idle(int action)
{
    settle(PAUSE_MS);
    return g_get_monotonic_time();
}

/* The key comes at its own time, and so waits for any work for phones that it finds under way. */
static gint64 press_regardless(int action)
{
    guint pause = 100 + action * 137 % 700;
    gint64 due = g_get_monotonic_time() + pause * G_TIME_SPAN_MILLISECOND;
    gboolean pressed = FALSE;

    g_timeout_add(pause, raise_flag, &pressed);
    while (!pressed)
        g_main_context_iteration(NULL, TRUE);
    return due;
}

static void time_commands(int count, gint64 (*press)(int action))
{
    GtkEditable *entry = find_entry("GdCommandLine", "GtkEntry");

    for (int i = 0; i < count; i++) {
        g_autofree char *shot =
            g_strdup_printf("f np1-unit-%d a1-unit-%d 300 !", 1 + i % 900, 1 + i * 7 % 900);

        gtk_editable_set_text(entry, i % 2 ? shot : "");

        gint64 start = press(i);
        g_signal_emit_by_name(entry, "activate");
        wait_for_paint();
        /* A stand that has been wiped out cannot fire, and a refusal is no action. */
        if (!*gtk_editable_get_text(entry))
            say("enter", (double)(frame_ended - start) / 1000);
    }
}

static double busy_milliseconds(void)
{
    struct timespec used;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1000 + (double)used.tv_nsec / 1e6;
}

/* From the keystroke to the frame with the matches: all the time, and the work in it. The rest is
 * the wait for the frame clock's next tick, which is up to a frame by itself. */
static void time_search(const char *panel, const char *name)
{
    static const char query[] = "band 417";
    GtkEditable *entry = find_entry(panel, "GtkSearchEntry");
    g_autofree char *work = g_strconcat("work-", name, NULL);

    for (gsize i = 0; i < 5 * (sizeof query - 1); i++) {
        g_autofree char *part = g_strndup(query, 1 + i % (sizeof query - 1));

        settle(PAUSE_MS);

        gint64 start = g_get_monotonic_time();
        double busy = busy_milliseconds();
        gtk_editable_set_text(entry, part);
        wait_for_paint();
        say(work, busy_milliseconds() - busy);
        say(name, (double)(frame_ended - start) / 1000);
    }
    gtk_editable_set_text(entry, "");
}

/* What this renderer takes to paint the whole window when nothing has changed. */
static void time_repaints(void)
{
    for (int i = 0; i < 20; i++) {
        settle(PAUSE_MS);
        gtk_widget_set_opacity(gtk_widget_get_first_child(window), i % 2 ? 1 : 0.99);
        wait_for_paint();
        if (i % 2)
            say("repaint", (double)(frame_ended - frame_began) / 1000);
    }
}

static void measure(const char *task)
{
    wait_for_paint();
    say("painted", (double)frame_ended / 1000);
    if (g_str_equal(task, "launch"))
        return;
    settle(4000); /* by which time the log is being read for its search */
    if (g_str_equal(task, "enter"))
        time_commands(ACTIONS / 3, press_regardless);
    if (g_str_equal(task, "play")) {
        time_commands(ACTIONS, press_when_idle);
        time_search("GdRosterPanel", "roster");
        time_search("GdLogSearch", "log");
    }
    say("memory", resident_megabytes());
    /* Last, since it makes GTK keep a second picture of the window, which play never does. */
    if (g_str_equal(task, "play"))
        time_repaints();
}

static gboolean on_started(gpointer unused)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *each = windows; each; each = each->next)
        if (GTK_IS_APPLICATION_WINDOW(each->data) && gtk_widget_get_realized(each->data))
            window = each->data;
    if (!window)
        return G_SOURCE_CONTINUE;
    g_signal_connect(gtk_widget_get_frame_clock(window), "before-paint", on_before_paint, NULL);
    g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint", on_after_paint, NULL);
    measure(g_getenv("GUIDON_STOPWATCH"));
    fflush(stdout);
    _exit(0);
}

__attribute__((constructor)) static void start_stopwatch(void)
{
    g_unsetenv("LD_PRELOAD");
    g_timeout_add_full(G_PRIORITY_HIGH, 1, on_started, NULL, NULL);
}
