#include "details-view.h"

#include "form.h"
#include "handouts-view.h"
#include "procedure-dialog.h"
#include "widgets.h"

#define PAUSE_SECONDS 3

/* One of the texts. A side's or a player's is a secret briefing. */
typedef struct {
    GtkWidget *widget; /* a GtkEntry or a GtkTextView */
    const char *input, *key;
    char *reader; /* the id of that side or player */
    const char *procedure, *reader_input;
    char *stored; /* as the game had it when last seen */
} Field;

struct _GdDetailsView {
    GtkBox parent;
    GtkWidget *texts, *secrets, *options, *rules, *handouts;
    GdForm *form;
    GdDesk *desk;
    GArray *fields;
    char *layout;   /* the sides and players that have fields */
    char *settings; /* the options that the form was made from */
    guint pause;
    gboolean storing;
};

G_DEFINE_FINAL_TYPE(GdDetailsView, gd_details_view, GTK_TYPE_BOX)

static const struct {
    const char *input, *key, *label;
    gboolean is_long;
} game_texts[] = {
    {"title", FACT_NAME, N_("Title")},
    {"date", FACT_DATE, N_("Date")},
    {"summary", FACT_SUMMARY, N_("Summary")},
    {"briefing", FACT_BRIEFING, N_("Briefing"), TRUE},
    {"victory", FACT_VICTORY, N_("Victory conditions"), TRUE},
};

static void field_clear(gpointer data)
{
    g_free(((Field *)data)->reader);
    g_free(((Field *)data)->stored);
}

static GObject *holder_of(const Field *field)
{
    return GTK_IS_TEXT_VIEW(field->widget)
               ? G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field->widget)))
               : G_OBJECT(field->widget);
}

static GdCall *change_in(Field *field)
{
    g_autofree char *typed = NULL;
    g_object_get(holder_of(field), "text", &typed, NULL);
    g_autofree char *words = g_strstrip(gd_text_clean(typed));
    if (!field->stored || g_str_equal(words, field->stored) ||
        (!*words && g_str_equal(field->key, FACT_NAME)))
        return NULL;
    GdCall *call = gd_call_new(field->procedure);
    if (field->reader)
        gd_call_set(call, field->reader_input, field->reader);
    gd_call_set(call, field->input, words);
    g_free(field->stored);
    field->stored = g_steal_pointer(&words);
    return call;
}

static char *spell_settings(const GdView *view)
{
    GString *settings = g_string_new(NULL);
    g_string_printf(settings, "%p", (gconstpointer)view->rules);
    GD_EACH (GdOption, option, view->rules->options)
        g_string_append_printf(settings, " %s",
                               gd_rules_setting(view->rules, view->state, option->id));
    return g_string_free(settings, FALSE);
}

static void commit_options(GdDetailsView *self)
{
    GdDesk *desk = self->desk;
    g_autoptr(GdCall) call = gd_form_changes(self->form);
    g_autoptr(GdOutcome) outcome = call ? gd_desk_do(desk, call) : NULL;
    g_autofree char *cause = outcome && outcome->message ? gd_text_render(outcome->message) : NULL;
    gd_form_blame(self->form, outcome ? outcome->culprit : NULL, cause);
    if (!outcome || outcome->verdict != GD_DONE)
        return;
    gd_form_settle(self->form);
    g_free(self->settings);
    self->settings = spell_settings(gd_desk_view(desk));
}

void gd_details_view_commit(GdDetailsView *self)
{
    g_clear_handle_id(&self->pause, g_source_remove);
    if (self->storing || !self->layout)
        return;
    self->storing = TRUE;
    for (guint i = 0; i < self->fields->len; i++) {
        g_autoptr(GdCall) call = change_in(&g_array_index(self->fields, Field, i));
        if (call)
            gd_procedure_dialog_run(self->desk, call, NULL, NULL);
    }
    commit_options(self);
    self->storing = FALSE;
}

