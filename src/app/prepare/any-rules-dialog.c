/* What is typed is played into a draft in memory, by the ordinary procedures. Only when all of it
 * has been accepted does the draft become a scenario, and that a game with a file. */
#include "any-rules-dialog.h"

#include "calls.h"
#include "counter-spec.h"
#include "dialog.h"
#include "import.h"
#include "improvise.h"
#include "messages.h"
#include "own-rules.h"
#include "scenario.h"
#include "setup-dialog.h"
#include "transfer.h"
#include "widgets.h"

#define MOST_SIDES 4

typedef struct {
    GtkEditable *name;
    GtkTextView *units;
} Side;

typedef struct {
    GdDialog base;
    Side sides[MOST_SIDES];
    guint n_sides;
    gboolean is_edited;
} GdAnyRulesDialog;

static char *typed_in(gpointer entry)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
}

/* Frees the outcome. A refusal is shown, with the focus on what caused it. */
static gboolean accepted(GdAnyRulesDialog *self, GdOutcome *outcome, gpointer culprit)
{
    gboolean done = outcome->verdict == GD_DONE;
    if (!done) {
        gd_label_show_text(self->base.problem, outcome->message);
        gtk_widget_grab_focus(culprit);
    }
    gd_outcome_free(outcome);
    return done;
}

/* Frees the call. */
static GdOutcome *perform(GdGame *draft, GdCall *call)
{
    GdOutcome *outcome = gd_game_do(draft, call);
    gd_call_free(call);
    return outcome;
}

static GdOutcome *add_counter(GdGame *draft, const char *typed)
{
    return perform(draft, gd_counter_spec_parse(typed));
}

static GdOutcome *add_marker(GdGame *draft, const char *typed)
{
    return perform(draft, gd_call_of("add-marker", "name", typed, NULL));
}

