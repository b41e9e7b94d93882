/* What there is to say about a campaign, as blocks of a section. Paper, the window and the command
 * line all show these same blocks. */
#pragma once

#include "chronicle.h"
#include "document.h"

/* A campaign as one viewer sees it. Good as long as the view. */
typedef struct {
    const GdView *view;
    GdChronicle *chronicle;
    GHashTable *armies;
} GdCampaign;

GdCampaign *gd_campaign_read(const GdView *view, GError **error);
void gd_campaign_free(GdCampaign *campaign);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdCampaign, gd_campaign_free)

/* Each side's figures, from its start to now, and its victory points. */
void gd_write_standings(GdSection *section, const GdCampaign *campaign);
void gd_write_battles(GdSection *section, const GdCampaign *campaign);
/* Each side's able figures, reserves included, before and after each battle. */
GdPlot *gd_campaign_plot(const GdCampaign *campaign);
void gd_write_journal(GdSection *section, const GdCampaign *campaign);
/* All of the above, and every unit as it stands. */
void gd_write_campaign(GdSection *section, const GdCampaign *campaign);
/* The record of one side, unit or named figure. */
void gd_write_service(GdSection *section, const GdCampaign *campaign, const GdThing *thing);
/* The records of all that is at or under a thing. */
void gd_write_services(GdSection *section, const GdCampaign *campaign, const GdThing *within);
/* The units of the view's battle, with their stats, states and fallen. */
void gd_write_rosters(GdSection *section, const GdView *view);

/* "Rounds 7, Mounted": a unit's stats and states, or only those that carry over. */
char *gd_unit_condition(const GdView *view, const GdThing *unit, gboolean carried_only);
