#include "forces-tree.h"

#include "row-list.h"
#include "widgets.h"

struct _GdForcesTree {
    GtkBox parent;
    GtkWidget *search, *nothing, *empty, *headings;
    GtkOverlay *overlay;
    GdColumns columns;
    gboolean compact;
    double pressed_x; /* of the last click; negative after a key */
    GdRowList *list;
    const GdView *view;
    GArray *rows;
    GHashTable *selected, *toggled; /* sets of ids */
    char *cursor;                   /* the id of the row that the keys move from */
    int anchor;                     /* where a range begins */
    GdkModifierType modifiers;      /* of the click or key that is moving the cursor */
};

G_DEFINE_FINAL_TYPE(GdForcesTree, gd_forces_tree, GTK_TYPE_BOX)

enum { SELECTED, ACTIVATED, CELL_ACTIVATED, N_SIGNALS };
static guint signals[N_SIGNALS];

static const GdForcesRow *row_at(GdForcesTree *self, int index)
{
    return index >= 0 && index < (int)self->rows->len
               ? &g_array_index(self->rows, GdForcesRow, index)
               : NULL;
}

static int index_of(GdForcesTree *self, const char *id)
{
    for (int i = 0; id && row_at(self, i); i++)
        if (g_str_equal(row_at(self, i)->thing->id, id))
            return i;
    return -1;
}

static void set_member(GHashTable *set, const char *id, gboolean on)
{
    if (on)
        g_hash_table_add(set, g_strdup(id));
    else
        g_hash_table_remove(set, id);
}

static void bind_row(GtkWidget *widget, int index, gpointer data)
{
    GdForcesTree *self = data;
    const GdForcesRow *row = row_at(self, index);
    gd_forces_row_show(widget, row, self->view, self->columns,
                       g_hash_table_contains(self->selected, row->thing->id));
}

static void announce(GdForcesTree *self)
{
    gd_row_list_reload(self->list, (int)self->rows->len);
    g_signal_emit(self, signals[SELECTED], 0);
}

static void put_cursor(GdForcesTree *self, int index)
{
    const GdForcesRow *row = row_at(self, index);
    g_free(self->cursor);
    self->cursor = row ? g_strdup(row->thing->id) : NULL;
    gd_row_list_set_cursor(self->list, row ? index : -1);
    gd_row_list_reveal(self->list, index);
}

/* Rows that only lead to a search's matches are left out, unless one is picked alone. */
static void select_range(GdForcesTree *self, int from, int to)
{
    g_hash_table_remove_all(self->selected);
    for (int i = MIN(from, to); i <= MAX(from, to); i++)
        if (row_at(self, i) && (row_at(self, i)->matches || from == to))
            set_member(self->selected, row_at(self, i)->thing->id, TRUE);
}

static void go_to(GdForcesTree *self, int index)
{
    put_cursor(self, index);
    self->anchor = index;
    select_range(self, index, index);
    announce(self);
}

static gboolean any_has(const GdState *state, GdKind kind, const char *key)
{
    GD_EACH (GdThing, thing, gd_state_all(state, kind))
        if (gd_has(thing, key))
            return TRUE;
    return FALSE;
}

static void choose_columns(GdForcesTree *self)
{
    self->columns = (GdColumns){FALSE, FALSE};
    if (self->view && !self->compact) {
        const GdState *state = self->view->state;
        self->columns.players = gd_state_count(state, GD_KIND_PLAYER) > 0;
        self->columns.points = any_has(state, GD_KIND_UNIT, FACT_POINTS) ||
                               any_has(state, GD_KIND_SIDE, FACT_POINTS_LIMIT) ||
                               any_has(state, GD_KIND_COMMAND, FACT_POINTS_LIMIT);
    }
    gd_forces_headings_fill(self->headings, self->columns);
}

void gd_forces_tree_set_compact(GdForcesTree *self, gboolean compact)
{
    self->compact = compact;
    choose_columns(self);
    gd_row_list_reload(self->list, (int)self->rows->len);
}

static void fill(GdForcesTree *self)
{
    gd_forces_rows_fill(self->rows, self->view, self->toggled,
                        gtk_editable_get_text(GTK_EDITABLE(self->search)));
    gboolean empty = self->view && gd_state_count(self->view->state, GD_KIND_UNIT) == 0 &&
                     gd_state_count(self->view->state, GD_KIND_COMMAND) == 0;
    gtk_widget_set_visible(self->empty, empty);
    gtk_widget_set_visible(self->nothing, self->rows->len == 0 && !empty);
    choose_columns(self);
    gd_row_list_reload(self->list, (int)self->rows->len);
}

GPtrArray *gd_forces_tree_selection(GdForcesTree *self)
{
    GPtrArray *things = g_ptr_array_new();
    for (int i = 0; row_at(self, i); i++)
        if (g_hash_table_contains(self->selected, row_at(self, i)->thing->id))
            g_ptr_array_add(things, row_at(self, i)->thing);
    return things;
}

