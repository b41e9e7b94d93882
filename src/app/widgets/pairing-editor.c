#include "pairing-editor.h"

#include "pairing-plan.h"
#include "scroll-box.h"
#include "widgets.h"
#include "wrap-box.h"

#define MOST_ROWS_UNSCROLLED 12
#define SCROLLED_HEIGHT 400

struct _GdPairingEditor {
    GtkBox parent;
    GtkWidget *board, *scroller, *groups, *uneven, *tools, *splitting, *splits;
    GdPairingPlan *plan;
    GHashTable *cards; /* GdPaired to its widget */
    GdPaired *cursor;
    GdPaired *held;    /* picked up by Space, or being dragged */
    char *last_splits; /* what the keys last put in the entry */
};

G_DEFINE_FINAL_TYPE(GdPairingEditor, gd_pairing_editor, GTK_TYPE_BOX)

static GtkWidget *card_of(GdPairingEditor *self, const GdPaired *figure)
{
    return g_hash_table_lookup(self->cards, figure);
}

/* Showing the plan. */

static char *describe_shares(GdPairingEditor *self, const GdPaired *figure)
{
    g_autoptr(GArray) shares = gd_pairing_plan_shares(self->plan, figure);
    GString *words = g_string_new(NULL);

    for (guint i = 0; i < shares->len; i++) {
        const GdPairingPart *share = &g_array_index(shares, GdPairingPart, i);
        g_autofree char *target = gd_text_render(share->target->item->label);
        g_string_append(words, i ? "\n" : "");
        if (shares->len > 1)
            g_string_append_printf(words, ngettext("%d face at %s", "%d faces at %s", share->faces),
                                   share->faces, target);
        else
            g_string_append_printf(words, _("Strikes at %s"), target);
    }
    return g_string_free(words, FALSE);
}

static void add_card(GdPairingEditor *self, GtkWidget *column, GdPaired *figure, guint number)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_autofree char *name = gd_text_render(figure->item->label);
    g_autofree char *title = number ? g_strdup_printf("%u  %s", number, name) : g_strdup(name);
    g_autofree char *note = gd_text_render(figure->item->note);
    g_autofree char *shares = describe_shares(self, figure);

    gtk_widget_add_css_class(card, "paired");
    gtk_widget_set_vexpand(card, !figure->is_row);
    gtk_box_append(GTK_BOX(card), gd_short_label(title, "caption-heading"));
    gtk_box_append(GTK_BOX(card), gd_wrapped_label(note, "reasons"));
    if (*shares)
        gtk_box_append(GTK_BOX(card), gd_wrapped_label(shares, "caption accent"));
    g_object_set_data(G_OBJECT(card), "figure", figure);
    g_hash_table_insert(self->cards, figure, card);
    gtk_box_append(GTK_BOX(column), card);
}

/* A NULL item makes the group of those who are left out. */
static void add_group(GdPairingEditor *self, GdPaired *item, guint number)
{
    g_autoptr(GPtrArray) facing = gd_pairing_plan_facing(self->plan, item);
    if (!item && facing->len == 0)
        return;

    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *left = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *right = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_set_homogeneous(GTK_BOX(group), TRUE);
    gtk_widget_add_css_class(group, "pairing-group");
    gtk_widget_set_vexpand(group, FALSE);
    gtk_box_append(GTK_BOX(group), left);
    gtk_box_append(GTK_BOX(group), right);
    GD_EACH (GdPaired, row, facing)
        add_card(self, left, row, 0);
    if (item)
        add_card(self, right, item, number);
    else
        gtk_box_append(GTK_BOX(right), gd_wrapped_label(_("Not fighting"), "caption dim-label"));
    g_object_set_data(G_OBJECT(group), "figure", item);
    gtk_box_append(GTK_BOX(self->groups), group);
}

static void show_marks(GdPairingEditor *self)
{
    GHashTableIter each;
    gpointer figure, card;

    g_hash_table_iter_init(&each, self->cards);
    while (g_hash_table_iter_next(&each, &figure, &card)) {
        gd_set_css_class(card, "cursor", figure == self->cursor);
        gd_set_css_class(card, "held", figure == self->held);
    }
    if (card_of(self, self->cursor))
        gtk_accessible_update_relation(GTK_ACCESSIBLE(self->board),
                                       GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT,
                                       card_of(self, self->cursor), -1);
}

static void show_plan(GdPairingEditor *self)
{
    g_autofree char *splits = gd_pairing_plan_splits(self->plan);

    gtk_accessible_reset_relation(GTK_ACCESSIBLE(self->board),
                                  GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT);
    g_hash_table_remove_all(self->cards);
    gd_unparent_children(self->groups);
    for (guint i = 0; i < self->plan->items->len; i++)
        add_group(self, self->plan->items->pdata[i], i + 1);
    add_group(self, NULL, 0);
    gtk_widget_set_visible(self->uneven, !gd_pairing_plan_is_even(self->plan));
    /* Splits typed by hand stay until a key changes the splits. */
    if (g_strcmp0(splits, self->last_splits) != 0)
        gtk_editable_set_text(GTK_EDITABLE(self->splits), splits);
    g_free(self->last_splits);
    self->last_splits = g_steal_pointer(&splits);
    show_marks(self);
}

