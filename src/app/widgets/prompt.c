#include "prompt.h"

#include "bend-box.h"
#include "choice-list.h"
#include "colour.h"
#include "pad.h"
#include "pairing-editor.h"
#include "scroll-box.h"
#include "step-back.h"
#include "trace-view.h"
#include "widgets.h"

struct _GdPrompt {
    GtkBox parent;
    GtkWidget *so_far, *heading, *help, *editor_bin, *entry, *follow_up_label, *follow_up;
    GtkWidget *at_hand_title, *at_hand, *problem, *give_up, *back, *confirm, *overrule;
    GtkWidget *whose;
    GdScrollBox *scroller;
    GdPad *pad;
    GdBendBox *bend;
    GtkWidget *bend_button;
    int roll; /* the number of the one that is asked for */
    GdCall *call;
    const GdNeed *need; /* NULL for a warning */
    GdDesk *desk;
    GtkWidget *editor; /* a choice list or a pairing editor; NULL for the entry */
    gboolean follows_up;
};

G_DEFINE_FINAL_TYPE(GdPrompt, gd_prompt, GTK_TYPE_BOX)

enum { ANSWERED, CANCELLED, N_SIGNALS };
static guint signals[N_SIGNALS];

/* Whose each die is, and what it needs. */
static void list_owners(GString *list, const GdDice *dice)
{
    for (int i = 0; dice->owners && dice->needs && i < dice->count; i++) {
        g_autofree char *owner = gd_text_render(dice->owners[i]);
        g_string_append_printf(list, "%s%d. %s: %d+", i ? "\n" : "", i + 1, owner, dice->needs[i]);
    }
}

static void list_items(GString *list, const GdItem *items, int count)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *label = gd_text_render(items[i].label ? items[i].label : items[i].id);
        g_autofree char *note = gd_text_render(items[i].note);
        g_string_append_printf(list, "%s%s%s%s", list->len ? "\n" : "", label, *note ? " — " : "",
                               note);
    }
}

static void show_question(GdPrompt *self, const GdQuestion *question, GString *at_hand)
{

    gd_label_show_text(self->heading, question->prompt);
    gd_label_show_text(self->help, question->help);
    if (question->kind == GD_ASK_CHOICE)
        self->editor = gd_choice_list_new(question);
    else if (question->kind == GD_ASK_PAIRING)
        self->editor = gd_pairing_editor_new(question);
    self->follows_up = question->follow_up != NULL;
    if (self->follows_up && question->kind != GD_ASK_PAIRING) {
        gd_label_show_text(self->follow_up_label, question->follow_up);
        gtk_widget_show(self->follow_up);
    }
    if (self->editor) {
        adw_bin_set_child(ADW_BIN(self->editor_bin), self->editor);
        return;
    }
    if (question->fallback)
        gtk_editable_set_text(GTK_EDITABLE(self->entry), question->fallback);
    list_items(at_hand, question->items, question->n_items);
    gd_label_show_text(self->at_hand_title, at_hand->len ? question->items_title : NULL);
}

static void show_whose(GdPrompt *self, const GdView *view)
{
    const GdThing *side = self->need->side ? gd_state_find(view->state, self->need->side) : NULL;
    g_autofree char *name = side ? gd_thing_name(side) : NULL;
    gd_label_show(self->whose, name);
    gd_set_colour(self->whose, gd_thing_colour(side));
}

static void show_need(GdPrompt *self, const GdView *view)
{
    const GdNeed *need = self->need;
    g_autoptr(GString) at_hand = g_string_new(NULL);
    g_autofree char *wanted = gd_need_describe(need);
    gd_label_show(self->heading, wanted);
    static const char *const entry_names[] = {[GD_NEED_DICE] = N_("Dice"),
                                              [GD_NEED_CARDS] = N_("Cards"),
                                              [GD_NEED_ANSWER] = N_("Answer")};
    gd_name_widget(self->entry, _(entry_names[need->kind]));
    if (!gd_view_hears(view, need->audience)) {
        gd_label_show(self->heading, _("This Step Is Secret"));
        gd_label_show(self->help, _("Go back to the game master’s view to see it."));
    } else if (need->kind == GD_NEED_ANSWER) {
        show_question(self, &need->question, at_hand);
    } else {
        g_autofree char *hint = gd_need_hint(need);
        gd_label_show(self->help, hint);
        gd_pad_show(self->pad, need);
        show_whose(self, view);
        list_owners(at_hand, &need->dice);
    }
    gd_label_show(self->at_hand, at_hand->str);
}

