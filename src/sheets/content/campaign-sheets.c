#include "campaign-blocks.h"
#include "content.h"

/* The pages of these sheets name the campaign, not its newest battle. */
static GdCampaign *read_for(GdSection *section, const GdView *view, GError **error)
{
    g_free(section->game);
    section->game = gd_campaign_title(view->state);
    return gd_campaign_read(view, error);
}

gboolean gd_write_campaign_summary(GdSection *section, const GdView *view, const GdSheetJob *job,
                                   GError **error)
{
    g_autoptr(GdCampaign) campaign = read_for(section, view, error);
    if (campaign)
        gd_write_campaign(section, campaign);
    return campaign != NULL;
}

/* A player or a side gets the records of his own units. */
gboolean gd_write_service_records(GdSection *section, const GdView *view, const GdSheetJob *job,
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
