#include "page-stack.h"

#include "campaign-page.h"
#include "editor.h"
#include "play-page.h"
#include "rules-page.h"
#include "start-page.h"
#include "umpire-page.h"
#include "widgets.h"

struct _GdPageStack {
    GtkBox parent;
    GdDesk *desk;
    GtkWidget *switcher, *shown;
    GtkWidget *pages[GD_N_PAGES], *buttons[GD_N_PAGES];
};

G_DEFINE_FINAL_TYPE(GdPageStack, gd_page_stack, GTK_TYPE_BOX)

const GdAction gd_page_actions[] = {
    {"show-start", N_("Start Page"), "<Control>n", .turns_to = GD_PAGE_START},
    {"show-play", N_("Play"), "<Alt>1", .with = GD_WITH_BATTLE, .turns_to = GD_PAGE_PLAY},
    {"show-prepare", N_("Prepare"), "<Alt>2", .with = GD_WITH_SECRETS, .turns_to = GD_PAGE_PREPARE},
    {"show-campaign", N_("Campaign"), "<Alt>3", .with = GD_WITH_BATTLE,
     .turns_to = GD_PAGE_CAMPAIGN},
    {"show-rules", N_("Rules"), "<Alt>4", .with = GD_WITH_GAME, .turns_to = GD_PAGE_RULES},
    {"show-umpire", N_("Umpire"), "<Alt>5", .with = GD_WITH_SECRETS, .turns_to = GD_PAGE_UMPIRE},
    {NULL},
};

static GtkWidget *(*const builders[GD_N_PAGES])(GdDesk *desk) = {
    [GD_PAGE_START] = gd_start_page_new, [GD_PAGE_PLAY] = gd_play_page_new,
    [GD_PAGE_PREPARE] = gd_editor_new,   [GD_PAGE_CAMPAIGN] = gd_campaign_page_new,
    [GD_PAGE_RULES] = gd_rules_page_new, [GD_PAGE_UMPIRE] = gd_umpire_page_new,
};

GtkWidget *gd_page_stack_get(GdPageStack *self, GdPageId page)
{
    g_return_val_if_fail(page > GD_PAGE_NONE && page < GD_N_PAGES, NULL);
    if (!self->pages[page]) {
        self->pages[page] = builders[page](self->desk);
        g_object_set(self->pages[page], "visible", FALSE, "vexpand", TRUE, NULL);
        gtk_box_append(GTK_BOX(self), self->pages[page]);
    }
    return self->pages[page];
}

void gd_page_stack_focus(GdPageStack *self)
{
    GtkWidget *page = self->shown;
    if (page && !gd_has_focus_within(page) && !gtk_widget_grab_focus(page))
        gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

static void show_page(GdPageStack *self)
{
    GdPageId wanted = gd_desk_page(self->desk);
    for (GdPageId id = GD_PAGE_START; id < GD_N_PAGES; id++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[id]), id == wanted);
    GtkWidget *page = gd_page_stack_get(self, wanted);
    if (page == self->shown)
        return;
    gtk_window_set_focus(gd_desk_window(self->desk), NULL);
    if (self->shown)
        gtk_widget_hide(self->shown);
    self->shown = page;
    gtk_widget_show(page);
    gd_page_stack_focus(self);
}

/* The first page that suits the game, or the start page if there is no game. */
static void turn_to_first(GdPageStack *self)
{
    for (GdPageId id = GD_PAGE_PLAY; id < GD_N_PAGES; id++) {
        if (gtk_widget_get_visible(self->buttons[id])) {
            gd_desk_set_page(self->desk, id);
            return;
        }
    }
    gd_desk_set_page(self->desk, GD_PAGE_START);
}

/* Offers the pages that suit the game, and leaves one that no longer does. */
static void offer_pages(GdPageStack *self)
{
    for (const GdAction *page = gd_page_actions; page->name; page++)
        gtk_widget_set_visible(self->buttons[page->turns_to], gd_desk_has(self->desk, page->with));
    gtk_widget_set_visible(self->switcher, gd_desk_has(self->desk, GD_WITH_GAME));
    if (self->shown && !gtk_widget_get_visible(self->buttons[gd_desk_page(self->desk)]))
        turn_to_first(self);
}

static GtkWidget *make_button(const GdAction *page)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    if (page->turns_to == GD_PAGE_START)
        g_object_set(button, "icon-name", "go-home-symbolic", "tooltip-text", _(page->label), NULL);
    else
        gtk_button_set_child(GTK_BUTTON(button), gd_short_label(_(page->label), NULL));
    gd_name_widget(button, _(page->label));
    return button;
}

void gd_page_stack_keep_tabs_whole(GdPageStack *self, gboolean whole)
{
    for (GdPageId id = GD_PAGE_PLAY; id < GD_N_PAGES; id++)
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->buttons[id]))),
                                whole ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
}

static void on_button_clicked(GdPageStack *self, GtkWidget *button)
{
    for (GdPageId id = GD_PAGE_START; id < GD_N_PAGES; id++)
        if (self->buttons[id] == button)
            gd_desk_set_page(self->desk, id);
}

void gd_page_stack_start(GdPageStack *self, GdDesk *desk, GtkBox *switcher)
{
    self->desk = desk;
    self->switcher = GTK_WIDGET(switcher);
    for (const GdAction *page = gd_page_actions; page->name; page++) {
        GtkWidget *button = make_button(page);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_button_clicked), self);
        gtk_box_append(switcher, button);
        self->buttons[page->turns_to] = button;
    }
    GD_FOLLOW(desk, "changed", offer_pages, self);
    GD_FOLLOW(desk, "opened", turn_to_first, self);
    GD_FOLLOW(desk, "page", show_page, self);
    offer_pages(self);
    gd_page_stack_get(self, GD_PAGE_PLAY); /* it follows every change, in sight or not */
}

static void gd_page_stack_class_init(GdPageStackClass *class)
{
}

static void gd_page_stack_init(GdPageStack *self)
{
}
