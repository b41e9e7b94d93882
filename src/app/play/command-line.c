#include "command-line.h"

#include "typed.h"
#include "widgets.h"

#define HISTORY_LINES 200

struct _GdCommandLine {
    GtkBox parent;
    GtkEntry *entry;
    GtkLabel *understood, *hint;
    GdDesk *desk;
    GPtrArray *history;
    guint recalled; /* the place in the history; its length while on the line being typed */
    char *draft;    /* that line, while an older one shows */
    GdTyped *read;  /* what the line means, while neither it nor the game has changed */
    GdTyped *cycle; /* the completions that Tab is going through */
    guint cycled;
    guint refresh;
    gboolean submitted; /* the order panel has this line, and has yet to do it */
    gboolean composing; /* the form shows this line */
    char *viewer;
};

G_DEFINE_FINAL_TYPE(GdCommandLine, gd_command_line, GTK_TYPE_BOX)

static const char *text_of(GdCommandLine *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->entry));
}

static void set_text(GdCommandLine *self, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
    gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
}

/* It is the GM who types, even while his secrets are hidden. */
static GdTyped *parse(GdCommandLine *self, const char *line)
{
    g_autoptr(GdView) view = gd_view_new(gd_desk_game(self->desk), NULL, NULL);

    return gd_typed_parse(view, line);
}

static void underline(GdCommandLine *self, GdPlace place)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *mark = pango_attr_underline_new(PANGO_UNDERLINE_ERROR);
    const char *text = text_of(self);
    glong length = g_utf8_strlen(text, -1);

    mark->start_index = g_utf8_offset_to_pointer(text, MIN(place.start, length)) - text;
    mark->end_index = g_utf8_offset_to_pointer(text, MIN(place.end, length)) - text;
    pango_attr_list_insert(attributes, mark);
    gtk_entry_set_attributes(self->entry, attributes);
}

static void show_hint(GdCommandLine *self, const char *words, gboolean is_problem)
{
    gtk_label_set_text(self->hint, words);
    if (is_problem || gtk_widget_get_has_tooltip(GTK_WIDGET(self->hint)))
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->hint), is_problem ? words : NULL);
    gd_set_css_class(self->hint, "error", is_problem);
}

/* The wrong word is selected, so that typing replaces it. */
static void point_at(GdCommandLine *self, GdPlace place, const char *problem)
{
    g_clear_handle_id(&self->refresh, g_source_remove);
    underline(self, place);
    gtk_editable_select_region(GTK_EDITABLE(self->entry), place.start, place.end);
    show_hint(self, problem, TRUE);
}

static char *describe_completions(const GdTyped *typed)
{
    g_autoptr(GString) list = g_string_new(NULL);

    GD_EACH (const GdCompletion, each, typed->completions)
        g_string_append_printf(list, "%s%s %s", list->len ? "  ·  " : "", each->word, each->label);
    /* Translators: the Tab key, and the words that it would complete. */
    return g_strdup_printf(_("Tab: %s"), list->str);
}

/* A last word that may still become right is not called wrong until Enter. */
static void show_advice(GdCommandLine *self, const GdTyped *typed)
{
    gboolean may_become_right =
        typed->completions->len && typed->wrong.start >= typed->completing.start;
    gboolean is_wrong = typed->problem && !typed->unfinished && !may_become_right;
    g_autofree char *advice = NULL;

    if (!is_wrong && typed->completions->len)
        advice = describe_completions(typed);
    else if (typed->problem)
        advice = g_strdup(typed->problem);
    else if (typed->procedure)
        advice = gd_typed_usage(typed->procedure);
    underline(self, is_wrong ? typed->wrong : (GdPlace){0});
    show_hint(self, advice ? advice : "", is_wrong);
}

static const char *example_for(const GdRules *rules)
{
    GD_EACH (const GdProcedure, procedure, rules->procedures)
        if (g_strcmp0(procedure->key, "f") == 0)
            return _("“f 2 17 60” is an action, “/34” its real dice, “.” again, “u” undo.");
    return _("“lose 2 3” takes 3 figures off unit 2, “roll 2d6” rolls, “u” undoes.");
}

static void show_idle(GdCommandLine *self)
{
    const GdStatus *status = gd_desk_status(self->desk);
    gboolean goes_on = status && !gd_state_is_over(gd_desk_view(self->desk)->state);
    g_autofree char *next = gd_text_render(goes_on ? status->next : NULL);
    g_autofree char *words = g_strdup_printf(_("Enter: %s"), next);

    gtk_label_set_text(self->understood, *next ? words : "");
    underline(self, (GdPlace){0});
    show_hint(self, example_for(gd_game_rules(gd_desk_game(self->desk))), FALSE);
}

