/* The log, newest first. It reads older entries only as the GM scrolls to them. */
#include "light-label.h"
#include "log-search.h"
#include "panels.h"
#include "row-list.h"
#include "scroll-box.h"
#include "trace-view.h"
#include "widgets.h"

#define PAGE 30
#define MOST_LINES 5

/* A loss or a step that was tapped several times running is one row, until it is opened. */
typedef struct {
    GdEntry *newest;
    int times;
} Row;

struct _GdLogPanel {
    GtkBox parent;
    GtkWidget *nothing, *popover;
    GdLogSearch *search;
    GdRowList *list;
    GdDesk *desk;
    GPtrArray *entries;        /* oldest first */
    GArray *rows;              /* of those entries, newest first */
    GHashTable *unfolded;      /* the newest entry of each run that the GM has opened */
    gint64 read_from, read_to; /* the ids covered, some of which the viewer may not see */
    gboolean given;            /* they are somebody's choice, and not the newest */
    guint idle;
};

G_DEFINE_FINAL_TYPE(GdLogPanel, gd_log_panel, GTK_TYPE_BOX)

static const GdView *view_of(GdLogPanel *self)
{
    return gd_desk_view(self->desk);
}

static GdEntry *entry_at(GdLogPanel *self, int row)
{
    return row >= 0 && row < (int)self->rows->len ? g_array_index(self->rows, Row, row).newest
                                                  : NULL;
}

static gboolean is_corrected(const GArray *rows, const GdEntry *entry)
{
    for (guint i = 0; i < rows->len; i++)
        if (g_array_index(rows, Row, i).newest->amends == entry->id)
            return TRUE;
    return FALSE;
}

/* One that left something to do on the table keeps its own row. */
static gboolean repeats(const GdEntry *newer, const GdEntry *older)
{
    if (!newer->call || g_strcmp0(newer->call, older->call) != 0 || newer->turn != older->turn ||
        newer->standing != GD_ENTRY_IN_FORCE || older->standing != GD_ENTRY_IN_FORCE)
        return FALSE;
    GD_EACH (const GdLine, line, older->trace)
        if (line->kind == GD_LINE_TABLE || line->kind == GD_LINE_EVENT)
            return FALSE;
    const char *call = newer->call;
    if (g_str_has_prefix(call, GD_BUILT_IN))
        call += strlen(GD_BUILT_IN);
    return g_str_has_prefix(call, "lose ") || g_str_has_prefix(call, "adjust ");
}

static void list_rows(GdLogPanel *self)
{
    gboolean folds = FALSE;
    g_array_set_size(self->rows, 0);
    for (guint i = self->entries->len; i-- > 0;) {
        GdEntry *entry = self->entries->pdata[i];
        gboolean is_repeat = self->rows->len > 0 && repeats(self->entries->pdata[i + 1], entry) &&
                             !is_corrected(self->rows, entry);
        if (is_repeat && folds) {
            g_array_index(self->rows, Row, self->rows->len - 1).times++;
            continue;
        }
        if (!is_repeat)
            folds = !self->given && !g_hash_table_contains(self->unfolded, entry) &&
                    !is_corrected(self->rows, entry);
        g_array_append_val(self->rows, ((Row){entry, 1}));
    }
}

static void reload(GdLogPanel *self)
{
    list_rows(self);
    gd_row_list_reload(self->list, (int)self->rows->len);
}

static GPtrArray *no_entries(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gd_entry_free);
}

/* Those with ids from `after` + 1 to `last`. */
static GPtrArray *read_entries(GdLogPanel *self, gint64 after, gint64 last)
{
    GdSpan span = {.turn = GD_ANY_TURN, .after = after, .before = last + 1};
    GPtrArray *entries = gd_view_log(view_of(self), span, NULL);
    return entries ? entries : no_entries();
}

static void read_older(GdLogPanel *self)
{
    guint had = self->entries->len;
    g_clear_handle_id(&self->idle, g_source_remove);
    while (self->read_from > 0 && self->entries->len == had) {
        gint64 last = self->read_from;
        self->read_from = MAX(0, last - PAGE);
        GPtrArray *older = read_entries(self, self->read_from, last);
        g_ptr_array_extend_and_steal(older, self->entries);
        self->entries = older;
    }
    reload(self);
}

