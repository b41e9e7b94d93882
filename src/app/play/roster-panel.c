#include "full-strength.h"
#include "panels.h"
#include "roster-row.h"
#include "row-list.h"
#include "unit-menu.h"
#include "widgets.h"

struct _GdRosterPanel {
    GtkBox parent;
    GtkWidget *search, *nothing;
    GdRowList *list;
    GdCorrection *correction; /* NULL until it is first opened */
    GdDesk *desk;
    GPtrArray *things;   /* one for each row, in the view's state */
    GHashTable *folded;  /* the ids of sides and commands whose units are hidden */
    GHashTable *words;   /* id to what a search looks through; filled as it goes */
    GHashTable *loans;   /* see full-strength.h; NULL until a row is shown */
    GHashTable *several; /* the ids of the selected units, while there is more than one */
};

G_DEFINE_FINAL_TYPE(GdRosterPanel, gd_roster_panel, GTK_TYPE_BOX)

static guint picked_signal;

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

static gboolean holds(const char *words, const char *wanted)
{
    g_autofree char *folded = gd_text_fold(words);
    return strstr(folded, wanted) != NULL;
}

static void add_all(GHashTable *set, const GdThing *owner)
{
    g_autoptr(GPtrArray) units = gd_thing_units(owner);
    GD_EACH (GdThing, unit, units)
        g_hash_table_add(set, unit);
}

/* There are few players, commands and markers, so each is matched once, and not for each unit. */
static GHashTable *units_found_by_others(GdRosterPanel *self, const char *wanted)
{
    const GdView *view = gd_desk_view(self->desk);
    const GPtrArray *all = gd_state_all(view->state, GD_KIND_UNIT);
    GHashTable *found = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) players = g_ptr_array_new();
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        if (strstr(words_of(self, side), wanted))
            add_all(found, side);
    GD_EACH (GdThing, command, gd_state_all(view->state, GD_KIND_COMMAND))
        if (strstr(words_of(self, command), wanted))
            add_all(found, command);
    GD_EACH (GdThing, player, gd_state_all(view->state, GD_KIND_PLAYER))
        if (strstr(words_of(self, player), wanted))
            g_ptr_array_add(players, player);
    GD_EACH (GdThing, unit, players->len > 0 ? all : NULL)
        if (g_ptr_array_find(players, gd_thing_player(unit), NULL))
            g_hash_table_add(found, unit);
    GD_EACH (const GdField, field, view->rules->fields)
        if (field->is_state && !field->quiet && holds(gd_label(field->label), wanted))
            GD_EACH (GdThing, unit, all)
                if (gd_field_count(field, unit) > 0)
                    g_hash_table_add(found, unit);
    GD_EACH (GdThing, unit, holds(_("Hidden"), wanted) ? all : NULL)
        if (gd_has(unit, FACT_HIDDEN))
            g_hash_table_add(found, unit);
    GD_EACH (GdThing, unit,
             holds(_("Yet to act"), wanted) ? gd_desk_status(self->desk)->waiting : NULL)
        g_hash_table_add(found, unit);
    return found;
}

/* Those with the words in their own names come first. */
static void list_by_words(GdRosterPanel *self, const GdState *state, const char *typed)
{
    g_autofree char *wanted = gd_text_fold(typed);
    g_autoptr(GHashTable) found = units_found_by_others(self, wanted);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT)) {
        if (g_str_equal(unit->id, typed))
            g_ptr_array_insert(self->things, 0, unit);
        else if (strstr(words_of(self, unit), wanted))
            g_ptr_array_add(self->things, unit);
        else if (g_hash_table_contains(found, unit))
            g_ptr_array_add(others, unit);
    }
    g_ptr_array_extend(self->things, others, NULL, NULL);
}

/* The unit with just that number comes first. */
static void list_matches(GdRosterPanel *self, const GdState *state, const char *typed)
{
    int number = 0;
    if (!gd_parse_int(typed, &number) || number <= 0) {
        list_by_words(self, state, typed);
        return;
    }
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT)) {
        int its = gd_get_int(unit, FACT_NUMBER);
        if (its == number)
            g_ptr_array_insert(self->things, 0, unit);
        else if (number_begins(its, number))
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
    if (!self->loans)
        self->loans = gd_loans_new(thing->state);
    gd_roster_row_show(GD_ROSTER_ROW(row), gd_desk_view(self->desk), thing, self->loans,
                       g_hash_table_contains(self->folded, thing->id));
    gd_set_css_class(row, "chosen", g_hash_table_contains(self->several, thing->id));
}

