#include "chips.h"
#include "colour.h"
#include "panels.h"
#include "scroll-box.h"
#include "widgets.h"
#include "wrap-box.h"

/* The casualty sheet lists them all. */
#define MOST_UNITS 30
#define MOST_FIGURES 20
#define MOST_STANDINGS_UNFOLDED 5

struct _GdCasualtyPanel {
    AdwBin parent;
    GtkWidget *scroller, *verdict, *sides, *legend, *victory, *pools, *named, *units;
    GdDesk *desk;
};

G_DEFINE_FINAL_TYPE(GdCasualtyPanel, gd_casualty_panel, ADW_TYPE_BIN)

typedef struct {
    const GdThing *thing;
    gint64 in_all[GD_N_LOSSES], this_turn[GD_N_LOSSES];
} Losses;

static gboolean any(const gint64 *counts)
{
    for (int kind = 0; kind < GD_N_LOSSES; kind++)
        if (counts[kind] != 0)
            return TRUE;
    return FALSE;
}

static void add_losses(Losses *sum, const Losses *more)
{
    for (int kind = 0; kind < GD_N_LOSSES; kind++) {
        sum->in_all[kind] += more->in_all[kind];
        sum->this_turn[kind] += more->this_turn[kind];
    }
}

static Losses unit_losses(const GdThing *unit)
{
    Losses losses = {unit};
    for (int kind = 0; kind < GD_N_LOSSES; kind++) {
        losses.in_all[kind] = gd_get_int(unit, gd_loss_kinds[kind].total_key);
        if (losses.in_all[kind])
            losses.this_turn[kind] = gd_get_int(unit, gd_loss_kinds[kind].turn_key);
    }
    return losses;
}

/* Adds a Losses for the side, and one for each of its units that has had any. */
static void count_side(const GdThing *side, GArray *sides, GArray *hurt)
{
    Losses sum = {side};
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    GD_EACH (const GdThing, unit, units) {
        Losses losses = unit_losses(unit);
        if (any(losses.in_all)) {
            add_losses(&sum, &losses);
            g_array_append_val(hurt, losses);
        }
    }
    g_array_append_val(sides, sum);
}

/* Each section is a title and a box of lines, and each line a label and a value. */
static GtkWidget *make_line(void)
{
    GtkWidget *line = gd_wrap_box_new(8);
    GtkWidget *label = gd_sentence_label(NULL), *value = gd_sentence_label("numeric value");
    gtk_widget_set_hexpand(value, TRUE);
    gtk_label_set_xalign(GTK_LABEL(value), 1);
    gtk_label_set_justify(GTK_LABEL(value), GTK_JUSTIFY_RIGHT);
    gtk_widget_set_parent(label, line);
    gtk_widget_set_parent(value, line);
    return line;
}

/* FALSE if its lines are out of sight, and so need not be made. */
static gboolean begin_section(GtkWidget *section, gboolean shown, GdRefill *lines)
{
    gtk_widget_set_visible(section, shown);
    *lines = gd_refill_begin(gtk_expander_get_child(GTK_EXPANDER(section)), make_line);
    return shown && gtk_expander_get_expanded(GTK_EXPANDER(section));
}

static GtkWidget *add_line(GdRefill *lines, const char *label, const char *value)
{
    GtkWidget *line = gd_refill_next(lines);
    g_autofree char *words = gd_text_render(label);
    gd_label_show(gtk_widget_get_first_child(line), words);
    gd_label_show_text(gtk_widget_get_last_child(line), value);
    return line;
}

static void add_more(GdRefill *lines, int left)
{
    g_autofree char *more = left > 0 ? gd_msg_count("%d more", "%d more", left) : NULL;
    if (more)
        add_line(lines, more, NULL);
}

/* "Dead 3 (+1), Fled 2", with no-break spaces so that a line breaks only between kinds. */
static GtkWidget *add_losses_line(GdRefill *lines, const Losses *losses)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (int kind = 0; kind < GD_N_LOSSES; kind++) {
        if (losses->in_all[kind] != 0)
            g_string_append_printf(words, "%s%s\u00a0%" G_GINT64_FORMAT, words->len ? ", " : "",
                                   gd_label(gd_loss_kinds[kind].label), losses->in_all[kind]);
        if (losses->this_turn[kind] != 0)
            g_string_append_printf(words, "\u00a0(%+" G_GINT64_FORMAT ")", losses->this_turn[kind]);
    }
    g_autofree char *title = gd_thing_title(losses->thing);
    return add_line(lines, title, words->len ? words->str : _("No losses"));
}

static GtkWidget *make_total(void)
{
    GtkWidget *line = make_line(), *side = gtk_widget_get_first_child(line);
    gtk_label_set_width_chars(GTK_LABEL(side), -1);
    gtk_widget_add_css_class(side, "badge");
    gtk_widget_set_valign(side, GTK_ALIGN_START);
    return line;
}

