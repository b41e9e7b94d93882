/* The centre of the page. It shows the form or the offers over the result, or else a question.
 * Next stays at its head and Go at its foot, whatever scrolls between them. */
#include "batch-list.h"
#include "bend-box.h"
#include "form.h"
#include "header-case.h"
#include "odds-chart.h"
#include "order-grid.h"
#include "panels.h"
#include "prompt.h"
#include "result-view.h"
#include "widgets.h"

#define ANSWER_EMS 11

struct _GdOrderPanel {
    GtkBox parent;
    GtkWidget *scroller, *content, *add, *go_bar, *bend_button;
    GdBendBox *bend;
    GdAgenda *agenda;
    GdWaitingList *waiting;
    GdResultView *result;
    GdOrderGrid *grid;
    GdBatchList *batch;
    GdOddsChart *odds;
    GtkWidget *form_card, *form_title, *form_box, *go, *refusal, *result_card;
    GdSituation *situation;
    GdOffers *offers;
    GdForm *form;
    GdPrompt *prompt; /* NULL until something is asked */
    GdDesk *desk;
    GtkWidget *focus_before; /* weak: where it was, outside the panel, when a question took it */
    GtkWidget *to_reveal;
    gboolean editing; /* the form itself is the source of "composed" */
};

G_DEFINE_FINAL_TYPE(GdOrderPanel, gd_order_panel, GTK_TYPE_BOX)

gboolean gd_order_panel_is_asking(GdOrderPanel *self)
{
    return self->prompt && gtk_widget_get_visible(GTK_WIDGET(self->prompt));
}

GdBatchList *gd_order_panel_batch(GdOrderPanel *self)
{
    return self->batch;
}

GdOffers *gd_order_panel_offers(GdOrderPanel *self)
{
    return self->offers;
}

/* Once the card has its place. It scrolls no further than it must, and never past the card's head.
 * Of a result only the answer must show, so that the buttons above it stay where they are. */
static void scroll_to_card(GdOrderPanel *self, GdkFrameClock *clock)
{
    g_signal_handlers_disconnect_by_func(clock, scroll_to_card, self);
    GtkAdjustment *position =
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
    GtkWidget *shown = g_steal_pointer(&self->to_reveal);
    graphene_rect_t card;
    /* The grid is worked key after key, so no result may scroll it away. */
    if (shown == self->result_card && gtk_widget_get_visible(GTK_WIDGET(self->grid)))
        shown = GTK_WIDGET(self->grid);
    if (!gtk_widget_get_visible(shown) || !gtk_widget_compute_bounds(shown, self->content, &card))
        return;
    double wanted = card.size.height;
    if (shown == self->result_card)
        wanted = MIN(wanted, ANSWER_EMS * gd_font_pixels(self));
    double foot = card.origin.y + wanted + 16 - gtk_adjustment_get_page_size(position);
    gtk_adjustment_set_value(position, MIN(card.origin.y, foot));
}

