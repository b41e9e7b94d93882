#include "roster-row.h"

#include "chip-view.h"
#include "colour.h"
#include "full-strength.h"
#include "light-label.h"
#include "strength.h"
#include "tally.h"
#include "tracks.h"
#include "widgets.h"
#include "worked-out.h"
#include "wrap-box.h"

#define MOST_NAMED 12
#define MOST_WHOLE_MARKERS 2

struct _GdRosterRow {
    GtkBox parent;
    GtkWidget *number, *line, *name, *player, *remarks, *count, *strength, *lose;
    char *lose_hint;
};

G_DEFINE_FINAL_TYPE(GdRosterRow, gd_roster_row, GTK_TYPE_BOX)

GtkWidget *gd_roster_row_new(void)
{
    return g_object_new(GD_TYPE_ROSTER_ROW, NULL);
}

/* "Sergeant Bourne (Wounds 1, Revolver)" */
static char *describe_figure(const GdView *view, const GdThing *figure, const char *particulars)
{
    g_autofree char *name = gd_figure_calling(view->rules, figure);
    const char *fate = gd_figure_fate(figure);
    if (fate)
        return g_markup_printf_escaped("<s>%s</s> (%s)", name, fate);
    g_autoptr(GString) list = g_string_new(particulars);
    g_autoptr(GArray) items = gd_view_worked_out(view, figure);
    for (guint i = 0; i < items->len; i++) {
        g_autofree char *words = gd_worked_out_words(&g_array_index(items, GdWorkedOut, i));
        g_string_append_printf(list, "%s%s", list->len ? ", " : "", words);
    }
    return list->len ? g_markup_printf_escaped("%s (%s)", name, list->str)
                     : g_markup_escape_text(name, -1);
}

/* What has befallen him in this battle, as far as it shows: he is down, or a track is not whole. */
static gboolean is_hurt(const GdRules *rules, const GdThing *figure)
{
    GD_EACH (const GdField, field, rules->fields)
        if (field->full && gd_get_int(figure, field->key) < gd_track_full(field, figure))
            return TRUE;
    return gd_figure_fate(figure) != NULL;
}

char *gd_figures_markup(const GdView *view, const GdThing *unit, gboolean only_fallen)
{
    GString *markup = g_string_new(NULL);
    int listed = 0;
    GD_EACH (const GdThing, figure, gd_thing_children(unit)) {
        g_autofree char *particulars = gd_figure_particulars(view->rules, figure);
        gboolean is_notable = gd_figure_is_notable(view->rules, figure);
        /* One of the ranks has stats of his own only because of something that has happened. */
        gboolean is_news = is_notable ? is_hurt(view->rules, figure) : particulars != NULL;
        if (!(is_news || (is_notable && !only_fallen)) || listed++ >= MOST_NAMED)
            continue;
        g_autofree char *one = describe_figure(view, figure, particulars);
        g_string_append_printf(markup, "%s%s", markup->len ? ", " : "", one);
    }
    g_string_append(markup, listed > MOST_NAMED ? "…" : "");
    return g_string_free(markup, FALSE);
}

/* The chips follow the name on its line, as far as they fit. Only a crowd of markers is cut short.
 */
static void show_chips(GdRosterRow *self, const GdView *view, const GdThing *thing)
{
    g_autoptr(GArray) chips = gd_chips_of(view, thing, GD_CHIPS_BRIEF);
    GdRefill views = gd_refill_begin(self->line, gd_chip_view_new);
    views.next = gtk_widget_get_next_sibling(self->player);
    for (guint i = 0; i < chips->len; i++)
        gd_chip_view_show(gd_refill_next(&views), view, thing, &g_array_index(chips, GdChip, i),
                          GD_CHIP_CLICKABLE);
    gd_refill_end(&views);

    int markers = 0;
    for (guint i = 0; i < chips->len; i++) {
        const GdChip *chip = &g_array_index(chips, GdChip, i);
        markers += chip->field && !chip->value;
    }
    gd_wrap_box_squeeze(GD_WRAP_BOX(self->line),
                        markers > MOST_WHOLE_MARKERS ? "may-be-cut" : NULL);
}

/* One line for its fallen and its notes. The order panel has them in full. */
static void show_remarks(GdRosterRow *self, const GdView *view, const GdThing *thing)
{
    g_autofree char *fallen = gd_figures_markup(view, thing, TRUE);
    g_autofree char *text = gd_has(thing, FACT_NOTES) ? gd_thing_text(thing, FACT_NOTES) : NULL;
    g_autofree char *notes = g_strdelimit(gd_text_render(text), "\n", ' ');
    g_autofree char *slanted = g_markup_printf_escaped("<i>%s</i>", notes);
    g_autofree char *markup =
        g_strconcat(fallen, *fallen && *notes ? " · " : "", *notes ? slanted : "", NULL);
    gd_label_show_markup(self->remarks, markup);
}

