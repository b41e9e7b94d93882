#include "cards.h"
#include "chip-view.h"
#include "clock.h"
#include "move-clock.h"
#include "panels.h"
#include "widgets.h"
#include "wrap-box.h"

struct _GdTurnBar {
    GtkBox parent;
    GtkWidget *turn, *phases, *active, *chips;
    GtkMenuButton *whose;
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
    g_autofree char *token = status->token ? gd_text_render(status->token) : NULL;
    if (!status->active)
        return g_steal_pointer(&token);
    g_autofree char *title = gd_thing_title(status->active);
    g_autofree char *name = gd_text_render(title);
    if (token)
        return g_strdup_printf("%s · %s", token, name);
    g_autofree char *card = status->card ? gd_card_pretty(status->card) : NULL;
    return card ? g_strdup_printf("%s  %s", card, name) : g_steal_pointer(&name);
}

char *gd_turn_words(const GdState *state)
{
    int turn = gd_get_int(gd_state_game(state), FACT_TURN);
    g_autofree char *time = gd_clock_time(state, turn);
    g_autofree char *text = gd_last_turn(state) ? gd_msg("Turn %d of %d", turn, gd_last_turn(state))
                                                : gd_msg("Turn %d", turn);
    g_autofree char *both = g_strjoin(" · ", text, time, NULL);
    return gd_text_render(both);
}

/* The GM's own counters and markers of the game as a whole. */
static void show_chips(GdTurnBar *self, const GdView *view)
{
    const GdThing *game = gd_state_game(view->state);
    g_autoptr(GArray) chips = gd_chips_of(view, game, GD_CHIPS_ALL);
    GdRefill views = gd_refill_begin(self->chips, gd_chip_view_new);
    for (guint i = 0; i < chips->len; i++) {
        const GdChip *chip = &g_array_index(chips, GdChip, i);
        if (chip->field->own)
            gd_chip_view_show(gd_refill_next(&views), view, game, chip, GD_CHIP_CLICKABLE);
    }
    gd_refill_end(&views);
}

static void on_roll_for(GtkWidget *widget, const char *action, GVariant *side)
{
    GdDesk *desk = GD_TURN_BAR(widget)->desk;
    const char *id = g_variant_get_string(side, NULL);
    gd_desk_set_rolls_for(desk, id, !gd_desk_rolls_for(desk, id));
}

static void list_sides(GtkMenuButton *button, gpointer data)
{
    GdDesk *desk = GD_TURN_BAR(data)->desk;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) sides = g_menu_new();
    GD_EACH (const GdThing, side, gd_state_all(gd_desk_view(desk)->state, GD_KIND_SIDE)) {
        g_autofree char *name = gd_thing_name(side);
        g_autofree char *words =
            g_strconcat(gd_desk_rolls_for(desk, side->id) ? "✓ " : "", name, NULL);
        gd_menu_add(sides, words, "dice.roll-for", side->id);
    }
    gd_menu_add_section(menu, _("Guidon Still Rolls For"), sides);
    gd_menu_button_set_menu(button, menu);
}

static void update(GdTurnBar *self)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!view)
        return;
    gboolean over = gd_state_is_over(view->state);
    g_autofree char *turn = gd_turn_words(view->state);
    g_autofree char *active =
        over ? g_strdup(_("Battle over")) : whose_turn(gd_desk_status(self->desk));
    gd_label_show(self->turn, turn);
    gd_label_show(self->active, active);
    show_phases(self, view);
    show_chips(self, view);
}

void gd_turn_bar_start(GdTurnBar *self, GdDesk *desk)
{
    self->desk = desk;
    gtk_box_insert_child_after(GTK_BOX(self), gd_move_clock_button_new(desk), self->active);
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
    gtk_widget_class_bind_template_child(widget_class, GdTurnBar, chips);
    gtk_widget_class_bind_template_child(widget_class, GdTurnBar, whose);
    gtk_widget_class_install_action(widget_class, "dice.roll-for", "s", on_roll_for);
}

static void gd_turn_bar_init(GdTurnBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->whose, list_sides, self, NULL);
}
