#include "campaign.h"
#include "panels.h"
#include "widgets.h"
#include "wrap-box.h"

#define MOST_NOTICES 6
#define MOST_NAMED 4
#define MOST_NUMBERED 30

struct _GdSituation {
    GtkBox parent;
    GtkWidget *prompt, *next, *next_label, *notices, *waiting, *next_steps, *aftermath;
    GdDesk *desk;
    gboolean was_over;
};

G_DEFINE_FINAL_TYPE(GdSituation, gd_situation, GTK_TYPE_BOX)

static GtkWidget *make_notice(void)
{
    return gd_sentence_label("notice");
}

static void show_notices(GdSituation *self, const GPtrArray *notices)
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

/* The last few go by name, and more by number. */
static char *list_units(const GPtrArray *units)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < MIN(units->len, MOST_NUMBERED); i++) {
        const GdThing *unit = units->pdata[i];
        if (units->len > MOST_NAMED && unit->kind == GD_KIND_UNIT) {
            g_string_append_printf(list, "%s%d", i ? ", " : "", gd_get_int(unit, FACT_NUMBER));
        } else {
            g_autofree char *title = gd_thing_title(unit);
            g_autofree char *name = gd_text_render(title);
            g_string_append_printf(list, "%s%s", i ? "; " : "", name);
        }
    }
    g_string_append(list, units->len > MOST_NUMBERED ? "…" : "");
    return g_string_free(list, FALSE);
}

static void show_waiting(GdSituation *self, const GPtrArray *units)
{
    g_autofree char *list = list_units(units);
    g_autofree char *words = g_strdup_printf(_("Yet to act (%d): %s"), (int)units->len, list);
    gd_label_show(self->waiting, units->len > 0 ? words : NULL);
}

static char *announce_winner(const GdState *state)
{
    const char *id = gd_get_text(gd_state_game(state), FACT_WINNER);
    GdThing *winner = id ? gd_state_find(state, id) : NULL;
    g_autofree char *name = winner ? gd_thing_name(winner) : NULL;
    return name ? g_strdup_printf(_("Winner: %s"), name)
                : g_strdup(_("The battle is over, with no winner."));
}

static gboolean open_aftermath(gpointer data)
{
    GdSituation *self = data;
    if (gtk_widget_get_root(data) && gtk_widget_get_visible(self->aftermath))
        gtk_widget_activate_action(data, "win.aftermath", NULL);
    return G_SOURCE_REMOVE;
}

/* Only an action in this window opens the aftermath: not opening a file, nor another program. */
static void show_next_steps(GdSituation *self, const GdView *view, gboolean acted_here)
{
    gboolean over = gd_state_is_over(view->state);
    gtk_widget_set_visible(self->next_steps, over);
    gtk_widget_set_visible(self->aftermath,
                           over && view->is_gm && !gd_campaign_is_between(view->state));
    if (acted_here && over && !self->was_over)
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, open_aftermath, g_object_ref(self),
                        g_object_unref);
    self->was_over = over;
}

static void update(GdSituation *self, GHashTable *things)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!view)
        return;
    const GdStatus *status = gd_desk_status(self->desk);
    gboolean over = gd_state_is_over(view->state);
    g_autofree char *prompt = over ? announce_winner(view->state) : gd_text_render(status->prompt);
    g_autofree char *next = status->next ? gd_text_render(status->next) : g_strdup(_("Next"));
    gtk_label_set_text(GTK_LABEL(self->prompt), prompt);
    if (!g_str_equal(next, gtk_label_get_text(GTK_LABEL(self->next_label)))) {
        gtk_label_set_text(GTK_LABEL(self->next_label), next);
        gd_name_widget(self->next, next);
    }
    gtk_widget_set_visible(self->next, !over);
    show_notices(self, status->notices);
    show_waiting(self, status->waiting);
    show_next_steps(self, view, things != NULL);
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
    gtk_widget_class_bind_template_child(widget_class, GdSituation, notices);
    gtk_widget_class_bind_template_child(widget_class, GdSituation, waiting);
    gtk_widget_class_bind_template_child(widget_class, GdSituation, next_steps);
    gtk_widget_class_bind_template_child(widget_class, GdSituation, aftermath);
}

static void gd_situation_init(GdSituation *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