static gboolean add_each(GdAnyRulesDialog *self, GdGame *draft, const char *entry_id,
                         GdOutcome *(*add)(GdGame *draft, const char *typed))
{
    GtkEditable *entry = gd_dialog_get(self, entry_id);
    g_auto(GStrv) items = g_strsplit(gtk_editable_get_text(entry), ",", -1);
    for (char **item = items; *item; item++) {
        if (*g_strstrip(*item) && !accepted(self, add(draft, *item), entry))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_forces(GdAnyRulesDialog *self, GdGame *draft, guint nth)
{
    const Side *side = &self->sides[nth];
    const GPtrArray *sides = gd_state_all(gd_game_state(draft), GD_KIND_SIDE);
    g_autofree char *name = typed_in(side->name);
    g_autofree char *units = NULL;
    g_object_get(gtk_text_view_get_buffer(side->units), "text", &units, NULL);
    gboolean has_units = units[strspn(units, " \t\n")] != '\0';
    if (!*name && !has_units)
        return TRUE;

    /* The scenario has two sides to begin with. */
    gboolean is_new = nth >= 2;
    GdOutcome *named =
        is_new ? perform(draft, gd_call_of("add-side", "name", name, NULL))
               : perform(draft, gd_call_of("set", "unit", ((GdThing *)sides->pdata[nth])->id,
                                           "name", name, NULL));
    if (!accepted(self, named, side->name))
        return FALSE;
    sides = gd_state_all(gd_game_state(draft), GD_KIND_SIDE);
    const GdThing *thing = sides->pdata[is_new ? sides->len - 1 : nth];
    return !has_units || accepted(self, gd_import_text(draft, units, thing->id), side->units);
}

static gboolean fill_draft(GdAnyRulesDialog *self, GdGame *draft)
{
    GtkEditable *title = gd_dialog_get(self, "title"), *phases = gd_dialog_get(self, "phases");
    g_autofree char *name = typed_in(title);
    guint order = gtk_drop_down_get_selected(gd_dialog_get(self, "order"));
    if (!accepted(self,
                  perform(draft, gd_call_of("describe", "title", *name ? name : NULL, "summary", "",
                                            NULL)),
                  title) ||
        !accepted(self,
                  perform(draft, gd_call_of("phases", "names", gtk_editable_get_text(phases),
                                            "sides", gd_turn_orders[order].id, NULL)),
                  phases))
        return FALSE;
    /* Before the units, so that a pasted column of that name fills the counter. */
    if (!add_each(self, draft, "counters", add_counter) ||
        !add_each(self, draft, "markers", add_marker))
        return FALSE;
    for (guint i = 0; i < self->n_sides; i++) {
        if (!add_forces(self, draft, i))
            return FALSE;
    }
    return TRUE;
}

/* NULL once the trouble has been shown. */
static GdGame *create_game(GdAnyRulesDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = typed_in(gd_dialog_get(self, "title"));
    gboolean keep = gtk_check_button_get_active(gd_dialog_get(self, "keep"));
    if (keep && !*name) {
        gd_label_show(self->base.problem, _("Give the game a name to keep it under."));
        gtk_widget_grab_focus(gd_dialog_get(self, "title"));
        return NULL;
    }
    g_autoptr(GdGame) draft =
        gd_game_create(NULL, &(GdSetup){.scenario = GD_ANY_RULES, .draft = TRUE}, &error);
    if (draft && !fill_draft(self, draft))
        return NULL;

    if (draft && keep)
        g_free(gd_scenario_save(draft, TRUE, &error));
    GdGame *game = NULL;
    if (!error) {
        const GdThing *heading = gd_state_game(gd_game_state(draft));
        g_autoptr(GdNode) scenario = gd_scenario_write(gd_game_rules(draft), heading->state);
        /* The next battle of a campaign starts from this id. */
        gd_node_set(scenario, "id", gd_get_text(heading, FACT_SCENARIO));
        game = gd_setup_create_game(gd_node_get(scenario, "title"),
                                    &(GdSetup){.document = scenario}, &error);
    }
    gd_label_show(self->base.problem, error ? error->message : NULL);
    return game;
}

static gboolean start_game(GdAnyRulesDialog *self)
{
    GdDesk *desk = self->base.desk;
    GdGame *game = create_game(self);
    if (!game)
        return FALSE;
    gtk_window_destroy(self->base.dialog);
    gd_desk_set_game(desk, game);
    return TRUE;
}

static void start(gpointer self)
{
    start_game(self);
}

static void on_roster_chosen(const char *path, gpointer data)
{
    GdAnyRulesDialog *self = data;
    GdDesk *desk = self->base.desk;
    g_autofree char *roster = g_strdup(path);
    if (start_game(self))
        gd_import_path(roster, desk);
}

static void on_import_clicked(GdAnyRulesDialog *self)
{
    gd_choose_file(self->base.dialog, &(GdFileRequest){.title = _("Import a Roster")},
                   on_roster_chosen, self);
}

static void on_edited(GdAnyRulesDialog *self)
{
    self->is_edited = TRUE;
}

static void watch(GdAnyRulesDialog *self, gpointer text)
{
    g_signal_connect_swapped(text, "changed", G_CALLBACK(on_edited), self);
}

/* Two armies are a lot of typing to lose to one Escape. */
static gboolean on_close_request(GdAnyRulesDialog *self)
{
    if (!self->is_edited)
        return FALSE;
    AdwMessageDialog *question = gd_message_new(self->base.desk, _("Discard This Set-Up?"),
                                                _("What you have typed will be lost."));
    adw_message_dialog_set_response_label(question, "close", _("_Stay"));
    gd_message_offer(question, _("_Discard"), G_CALLBACK(gtk_window_destroy), self->base.dialog);
    adw_message_dialog_set_default_response(question, "close");
    gtk_window_set_transient_for(GTK_WINDOW(question), self->base.dialog);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(question), TRUE);
    gtk_window_present(GTK_WINDOW(question));
    return TRUE;
}

static void add_side(GdAnyRulesDialog *self, const char *name)
{
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(GD_UI("prepare/any-rules-side.ui"));
    Side *side = &self->sides[self->n_sides++];
    side->name = GTK_EDITABLE(gtk_builder_get_object(ui, "name"));
    side->units = GTK_TEXT_VIEW(gtk_builder_get_object(ui, "units"));
    g_autofree char *name_label = g_strdup_printf(_("Name of side %d"), (int)self->n_sides);
    g_autofree char *units_label = g_strdup_printf(_("Units of side %d"), (int)self->n_sides);
    gd_name_widget(side->name, name_label);
    gd_name_widget(side->units, units_label);
    gtk_editable_set_text(side->name, name);
    watch(self, side->name);
    watch(self, gtk_text_view_get_buffer(side->units));
    gtk_box_append(gd_dialog_get(self, "sides"), GTK_WIDGET(gtk_builder_get_object(ui, "side")));
}

static void on_add_side_clicked(GdAnyRulesDialog *self, GtkWidget *button)
{
    add_side(self, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->sides[self->n_sides - 1].name));
    gtk_widget_set_sensitive(button, self->n_sides < MOST_SIDES);
}

