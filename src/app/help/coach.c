#include "coach.h"

#include "lessons.h"
#include "panels.h"
#include "preferences.h"
#include "preview.h"
#include "widgets.h"

struct _GdCoach {
    GtkBox parent;
    GtkWidget *count, *title, *explanation, *cue, *onward, *onward_label;
    GtkWidget *panel, *control; /* the widgets that are outlined; weak */
    GdDesk *desk;
    int step;
    gint64 seen; /* the newest entry that has been looked at */
    gboolean previewing;
    guint idle;
};

G_DEFINE_FINAL_TYPE(GdCoach, gd_coach, GTK_TYPE_BOX)

static guint stepped, left;

int gd_coach_step(GdCoach *self)
{
    return self->step;
}

static GtkWidget *find_inside(GtkWidget *parent, const char *name)
{
    for (GtkWidget *child = gtk_widget_get_first_child(parent); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (g_str_equal(G_OBJECT_TYPE_NAME(child), name) ||
            g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(child)), name) == 0)
            return child;
        GtkWidget *found = find_inside(child, name);
        if (found)
            return found;
    }
    return NULL;
}

static GtkWidget *find_place(GdCoach *self, const char *place)
{
    if (!place)
        return NULL;
    g_auto(GStrv) names = g_strsplit(place, " ", -1);
    GtkWidget *widget = GTK_WIDGET(gd_desk_window(self->desk));
    for (char **name = names; *name && widget; name++)
        widget = find_inside(widget, *name);
    g_warn_if_fail(widget != NULL);
    return widget;
}

static void point_at(GtkWidget **outlined, GtkWidget *widget)
{
    if (*outlined == widget)
        return;
    if (*outlined)
        gtk_widget_remove_css_class(*outlined, "pointed-at");
    g_set_weak_pointer(outlined, widget);
    if (widget)
        gtk_widget_add_css_class(widget, "pointed-at");
}

/* In a narrow window only one panel stands beside the orders. */
static void bring_into_sight(GdCoach *self)
{
    GtkWidget *panel =
        GD_IS_LOG_PANEL(self->panel) ? self->panel : find_place(self, "GdRosterPanel");
    gd_columns_bring_forward(GD_COLUMNS(gtk_widget_get_parent(panel)), panel);
}

static void show_cue(GdCoach *self)
{
    GdCoachCue cue = gd_lesson_cue(&gd_lessons[self->step], self->desk);
    gd_label_show(self->cue, _(cue.words));
    point_at(&self->control, find_place(self, cue.place));
}

static void show_lesson(GdCoach *self)
{
    const GdLesson *lesson = &gd_lessons[self->step];
    g_autofree char *count = g_strdup_printf(_("Step %d of %d"), self->step + 1, gd_n_lessons);
    gboolean is_task = lesson->is_done_by || lesson->ends_with_preview;
    const char *onward = is_task ? _("Skip Step") : _("Next Step");
    if (self->step == gd_n_lessons - 1)
        onward = _("Finish");
    gd_label_show(self->count, count);
    gd_label_show(self->title, _(lesson->title));
    gd_label_show(self->explanation, _(lesson->explanation));
    gd_label_show(self->onward_label, onward);
    gd_name_widget(self->onward, onward);
    gd_set_css_class(self->onward, "onward", !is_task);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "coach.back", self->step > 0);
    point_at(&self->control, NULL);
    point_at(&self->panel, find_place(self, lesson->panel));
    bring_into_sight(self);
    show_cue(self);
}

static void go_to_step(GdCoach *self, int step)
{
    self->step = step;
    self->seen = gd_game_revision(gd_desk_game(self->desk));
    self->previewing = FALSE;
    show_lesson(self);
    g_signal_emit(self, stepped, 0);
}

static gboolean preview_is_open(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window; window = window->next)
        if (GD_IS_PREVIEW(window->data))
            return TRUE;
    return FALSE;
}

