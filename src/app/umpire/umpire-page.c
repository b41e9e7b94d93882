/* It holds a few dozen cards at most, so it is built again after each change while it shows. */
#include "umpire-page.h"

#include "call-button.h"
#include "table-dialog.h"
#include "umpire-cards.h"
#include "umpire.h"
#include "widgets.h"
#include "wrap-box.h"

#define GD_TYPE_UMPIRE_PAGE (gd_umpire_page_get_type())
G_DECLARE_FINAL_TYPE(GdUmpirePage, gd_umpire_page, GD, UMPIRE_PAGE, GtkBox)

struct _GdUmpirePage {
    GtkBox parent;
    GtkWidget *when, *terms, *tools, *scores, *objectives, *events, *couriers, *tables;
    GdDesk *desk;
};

G_DEFINE_FINAL_TYPE(GdUmpirePage, gd_umpire_page, GTK_TYPE_BOX)

static GtkWidget *form_button(GdUmpirePage *self, const char *label, GdCall *call)
{
    return gd_call_button(self->desk, gtk_button_new_with_mnemonic(label), GD_CLICK_ASKS, call);
}

static char *describe_turn(const GdState *state)
{
    int turn = gd_get_int(gd_state_game(state), FACT_TURN);
    if (gd_is_preparing(state))
        return gd_msg("Before the battle");
    if (gd_state_is_over(state))
        return gd_msg("The battle is over.");
    g_autofree char *time = gd_clock_time(state, turn);
    g_autofree char *count = gd_last_turn(state) >= MAX(turn, 1)
                                 ? gd_msg("Turn %d of %d", turn, gd_last_turn(state))
                                 : gd_msg("Turn %d", turn);
    return g_strjoin(" · ", count, time, NULL);
}

static char *describe_terms(const GdState *state)
{
    GString *terms = g_string_new(NULL);
    g_autofree char *scoring = gd_scoring_describe(state);
    g_autofree char *clock = gd_clock_describe(state);
    if (gd_is_preparing(state) && gd_last_turn(state) > 0)
        gd_append_text(terms, " ", gd_msg("The last turn is turn %d.", gd_last_turn(state)));
    if (clock)
        gd_append_text(terms, " ", g_steal_pointer(&clock));
    if (scoring)
        gd_append_text(terms, " ", gd_msg("Points for enemy losses: %s.", scoring));
    else
        gd_append_text(terms, " ", gd_msg("Enemy losses give no points."));
    return g_string_free(terms, FALSE);
}

static void add_tool(GdUmpirePage *self, const char *label, const char *procedure)
{
    gtk_widget_set_parent(form_button(self, label, gd_call_for(procedure, NULL)), self->tools);
}

static void show_heading(GdUmpirePage *self, const GdState *state)
{
    g_autofree char *turn = describe_turn(state);
    g_autofree char *terms = describe_terms(state);
    gd_label_show_text(self->when, turn);
    gd_label_show_text(self->terms, terms);
    gd_unparent_children(self->tools);
    add_tool(self, _("_Clock and Last Turn…"), "clock");
    add_tool(self, _("Points for _Losses…"), "scoring");
    if (gd_is_preparing(state))
        return;
    add_tool(self, _("Award _Points…"), "score");
    add_tool(self, _("Call T_ime…"), "end");
}

static void show_scores(GdUmpirePage *self, const GdState *state)
{
    g_autoptr(GArray) scores = gd_scores(state);
    const GdThing *leader = gd_score_leader(state);
    gtk_widget_set_visible(self->scores, !gd_is_preparing(state));
    for (GtkWidget *child; (child = gtk_widget_get_first_child(self->scores));)
        gtk_flow_box_remove(GTK_FLOW_BOX(self->scores), child);
    gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->scores), CLAMP(scores->len, 1, 4));
    for (guint i = 0; i < scores->len; i++) {
        const GdScore *score = &g_array_index(scores, GdScore, i);
        GtkWidget *card = gd_score_card(self->desk, score, score->side == leader);
        gtk_flow_box_append(GTK_FLOW_BOX(self->scores), card);
        gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
    }
}

typedef struct {
    const char *title, *hint;
    GPtrArray *(*list)(const GdState *state);
    GtkWidget *(*card)(GdDesk *desk, const GdThing *record);
} Section;

static const Section objectives = {
    N_("Objectives"),
    N_("Add the bridge, the hill or the village that the battle is about. Then one click says who "
       "holds it, and Guidon keeps the score."),
    gd_objectives, gd_objective_card};
