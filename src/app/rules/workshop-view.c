#include "workshop-view.h"

#include "bench.h"
#include "files.h"
#include "messages.h"
#include "mistakes.h"
#include "parts.h"
#include "passing-on.h"
#include "preview.h"
#include "rule-patterns.h"
#include "sections.h"
#include "source-view.h"
#include "trial.h"
#include "widgets.h"

/* A line of the contents. Its part is known by place, which outlasts reading the text again. */
typedef struct {
    const GdSection *section;
    int nth; /* among the section's parts, or -1 for the section itself */
} Place;

struct _GdWorkshopView {
    GtkBox parent;
    GtkWidget *title, *use, *play, *unsaved, *stack, *form_slot, *form_scroller;
    GtkListBox *contents;
    GdBench *bench;
    GdDesk *desk;
    GdWorkshop *workshop;
    GdPartForm *form;
    GdSourceView *source; /* made when it is first wanted */
    Place place;
    GArray *places; /* of the rows of the contents */
    gboolean listing;
};

G_DEFINE_FINAL_TYPE(GdWorkshopView, gd_workshop_view, GTK_TYPE_BOX)

enum { LEAVE, START, N_SIGNALS };
static guint signals[N_SIGNALS];

GdWorkshop *gd_workshop_view_workshop(GdWorkshopView *self)
{
    return self->workshop;
}

static GdNode *part_at(GdWorkshopView *self, Place place)
{
    GdNode *root = place.nth >= 0 ? gd_workshop_root(self->workshop) : NULL;
    GD_EACH (GdNode, part, root ? root->children : NULL) {
        if (gd_part_is(part, place.section->elements) && place.nth-- == 0)
            return part;
    }
    return NULL;
}

static Place place_of(const GdNode *node)
{
    const GdNode *part = gd_node_part(node) ? gd_node_part(node) : node;
    Place place = {gd_section_of(part), -1};
    for (guint i = 0; place.section->one_by_one && i <= gd_part_index(part); i++)
        place.nth += gd_part_is(part->parent->children->pdata[i], place.section->elements);
    return place;
}

static gboolean same_place(Place a, Place b)
{
    return a.section == b.section && a.nth == b.nth;
}

/* The contents */

static void list_place(GdWorkshopView *self, Place place, const char *title,
                       const GPtrArray *mistakes)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->contents, (int)self->places->len);
    if (!row) {
        GtkWidget *label = gd_wrapped_label("", NULL);
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 2, NULL);
        row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);
        gtk_list_box_append(self->contents, GTK_WIDGET(row));
    }
    gboolean at_fault = FALSE;
    GD_EACH (GdMistake, mistake, mistakes)
        at_fault |=
            mistake->node && !mistake->is_warning && same_place(place_of(mistake->node), place);
    gboolean adds = place.section->one_by_one && place.nth < 0;
    g_autofree char *words = g_strconcat(at_fault ? "⚠ " : "", title, adds ? "  +" : "", NULL);
    gd_label_show(gtk_list_box_row_get_child(row), words);
    gd_name_widget(row, title);
    gd_set_css_class(row, "error", at_fault);
    gd_set_css_class(row, "part", place.nth >= 0);
    g_array_append_val(self->places, place);
    if (same_place(place, self->place))
        gtk_list_box_select_row(self->contents, row);
}

static void list_contents(GdWorkshopView *self, const GPtrArray *mistakes)
{
    const GdNode *root = gd_workshop_root(self->workshop);
    self->listing = TRUE;
    g_array_set_size(self->places, 0);
    for (const GdSection *section = gd_sections; section->title; section++) {
        if (!gd_section_is_wanted(section, root))
            continue;
        Place place = {section, -1};
        list_place(self, place, _(section->title), mistakes);
        GD_EACH (GdNode, part, section->one_by_one ? root->children : NULL) {
            if (!gd_part_is(part, section->elements))
                continue;
            g_autofree char *title = gd_part_title(part);
            place.nth++;
            list_place(self, place, title, mistakes);
        }
    }
    for (GtkListBoxRow *spare;
         (spare = gtk_list_box_get_row_at_index(self->contents, (int)self->places->len));)
        gtk_list_box_remove(self->contents, GTK_WIDGET(spare));
    self->listing = FALSE;
}