static void reveal(GdOrderPanel *self, gpointer card)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self));
    if (!clock)
        return;
    if (!self->to_reveal)
        g_signal_connect_object(clock, "layout", G_CALLBACK(scroll_to_card), self,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    self->to_reveal = card;
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static gboolean is_in_form(GdOrderPanel *self)
{
    return gd_has_focus_within(self->form_card) || gd_has_focus_within(self->go_bar);
}

static void arrange(GdOrderPanel *self)
{
    GdGame *game = gd_desk_game(self->desk);
    gboolean asking = gd_order_panel_is_asking(self);
    gboolean form = !asking && gd_desk_composed(self->desk);
    if (!form && is_in_form(self))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_widget_set_visible(self->form_card, form);
    gtk_widget_set_visible(self->go_bar, form);
    gtk_widget_set_visible(self->scroller, !asking);
    gd_waiting_list_allow(self->waiting,
                          !asking && !form && !gtk_widget_get_visible(GTK_WIDGET(self->grid)));
    gtk_widget_set_can_focus(self->result_card, !form);
    gtk_widget_set_visible(GTK_WIDGET(self->offers),
                           !asking && !form && game && !gd_game_is_read_only(game));
    gd_set_css_class(self->result_card, "earlier", asking || form);
}

void gd_order_panel_focus_form(GdOrderPanel *self)
{
    if (gtk_widget_get_visible(self->form_card) && !gd_form_focus(self->form))
        gtk_widget_grab_focus(self->go);
}

static void on_form_changed(GdOrderPanel *self)
{
    g_autoptr(GdCall) call = gd_form_call(self->form);
    if (call)
        gd_bend_box_apply(self->bend, call, NULL);
    self->editing = TRUE;
    gd_desk_compose(self->desk, call);
    self->editing = FALSE;
}

/* An action has odds if it rolls. */
static void offer_bend(GdOrderPanel *self)
{
    gtk_widget_set_visible(self->bend_button, gtk_widget_get_visible(GTK_WIDGET(self->odds)) ||
                                                  gtk_widget_get_visible(GTK_WIDGET(self->bend)));
}

static void on_bend(GdOrderPanel *self)
{
    gd_bend_box_toggle(self->bend);
    if (!gtk_widget_get_visible(GTK_WIDGET(self->bend)))
        gd_order_panel_focus_form(self);
}

gboolean gd_order_panel_pick(GdOrderPanel *self, const GdThing *unit)
{
    const GdInput *input =
        gtk_widget_get_visible(self->form_card) ? gd_form_pick(self->form, unit) : NULL;
    if (input && g_str_equal(input->id, "unit") && input->type == GD_INPUT_THING)
        gd_desk_select(self->desk, unit->id);
    return input != NULL;
}

void gd_order_panel_toggle_working(GdOrderPanel *self)
{
    gd_result_view_toggle(self->result);
}

static void on_composed(GdOrderPanel *self)
{
    const GdCall *call = gd_desk_composed(self->desk);
    const GdView *view = gd_desk_view(self->desk);
    if (self->editing)
        return;
    const GdProcedure *procedure =
        call && view ? gd_rules_procedure(view->rules, call->procedure) : NULL;
    if (procedure) {
        gd_bend_box_set(self->bend, call, 0);
        gd_form_set_call(self->form, call);
        gd_label_show(self->form_title,
                      procedure->label ? gd_header(procedure->label) : procedure->id);
        gtk_widget_hide(self->refusal);
        reveal(self, self->form_card);
    }
    arrange(self);
    if (procedure)
        on_form_changed(self); /* so that the odds see the likely values too */
}

static void open_form(GdOrderPanel *self, const GdProcedure *procedure)
{
    g_autoptr(GdCall) call = gd_call_new(procedure->id);
    const GdInput *subject = gd_procedure_subject(procedure);
    g_autoptr(GPtrArray) units = gd_desk_selection(self->desk);
    if (subject && units->len > 0) {
        g_ptr_array_set_size(units, subject->type == GD_INPUT_THINGS ? (int)units->len : 1);
        g_autofree char *ids = gd_things_ids(units);
        gd_call_set(call, "unit", ids);
    }
    gd_desk_compose(self->desk, call);
    gd_order_panel_focus_form(self);
}

static void on_open(GtkWidget *widget, const char *name, GVariant *id)
{
    GdOrderPanel *self = GD_ORDER_PANEL(widget);
    const GdProcedure *procedure =
        gd_rules_procedure(gd_desk_view(self->desk)->rules, g_variant_get_string(id, NULL));
    if (procedure)
        open_form(self, procedure);
}

static void on_focus_form(GtkWidget *widget, const char *name, GVariant *none)
{
    gd_order_panel_focus_form(GD_ORDER_PANEL(widget));
}

/* When the rules know every input, as in a melee's later rounds, a procedure skips its form: the
 * pairing is the one confirmation. */
static gboolean go_straight_to_pairing(GdOrderPanel *self, const GdProcedure *procedure)
{
    const GdThing *unit = gd_desk_selected(self->desk);
    if (!unit || gd_desk_composed(self->desk) || !gd_procedure_subject(procedure))
        return FALSE;
    g_autoptr(GdCall) call = gd_call_new(procedure->id);
    gd_call_set(call, "unit", unit->id);
    g_autoptr(GdCall) trial = gd_call_copy(call);
    gd_call_set_asking(trial, TRUE);
    g_autoptr(GdOutcome) outcome = gd_game_try(gd_desk_game(self->desk), trial);
    if (outcome->verdict != GD_NEEDS || outcome->need->kind != GD_NEED_ANSWER ||
        outcome->need->question.kind != GD_ASK_PAIRING)
        return FALSE;
    gd_desk_submit(self->desk, call);
    return TRUE;
}

/* An open form keeps the keys: a slip on a tick box must not throw away what was typed. */
gboolean gd_order_panel_take_key(GdOrderPanel *self, guint keyval, GdkModifierType modifiers)
{
    if (gd_order_grid_take_key(self->grid, keyval, modifiers))
        return TRUE;
    gunichar key = gdk_keyval_to_unicode(keyval);
    if (!key || (key >= '1' && key <= '9') || gd_order_panel_is_asking(self) || is_in_form(self) ||
        !gd_desk_has(self->desk, GD_WITH_WRITING))
        return FALSE;
    const GdProcedure *procedure = gd_offers_find_key(self->offers, key);
    if (!procedure)
        procedure = gd_offers_find_key(self->offers, g_unichar_tolower(key));
    if (!procedure)
        return FALSE;
    if ((modifiers & GDK_SHIFT_MASK) || !go_straight_to_pairing(self, procedure))
        open_form(self, procedure);
    return TRUE;
}

static void on_go(GdOrderPanel *self)
{
    g_autoptr(GdCall) call = gd_form_call(self->form);
    g_autoptr(GError) error = NULL;
    if (!call)
        return;
    if (gd_bend_box_apply(self->bend, call, &error))
        gd_desk_submit(self->desk, call);
    else
        gd_form_blame(self->form, NULL, error->message);
}

static void on_form_cancelled(GdOrderPanel *self)
{
    gd_desk_compose(self->desk, NULL);
}

static void on_answered(GdOrderPanel *self, const GdCall *call)
{
    gd_desk_submit(self->desk, call);
}

static void on_prompt_cancelled(GdOrderPanel *self)
{
    gd_desk_cancel(self->desk);
}

static void add_prompt(GdOrderPanel *self)
{
    self->prompt = g_object_new(GD_TYPE_PROMPT, "vexpand", TRUE, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gd_name_widget(GTK_WIDGET(self->prompt), _("Question"));
    g_signal_connect_swapped(self->prompt, "answered", G_CALLBACK(on_answered), self);
    g_signal_connect_swapped(self->prompt, "cancelled", G_CALLBACK(on_prompt_cancelled), self);
    gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(self->prompt), self->scroller);
}

static void show_refusal(GdOrderPanel *self, const GdOutcome *outcome)
{
    const GdCall *composed = gd_desk_composed(self->desk);
    if (composed && g_str_equal(composed->procedure, gd_desk_submitted(self->desk)->procedure)) {
        gd_form_blame(self->form, outcome->culprit, outcome->message);
        reveal(self, self->form_card);
        if (is_in_form(self) && outcome->culprit)
            gd_form_focus(self->form);
    } else {
        gd_label_show_text(self->refusal, outcome->message);
        reveal(self, self->refusal);
    }
}

static void give_back_focus(GdOrderPanel *self)
{
    GtkWidget *before = self->focus_before;
    g_clear_weak_pointer(&self->focus_before);
    if (before && gtk_widget_get_mapped(before) && gtk_widget_grab_focus(before))
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gd_order_panel_focus_form(self);
}

static void on_outcome(GdOrderPanel *self)
{
    const GdOutcome *outcome = gd_desk_outcome(self->desk);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (!self->prompt && gd_desk_is_waiting(self->desk))
        add_prompt(self);
    gboolean was_asking = gd_order_panel_is_asking(self);
    gboolean answering = self->prompt && gd_has_focus_within(self->prompt);
    if (!was_asking)
        g_set_weak_pointer(&self->focus_before, focus && !is_in_form(self) ? focus : NULL);
    if (answering)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), GTK_WIDGET(self));
    gtk_widget_hide(self->refusal);
    gboolean asking = self->prompt && gd_prompt_show(self->prompt, self->desk,
                                                     gd_desk_submitted(self->desk), outcome);
    arrange(self);
    if (asking) {
        gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
    } else if (answering) {
        give_back_focus(self);
    }
    if (outcome && outcome->verdict == GD_REFUSED)
        show_refusal(self, outcome);
}