static gboolean has_done(GdCoach *self, const GdLesson *lesson)
{
    if (lesson->ends_with_preview)
        return self->previewing && !preview_is_open();
    GdSpan span = {.turn = GD_ANY_TURN, .after = self->seen};
    g_autoptr(GPtrArray) entries = gd_game_journal(gd_desk_game(self->desk), span, NULL);
    self->seen = gd_game_revision(gd_desk_game(self->desk));
    if (!entries || !lesson->is_done_by)
        return FALSE;
    GD_EACH (const GdEntry, entry, entries)
        if (lesson->is_done_by(self->desk, entry))
            return TRUE;
    return FALSE;
}

static gboolean look(gpointer data)
{
    GdCoach *self = data;
    self->idle = 0;
    if (has_done(self, &gd_lessons[self->step]))
        go_to_step(self, self->step + 1);
    else
        show_cue(self);
    return G_SOURCE_REMOVE;
}

/* One action sends several signals. The coach looks after the last, and before the next key. */
static void look_soon(GdCoach *self)
{
    if (!self->idle && gtk_widget_get_root(GTK_WIDGET(self)))
        self->idle = g_idle_add_full(G_PRIORITY_HIGH, look, self, NULL);
}

static void on_windows_changed(GdCoach *self)
{
    self->previewing |= preview_is_open();
    look_soon(self);
}

static void on_onward(GtkWidget *widget, const char *action, GVariant *none)
{
    GdCoach *self = GD_COACH(widget);
    if (self->step == gd_n_lessons - 1)
        g_signal_emit(self, left, 0);
    else
        go_to_step(self, self->step + 1);
}

static void on_back(GtkWidget *widget, const char *action, GVariant *none)
{
    go_to_step(GD_COACH(widget), GD_COACH(widget)->step - 1);
}

static void on_leave(GtkWidget *widget, const char *action, GVariant *none)
{
    g_signal_emit(widget, left, 0);
}

GtkWidget *gd_coach_new(GdDesk *desk, int step)
{
    GdCoach *self = g_object_new(GD_TYPE_COACH, NULL);
    self->desk = desk;
    go_to_step(self, CLAMP(step, 0, gd_n_lessons - 1));
    static const char *const signals[] = {"changed", "selected", "composed", "outcome", "page"};
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        GD_FOLLOW(desk, signals[i], look_soon, self);
    GD_FOLLOW(gd_desk_window(desk), "action-state-changed::" GD_PREFER_REAL_DICE, look_soon, self);
    GD_FOLLOW(gtk_window_get_toplevels(), "items-changed", on_windows_changed, self);
    return GTK_WIDGET(self);
}

static void gd_coach_unroot(GtkWidget *widget)
{
    GdCoach *self = GD_COACH(widget);
    g_clear_handle_id(&self->idle, g_source_remove);
    point_at(&self->panel, NULL);
    point_at(&self->control, NULL);
    GTK_WIDGET_CLASS(gd_coach_parent_class)->unroot(widget);
}

static void gd_coach_class_init(GdCoachClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->unroot = gd_coach_unroot;
    stepped = gd_plain_signal(class, "stepped");
    left = gd_plain_signal(class, "left");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("help/coach.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdCoach, count);
    gtk_widget_class_bind_template_child(widget_class, GdCoach, title);
    gtk_widget_class_bind_template_child(widget_class, GdCoach, explanation);
    gtk_widget_class_bind_template_child(widget_class, GdCoach, cue);
    gtk_widget_class_bind_template_child(widget_class, GdCoach, onward);
    gtk_widget_class_bind_template_child(widget_class, GdCoach, onward_label);
    gtk_widget_class_install_action(widget_class, "coach.onward", NULL, on_onward);
    gtk_widget_class_install_action(widget_class, "coach.back", NULL, on_back);
    gtk_widget_class_install_action(widget_class, "coach.leave", NULL, on_leave);
}

static void gd_coach_init(GdCoach *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
