/* Choosing the next battle's scenario, and who takes part. */
#include "campaign-dialogs.h"
#include "campaign.h"
#include "catalog.h"
#include "desk.h"
#include "dialog.h"
#include "load-rules.h"
#include "messages.h"
#include "option-row.h"
#include "widgets.h"

typedef struct {
    GdDialog base;
    GPtrArray *ticks; /* one for each unit that can fight, named after it */
    GdRules *rules;   /* the next battle's; the rows of options borrow from them */
} NextBattle;

static void clear(GdDialog *base)
{
    g_ptr_array_unref(((NextBattle *)base)->ticks);
    g_clear_pointer(&((NextBattle *)base)->rules, gd_rules_free);
}

static gboolean suits_campaign(const GdView *view, const char *scenario)
{
    guint newcomers = 0;
    g_autoptr(GdNode) node = gd_catalog_load_scenario(scenario, NULL);
    g_autoptr(GPtrArray) veterans =
        node ? gd_campaign_veterans(view->rules, view->state, node, &newcomers, NULL) : NULL;
    return veterans != NULL;
}

static const char *chosen_scenario(NextBattle *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(gd_dialog_get(self, "scenarios"));
    return row ? g_object_get_data(G_OBJECT(row), "scenario") : NULL;
}

static void list_options(NextBattle *self, const GdView *view, const GdNode *node)
{
    const char *const no_overlays[] = {NULL};
    GdRules *rules = gd_rules_for_battle(view->rules, view->state, node, no_overlays, NULL);
    if (!rules)
        rules = gd_load_rules(gd_node_copy(view->rules->document), NULL);
    if (!rules)
        return;
    gd_option_list_fill(gd_dialog_get(self, "options"), rules, node, view->state);
    g_clear_pointer(&self->rules, gd_rules_free);
    self->rules = rules;
    gtk_widget_set_visible(gd_dialog_get(self, "options_box"), rules->options->len > 0);
}

static void on_scenario(NextBattle *self)
{
    guint newcomers = 0;
    g_autoptr(GError) error = NULL;
    const char *scenario = chosen_scenario(self);
    if (!scenario)
        return;
    const GdView *view = gd_desk_view(self->base.desk);
    g_autoptr(GdNode) node = view ? gd_catalog_load_scenario(scenario, &error) : NULL;
    g_autoptr(GPtrArray) veterans =
        node ? gd_campaign_veterans(view->rules, view->state, node, &newcomers, &error) : NULL;
    gd_label_show(self->base.problem, error ? error->message : NULL);
    gtk_widget_set_sensitive(self->base.accept, veterans != NULL);
    if (veterans)
        list_options(self, view, node);
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (GdThing, unit, veterans)
        g_hash_table_add(named, unit->id);
    GD_EACH (GtkWidget, tick, self->ticks)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(tick),
                                    g_hash_table_contains(named, gtk_widget_get_name(tick)));

    GtkCheckButton *add = gd_dialog_get(self, "newcomers");
    g_autofree char *label = g_strdup_printf(
        ngettext("Add the scenario’s %u new unit", "Add the scenario’s %u new units", newcomers),
        newcomers);
    gtk_check_button_set_label(add, label);
    gtk_widget_set_visible(GTK_WIDGET(add), newcomers > 0);
}

static GtkListBoxRow *add_scenario(NextBattle *self, const char *scenario, const char *title)
{
    GtkWidget *row = gtk_list_box_row_new();
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(row), gd_wrapped_label(title, "campaign-row"));
    gd_name_widget(row, title);
    g_object_set_data_full(G_OBJECT(row), "scenario", g_strdup(scenario), g_free);
    gtk_list_box_append(gd_dialog_get(self, "scenarios"), row);
    return GTK_LIST_BOX_ROW(row);
}

static void list_scenarios(NextBattle *self, const GdView *view)
{
    GtkListBox *list = gd_dialog_get(self, "scenarios");
    g_autoptr(GPtrArray) listings = gd_catalog_scenarios();
    GD_EACH (GdListing, listing, listings) {
        const char *scenario = listing->shipped ? listing->id : listing->path;
        if (listing->problem || !suits_campaign(view, scenario))
            continue;
        GtkListBoxRow *row = add_scenario(self, scenario, listing->title);
        if (!gtk_list_box_get_selected_row(list) ||
            gd_is(gd_state_game(view->state), FACT_SCENARIO, listing->id))
            gtk_list_box_select_row(list, row);
    }
}

static void on_file(const char *path, gpointer data)
{
    g_autofree char *name = g_filename_display_basename(path);
    gtk_list_box_select_row(gd_dialog_get(data, "scenarios"), add_scenario(data, path, name));
}

static void browse(NextBattle *self)
{
    GdFileRequest request = {
        .title = _("Choose a Scenario"), .kind = _("Scenarios"), .patterns = "*.xml"};
    gd_choose_file(self->base.dialog, &request, on_file, self);
}

/* Ticks all of a side's units, or none if all are ticked. */
static void on_side(GtkWidget *button, NextBattle *self)
{
    gboolean all = TRUE;
    GD_EACH (GtkWidget, tick, self->ticks) {
        if (g_object_get_data(G_OBJECT(tick), "side") == button)
            all &= gtk_check_button_get_active(GTK_CHECK_BUTTON(tick));
    }
    GD_EACH (GtkWidget, tick, self->ticks) {
        if (g_object_get_data(G_OBJECT(tick), "side") == button)
            gtk_check_button_set_active(GTK_CHECK_BUTTON(tick), !all);
    }
}

