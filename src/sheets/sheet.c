/* From a job to a document: which sheets, for whom, and as of when. */
#include "sheet.h"

#include "content.h"
#include "files.h"
#include "output.h"
#include "pages.h"

#include <string.h>

static const GdSheet sheets[] = {
    {"roster", N_("Roster"), N_("Units, stats and leaders, with boxes to tick off"), 0,
     gd_write_roster},
    {"orders", N_("Orders"), N_("Slips to circle, or the orders given"), GD_TAKES_GIVEN,
     gd_write_orders},
    {"log", N_("Turn log"), N_("What happened, phase by phase"), GD_TAKES_SPAN | GD_TAKES_WEB,
     gd_write_log},
    {"casualties", N_("Casualty return"), N_("Losses by side, command and unit"), GD_TAKES_WEB,
     gd_write_casualties},
    {"reference", N_("Quick reference"), N_("The turn sequence and charts in force"), GD_TAKES_WEB,
     gd_write_reference},
    {"briefing", N_("Briefing"), N_("Situation, forces, victory and secrets"), GD_TAKES_WEB,
     gd_write_briefing},
    {"cards", N_("Activation cards"), N_("Cards to cut out, and a key to playing cards"), 0,
     gd_write_cards},
    {"labels", N_("Labels"), N_("Unit numbers and morale labels for the bases"), GD_TAKES_LABELS,
     gd_write_labels},
    {"report", N_("Battle report"), N_("The result, losses and turning points"), GD_TAKES_WEB,
     gd_write_report},
    {"player", N_("Player’s sheet"),
     N_("His role, briefing, units, charts and slips, on one sheet"), 0, gd_write_player},
    {"unit-cards", N_("Unit cards"), N_("A card for each unit, to lay beside the troops"), 0,
     gd_write_unit_cards},
    {"campaign", N_("Campaign summary"),
     N_("The standings, the battles, a chart of strength, the journal and the armies."),
     GD_TAKES_WEB, gd_write_campaign_summary},
    {"service", N_("Service records"),
     N_("The battles, losses and honours of each unit and named figure."),
     GD_TAKES_UNIT | GD_TAKES_WEB, gd_write_service_records},
    {NULL},
};

static const GdSheet event_pack = {"pack", N_("Event pack"),
                                   N_("Everything for the GM and for each player")};

static const GdSheet gm_sheet = {"gm", N_("The GM’s sheets"), .write = gd_write_player};
static const GdSheet cut_outs = {"cut-outs", N_("To cut out"), .write = gd_write_cut_outs};

GPtrArray *gd_sheets_all(void)
{
    GPtrArray *all = g_ptr_array_new();
    for (const GdSheet *sheet = sheets; sheet->id; sheet++)
        g_ptr_array_add(all, (gpointer)sheet);
    g_ptr_array_add(all, (gpointer)&event_pack);
    return all;
}

const GdSheet *gd_sheet_find(const char *id, GError **error)
{
    g_autoptr(GPtrArray) all = gd_sheets_all();
    g_autoptr(GString) ids = g_string_new(NULL);
    GD_EACH (const GdSheet, sheet, all) {
        if (g_str_equal(sheet->id, id))
            return sheet;
        g_string_append_printf(ids, "%s%s", ids->len ? ", " : "", sheet->id);
    }
    gd_fail(error, _("There is no sheet “%s”. The sheets are: %s."), id, ids->str);
    return NULL;
}

GdSheetJob gd_sheet_job(const char *sheet)
{
    return (GdSheetJob){sheet, .turn = GD_ANY_TURN, .from_turn = GD_ANY_TURN,
                        .setup.paper = gd_paper_for_locale()};
}

static char *describe_moment(const GdView *view)
{
    const GdThing *game = gd_state_game(view->state);
    const char *phase_id = gd_get_text(game, FACT_PHASE);
    const GdPhase *phase = phase_id ? gd_rules_phase(view->rules, phase_id) : NULL;
    int battle = gd_get_int(game, FACT_BATTLE);
    int turn = gd_get_int(game, FACT_TURN);
    if (gd_state_is_draft(view->state))
        return g_strdup(_("Draft"));
    GString *words = g_string_new(NULL);
    if (battle > 1)
        g_string_append_printf(words, _("Battle %d"), battle);
    gd_list_add(words, _("Turn %d"), turn);
    if (gd_state_is_over(view->state))
        gd_list_add(words, "%s", _("The battle is over"));
    else if (phase && view->rules->phases->len > 1)
        gd_list_add(words, "%s", gd_label(phase->label));
    return g_string_free(words, FALSE);
}

/* Each is a part of its own, whose pages count from 1. */
static gboolean add_sheet(GdDocument *document, const GdSheet *sheet, const GdView *view,
                          const GdSheetJob *job, GError **error)
{
    g_autofree char *game = gd_thing_name(gd_state_game(view->state));
    g_autofree char *when = describe_moment(view);
    g_autofree char *reader = gd_view_name(view);
    GdSection *section = gd_document_add(document, game, _(sheet->label), when, reader);
    section->new_reader = TRUE;
    gd_section_text(section, GD_STYLE_TITLE, section->title);
    return sheet->write(section, view, job, error);
}