static void clear(GdPrompt *self)
{
    self->editor = NULL;
    self->need = NULL;
    self->follows_up = FALSE;
    g_clear_pointer(&self->call, gd_call_free);
    adw_bin_set_child(ADW_BIN(self->editor_bin), NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    gtk_editable_set_text(GTK_EDITABLE(self->follow_up), "");
    GtkWidget *optional[] = {self->help,          self->follow_up_label, self->follow_up,
                             self->at_hand_title, self->at_hand,         self->problem,
                             self->whose};
    gd_pad_show(self->pad, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(optional); i++)
        gtk_widget_hide(optional[i]);
}

gboolean gd_prompt_show(GdPrompt *self, GdDesk *desk, const GdCall *call, const GdOutcome *outcome)
{
    self->desk = desk;
    gboolean stopped = outcome && (outcome->verdict == GD_NEEDS || outcome->verdict == GD_WARNED);
    clear(self);
    gtk_widget_set_visible(GTK_WIDGET(self), stopped);
    if (!stopped)
        return FALSE;
    const GdView *view = gd_desk_view(self->desk);
    g_autoptr(GPtrArray) trace = gd_view_trace(view, outcome->trace);
    gd_trace_view_set(GD_TRACE_VIEW(self->so_far), trace);
    gtk_widget_set_visible(self->so_far, trace->len > 0);
    self->call = gd_call_copy(call);
    self->need = outcome->verdict == GD_NEEDS ? outcome->need : NULL;
    if (self->need)
        show_need(self, view);
    else
        gd_label_show_text(self->heading, outcome->message);
    self->roll = outcome->roll;
    gd_bend_box_set(self->bend, call, self->roll);
    gtk_widget_hide(GTK_WIDGET(self->bend));
    gtk_widget_set_visible(self->bend_button, self->need && self->need->kind == GD_NEED_DICE &&
                                                  gd_view_hears(view, self->need->audience));
    gd_set_css_class(self, "warned", !self->need);
    gtk_widget_set_visible(self->editor_bin, self->editor != NULL);
    gtk_widget_set_visible(self->entry, self->need && !self->editor);
    gtk_widget_set_visible(self->confirm, self->need != NULL);
    gtk_widget_set_visible(self->overrule, !self->need);
    gtk_widget_set_visible(self->give_up,
                           call->dice->len + call->cards->len + call->answers->len > 0);
    gtk_adjustment_set_value(gd_scroll_box_adjustment(self->scroller), 0);
    return TRUE;
}

/* At a warning the focus goes to Back, so that an Enter typed ahead never overrules. */
void gd_prompt_focus(GdPrompt *self)
{
    GtkWidget *editor = self->editor;
    if (GTK_IS_LIST_BOX(editor) && gtk_list_box_get_selected_row(GTK_LIST_BOX(editor)))
        editor = GTK_WIDGET(gtk_list_box_get_selected_row(GTK_LIST_BOX(editor)));
    if (!editor)
        gtk_widget_grab_focus(self->need ? self->entry : self->back);
    else if (!gtk_widget_grab_focus(editor) && !gtk_widget_child_focus(editor, GTK_DIR_TAB_FORWARD))
        gtk_widget_grab_focus(self->confirm);
}

/* An answer that the rules refuse, such as a card drawn already, is asked for again. */
static gboolean check_answer(GdPrompt *self, const GdCall *call, GError **error)
{
    g_autoptr(GdOutcome) trial = gd_game_try(gd_desk_game(self->desk), call);
    if (trial->verdict != GD_REFUSED)
        return TRUE;
    g_autofree char *why = gd_text_render(trial->message);
    return gd_fail(error, "%s", why);
}

static char *given_answer(GdPrompt *self)
{
    if (GD_IS_PAIRING_EDITOR(self->editor))
        return gd_pairing_editor_answer(GD_PAIRING_EDITOR(self->editor));
    if (self->editor)
        return gd_choice_list_answer(self->editor);
    return g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
}

static char *given_follow_up(GdPrompt *self)
{
    if (GD_IS_PAIRING_EDITOR(self->editor))
        return gd_pairing_editor_splits(GD_PAIRING_EDITOR(self->editor));
    return g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->follow_up)));
}