static gboolean read_older_when_idle(gpointer self)
{
    read_older(self);
    return G_SOURCE_REMOVE;
}

static const char *tag_for(GdLineKind kind)
{
    if (kind == GD_LINE_HEAD)
        return "b";
    if (kind == GD_LINE_NOTE || kind == GD_LINE_OVERRULE)
        return "i";
    return "span";
}

static void append_line(GString *markup, const GdLine *line, gboolean undone)
{
    g_autofree char *words = gd_line_render(line);
    g_autofree char *escaped = g_markup_escape_text(words, -1);
    const char *tag = undone ? "s" : tag_for(line->kind);
    g_string_append_printf(markup, "%s<%s>%s</%s>", markup->len ? "\n" : "", tag, escaped, tag);
}

static char *summary(const GdEntry *entry)
{
    GString *markup = g_string_new(NULL);
    int lines = 0;
    GD_EACH (const GdLine, line, entry->trace)
        if (gd_line_is_brief(line) && lines++ < MOST_LINES)
            append_line(markup, line, gd_entry_is_undone(entry));
    gboolean bare = lines <= 1; /* a heading alone does not say what came of it */
    GD_EACH (const GdLine, line, entry->trace)
        if (bare && line->kind == GD_LINE_TABLE && !gd_line_is_brief(line) && lines++ < MOST_LINES)
            append_line(markup, line, gd_entry_is_undone(entry));
    if (lines == 0 && entry->trace->len > 0)
        append_line(markup, entry->trace->pdata[0], gd_entry_is_undone(entry));
    g_string_append(markup, lines > MOST_LINES ? " …" : "");
    return g_string_free(markup, FALSE);
}

/* The caption is a line of the words: GTK would try a box of two labels at many widths. */
static GtkWidget *make_row(void)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
    GtkWidget *number = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "yalign", 0.0, NULL);
    GtkWidget *words = gd_light_label_new(TRUE);
    gtk_widget_add_css_class(number, "entry-number");
    gtk_widget_set_hexpand(words, TRUE);
    gtk_box_append(GTK_BOX(row), number);
    gtk_box_append(GTK_BOX(row), words);
    return row;
}

/* "Undone", or which newer entry has corrected it; or NULL. */
static char *what_became_of(GdLogPanel *self, int row)
{
    const GdEntry *entry = entry_at(self, row);
    if (gd_entry_is_undone(entry))
        return g_strdup(_("Undone"));
    for (int newer = 0; newer < row; newer++) {
        const GdEntry *other = entry_at(self, newer);
        if (other->amends == entry->id && other->standing == GD_ENTRY_IN_FORCE)
            return g_strdup_printf(_("Corrected by entry %d"), (int)other->id);
    }
    return NULL;
}

static gboolean names_its_turn(const GdEntry *entry)
{
    g_autofree char *turn = g_strdup_printf(_("Turn %d"), entry->turn);
    g_autofree char *first = entry->trace->len > 0 ? gd_line_render(entry->trace->pdata[0]) : NULL;
    return first && g_str_has_prefix(first, turn);
}

/* An entry that opens a turn says which, and so does each among search results. */
static char *caption(GdLogPanel *self, int row)
{
    GdEntry *entry = entry_at(self, row), *older = entry_at(self, row + 1);
    gboolean dated =
        self->given || (older && (older->turn != entry->turn || older->battle != entry->battle));
    g_autofree char *turn =
        dated && !names_its_turn(entry) ? g_strdup_printf(_("Turn %d"), entry->turn) : NULL;
    g_autofree char *fate = what_became_of(self, row);
    int times = g_array_index(self->rows, Row, row).times;
    if (!fate && times > 1)
        fate = g_strdup_printf(ngettext("%d time running", "%d times running", times), times);
    if (!fate)
        return g_steal_pointer(&turn);
    return turn ? g_strdup_printf("%s · %s", turn, fate) : g_steal_pointer(&fate);
}