static void point_at(GdRosterPanel *self, int row)
{
    gd_row_list_set_cursor(self->list, row);
    gd_row_list_reveal(self->list, row);
}

static void mark_several(GdRosterPanel *self)
{
    g_autoptr(GPtrArray) selection = gd_desk_selection(self->desk);
    if (selection->len > 1 || g_hash_table_size(self->several) > 0)
        gd_row_list_reload(self->list, (int)self->things->len);
    g_hash_table_remove_all(self->several);
    GD_EACH (const GdThing, unit, selection->len > 1 ? selection : NULL)
        g_hash_table_add(self->several, g_strdup(unit->id));
}

static void on_selected(GdRosterPanel *self)
{
    GdThing *unit = gd_desk_selected(self->desk);
    mark_several(self);
    if (g_hash_table_size(self->several) > 0)
        return;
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
    g_clear_pointer(&self->loans, g_hash_table_unref);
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

static void select_up_to(GdRosterPanel *self, int row)
{
    int from = gd_row_list_cursor(self->list);
    for (int i = MIN(from, row); from >= 0 && i <= MAX(from, row); i++) {
        const GdThing *thing = self->things->pdata[i];
        if (i != from && thing->kind == GD_KIND_UNIT &&
            !g_hash_table_contains(self->several, thing->id))
            gd_desk_select_also(self->desk, thing->id);
    }
}

static gboolean on_pointed(GdRosterPanel *self, int row, GdkModifierType held)
{
    const GdThing *thing = self->things->pdata[row];
    gboolean taken = TRUE;
    if (thing->kind != GD_KIND_UNIT)
        return FALSE;
    if (held & GDK_CONTROL_MASK)
        gd_desk_select_also(self->desk, thing->id);
    else if (held & GDK_SHIFT_MASK)
        select_up_to(self, row);
    else
        g_signal_emit(self, picked_signal, 0, thing, &taken);
    return taken;
}

/* Shift and an arrow take in the next unit beyond those selected. */
static gboolean on_list_key(GdRosterPanel *self, guint keyval, guint keycode, GdkModifierType held)
{
    if (!(held & GDK_SHIFT_MASK) || (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down))
        return FALSE;
    int step = keyval == GDK_KEY_Up ? -1 : 1;
    for (int row = gd_row_list_cursor(self->list) + step; row >= 0 && row < (int)self->things->len;
         row += step) {
        const GdThing *thing = self->things->pdata[row];
        if (thing->kind == GD_KIND_UNIT && !g_hash_table_contains(self->several, thing->id)) {
            gd_desk_select_also(self->desk, thing->id);
            gd_row_list_reveal(self->list, row);
            break;
        }
    }
    return TRUE;
}

static void on_menu(GdRosterPanel *self, int row, GMenu *menu)
{
    const GdThing *thing = self->things->pdata[row];
    g_autofree char *title = gd_thing_title(thing);
    g_autofree char *heading = gd_text_render(title);
    g_autoptr(GMenu) items = g_menu_new();
    gd_unit_menu_fill(items, self->desk, thing);
    gd_menu_add_section(menu, heading, items);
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
    if (!self->correction) {
        self->correction = gd_correction_new(self->desk);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->correction));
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
    g_hash_table_unref(self->several);
    g_clear_pointer(&self->loans, g_hash_table_unref);
    G_OBJECT_CLASS(gd_roster_panel_parent_class)->finalize(object);
}

static void gd_roster_panel_class_init(GdRosterPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_roster_panel_finalize;
    widget_class->grab_focus = gd_roster_panel_grab_focus;
    g_type_ensure(GD_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/roster-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdRosterPanel, search);
    gtk_widget_class_bind_template_child(widget_class, GdRosterPanel, nothing);
    gtk_widget_class_bind_template_child(widget_class, GdRosterPanel, list);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
    gtk_widget_class_bind_template_callback(widget_class, on_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, toggle_fold);
    gtk_widget_class_bind_template_callback(widget_class, on_pointed);
    gtk_widget_class_bind_template_callback(widget_class, on_menu);
    picked_signal = g_signal_new("picked", GD_TYPE_ROSTER_PANEL, G_SIGNAL_RUN_LAST, 0,
                                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                                 G_TYPE_POINTER);
}

static void gd_roster_panel_init(GdRosterPanel *self)
{
    self->things = g_ptr_array_new();
    self->folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->several = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_row_list_set_source(self->list, gd_roster_row_new, bind_row, self);
    gd_capture_keys(self->list, G_CALLBACK(on_list_key), self);
    gd_capture_keys(self->search, G_CALLBACK(on_search_key), self);
}
