/* A named American's save: a line from the film, good once in a battle. */
#include "rio.h"

#define LONGEST_LINE 300

GPtrArray *rio_used_lines(GdRun *run)
{
    GPtrArray *lines = gd_list(run);
    GD_EACH (GdThing, record, gd_state_all(gd_run_state(run), GD_KIND_RECORD))
        if (gd_is(record, FACT_TYPE, "film-line") && gd_get_text(record, FACT_NAME))
            g_ptr_array_add(lines, record);
    return lines;
}

/* Its letters and digits alone, without case or accents. */
static const char *essence(GdRun *run, const char *line)
{
    g_autofree char *folded = gd_text_fold(line);
    GString *kept = g_string_new(NULL);

    for (const char *at = folded; *at && kept->len < 4 * LONGEST_LINE; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(kept, g_utf8_get_char(at));
    return gd_keep(run, g_string_free(kept, FALSE), g_free);
}

/* The GM may type only a few words, so one line inside another is near too. */
static gboolean are_near(const char *a, const char *b)
{
    gsize shorter = MIN(strlen(a), strlen(b));
    return (shorter >= 4 && (strstr(a, b) || strstr(b, a))) ||
           gd_text_difference(a, b) <= shorter / 4;
}

static const char *ask_for_line(GdRun *run, const GdThing *figure, RioCause cause)
{
    const GPtrArray *used = rio_used_lines(run);
    GdItem *items = gd_keep(run, g_new0(GdItem, used->len + 1), g_free);

    for (guint i = 0; i < used->len; i++) {
        const GdThing *record = used->pdata[i];
        items[i] = (GdItem){.id = record->id, .label = gd_title(run, record)};
    }
    const char *typed = gd_ask(
        run,
        &(GdQuestion){
            .kind = GD_ASK_TEXT,
            .prompt = gd_phrase(run, "%s is hit. Does he quote a line from the film?",
                                rio_name(run, figure)),
            .help =
                cause == RIO_BY_FIRE
                    ? gd_phrase(
                          run,
                          "A line cancels the hit. Type a few words of it, or nothing for none.")
                    : gd_phrase(run, "A line makes the card one step lighter. Type a few words of "
                                     "it, or nothing for none."),
            .fallback = "",
            .items = items,
            .n_items = (int)used->len,
            .items_title = gd_phrase(run, "Lines used")});
    return g_strstrip((char *)gd_keep(run, gd_text_clean(typed), g_free));
}

/* FALSE when the GM finds that it is an old line in other words. */
static gboolean is_fresh(GdRun *run, const char *line)
{
    const char *letters = essence(run, line);
    g_autoptr(GString) near = g_string_new(NULL);

    GD_EACH (GdThing, record, rio_used_lines(run)) {
        const char *old = essence(run, gd_get_text(record, FACT_NAME));
        if (g_str_equal(letters, old)) {
            gd_blame(run, "--answer");
            return gd_warn(run, "That line has been used already: “%s”.", gd_title(run, record));
        }
        if (are_near(letters, old))
            rio_list_add(near, gd_phrase(run, "“%s”", gd_title(run, record)));
    }
    if (near->len == 0)
        return TRUE;
    gd_say(run, GD_LINE_RESULT, "“%s” is close to what has been used: %s.", line, near->str);
    return gd_ask_yes(
        run, gd_phrase(run, "“%s” is close to %s. Is it a new line?", line, near->str), TRUE);
}

static gboolean quotes(GdRun *run, const GdThing *figure, RioCause cause)
{
    while (gd_is_running(run)) {
        const char *line = ask_for_line(run, figure, cause);
        if (*essence(run, line) == '\0')
            return FALSE;
        if (g_utf8_strlen(line, -1) > LONGEST_LINE) {
            gd_blame(run, "--answer");
            return gd_refuse(run, "A few words of the line are enough: at most %d letters.",
                             LONGEST_LINE);
        }
        if (!is_fresh(run, line))
            continue;
        GdThing *record = gd_create(run, GD_KIND_RECORD, "film-line", NULL);
        if (!record)
            return FALSE;
        gd_set_text(run, record, FACT_TYPE, "film-line");
        gd_set_text(run, record, FACT_NAME, line);
        gd_say(run, GD_LINE_RESULT, "%s quotes “%s”.", rio_name(run, figure), line);
        return TRUE;
    }
    return FALSE;
}

void rio_ask_film_lines(GdRun *run, const GPtrArray *hits, RioCause cause)
{
    GD_EACH (RioHit, hit, hits) {
        hit->quoted = rio_is_character(hit->figure) && quotes(run, hit->figure, cause);
        if (hit->quoted && cause == RIO_BY_FIRE)
            gd_say(run, GD_LINE_RESULT, "The hit is cancelled, and no card is turned.");
    }
}
