/* The form of one thing's values, which ends in one `set` of those that changed. */
#include "form.h"
#include "panels.h"
#include "procedure-dialog.h"
#include "scroll-box.h"
#include "widgets.h"

#define MOST_FIGURES 60

struct _GdCorrection {
    GtkBox parent;
    GtkWidget *title, *form_box, *form, *figures, *apply;
    GdDesk *desk;
    char *id;
};

G_DEFINE_FINAL_TYPE(GdCorrection, gd_correction, GTK_TYPE_BOX)

static void on_figure_chosen(GtkWidget *widget, const char *name, GVariant *id)
{
    gd_correction_open(GD_CORRECTION(widget), g_variant_get_string(id, NULL));
}

static void list_figures(GtkMenuButton *button, gpointer data)
{
    GdCorrection *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    GdThing *unit = gd_state_find(gd_desk_view(self->desk)->state, self->id);
    GD_EACH (const GdThing, figure, gd_thing_children(unit)) {
        g_autofree char *name = gd_thing_name(figure);
        if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_FIGURES)
            gd_menu_add(menu, name, "correction.figure", figure->id);
    }
    gd_menu_button_set_menu(button, menu);
}

static void close_form(GdCorrection *self)
{
    if (!self->id)
        return;
    if (gd_has_focus_within(self))
        gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
    gtk_widget_hide(GTK_WIDGET(self));
    gd_form_set_call(GD_FORM(self->form), NULL);
    g_clear_pointer(&self->id, g_free);
}

static void on_apply(GdCorrection *self)
{
    g_autoptr(GdCall) call = gd_form_changes(GD_FORM(self->form));
    g_autoptr(GdOutcome) trial = call ? gd_game_try(gd_desk_game(self->desk), call) : NULL;
    if (trial && trial->verdict == GD_REFUSED) {
        gd_form_blame(GD_FORM(self->form), trial->culprit, trial->message);
        gd_form_focus(GD_FORM(self->form));
        return;
    }
    close_form(self);
    if (trial)
        gd_procedure_dialog_run(self->desk, call, NULL, NULL);
}

void gd_correction_open(GdCorrection *self, const char *id)
{
    const GdView *view = gd_desk_view(self->desk);
    GdThing *thing = gd_state_find(view->state, id);
    if (!thing || thing->kind == GD_KIND_NONE)
        return;
    if (!self->form) {
        self->form = gd_form_new(self->desk);
        gtk_box_prepend(GTK_BOX(self->form_box), self->form);
        g_signal_connect_swapped(self->form, "activate", G_CALLBACK(on_apply), self);
    }
    close_form(self);
    self->id = g_strdup(thing->id);
    g_autofree char *title = gd_thing_title(thing);
    gd_label_show_text(self->title, title);
    g_autoptr(GPtrArray) things = g_ptr_array_new();
    g_ptr_array_add(things, thing);
    gd_form_set_values(GD_FORM(self->form),
                       gd_values_form_of_things(view, things, GD_VALUES_IN_PLAY));
    gtk_widget_set_visible(self->figures,
                           thing->kind == GD_KIND_UNIT && gd_thing_children(thing)->len > 0);
    gtk_widget_show(GTK_WIDGET(self));
    gd_form_focus(GD_FORM(self->form));
}

/* Its values would be stale, and its declarations may be gone. */
static void on_changed(GdCorrection *self, GHashTable *things)
{
    if (self->id && (!things || g_hash_table_contains(things, self->id)))
        close_form(self);
}

GdCorrection *gd_correction_new(GdDesk *desk)
{
    GdCorrection *self = g_object_new(GD_TYPE_CORRECTION, NULL);
    self->desk = desk;
    GD_FOLLOW(desk, "changed", on_changed, self);
    return self;
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    close_form(GD_CORRECTION(widget));
    return TRUE;
}

static void gd_correction_finalize(GObject *object)
{
    g_free(GD_CORRECTION(object)->id);
    G_OBJECT_CLASS(gd_correction_parent_class)->finalize(object);
}

static void gd_correction_class_init(GdCorrectionClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_correction_finalize;
    gtk_widget_class_install_action(widget_class, "correction.figure", "s", on_figure_chosen);
    g_type_ensure(GD_TYPE_SCROLL_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/correction.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdCorrection, title);
    gtk_widget_class_bind_template_child(widget_class, GdCorrection, form_box);
    gtk_widget_class_bind_template_child(widget_class, GdCorrection, figures);
    gtk_widget_class_bind_template_child(widget_class, GdCorrection, apply);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
    gtk_widget_class_bind_template_callback(widget_class, close_form);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void gd_correction_init(GdCorrection *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_button_hasten(self->apply);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->figures), list_figures, self, NULL);
}
