#include "prompt.h"

#include "choice-list.h"
#include "pairing-editor.h"
#include "trace-view.h"
#include "widgets.h"

struct _GdPrompt {
    GtkBox parent;
    GtkWidget *so_far, *heading, *help, *editor_bin, *entry, *follow_up_label, *follow_up;
    GtkWidget *at_hand_title, *at_hand, *problem, *back, *confirm, *overrule;
    GdCall *call;
    GdCall *unanswered; /* the call before the answer that a warning is about */
    const GdNeed *need; /* NULL for a warning */
    GdDesk *desk;
    GtkWidget *editor; /* a choice list or a pairing editor; NULL for the entry */
    gboolean follows_up;
};

G_DEFINE_FINAL_TYPE(GdPrompt, gd_prompt, GTK_TYPE_BOX)

enum { ANSWERED, CANCELLED, N_SIGNALS };
static guint signals[N_SIGNALS];

static const char *dice_help(const GdDice *dice)
{
    if (dice->reading == GD_READ_COUNT && dice->count > 3 && !dice->watch)
        return _("Type the faces, or the count as in “3hits”. Enter alone lets Guidon roll.");
    if (dice->reading == GD_READ_SUM && dice->count > 1)
        return _("Type the faces, or the sum as in “7total”. Enter alone lets Guidon roll.");
    return _("Type the faces. Enter alone lets Guidon roll.");
}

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
        gd_label_show(self->heading, _("This step is secret"));
        gd_label_show(self->help, _("Go back to the game master’s view to see it."));
    } else if (need->kind == GD_NEED_ANSWER) {
        show_question(self, &need->question, at_hand);
    } else if (need->kind == GD_NEED_DICE) {
        gd_label_show(self->help, dice_help(&need->dice));
        list_owners(at_hand, &need->dice);
    } else {
        gd_label_show(self->help,
                      _("Type each card, as in “KH” or “10S”. Enter alone lets Guidon draw."));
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
                             self->at_hand_title, self->at_hand,         self->problem};
    for (guint i = 0; i < G_N_ELEMENTS(optional); i++)
        gtk_widget_hide(optional[i]);
}

gboolean gd_prompt_show(GdPrompt *self, GdDesk *desk, const GdCall *call, const GdOutcome *outcome)
{
    self->desk = desk;
    gboolean stopped = outcome && (outcome->verdict == GD_NEEDS || outcome->verdict == GD_WARNED);
    clear(self);
    if (!outcome || outcome->verdict != GD_WARNED || !outcome->culprit ||
        outcome->culprit[0] != '-')
        g_clear_pointer(&self->unanswered, gd_call_free);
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
    gd_set_css_class(self, "warned", !self->need);
    gtk_widget_set_visible(self->editor_bin, self->editor != NULL);
    gtk_widget_set_visible(self->entry, self->need && !self->editor);
    gtk_widget_set_visible(self->confirm, self->need != NULL);
    gtk_widget_set_visible(self->overrule, !self->need);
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

static void on_confirm(GtkWidget *widget, const char *name, GVariant *parameter)
{
    GdPrompt *self = GD_PROMPT(widget);
    if (!self->need)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCall) call = gd_call_copy(self->call);
    if (add_answers(self, call, &error)) {
        g_clear_pointer(&self->unanswered, gd_call_free);
        self->unanswered = gd_call_copy(self->call);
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

/* From a warning about an answer it goes back to the question, and the dice typed so far stand. */
static void on_cancel(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autoptr(GdCall) unanswered = g_steal_pointer(&GD_PROMPT(widget)->unanswered);
    if (unanswered)
        g_signal_emit(widget, signals[ANSWERED], 0, unanswered);
    else
        g_signal_emit(widget, signals[CANCELLED], 0);
}

static void on_entry_activated(GtkWidget *entry)
{
    gtk_widget_activate_action(entry, "prompt.confirm", NULL);
}

static void gd_prompt_finalize(GObject *object)
{
    g_clear_pointer(&GD_PROMPT(object)->call, gd_call_free);
    g_clear_pointer(&GD_PROMPT(object)->unanswered, gd_call_free);
    G_OBJECT_CLASS(gd_prompt_parent_class)->finalize(object);
}

static void add_keys(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "prompt.confirm", NULL, on_confirm);
    gtk_widget_class_install_action(class, "prompt.overrule", NULL, on_overrule);
    gtk_widget_class_install_action(class, "prompt.cancel", NULL, on_cancel);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Return, 0, "prompt.confirm", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_KP_Enter, 0, "prompt.confirm", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_o, 0, "prompt.overrule", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Escape, 0, "prompt.cancel", NULL);
}

static void gd_prompt_class_init(GdPromptClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_prompt_finalize;
    g_type_ensure(GD_TYPE_TRACE_VIEW);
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
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, back);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, confirm);
    gtk_widget_class_bind_template_child(widget_class, GdPrompt, overrule);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_activated);
    add_keys(widget_class);
    signals[ANSWERED] = g_signal_new("answered", GD_TYPE_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[CANCELLED] = gd_plain_signal(class, "cancelled");
}

static void gd_prompt_init(GdPrompt *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_button_hasten(self->back);
    gd_button_hasten(self->confirm);
    gd_button_hasten(self->overrule);
}
