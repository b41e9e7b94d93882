#include "cell-editor.h"

#include "correct.h"
#include "form.h"
#include "widgets.h"

#define UNITS GD_KIND_BIT(GD_KIND_UNIT)
#define GROUPS (GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND))
#define NAME_WIDTH 280

typedef struct {
    GdCell cell;
    guint kinds;
    const char *label, *procedure, *input;
    const char *key; /* NULL for a unit's figures */
} Edit;

static const Edit edits[] = {
    {GD_CELL_NAME, ~0U, N_("Name"), GD_BUILT_IN "set", "name", FACT_NAME},
    {GD_CELL_GENERAL, GROUPS, N_("General"), GD_BUILT_IN "appoint", "general", FACT_GENERAL},
    {GD_CELL_FIGURES, UNITS, N_("Figures"), GD_BUILT_IN "set", GD_SET_FIGURES, NULL},
    {GD_CELL_POINTS, UNITS, N_("Points"), GD_BUILT_IN "price", "points", FACT_POINTS},
    {GD_CELL_POINTS, GROUPS, N_("Limit of points"), GD_BUILT_IN "limit-points", "points",
     FACT_POINTS_LIMIT},
};

struct GdCellEditor {
    GdForcesTree *tree;
    GdDesk *desk;
    GtkWidget *entry;
    const Edit *edit; /* NULL while it is closed */
    char *thing, *before;
    guint leaving;
};

static char *present_value(const Edit *edit, const GdThing *thing)
{
    if (!edit->key)
        return g_strdup_printf("%d", gd_unit_figures(thing));
    if (edit->cell == GD_CELL_NAME)
        return gd_thing_name(thing);
    return gd_value_to_string(gd_get(thing, edit->key));
}

static void begin(GdCellEditor *self, const Edit *edit, const GdThing *thing)
{
    g_free(self->thing);
    g_free(self->before);
    self->thing = g_strdup(thing->id);
    self->before = present_value(edit, thing);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), self->before);
    gtk_entry_set_alignment(GTK_ENTRY(self->entry), edit->cell >= GD_CELL_FIGURES);
    gd_name_widget(self->entry, _(edit->label));
    self->edit = edit;
    gtk_widget_set_visible(self->entry, TRUE);
    gtk_widget_queue_resize(self->entry);
    gtk_widget_grab_focus(self->entry);
    gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
}

gboolean gd_cell_editor_open(GdCellEditor *self, GdCell cell)
{
    const GdThing *thing = gd_forces_tree_cursor(self->tree, NULL);
    for (guint i = 0; thing && i < G_N_ELEMENTS(edits); i++) {
        if (edits[i].cell == cell && (edits[i].kinds & GD_KIND_BIT(thing->kind))) {
            begin(self, &edits[i], thing);
            return TRUE;
        }
    }
    return FALSE;
}

/* FALSE once the GM has been told why not. `confirms` takes a guessed size as right. */
static gboolean store(GdCellEditor *self, const Edit *edit, gboolean confirms)
{
    const GdView *view = gd_desk_view(self->desk);
    const GdThing *thing = view ? gd_state_find(view->state, self->thing) : NULL;
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
    gboolean settles = confirms && !edit->key && gd_has(thing, FACT_UNSETTLED);
    if (!thing || (g_str_equal(typed, self->before) && !settles))
        return TRUE;
    g_autoptr(GdCall) call = gd_call_new(edit->procedure);
    gd_call_set(call, "unit", self->thing);
    gd_call_set(call, edit->input, typed);
    g_autoptr(GdOutcome) outcome = gd_desk_do(self->desk, call);
    if (outcome->verdict == GD_DONE)
        return TRUE;
    g_autofree char *why = gd_form_refusal(edit->input, outcome->message);
    gd_desk_toast(self->desk, why);
    return FALSE;
}

static void close_entry(GdCellEditor *self)
{
    self->edit = NULL;
    if (gd_has_focus_within(self->entry))
        gtk_widget_grab_focus(gd_forces_tree_list(self->tree));
    gtk_widget_set_visible(self->entry, FALSE);
}