/* While the source is half typed, the contents stay as they were. */
static void show_mistakes(GdWorkshopView *self)
{
    g_autoptr(GPtrArray) mistakes = gd_bench_mistakes(self->bench);
    const GdNode *root = gd_workshop_root(self->workshop);
    if (root || self->places->len == 0)
        list_contents(self, mistakes);
    if (root)
        gd_label_show(self->title, gd_label(gd_node_get(root, "name")));
    if (mistakes && self->place.section->build)
        gd_part_form_mark(self->form, mistakes);
    else if (mistakes && self->source)
        gd_source_view_mark(self->source, mistakes);
    g_autofree char *problem = gd_workshop_draft_problem(self->workshop);
    g_autofree char *warning =
        problem ? g_strdup_printf(_("Your changes are not being kept: %s"), problem) : NULL;
    gd_label_show(self->unsaved, warning);
}

/* Showing a place */

static void build_form(GdPartForm *form, gpointer data)
{
    GdWorkshopView *self = data;
    GdNode *root = gd_workshop_root(self->workshop), *part = part_at(self, self->place);
    if (!part)
        self->place.nth = -1;
    if (part) {
        gd_section_build_part(form, part);
        gd_bench_follow(self->bench, part);
    } else if (root) {
        self->place.section->build(form, root);
    }
}

static void show_source(GdWorkshopView *self)
{
    if (!self->source) {
        self->source = gd_source_view_new(self->workshop);
        gtk_stack_add_child(GTK_STACK(self->stack), GTK_WIDGET(self->source));
    }
    gtk_stack_set_visible_child(GTK_STACK(self->stack), GTK_WIDGET(self->source));
    show_mistakes(self);
}

static void show_place(GdWorkshopView *self, Place place, const GdNode *focus)
{
    gboolean is_another = !same_place(place, self->place);
    gboolean can_build = gd_section_is_wanted(place.section, gd_workshop_root(self->workshop));
    self->place = can_build ? place : (Place){gd_source_section(), -1};
    gd_part_form_reset(self->form, self->workshop);
    if (!self->place.section->build) {
        show_source(self);
        return;
    }
    gtk_stack_set_visible_child(GTK_STACK(self->stack), self->form_scroller);
    if (is_another)
        gtk_adjustment_set_value(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->form_scroller)), 0);
    gd_part_form_rebuild(self->form, focus, NULL);
}

static void go_to_source(GdWorkshopView *self, int line)
{
    show_place(self, (Place){gd_source_section(), -1}, NULL);
    gd_source_view_go_to(self->source, line);
}

static void on_go_to_node(GdWorkshopView *self, const GdNode *node, gboolean in_source)
{
    if (in_source)
        go_to_source(self, node->line);
    else if (!same_place(place_of(node), self->place))
        show_place(self, place_of(node), node);
}

static void on_go_to_line(GdWorkshopView *self, int line)
{
    g_autoptr(GPtrArray) mistakes = gd_bench_mistakes(self->bench);
    const GdNode *node = NULL;
    GD_EACH (GdMistake, mistake, mistakes)
        node = !node && mistake->line == line ? mistake->node : node;
    if (node && self->place.section->build)
        show_place(self, place_of(node), node);
    else
        go_to_source(self, line);
}

static void on_row_selected(GdWorkshopView *self, GtkListBoxRow *row)
{
    if (!row || self->listing || !self->workshop)
        return;
    Place place = g_array_index(self->places, Place, gtk_list_box_row_get_index(row));
    if (!same_place(place, self->place))
        show_place(self, place, NULL);
}

static void on_reread(GdWorkshopView *self)
{
    if (!self->place.section->build)
        return;
    gboolean had_focus = gd_has_focus_within(self->form);
    show_place(self, self->place, NULL);
    if (had_focus)
        gtk_widget_grab_focus(self->form_scroller);
}

static void follow_state(GdWorkshopView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_action_set_enabled(widget, "workshop.undo", gd_workshop_can_undo(self->workshop));
    gtk_widget_action_set_enabled(widget, "workshop.redo", gd_workshop_can_redo(self->workshop));
    gtk_widget_set_visible(self->use, gd_desk_has(self->desk, GD_WITH_WRITING | GD_WITH_SECRETS));
    gtk_widget_set_visible(self->play, gd_desk_game(self->desk) == NULL);
}

