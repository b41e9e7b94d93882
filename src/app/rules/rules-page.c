#include "rules-page.h"

#include "keeping.h"
#include "listing-dialog.h"
#include "messages.h"
#include "own-files.h"
#include "reading-view.h"
#include "scenario.h"
#include "widgets.h"
#include "workshop-view.h"

#define THIS_GAME "(this game)"
#define NOTHING "(nothing)"

struct _GdRulesPage {
    GtkBox parent;
    GdDesk *desk;
    GtkWidget *reading, *workshop; /* the second is NULL until it is first wanted */
    gboolean of_this_game;
};

G_DEFINE_FINAL_TYPE(GdRulesPage, gd_rules_page, GTK_TYPE_BOX)

static void show_workshop(GdRulesPage *self, gboolean shown)
{
    gtk_widget_set_visible(self->reading, !shown);
    if (self->workshop)
        gtk_widget_set_visible(self->workshop, shown);
    if (!shown)
        return;
    gd_desk_set_page(self->desk, GD_PAGE_RULES);
    gtk_widget_grab_focus(self->workshop);
}

static void on_leave(GdRulesPage *self)
{
    if (!gd_desk_game(self->desk))
        gd_desk_set_page(self->desk, GD_PAGE_START);
    show_workshop(self, FALSE);
}

static void choose_start(GdRulesPage *self);

/* The one before loses nothing: it is among the drafts. */
static void take_workshop(GdRulesPage *self, GdWorkshop *taken, gboolean of_this_game)
{
    g_autoptr(GdWorkshop) workshop = taken;
    gtk_window_set_focus(gd_desk_window(self->desk), NULL);
    if (self->workshop)
        gtk_box_remove(GTK_BOX(self), self->workshop);
    self->of_this_game = of_this_game;
    self->workshop = gd_workshop_view_new(self->desk, workshop);
    gtk_box_append(GTK_BOX(self), self->workshop);
    GD_FOLLOW(self->workshop, "leave", on_leave, self);
    GD_FOLLOW(self->workshop, "start", choose_start, self);
    show_workshop(self, TRUE);
}

static void open_this_game(GdRulesPage *self)
{
    take_workshop(self, gd_workshop_of_rules(gd_game_rules(gd_desk_game(self->desk))), TRUE);
}

/* A copy of a shipped pack is whole, so that every part of it has a form. */
static void open_path(GdRulesPage *self, const char *path, gboolean whole)
{
    g_autoptr(GError) error = NULL;
    if (self->workshop)
        gd_workshop_flush(gd_workshop_view_workshop(GD_WORKSHOP_VIEW(self->workshop)), NULL);
    GdWorkshop *workshop =
        whole ? gd_workshop_open_whole(path, &error) : gd_workshop_open(path, &error);
    if (workshop)
        take_workshop(self, workshop, FALSE);
    else
        gd_show_error(self->desk, _("Cannot Open the Rules"), error->message);
}

static void add_start(GPtrArray *listings, const char *id, const char *title, const char *summary)
{
    GdListing listing = {g_strdup(id), g_strdup(title), g_strdup(summary), g_strdup(id), TRUE};
    g_ptr_array_insert(listings, 0, g_memdup2(&listing, sizeof listing));
}

static GPtrArray *list_starts(void)
{
    GPtrArray *listings = gd_workshop_drafts(), *packs = gd_draft_rule_sets();
    GD_EACH (GdListing, draft, listings) {
        g_autofree char *time = draft->summary;
        draft->summary = g_strdup_printf(_("Go on where you left off: %s"), time ? time : "");
    }
    add_start(packs, NOTHING, _("New rules"), _("Begin with one phase and nothing else."));
    GD_EACH (GdListing, pack, packs)
        g_clear_pointer(&pack->problem, g_free); /* the workshop is where to mend it */
    g_ptr_array_extend_and_steal(listings, packs);
    return listings;
}

static GPtrArray *list_starts_in_game(void)
{
    GPtrArray *listings = list_starts();
    add_start(listings, THIS_GAME, _("This game’s rules"),
              _("With your own counters, markers and phases."));
    return listings;
}

static void on_start_chosen(GdDesk *desk, const GdListing *listing, gpointer self)
{
    if (g_str_equal(listing->path, NOTHING))
        take_workshop(self, gd_workshop_blank(), FALSE);
    else if (!g_str_equal(listing->path, THIS_GAME))
        open_path(self, listing->path, listing->shipped);
    else if (gd_desk_game(desk))
        open_this_game(self);
}

static void choose_start(GdRulesPage *self)
{
    static const GdListingKind kinds[] = {
        {N_("Start From"), N_("Nothing to show."), list_starts, on_start_chosen,
         gd_own_file_discard},
        {N_("Start From"), N_("Nothing to show."), list_starts_in_game, on_start_chosen,
         gd_own_file_discard},
    };
    gd_show_listings(self->desk, &kinds[gd_desk_game(self->desk) != NULL], self);
}

/* Work in hand comes first. With none, the game's rules open as they are now. */
static void change_rules(GdRulesPage *self)
{
    GdWorkshop *open =
        self->workshop ? gd_workshop_view_workshop(GD_WORKSHOP_VIEW(self->workshop)) : NULL;
    if (open && self->of_this_game && gd_workshop_can_undo(open))
        show_workshop(self, TRUE);
    else if (gd_own_files_count("workshop", ".xml") > 0)
        choose_start(self);
    else
        open_this_game(self);
}

static void open_rules(GdRulesPage *self, GVariant *path)
{
    open_path(self, g_variant_get_bytestring(path), FALSE);
}

const GdAction gd_workshop_actions[] = {
    {"workshop", N_("Rules Workshop…"), "<Control><Shift>w", GD_MENU_FILE, 0,
     G_CALLBACK(choose_start)},
    {"change-rules", N_("Change These Rules…"), NULL, GD_MENU_GAME, GD_WITH_SECRETS,
     G_CALLBACK(change_rules)},
    {"open-rules", .activate = G_CALLBACK(open_rules), .parameter = "ay"},
    {NULL},
};

static void on_opened(GdRulesPage *self)
{
    self->of_this_game = FALSE;
    show_workshop(self, FALSE);
}

static gboolean on_key(GdRulesPage *self, guint key, guint code, GdkModifierType modifiers)
{
    return self->workshop && gtk_widget_get_mapped(self->workshop) &&
           gd_workshop_view_take_key(GD_WORKSHOP_VIEW(self->workshop), key, modifiers);
}

GtkWidget *gd_rules_page_new(GdDesk *desk)
{
    GdRulesPage *self =
        g_object_new(GD_TYPE_RULES_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->desk = desk;
    self->reading = gd_reading_view_new(desk);
    gtk_box_append(GTK_BOX(self), self->reading);
    GD_FOLLOW(desk, "opened", on_opened, self);
    gd_capture_keys(gd_desk_window(desk), G_CALLBACK(on_key), self);
    return GTK_WIDGET(self);
}

static void gd_rules_page_class_init(GdRulesPageClass *class)
{
}

static void gd_rules_page_init(GdRulesPage *self)
{
}
