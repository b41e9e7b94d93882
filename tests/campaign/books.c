#include "books.h"

#include "campaign-blocks.h"
#include "output.h"
#include "sheet.h"

GdArmy books_army(GdGame *game, const char *id)
{
    g_autoptr(GHashTable) armies = gd_campaign_armies(gd_game_state(game));
    return *gd_army_of(armies, test_thing(game, id));
}

GdTally books_tally(GdGame *game, int battle, const char *id)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdChronicle) chronicle = gd_chronicle_read(view, NULL);
    g_assert_nonnull(gd_chronicle_battle(chronicle, battle));
    return *gd_battle_tally(gd_chronicle_battle(chronicle, battle), test_thing(game, id));
}

void books_assert_balanced(GdGame *game)
{
    g_autoptr(GError) error = NULL;
    gd_game_audit(game, &error);
    g_assert_no_error(error);
    GD_EACH (GdThing, side, gd_state_all(gd_game_state(game), GD_KIND_SIDE)) {
        GdArmy army = books_army(game, side->id);
        gint64 able = 0;
        g_autoptr(GPtrArray) units = gd_thing_units(side);
        GD_EACH (GdThing, unit, units)
            able += gd_unit_figures(unit);
        g_assert_cmpint(army.present, ==, able);
        g_assert_cmpint(army.start + army.replacements, ==,
                        able + army.resting + army.discharged + gd_losses_sum(army.losses));
    }
}

const char *books_service(GdGame *game, const char *id)
{
    static char *plain;
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdCampaign) campaign = gd_campaign_read(view, NULL);
    g_autoptr(GdDocument) document = gd_document_new("");
    GdSection *section = gd_document_add(document, "", "", "", "");
    gd_write_service(section, campaign, test_thing(game, id));
    g_free(plain);
    plain = gd_section_to_plain(section);
    return plain;
}

const GdOutcome *books_do(GdGame *game, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *line = g_strdup_vprintf(format, args);
    va_end(args);
    return test_do(game, line);
}

void books_next_battle(GdGame *game, const char *inputs)
{
    g_autofree char *line = g_strconcat("battle ", inputs, NULL);
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    g_autoptr(GdOutcome) outcome = gd_campaign_next_battle(game, call);
    g_autofree char *message = gd_text_render(outcome->message);
    g_assert_cmpstr(message, ==, "");
    g_assert_cmpint(outcome->verdict, ==, GD_DONE);
}

char *books_sheet(GdGame *game, const char *sheet, int battle, const char *viewer)
{
    g_autoptr(GError) error = NULL;
    GdSheetJob job = gd_sheet_job(sheet);
    job.battle = battle;
    job.viewer = viewer;
    g_autoptr(GdDocument) document = gd_sheet_compose(game, &job, &error);
    g_assert_no_error(error);
    return gd_document_to_markdown(document);
}