static void show_strength(GdRosterRow *self, const GdView *view, const GdThing *thing,
                          GHashTable *loans)
{
    gint64 able, full;
    gd_thing_strength(thing, loans, &able, &full);
    const GdField *track = gd_unit_main_track(view->rules, thing);
    if (track && able > 0) {
        able = gd_get_int(thing, track->key);
        full = gd_track_full(track, thing);
    }
    g_autofree char *count = g_strdup_printf("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, able, full);
    gboolean is_real = !gd_has(thing, FACT_IS_BLIND) && !gd_has(thing, FACT_DUMMY);
    gtk_label_set_text(GTK_LABEL(self->count), is_real ? count : "");
    gtk_widget_set_visible(self->strength, is_real && thing->kind == GD_KIND_UNIT);
    gd_strength_set(GD_STRENGTH(self->strength), MIN(able, G_MAXINT), MIN(full, G_MAXINT));
}

/* Every row keeps the button's room, so that the counts line up. */
static void show_lose(GdRosterRow *self, const GdView *view, const GdThing *thing, const char *name)
{
    gboolean offered = thing->kind == GD_KIND_UNIT && gd_unit_figures(thing) > 0 &&
                       gd_unit_in_battle(thing) && !gd_game_is_read_only(view->game);
    g_autofree char *words = g_strdup_printf(_("%s loses a figure"), name);
    g_autofree char *line = offered ? gd_tally_loss(thing, FALSE) : g_strdup("");
    const GdField *track = gd_unit_main_track(view->rules, thing);
    char *step = track && offered ? gd_tally_step(thing, track, -1) : NULL;
    if (step) {
        g_autofree char *whose = g_strdup_printf(_("%s: %s"), name, gd_label(track->label));
        g_free(words);
        g_free(line);
        words = g_strdup_printf(_("%s: one less"), whose);
        line = step;
    }
    g_free(self->lose_hint);
    self->lose_hint = g_strdup(step ? words : _("Lose One Figure"));
    gd_button_show(self->lose, "−1", words);
    gd_button_aim(self->lose, "play.tally", line);
    gtk_widget_set_child_visible(self->lose, offered);
}

static void show_number(GdRosterRow *self, const GdThing *thing, gboolean folded)
{
    gboolean is_unit = thing->kind == GD_KIND_UNIT;
    g_autofree char *number =
        gd_has(thing, FACT_NUMBER) ? gd_value_to_string(gd_get(thing, FACT_NUMBER)) : g_strdup("?");
    const char *arrow = folded ? "▸" : "▾";
    int depth = 0;
    for (const GdThing *above = thing->parent; above && above->kind == GD_KIND_COMMAND;
         above = above->parent)
        depth++;
    gtk_widget_set_margin_start(self->number, 8 * CLAMP(depth - is_unit, 0, 4));
    gtk_label_set_text(GTK_LABEL(self->number), is_unit ? number : arrow);
    gd_set_colour(self->number, is_unit ? gd_thing_colour(thing) : NULL);
}

void gd_roster_row_show(GdRosterRow *self, const GdView *view, const GdThing *thing,
                        GHashTable *loans, gboolean folded)
{
    gboolean is_unit = thing->kind == GD_KIND_UNIT;
    const GdThing *player = gd_has(thing, FACT_PLAYER) ? gd_thing_player(thing) : NULL;
    g_autofree char *commander = player ? gd_thing_name(player) : NULL;
    g_autofree char *name = gd_thing_name(thing);

    gd_label_show(self->name, name);
    gd_light_label_set(GD_LIGHT_LABEL(self->player), commander ? commander : "", FALSE);
    gd_set_css_class(self, "side", thing->kind == GD_KIND_SIDE);
    gd_set_css_class(self, "command", thing->kind == GD_KIND_COMMAND);
    gd_set_css_class(self, "unit", is_unit);
    gd_set_css_class(self, "absent",
                     is_unit && !gd_unit_in_play(thing) && !gd_has(thing, FACT_IS_BLIND));
    gd_set_colour(self, thing->kind == GD_KIND_SIDE ? gd_thing_colour(thing) : NULL);
    show_number(self, thing, folded);
    show_strength(self, view, thing, loans);
    show_chips(self, view, thing);
    show_remarks(self, view, thing);
    show_lose(self, view, thing, name);
}

/* Setting a tooltip's text would ask the display where the pointer is, for every row bound. */
static gboolean on_tooltip(GdRosterRow *self, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, self->lose_hint);
    return TRUE;
}

static void gd_roster_row_finalize(GObject *object)
{
    g_free(GD_ROSTER_ROW(object)->lose_hint);
    G_OBJECT_CLASS(gd_roster_row_parent_class)->finalize(object);
}

static void gd_roster_row_class_init(GdRosterRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_roster_row_finalize;
    g_type_ensure(GD_TYPE_LIGHT_LABEL);
    g_type_ensure(GD_TYPE_STRENGTH);
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/roster-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, number);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, line);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, name);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, player);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, remarks);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, count);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, strength);
}

static void gd_roster_row_init(GdRosterRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->lose = gd_pointer_button("flat lose");
    gtk_widget_set_has_tooltip(self->lose, TRUE);
    g_signal_connect_swapped(self->lose, "query-tooltip", G_CALLBACK(on_tooltip), self);
    gtk_box_append(GTK_BOX(self), self->lose);
}