/* After the next layout, when a new card knows its place. */
static gboolean reveal_cursor(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GdPairingEditor *self = GD_PAIRING_EDITOR(widget);
    GtkWidget *card = card_of(self, self->cursor);
    graphene_rect_t bounds;

    if (card && gtk_widget_get_height(card) == 0)
        return G_SOURCE_CONTINUE;
    if (card && gtk_widget_compute_bounds(card, self->groups, &bounds))
        gtk_adjustment_clamp_page(gd_scroll_box_adjustment(GD_SCROLL_BOX(self->scroller)),
                                  bounds.origin.y - 4, bounds.origin.y + bounds.size.height + 4);
    return G_SOURCE_REMOVE;
}

/* The keyboard. */

/* The figures of the cursor's column, from top to bottom. */
static GPtrArray *column_of_cursor(GdPairingEditor *self)
{
    if (!self->cursor->is_row)
        return g_ptr_array_ref(self->plan->items);
    GPtrArray *column = g_ptr_array_new();
    GD_EACH (GdPaired, item, self->plan->items)
        g_ptr_array_extend_and_steal(column, gd_pairing_plan_facing(self->plan, item));
    g_ptr_array_extend_and_steal(column, gd_pairing_plan_facing(self->plan, NULL));
    return column;
}

static GdPaired *neighbour(GPtrArray *figures, const GdPaired *figure, int step)
{
    guint at = 0;

    g_ptr_array_find(figures, figure, &at);
    return figures->pdata[CLAMP((int)at + step, 0, (int)figures->len - 1)];
}

static void step(GdPairingEditor *self, int rows, gboolean carrying)
{
    g_autoptr(GPtrArray) column = column_of_cursor(self);

    if (carrying && self->cursor->is_row)
        self->cursor->partner = neighbour(self->plan->items, self->cursor->partner, rows);
    else
        self->cursor = neighbour(column, self->cursor, rows);
}

static void cross(GdPairingEditor *self, gboolean to_rows)
{
    g_autoptr(GPtrArray) facing = gd_pairing_plan_facing(self->plan, self->cursor);
    const GPtrArray *others = to_rows ? self->plan->rows : self->plan->items;

    if (self->cursor->is_row != to_rows)
        self->cursor = facing->len > 0 ? facing->pdata[0] : others->pdata[0];
}

static void pick_or_drop(GdPairingEditor *self)
{
    if (self->held)
        gd_pairing_plan_drop(self->held, self->cursor);
    self->held = self->held ? NULL : self->cursor;
}

/* The figure at the cursor if he has faces to share, or else the opponent beside him. */
static GdPaired *splitter(GdPairingEditor *self)
{
    GdPaired *figure = self->cursor;
    return figure->item->shares < 2 && figure->partner ? figure->partner : figure;
}

static gboolean change_attack(GdPairingEditor *self, gunichar key)
{
    GdPaired *figure = splitter(self);
    int shares = MAX(figure->item->shares, 1);

    if (key == 's') {
        figure->dice = figure->dice % shares + 1;
        figure->lean = 0;
    } else if (key == 'u') {
        int spare = shares - figure->dice - (shares + figure->dice - 1) / figure->dice + 1;
        figure->lean = (figure->lean + 1) % (MAX(spare, 0) + 1);
    } else if (key == 't') {
        (self->cursor->partner ? self->cursor->partner : self->cursor)->aim++;
    } else {
        return FALSE;
    }
    return TRUE;
}

static gboolean send_to(GdPairingEditor *self, int number)
{
    if (number < 0 || number > (int)self->plan->items->len || !self->cursor->is_row)
        return FALSE;
    self->cursor->partner = number ? self->plan->items->pdata[number - 1] : NULL;
    return TRUE;
}

static gboolean on_key(GdPairingEditor *self, guint keyval, guint keycode,
                       GdkModifierType modifiers)
{
    gunichar typed = g_unichar_tolower(gdk_keyval_to_unicode(keyval));

    if (!self->cursor || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        return gtk_widget_activate_action(GTK_WIDGET(self), "prompt.confirm", NULL);
    if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
        step(self, keyval == GDK_KEY_Up ? -1 : 1, (modifiers & GDK_SHIFT_MASK) != 0);
    else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
        cross(self, keyval == GDK_KEY_Left);
    else if (typed == ' ')
        pick_or_drop(self);
    else if (!send_to(self, g_unichar_digit_value(typed)) && !change_attack(self, typed))
        return FALSE;
    show_plan(self);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_cursor, NULL, NULL);
    return TRUE;
}

/* Each button does what its key does, to the figure at the cursor. */
static void on_tool(GtkWidget *widget, const char *action, GVariant *key)
{
    on_key(GD_PAIRING_EDITOR(widget), gdk_keyval_from_name(g_variant_get_string(key, NULL)), 0, 0);
}