static void take_turn(GdAnyRulesDialog *self, const GdUsualTurn *turn)
{
    gtk_editable_set_text(gd_dialog_get(self, "phases"), _(turn->names));
    gtk_drop_down_set_selected(gd_dialog_get(self, "order"),
                               gd_choice_find(gd_turn_orders, turn->sides) - gd_turn_orders);
}

static void on_usual_turn(GdAnyRulesDialog *self, GVariant *which)
{
    for (const GdUsualTurn *turn = gd_usual_turns; turn->names; turn++) {
        if (g_str_equal(turn->names, g_variant_get_string(which, NULL)))
            take_turn(self, turn);
    }
}

static void list_turns(GdAnyRulesDialog *self)
{
    g_autoptr(GtkStringList) orders = gtk_string_list_new(NULL);
    for (const GdChoice *order = gd_turn_orders; order->id; order++)
        gtk_string_list_append(orders, gd_label(order->label));
    gtk_drop_down_set_model(gd_dialog_get(self, "order"), G_LIST_MODEL(orders));

    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) usual = g_simple_action_new("usual", G_VARIANT_TYPE_STRING);
    g_signal_connect_swapped(usual, "activate", G_CALLBACK(on_usual_turn), self);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(usual));
    gtk_widget_insert_action_group(GTK_WIDGET(self->base.dialog), "turn", G_ACTION_GROUP(actions));
    g_autoptr(GMenu) menu = g_menu_new();
    for (const GdUsualTurn *turn = gd_usual_turns; turn->names; turn++)
        gd_menu_add(menu, _(turn->names), "turn.usual", turn->names);
    gd_menu_button_set_menu(gd_dialog_get(self, "usual"), menu);
    gd_name_widget(gd_dialog_get(self, "usual"), _("Usual Turns"));
    take_turn(self, gd_usual_turns);
}

static void clear(GdDialog *self)
{
}

void gd_any_rules_dialog_show(GdDesk *desk)
{
    int width = MIN(1200, 66 * gd_font_pixels(gd_desk_window(desk)));
    GdDialogKind kind = {
        sizeof(GdAnyRulesDialog), GD_UI("prepare/any-rules-dialog.ui"), width, 660, start, clear};
    GdAnyRulesDialog *self = gd_dialog_new(desk, &kind, _("Any Rules"), C_("button", "Start"));
    add_side(self, _("Red"));
    add_side(self, _("Blue"));
    list_turns(self);
    static const char *const entries[] = {"phases", "counters", "markers", "title"};
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        watch(self, gd_dialog_get(self, entries[i]));
    g_signal_connect_swapped(self->base.dialog, "close-request", G_CALLBACK(on_close_request),
                             self);
    g_signal_connect_swapped(gd_dialog_get(self, "add_side"), "clicked",
                             G_CALLBACK(on_add_side_clicked), self);
    g_signal_connect_swapped(gd_dialog_get(self, "import"), "clicked",
                             G_CALLBACK(on_import_clicked), self);
    gtk_window_present(self->base.dialog);
    gtk_widget_grab_focus(GTK_WIDGET(self->sides[0].name));
}
