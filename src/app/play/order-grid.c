#include "order-grid.h"

#include "colour.h"
#include "header-case.h"
#include "order-sheet.h"
#include "row-list.h"
#include "widgets.h"

#define MOST_ROWS_IN_SIGHT 11
#define MOST_LEFT_OUT 6

struct _GdOrderGrid {
    GtkBox parent;
    GtkWidget *sides, *same, *scroller, *list, *left_out, *legend;
    GdDesk *desk;
    GPtrArray *all;     /* the units of every side that can be ordered, in the view's state */
    GPtrArray *rows;    /* those of the side shown */
    GPtrArray *columns; /* the GdOrders that any of those can take */
    int row_height;
    guint opener;
};

G_DEFINE_FINAL_TYPE(GdOrderGrid, gd_order_grid, GTK_TYPE_BOX)

static GdThing *unit_at(GdOrderGrid *self, int index)
{
    return index >= 0 && index < (int)self->rows->len ? self->rows->pdata[index] : NULL;
}

static int cursor(GdOrderGrid *self)
{
    return gd_row_list_cursor(GD_ROW_LIST(self->list));
}

static void select_row(GdOrderGrid *self, int index)
{
    if (unit_at(self, index))
        gd_desk_select(self->desk, unit_at(self, index)->id);
}

/* Giving orders. */

static void give(GdOrderGrid *self, int index, const char *order)
{
    if (!unit_at(self, index) || !order)
        return;
    g_autoptr(GdCall) call = gd_order_sheet_call(unit_at(self, index), order);
    g_autofree char *next =
        unit_at(self, index + 1) ? g_strdup(unit_at(self, index + 1)->id) : NULL;
    const GdOutcome *outcome = gd_desk_submit(self->desk, call);
    if (outcome && outcome->verdict == GD_DONE && next)
        gd_desk_select(self->desk, next);
}

static void give_to_the_rest(GdOrderGrid *self, const char *order)
{
    g_autoptr(GdCall) call = gd_order_sheet_fill(gd_desk_game(self->desk), self->rows, order);
    if (call)
        gd_desk_submit(self->desk, call);
    else
        gd_desk_toast(self->desk, _("No unit without an order can take that one."));
}

static void on_same(GdOrderGrid *self)
{
    give_to_the_rest(self, NULL);
}

static void on_cell(GtkWidget *cell, GdOrderGrid *self)
{
    int index = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(cell), "row"));
    g_autofree char *order = g_strdup(g_object_get_data(G_OBJECT(cell), "order"));
    give(self, index, order);
}

/* Rows. */

static GtkWidget *make_row(void)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *name = gd_short_label("", NULL);
    GtkWidget *cells = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);

    gtk_widget_set_hexpand(name, TRUE);
    gtk_label_set_max_width_chars(GTK_LABEL(name), 8); /* it takes what the cells leave */
    gtk_label_set_width_chars(GTK_LABEL(name), 8);
    gtk_box_append(GTK_BOX(row), name);
    gtk_box_append(GTK_BOX(row), cells);
    gtk_widget_add_css_class(row, "order-row");
    return row;
}

static GtkWidget *add_cell(GdOrderGrid *self, GtkWidget *cells)
{
    GtkWidget *cell = gtk_button_new();
    GtkWidget *label = gtk_label_new("");

    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 14);
    gtk_button_set_child(GTK_BUTTON(cell), label);
    gtk_widget_set_focusable(cell, FALSE);
    g_signal_connect(cell, "clicked", G_CALLBACK(on_cell), self);
    gtk_box_append(GTK_BOX(cells), cell);
    return cell;
}