static void add_tool(GdPairingEditor *self, const char *key, const char *words)
{
    GtkWidget *button = gd_pointer_button(NULL);

    gd_button_show(button, words, NULL);
    gd_button_aim(button, "pairing.key", key);
    gtk_widget_set_parent(button, self->tools);
}

static void on_enter(GdPairingEditor *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "prompt.confirm", NULL);
}

/* Dragging. */

/* The figure whose card is at a point, or else the one whose group is. */
static GdPaired *figure_at(GdPairingEditor *self, double x, double y)
{
    GtkWidget *widget = gtk_widget_pick(self->groups, x, y, GTK_PICK_DEFAULT);

    while (widget && !g_object_get_data(G_OBJECT(widget), "figure"))
        widget = widget == self->groups ? NULL : gtk_widget_get_parent(widget);
    return widget ? g_object_get_data(G_OBJECT(widget), "figure") : NULL;
}

static void on_drag_begin(GdPairingEditor *self, double x, double y)
{
    self->held = figure_at(self, x, y);
    self->cursor = self->held ? self->held : self->cursor;
    gtk_widget_grab_focus(self->board);
    gtk_widget_set_cursor_from_name(self->groups, self->held ? "grabbing" : "grab");
    show_marks(self);
}

static GdPaired *figure_under(GdPairingEditor *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x = 0, y = 0;

    gtk_gesture_drag_get_start_point(drag, &x, &y);
    return figure_at(self, x + dx, y + dy);
}

static void on_drag_update(GdPairingEditor *self, double dx, double dy, GtkGestureDrag *drag)
{
    GdPaired *under = figure_under(self, dx, dy, drag);

    if (self->held && under)
        self->cursor = under;
    show_marks(self);
}

static void on_drag_end(GdPairingEditor *self, double dx, double dy, GtkGestureDrag *drag)
{
    GdPaired *held = g_steal_pointer(&self->held);
    GdPaired *under = figure_under(self, dx, dy, drag);

    gtk_widget_set_cursor_from_name(self->groups, "grab");
    if (held && under)
        gd_pairing_plan_drop(held, under);
    self->cursor = held ? held : self->cursor;
    show_plan(self);
}

/* The widget. */

static gboolean gd_pairing_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GD_PAIRING_EDITOR(widget)->board);
}

static void gd_pairing_editor_finalize(GObject *object)
{
    GdPairingEditor *self = GD_PAIRING_EDITOR(object);

    g_clear_pointer(&self->plan, gd_pairing_plan_free);
    g_hash_table_unref(self->cards);
    g_free(self->last_splits);
    G_OBJECT_CLASS(gd_pairing_editor_parent_class)->finalize(object);
}

static void gd_pairing_editor_class_init(GdPairingEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = gd_pairing_editor_finalize;
    widget_class->grab_focus = gd_pairing_editor_grab_focus;
    gtk_widget_class_install_action(widget_class, "pairing.key", "s", on_tool);
    g_type_ensure(GD_TYPE_SCROLL_BOX);
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("widgets/pairing-editor.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdPairingEditor, board);
    gtk_widget_class_bind_template_child(widget_class, GdPairingEditor, scroller);
    gtk_widget_class_bind_template_child(widget_class, GdPairingEditor, groups);
    gtk_widget_class_bind_template_child(widget_class, GdPairingEditor, uneven);
    gtk_widget_class_bind_template_child(widget_class, GdPairingEditor, tools);
    gtk_widget_class_bind_template_child(widget_class, GdPairingEditor, splitting);
    gtk_widget_class_bind_template_child(widget_class, GdPairingEditor, splits);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
}

static void gd_pairing_editor_init(GdPairingEditor *self)
{
    self->cards = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_cursor_from_name(self->groups, "grab");
}

GtkWidget *gd_pairing_editor_new(const GdQuestion *question)
{
    GdPairingEditor *self = g_object_new(GD_TYPE_PAIRING_EDITOR, NULL);

    self->plan = gd_pairing_plan_new(question);
    if (question->n_rows > 0 && question->n_items > 0)
        self->cursor = self->plan->rows->pdata[0];
    if (question->n_rows > MOST_ROWS_UNSCROLLED)
        g_object_set(self->scroller, "most-height", SCROLLED_HEIGHT, NULL);
    gtk_widget_set_visible(self->splitting, question->follow_up != NULL);
    add_tool(self, "0", _("Leave Out"));
    if (question->follow_up) {
        add_tool(self, "s", _("Split His Attack"));
        add_tool(self, "u", _("Split Unevenly"));
        add_tool(self, "t", _("Other Target"));
    }
    show_plan(self);
    return GTK_WIDGET(self);
}

char *gd_pairing_editor_answer(GdPairingEditor *self)
{
    return gd_pairing_plan_answer(self->plan);
}

char *gd_pairing_editor_splits(GdPairingEditor *self)
{
    return g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->splits)));
}
