#include "import-dialog.h"

#include "import-preview.h"
#include "import-widgets.h"
#include "messages.h"
#include "row-list.h"
#include "widgets.h"

G_DEFINE_FINAL_TYPE(GdImportDialog, gd_import_dialog, ADW_TYPE_WINDOW)

static GdGame *game_of(GdImportDialog *self)
{
    return gd_desk_game(self->desk);
}

gboolean gd_import_is_idle(GdImportDialog *self)
{
    return self->showing || !self->source;
}

static char *describe_totals(const GdImportPlan *plan)
{
    g_autofree char *totals = gd_import_totals(plan);
    if (!plan->n_points)
        return g_steal_pointer(&totals);
    int points = (int)MIN(plan->n_points, G_MAXINT);
    return g_strdup_printf(ngettext("%s, %d point", "%s, %d points", points), totals, points);
}

void gd_import_show_remarks(GdImportDialog *self)
{
    const GdImportPlan *plan = self->source->plan;
    g_autofree char *totals = describe_totals(plan);
    g_autoptr(GString) remarks = g_string_new(NULL);
    GD_EACH (char, remark, plan->remarks)
        g_string_append_printf(remarks, "%s• %s", remarks->len ? "\n" : "", remark);
    const char *problem = self->slip ? self->slip : plan->problem;
    if (problem && g_str_has_prefix(problem, plan->file->name))
        problem += MIN(strlen(problem), strlen(plan->file->name) + strlen(": "));
    gd_label_show(self->totals, totals);
    gd_label_show(self->remarks, remarks->str);
    gd_label_show(self->problem, problem ? problem : "");
}

static GtkListBoxRow *row_of(GdImportDialog *self, const GdImportSource *source)
{
    guint index = 0;
    g_ptr_array_find(self->sources, source, &index);
    return gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->files), (int)index);
}

static void show_file(GdImportDialog *self, const GdImportSource *source)
{
    const char *id = source->choices->side, *player = source->choices->player;
    const GdThing *side = id ? gd_state_find(gd_game_state(game_of(self)), id) : NULL;
    g_autofree char *name = side ? gd_thing_name(side) : g_strdup(_("As in the file"));
    g_autofree char *totals = describe_totals(source->plan);
    g_autofree char *words =
        g_strdup_printf("%s%s%s\n%s%s", player ? player : "", player && *player ? " · " : "", name,
                        source->plan->problem ? "⚠ " : "", totals);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row_of(self, source)), words);
    gd_set_css_class(row_of(self, source), "error", source->plan->problem != NULL);
}

void gd_import_plan_again(GdImportDialog *self)
{
    gd_import_source_plan(self->source, game_of(self));
    self->showing = TRUE;
    gd_import_options_show(self);
    gd_import_meanings_show(self);
    self->showing = FALSE;
    show_file(self, self->source);
    gd_import_show_remarks(self);
    gd_import_lines_show(self);
}

void gd_import_refresh(GdImportDialog *self)
{
    gd_import_plan_again(self);
    gd_import_lines_show_current(self);
}

static void on_file_selected(GdImportDialog *self, GtkListBoxRow *row)
{
    if (!row || !self->sources)
        return;
    self->source = self->sources->pdata[gtk_list_box_row_get_index(row)];
    adw_window_title_set_subtitle(self->title, self->source->file->name);
    gd_row_list_set_cursor(GD_ROW_LIST(self->units), -1);
    gd_import_options_load(self);
    gd_import_refresh(self);
}

static void select_file(GdImportDialog *self, const GdImportSource *source)
{
    gtk_list_box_select_row(GTK_LIST_BOX(self->files), row_of(self, source));
}

static void drop_file(GdImportDialog *self, GtkWidget *button)
{
    GtkWidget *row = gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW);
    int index = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
    if (self->sources->pdata[index] == self->source)
        select_file(self, self->sources->pdata[index ? index - 1 : 1]);
    gtk_widget_grab_focus(self->side);
    gtk_list_box_remove(GTK_LIST_BOX(self->files), row);
    g_ptr_array_remove_index(self->sources, index);
    gtk_widget_set_visible(self->files, self->sources->len > 1);
}

static void add_file(GdImportDialog *self, const GdImportSource *source)
{
    GtkWidget *row = gd_titled_row(ADW_TYPE_ACTION_ROW, source->file->name, NULL);
    GtkWidget *drop = gd_icon_button("window-close-symbolic", _("Leave This File Out"));
    gtk_widget_set_valign(drop, GTK_ALIGN_CENTER);
    adw_action_row_set_title_lines(ADW_ACTION_ROW(row), 1);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), drop);
    g_signal_connect_swapped(drop, "clicked", G_CALLBACK(drop_file), self);
    gtk_list_box_append(GTK_LIST_BOX(self->files), row);
    show_file(self, source);
}

