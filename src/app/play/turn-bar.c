#include "cards.h"
#include "panels.h"
#include "widgets.h"
#include "wrap-box.h"

struct _GdTurnBar {
    GtkBox parent;
    GtkWidget *turn, *phases, *active;
    GdDesk *desk;
};

G_DEFINE_FINAL_TYPE(GdTurnBar, gd_turn_bar, GTK_TYPE_BOX)

static GtkWidget *make_phase(void)
{
    GtkWidget *label = gd_short_label(NULL, "phase");
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    return label;
}

/* A turn of one phase has nothing to mark. */
static void show_phases(GdTurnBar *self, const GdView *view)
{
    GdRefill labels = gd_refill_begin(self->phases, make_phase);
    gboolean over = gd_state_is_over(view->state);
    GD_EACH (const GdPhase, phase, view->rules->phases) {
        if (over || view->rules->phases->len == 1)
            break;
        gboolean now = gd_is(gd_state_game(view->state), FACT_PHASE, phase->id);
        g_autofree char *words = g_strconcat(now ? "▸ " : "", gd_label(phase->label), NULL);
        GtkLabel *label = gd_refill_next(&labels);
        gtk_label_set_text(label, words);
        gd_set_css_class(label, "current", now);
    }
    gd_refill_end(&labels);
}

static char *whose_turn(const GdStatus *status)
{
    if (!status->active)
        return NULL;
    g_autofree char *title = gd_thing_title(status->active);
    g_autofree char *name = gd_text_render(title);
    g_autofree char *card = status->card ? gd_card_pretty(status->card) : NULL;
    return card ? g_strdup_printf("%s  %s", card, name) : g_steal_pointer(&name);
}

static void update(GdTurnBar *self)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!view)
        return;
    gboolean over = gd_state_is_over(view->state);
    g_autofree char *turn =
        g_strdup_printf(_("Turn %d"), gd_get_int(gd_state_game(view->state), FACT_TURN));
    g_autofree char *active =
        over ? g_strdup(_("Battle over")) : whose_turn(gd_desk_status(self->desk));
    gd_label_show(self->turn, turn);
    gd_label_show(self->active, active);
    show_phases(self, view);
}

void gd_turn_bar_start(GdTurnBar *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(desk, "changed", update, self);
}

static void gd_turn_bar_class_init(GdTurnBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/turn-bar.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdTurnBar, turn);
    gtk_widget_class_bind_template_child(widget_class, GdTurnBar, phases);
    gtk_widget_class_bind_template_child(widget_class, GdTurnBar, active);
}

static void gd_turn_bar_init(GdTurnBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