static gboolean add_answers(GdPrompt *self, GdCall *call, GError **error)
{
    g_autofree char *typed = given_answer(self);
    if (!gd_need_answer(self->need, call, typed ? g_strstrip(typed) : "", error))
        return FALSE;
    if (self->follows_up) {
        g_autofree char *more = g_strstrip(given_follow_up(self));
        gd_call_add_answer(call, *more ? more : "-");
    }
    return check_answer(self, call, error);
}

/* The dice to roll and the number needed may change, so the roll is asked for anew. */
static void apply_bend(GdPrompt *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCall) call = gd_call_copy(self->call);
    if (gd_bend_box_apply(self->bend, call, &error) && check_answer(self, call, &error))
        g_signal_emit(self, signals[ANSWERED], 0, call);
    else
        gd_label_show(self->problem, error->message);
}

static void on_bend(GdPrompt *self)
{
    gboolean was_open = gtk_widget_get_visible(GTK_WIDGET(self->bend));
    if (was_open) {
        gtk_widget_hide(GTK_WIDGET(self->bend));
    } else if (gd_call_find_bend(self->call, self->roll)) {
        gd_bend_box_set(self->bend, self->call, self->roll);
    } else {
        gd_bend_box_toggle(self->bend);
    }
    gd_pad_show(self->pad, was_open ? self->need : NULL);
    gtk_widget_set_visible(self->entry, was_open);
    gtk_widget_set_visible(self->help, was_open);
    if (was_open)
        gtk_widget_grab_focus(self->entry);
}

static void on_confirm(GtkWidget *widget, const char *name, GVariant *parameter)
{
    GdPrompt *self = GD_PROMPT(widget);
    if (!self->need)
        return;
    if (gtk_widget_get_visible(GTK_WIDGET(self->bend))) {
        apply_bend(self);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCall) call = gd_call_copy(self->call);
    if (add_answers(self, call, &error)) {
        g_signal_emit(self, signals[ANSWERED], 0, call);
        return;
    }
    gd_label_show(self->problem, error->message);
    if (!self->editor)
        gtk_widget_grab_focus(self->entry);
}

static void on_overrule(GtkWidget *widget, const char *name, GVariant *parameter)
{
    GdPrompt *self = GD_PROMPT(widget);
    if (self->need || !self->call)
        return;
    g_autoptr(GdCall) call = gd_call_copy(self->call);
    call->waived++;
    g_signal_emit(self, signals[ANSWERED], 0, call);
}

static void on_cancel(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_signal_emit(widget, signals[CANCELLED], 0);
}

/* One batch or answer is asked for again, and those before it stand. */
static void on_back(GtkWidget *widget, const char *name, GVariant *parameter)
{
    GdPrompt *self = GD_PROMPT(widget);
    if (gtk_widget_get_visible(GTK_WIDGET(self->bend))) {
        on_bend(self);
        return;
    }
    g_autoptr(GdCall) earlier = self->call ? gd_step_back(self->desk, self->call) : NULL;
    if (earlier)
        g_signal_emit(self, signals[ANSWERED], 0, earlier);
    else
        g_signal_emit(self, signals[CANCELLED], 0);
}

