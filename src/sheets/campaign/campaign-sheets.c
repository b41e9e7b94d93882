#include "campaign-blocks.h"
#include "sheet.h"

/* The pages of these sheets name the campaign, not its newest battle. */
static GdCampaign *read_for(GdSection *section, const GdView *view, GError **error)
{
    g_free(section->game);
    section->game = gd_campaign_title(view->state);
    return gd_campaign_read(view, error);
}

static gboolean write_campaign(GdSection *section, const GdView *view, const GdSheetJob *job,
                               GError **error)
{
    g_autoptr(GdCampaign) campaign = read_for(section, view, error);
    if (campaign)
        gd_write_campaign(section, campaign);
    return campaign != NULL;
}

/* A player or a side gets the records of his own units. */
static gboolean write_service(GdSection *section, const GdView *view, const GdSheetJob *job,
                              GError **error)
{
    const GdThing *within = view->viewer ? view->viewer : gd_state_game(view->state);
    if (job->unit && !(within = gd_service_resolve(view->state, job->unit, error)))
        return FALSE;
    g_autoptr(GdCampaign) campaign = read_for(section, view, error);
    if (campaign)
        gd_write_services(section, campaign, within);
    return campaign != NULL;
}

const GdSheet gd_campaign_sheets[] = {
    {"campaign", N_("Campaign summary"),
     N_("The standings, the battles, a chart of strength, the journal and the armies."),
     GD_TAKES_WEB, write_campaign},
    {"service", N_("Service records"),
     N_("The battles, losses and honours of each unit and named figure."),
     GD_TAKES_UNIT | GD_TAKES_WEB, write_service},
    {NULL},
};
