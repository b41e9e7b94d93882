#include "club.h"

GdGame *club_game(void)
{
    GdGame *game = test_game("any-rules", NULL);
    test_do(game, "add-command to=red name=Brigade");
    test_do(game, "add-unit to=brigade name=Guards figures=24");
    test_do(game, "add-unit to=brigade name=Militia figures=12");
    test_do(game, "add-unit to=blue name=Hussars figures=8");
    return game;
}

static const char *rendered(const char *text)
{
    static char *words;
    g_free(words);
    words = gd_text_render(text);
    return words;
}

const char *club_value(GdGame *game, const char *thing, const char *field)
{
    const GdField *declared = gd_rules_field(gd_game_rules(game), field);
    g_assert_nonnull(declared);
    g_autofree char *text =
        gd_field_describe(declared, gd_get(test_thing(game, thing), declared->key));
    return rendered(text);
}

const char *club_notices(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    g_autoptr(GString) lines = g_string_new(NULL);
    GD_EACH (char, notice, status->notices)
        g_string_append_printf(lines, "%s\n", notice);
    return rendered(lines->str);
}

const char *club_log(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GPtrArray) entries = gd_view_log(view, (GdSpan){.turn = GD_ANY_TURN}, NULL);
    g_autoptr(GString) lines = g_string_new(NULL);
    GD_EACH (GdEntry, entry, entries) {
        g_autofree char *text = test_trace_text(entry->trace);
        g_string_append(lines, text);
    }
    return rendered(lines->str);
}
