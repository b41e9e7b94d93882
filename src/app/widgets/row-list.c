#include "row-list.h"

#include "widgets.h"

/* The scrollbar counts every row as this high, so no row out of sight is ever measured. */
#define NOMINAL_HEIGHT 48.0
#define UNBOUND (-1)

typedef struct {
    GtkWidget *widget;
    int index;
    gboolean stale;
} Slot;

struct _GdRowList {
    GtkWidget parent;
    GtkWidget *(*make)(void);
    GdRowBinder bind;
    gpointer data;
    GArray *slots;
    int n_rows, cursor;
    double top; /* the row at the top edge; the fraction is how much of it is hidden */
    int to_reveal, filled_width, filled_height;
    GtkAdjustment *adjustments[2];
    gboolean adjusting;
    guint idle;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(GdRowList, gd_row_list, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };
enum { MOVED, CLICKED, ACTIVATED, POINTED, MENU, N_SIGNALS };
static guint signals[N_SIGNALS];

static Slot *find_slot(GdRowList *self, int index)
{
    for (guint i = 0; i < self->slots->len; i++)
        if (g_array_index(self->slots, Slot, i).index == index)
            return &g_array_index(self->slots, Slot, i);
    return NULL;
}

GtkWidget *gd_row_list_row(GdRowList *self, int index)
{
    Slot *slot = index >= 0 ? find_slot(self, index) : NULL;
    return slot ? slot->widget : NULL;
}

static Slot *spare_slot(GdRowList *self)
{
    if (!find_slot(self, UNBOUND)) {
        Slot slot = {self->make(), UNBOUND};
        gtk_widget_set_parent(slot.widget, GTK_WIDGET(self));
        g_array_append_val(self->slots, slot);
    }
    return find_slot(self, UNBOUND);
}

static int height_of(GtkWidget *row, int width)
{
    int least, height;
    gtk_widget_measure(row, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_measure(row, GTK_ORIENTATION_VERTICAL, MAX(width, least), NULL, &height, NULL, NULL);
    return MAX(height, 1);
}

/* Gives a row a widget, and returns its height. */
static int bind_row(GdRowList *self, int index)
{
    Slot *slot = find_slot(self, index);
    if (!slot) {
        slot = spare_slot(self);
        *slot = (Slot){slot->widget, index, TRUE};
    }
    if (slot->stale)
        self->bind(slot->widget, index, self->data);
    slot->stale = FALSE;
    gtk_widget_set_visible(slot->widget, TRUE);
    return height_of(slot->widget, self->filled_width);
}

/* The `top` that puts a row's foot on the bottom edge. */
static double top_ending_at(GdRowList *self, int index)
{
    for (int room = self->filled_height; index >= 0; index--) {
        int height = bind_row(self, index);
        if (height >= room)
            return index + (double)(height - room) / height;
        room -= height;
    }
    return 0;
}

/* Binds the rows from `top` down. Returns where the bottom edge falls, past the end if it does. */
static double bind_from_top(GdRowList *self)
{
    double y = 0;
    for (int index = (int)self->top; index < self->n_rows; index++) {
        int height = bind_row(self, index);
        y += index == (int)self->top ? height * (index + 1 - self->top) : height;
        if (y >= self->filled_height)
            return index + 1 - (y - self->filled_height) / height;
    }
    return self->n_rows + 1;
}

static void release_outside(GdRowList *self, int first, double bottom)
{
    for (guint i = 0; i < self->slots->len; i++) {
        Slot *slot = &g_array_index(self->slots, Slot, i);
        if (slot->index < first || slot->index >= bottom)
            slot->index = UNBOUND;
    }
}

/* Screen readers follow the order of the children. */
static void tidy_rows(GdRowList *self)
{
    GtkWidget *before = NULL, *row;
    for (int index = (int)self->top; (row = gd_row_list_row(self, index)); index++) {
        if (gtk_widget_get_prev_sibling(row) != before)
            gtk_widget_insert_after(row, GTK_WIDGET(self), before);
        gd_set_css_class(row, "cursor", index == self->cursor);
        before = row;
    }
    for (guint i = 0; i < self->slots->len; i++)
        if (g_array_index(self->slots, Slot, i).index == UNBOUND)
            gtk_widget_set_visible(g_array_index(self->slots, Slot, i).widget, FALSE);
}

static void show_position(GdRowList *self, double bottom)
{
    GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
    double page = (bottom - self->top) * NOMINAL_HEIGHT;
    self->adjusting = TRUE;
    if (adjustment)
        gtk_adjustment_configure(adjustment, self->top * NOMINAL_HEIGHT, 0,
                                 self->n_rows * NOMINAL_HEIGHT, NOMINAL_HEIGHT, page, page);
    self->adjusting = FALSE;
}

/* Until the first allocation it guesses, so that the first frame is not an empty one. */
static void take_size(GdRowList *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    self->filled_width = width > 0 ? width : 380;
    self->filled_height = width > 0 ? gtk_widget_get_height(GTK_WIDGET(self)) : 500;
}

static void scroll_to_reveal(GdRowList *self, int index)
{
    if (index >= self->top && index <= self->top + self->filled_height / 16.0 &&
        bind_from_top(self) >= index + 1)
        return;
    gboolean above = index < self->top;
    if (ABS(index - self->top) > 20)
        release_outside(self, 0, 0);
    self->top = above ? index : MIN(index, top_ending_at(self, index));
}

static void fill(GdRowList *self)
{
    g_clear_handle_id(&self->idle, g_source_remove);
    if (!self->bind || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    take_size(self);
    self->top = CLAMP(self->top, 0, MAX(0, self->n_rows - 0.01));
    if (self->to_reveal >= 0 && self->to_reveal < self->n_rows)
        scroll_to_reveal(self, self->to_reveal);
    if (gtk_widget_get_width(GTK_WIDGET(self)) > 0)
        self->to_reveal = -1;
    release_outside(self, (int)self->top, self->n_rows);
    double bottom = bind_from_top(self);
    if (bottom > self->n_rows) {
        self->top = top_ending_at(self, self->n_rows - 1);
        bottom = self->n_rows;
    }
    release_outside(self, (int)self->top, bottom);
    tidy_rows(self);
    show_position(self, bottom);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static gboolean fill_when_idle(gpointer data)
{
    GD_ROW_LIST(data)->idle = 0;
    fill(data);
    return G_SOURCE_REMOVE;
}

/* Before the next frame, and once however many changes come first. */
static void queue_fill(GdRowList *self)
{
    if (!self->idle)
        self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fill_when_idle, self, NULL);
}

void gd_row_list_set_source(GdRowList *self, GtkWidget *(*make)(void), GdRowBinder bind,
                            gpointer data)
{
    self->make = make;
    self->bind = bind;
    self->data = data;
}

void gd_row_list_reload(GdRowList *self, int n_rows)
{
    self->n_rows = n_rows;
    if (self->cursor >= n_rows)
        self->cursor = -1;
    for (guint i = 0; i < self->slots->len; i++)
        g_array_index(self->slots, Slot, i).stale = TRUE;
    queue_fill(self);
}

void gd_row_list_prepend(GdRowList *self, int n_added)
{
    self->n_rows += n_added;
    if (self->cursor >= 0)
        self->cursor += n_added;
    for (guint i = 0; i < self->slots->len; i++)
        if (g_array_index(self->slots, Slot, i).index != UNBOUND)
            g_array_index(self->slots, Slot, i).index += n_added;
    queue_fill(self);
}

int gd_row_list_cursor(GdRowList *self)
{
    return self->cursor;
}

void gd_row_list_set_cursor(GdRowList *self, int index)
{
    self->cursor = index;
    queue_fill(self);
}

void gd_row_list_reveal(GdRowList *self, int index)
{
    self->to_reveal = index;
    queue_fill(self);
}

static void move_cursor(GdRowList *self, int index)
{
    if (self->n_rows == 0)
        return;
    self->cursor = self->to_reveal = CLAMP(index, 0, self->n_rows - 1);
    fill(self);
    GtkWidget *row = gd_row_list_row(self, self->cursor);
    if (row)
        gtk_accessible_update_relation(GTK_ACCESSIBLE(self),
                                       GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT, row, -1);
    g_signal_emit(self, signals[MOVED], 0);
}

static gboolean on_step(GtkWidget *widget, GVariant *rows, gpointer data)
{
    move_cursor(GD_ROW_LIST(widget), GD_ROW_LIST(widget)->cursor + g_variant_get_int32(rows));
    return TRUE;
}

static gboolean on_enter(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    if (GD_ROW_LIST(widget)->cursor >= 0)
        g_signal_emit(widget, signals[ACTIVATED], 0);
    return TRUE;
}

static int row_at(GdRowList *self, double x, double y)
{
    for (guint i = 0; i < self->slots->len; i++) {
        Slot slot = g_array_index(self->slots, Slot, i);
        graphene_rect_t bounds;
        if (slot.index != UNBOUND && slot.index < self->n_rows &&
            gtk_widget_compute_bounds(slot.widget, GTK_WIDGET(self), &bounds) &&
            graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT(x, y)))
            return slot.index;
    }
    return -1;
}

static void open_menu(GdRowList *self, int index, double x, double y)
{
    GtkWidget *box = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_BOX);
    graphene_point_t at;
    if (index < 0 || !box ||
        !gtk_widget_compute_point(GTK_WIDGET(self), box, &GRAPHENE_POINT_INIT(x, y), &at))
        return;
    g_autoptr(GMenu) menu = g_menu_new();
    g_signal_emit(self, signals[MENU], 0, index, menu);
    gd_menu_pop_up(GTK_BOX(box), menu, at);
}

static gboolean on_menu_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    GdRowList *self = GD_ROW_LIST(widget);
    GtkWidget *row = gd_row_list_row(self, self->cursor);
    graphene_rect_t bounds;
    if (row && gtk_widget_compute_bounds(row, widget, &bounds))
        open_menu(self, self->cursor, bounds.size.width / 4, bounds.origin.y + bounds.size.height);
    return TRUE;
}

