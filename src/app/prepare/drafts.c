#include "drafts.h"

#include "listing-dialog.h"
#include "messages.h"
#include "own-files.h"
#include "scenario.h"

#define SPENT_KEY "spent-draft"

static void start_draft(GdDesk *desk, GdDraftSetup setup)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_draft_create(NULL, &setup, &error);
    if (game)
        gd_desk_set_game(desk, game);
    else
        gd_show_error(desk, _("The Scenario Cannot Be Edited"), error->message);
}

void gd_drafts_edit(GdDesk *desk, const char *scenario)
{
    start_draft(desk, (GdDraftSetup){.scenario = scenario});
}

void gd_drafts_begin_with(GdDesk *desk, const char *rules)
{
    start_draft(desk, (GdDraftSetup){.rules = rules});
}

static void on_rules_chosen(GdDesk *desk, const GdListing *rules, gpointer data)
{
    gd_drafts_begin_with(desk, rules->path);
}

void gd_drafts_begin(GdDesk *desk)
{
    static const GdListingKind kind = {N_("Choose the Rules"), N_("Nothing to show."),
                                       gd_draft_rule_sets, on_rules_chosen};
    gd_show_listings(desk, &kind, NULL);
}

static char *spent_draft(GdGame *game)
{
    return game && gd_draft_is_spent(game) ? g_canonicalize_filename(gd_game_path(game), NULL)
                                           : NULL;
}

static void on_closing(GdDesk *desk)
{
    g_object_set_data_full(G_OBJECT(desk), SPENT_KEY, spent_draft(gd_desk_game(desk)), g_free);
}

/* The game that follows a spent draft may be the same one, opened again. */
static void discard_spent_draft(GdDesk *desk)
{
    g_autofree char *closed = g_object_steal_data(G_OBJECT(desk), SPENT_KEY);
    GdGame *game = gd_desk_game(desk);
    g_autofree char *open = closed && game && gd_game_path(game)
                                ? g_canonicalize_filename(gd_game_path(game), NULL)
                                : NULL;
    if (closed && g_strcmp0(closed, open) != 0)
        gd_own_file_discard(closed, NULL);
}

int gd_drafts_count(GdDesk *desk)
{
    g_autofree char *spent = spent_draft(gd_desk_game(desk));
    return (int)gd_own_files_count("drafts", ".guidon") - (spent != NULL);
}

void gd_drafts_keep_tidy(GdDesk *desk)
{
    /* After the editor has stored what was typed last. */
    g_signal_connect_after(desk, "closing", G_CALLBACK(on_closing), NULL);
    g_signal_connect(desk, "changed", G_CALLBACK(discard_spent_draft), NULL);
}