void gd_forces_tree_show(GdForcesTree *self, const GdView *view)
{
    int was = gd_row_list_cursor(self->list);
    self->view = view;
    fill(self);
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(self);
    int index = index_of(self, self->cursor);
    if (!view || (index >= 0 && selection->len > 0)) {
        gd_row_list_set_cursor(self->list, self->anchor = index);
        announce(self);
    } else {
        go_to(self, index >= 0 ? index : MIN(MAX(was, 0), (int)self->rows->len - 1));
    }
}

void gd_forces_tree_reset(GdForcesTree *self)
{
    gd_forces_tree_show(self, NULL);
    put_cursor(self, -1);
    g_hash_table_remove_all(self->selected);
    g_hash_table_remove_all(self->toggled);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
}

static void set_open(GdForcesTree *self, const GdThing *thing, gboolean open)
{
    set_member(self->toggled, thing->id, open == (thing->kind == GD_KIND_UNIT));
}

void gd_forces_tree_select(GdForcesTree *self, const GPtrArray *things)
{
    if (things->len == 0)
        return;
    const GdThing *last = things->pdata[things->len - 1];
    if (index_of(self, last->id) < 0)
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    g_hash_table_remove_all(self->selected);
    GD_EACH (GdThing, thing, things) {
        set_member(self->selected, thing->id, TRUE);
        for (const GdThing *above = thing->parent; above; above = above->parent)
            set_open(self, above, TRUE);
    }
    fill(self);
    put_cursor(self, self->anchor = index_of(self, last->id));
    announce(self);
}

static void toggle_selected(GdForcesTree *self)
{
    if (self->cursor)
        set_member(self->selected, self->cursor,
                   !g_hash_table_contains(self->selected, self->cursor));
    self->anchor = gd_row_list_cursor(self->list);
    announce(self);
}

static void on_moved(GdForcesTree *self)
{
    int index = gd_row_list_cursor(self->list);
    put_cursor(self, index);
    if (self->modifiers & GDK_CONTROL_MASK) {
        toggle_selected(self);
    } else if (self->modifiers & GDK_SHIFT_MASK) {
        select_range(self, MAX(self->anchor, 0), index);
        announce(self);
    } else {
        go_to(self, index);
    }
    self->modifiers = 0;
}

static void on_pressed(GdForcesTree *self, int n_presses, double x, double y,
                       GtkEventController *click)
{
    self->modifiers = gtk_event_controller_get_current_event_state(click);
    self->pressed_x = x;
}

static void on_toggle(GtkWidget *widget, const char *action, GVariant *id)
{
    GdForcesTree *self = GD_FORCES_TREE(widget);
    const GdForcesRow *row = row_at(self, index_of(self, g_variant_get_string(id, NULL)));
    if (row)
        set_open(self, row->thing, !row->open);
    gd_forces_tree_show(self, self->view);
}

static void open_or_close(GdForcesTree *self, gboolean open)
{
    const GdForcesRow *row = row_at(self, gd_row_list_cursor(self->list));
    if (row && row->has_more && row->open != open) {
        set_open(self, row->thing, open);
        gd_forces_tree_show(self, self->view);
    } else if (row && !open && row->thing->parent) {
        go_to(self, index_of(self, row->thing->parent->id));
    }
}

static int step_for(guint key)
{
    switch (key) {
    case GDK_KEY_Up:
        return -1;
    case GDK_KEY_Down:
        return 1;
    case GDK_KEY_Home:
        return G_MININT / 2;
    case GDK_KEY_End:
        return G_MAXINT / 2;
    default:
        return 0;
    }
}

static gboolean on_list_key(GdForcesTree *self, guint key, guint code, GdkModifierType modifiers)
{
    modifiers &= gtk_accelerator_get_default_mod_mask();
    self->modifiers = 0;
    self->pressed_x = -1;
    int index = CLAMP(gd_row_list_cursor(self->list) + step_for(key), 0, (int)self->rows->len - 1);
    if (step_for(key) && modifiers == GDK_CONTROL_MASK) {
        put_cursor(self, index);
    } else if (step_for(key) && modifiers == GDK_SHIFT_MASK) {
        put_cursor(self, index);
        select_range(self, MAX(self->anchor, 0), index);
        announce(self);
    } else if (key == GDK_KEY_a && modifiers == GDK_CONTROL_MASK) {
        select_range(self, 0, (int)self->rows->len);
        announce(self);
    } else if (key == GDK_KEY_space) {
        toggle_selected(self);
    } else if ((key == GDK_KEY_Left || key == GDK_KEY_Right) && !modifiers) {
        open_or_close(self, key == GDK_KEY_Right);
    } else if (key == GDK_KEY_Escape) {
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    } else {
        return FALSE;
    }
    return TRUE;
}

static void on_search_changed(GdForcesTree *self)
{
    fill(self);
    int index =
        *gtk_editable_get_text(GTK_EDITABLE(self->search)) ? -1 : index_of(self, self->cursor);
    if (index < 0)
        for (index = 0; row_at(self, index) && !row_at(self, index)->matches;)
            index++;
    go_to(self, index);
}