/* Every cell keeps room for the tick, so that the columns line up. */
static void bind_cell(GtkWidget *cell, const GdThing *unit, const GdOrder *order, gboolean allowed)
{
    gboolean given = gd_is(unit, FACT_ORDER, order->id);
    const char *words = gd_header(order->label);
    g_autofree char *shown = g_strconcat(given ? "✓" : "", words, NULL);
    g_autofree char *unit_name = gd_thing_name(unit);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), unit_name, shown);
    g_autofree char *markup =
        g_markup_printf_escaped("<span alpha='%s'>✓</span>%s", given ? "100%" : "1", words);

    gd_label_show_markup(gtk_button_get_child(GTK_BUTTON(cell)), markup);
    gd_name_widget(cell, name);
    const char *help = order->help ? gd_label(order->help) : NULL;
    if (g_strcmp0(help, gtk_widget_get_tooltip_text(cell)) != 0)
        gtk_widget_set_tooltip_text(cell, help);
    gd_set_css_class(cell, "suggested-action", given);
    gd_set_css_class(cell, "flat", !given);
    gboolean was_last = !given && gd_is(unit, FACT_LAST_ORDER, order->id);
    gd_set_css_class(cell, "last-order", was_last);
    gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   was_last ? _("Last turn’s order") : "", -1);
    gd_set_css_class(cell, "dim-label", !allowed);
    g_object_set_data_full(G_OBJECT(cell), "order", g_strdup(order->id), g_free);
}

static void bind_row(GtkWidget *row, int index, gpointer data)
{
    GdOrderGrid *self = data;
    const GdThing *unit = unit_at(self, index);
    GtkWidget *cells = gtk_widget_get_last_child(row);
    GtkWidget *cell = gtk_widget_get_first_child(cells);
    if (!unit)
        return;

    GdContext context = gd_view_context(gd_desk_view(self->desk));
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    g_autofree char *name = gd_thing_name(unit);
    g_autofree char *title = g_strdup_printf("%d  %s", gd_get_int(unit, FACT_NUMBER), name);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), title);
    GD_EACH (GdOrder, order, self->columns) {
        cell = cell ? cell : add_cell(self, cells);
        gtk_widget_set_visible(cell, TRUE);
        g_object_set_data(G_OBJECT(cell), "row", GINT_TO_POINTER(index));
        bind_cell(cell, unit, order, gd_probe_may_order(probe, unit, order));
        cell = gtk_widget_get_next_sibling(cell);
    }
    for (; cell; cell = gtk_widget_get_next_sibling(cell))
        gtk_widget_set_visible(cell, FALSE);
}

/* Sides. */

static void go_to_side(GdOrderGrid *self, const GdThing *side)
{
    const GdThing *first = NULL;

    GD_EACH (GdThing, unit, self->all)
        if (gd_thing_side(unit) == side &&
            (!first || (gd_has(first, FACT_ORDER) && !gd_has(unit, FACT_ORDER))))
            first = unit;
    if (first)
        gd_desk_select(self->desk, first->id);
}

static void on_side(GtkWidget *widget, const char *action, GVariant *side)
{
    GdOrderGrid *self = GD_ORDER_GRID(widget);
    const char *id = g_variant_get_string(side, NULL);
    go_to_side(self, gd_state_find(gd_desk_view(self->desk)->state, id));
}

static void step_side(GdOrderGrid *self, int step)
{
    guint at = 0;

    g_ptr_array_find(self->all, unit_at(self, step > 0 ? (int)self->rows->len - 1 : 0), &at);
    go_to_side(self,
               gd_thing_side(self->all->pdata[(at + self->all->len + step) % self->all->len]));
}

static GtkWidget *make_side_button(void)
{
    return gd_pointer_button(NULL);
}

static void add_side_button(GdOrderGrid *self, GdRefill *buttons, const GdThing *side,
                            gboolean shown)
{
    int units = 0, ordered = 0;

    GD_EACH (GdThing, unit, self->all) {
        units += gd_thing_side(unit) == side;
        ordered += gd_thing_side(unit) == side && gd_has(unit, FACT_ORDER);
    }
    if (units == 0)
        return;
    g_autofree char *name = gd_thing_name(side);
    g_autofree char *words = g_strdup_printf("%s %d/%d", name, ordered, units);
    GtkWidget *button = gd_refill_next(buttons);
    gd_button_show(button, words, NULL);
    gd_button_aim(button, "grid.side", side->id);
    gd_set_colour(button, shown ? gd_thing_colour(side) : NULL);
}

/* Following the game. */