static void compose(GdCommandLine *self, const GdCall *call)
{
    if (call || self->composing)
        gd_desk_compose(self->desk, call);
    self->composing = call != NULL;
}

static gboolean on_refresh(gpointer data)
{
    GdCommandLine *self = data;

    self->refresh = 0;
    if (!gd_desk_game(self->desk))
        return G_SOURCE_REMOVE;
    if (!*text_of(self)) {
        show_idle(self);
        compose(self, NULL);
        return G_SOURCE_REMOVE;
    }

    g_autoptr(GdTyped) typed = parse(self, text_of(self));
    gtk_label_set_text(self->understood, typed->understood);
    show_advice(self, typed);
    if (!self->submitted)
        compose(self, typed->call);
    gd_typed_free(self->read);
    self->read = g_steal_pointer(&typed);
    return G_SOURCE_REMOVE;
}

/* Keys come first: those that are waiting are all taken before the line is read again. */
static void queue_refresh(GdCommandLine *self)
{
    g_clear_pointer(&self->read, gd_typed_free);
    if (!self->refresh)
        self->refresh = g_idle_add_full(GDK_PRIORITY_REDRAW - 1, on_refresh, self, NULL);
}

static void on_text_changed(GdCommandLine *self)
{
    g_clear_pointer(&self->cycle, gd_typed_free);
    self->submitted = FALSE;
    queue_refresh(self);
}

static void remember(GdCommandLine *self)
{
    GPtrArray *history = self->history;
    const char *line = text_of(self);

    if (*line && (!history->len || !g_str_equal(line, history->pdata[history->len - 1])))
        g_ptr_array_add(history, g_strdup(line));
    if (history->len > HISTORY_LINES)
        g_ptr_array_remove_index(history, 0);
    self->recalled = history->len;
}

static void recall(GdCommandLine *self, int step)
{
    gint64 place = (gint64)self->recalled + step;

    if (place < 0 || place > self->history->len)
        return;
    if (self->recalled == self->history->len) {
        g_free(self->draft);
        self->draft = g_strdup(text_of(self));
    }
    self->recalled = (guint)place;
    set_text(self, place == self->history->len ? self->draft : self->history->pdata[place]);
}

static void carry_out(GdCommandLine *self, const GdTyped *typed)
{
    g_clear_handle_id(&self->refresh, g_source_remove);
    self->submitted = TRUE;
    self->composing = FALSE;
    if (typed->kind == GD_TYPED_UNDO)
        gd_desk_undo(self->desk);
    else if (typed->kind == GD_TYPED_REDO)
        gd_desk_redo(self->desk);
    else if (typed->kind == GD_TYPED_REROLL)
        gd_desk_reroll(self->desk);
    else
        gd_desk_submit(self->desk, typed->call);
    if (!gd_desk_outcome(self->desk)) /* a step through the history leaves none */
        set_text(self, "");
}

static void on_activate(GdCommandLine *self)
{
    const char *line = text_of(self);
    gboolean is_blank = line[strspn(line, " ")] == '\0';
    g_autoptr(GdTyped) typed = is_blank ? NULL : g_steal_pointer(&self->read);

    if (!typed)
        typed = parse(self, is_blank ? "next" : line);
    gtk_label_set_text(self->understood, typed->understood);
    if (typed->problem) {
        point_at(self, typed->wrong, typed->problem);
        return;
    }
    remember(self);
    if (typed->kind != GD_TYPED_NOTHING)
        carry_out(self, typed);
}

static void point_at_culprit(GdCommandLine *self, const GdOutcome *outcome)
{
    g_autoptr(GdTyped) typed = parse(self, text_of(self));
    g_autofree char *message = gd_text_render(outcome->message);
    GdPlace place = {0, gtk_entry_get_text_length(self->entry)};

    gd_typed_locate(typed, outcome->culprit, &place);
    point_at(self, place, message);
}

/* The text stays until its action is under way, so a refused or cancelled one can be mended. */
static void on_outcome(GdCommandLine *self)
{
    const GdOutcome *outcome = gd_desk_outcome(self->desk);

    if (!self->submitted)
        return;
    if (outcome && (outcome->verdict == GD_WARNED || outcome->verdict == GD_REFUSED)) {
        self->submitted = outcome->verdict == GD_WARNED;
        point_at_culprit(self, outcome);
        return;
    }
    self->submitted = FALSE;
    if (outcome)
        set_text(self, "");
    if (!*text_of(self))
        queue_refresh(self);
}

