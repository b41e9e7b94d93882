#include "common.h"

typedef struct {
    const char *options;
    void (*test)(GdGame *game);
} Case;

static void run_case(gconstpointer data)
{
    const Case *each = data;
    g_autoptr(GdGame) game = test_game("rio-grande", each->options);
    g_autoptr(GError) error = NULL;

    each->test(game);
    gd_game_audit(game, &error);
    g_assert_no_error(error);
}

void add_test(const char *path, const char *options, void (*test)(GdGame *game))
{
    static GSList *cases;

    cases = g_slist_prepend(cases, g_memdup2(&(Case){options, test}, sizeof(Case)));
    test_add_with(path, cases->data, run_case);
}

void go_to(GdGame *game, const char *phase)
{
    do
        test_do(game, "next");
    while (!gd_is(test_thing(game, "game"), "phase", phase));
}

gboolean has(GdGame *game, const char *id, const char *key)
{
    return gd_has(test_thing(game, id), key);
}

void assert_status(GdGame *game, const char *figure, const char *status)
{
    g_assert_cmpstr(gd_get_text(test_thing(game, figure), "status"), ==, status);
}

int measure(const GdOutcome *outcome, const char *id)
{
    g_assert_cmpint(gd_outcome_measure(outcome, id).type, ==, GD_VALUE_NUMBER);
    return gd_outcome_measure(outcome, id).number;
}

char *status_text(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    g_autoptr(GString) text = g_string_new(status->prompt);

    g_string_append(text, "\nWaiting:");
    GD_EACH (GdThing, unit, status->waiting)
        g_string_append_printf(text, " %s", unit->id);
    g_string_append(text, ".\n");
    GD_EACH (char, notice, status->notices)
        g_string_append_printf(text, "%s\n", notice);
    GD_EACH (GdStanding, row, status->victory)
        g_string_append_printf(text, "%s: %s\n", row->label, row->value);
    GD_EACH (GdStanding, row, status->pools)
        g_string_append_printf(text, "%s: %s\n", row->label, row->value);
    return gd_text_render(text->str);
}

void assert_standing(GdGame *game, const char *part)
{
    g_autofree char *text = status_text(game, NULL);
    test_assert_contains(text, part);
}