static void choose_columns(GdOrderGrid *self, const GdView *view)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    g_autoptr(GString) legend = g_string_new(NULL);

    GD_EACH (GdOrder, order, view->rules->orders) {
        gboolean used = FALSE;
        GD_EACH (GdThing, unit, self->rows)
            used = used || gd_is(unit, FACT_ORDER, order->id) ||
                   gd_probe_may_order(probe, unit, order);
        if (!used)
            continue;
        char key[8] = {0};
        g_ptr_array_add(self->columns, order);
        if (g_unichar_to_utf8(g_unichar_toupper(gd_order_sheet_key(view->rules, order)), key) &&
            *key)
            g_string_append_printf(legend, "%s\u00a0%s · ", key, gd_label(order->label));
    }
    g_string_append(legend, _("with Shift: all the rest · ' as last turn · ←\u00a0→ other side"));
    gtk_label_set_text(GTK_LABEL(self->legend), legend->str);
}

static void fit_height(GdOrderGrid *self)
{
    if (self->row_height == 0) {
        GtkWidget *row = make_row();
        add_cell(self, gtk_widget_get_last_child(row));
        gtk_box_append(GTK_BOX(self), row);
        gtk_widget_measure(row, GTK_ORIENTATION_VERTICAL, -1, NULL, &self->row_height, NULL, NULL);
        gtk_box_remove(GTK_BOX(self), row);
    }
    int rows = MIN((int)self->rows->len, MOST_ROWS_IN_SIGHT);
    gtk_scrolled_window_set_min_content_height(GTK_SCROLLED_WINDOW(self->scroller),
                                               rows * self->row_height);
}

static void name_those_left_out(GdOrderGrid *self, const GdThing *side)
{
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    g_autoptr(GString) names = g_string_new(NULL);
    int count = 0;
    guint row = 0;
    GD_EACH (GdThing, unit, gd_desk_view(self->desk)->is_gm ? units : NULL) {
        if (row < self->rows->len && unit == self->rows->pdata[row]) {
            row++;
        } else if (gd_unit_in_play(unit) && count < MOST_LEFT_OUT &&
                   !g_ptr_array_find(self->rows, unit, NULL)) {
            g_autofree char *title = gd_thing_title(unit);
            g_string_append_printf(names, "%s%s", count++ ? "; " : "", title);
        }
    }
    g_string_append(names, count == MOST_LEFT_OUT ? "…" : "");
    g_autofree char *text = count ? gd_msg("Can take no order now: %s", names->str) : NULL;
    gd_label_show_text(self->left_out, text);
}

/* The side shown is that of the selected unit. */
static void show_selection(GdOrderGrid *self)
{
    const GdView *view = gd_desk_view(self->desk);
    GdThing *selected = gd_desk_selected(self->desk);
    gboolean any_last = FALSE;
    guint at = 0;

    g_ptr_array_set_size(self->rows, 0);
    g_ptr_array_set_size(self->columns, 0);
    gtk_widget_set_visible(GTK_WIDGET(self), self->all->len > 0);
    if (self->all->len == 0) {
        gd_row_list_reload(GD_ROW_LIST(self->list), 0);
        return;
    }
    const GdThing *side =
        gd_thing_side(g_ptr_array_find(self->all, selected, NULL) ? selected : self->all->pdata[0]);
    GD_EACH (GdThing, unit, self->all)
        if (gd_thing_side(unit) == side) {
            g_ptr_array_add(self->rows, unit);
            any_last |= gd_has(unit, FACT_LAST_ORDER) && !gd_has(unit, FACT_ORDER);
        }
    GdRefill buttons = gd_refill_begin(self->sides, make_side_button);
    GD_EACH (GdThing, each, gd_state_all(view->state, GD_KIND_SIDE))
        add_side_button(self, &buttons, each, each == side);
    gd_refill_end(&buttons);
    choose_columns(self, view);
    name_those_left_out(self, side);
    fit_height(self);
    gtk_widget_set_sensitive(self->same, any_last);
    g_ptr_array_find(self->rows, selected, &at);
    gd_row_list_reload(GD_ROW_LIST(self->list), (int)self->rows->len);
    gd_row_list_set_cursor(GD_ROW_LIST(self->list), (int)at);
    gd_row_list_reveal(GD_ROW_LIST(self->list), (int)at);
}

