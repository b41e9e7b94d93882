#include "side-board.h"

#include "chip-view.h"
#include "colour.h"
#include "score.h"
#include "widgets.h"
#include "wrap-box.h"

/* Many more lines than these for a side would be too small to read across a table. */
#define LONGEST_STANDING 16 /* characters */
#define LONGEST_WHOLE_NAME 14
#define MOST_UNITS 6
#define MOST_MARKERS 10
#define MOST_NUMBERS 20

static void add_row(GtkBox *box, const char *label, const char *value)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *name = gd_short_label(label, NULL);

    gtk_widget_set_hexpand(name, TRUE);
    gtk_box_append(GTK_BOX(row), name);
    gtk_box_append(GTK_BOX(row), gtk_label_new(value));
    gtk_widget_add_css_class(row, "numeric");
    gtk_box_append(box, row);
}

static void show_losses(GtkBox *box, const GdThing *side)
{
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    gint64 figures = 0, lost[GD_N_LOSSES] = {0}, lately[GD_N_LOSSES] = {0};

    GD_EACH (const GdThing, unit, units) {
        figures += gd_unit_in_play(unit) ? gd_unit_figures(unit) : 0;
        for (int loss = 0; loss < GD_N_LOSSES; loss++) {
            lost[loss] += gd_get_int(unit, gd_loss_kinds[loss].total_key);
            lately[loss] += gd_get_int(unit, gd_loss_kinds[loss].turn_key);
        }
    }

    g_autofree char *standing = g_strdup_printf("%" G_GINT64_FORMAT, figures);
    add_row(box, _("Figures in play"), standing);
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        g_autofree char *value = lately[loss] ? g_strdup_printf(_("%d (%d this turn)"),
                                                                (int)lost[loss], (int)lately[loss])
                                              : g_strdup_printf("%d", (int)lost[loss]);

        if (lost[loss] || loss == GD_LOSS_DEAD)
            add_row(box, gd_label(gd_loss_kinds[loss].label), value);
    }
}

/* Stats are for the GM's roster. The players need only markers and moves. */
static GArray *markers_of(const GdView *view, const GdThing *unit)
{
    GArray *chips = gd_chips_of(view, unit, GD_CHIPS_BRIEF);
    for (guint i = chips->len; i-- > 0;)
        if (g_array_index(chips, GdChip, i).value && g_array_index(chips, GdChip, i).field)
            g_array_remove_index(chips, i);
    return chips;
}

static GtkWidget *add_line(GtkBox *box)
{
    GtkWidget *line = gd_wrap_box_new(6);
    gtk_widget_add_css_class(line, "players-marked");
    gtk_box_append(box, line);
    return line;
}

static void add_marker(GtkWidget *line, const GdView *view, const GdThing *unit, const GdChip *chip)
{
    GtkWidget *marker = gd_chip_view_new();
    gd_chip_view_show(GD_CHIP_VIEW(marker), view, unit, chip, GD_CHIP_STILL);
    gtk_widget_set_parent(marker, line);
}

static void list_by_unit(GtkBox *box, const GdView *view, const GPtrArray *units)
{
    GD_EACH (const GdThing, unit, units) {
        g_autoptr(GArray) markers = markers_of(view, unit);
        g_autofree char *title = gd_thing_title(unit);
        g_autofree char *figures = g_strdup_printf("%d", gd_unit_figures(unit));
        GtkWidget *line = add_line(box);
        gtk_widget_set_parent(gd_text_label(title, NULL), line);
        for (guint i = 0; i < markers->len; i++)
            add_marker(line, view, unit, &g_array_index(markers, GdChip, i));
        if (!gd_has(unit, FACT_IS_BLIND))
            gtk_widget_set_parent(g_object_new(GTK_TYPE_LABEL, "label", figures, "hexpand", TRUE,
                                               "xalign", 1.0, NULL),
                                  line);
    }
}