static gboolean on_search_key(GdForcesTree *self, guint key, guint code, GdkModifierType modifiers)
{
    if (key == GDK_KEY_Escape)
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    gboolean leaves = key == GDK_KEY_Escape || key == GDK_KEY_Down || key == GDK_KEY_Return ||
                      key == GDK_KEY_KP_Enter;
    return leaves && gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

static void on_activated(GdForcesTree *self)
{
    GtkWidget *row = gd_row_list_row(self->list, gd_row_list_cursor(self->list));
    for (GdCell cell = 0; row && cell < GD_N_CELLS; cell++) {
        GtkWidget *label = gd_forces_row_cell(row, cell);
        graphene_rect_t bounds;
        if (gtk_widget_get_mapped(label) &&
            gtk_widget_compute_bounds(label, GTK_WIDGET(self->list), &bounds) &&
            self->pressed_x >= bounds.origin.x &&
            self->pressed_x < bounds.origin.x + bounds.size.width) {
            g_signal_emit(self, signals[CELL_ACTIVATED], 0, cell);
            return;
        }
    }
    g_signal_emit(self, signals[ACTIVATED], 0);
}

static int index_at(GdForcesTree *self, double y)
{
    for (int i = 0; row_at(self, i); i++) {
        GtkWidget *row = gd_row_list_row(self->list, i);
        graphene_rect_t bounds;
        if (row && gtk_widget_compute_bounds(row, GTK_WIDGET(self->list), &bounds) &&
            y >= bounds.origin.y && y < bounds.origin.y + bounds.size.height)
            return i;
    }
    return -1;
}

const GdForcesRow *gd_forces_tree_row_at(GdForcesTree *self, double y, GtkWidget **widget)
{
    int index = index_at(self, y);
    *widget = gd_row_list_row(self->list, index);
    return row_at(self, index);
}

gboolean gd_forces_tree_take_row_at(GdForcesTree *self, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
    int index = index_at(self, y);
    if (index >= 0 && !g_hash_table_contains(self->selected, row_at(self, index)->thing->id))
        go_to(self, index);
    return index >= 0;
}

const GdThing *gd_forces_tree_cursor(GdForcesTree *self, GtkWidget **widget)
{
    int index = gd_row_list_cursor(self->list);
    if (widget)
        *widget = gd_row_list_row(self->list, index);
    return row_at(self, index) ? row_at(self, index)->thing : NULL;
}

gboolean gd_forces_tree_step(GdForcesTree *self, int step, guint kinds)
{
    for (int i = gd_row_list_cursor(self->list) + step; row_at(self, i); i += step) {
        if (kinds & GD_KIND_BIT(row_at(self, i)->thing->kind)) {
            go_to(self, i);
            return TRUE;
        }
    }
    return FALSE;
}

GtkOverlay *gd_forces_tree_overlay(GdForcesTree *self)
{
    return self->overlay;
}

GtkBox *gd_forces_tree_toolbar(GdForcesTree *self)
{
    return GTK_BOX(gtk_widget_get_parent(self->search));
}

void gd_forces_tree_search(GdForcesTree *self)
{
    gtk_widget_grab_focus(self->search);
}

GtkWidget *gd_forces_tree_list(GdForcesTree *self)
{
    return GTK_WIDGET(self->list);
}

static void gd_forces_tree_finalize(GObject *object)
{
    GdForcesTree *self = GD_FORCES_TREE(object);
    g_array_unref(self->rows);
    g_hash_table_unref(self->selected);
    g_hash_table_unref(self->toggled);
    g_free(self->cursor);
    G_OBJECT_CLASS(gd_forces_tree_parent_class)->finalize(object);
}

static void gd_forces_tree_class_init(GdForcesTreeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_forces_tree_finalize;
    g_type_ensure(GD_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("prepare/forces-tree.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdForcesTree, search);
    gtk_widget_class_bind_template_child(widget_class, GdForcesTree, nothing);
    gtk_widget_class_bind_template_child(widget_class, GdForcesTree, list);
    gtk_widget_class_bind_template_child(widget_class, GdForcesTree, empty);
    gtk_widget_class_bind_template_child(widget_class, GdForcesTree, headings);
    gtk_widget_class_bind_template_child(widget_class, GdForcesTree, overlay);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_key);
    gtk_widget_class_bind_template_callback(widget_class, on_list_key);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_install_action(widget_class, "forces.toggle", "s", on_toggle);
    signals[SELECTED] = gd_plain_signal(class, "selected");
    signals[ACTIVATED] = gd_plain_signal(class, "activated");
    signals[CELL_ACTIVATED] = g_signal_new("cell-activated", GD_TYPE_FORCES_TREE, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void gd_forces_tree_init(GdForcesTree *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(GdForcesRow));
    self->selected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->toggled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_row_list_set_source(self->list, gd_forces_row_new, bind_row, self);
}
