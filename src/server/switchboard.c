#include "switchboard.h"

#include <microhttpd.h>

#define PAUSE_MS 40 /* more than two frames */

typedef struct {
    char *viewer;
    gint64 heard;
    GHashTable *pages; /* language to GdLetter */
} Line;

/* On the stack of the thread that waits for it. */
typedef struct {
    const char *code;
    GdJob job;
    GdLetter *letter;
} Ticket;

struct GdSwitchboard {
    GdAnswer answer;
    gpointer data;
    GMutex lock;
    GCond answered;
    GHashTable *lines; /* by the hash of the code, so that a look-up's time tells nothing of it */
    GQueue tickets;
    guint idle, pause;
    gboolean closed;
};

static void line_free(gpointer data)
{
    Line *line = data;
    g_free(line->viewer);
    g_hash_table_unref(line->pages);
    g_free(line);
}

static GHashTable *lines_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, line_free);
}

static char *key_for(const char *code)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, code, -1);
}

static Line *find_line(GdSwitchboard *board, const char *code)
{
    g_autofree char *key = key_for(code);
    return g_hash_table_lookup(board->lines, key);
}

GdSwitchboard *gd_switchboard_new(GdAnswer answer, gpointer data)
{
    GdSwitchboard *board = g_new0(GdSwitchboard, 1);
    board->answer = answer;
    board->data = data;
    g_mutex_init(&board->lock);
    g_cond_init(&board->answered);
    board->lines = lines_new();
    return board;
}

void gd_switchboard_close(GdSwitchboard *board)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&board->lock);
    board->closed = TRUE;
    g_clear_handle_id(&board->idle, g_source_remove);
    g_clear_handle_id(&board->pause, g_source_remove);
    g_queue_clear(&board->tickets);
    g_cond_broadcast(&board->answered);
}

void gd_switchboard_free(GdSwitchboard *board)
{
    g_hash_table_unref(board->lines);
    g_cond_clear(&board->answered);
    g_mutex_clear(&board->lock);
    g_free(board);
}

void gd_switchboard_admit(GdSwitchboard *board, GHashTable *codes)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&board->lock);
    GHashTable *lines = lines_new();
    GHashTableIter each;
    gpointer viewer, code;
    g_hash_table_iter_init(&each, codes);
    while (g_hash_table_iter_next(&each, &viewer, &code)) {
        const Line *before = find_line(board, code);
        Line *line = g_new(Line, 1);
        *line = (Line){
            g_strdup(viewer), before ? before->heard : 0,
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)gd_letter_unref)};
        g_hash_table_insert(lines, key_for(code), line);
    }
    g_hash_table_unref(board->lines);
    board->lines = lines;
}

void gd_switchboard_forget(GdSwitchboard *board)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&board->lock);
    GHashTableIter each;
    gpointer line;
    g_hash_table_iter_init(&each, board->lines);
    while (g_hash_table_iter_next(&each, NULL, &line))
        g_hash_table_remove_all(((Line *)line)->pages);
}

gint64 gd_switchboard_last_heard(GdSwitchboard *board, const char *code)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&board->lock);
    const Line *line = find_line(board, code);
    return line ? line->heard : 0;
}

gboolean gd_switchboard_knows(GdSwitchboard *board, const char *code)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&board->lock);
    Line *line = find_line(board, code);
    if (line)
        line->heard = g_get_monotonic_time();
    return line != NULL;
}

static const char *page_key(const GdJob *job)
{
    return job->language ? job->language : "";
}

/* What can be said without the game, or NULL. The lock is held. */
static GdLetter *ready_answer(GdSwitchboard *board, const Ticket *ticket)
{
    const Line *line = find_line(board, ticket->code);
    if (!line)
        return gd_letter_new(MHD_HTTP_NOT_FOUND, NULL);
    GdLetter *page = g_hash_table_lookup(line->pages, page_key(&ticket->job));
    return page && ticket->job.route == GD_ROUTE_PAGE ? gd_letter_ref(page) : NULL;
}

/* The lock is held, and is let go while the game is at work. */
static GdLetter *fresh_answer(GdSwitchboard *board, Ticket *ticket)
{
    g_autofree char *viewer = g_strdup(find_line(board, ticket->code)->viewer);
    ticket->job.viewer = viewer;
    g_mutex_unlock(&board->lock);
    GdLetter *letter = board->answer(&ticket->job, board->data);
    g_mutex_lock(&board->lock);

    Line *line = find_line(board, ticket->code);
    if (line && ticket->job.route == GD_ROUTE_PAGE && letter->status == MHD_HTTP_OK)
        g_hash_table_insert(line->pages, (gpointer)page_key(&ticket->job), gd_letter_ref(letter));
    return letter;
}

static gboolean answer_one(gpointer data)
{
    GdSwitchboard *board = data;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&board->lock);
    Ticket *ticket = board->pause ? NULL : g_queue_pop_head(&board->tickets);
    if (!ticket) {
        board->idle = 0;
        return G_SOURCE_REMOVE;
    }
    GdLetter *ready = ready_answer(board, ticket);
    ticket->letter = ready ? ready : fresh_answer(board, ticket);
    g_cond_broadcast(&board->answered);
    return G_SOURCE_CONTINUE;
}

/* The lock is held. */
static void wake(GdSwitchboard *board)
{
    if (!board->idle)
        board->idle = g_idle_add_full(G_PRIORITY_LOW, answer_one, board, NULL);
}

static void end_pause(gpointer data)
{
    GdSwitchboard *board = data;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&board->lock);
    board->pause = 0;
    wake(board);
}

void gd_switchboard_pause(GdSwitchboard *board)
{
    if (!board->pause)
        board->pause = g_timeout_add_once(PAUSE_MS, end_pause, board);
}

/* Codes take turns: a ticket goes before every other code's that has more waiting than its own. */
static void line_up(GdSwitchboard *board, Ticket *ticket)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GList *place = NULL;
    for (GList *at = board->tickets.head; at; at = at->next) {
        const Ticket *other = at->data;
        if (g_str_equal(other->code, ticket->code)) {
            place = NULL;
            g_hash_table_remove_all(seen);
        } else if (!g_hash_table_add(seen, (gpointer)other->code) && !place) {
            place = at;
        }
    }
    g_queue_insert_before(&board->tickets, place, ticket);
}

static GdLetter *wait_for_answer(GdSwitchboard *board, const char *code, const GdJob *job)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&board->lock);
    Ticket ticket = {code, *job};
    ticket.letter = ready_answer(board, &ticket);
    if (!ticket.letter && !board->closed) {
        line_up(board, &ticket);
        wake(board);
    }
    while (!ticket.letter && !board->closed)
        g_cond_wait(&board->answered, &board->lock);
    return ticket.letter ? ticket.letter : gd_letter_new(MHD_HTTP_SERVICE_UNAVAILABLE, NULL);
}

GdLetter *gd_switchboard_ask(GdSwitchboard *board, const char *code, const GdJob *job)
{
    GdLetter *letter = wait_for_answer(board, code, job);
    gd_letter_seal(letter);
    return letter;
}