static gboolean on_pause(gpointer data)
{
    GD_DETAILS_VIEW(data)->pause = 0;
    gd_details_view_commit(data);
    return G_SOURCE_REMOVE;
}

static void on_typed(GdDetailsView *self)
{
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add_seconds(PAUSE_SECONDS, on_pause, self);
}

static void commit_on_leaving(GdDetailsView *self, GtkWidget *widget)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(gd_details_view_commit), self);
    gtk_widget_add_controller(widget, focus);
}

static void add_field(GdDetailsView *self, GtkWidget *box, const char *label, gboolean is_long,
                      Field field)
{
    field.widget = is_long ? g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                          "accepts-tab", FALSE, NULL)
                           : gtk_entry_new();
    GtkWidget *frame = field.widget;
    if (is_long) {
        frame = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", field.widget, "has-frame", TRUE,
                             "vexpand", TRUE, "min-content-height", 90, "hscrollbar-policy",
                             GTK_POLICY_NEVER, NULL);
    } else {
        g_signal_connect_swapped(field.widget, "activate", G_CALLBACK(gd_details_view_commit),
                                 self);
    }
    gd_name_widget(field.widget, label);
    g_signal_connect_object(holder_of(&field), "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED);
    commit_on_leaving(self, field.widget);
    gtk_box_append(GTK_BOX(box), gd_short_label(label, "prepare-heading"));
    gtk_box_append(GTK_BOX(box), frame);
    g_array_append_val(self->fields, field);
}

static void add_secret(GdDetailsView *self, const GdThing *reader)
{
    g_autofree char *name = gd_thing_name(reader);
    g_autofree char *label = g_strdup_printf(_("Secret briefing: %s"), name);
    Field field = {NULL,
                   "text",
                   FACT_BRIEFING,
                   g_strdup(reader->id),
                   GD_BUILT_IN "brief",
                   gd_kind_name(reader->kind)};
    if (reader->kind == GD_KIND_PLAYER) {
        field.key = FACT_PLAYER_BRIEFING;
        field.procedure = GD_BUILT_IN "role";
    }
    add_field(self, self->secrets, label, TRUE, field);
}

/* A player has a box once he has a role or a briefing. */
static void lay_out_secrets(GdDetailsView *self, const GdView *view)
{
    g_autoptr(GPtrArray) readers = g_ptr_array_new();
    g_ptr_array_extend(readers, (GPtrArray *)gd_state_all(view->state, GD_KIND_SIDE), NULL, NULL);
    GD_EACH (GdThing, player, gd_state_all(view->state, GD_KIND_PLAYER))
        if (gd_has(player, FACT_PLAYER_ROLE) || gd_has(player, FACT_PLAYER_BRIEFING))
            g_ptr_array_add(readers, player);
    g_autoptr(GString) layout = g_string_new(NULL);
    GD_EACH (GdThing, reader, readers)
        g_string_append_printf(layout, "%s=%s\n", reader->id, gd_get_text(reader, FACT_NAME));
    if (g_strcmp0(layout->str, self->layout) == 0)
        return;
    g_clear_pointer(&self->layout, g_free);
    g_array_set_size(self->fields, G_N_ELEMENTS(game_texts));
    gd_unparent_children(self->secrets);
    GD_EACH (GdThing, reader, readers)
        add_secret(self, reader);
    add_field(self, self->secrets, _("For the GM alone"), TRUE,
              (Field){NULL, "text", FACT_GM_TEXT, NULL, GD_BUILT_IN "gm-text"});
    self->layout = g_strdup(layout->str);
}

/* What the GM is typing stays, unless the game's own text has changed under it. */
static void show_field(Field *field, const GdView *view)
{
    const GdThing *thing =
        field->reader ? gd_state_find(view->state, field->reader) : gd_state_game(view->state);
    g_autofree char *text = gd_thing_text(thing, field->key);
    g_autofree char *words = g_strstrip(gd_text_render(text));
    if (g_strcmp0(words, field->stored) == 0)
        return;
    g_object_set(holder_of(field), "text", words, NULL);
    g_free(field->stored);
    field->stored = g_steal_pointer(&words);
}

