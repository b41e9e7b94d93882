#include "panels.h"
#include "roster-row.h"
#include "row-list.h"
#include "widgets.h"

struct _GdRosterPanel {
    GtkBox parent;
    GtkWidget *search, *nothing;
    GdRowList *list;
    GdCorrection *correction;
    GdDesk *desk;
    GPtrArray *things;  /* one for each row, in the view's state */
    GHashTable *folded; /* the ids of sides and commands whose units are hidden */
    GHashTable *words;  /* id to what a search looks through; filled as it goes */
};

G_DEFINE_FINAL_TYPE(GdRosterPanel, gd_roster_panel, GTK_TYPE_BOX)

static void append_folded_name(GString *words, const GdThing *thing)
{
    g_autofree char *name = gd_thing_name(thing);
    g_autofree char *folded = gd_text_fold(name);
    g_string_append_printf(words, "%s\n", folded);
}

/* A unit is also found by the names of its figures. */
static const char *words_of(GdRosterPanel *self, const GdThing *thing)
{
    const char *known = g_hash_table_lookup(self->words, thing->id);
    if (known)
        return known;
    GString *words = g_string_new(NULL);
    append_folded_name(words, thing);
    GD_EACH (const GdThing, figure, gd_thing_children(thing))
        if (figure->kind == GD_KIND_FIGURE && gd_has(figure, FACT_NAME))
            append_folded_name(words, figure);
    char *kept = g_string_free(words, FALSE);
    g_hash_table_insert(self->words, g_strdup(thing->id), kept);
    return kept;
}

static gboolean is_listed(const GdThing *thing)
{
    return thing->kind == GD_KIND_SIDE || thing->kind == GD_KIND_COMMAND ||
           thing->kind == GD_KIND_UNIT;
}

static void list_tree(GdRosterPanel *self, GdThing *thing)
{
    g_ptr_array_add(self->things, thing);
    if (thing->kind == GD_KIND_UNIT || g_hash_table_contains(self->folded, thing->id))
        return;
    GD_EACH (GdThing, child, gd_thing_children(thing))
        if (is_listed(child))
            list_tree(self, child);
}

static gboolean number_begins(int number, int start)
{
    while (number > start)
        number /= 10;
    return number == start;
}

/* The unit with just that number comes first. */
static void list_matches(GdRosterPanel *self, const GdState *state, const char *typed)
{
    g_autofree char *wanted = gd_text_fold(typed);
    int number = 0;
    gboolean by_number = gd_parse_int(typed, &number) && number > 0;
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT)) {
        int its = gd_get_int(unit, FACT_NUMBER);
        if ((by_number && its == number) || g_str_equal(unit->id, typed))
            g_ptr_array_insert(self->things, 0, unit);
        else if ((by_number && number_begins(its, number)) ||
                 (!by_number && strstr(words_of(self, unit), wanted)))
            g_ptr_array_add(self->things, unit);
    }
}

static gboolean is_searching(GdRosterPanel *self)
{
    return *gtk_editable_get_text(GTK_EDITABLE(self->search)) != '\0';
}

static int row_of(GdRosterPanel *self, const GdThing *thing)
{
    guint index;
    return thing && g_ptr_array_find(self->things, thing, &index) ? (int)index : -1;
}

static GdThing *thing_at_cursor(GdRosterPanel *self)
{
    int cursor = gd_row_list_cursor(self->list);
    return cursor >= 0 && cursor < (int)self->things->len ? self->things->pdata[cursor] : NULL;
}

static void list_things(GdRosterPanel *self)
{
    const GdView *view = gd_desk_view(self->desk);
    g_autofree char *typed =
        g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search))));
    g_ptr_array_set_size(self->things, 0);
    if (view && *typed) {
        list_matches(self, view->state, typed);
    } else if (view) {
        GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
            list_tree(self, side);
    }
    gd_row_list_reload(self->list, self->things->len);
    gtk_widget_set_visible(self->nothing, *typed && self->things->len == 0);
}

static void bind_row(GtkWidget *row, int index, gpointer data)
{
    GdRosterPanel *self = data;
    GdThing *thing = self->things->pdata[index];
    gd_roster_row_show(GD_ROSTER_ROW(row), gd_desk_view(self->desk), thing,
                       g_hash_table_contains(self->folded, thing->id));
}

static void point_at(GdRosterPanel *self, int row)
{
    gd_row_list_set_cursor(self->list, row);
    gd_row_list_reveal(self->list, row);
}

static void on_selected(GdRosterPanel *self)
{
    GdThing *unit = gd_desk_selected(self->desk);
    gboolean unfolded = FALSE;
    for (const GdThing *above = unit; above; above = above->parent)
        unfolded |= g_hash_table_remove(self->folded, above->id);
    if (unfolded)
        list_things(self);
    point_at(self, row_of(self, unit));
}