static void on_keep(GdWorkshopView *self, const GdNode *example)
{
    gd_part_keep_example(gd_workshop_root(self->workshop), example);
    gd_workshop_commit(self->workshop, NULL);
    if (self->place.section->build)
        gd_part_form_rebuild(self->form, NULL, NULL);
    gd_desk_toast(self->desk, _("Kept. It is played again after each change."));
}

static void on_accept(GdWorkshopView *self)
{
    gboolean all_well = gd_accept_new_results(self->workshop);
    if (self->place.section->build)
        gd_part_form_rebuild(self->form, NULL, NULL);
    gd_desk_toast(self->desk, all_well ? _("The examples now expect the new results.")
                                       : _("An example needs more than new results. Change it "
                                           "in the source, or remove it."));
}

/* Commands */

static void export_to(const char *path, gpointer data)
{
    GdWorkshopView *self = data;
    gd_export_rules(self->desk, self->workshop, path);
}

static void ask_to_export(GdWorkshopView *self)
{
    if (!gd_insist_on_rules(self->desk, self->workshop))
        return;
    g_autofree char *stem = gd_file_name_for(gtk_label_get_text(GTK_LABEL(self->title)));
    g_autofree char *name = g_strconcat(stem, ".xml", NULL);
    GdFileRequest request = {_("Export the Rules"), name, g_get_home_dir(), _("Rule packs"),
                             "*.xml"};
    gd_choose_file(self, &request, export_to, self);
}

static void save(GdWorkshopView *self, gboolean as_copy)
{
    gd_save_rules(self->desk, self->workshop, as_copy);
    if (self->place.section == gd_sections)
        gd_part_form_rebuild(self->form, NULL, NULL);
}

static void on_command(GtkWidget *widget, const char *action, GVariant *none)
{
    GdWorkshopView *self = GD_WORKSHOP_VIEW(widget);
    const char *name = action + strlen("workshop.");
    if (g_str_equal(name, "undo"))
        gd_workshop_undo(self->workshop);
    else if (g_str_equal(name, "redo"))
        gd_workshop_redo(self->workshop);
    else if (g_str_equal(name, "use"))
        gd_ask_to_change_rules(self->desk, self->workshop);
    else if (g_str_equal(name, "play"))
        gd_play_rules(self->desk, self->workshop);
    else if (g_str_has_prefix(name, "save"))
        save(self, g_str_equal(name, "save-copy"));
    else if (g_str_equal(name, "source"))
        go_to_source(self, 0);
    else if (g_str_equal(name, "export"))
        ask_to_export(self);
    else if (!g_str_equal(name, "print"))
        g_signal_emit_by_name(self, name);
    else if (gd_insist_on_rules(self->desk, self->workshop) && gd_bench_desk(self->bench))
        gd_preview_show(gd_bench_desk(self->bench), "reference");
}

static void paste_chart(GdWorkshopView *self)
{
    GdNode *root = gd_workshop_root(self->workshop), *part = part_at(self, self->place);
    if (!root)
        return;
    if (!gd_part_is(part, "chart")) {
        g_autoptr(GPtrArray) patterns = gd_rule_patterns_for(root, "charts");
        part = gd_rule_pattern_apply(patterns->pdata[0], root);
        show_place(self, place_of(part), part);
    }
    gd_chart_editor_paste(self->form, part);
}

gboolean gd_workshop_view_take_key(GdWorkshopView *self, guint key, GdkModifierType modifiers)
{
    static const struct {
        guint key;
        GdkModifierType shift;
        const char *action;
    } keys[] = {
        {GDK_KEY_z, 0, "workshop.undo"},   {GDK_KEY_z, GDK_SHIFT_MASK, "workshop.redo"},
        {GDK_KEY_y, 0, "workshop.redo"},   {GDK_KEY_s, 0, "workshop.save"},
        {GDK_KEY_u, 0, "workshop.source"}, {GDK_KEY_p, 0, "workshop.print"},
    };
    if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != GDK_CONTROL_MASK)
        return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (gdk_keyval_to_lower(key) == keys[i].key &&
            (modifiers & GDK_SHIFT_MASK) == keys[i].shift)
            return gtk_widget_activate_action(GTK_WIDGET(self), keys[i].action, NULL);
    }
    if (key != GDK_KEY_v || gd_is_typing(self))
        return FALSE;
    paste_chart(self);
    return TRUE;
}