static void on_long_press(GdRowList *self, double x, double y, GtkGesture *hold)
{
    gtk_gesture_set_state(hold, GTK_EVENT_SEQUENCE_CLAIMED);
    open_menu(self, row_at(self, x, y), x, y);
}

static void on_click(GdRowList *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
    int index = row_at(self, x, y);
    if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY) {
        open_menu(self, index, x, y);
        return;
    }
    gboolean taken = index < 0;
    if (!taken)
        g_signal_emit(self, signals[POINTED], 0, index,
                      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(click)),
                      &taken);
    if (taken)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    move_cursor(self, index);
    g_signal_emit(self, signals[n_presses == 2 ? ACTIVATED : CLICKED], 0);
}

static void on_scrolled(GdRowList *self, GtkAdjustment *adjustment)
{
    if (self->adjusting)
        return;
    self->top = gtk_adjustment_get_value(adjustment) / NOMINAL_HEIGHT;
    fill(self);
}

static void gd_row_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GdRowList *self = GD_ROW_LIST(widget);
    int y = 0, index = (int)self->top;
    for (GtkWidget *row = gtk_widget_get_first_child(widget); row;
         row = gtk_widget_get_next_sibling(row)) {
        if (!gtk_widget_should_layout(row))
            continue;
        int least, row_height = height_of(row, width);
        gtk_widget_measure(row, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
        if (index == (int)self->top)
            y = -(int)(row_height * (self->top - index) + 0.5);
        gtk_widget_size_allocate(row, &(GtkAllocation){0, y, MAX(width, least), row_height}, -1);
        y += row_height;
        index++;
    }
    gboolean resized = width != self->filled_width || height != self->filled_height;
    if (width > 0 && (resized || (y + 1 < height && index < self->n_rows)))
        queue_fill(self);
}