/* What was typed may be a secret, or meant for another game. */
static void put_away(GdCommandLine *self)
{
    remember(self);
    set_text(self, "");
}

static void on_game_changed(GdCommandLine *self)
{
    const char *viewer = gd_desk_viewer(self->desk);
    GdGame *game = gd_desk_game(self->desk);

    if (viewer && g_strcmp0(viewer, self->viewer) != 0)
        put_away(self);
    g_free(self->viewer);
    self->viewer = g_strdup(viewer);
    gtk_widget_set_visible(GTK_WIDGET(self), game && !gd_game_is_read_only(game));
    queue_refresh(self);
}

static void complete(GdCommandLine *self, int step)
{
    g_autoptr(GdTyped) typed = g_steal_pointer(&self->cycle);
    gboolean is_first = !typed;

    if (is_first)
        typed = parse(self, text_of(self));

    guint count = typed->completions->len;
    if (count == 0)
        return;
    self->cycled = is_first ? 0 : (self->cycled + count + step) % count;

    const char *word = ((GdCompletion *)typed->completions->pdata[self->cycled])->word;
    g_autofree char *before =
        gtk_editable_get_chars(GTK_EDITABLE(self->entry), 0, typed->completing.start);
    g_autofree char *line = g_strconcat(before, word, g_str_has_suffix(word, "=") ? "" : " ", NULL);
    set_text(self, line);
    if (count > 1)
        self->cycle = g_steal_pointer(&typed);
}

static gboolean on_key(GdCommandLine *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    gboolean is_empty = !*text_of(self);

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    switch (keyval) {
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        recall(self, keyval == GDK_KEY_Up ? -1 : 1);
        return TRUE;
    case GDK_KEY_Tab:
    case GDK_KEY_ISO_Left_Tab:
        if (is_empty || (keyval != GDK_KEY_Tab && !self->cycle))
            return FALSE;
        complete(self, keyval == GDK_KEY_Tab ? 1 : -1);
        return TRUE;
    case GDK_KEY_Escape:
        if (is_empty)
            gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
        put_away(self);
        return TRUE;
    case GDK_KEY_slash:
    case GDK_KEY_KP_Divide:
    case GDK_KEY_colon:
        return is_empty; /* the key that leads here, pressed when here already */
    default:
        return FALSE;
    }
}

void gd_command_line_begin(GdCommandLine *self, const char *text)
{
    gtk_entry_grab_focus_without_selecting(self->entry);
    if (text)
        set_text(self, text);
}

void gd_command_line_enter(GdCommandLine *self, const char *line)
{
    set_text(self, line);
    on_activate(self);
}

static void gd_command_line_dispose(GObject *object)
{
    GdCommandLine *self = GD_COMMAND_LINE(object);

    g_clear_handle_id(&self->refresh, g_source_remove);
    g_clear_pointer(&self->history, g_ptr_array_unref);
    g_clear_pointer(&self->cycle, gd_typed_free);
    g_clear_pointer(&self->read, gd_typed_free);
    g_clear_pointer(&self->draft, g_free);
    g_clear_pointer(&self->viewer, g_free);
    G_OBJECT_CLASS(gd_command_line_parent_class)->dispose(object);
}

static void gd_command_line_class_init(GdCommandLineClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = gd_command_line_dispose;
    gtk_widget_class_set_template_from_resource(widget, GD_UI("play/command-line.ui"));
    gtk_widget_class_bind_template_child(widget, GdCommandLine, entry);
    gtk_widget_class_bind_template_child(widget, GdCommandLine, understood);
    gtk_widget_class_bind_template_child(widget, GdCommandLine, hint);
    gtk_widget_class_bind_template_callback(widget, on_text_changed);
    gtk_widget_class_bind_template_callback(widget, on_activate);
    gtk_widget_class_bind_template_callback(widget, on_key);
}

static void gd_command_line_init(GdCommandLine *self)
{
    self->history = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}

void gd_command_line_start(GdCommandLine *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(self->desk, "changed", on_game_changed, self);
    GD_FOLLOW(self->desk, "outcome", on_outcome, self);
    GD_FOLLOW(self->desk, "closing", put_away, self);
}
