#include "header-case.h"
#include "panels.h"
#include "widgets.h"
#include "wrap-box.h"

struct _GdSituation {
    GtkBox parent;
    GtkWidget *prompt, *next, *next_label, *report, *standings;
    GdDesk *desk;
};

G_DEFINE_FINAL_TYPE(GdSituation, gd_situation, GTK_TYPE_BOX)

char *gd_situation_words(const GdView *view, const GdStatus *status)
{
    if (!gd_state_is_over(view->state))
        return gd_text_render(status->prompt);
    const char *id = gd_get_text(gd_state_game(view->state), FACT_WINNER);
    GdThing *winner = id ? gd_state_find(view->state, id) : NULL;
    g_autofree char *name = winner ? gd_thing_name(winner) : NULL;
    return name ? g_strdup_printf(_("Winner: %s"), name)
                : g_strdup(_("The battle is over, with no winner."));
}

static GtkWidget *make_standing(void)
{
    return gd_wrapped_label(NULL, "standing");
}

static void add_standings(GdRefill *labels, const GPtrArray *standings)
{
    GD_EACH (GdStanding, standing, standings) {
        g_autofree char *text = gd_msg("%s: %s", standing->label, standing->value);
        gd_label_show_text(gd_refill_next(labels), text);
    }
}

/* Points to spend, who is next, what is left to draw, and the hands. */
static void show_standings(GdSituation *self, const GdStatus *status)
{
    GdRefill labels = gd_refill_begin(self->standings, make_standing);
    add_standings(&labels, status->go);
    add_standings(&labels, status->hands);
    gd_refill_end(&labels);
    gtk_widget_set_visible(self->standings, status->go->len + status->hands->len > 0);
}

static void update(GdSituation *self)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!view)
        return;
    const GdStatus *status = gd_desk_status(self->desk);
    gboolean over = gd_state_is_over(view->state);
    g_autofree char *prompt = gd_situation_words(view, status);
    g_autofree char *next = status->next ? gd_header_render(status->next) : g_strdup(_("Next"));
    gtk_label_set_text(GTK_LABEL(self->prompt), prompt);
    if (!g_str_equal(next, gtk_label_get_text(GTK_LABEL(self->next_label)))) {
        gtk_label_set_text(GTK_LABEL(self->next_label), next);
        gd_name_widget(self->next, next);
    }
    gtk_widget_set_visible(self->next, !over);
    gtk_widget_set_visible(self->report, over);
    show_standings(self, status);
}

void gd_situation_start(GdSituation *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(desk, "changed", update, self);
}

static void gd_situation_class_init(GdSituationClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/situation.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdSituation, prompt);
    gtk_widget_class_bind_template_child(widget_class, GdSituation, next);
    gtk_widget_class_bind_template_child(widget_class, GdSituation, next_label);
    gtk_widget_class_bind_template_child(widget_class, GdSituation, report);
    gtk_widget_class_bind_template_child(widget_class, GdSituation, standings);
}

static void gd_situation_init(GdSituation *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