/* The result is the log's newest entry, whoever made it. */
static void on_changed(GdOrderPanel *self, GHashTable *things)
{
    const GdView *view = gd_desk_view(self->desk);
    g_autoptr(GPtrArray) newest =
        view ? gd_view_log(view, (GdSpan){.turn = GD_ANY_TURN, .newest = 1}, NULL) : NULL;
    GdEntry *entry = newest && newest->len > 0 ? newest->pdata[newest->len - 1] : NULL;
    gd_result_view_set(self->result, entry ? entry->trace : NULL);
    gtk_widget_set_visible(self->result_card, entry && entry->trace->len > 0);
    gtk_widget_hide(self->refusal);
    if (!things && gd_order_panel_is_asking(self))
        on_outcome(self); /* the viewer may be another */
    arrange(self);
    if (!gd_order_panel_is_asking(self))
        reveal(self, self->result_card);
}

void gd_order_panel_start(GdOrderPanel *self, GdDesk *desk)
{
    self->desk = desk;
    self->form = GD_FORM(gd_form_new(self->desk));
    gtk_box_append(GTK_BOX(self->form_box), GTK_WIDGET(self->form));
    g_signal_connect_swapped(self->form, "changed", G_CALLBACK(on_form_changed), self);
    g_signal_connect_swapped(self->form, "activate", G_CALLBACK(on_go), self);
    gd_situation_start(self->situation, self->desk);
    gd_agenda_start(self->agenda, desk);
    gd_waiting_list_start(self->waiting, desk);
    gd_offers_start(self->offers, self->desk);
    gd_order_grid_start(self->grid, desk);
    GD_FOLLOW(self->desk, "changed", on_changed, self);
    GD_FOLLOW(self->desk, "composed", on_composed, self);
    GD_FOLLOW(self->desk, "outcome", on_outcome, self);
    gd_batch_list_start(self->batch, desk, self->add);
    gd_odds_chart_start(self->odds, desk);
}

