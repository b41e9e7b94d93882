/* The parts of the window that deal with campaigns, corrections and the past. */
#pragma once

#include "campaign/campaign-blocks.h"
#include "widgets.h"
#include "window.h"

GtkWidget *gd_campaign_page_new(GdWindow *window);
/* A GdDone that shows the campaign page with the outcome. */
void gd_campaign_page_show_result(GdWindow *window, const GdOutcome *outcome, gpointer data);

void gd_aftermath_dialog_open(GdWindow *window);
void gd_battle_dialog_open(GdWindow *window);
void gd_reverse_dialog_open(GdWindow *window, gint64 entry);
void gd_amend_dialog_open(GdWindow *window, gint64 entry);
void gd_past_dialog_open(GdWindow *window);

/* Replaces what a vertical GtkBox holds with a section's blocks, and takes its plots. */
void gd_section_show(gpointer box, GdSection *section);

/* Makes a GtkListView show sides, units and named figures. Returns its selection, borrowed. */
GtkSingleSelection *gd_army_list_set_up(GtkListView *list);
/* Keeps the selection where it can. `search` may be "". */
void gd_army_list_fill(GtkSingleSelection *list, const GdCampaign *campaign, const char *search);
/* The id of the selected thing, or NULL. */
const char *gd_army_list_selected(GtkSingleSelection *list);

/* A modal dialog with Close and one other button. It begins each dialog's own struct, which is
 * freed with it. It closes if the game does. */
typedef struct GdCampaignDialog GdCampaignDialog;

struct GdCampaignDialog {
    GdWindow *window;
    GdDesk *desk;
    GtkWindow *dialog;
    GtkWidget *cancel, *accept, *problem;
    GtkBuilder *body;
    void (*clear)(GdCampaignDialog *self); /* frees what the rest of the struct holds; or NULL */
};

typedef struct {
    gsize size;
    const char *ui; /* its object "root" is the dialog's body */
    int width, height;
    void (*accept)(gpointer self);
    void (*clear)(GdCampaignDialog *self);
} GdCampaignDialogKind;

/* Not yet shown. `accept_label` has a mnemonic. */
gpointer gd_campaign_dialog_new(GdWindow *window, const GdCampaignDialogKind *kind,
                                const char *title, const char *accept_label);
gpointer gd_campaign_dialog_get(gpointer self, const char *id);
/* NULL hides it. */
void gd_campaign_dialog_set_problem(gpointer self, const char *message);
/* Shows the outcome's message if it is a refusal, and returns whether it is. */
gboolean gd_campaign_dialog_refuses(gpointer self, const GdOutcome *outcome);
/* Closes the dialog, which frees `self`, and does the call as the GM prefers. */
void gd_campaign_dialog_finish(gpointer self, GdCall *call, GdDone done);