static void show_totals(GtkWidget *box, const GArray *sides)
{
    GdRefill lines = gd_refill_begin(box, make_total);
    for (guint i = 0; i < sides->len; i++) {
        const Losses *losses = &g_array_index(sides, Losses, i);
        gd_set_colour(gtk_widget_get_first_child(add_losses_line(&lines, losses)),
                      gd_thing_colour(losses->thing));
    }
    gd_refill_end(&lines);
}

/* Those hit this turn come first. */
static void show_losses(GtkWidget *section, const GArray *all)
{
    GdRefill lines;
    if (!begin_section(section, all->len > 0, &lines))
        return;
    int listed = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < all->len && listed < MOST_UNITS; i++) {
            const Losses *losses = &g_array_index(all, Losses, i);
            if (any(losses->this_turn) == (pass == 0)) {
                add_losses_line(&lines, losses);
                listed++;
            }
        }
    }
    add_more(&lines, (int)all->len - listed);
    gd_refill_end(&lines);
}

static void show_standings(GtkWidget *section, const GPtrArray *standings)
{
    GdRefill lines;
    if (!begin_section(section, standings->len > 0, &lines))
        return;
    const char *above = NULL;
    GD_EACH (const GdStanding, standing, standings) {
        gboolean is_same = g_strcmp0(standing->label, above) == 0;
        add_line(&lines, is_same ? NULL : standing->label, standing->value);
        above = standing->label;
    }
    gd_refill_end(&lines);
}

static void show_named(GdCasualtyPanel *self, const GdState *state)
{
    g_autoptr(GPtrArray) fallen = g_ptr_array_new();
    GD_EACH (GdThing, figure, gd_state_all(state, GD_KIND_FIGURE))
        if (!gd_figure_is_able(figure) && gd_has(figure, FACT_NAME))
            g_ptr_array_add(fallen, figure);
    GdRefill lines;
    if (!begin_section(self->named, fallen->len > 0, &lines))
        return;
    for (guint i = 0; i < MIN(fallen->len, MOST_FIGURES); i++) {
        GdThing *figure = fallen->pdata[i];
        g_autofree char *name = gd_thing_name(figure);
        g_autofree char *whose =
            g_strdup_printf("%s (%d)", name, gd_get_int(figure->parent, FACT_NUMBER));
        g_autofree char *when = g_strdup_printf(_("%s, turn %d"), gd_figure_fate(figure),
                                                gd_get_int(figure, FACT_FELL));
        add_line(&lines, whose, gd_has(figure, FACT_FELL) ? when : gd_figure_fate(figure));
    }
    add_more(&lines, (int)fallen->len - MOST_FIGURES);
    gd_refill_end(&lines);
}

static void update(GdCasualtyPanel *self)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!view)
        return;
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(Losses));
    g_autoptr(GArray) hurt = g_array_new(FALSE, FALSE, sizeof(Losses));
    GD_EACH (const GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        count_side(side, sides, hurt);
    gtk_widget_set_visible(self->legend, hurt->len > 0);
    show_totals(self->sides, sides);
    show_losses(self->units, hurt);
    show_standings(self->victory, gd_desk_status(self->desk)->victory);
    show_standings(self->pools, gd_desk_status(self->desk)->pools);
    show_named(self, view->state);
    gd_label_show_text(self->verdict, gd_state_is_over(view->state)
                                          ? gd_get_text(gd_state_game(view->state), FACT_VERDICT)
                                          : NULL);
}

static void on_opened(GdCasualtyPanel *self)
{
    gtk_expander_set_expanded(GTK_EXPANDER(self->victory),
                              gd_desk_status(self->desk)->victory->len <= MOST_STANDINGS_UNFOLDED);
}

void gd_casualty_panel_start(GdCasualtyPanel *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(desk, "changed", update, self);
    GD_FOLLOW(desk, "opened", on_opened, self);
}

static gboolean gd_casualty_panel_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GD_CASUALTY_PANEL(widget)->scroller);
}

static void gd_casualty_panel_class_init(GdCasualtyPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = gd_casualty_panel_grab_focus;
    g_type_ensure(GD_TYPE_SCROLL_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/casualty-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdCasualtyPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, GdCasualtyPanel, verdict);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_child(widget_class, GdCasualtyPanel, sides);
    gtk_widget_class_bind_template_child(widget_class, GdCasualtyPanel, legend);
    gtk_widget_class_bind_template_child(widget_class, GdCasualtyPanel, victory);
    gtk_widget_class_bind_template_child(widget_class, GdCasualtyPanel, pools);
    gtk_widget_class_bind_template_child(widget_class, GdCasualtyPanel, named);
    gtk_widget_class_bind_template_child(widget_class, GdCasualtyPanel, units);
}

static void gd_casualty_panel_init(GdCasualtyPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