static void import(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GdImportDialog *self = GD_IMPORT_DIALOG(widget);
    g_autoptr(GPtrArray) plans = g_ptr_array_new();
    GdImportPlan sum = {0};
    if (self->slip) {
        gtk_widget_error_bell(widget);
        return;
    }
    GD_EACH (GdImportSource, source, self->sources) {
        if (source->plan->problem) {
            gtk_widget_error_bell(widget);
            select_file(self, source);
            gd_import_lines_point_at_problem(self);
            return;
        }
        g_ptr_array_add(plans, source->plan);
        sum.n_units += source->plan->n_units;
        sum.n_figures += source->plan->n_figures;
    }
    g_autofree char *totals = gd_import_totals(&sum);
    g_autoptr(GdOutcome) outcome = gd_import_apply_all(game_of(self), plans);
    GdDesk *desk = self->desk;
    if (outcome->verdict == GD_DONE) {
        g_autofree char *message = g_strdup_printf(_("Imported %s."), totals);
        gtk_window_destroy(GTK_WINDOW(self));
        gd_desk_notice(desk, outcome);
        gd_desk_toast(desk, message);
    } else {
        g_autofree char *refusal = gd_text_render(outcome->message);
        gd_desk_notice(desk, outcome);
        gd_label_show(self->problem, refusal);
    }
}

static void on_game_changed(GdImportDialog *self)
{
    if (!self->source)
        return;
    GD_EACH (GdImportSource, source, self->sources) {
        gd_import_source_plan(source, game_of(self));
        show_file(self, source);
    }
    gd_import_refresh(self);
}

/* What is selected in Prepare; or else the side of the selected unit. */
static const GdThing *target_of(GdDesk *desk)
{
    const char *id = g_object_get_data(G_OBJECT(desk), "prepare-target");
    const GdThing *target = id ? gd_state_find(gd_game_state(gd_desk_game(desk)), id) : NULL;
    if (!target && gd_desk_selected(desk))
        return gd_thing_side(gd_desk_selected(desk));
    return target;
}

void gd_import_dialog_show(GdDesk *desk, GPtrArray *sources, const char *unread)
{
    g_return_if_fail(sources->len > 0);
    GdImportDialog *self =
        g_object_new(GD_TYPE_IMPORT_DIALOG, "transient-for", gd_desk_window(desk), NULL);
    self->desk = desk;
    self->sources = sources;
    GD_EACH (GdImportSource, source, sources) {
        gd_import_source_aim(source, game_of(self), target_of(desk));
        if ((sources->len > 1 || *unread) && !source->names_sides) {
            gd_import_source_name_player(source, gd_game_state(game_of(self)));
            gd_import_source_plan(source, game_of(self));
        }
        add_file(self, source);
    }
    gtk_widget_set_visible(self->files, sources->len > 1);
    gd_label_show(self->unread, unread);
    select_file(self, sources->pdata[0]);
    GD_FOLLOW(desk, "changed", on_game_changed, self);
    GD_FOLLOW(desk, "closing", gtk_window_destroy, self);
    gtk_window_present(GTK_WINDOW(self));
    if (!gd_import_lines_point_at_problem(self))
        gtk_widget_grab_focus(self->side);
}

/* A closed dialog may outlive its game, which the plans borrow from. */
static void drop_sources(GdImportDialog *self)
{
    self->source = NULL;
    g_clear_pointer(&self->sources, g_ptr_array_unref);
    g_clear_pointer(&self->slip, g_free);
}

static void gd_import_dialog_dispose(GObject *object)
{
    drop_sources(GD_IMPORT_DIALOG(object));
    G_OBJECT_CLASS(gd_import_dialog_parent_class)->dispose(object);
}

static void gd_import_dialog_unrealize(GtkWidget *widget)
{
    drop_sources(GD_IMPORT_DIALOG(widget));
    GTK_WIDGET_CLASS(gd_import_dialog_parent_class)->unrealize(widget);
}

#define BIND_CHILD(name) gtk_widget_class_bind_template_child(widget_class, GdImportDialog, name)

static void gd_import_dialog_class_init(GdImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_import_dialog_dispose;
    widget_class->unrealize = gd_import_dialog_unrealize;
    g_type_ensure(GD_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("prepare/import-dialog.ui"));
    BIND_CHILD(title);
    BIND_CHILD(files);
    BIND_CHILD(unread);
    BIND_CHILD(side);
    BIND_CHILD(into);
    BIND_CHILD(player);
    BIND_CHILD(sheet);
    BIND_CHILD(layout);
    BIND_CHILD(encoding);
    BIND_CHILD(header);
    BIND_CHILD(ratio);
    BIND_CHILD(bases);
    BIND_CHILD(base);
    BIND_CHILD(usual_type);
    BIND_CHILD(usual_figures);
    BIND_CHILD(blanks);
    BIND_CHILD(counters);
    BIND_CHILD(columns);
    BIND_CHILD(words);
    BIND_CHILD(headings);
    BIND_CHILD(units);
    BIND_CHILD(unit_bar);
    BIND_CHILD(type);
    BIND_CHILD(figures);
    BIND_CHILD(skip);
    BIND_CHILD(is_command);
    BIND_CHILD(indents);
    BIND_CHILD(cells_button);
    BIND_CHILD(cells);
    BIND_CHILD(totals);
    BIND_CHILD(problem);
    BIND_CHILD(remarks);
    gtk_widget_class_bind_template_callback(widget_class, on_file_selected);
    gd_import_options_bind(widget_class);
    gd_import_lines_bind(widget_class);
    gtk_widget_class_install_action(widget_class, "import.apply", NULL, import);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void gd_import_dialog_init(GdImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_import_options_init(self);
    gd_import_lines_init(self);
}