static const Section events = {
    N_("Events"),
    N_("Set something for a later turn, or leave its turn to secret dice: nightfall, a storm, "
       "reinforcements. It comes up by itself when its time comes."),
    gd_events, gd_event_card};
static const Section couriers = {
    N_("Couriers"),
    N_("Nobody is on the road. In a battle, send an order that takes some turns to arrive. You can "
       "hold it up or lose it on the way."),
    gd_messages, gd_message_card};
static const Section tables = {
    N_("Tables"),
    N_("Type in a table of weather or random events from your rule book, and roll on it with one "
       "click."),
    gd_tables, gd_table_card};

/* `adder` may be NULL. */
static void show_section(GdUmpirePage *self, GtkWidget *box, const Section *section,
                         GtkWidget *adder)
{
    GtkWidget *top = gd_wrap_box_new(6);
    GtkWidget *title = gd_short_label(_(section->title), "title-3");
    gtk_widget_set_hexpand(title, TRUE);
    gtk_widget_set_parent(title, top);
    if (adder)
        gtk_widget_set_parent(adder, top);
    gd_unparent_children(box);
    gtk_box_append(GTK_BOX(box), top);

    g_autoptr(GPtrArray) records = section->list(gd_desk_view(self->desk)->state);
    if (records->len == 0)
        gtk_box_append(GTK_BOX(box), gd_wrapped_label(_(section->hint), "dim-label"));
    GD_EACH (GdThing, record, records)
        gtk_box_append(GTK_BOX(box), section->card(self->desk, record));
}

static void on_add_table(GdUmpirePage *self)
{
    gd_table_dialog_open(self->desk, NULL);
}

static void show_sections(GdUmpirePage *self, const GdState *state)
{
    show_section(self, self->objectives, &objectives,
                 form_button(self, _("Add _Objective…"), gd_call_for("add-objective", NULL)));
    show_section(self, self->events, &events,
                 form_button(self, _("Schedule _Event…"), gd_call_for("schedule", NULL)));

    GtkWidget *send = NULL;
    if (!gd_is_preparing(state)) {
        GdCall *call = gd_call_for("send", NULL);
        gd_call_set(call, "delay", "1");
        send = form_button(self, _("Send _Message…"), call);
    }
    show_section(self, self->couriers, &couriers, send);

    GtkWidget *add = gtk_button_new_with_mnemonic(_("Add _Table…"));
    g_object_set(add, "name", "add-table", "sensitive", gd_desk_has(self->desk, GD_WITH_WRITING),
                 NULL);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(on_add_table), self);
    show_section(self, self->tables, &tables, add);
}

static gboolean focus_named(GtkWidget *widget, const char *name)
{
    if (g_str_equal(gtk_widget_get_name(widget), name))
        return gtk_widget_grab_focus(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (focus_named(child, name))
            return TRUE;
    }
    return FALSE;
}

static void show_page(GdUmpirePage *self)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!view || !view->is_gm || gd_desk_page(self->desk) != GD_PAGE_UMPIRE)
        return;
    GtkWindow *window = gd_desk_window(self->desk);
    g_autofree char *focused = NULL;
    if (gd_has_focus_within(self)) {
        focused = g_strdup(gtk_widget_get_name(gtk_window_get_focus(window)));
        gtk_window_set_focus(window, NULL);
    }
    show_heading(self, view->state);
    show_scores(self, view->state);
    show_sections(self, view->state);
    if (focused && !focus_named(GTK_WIDGET(self), focused))
        gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

static void gd_umpire_page_class_init(GdUmpirePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("umpire/umpire-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdUmpirePage, when);
    gtk_widget_class_bind_template_child(widget_class, GdUmpirePage, terms);
    gtk_widget_class_bind_template_child(widget_class, GdUmpirePage, tools);
    gtk_widget_class_bind_template_child(widget_class, GdUmpirePage, scores);
    gtk_widget_class_bind_template_child(widget_class, GdUmpirePage, objectives);
    gtk_widget_class_bind_template_child(widget_class, GdUmpirePage, events);
    gtk_widget_class_bind_template_child(widget_class, GdUmpirePage, couriers);
    gtk_widget_class_bind_template_child(widget_class, GdUmpirePage, tables);
}

static void gd_umpire_page_init(GdUmpirePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *gd_umpire_page_new(GdDesk *desk)
{
    GdUmpirePage *self = g_object_new(GD_TYPE_UMPIRE_PAGE, NULL);
    self->desk = desk;
    GD_FOLLOW(desk, "changed", show_page, self);
    g_signal_connect(self, "map", G_CALLBACK(show_page), NULL);
    return GTK_WIDGET(self);
}