static void bind_row(GtkWidget *row, int index, gpointer data)
{
    GdLogPanel *self = data;
    GdEntry *entry = entry_at(self, index);
    g_autofree char *heading = caption(self, index);
    g_autofree char *lines = summary(entry);
    g_autofree char *above =
        heading ? g_markup_printf_escaped(
                      "<span size='85%%' weight='bold' alpha='75%%'>%s</span>\n", heading)
                : g_strdup("");
    g_autofree char *markup = g_strconcat(above, lines, NULL);
    /* A gap in the numbers would tell a player that something secret has happened. */
    g_autofree char *number = view_of(self)->is_gm ? g_strdup_printf("%d", (int)entry->id) : NULL;
    gd_label_show(gtk_widget_get_first_child(row), number);
    gd_label_show_markup(gtk_widget_get_last_child(row), markup);
    gd_set_css_class(row, "aside", entry->standing != GD_ENTRY_IN_FORCE);
    if (index + 5 > (int)self->rows->len && !self->given && self->read_from > 0 && !self->idle)
        self->idle = g_idle_add(read_older_when_idle, self);
}

static void close_popover(GdLogPanel *self)
{
    if (self->popover)
        gtk_popover_popdown(GTK_POPOVER(self->popover));
    g_clear_pointer(&self->popover, gtk_widget_unparent);
}

/* Takes the entries that a search has found. NULL goes back to the newest. */
static void show_entries(GdLogPanel *self, GPtrArray *entries)
{
    close_popover(self);
    g_hash_table_remove_all(self->unfolded);
    g_ptr_array_unref(self->entries);
    self->entries = entries ? entries : no_entries();
    self->given = entries != NULL;
    self->read_from = self->read_to =
        !entries && view_of(self) ? gd_game_revision(view_of(self)->game) : 0;
    read_older(self);
    gd_row_list_set_cursor(self->list, -1);
    gd_row_list_reveal(self->list, 0);
    gtk_widget_set_visible(self->nothing, self->given && self->entries->len == 0);
}

/* A plain action adds one entry, and leaves the others as they read. */
static void on_changed(GdLogPanel *self, GHashTable *things)
{
    if (!things || self->given || self->entries->len > 10 * PAGE) {
        show_entries(self, NULL);
        return;
    }
    gint64 revision = gd_game_revision(view_of(self)->game);
    GPtrArray *added = read_entries(self, self->read_to, revision);
    self->read_to = revision;
    guint n_added = added->len, had = self->rows->len;
    gboolean amends = FALSE;
    GD_EACH (const GdEntry, entry, added)
        amends |= entry->amends != 0;
    g_ptr_array_extend_and_steal(self->entries, added);
    list_rows(self);
    if (amends || self->rows->len != had + n_added)
        gd_row_list_reload(self->list, (int)self->rows->len);
    else
        gd_row_list_prepend(self->list, (int)n_added);
    gd_row_list_set_cursor(self->list, -1);
    gd_row_list_reveal(self->list, 0);
}

static void on_mend_clicked(GtkWidget *button)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
}

static void add_mend_button(GtkWidget *buttons, const char *label, const char *action, gint64 entry)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "x", entry);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    g_signal_connect(button, "clicked", G_CALLBACK(on_mend_clicked), NULL);
    gtk_box_append(GTK_BOX(buttons), button);
}

static gboolean can_mend(GdLogPanel *self, const GdEntry *entry)
{
    return entry->standing == GD_ENTRY_IN_FORCE && entry->id > 1 &&
           gd_desk_has(self->desk, GD_WITH_SECRETS | GD_WITH_WRITING);
}

static void add_mend_item(GMenu *menu, const char *label, const char *action, gint64 entry)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, action, "x", entry);
    g_menu_append_item(menu, item);
}

/* FALSE if the row is one entry already. */
static gboolean unfold(GdLogPanel *self, int row)
{
    if (g_array_index(self->rows, Row, row).times == 1)
        return FALSE;
    g_hash_table_add(self->unfolded, entry_at(self, row));
    reload(self);
    return TRUE;
}

static void on_menu(GdLogPanel *self, int row, GMenu *menu)
{
    const GdEntry *entry = entry_at(self, row);
    if (!entry || !can_mend(self, entry))
        return;
    unfold(self, row);
    gd_row_list_set_cursor(self->list, row);
    add_mend_item(menu, _("Amend…"), "win.amend", entry->id);
    add_mend_item(menu, _("Reverse…"), "win.reverse", entry->id);
}

