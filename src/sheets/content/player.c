/* A player's one piece of paper, and the GM's copy of it, which has every unit and every secret. */
#include "content.h"
#include "phone-book.h"

#define ONE_SHEET 2 /* pages */

/* The sheet's title gives way to the reader's part in the battle. */
static void add_heading(GdSection *section, const GdView *view)
{
    GdBlock *title = section->blocks->pdata[0];
    const char *role = gd_get_text(view->viewer, FACT_PLAYER_ROLE);
    g_free(title->text);
    title->text = role ? g_strdup(role) : gd_view_name(view);
    title->colour = view->viewer ? gd_side_rgb(view->viewer) : 0;
}

static void add_phone_code(GdSection *section, const GdView *view)
{
    gboolean is_player = view->viewer && view->viewer->kind == GD_KIND_PLAYER;
    char *link = is_player ? gd_phone_link(view->game, view->viewer->id) : NULL;
    if (!link)
        return;
    GdBlock *block = gd_section_add(section, GD_BLOCK_QR);
    block->place = GD_PLACE_COLUMNS;
    block->note = link;
    block->text = g_strdup(_("Scan for your orders and secrets. Show it to nobody."));
}

gboolean gd_write_player(GdSection *section, const GdView *view, const GdSheetJob *job,
                         GError **error)
{
    section->tight = TRUE;
    section->most_pages = view->viewer ? ONE_SHEET : 0;
    add_heading(section, view);
    add_phone_code(section, view);
    gd_add_briefing(section, view);
    if ((view->is_gm || view->viewer) && !gd_add_roster(section, view, error))
        return FALSE;
    gd_add_reference(section, view, view->viewer ? gd_thing_side(view->viewer) : NULL);
    if (view->viewer) {
        gd_add_morale_strip(section, view);
        gd_add_tear_off_slip(section, view);
    }
    return TRUE;
}

/* What the GM cuts up before the game: any activation cards, and a number for each base. */
gboolean gd_write_cut_outs(GdSection *section, const GdView *view, const GdSheetJob *job,
                           GError **error)
{
    GdSheetJob numbers = {.labels = GD_LABELS_NUMBERS};
    if (gd_has_activation_deck(view) && !gd_write_cards(section, view, job, error))
        return FALSE;
    return gd_write_labels(section, view, &numbers, error);
}