/* Once every panel has taken in the change. */
static gboolean start_at_the_top(gpointer data)
{
    GdOrderGrid *self = data;
    self->opener = 0;
    GD_EACH (const GdThing, unit, self->all) {
        if (!gd_has(unit, FACT_ORDER)) {
            gd_desk_select(self->desk, unit->id);
            break;
        }
    }
    return G_SOURCE_REMOVE;
}

static void on_changed(GdOrderGrid *self)
{
    gboolean is_opening = self->all->len == 0;
    g_ptr_array_unref(self->all);
    self->all = gd_order_sheet_units(gd_desk_view(self->desk));
    show_selection(self);
    if (is_opening && self->all->len > 0 && !self->opener)
        self->opener = g_idle_add_full(G_PRIORITY_HIGH, start_at_the_top, self, NULL);
}

static void on_moved(GdOrderGrid *self)
{
    select_row(self, cursor(self));
}

/* Keys. */

static gboolean on_arrow(GdOrderGrid *self, guint keyval)
{
    GtkWidget *focus = gtk_window_get_focus(gd_desk_window(self->desk));
    gboolean in_other_list = focus && GD_IS_ROW_LIST(focus) && focus != self->list;

    if (in_other_list)
        return FALSE;
    if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
        select_row(self, cursor(self) + (keyval == GDK_KEY_Up ? -1 : 1));
    else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
        step_side(self, keyval == GDK_KEY_Left ? -1 : 1);
    else
        return FALSE;
    return TRUE;
}

gboolean gd_order_grid_take_key(GdOrderGrid *self, guint keyval, GdkModifierType modifiers)
{
    gunichar typed = g_unichar_tolower(gdk_keyval_to_unicode(keyval));
    const GdThing *unit = unit_at(self, cursor(self));

    if (!unit)
        return FALSE;
    const GdRules *rules = gd_desk_view(self->desk)->rules;
    GD_EACH (GdOrder, order, rules->orders) {
        if (!typed || gd_order_sheet_key(rules, order) != typed)
            continue;
        if ((modifiers & GDK_SHIFT_MASK) && g_unichar_isalpha(typed))
            give_to_the_rest(self, order->id);
        else
            give(self, cursor(self), order->id);
        return TRUE;
    }
    if (typed == '=')
        on_same(self);
    else if (typed == '\'')
        give(self, cursor(self), gd_get_text(unit, FACT_LAST_ORDER));
    else
        return on_arrow(self, keyval);
    return TRUE;
}

static void gd_order_grid_finalize(GObject *object)
{
    GdOrderGrid *self = GD_ORDER_GRID(object);

    g_clear_handle_id(&self->opener, g_source_remove);
    g_ptr_array_unref(self->all);
    g_ptr_array_unref(self->rows);
    g_ptr_array_unref(self->columns);
    G_OBJECT_CLASS(gd_order_grid_parent_class)->finalize(object);
}

static void gd_order_grid_class_init(GdOrderGridClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = gd_order_grid_finalize;
    gtk_widget_class_install_action(widget_class, "grid.side", "s", on_side);
    g_type_ensure(GD_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/order-grid.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdOrderGrid, sides);
    gtk_widget_class_bind_template_child(widget_class, GdOrderGrid, same);
    gtk_widget_class_bind_template_child(widget_class, GdOrderGrid, scroller);
    gtk_widget_class_bind_template_child(widget_class, GdOrderGrid, list);
    gtk_widget_class_bind_template_child(widget_class, GdOrderGrid, left_out);
    gtk_widget_class_bind_template_child(widget_class, GdOrderGrid, legend);
    gtk_widget_class_bind_template_callback(widget_class, on_same);
    gtk_widget_class_bind_template_callback(widget_class, on_moved);
}

static void gd_order_grid_init(GdOrderGrid *self)
{
    self->all = g_ptr_array_new();
    self->rows = g_ptr_array_new();
    self->columns = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_row_list_set_source(GD_ROW_LIST(self->list), make_row, bind_row, self);
}

void gd_order_grid_start(GdOrderGrid *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(self->desk, "changed", on_changed, self);
    GD_FOLLOW(self->desk, "selected", show_selection, self);
}