static gboolean add_reader(GdDocument *document, const GdSheet *sheet, const GdView *view,
                           const GdSheetJob *job, GError **error)
{
    if (sheet == &event_pack || sheet->write == gd_write_player)
        sheet = view->is_gm ? &gm_sheet : gd_sheet_find("player", NULL);
    return add_sheet(document, sheet, view, job, error);
}

static gboolean add_readers(GdDocument *document, const GdSheet *sheet, const GdView *view,
                            const GdSheetJob *job, GError **error)
{
    g_autoptr(GPtrArray) commanders = gd_commanders(view);
    gboolean whole_pack = view->is_gm && sheet == &event_pack && !job->each;
    /* The GM has no player's sheet of his own, so he gets everybody's. */
    gboolean each = job->each || (view->is_gm && sheet->write == gd_write_player);
    if (each && !view->is_gm)
        return gd_fail(error, _("Only the GM can print a copy for each player."));
    if ((!each || !commanders->len) && !add_reader(document, sheet, view, job, error))
        return FALSE;
    for (guint i = 0; (each || whole_pack) && i < commanders->len; i++) {
        const GdThing *commander = commanders->pdata[i];
        g_autoptr(GdView) own = gd_view_new(view->game, commander->id, error);
        if (!own || !add_reader(document, sheet, own, job, error))
            return FALSE;
    }
    /* They come last, so that they can be printed apart, on card. */
    return !whole_pack || !commanders->len || add_sheet(document, &cut_outs, view, job, error);
}

/* An aftermath clears the losses, so between battles the last one is read as it ended. */
static gboolean asks_for_now(GdGame *game, const GdSheetJob *job)
{
    static const char *const of_losses[] = {"casualties", "report", NULL};
    const GdThing *now = gd_state_game(gd_game_state(game));
    if (gd_is(now, FACT_PHASE, GD_PHASE_BETWEEN))
        return !job->battle && job->turn == GD_ANY_TURN && !g_strv_contains(of_losses, job->sheet);
    return (!job->battle || job->battle == gd_get_int(now, FACT_BATTLE)) &&
           (job->turn == GD_ANY_TURN || job->turn == gd_get_int(now, FACT_TURN));
}

GdDocument *gd_sheet_compose(GdGame *game, const GdSheetJob *job, GError **error)
{
    const GdSheet *sheet = gd_sheet_find(job->sheet, error);
    if (!sheet)
        return NULL;
    g_autoptr(GdGame) past = NULL;
    if (!asks_for_now(game, job) && !(past = gd_game_at_turn(game, job->battle, job->turn, error)))
        return NULL;
    g_autoptr(GdView) view = gd_view_new(past ? past : game, job->viewer, error);
    if (!view)
        return NULL;
    g_autofree char *name = gd_thing_name(gd_state_game(view->state));
    g_autofree char *title = g_strdup_printf("%s – %s", name, _(sheet->label));
    g_autoptr(GdDocument) document = gd_document_new(title);
    document->own_sheets = sheet == &event_pack || sheet->write == gd_write_player;
    return add_readers(document, sheet, view, job, error) ? g_steal_pointer(&document) : NULL;
}

typedef enum { FORMAT_PDF, FORMAT_HTML, FORMAT_MARKDOWN } Format;

/* By its extension; PDF for any that is not HTML's or Markdown's. */
static Format sheet_format(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(lower, ".html") || g_str_has_suffix(lower, ".htm"))
        return FORMAT_HTML;
    if (g_str_has_suffix(lower, ".md") || g_str_has_suffix(lower, ".markdown"))
        return FORMAT_MARKDOWN;
    return FORMAT_PDF;
}

static GBytes *render(const GdDocument *document, const GdSheetJob *job, Format format,
                      char **warning, GError **error)
{
    if (format != FORMAT_PDF) {
        char *words = format == FORMAT_HTML ? gd_document_to_html(document)
                                            : gd_document_to_markdown(document);
        return g_bytes_new_take(words, strlen(words));
    }
    g_autoptr(GdPages) pages = gd_pages_new(document, &job->setup, error);
    if (!pages)
        return NULL;
    *warning = gd_pages_warning(pages);
    return gd_pages_to_pdf(pages, error);
}

gboolean gd_sheet_save(GdGame *game, const GdSheetJob *job, const char *path, char **warning,
                       GError **error)
{
    const GdSheet *sheet = gd_sheet_find(job->sheet, error);
    if (!sheet)
        return FALSE;
    Format format = sheet_format(path);
    if (format != FORMAT_PDF && !(sheet->takes & GD_TAKES_WEB))
        return gd_fail(error, _("The sheet “%s” is made for paper, and saves only as PDF."),
                       sheet->id);
    g_autoptr(GdDocument) document = gd_sheet_compose(game, job, error);
    g_autoptr(GBytes) bytes = document ? render(document, job, format, warning, error) : NULL;
    return bytes &&
           gd_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