static void gd_row_list_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gd_row_list_parent_class)->map(widget);
    queue_fill(GD_ROW_LIST(widget));
}

static void gd_row_list_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    GdRowList *self = GD_ROW_LIST(object);
    if (id > PROP_VADJUSTMENT)
        return;
    GtkAdjustment **adjustment = &self->adjustments[id - PROP_HADJUSTMENT];
    if (*adjustment)
        g_signal_handlers_disconnect_by_data(*adjustment, self);
    g_set_object(adjustment, g_value_get_object(value));
    if (*adjustment && id == PROP_VADJUSTMENT)
        g_signal_connect_object(*adjustment, "value-changed", G_CALLBACK(on_scrolled), self,
                                G_CONNECT_SWAPPED);
}

static void gd_row_list_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id > PROP_VADJUSTMENT)
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
    else
        g_value_set_object(value, GD_ROW_LIST(object)->adjustments[id - PROP_HADJUSTMENT]);
}

static void gd_row_list_dispose(GObject *object)
{
    GdRowList *self = GD_ROW_LIST(object);
    self->bind = NULL;
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_object(&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
    g_clear_object(&self->adjustments[GTK_ORIENTATION_VERTICAL]);
    g_clear_pointer(&self->slots, g_array_unref);
    gd_unparent_children(self);
    G_OBJECT_CLASS(gd_row_list_parent_class)->dispose(object);
}

static void add_keys(GtkWidgetClass *class)
{
    static const struct {
        guint key;
        int rows;
    } steps[] = {
        {GDK_KEY_Up, -1},
        {GDK_KEY_Down, 1},
        {GDK_KEY_Page_Up, -8},
        {GDK_KEY_Page_Down, 8},
        {GDK_KEY_Home, G_MININT / 2},
        {GDK_KEY_End, G_MAXINT / 2},
    };
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++)
        gtk_widget_class_add_binding(class, steps[i].key, 0, on_step, "i", steps[i].rows);
    gtk_widget_class_add_binding(class, GDK_KEY_Return, 0, on_enter, NULL);
    gtk_widget_class_add_binding(class, GDK_KEY_KP_Enter, 0, on_enter, NULL);
    gtk_widget_class_add_binding(class, GDK_KEY_Menu, 0, on_menu_key, NULL);
    gtk_widget_class_add_binding(class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
}

static void gd_row_list_class_init(GdRowListClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->dispose = gd_row_list_dispose;
    object_class->set_property = gd_row_list_set_property;
    object_class->get_property = gd_row_list_get_property;
    widget_class->size_allocate = gd_row_list_size_allocate;
    widget_class->map = gd_row_list_map;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(widget_class, "rowlist");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
    add_keys(widget_class);
    signals[MOVED] = gd_plain_signal(class, "moved");
    signals[CLICKED] = gd_plain_signal(class, "clicked");
    signals[ACTIVATED] = gd_plain_signal(class, "activated");
    signals[POINTED] = g_signal_new("pointed", GD_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0,
                                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN,
                                    2, G_TYPE_INT, G_TYPE_UINT);
    signals[MENU] = g_signal_new("menu", GD_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_MENU);
}

static void gd_row_list_init(GdRowList *self)
{
    self->slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    self->cursor = self->to_reveal = -1;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    GtkGesture *hold = gtk_gesture_long_press_new();
    gtk_gesture_single_set_touch_only(GTK_GESTURE_SINGLE(hold), TRUE);
    g_signal_connect_swapped(hold, "pressed", G_CALLBACK(on_long_press), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(hold));
}