static gboolean gd_workshop_view_grab_focus(GtkWidget *widget)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GD_WORKSHOP_VIEW(widget)->contents);
    return row && gtk_widget_grab_focus(GTK_WIDGET(row));
}

GtkWidget *gd_workshop_view_new(GdDesk *desk, GdWorkshop *workshop)
{
    GdWorkshopView *self = g_object_new(GD_TYPE_WORKSHOP_VIEW, NULL);
    self->desk = desk;
    self->workshop = g_object_ref(workshop);
    self->form = gd_part_form_new(build_form, self);
    gtk_viewport_set_child(GTK_VIEWPORT(self->form_slot), GTK_WIDGET(self->form));
    gd_bench_start(self->bench, gd_desk_window(desk), workshop);
    GD_FOLLOW(self->form, "built", show_mistakes, self);
    GD_FOLLOW(self->form, "go-to", on_go_to_node, self);
    GD_FOLLOW(self->bench, "checked", show_mistakes, self);
    GD_FOLLOW(self->bench, "go-to", on_go_to_line, self);
    GD_FOLLOW(self->bench, "keep", on_keep, self);
    GD_FOLLOW(self->bench, "accept", on_accept, self);
    GD_FOLLOW(self->contents, "row-selected", on_row_selected, self);
    GD_FOLLOW(workshop, "reread", on_reread, self);
    GD_FOLLOW(workshop, "edited", follow_state, self);
    GD_FOLLOW(desk, "changed", follow_state, self);
    follow_state(self);
    show_place(self, (Place){gd_sections, -1}, NULL);
    return GTK_WIDGET(self);
}

static void gd_workshop_view_dispose(GObject *object)
{
    GdWorkshopView *self = GD_WORKSHOP_VIEW(object);
    if (self->workshop) {
        gd_workshop_flush(self->workshop, NULL);
        g_signal_handlers_disconnect_by_data(self->bench, self);
    }
    g_clear_object(&self->workshop);
    g_clear_pointer(&self->places, g_array_unref);
    G_OBJECT_CLASS(gd_workshop_view_parent_class)->dispose(object);
}

static void gd_workshop_view_class_init(GdWorkshopViewClass *class)
{
    static const char *const actions[] = {
        "workshop.undo",      "workshop.redo",   "workshop.use",   "workshop.save",
        "workshop.save-copy", "workshop.export", "workshop.print", "workshop.leave",
        "workshop.start",     "workshop.source", "workshop.play",
    };
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_workshop_view_dispose;
    widget->grab_focus = gd_workshop_view_grab_focus;
    signals[LEAVE] = gd_plain_signal(class, "leave");
    signals[START] = gd_plain_signal(class, "start");
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget, actions[i], NULL, on_command);
    g_type_ensure(GD_TYPE_BENCH);
    gtk_widget_class_set_template_from_resource(widget, GD_UI("rules/workshop.ui"));
    gtk_widget_class_bind_template_child(widget, GdWorkshopView, title);
    gtk_widget_class_bind_template_child(widget, GdWorkshopView, use);
    gtk_widget_class_bind_template_child(widget, GdWorkshopView, play);
    gtk_widget_class_bind_template_child(widget, GdWorkshopView, unsaved);
    gtk_widget_class_bind_template_child(widget, GdWorkshopView, stack);
    gtk_widget_class_bind_template_child(widget, GdWorkshopView, form_slot);
    gtk_widget_class_bind_template_child(widget, GdWorkshopView, form_scroller);
    gtk_widget_class_bind_template_child(widget, GdWorkshopView, contents);
    gtk_widget_class_bind_template_child(widget, GdWorkshopView, bench);
}

static void gd_workshop_view_init(GdWorkshopView *self)
{
    self->places = g_array_new(FALSE, FALSE, sizeof(Place));
    gtk_widget_init_template(GTK_WIDGET(self));
}
