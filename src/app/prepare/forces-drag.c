#include "forces-drag.h"

#include "procedure-dialog.h"
#include "row-list.h"
#include "widgets.h"

#define THRESHOLD 8 /* pixels */
#define EDGE 24     /* this near the top or the foot, the list scrolls */
#define SCROLL_MILLISECONDS 50

typedef enum { NOWHERE, BEFORE, INTO, AFTER } Place;

typedef struct {
    GdForcesTree *tree;
    GdDesk *desk;
    GtkWidget *list;
    GtkWidget *marked; /* weak */
    GtkGesture *gesture;
    gboolean dragging;
    double y;
    guint scrolling;
} Drag;

static const char *const marks[] = {NULL, "drop-before", "drop-into", "drop-after"};

static Place place_at(const GdThing *moved, const GdForcesRow *row, double down)
{
    GdKind kind = row->thing->kind;
    if (moved->kind == GD_KIND_FIGURE)
        return kind == GD_KIND_UNIT ? INTO : NOWHERE;
    if (kind == GD_KIND_FIGURE)
        return NOWHERE;
    if (kind == GD_KIND_UNIT)
        return down < 0.5 ? BEFORE : AFTER;
    return kind == GD_KIND_COMMAND && down < 0.3 ? BEFORE : INTO;
}

/* Where the selection would go if it were let go now. */
static Place find_place(Drag *drag, const GPtrArray *selection, const GdThing **target,
                        GtkWidget **widget)
{
    const GdForcesRow *row = gd_forces_tree_row_at(drag->tree, drag->y, widget);
    graphene_rect_t bounds;
    if (!row || selection->len == 0 || !gtk_widget_compute_bounds(*widget, drag->list, &bounds))
        return NOWHERE;
    GD_EACH (GdThing, thing, selection)
        if (thing == row->thing || thing->kind == GD_KIND_SIDE ||
            gd_thing_is_within(row->thing, thing))
            return NOWHERE;
    *target = row->thing;
    return place_at(selection->pdata[0], row, (drag->y - bounds.origin.y) / bounds.size.height);
}

static void mark(Drag *drag, GtkWidget *widget, Place place)
{
    for (Place each = BEFORE; drag->marked && each <= AFTER; each++)
        gtk_widget_remove_css_class(drag->marked, marks[each]);
    g_set_weak_pointer(&drag->marked, place == NOWHERE ? NULL : widget);
    if (drag->marked)
        gtk_widget_add_css_class(widget, marks[place]);
}

static void show_place(Drag *drag)
{
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(drag->tree);
    const GdThing *target;
    GtkWidget *widget = NULL;
    Place place = find_place(drag, selection, &target, &widget);
    mark(drag, widget, place);
    gtk_widget_set_cursor_from_name(drag->list, place == NOWHERE ? "no-drop" : "grabbing");
}

static gboolean scroll(gpointer data)
{
    Drag *drag = data;
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(drag->list));
    double beyond =
        MIN(drag->y - EDGE, 0) + MAX(drag->y + EDGE - gtk_widget_get_height(drag->list), 0);
    if (beyond != 0) {
        gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + 2 * beyond);
        show_place(drag);
    }
    return G_SOURCE_CONTINUE;
}

static void on_update(Drag *drag, double dx, double dy)
{
    double x, y;
    gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(drag->gesture), &x, &y);
    drag->y = y + dy;
    if (!drag->dragging) {
        if (ABS(dy) < THRESHOLD || !gd_forces_tree_take_row_at(drag->tree, y))
            return;
        drag->dragging = TRUE;
        drag->scrolling = g_timeout_add(SCROLL_MILLISECONDS, scroll, drag);
        gtk_gesture_set_state(drag->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    }
    show_place(drag);
}

static void stop(Drag *drag)
{
    drag->dragging = FALSE;
    g_clear_handle_id(&drag->scrolling, g_source_remove);
    mark(drag, NULL, NOWHERE);
    gtk_widget_set_cursor(drag->list, NULL);
}

/* The first part after `thing` that is not itself on the move, or NULL. */
static const GdThing *next_part(const GdThing *thing, GPtrArray *selection)
{
    gboolean passed = FALSE;
    GD_EACH (GdThing, other, gd_thing_children(thing->parent)) {
        gboolean is_part = other->kind == GD_KIND_UNIT || other->kind == GD_KIND_COMMAND;
        if (passed && is_part && !g_ptr_array_find(selection, other, NULL))
            return other;
        passed |= other == thing;
    }
    return NULL;
}

static void on_end(Drag *drag)
{
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(drag->tree);
    const GdThing *target;
    GtkWidget *widget;
    Place place = drag->dragging ? find_place(drag, selection, &target, &widget) : NOWHERE;
    stop(drag);
    if (place == NOWHERE)
        return;
    const GdThing *before = place == AFTER ? next_part(target, selection) : target;
    g_autoptr(GdCall) call = gd_call_new(GD_BUILT_IN "move-to");
    g_autofree char *ids = gd_things_ids(selection);
    gd_call_set(call, "unit", ids);
    gd_call_set(call, "to", place == INTO ? target->id : target->parent->id);
    if (place != INTO && before)
        gd_call_set(call, "before", before->id);
    gd_procedure_dialog_run(drag->desk, call, NULL, NULL);
    gd_forces_tree_select(drag->tree, selection);
}

static gboolean on_key(Drag *drag, guint key)
{
    if (key != GDK_KEY_Escape || !drag->dragging)
        return FALSE;
    stop(drag);
    gtk_event_controller_reset(GTK_EVENT_CONTROLLER(drag->gesture));
    return TRUE;
}

static void drag_free(gpointer data)
{
    Drag *drag = data;
    g_clear_handle_id(&drag->scrolling, g_source_remove);
    g_clear_weak_pointer(&drag->marked);
    g_free(drag);
}

void gd_forces_drag_attach(GdForcesTree *tree, GdDesk *desk)
{
    Drag *drag = g_new(Drag, 1);
    *drag = (Drag){tree, desk, gd_forces_tree_list(tree), .gesture = gtk_gesture_drag_new()};
    g_object_set_data_full(G_OBJECT(drag->list), "drag", drag, drag_free);
    g_signal_connect_swapped(drag->gesture, "drag-update", G_CALLBACK(on_update), drag);
    g_signal_connect_swapped(drag->gesture, "drag-end", G_CALLBACK(on_end), drag);
    g_signal_connect_swapped(drag->gesture, "cancel", G_CALLBACK(stop), drag);
    gtk_widget_add_controller(drag->list, GTK_EVENT_CONTROLLER(drag->gesture));
    gd_capture_keys(drag->list, G_CALLBACK(on_key), drag);
}
