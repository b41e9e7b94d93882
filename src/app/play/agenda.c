#include "calls.h"
#include "campaign.h"
#include "panels.h"
#include "widgets.h"
#include "wrap-box.h"

#define MOST_NOTICES 6

struct _GdAgenda {
    GtkBox parent;
    GtkWidget *notices, *reveal, *next_steps, *aftermath, *play_on;
    GdDesk *desk;
};

G_DEFINE_FINAL_TYPE(GdAgenda, gd_agenda, GTK_TYPE_BOX)

static GtkWidget *make_notice(void)
{
    return gd_sentence_label("notice");
}

static void show_notices(GdAgenda *self, const GPtrArray *notices)
{
    GdRefill labels = gd_refill_begin(self->notices, make_notice);
    for (guint i = 0; i < MIN(notices->len, MOST_NOTICES); i++)
        gd_label_show_text(gd_refill_next(&labels), notices->pdata[i]);
    if (notices->len > MOST_NOTICES) {
        int left = notices->len - MOST_NOTICES;
        g_autofree char *more = g_strdup_printf(ngettext("%d more", "%d more", left), left);
        gd_label_show(gd_refill_next(&labels), more);
    }
    gd_refill_end(&labels);
    gtk_widget_set_visible(self->notices, notices->len > 0);
}

static void show_if_any(GdAgenda *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), gtk_widget_get_visible(self->notices) ||
                                                 gtk_widget_get_visible(self->reveal) ||
                                                 gtk_widget_get_visible(self->next_steps));
}

static void on_outcome(GdAgenda *self)
{
    const GdView *view = gd_desk_view(self->desk);
    const GdOutcome *outcome = gd_desk_outcome(self->desk);
    const GdThing *unit = view && outcome && outcome->verdict == GD_DONE && outcome->exposed
                              ? gd_state_find(view->state, outcome->exposed)
                              : NULL;
    gtk_widget_set_visible(self->reveal, gd_has(unit, FACT_HIDDEN));
    if (unit && gd_has(unit, FACT_HIDDEN)) {
        g_autofree char *name = gd_thing_name(unit);
        g_autofree char *words = g_strdup_printf(_("Reveal %s"), name);
        g_autofree char *line = gd_line_of(GD_BUILT_IN "reveal", "unit", unit->id, NULL);
        gd_button_show(self->reveal, words, NULL);
        gd_button_aim(self->reveal, "play.do", line);
    }
    show_if_any(self);
}

static void on_changed(GdAgenda *self)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!view)
        return;
    gboolean over = gd_state_is_over(view->state);
    gboolean is_unsettled = over && view->is_gm && !gd_campaign_is_between(view->state);
    show_notices(self, gd_desk_status(self->desk)->notices);
    gtk_widget_hide(self->reveal);
    gtk_widget_set_visible(self->next_steps, over);
    gtk_widget_set_visible(self->aftermath, is_unsettled);
    gtk_widget_set_visible(self->play_on, is_unsettled);
    show_if_any(self);
}

void gd_agenda_start(GdAgenda *self, GdDesk *desk)
{
    self->desk = desk;
    gd_button_aim(self->play_on, "play.do", GD_BUILT_IN "play-on");
    GD_FOLLOW(desk, "changed", on_changed, self);
    GD_FOLLOW(desk, "outcome", on_outcome, self);
}

static void gd_agenda_class_init(GdAgendaClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/agenda.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdAgenda, notices);
    gtk_widget_class_bind_template_child(widget_class, GdAgenda, reveal);
    gtk_widget_class_bind_template_child(widget_class, GdAgenda, next_steps);
    gtk_widget_class_bind_template_child(widget_class, GdAgenda, aftermath);
    gtk_widget_class_bind_template_child(widget_class, GdAgenda, play_on);
}

static void gd_agenda_init(GdAgenda *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
