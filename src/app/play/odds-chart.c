#include "odds-chart.h"

#include "form.h"
#include "odds-bars.h"
#include "widgets.h"

#define SLICE_MICROSECONDS 2000
/* The GM is waiting: ±2% soon serves him better than ±1% later. */
#define BUDGET ((GdOddsBudget){.runs = 10000, .samples = 2500, .measures = 2})

struct _GdOddsChart {
    GtkBox parent;
    GtkBox *charts;
    GtkLabel *note;
    GdDesk *desk;
    GdOdds *odds;
    char *line; /* the call that they are of */
    guint worker;
    guint shown;    /* spreads */
    gboolean fresh; /* what shows is of this call */
    char *warning;
};

G_DEFINE_FINAL_TYPE(GdOddsChart, gd_odds_chart, GTK_TYPE_BOX)

static void stop(GdOddsChart *self)
{
    g_clear_handle_id(&self->worker, g_source_remove);
    g_clear_pointer(&self->odds, gd_odds_free);
    g_clear_pointer(&self->line, g_free);
    g_clear_pointer(&self->warning, g_free);
    self->fresh = FALSE;
}

static void show(GdOddsChart *self, const GPtrArray *spreads, const char *note)
{
    guint count = spreads ? spreads->len : 0;

    if (!self->fresh || count != self->shown) {
        gd_unparent_children(self->charts);
        for (guint i = 0; i < count; i++)
            gtk_box_append(self->charts,
                           gd_odds_bars_new(spreads->pdata[i], gd_desk_view(self->desk)->rules));
    }
    self->shown = count;
    self->fresh = TRUE;
    gtk_label_set_text(self->note, note ? note : "");
    gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self), note || count);
}

/* An input that is merely not filled in yet is no news, nor is what the form says already. */
static char *explain(GdOddsChart *self, const GdOutcome *refusal)
{
    const GdCall *call = gd_desk_composed(self->desk);
    const char *value = refusal->culprit ? gd_call_get(call, refusal->culprit) : NULL;
    const GdOutcome *shown = gd_desk_outcome(self->desk);

    if (shown && g_strcmp0(shown->message, refusal->message) == 0)
        return NULL;
    return refusal->culprit && (!value || !*value)
               ? NULL
               : gd_form_refusal(refusal->culprit, refusal->message);
}

static void start(GdOddsChart *self, gboolean overrule)
{
    g_autoptr(GdCall) call = gd_call_copy(gd_desk_composed(self->desk));

    call->overrule |= overrule;
    gd_odds_free(self->odds);
    self->odds = gd_odds_new(gd_desk_view(self->desk), call, BUDGET);
}

static gboolean on_slice(gpointer data)
{
    GdOddsChart *self = data;
    gboolean more = gd_odds_step(self->odds, SLICE_MICROSECONDS);
    const GdOutcome *refusal = gd_odds_refusal(self->odds);

    if (refusal && refusal->verdict == GD_WARNED && !self->warning) {
        g_autofree char *cause = gd_text_render(refusal->message);

        self->warning = g_strdup_printf(_("Needs an overrule: %s"), cause);
        start(self, TRUE);
        return G_SOURCE_CONTINUE;
    }

    g_autoptr(GPtrArray) spreads = gd_odds_spreads(self->odds);
    g_autofree char *cause = refusal ? explain(self, refusal) : g_strdup(self->warning);
    show(self, spreads, more && !spreads->len ? _("Working out the odds…") : cause);
    if (!more)
        self->worker = 0;
    return more;
}

static void on_composed(GdOddsChart *self)
{
    const GdCall *call = gd_desk_view(self->desk) ? gd_desk_composed(self->desk) : NULL;
    g_autofree char *line = call ? gd_call_to_line(call) : NULL;

    if (line && g_strcmp0(line, self->line) == 0)
        return;
    stop(self);
    if (!call) {
        show(self, NULL, NULL);
        return;
    }
    self->line = g_steal_pointer(&line);
    start(self, FALSE);
    self->worker = g_idle_add(on_slice, self);
}

/* The old bars go at once: they may be of secrets that have just been hidden. */
static void on_changed(GdOddsChart *self)
{
    stop(self);
    show(self, NULL, NULL);
    on_composed(self);
}

static void on_outcome(GdOddsChart *self)
{
    g_clear_pointer(&self->line, g_free);
    on_composed(self);
}

static void gd_odds_chart_dispose(GObject *object)
{
    GdOddsChart *self = GD_ODDS_CHART(object);

    stop(self);
    G_OBJECT_CLASS(gd_odds_chart_parent_class)->dispose(object);
}

static void gd_odds_chart_class_init(GdOddsChartClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = gd_odds_chart_dispose;
    gtk_widget_class_set_template_from_resource(widget, GD_UI("play/odds-chart.ui"));
    gtk_widget_class_bind_template_child(widget, GdOddsChart, charts);
    gtk_widget_class_bind_template_child(widget, GdOddsChart, note);
}

static void gd_odds_chart_init(GdOddsChart *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void gd_odds_chart_start(GdOddsChart *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(desk, "composed", on_composed, self);
    GD_FOLLOW(desk, "changed", on_changed, self);
    GD_FOLLOW(desk, "outcome", on_outcome, self);
    GD_FOLLOW(desk, "closing", stop, self);
}
