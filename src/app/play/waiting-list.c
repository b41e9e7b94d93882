#include "colour.h"
#include "panels.h"
#include "widgets.h"
#include "wrap-box.h"

#define MOST_NAMED 4

struct _GdWaitingList {
    GtkBox parent;
    GtkWidget *line, *heading, *more;
    GdDesk *desk;
    gboolean is_allowed;
};

G_DEFINE_FINAL_TYPE(GdWaitingList, gd_waiting_list, GTK_TYPE_BOX)

static GtkWidget *make_button(void)
{
    GtkWidget *button = gd_pointer_button("flat"),
              *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
    GtkWidget *number = gd_short_label(NULL, "badge"), *name = gd_short_label(NULL, NULL);
    gtk_widget_set_valign(number, GTK_ALIGN_CENTER);
    gtk_label_set_max_width_chars(GTK_LABEL(name), 16);
    gtk_box_append(GTK_BOX(box), number);
    gtk_box_append(GTK_BOX(box), name);
    gtk_button_set_child(GTK_BUTTON(button), box);
    return button;
}

static void show_button(GtkWidget *button, const GdThing *unit)
{
    GtkWidget *box = gtk_button_get_child(GTK_BUTTON(button));
    g_autofree char *number = gd_value_to_string(gd_get(unit, FACT_NUMBER));
    g_autofree char *name = gd_thing_name(unit);
    gd_label_show(gtk_widget_get_first_child(box), number);
    gd_set_colour(gtk_widget_get_first_child(box), gd_thing_colour(unit));
    gd_label_show(gtk_widget_get_last_child(box), name);
    gd_name_widget(button, name);
    gd_button_aim(button, "play.select", unit->id);
}

static void update(GdWaitingList *self)
{
    const GdStatus *status = gd_desk_status(self->desk);
    int count = status && self->is_allowed ? (int)status->waiting->len : 0;
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
    if (count == 0)
        return;

    g_autofree char *heading = g_strdup_printf(_("Yet to Act (%d)"), count);
    gtk_label_set_text(GTK_LABEL(self->heading), heading);
    GdRefill buttons = gd_refill_begin(self->line, make_button);
    for (int i = 0; i < MIN(count, MOST_NAMED); i++)
        show_button(gd_refill_next(&buttons), status->waiting->pdata[i]);
    gd_refill_end(&buttons);
    gtk_widget_set_visible(self->more, count > MOST_NAMED);
}

void gd_waiting_list_allow(GdWaitingList *self, gboolean allowed)
{
    if (allowed == self->is_allowed)
        return;
    self->is_allowed = allowed;
    update(self);
}

void gd_waiting_list_start(GdWaitingList *self, GdDesk *desk)
{
    self->desk = desk;
    gd_button_aim(self->more, "play.find", _("Yet to act"));
    GD_FOLLOW(desk, "changed", update, self);
}

static void gd_waiting_list_class_init(GdWaitingListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/waiting-list.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdWaitingList, line);
    gtk_widget_class_bind_template_child(widget_class, GdWaitingList, heading);
    gtk_widget_class_bind_template_child(widget_class, GdWaitingList, more);
}

static void gd_waiting_list_init(GdWaitingList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
