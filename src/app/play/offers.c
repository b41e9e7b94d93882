#include "panels.h"
#include "widgets.h"
#include "wrap-box.h"

struct _GdOffers {
    GtkBox parent;
    GtkWidget *subject, *buttons, *others;
    GdDesk *desk;
    GPtrArray *offered; /* GdProcedure */
};

G_DEFINE_FINAL_TYPE(GdOffers, gd_offers, GTK_TYPE_BOX)

static const char *label_of(const GdProcedure *procedure)
{
    return procedure->label ? gd_label(procedure->label) : procedure->id;
}

/* A key of several letters is for typed lines only. */
static gunichar key_of(const GdProcedure *procedure)
{
    return procedure->key && g_utf8_strlen(procedure->key, -1) == 1
               ? g_utf8_get_char(procedure->key)
               : 0;
}

/* The others have a place of their own on the page. */
static gboolean has_form(const GdProcedure *procedure)
{
    return (procedure->group == GD_GROUP_PLAY || procedure->group == GD_GROUP_GM) &&
           !procedure->open_inputs && !g_str_equal(procedure->id, "next") &&
           !g_str_equal(procedure->id, "batch");
}

const GdProcedure *gd_offers_find_key(GdOffers *self, gunichar key)
{
    GD_EACH (const GdProcedure, procedure, self->offered)
        if (key_of(procedure) == key)
            return procedure;
    GD_EACH (const GdProcedure, procedure, gd_desk_view(self->desk)->rules->procedures)
        if (key_of(procedure) == key && has_form(procedure))
            return procedure;
    return NULL;
}

static void on_clicked(GtkWidget *button)
{
    gtk_widget_activate_action(button, "orders.open", "s",
                               g_object_get_data(G_OBJECT(button), "id"));
}

static GtkWidget *make_button(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 7);
    gtk_box_append(GTK_BOX(box), gd_short_label(NULL, "key"));
    gtk_box_append(GTK_BOX(box), gd_short_label(NULL, NULL));
    gtk_widget_set_valign(gtk_widget_get_first_child(box), GTK_ALIGN_CENTER);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
    gd_button_hasten(button);
    return button;
}

static void show_button(GtkWidget *button, const GdProcedure *procedure)
{
    GtkWidget *box = gtk_button_get_child(GTK_BUTTON(button));
    GtkLabel *label = GTK_LABEL(gtk_widget_get_last_child(box));
    gd_label_show(gtk_widget_get_first_child(box), key_of(procedure) ? procedure->key : NULL);
    g_object_set_data(G_OBJECT(button), "id", (gpointer)g_intern_string(procedure->id));
    if (g_str_equal(label_of(procedure), gtk_label_get_text(label)))
        return;
    gtk_label_set_text(label, label_of(procedure));
    gtk_widget_set_tooltip_text(button, procedure->help ? gd_label(procedure->help) : NULL);
    gd_name_widget(button, label_of(procedure));
}

static void find_offers(GdOffers *self, const GdView *view, const GdThing *unit)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    GD_EACH (const GdProcedure, procedure, view->rules->procedures) {
        gboolean has_subject = gd_procedure_subject(procedure) != NULL;
        if (procedure->group == GD_GROUP_PLAY && has_form(procedure) && (unit || !has_subject) &&
            gd_probe_offers(probe, procedure, has_subject ? unit : NULL))
            g_ptr_array_add(self->offered, (gpointer)procedure);
    }
}

static char *describe_subject(GdOffers *self, const GdThing *unit)
{
    if (!unit)
        return g_strdup(_("No unit is selected"));
    g_autofree char *title = gd_thing_title(unit);
    g_autofree char *name = gd_text_render(title);
    if (self->offered->len == 0)
        return g_strdup_printf(_("%s has nothing to do now"), name);
    return g_steal_pointer(&name);
}

static void update(GdOffers *self)
{
    const GdView *view = gd_desk_view(self->desk);
    GdThing *unit = gd_desk_selected(self->desk);
    g_ptr_array_set_size(self->offered, 0);
    if (!view)
        return;
    find_offers(self, view, unit);
    g_autofree char *subject = describe_subject(self, unit);
    gtk_label_set_text(GTK_LABEL(self->subject), subject);
    gd_set_css_class(self->subject, "dim-label", !unit || self->offered->len == 0);
    GdRefill buttons = gd_refill_begin(self->buttons, make_button);
    GD_EACH (const GdProcedure, procedure, self->offered)
        show_button(gd_refill_next(&buttons), procedure);
    gd_refill_end(&buttons);
    gtk_widget_set_visible(self->buttons, self->offered->len > 0);
}

static void add_section(GdOffers *self, GMenu *menu, GdGroup group, const char *heading)
{
    g_autoptr(GMenu) section = g_menu_new();
    GD_EACH (const GdProcedure, procedure, gd_desk_view(self->desk)->rules->procedures) {
        if (procedure->group != group || !has_form(procedure) ||
            g_ptr_array_find(self->offered, procedure, NULL))
            continue;
        gd_menu_add(section, label_of(procedure), "orders.open", procedure->id);
    }
    if (g_menu_model_get_n_items(G_MENU_MODEL(section)) > 0)
        g_menu_append_section(menu, heading, G_MENU_MODEL(section));
}

static void list_others(GtkMenuButton *button, gpointer self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    add_section(self, menu, GD_GROUP_PLAY, _("Not Allowed Now"));
    add_section(self, menu, GD_GROUP_GM, _("Game Master"));
    gd_menu_button_set_menu(button, menu);
}

void gd_offers_show_others(GdOffers *self)
{
    if (gtk_widget_get_mapped(self->others))
        gtk_menu_button_popup(GTK_MENU_BUTTON(self->others));
}

void gd_offers_start(GdOffers *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(desk, "changed", update, self);
    GD_FOLLOW(desk, "selected", update, self);
}

static void gd_offers_finalize(GObject *object)
{
    g_ptr_array_unref(GD_OFFERS(object)->offered);
    G_OBJECT_CLASS(gd_offers_parent_class)->finalize(object);
}

static void gd_offers_class_init(GdOffersClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_offers_finalize;
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/offers.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdOffers, subject);
    gtk_widget_class_bind_template_child(widget_class, GdOffers, buttons);
    gtk_widget_class_bind_template_child(widget_class, GdOffers, others);
}

static void gd_offers_init(GdOffers *self)
{
    self->offered = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->others), list_others, self, NULL);
}