static void on_number(GtkWidget *widget, const char *name, GVariant *digits)
{
    GdPrompt *self = GD_PROMPT(widget);
    int number;
    if (!self->need || !gd_parse_int(g_variant_get_string(digits, NULL), &number))
        return;
    g_autoptr(GdCall) call = gd_call_copy(self->call);
    gd_need_answer_number(self->need, call, number);
    g_signal_emit(self, signals[ANSWERED], 0, call);
}

static int count_words(const char *typed)
{
    g_autoptr(GdCall) scratch = gd_call_new("");
    gd_call_add_cards(scratch, typed);
    return (int)scratch->cards->len;
}

/* The last die or card of a batch confirms it. After a wrong batch, a click starts afresh. */
static void on_piece(GtkWidget *widget, const char *name, GVariant *piece)
{
    GdPrompt *self = GD_PROMPT(widget);
    if (!self->need)
        return;
    GtkEditable *entry = GTK_EDITABLE(self->entry);
    int wanted = self->need->kind == GD_NEED_DICE ? self->need->dice.count : self->need->draw.count;
    const char *so_far = gtk_editable_get_text(entry);
    g_autofree char *typed = g_strconcat(count_words(so_far) < wanted ? so_far : "", " ",
                                         g_variant_get_string(piece, NULL), NULL);
    gtk_editable_set_text(entry, g_strstrip(typed));
    gtk_editable_set_position(entry, -1);
    if (count_words(typed) == wanted)
        on_confirm(widget, name, NULL);
}

static void on_leave(GtkWidget *widget, const char *name, GVariant *none)
{
    gtk_editable_set_text(GTK_EDITABLE(GD_PROMPT(widget)->entry), "");
    on_confirm(widget, name, NULL);
}

static void on_entry_cleared(GtkEditable *entry)
{
    gtk_editable_set_text(entry, "");
}

static void on_entry_activated(GtkWidget *entry)
{
    gtk_widget_activate_action(entry, "prompt.confirm", NULL);
}

static void gd_prompt_finalize(GObject *object)
{
    g_clear_pointer(&GD_PROMPT(object)->call, gd_call_free);
    G_OBJECT_CLASS(gd_prompt_parent_class)->finalize(object);
}

static void add_keys(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "prompt.confirm", NULL, on_confirm);
    gtk_widget_class_install_action(class, "prompt.overrule", NULL, on_overrule);
    gtk_widget_class_install_action(class, "prompt.back", NULL, on_back);
    gtk_widget_class_install_action(class, "prompt.cancel", NULL, on_cancel);
    gtk_widget_class_install_action(class, "prompt.number", "s", on_number);
    gtk_widget_class_install_action(class, "prompt.piece", "s", on_piece);
    gtk_widget_class_install_action(class, "prompt.leave", "s", on_leave);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Return, 0, "prompt.confirm", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_KP_Enter, 0, "prompt.confirm", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_o, 0, "prompt.overrule", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Escape, 0, "prompt.back", NULL);
}

static void gd_prompt_class_init(GdPromptClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_prompt_finalize;
    g_type_ensure(GD_TYPE_TRACE_VIEW);
    g_type_ensure(GD_TYPE_SCROLL_BOX);
    g_type_ensure(GD_TYPE_PAD);
    g_type_ensure(GD_TYPE_BEND_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("widgets/prompt.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, so_far);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, heading);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, help);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, editor_bin);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, entry);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, follow_up_label);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, follow_up);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, at_hand_title);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, at_hand);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, problem);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, scroller);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, whose);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, pad);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, give_up);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, back);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, confirm);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, overrule);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_cleared);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, bend);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, bend_button);
    gtk_widget_class_bind_template_callback(widget_class, on_bend);
    gtk_widget_class_bind_template_callback(widget_class, apply_bend);
    add_keys(widget_class);
    signals[ANSWERED] = g_signal_new("answered", GD_TYPE_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[CANCELLED] = gd_plain_signal(class, "cancelled");
}

static void gd_prompt_init(GdPrompt *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_button_hasten(self->bend_button);
    gd_button_hasten(self->back);
    gd_button_hasten(self->confirm);
    gd_button_hasten(self->overrule);
}