static GtkWidget *entry_in_full(GdLogPanel *self, const GdEntry *entry)
{
    GtkWidget *trace = gd_trace_view_new(), *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    gd_trace_view_set(GD_TRACE_VIEW(trace), entry->trace);
    GtkWidget *scroller =
        g_object_new(GD_TYPE_SCROLL_BOX, "child", trace, "most-height", 520, NULL);
    gtk_widget_set_size_request(scroller, MIN(760, 34 * gd_font_pixels(self)), -1);
    gtk_box_append(GTK_BOX(box), scroller);
    if (can_mend(self, entry)) {
        GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
        add_mend_button(buttons, _("Reverse…"), "win.reverse", entry->id);
        add_mend_button(buttons, _("Amend…"), "win.amend", entry->id);
        gtk_box_append(GTK_BOX(box), buttons);
    }
    return box;
}

static void on_entry_chosen(GdLogPanel *self)
{
    int cursor = gd_row_list_cursor(self->list);
    GdEntry *entry = entry_at(self, cursor);
    GtkWidget *row = gd_row_list_row(self->list, cursor);
    graphene_rect_t at;
    if (!entry || !row || unfold(self, cursor) ||
        !gtk_widget_compute_bounds(row, GTK_WIDGET(self), &at))
        return;
    close_popover(self);
    gboolean at_left = gtk_widget_get_width(GTK_WIDGET(self)) * 3 >
                       gtk_widget_get_width(gtk_widget_get_parent(GTK_WIDGET(self)));
    self->popover = g_object_new(GTK_TYPE_POPOVER, "child", entry_in_full(self, entry), "has-arrow",
                                 FALSE, "position", at_left ? GTK_POS_RIGHT : GTK_POS_LEFT, NULL);
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    gtk_popover_set_pointing_to(
        GTK_POPOVER(self->popover),
        &(GdkRectangle){at.origin.x, at.origin.y, at.size.width, MIN(at.size.height, 40)});
    gtk_popover_popup(GTK_POPOVER(self->popover));
}

void gd_log_panel_start(GdLogPanel *self, GdDesk *desk)
{
    self->desk = desk;
    gd_log_search_start(self->search, desk);
    GD_FOLLOW(desk, "changed", on_changed, self);
}

void gd_log_panel_search(GdLogPanel *self)
{
    gd_log_search_begin(self->search);
}

static gboolean gd_log_panel_grab_focus(GtkWidget *widget)
{
    GdLogPanel *self = GD_LOG_PANEL(widget);
    if (gd_row_list_cursor(self->list) < 0 && self->entries->len > 0)
        gd_row_list_set_cursor(self->list, 0);
    return gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

static void gd_log_panel_dispose(GObject *object)
{
    g_clear_handle_id(&GD_LOG_PANEL(object)->idle, g_source_remove);
    g_clear_pointer(&GD_LOG_PANEL(object)->popover, gtk_widget_unparent);
    G_OBJECT_CLASS(gd_log_panel_parent_class)->dispose(object);
}

static void gd_log_panel_finalize(GObject *object)
{
    g_ptr_array_unref(GD_LOG_PANEL(object)->entries);
    g_hash_table_unref(GD_LOG_PANEL(object)->unfolded);
    g_array_unref(GD_LOG_PANEL(object)->rows);
    G_OBJECT_CLASS(gd_log_panel_parent_class)->finalize(object);
}

static void gd_log_panel_class_init(GdLogPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_log_panel_dispose;
    G_OBJECT_CLASS(class)->finalize = gd_log_panel_finalize;
    widget_class->grab_focus = gd_log_panel_grab_focus;
    g_type_ensure(GD_TYPE_ROW_LIST);
    g_type_ensure(GD_TYPE_LOG_SEARCH);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/log-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdLogPanel, search);
    gtk_widget_class_bind_template_child(widget_class, GdLogPanel, nothing);
    gtk_widget_class_bind_template_child(widget_class, GdLogPanel, list);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_menu);
    gtk_widget_class_bind_template_callback(widget_class, show_entries);
}

static void gd_log_panel_init(GdLogPanel *self)
{
    self->entries = no_entries();
    self->unfolded = g_hash_table_new(NULL, NULL);
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_row_list_set_source(self->list, make_row, bind_row, self);
}
