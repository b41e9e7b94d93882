#include "log-search.h"

#include "log-index.h"
#include "widgets.h"

#define SLICE_MICROSECONDS 2000
#define SLICES_BETWEEN_SEARCHES 150
#define QUIET_SECONDS 2 /* after a game opens, before its log is read */
#define FIRST_PAGE 20

struct _GdLogSearch {
    GtkBox parent;
    GtkSearchEntry *entry;
    GtkLabel *count;
    GdDesk *desk;
    GdLogIndex *index;
    guint starter, reader, searcher;
    guint slices, most;
};

G_DEFINE_FINAL_TYPE(GdLogSearch, gd_log_search, GTK_TYPE_BOX)

static guint found_signal;

static const char *query_of(GdLogSearch *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->entry));
}

static char *describe(GdLogSearch *self, guint total)
{
    if (self->reader)
        return g_strdup_printf(_("%u so far; still reading…"), total);
    if (total > self->most)
        return g_strdup_printf(_("The newest %u of %u. Enter shows more."), self->most, total);
    return g_strdup_printf(ngettext("%u entry", "%u entries", total), total);
}

static GPtrArray *oldest_first(GPtrArray *entries)
{
    for (guint i = 0; i < entries->len / 2; i++) {
        gpointer newer = entries->pdata[i];

        entries->pdata[i] = entries->pdata[entries->len - 1 - i];
        entries->pdata[entries->len - 1 - i] = newer;
    }
    return entries;
}

static gboolean on_search(gpointer data)
{
    GdLogSearch *self = data;
    g_autoptr(GError) error = NULL;
    guint total = 0;

    self->searcher = 0;
    gtk_widget_set_visible(GTK_WIDGET(self->count), *query_of(self) != '\0');
    if (!*query_of(self)) {
        g_signal_emit(self, found_signal, 0, NULL);
        return G_SOURCE_REMOVE;
    }

    GPtrArray *found = gd_log_index_find(self->index, gd_desk_view(self->desk), query_of(self),
                                         self->most, &total, &error);
    g_autofree char *words = found ? describe(self, total) : g_strdup(error->message);
    gtk_label_set_text(self->count, words);
    g_signal_emit(self, found_signal, 0, found ? oldest_first(found) : NULL);
    return G_SOURCE_REMOVE;
}

static void queue_search(GdLogSearch *self)
{
    if (self->index && !self->searcher)
        self->searcher = g_idle_add_full(GDK_PRIORITY_REDRAW - 1, on_search, self, NULL);
}

static gboolean on_slice(gpointer data)
{
    GdLogSearch *self = data;
    gboolean more = gd_log_index_step(self->index, SLICE_MICROSECONDS);

    if (!more)
        self->reader = 0;
    if (*query_of(self) && (!more || ++self->slices % SLICES_BETWEEN_SEARCHES == 0))
        queue_search(self);
    return more;
}

static void read_on(GdLogSearch *self)
{
    g_clear_handle_id(&self->starter, g_source_remove);
    if (!self->index)
        self->index = gd_log_index_new(gd_desk_game(self->desk));
    if (!self->reader)
        self->reader = g_idle_add_full(G_PRIORITY_LOW, on_slice, self, NULL);
}

static gboolean on_quiet(gpointer data)
{
    GdLogSearch *self = data;

    self->starter = 0;
    read_on(self);
    return G_SOURCE_REMOVE;
}

static void on_text_changed(GdLogSearch *self)
{
    self->most = FIRST_PAGE;
    if (!self->index && *query_of(self) && gd_desk_game(self->desk))
        read_on(self);
    queue_search(self);
}

static void on_activate(GdLogSearch *self)
{
    self->most = MIN(self->most * 4, G_MAXUINT / 4);
    queue_search(self);
}

static void on_stop(GdLogSearch *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
}

static void on_changed(GdLogSearch *self)
{
    if (self->index)
        read_on(self);
    else if (!self->starter && gd_desk_game(self->desk))
        self->starter = g_timeout_add_seconds(QUIET_SECONDS, on_quiet, self);
    if (*query_of(self))
        queue_search(self);
}

static void forget(GdLogSearch *self)
{
    g_clear_handle_id(&self->starter, g_source_remove);
    g_clear_handle_id(&self->reader, g_source_remove);
    g_clear_handle_id(&self->searcher, g_source_remove);
    g_clear_pointer(&self->index, gd_log_index_free);
}

static void on_closing(GdLogSearch *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    gtk_widget_set_visible(GTK_WIDGET(self->count), FALSE);
    forget(self);
}

void gd_log_search_begin(GdLogSearch *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void gd_log_search_dispose(GObject *object)
{
    GdLogSearch *self = GD_LOG_SEARCH(object);

    forget(self);
    G_OBJECT_CLASS(gd_log_search_parent_class)->dispose(object);
}

static void gd_log_search_class_init(GdLogSearchClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = gd_log_search_dispose;
    gtk_widget_class_set_template_from_resource(widget, GD_UI("play/log-search.ui"));
    gtk_widget_class_bind_template_child(widget, GdLogSearch, entry);
    gtk_widget_class_bind_template_child(widget, GdLogSearch, count);
    gtk_widget_class_bind_template_callback(widget, on_text_changed);
    gtk_widget_class_bind_template_callback(widget, on_activate);
    gtk_widget_class_bind_template_callback(widget, on_stop);
    found_signal = g_signal_new("found", GD_TYPE_LOG_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void gd_log_search_init(GdLogSearch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void gd_log_search_start(GdLogSearch *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(self->desk, "changed", on_changed, self);
    GD_FOLLOW(self->desk, "closing", on_closing, self);
}