static void list_side(NextBattle *self, const GdThing *side, GHashTable *armies)
{
    GtkBox *box = gd_dialog_get(self, "units");
    g_autofree char *side_name = gd_thing_name(side);
    g_autofree char *heading = g_strdup_printf(_("%s: all or none"), side_name);
    GtkWidget *button = gtk_button_new();
    gtk_button_set_child(GTK_BUTTON(button), gd_short_label(heading, NULL));
    gd_name_widget(button, heading);
    g_signal_connect(button, "clicked", G_CALLBACK(on_side), self);
    gtk_box_append(box, button);

    g_autoptr(GPtrArray) units = gd_thing_units(side);
    GD_EACH (GdThing, unit, units) {
        int present = (int)gd_army_of(armies, unit)->present;
        if (!gd_unit_is_enrolled(unit))
            continue;
        g_autofree char *title = gd_thing_title(unit);
        g_autofree char *figures = gd_msg_count("%d figure", "%d figures", present);
        g_autofree char *text = gd_msg("%s: %s", title, figures);
        g_autofree char *label = gd_text_render(text);
        GtkWidget *tick = gtk_check_button_new();
        gtk_check_button_set_child(GTK_CHECK_BUTTON(tick), gd_short_label(label, NULL));
        gd_name_widget(tick, label);
        gtk_widget_set_name(tick, unit->id);
        g_object_set_data(G_OBJECT(tick), "side", button);
        gtk_box_append(box, tick);
        /* Before the aftermath, a unit with no figures may still get some back. */
        if (present == 0 && gd_campaign_is_between(unit->state))
            gtk_widget_set_sensitive(tick, FALSE);
        else
            g_ptr_array_add(self->ticks, tick);
    }
}

static GdCall *compose(NextBattle *self)
{
    GdCall *call = gd_call_new(GD_BUILT_IN "battle");
    g_autoptr(GString) units = g_string_new(NULL);
    GD_EACH (GtkWidget, tick, self->ticks) {
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(tick)))
            g_string_append_printf(units, "%s%s", units->len ? "," : "", gtk_widget_get_name(tick));
    }
    gd_call_set(call, "scenario", chosen_scenario(self));
    gd_call_set(call, units->len ? "units" : "veterans", units->len ? units->str : "no");
    if (!gtk_check_button_get_active(gd_dialog_get(self, "newcomers")))
        gd_call_set(call, "newcomers", "no");
    g_auto(GStrv) changes = gd_option_list_changes(gd_dialog_get(self, "options"));
    g_autofree char *options = g_strjoinv(" ", changes);
    gd_call_set(call, "options", *options ? options : NULL);
    static const char *const typed[] = {"title", "date"};
    for (gsize i = 0; i < G_N_ELEMENTS(typed); i++) {
        const char *words = gtk_editable_get_text(gd_dialog_get(self, typed[i]));
        gd_call_set(call, typed[i], *words ? words : NULL);
    }
    return call;
}

static void show_play(GdDesk *desk, const GdOutcome *outcome, gpointer data)
{
    gd_desk_set_page(desk, GD_PAGE_PLAY);
}

static void accept(gpointer data)
{
    NextBattle *self = data;
    GdGame *game = gd_desk_game(self->base.desk);
    g_autoptr(GdCall) call = compose(self);
    g_autoptr(GdOutcome) stopped = gd_state_is_over(gd_game_state(game))
                                       ? gd_game_try(game, call)
                                       : gd_campaign_make_way(game, call);
    gd_desk_notice(self->base.desk, NULL);
    if (!gd_dialog_refuses(self, stopped))
        gd_dialog_finish(self, call, show_play, NULL);
}

static void show_notice(NextBattle *self, const GdState *state)
{
    GtkLabel *notice = gd_dialog_get(self, "notice");
    gtk_widget_set_visible(GTK_WIDGET(notice), !gd_campaign_is_between(state));
    gtk_label_set_text(
        notice,
        gd_state_is_over(state)
            ? _("The last battle has had no aftermath. It will be settled with the defaults.")
            : _("A battle is still being fought. It will end undecided, and be settled with the "
                "defaults."));
}

void gd_battle_dialog_open(GdDesk *desk)
{
    static const GdDialogKind kind = {
        sizeof(NextBattle), GD_UI("campaign/battle.ui"), 860, 600, accept, clear};
    NextBattle *self = gd_dialog_new(desk, &kind, _("Next Battle"), _("_Start"));
    const GdView *view = gd_desk_view(self->base.desk);
    self->ticks = g_ptr_array_new();
    show_notice(self, view->state);
    g_autoptr(GHashTable) armies = gd_campaign_armies(view->state);
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        list_side(self, side, armies);

    gtk_widget_set_sensitive(self->base.accept, FALSE);
    gtk_widget_set_visible(gd_dialog_get(self, "newcomers"), FALSE);
    g_signal_connect_swapped(gd_dialog_get(self, "scenarios"), "row-selected",
                             G_CALLBACK(on_scenario), self);
    g_signal_connect_swapped(gd_dialog_get(self, "browse"), "clicked", G_CALLBACK(browse), self);
    list_scenarios(self, view);
    gtk_window_present(self->base.dialog);
    gtk_widget_grab_focus(gd_dialog_get(self, "title"));
}