void gd_cell_editor_commit(GdCellEditor *self)
{
    const Edit *edit = g_steal_pointer(&self->edit);
    if (!edit)
        return;
    store(self, edit, FALSE);
    close_entry(self);
}

static gboolean commit_when_idle(gpointer data)
{
    GdCellEditor *self = data;
    self->leaving = 0;
    if (!gd_has_focus_within(self->entry))
        gd_cell_editor_commit(self);
    return G_SOURCE_REMOVE;
}

/* The focus is on its way elsewhere, and must be left to get there. */
static void on_leave(GdCellEditor *self)
{
    if (self->edit && !self->leaving)
        self->leaving = g_idle_add(commit_when_idle, self);
}

static int step_for(guint key)
{
    if (key == GDK_KEY_Tab || key == GDK_KEY_Down)
        return 1;
    return key == GDK_KEY_ISO_Left_Tab || key == GDK_KEY_Up ? -1 : 0;
}

static gboolean on_key(GdCellEditor *self, guint key)
{
    const Edit *edit = self->edit;
    gboolean enters = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (!edit || !(enters || step_for(key) || key == GDK_KEY_Escape))
        return FALSE;
    if (key != GDK_KEY_Escape && !store(self, edit, enters || key == GDK_KEY_Tab))
        return TRUE;
    if (step_for(key) && gd_forces_tree_step(self->tree, step_for(key), edit->kinds))
        begin(self, edit, gd_forces_tree_cursor(self->tree, NULL));
    else
        close_entry(self);
    return TRUE;
}

static gboolean place_entry(GdCellEditor *self, GtkWidget *child, GdkRectangle *place,
                            GtkWidget *overlay)
{
    GtkWidget *row = NULL;
    graphene_rect_t cell, whole;
    if (child != self->entry)
        return FALSE;
    GtkRequisition least;
    gtk_widget_get_preferred_size(child, &least, NULL);
    *place = (GdkRectangle){0, -2 * least.height, least.width, least.height};
    gd_forces_tree_cursor(self->tree, &row);
    if (!self->edit || !row || !gtk_widget_compute_bounds(row, overlay, &whole))
        return TRUE;
    GtkWidget *label = gd_forces_row_cell(row, self->edit->cell);
    if (!gtk_widget_get_visible(label))
        label = gd_forces_row_cell(row, GD_CELL_NAME);
    if (!gtk_widget_compute_bounds(label, overlay, &cell))
        return TRUE;
    int room = (int)(whole.size.width - cell.origin.x);
    place->width = MAX(least.width, (int)cell.size.width + 12);
    if (self->edit->cell < GD_CELL_PLAYER)
        place->width = MAX(place->width, MIN(NAME_WIDTH, room));
    place->x = (int)cell.origin.x - 6;
    place->y = (int)(whole.origin.y + (whole.size.height - (float)least.height) / 2);
    return TRUE;
}

static void editor_free(gpointer data)
{
    GdCellEditor *self = data;
    g_clear_handle_id(&self->leaving, g_source_remove);
    g_free(self->thing);
    g_free(self->before);
    g_free(self);
}

GdCellEditor *gd_cell_editor_new(GdForcesTree *tree, GdDesk *desk)
{
    GdCellEditor *self = g_new(GdCellEditor, 1);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "visible", FALSE, "width-chars", 4, NULL);
    *self = (GdCellEditor){tree, desk, entry};
    g_object_set_data_full(G_OBJECT(tree), "cell-editor", self, editor_free);
    gtk_widget_add_css_class(entry, "cell-editor");
    gd_name_widget(entry, _("Name"));
    gd_capture_keys(entry, G_CALLBACK(on_key), self);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(entry, focus);

    GtkOverlay *overlay = gd_forces_tree_overlay(tree);
    gtk_overlay_add_overlay(overlay, entry);
    gtk_overlay_set_clip_overlay(overlay, entry, TRUE);
    g_signal_connect_swapped(overlay, "get-child-position", G_CALLBACK(place_entry), self);
    g_signal_connect_object(
        gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(gd_forces_tree_list(tree))), "value-changed",
        G_CALLBACK(gtk_widget_queue_resize), entry, G_CONNECT_SWAPPED);
    return self;
}