static void show_options(GdDetailsView *self, const GdView *view)
{
    g_autofree char *settings = view ? spell_settings(view) : NULL;
    if (g_strcmp0(settings, self->settings) == 0)
        return;
    if (view)
        gd_form_set_values(self->form, gd_values_form_of_options(view));
    else
        gd_form_set_call(self->form, NULL);
    g_free(self->settings);
    self->settings = g_steal_pointer(&settings);
}

void gd_details_view_show(GdDetailsView *self, const GdView *view)
{
    if (self->storing)
        return;
    gd_handouts_fill(self->handouts, self->desk, view);
    if (view) {
        lay_out_secrets(self, view);
        gd_label_show(self->rules, gd_label(view->rules->name));
    } else {
        g_clear_pointer(&self->layout, g_free);
    }
    for (guint i = 0; i < self->fields->len; i++) {
        Field *field = &g_array_index(self->fields, Field, i);
        if (view)
            show_field(field, view);
        else
            g_clear_pointer(&field->stored, g_free);
    }
    show_options(self, view);
}

void gd_details_view_attach(GdDetailsView *self, GdDesk *desk)
{
    self->desk = desk;
    self->form = GD_FORM(gd_form_new(desk));
    gtk_box_append(GTK_BOX(self->options), GTK_WIDGET(self->form));
    g_signal_connect_swapped(self->form, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->form, "activate", G_CALLBACK(gd_details_view_commit), self);
    commit_on_leaving(self, GTK_WIDGET(self->form));
    for (guint i = 0; i < G_N_ELEMENTS(game_texts); i++)
        add_field(
            self, self->texts, _(game_texts[i].label), game_texts[i].is_long,
            (Field){NULL, game_texts[i].input, game_texts[i].key, NULL, GD_BUILT_IN "describe"});
    gtk_box_append(GTK_BOX(self->texts),
                   gd_wrapped_label(_("# starts a heading and - a list; *italic* and **bold**."),
                                    "dim-label"));
    GtkWidget *umpire =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Objectives and Events…"), "action-name",
                     "win.show-umpire", "halign", GTK_ALIGN_START, NULL);
    gtk_box_append(GTK_BOX(self->options), umpire);
    self->handouts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(self->options), self->handouts);
}

static gboolean gd_details_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(g_array_index(GD_DETAILS_VIEW(widget)->fields, Field, 0).widget);
}

static void gd_details_view_dispose(GObject *object)
{
    GdDetailsView *self = GD_DETAILS_VIEW(object);
    g_clear_handle_id(&self->pause, g_source_remove);
    g_clear_pointer(&self->layout, g_free);
    G_OBJECT_CLASS(gd_details_view_parent_class)->dispose(object);
}

static void gd_details_view_finalize(GObject *object)
{
    GdDetailsView *self = GD_DETAILS_VIEW(object);
    g_array_unref(self->fields);
    g_free(self->settings);
    G_OBJECT_CLASS(gd_details_view_parent_class)->finalize(object);
}

static void gd_details_view_class_init(GdDetailsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_details_view_dispose;
    G_OBJECT_CLASS(class)->finalize = gd_details_view_finalize;
    widget_class->grab_focus = gd_details_view_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("prepare/details-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdDetailsView, texts);
    gtk_widget_class_bind_template_child(widget_class, GdDetailsView, secrets);
    gtk_widget_class_bind_template_child(widget_class, GdDetailsView, options);
    gtk_widget_class_bind_template_child(widget_class, GdDetailsView, rules);
}

static void gd_details_view_init(GdDetailsView *self)
{
    self->fields = g_array_new(FALSE, TRUE, sizeof(Field));
    g_array_set_clear_func(self->fields, field_clear);
    gtk_widget_init_template(GTK_WIDGET(self));
}