/* The first child of a line is its marker. */
static void add_number(GtkWidget *line, const GdThing *unit)
{
    int count = 0;
    for (GtkWidget *at = gtk_widget_get_first_child(line); at; at = gtk_widget_get_next_sibling(at))
        count++;
    if (count > MOST_NUMBERS + 1)
        return;
    g_autofree char *number = g_strdup_printf("%d", gd_get_int(unit, FACT_NUMBER));
    GtkWidget *badge = gd_short_label(count > MOST_NUMBERS ? "…" : number, "badge");
    gd_set_colour(badge, gd_thing_colour(unit));
    gtk_widget_set_parent(badge, line);
}

/* Each marker once, with the numbers of the units that have it. */
static void list_by_marker(GtkBox *box, const GdView *view, const GPtrArray *units)
{
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean is_cut = FALSE;
    GD_EACH (const GdThing, unit, units) {
        g_autoptr(GArray) markers = markers_of(view, unit);
        for (guint i = 0; i < markers->len; i++) {
            const GdChip *chip = &g_array_index(markers, GdChip, i);
            if (!chip->field)
                continue;
            GtkWidget *line = g_hash_table_lookup(lines, chip->words);
            if (!line && g_hash_table_size(lines) < MOST_MARKERS) {
                line = add_line(box);
                add_marker(line, view, unit, chip);
                g_hash_table_insert(lines, g_strdup(chip->words), line);
            }
            if (line)
                add_number(line, unit);
            is_cut |= !line;
        }
    }
    if (is_cut)
        gtk_box_append(box, gd_short_label("…", NULL));
}

static void show_units(GtkBox *box, const GdView *view, const GdThing *side)
{
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    g_autoptr(GPtrArray) in_play = g_ptr_array_new();
    g_autoptr(GPtrArray) marked = g_ptr_array_new();
    GD_EACH (GdThing, unit, units) {
        g_autoptr(GArray) markers = gd_unit_in_play(unit) ? markers_of(view, unit) : NULL;
        if (markers)
            g_ptr_array_add(in_play, unit);
        if (markers && markers->len > 0)
            g_ptr_array_add(marked, unit);
    }
    if (in_play->len <= MOST_UNITS)
        list_by_unit(box, view, in_play);
    else if (marked->len <= MOST_UNITS)
        list_by_unit(box, view, marked);
    else
        list_by_marker(box, view, marked);
}

/* The rules' own word on a side, such as a score with halves, if it fits beside the name. */
static char *standing_of(const GdStatus *status, const GdThing *side)
{
    g_autofree char *title = gd_thing_title(side);
    GD_EACH (GdStanding, standing, status->victory) {
        g_autofree char *words = gd_text_render(standing->value);
        if (g_str_equal(standing->label, title) && g_utf8_strlen(words, -1) <= LONGEST_STANDING)
            return g_steal_pointer(&words);
    }
    return g_strdup("");
}

void gd_side_board_fill(GtkBox *box, const GdView *view, const GdStatus *status)
{
    g_autoptr(GArray) scores = gd_scores(view->state);
    gd_unparent_children(box);
    for (guint i = 0; i < scores->len; i++) {
        const GdScore *score = &g_array_index(scores, GdScore, i);
        g_autofree char *name = gd_thing_name(score->side);
        g_autofree char *points =
            g_strdup_printf(ngettext("%d point", "%d points", ABS(score->total)), score->total);
        g_autofree char *standing = standing_of(status, score->side);
        add_row(box, name, gd_score_is_kept(view->state) ? points : standing);
        GtkWidget *heading = gtk_widget_get_last_child(GTK_WIDGET(box));
        GtkLabel *title = GTK_LABEL(gtk_widget_get_first_child(heading));
        if (g_utf8_strlen(name, -1) <= LONGEST_WHOLE_NAME) /* the board shrinks to fit it */
            gtk_label_set_ellipsize(title, PANGO_ELLIPSIZE_NONE);
        else
            gtk_label_set_width_chars(title, LONGEST_WHOLE_NAME);
        gtk_widget_add_css_class(heading, "players-side");
        gd_set_colour(heading, gd_side_colour(score->side));
        show_losses(box, score->side);
        show_units(box, view, score->side);
    }
}