static void forget_words(GdRosterPanel *self, GHashTable *changed)
{
    GHashTableIter each;
    const char *id;
    for (g_hash_table_iter_init(&each, changed);
         g_hash_table_iter_next(&each, (gpointer *)&id, NULL);) {
        GdThing *thing = gd_state_find(gd_desk_view(self->desk)->state, id);
        g_hash_table_remove(self->words, id);
        if (thing && thing->parent)
            g_hash_table_remove(self->words, thing->parent->id);
    }
}

static void on_changed(GdRosterPanel *self, GHashTable *changed)
{
    if (changed)
        forget_words(self, changed);
    else
        g_hash_table_remove_all(self->words);
    list_things(self);
    gd_row_list_set_cursor(self->list, row_of(self, gd_desk_selected(self->desk)));
}

static void on_closing(GdRosterPanel *self)
{
    g_hash_table_remove_all(self->folded);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    gd_row_list_reveal(self->list, 0);
}

static void on_search_changed(GdRosterPanel *self)
{
    list_things(self);
    if (is_searching(self))
        point_at(self, self->things->len > 0 ? 0 : -1);
    else
        on_selected(self);
}

static void on_search_stopped(GdRosterPanel *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
}

static void on_moved(GdRosterPanel *self)
{
    GdThing *thing = thing_at_cursor(self);
    if (thing && thing->kind == GD_KIND_UNIT)
        gd_desk_select(self->desk, thing->id);
}

static void on_search_activated(GdRosterPanel *self)
{
    if (!thing_at_cursor(self))
        return;
    on_moved(self);
    on_search_stopped(self);
}

static gboolean on_search_key(GdRosterPanel *self, guint keyval)
{
    if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) || self->things->len == 0)
        return FALSE;
    int row = gd_row_list_cursor(self->list) + (keyval == GDK_KEY_Up ? -1 : 1);
    point_at(self, CLAMP(row, 0, (int)self->things->len - 1));
    return TRUE;
}

static gboolean toggle_fold(GdRosterPanel *self)
{
    GdThing *thing = thing_at_cursor(self);
    if (!thing || thing->kind == GD_KIND_UNIT)
        return FALSE;
    if (!g_hash_table_remove(self->folded, thing->id))
        g_hash_table_add(self->folded, g_strdup(thing->id));
    list_things(self);
    return TRUE;
}

static void on_activated(GdRosterPanel *self)
{
    if (!toggle_fold(self))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.correct", NULL);
}

void gd_roster_panel_correct(GdRosterPanel *self, const char *id)
{
    GdThing *thing = thing_at_cursor(self) ? thing_at_cursor(self) : gd_desk_selected(self->desk);
    if (!id && !thing) {
        gd_desk_toast(self->desk, _("Select a unit first."));
        return;
    }
    gd_correction_open(self->correction, id ? id : thing->id);
    gd_row_list_reveal(self->list, gd_row_list_cursor(self->list));
}

void gd_roster_panel_search(GdRosterPanel *self, const char *typed)
{
    gtk_widget_grab_focus(self->search);
    if (typed)
        gtk_editable_set_text(GTK_EDITABLE(self->search), typed);
    gtk_editable_select_region(GTK_EDITABLE(self->search), typed ? -1 : 0, -1);
}

void gd_roster_panel_start(GdRosterPanel *self, GdDesk *desk)
{
    self->desk = desk;
    gd_correction_start(self->correction, desk);
    GD_FOLLOW(desk, "changed", on_changed, self);
    GD_FOLLOW(desk, "selected", on_selected, self);
    GD_FOLLOW(desk, "closing", on_closing, self);
}

static gboolean gd_roster_panel_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GD_ROSTER_PANEL(widget)->list));
}

static void gd_roster_panel_finalize(GObject *object)
{
    GdRosterPanel *self = GD_ROSTER_PANEL(object);
    g_ptr_array_unref(self->things);
    g_hash_table_unref(self->folded);
    g_hash_table_unref(self->words);
    G_OBJECT_CLASS(gd_roster_panel_parent_class)->finalize(object);
}

static void gd_roster_panel_class_init(GdRosterPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_roster_panel_finalize;
    widget_class->grab_focus = gd_roster_panel_grab_focus;
    g_type_ensure(GD_TYPE_ROW_LIST);
    g_type_ensure(GD_TYPE_CORRECTION);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/roster-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdRosterPanel, search);
    gtk_widget_class_bind_template_child(widget_class, GdRosterPanel, nothing);
    gtk_widget_class_bind_template_child(widget_class, GdRosterPanel, list);
    gtk_widget_class_bind_template_child(widget_class, GdRosterPanel, correction);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
    gtk_widget_class_bind_template_callback(widget_class, on_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, toggle_fold);
}

static void gd_roster_panel_init(GdRosterPanel *self)
{
    self->things = g_ptr_array_new();
    self->folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_row_list_set_source(self->list, gd_roster_row_new, bind_row, self);
    gd_capture_keys(self->search, G_CALLBACK(on_search_key), self);
}