static gboolean gd_order_panel_grab_focus(GtkWidget *widget)
{
    GdOrderPanel *self = GD_ORDER_PANEL(widget);
    if (!gd_order_panel_is_asking(self))
        return GTK_WIDGET_CLASS(gd_order_panel_parent_class)->grab_focus(widget);
    gd_prompt_focus(self->prompt);
    return TRUE;
}

static void gd_order_panel_dispose(GObject *object)
{
    g_clear_weak_pointer(&GD_ORDER_PANEL(object)->focus_before);
    G_OBJECT_CLASS(gd_order_panel_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *class)
{
    gtk_widget_class_set_template_from_resource(class, GD_UI("play/order-panel.ui"));
    gtk_widget_class_bind_template_child(class, GdOrderPanel, scroller);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, content);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, situation);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, agenda);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, waiting);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, go_bar);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, bend);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, bend_button);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, grid);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, batch);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, offers);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, form_card);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, form_title);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, form_box);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, odds);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, add);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, go);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, refusal);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, result_card);
    gtk_widget_class_bind_template_child(class, GdOrderPanel, result);
    gtk_widget_class_bind_template_callback(class, on_go);
    gtk_widget_class_bind_template_callback(class, on_bend);
    gtk_widget_class_bind_template_callback(class, offer_bend);
    gtk_widget_class_bind_template_callback(class, on_form_changed);
    gtk_widget_class_bind_template_callback(class, on_form_cancelled);
}

static void gd_order_panel_class_init(GdOrderPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gd_order_panel_dispose;
    GTK_WIDGET_CLASS(class)->grab_focus = gd_order_panel_grab_focus;
    g_type_ensure(GD_TYPE_SITUATION);
    g_type_ensure(GD_TYPE_ORDER_GRID);
    g_type_ensure(GD_TYPE_BATCH_LIST);
    g_type_ensure(GD_TYPE_OFFERS);
    g_type_ensure(GD_TYPE_ODDS_CHART);
    g_type_ensure(GD_TYPE_RESULT_VIEW);
    g_type_ensure(GD_TYPE_AGENDA);
    g_type_ensure(GD_TYPE_WAITING_LIST);
    g_type_ensure(GD_TYPE_BEND_BOX);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "orders.open", "s", on_open);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "orders.focus-form", NULL,
                                    on_focus_form);
    bind_template(GTK_WIDGET_CLASS(class));
}

static void gd_order_panel_init(GdOrderPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_button_hasten(self->go);
    gd_button_hasten(self->bend_button);
}
