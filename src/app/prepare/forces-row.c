#include "forces-row.h"

#include "colours.h"
#include "tracks.h"
#include "widgets.h"
#include "worked-out.h"

#define BAND 5 /* the side's colour, down the edge */
#define INDENT 18
#define DEEPEST_INDENT 8
#define ARROW 24
#define GAP 8
#define LONGEST_DETAILS 300 /* characters: more than a row can show */
#define LONG_NAME 20        /* characters: one this long may take a second line */
#define LEAST_PIECE 40      /* less room than this shows nothing worth reading */

typedef struct {
    GtkWidget *guides, *arrow, *number, *cells[GD_N_CELLS];
    GdkRGBA colour;
    int depth;
} Parts;

static Parts *parts_of(GtkWidget *row)
{
    return g_object_get_data(G_OBJECT(row), "parts");
}

GtkWidget *gd_forces_row_cell(GtkWidget *widget, GdCell cell)
{
    return parts_of(widget)->cells[cell];
}

/* A line runs down from the arrow of each command above. */
static void draw_guides(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    const Parts *parts = data;
    GdkRGBA ink;
    gdk_cairo_set_source_rgba(cairo, &parts->colour);
    cairo_rectangle(cairo, 0, 0, BAND, height);
    cairo_fill(cairo);
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &ink);
    ink.alpha = 0.25F;
    gdk_cairo_set_source_rgba(cairo, &ink);
    for (int level = 0; level < parts->depth; level++)
        cairo_rectangle(cairo, BAND + ARROW / 2.0 + level * INDENT, 0, 1, height);
    cairo_fill(cairo);
}

static GtkSizeRequestMode words_mode(GtkWidget *words)
{
    return gtk_widget_get_request_mode(gtk_widget_get_first_child(words));
}

static void measure_words(GtkWidget *words, GtkOrientation orientation, int for_size, int *least,
                          int *natural, int *least_baseline, int *natural_baseline)
{
    *least = *natural = 0;
    if (orientation == GTK_ORIENTATION_VERTICAL)
        gtk_widget_measure(gtk_widget_get_first_child(words), orientation, for_size, least, natural,
                           NULL, NULL);
}

/* Each takes all that it needs before the next gets any, so the name is the last to be cut. */
static void allocate_words(GtkWidget *words, int width, int height, int baseline)
{
    gboolean mirrored = gtk_widget_get_direction(words) == GTK_TEXT_DIR_RTL;
    int x = 0;
    for (GtkWidget *piece = gtk_widget_get_first_child(words); piece;
         piece = gtk_widget_get_next_sibling(piece)) {
        if (!gtk_widget_get_visible(piece))
            continue;
        int least, natural;
        gtk_widget_measure(piece, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
        int own = CLAMP(width - x, least, natural);
        gtk_widget_set_child_visible(piece, x == 0 || width - x >= MIN(natural, LEAST_PIECE));
        gtk_widget_size_allocate(
            piece, &(GtkAllocation){mirrored ? width - x - own : x, 0, own, height}, -1);
        x += own + GAP;
    }
}

static GtkWidget *column_label(GdCell cell, const char *words)
{
    static const int widths[] = {
        [GD_CELL_PLAYER] = 12, [GD_CELL_FIGURES] = 8, [GD_CELL_POINTS] = 11};
    GtkWidget *label = gd_short_label(words, "numeric column");
    g_object_set(label, "width-chars", widths[cell], "max-width-chars", widths[cell], "xalign",
                 cell == GD_CELL_PLAYER ? 0.0 : 1.0, NULL);
    return label;
}

static gboolean is_shown(GdColumns columns, GdCell cell)
{
    return (cell != GD_CELL_PLAYER || columns.players) &&
           (cell != GD_CELL_POINTS || columns.points);
}

void gd_forces_headings_fill(GtkWidget *box, GdColumns columns)
{
    const char *const titles[] = {_("Player"), _("Figures"), _("Points")};
    if (!gtk_widget_get_first_child(box)) {
        gtk_box_append(GTK_BOX(box), gd_short_label(_("Name"), NULL));
        gtk_widget_set_hexpand(gtk_widget_get_first_child(box), TRUE);
        for (GdCell cell = GD_CELL_PLAYER; cell < GD_N_CELLS; cell++)
            gtk_box_append(GTK_BOX(box), column_label(cell, titles[cell - GD_CELL_PLAYER]));
    }
    GtkWidget *label = gtk_widget_get_first_child(box);
    for (GdCell cell = GD_CELL_PLAYER; (label = gtk_widget_get_next_sibling(label)); cell++)
        gtk_widget_set_visible(label, is_shown(columns, cell));
}

GtkWidget *gd_forces_row_new(void)
{
    static const char *const classes[] = {"name", "tag", "tag secret", "general", "dim-label"};
    GtkBox *row =
        g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
    Parts *parts = g_new0(Parts, 1);
    g_object_set_data_full(G_OBJECT(row), "parts", parts, g_free);
    gtk_widget_add_css_class(GTK_WIDGET(row), "forces-row");
    parts->guides = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(parts->guides), draw_guides, parts, NULL);
    parts->arrow = g_object_new(GTK_TYPE_BUTTON, "focusable", FALSE, "has-frame", FALSE,
                                "icon-name", "pan-end-symbolic", "valign", GTK_ALIGN_CENTER, NULL);
    gd_name_widget(parts->arrow, _("Open or Close"));
    parts->number =
        g_object_new(GTK_TYPE_LABEL, "width-chars", 2, "xalign", 1.0, "margin-end", GAP, NULL);
    gtk_widget_add_css_class(parts->number, "numeric");
    gtk_widget_add_css_class(parts->number, "dim-label");
    GtkWidget *words = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL);
    gtk_widget_set_layout_manager(words,
                                  gtk_custom_layout_new(words_mode, measure_words, allocate_words));
    gtk_box_append(row, parts->guides);
    gtk_box_append(row, parts->arrow);
    gtk_box_append(row, parts->number);
    gtk_box_append(row, words);
    for (GdCell cell = 0; cell < GD_N_CELLS; cell++) {
        gboolean is_column = cell >= GD_CELL_PLAYER;
        parts->cells[cell] =
            is_column ? column_label(cell, NULL) : gd_short_label(NULL, classes[cell]);
        gtk_box_append(is_column ? row : GTK_BOX(words), parts->cells[cell]);
    }
    g_object_set(parts->cells[GD_CELL_NAME], "wrap-mode", PANGO_WRAP_WORD_CHAR, "single-line-mode",
                 FALSE, NULL);
    gtk_widget_set_valign(parts->cells[GD_CELL_ARRIVAL], GTK_ALIGN_CENTER);
    gtk_widget_set_valign(parts->cells[GD_CELL_SECRET], GTK_ALIGN_CENTER);
    return GTK_WIDGET(row);
}

static void add_detail(GString *details, const char *words)
{
    if (words && *words)
        g_string_append_printf(details, "%s%s", details->len ? " · " : "", words);
}

static void add_fields(GString *details, const GdView *view, const GdThing *unit)
{
    GD_EACH (GdField, field, view->rules->fields) {
        g_autofree char *words = NULL;
        if (field->quiet || field->of == GD_KIND_SIDE || field->of == GD_KIND_GAME)
            continue;
        if (field->is_state) {
            words = gd_field_chip(field, unit);
        } else if (gd_has(unit, field->key)) {
            gboolean is_whole =
                field->full && gd_get_int(unit, field->key) == gd_track_full(field, unit);
            g_autofree char *text = is_whole ? gd_field_describe(field, gd_get(unit, field->key))
                                             : gd_field_reading(field, unit);
            g_autofree char *value = gd_text_render(text);
            gboolean is_word = field->choices || field->items;
            words =
                is_word ? g_strdup(value) : g_strdup_printf("%s %s", gd_label(field->label), value);
        }
        add_detail(details, words);
    }
}

static void add_worked_out(GString *details, const GdView *view, const GdThing *thing)
{
    g_autofree char *particulars = gd_figure_particulars(view->rules, thing);
    g_autoptr(GArray) items = gd_view_worked_out(view, thing);
    add_detail(details, particulars);
    for (guint i = 0; i < items->len; i++) {
        g_autofree char *words = gd_worked_out_words(&g_array_index(items, GdWorkedOut, i));
        add_detail(details, words);
    }
}

static char *describe(const GdView *view, const GdForcesRow *row)
{
    const GdThing *thing = row->thing;
    GString *details = g_string_new(NULL);
    const GdUnitType *type = gd_rules_type(view->rules, gd_get_text(thing, FACT_TYPE));
    int loss = gd_loss_find(gd_get_text(thing, FACT_STATUS));
    const char *role = gd_get_text(thing, FACT_ROLE);
    const GdNode *declared = role ? gd_node_child(view->rules->document, "role", role) : NULL;
    if (declared)
        role = gd_label(gd_node_label(declared));
    add_detail(details, type ? gd_label(type->label) : role);
    add_detail(details, loss >= 0 ? gd_label(gd_loss_kinds[loss].label) : NULL);
    if (thing->kind == GD_KIND_UNIT)
        add_fields(details, view, thing);
    else if (thing->kind != GD_KIND_FIGURE)
        g_string_printf(details, ngettext("%d unit", "%d units", row->totals.units),
                        row->totals.units);
    add_worked_out(details, view, thing);
    add_detail(details, gd_get_text(thing, FACT_NOTES));
    add_detail(details, gd_get_text(thing, FACT_DETAILS));
    g_string_replace(details, "\n", " · ", 0);
    g_string_truncate(
        details, g_utf8_offset_to_pointer(details->str,
                                          MIN(g_utf8_strlen(details->str, -1), LONGEST_DETAILS)) -
                     details->str);
    return g_string_free(details, FALSE);
}

static char *describe_arrival(const GdThing *unit)
{
    if (!gd_has(unit, FACT_PLACE))
        return NULL;
    g_autofree char *when = NULL;
    if (gd_unit_in_battle(unit) && gd_has(unit, FACT_ARRIVES))
        when = g_strdup_printf(_("Arrives on turn %d"), gd_get_int(unit, FACT_ARRIVES));
    else if (gd_unit_in_battle(unit) && gd_get_text(unit, FACT_ARRIVES_ROLL))
        when = g_strdup_printf(_("Arrives on turn %s"), gd_get_text(unit, FACT_ARRIVES_ROLL));
    else
        return g_strdup(_("Off the table"));
    return g_strjoin(" · ", when, gd_get_text(unit, FACT_ENTERS), NULL);
}

static char *describe_figures(const GdForcesRow *row)
{
    if (row->thing->kind == GD_KIND_FIGURE)
        return NULL;
    return g_strdup_printf("%" G_GINT64_FORMAT "%s", row->totals.figures,
                           row->unsettled ? " ?" : "");
}

static char *describe_points(const GdForcesRow *row)
{
    if (gd_has(row->thing, FACT_POINTS_LIMIT))
        return g_strdup_printf("%" G_GINT64_FORMAT "/%d%s", row->totals.points,
                               gd_get_int(row->thing, FACT_POINTS_LIMIT),
                               gd_totals_exceed(row->totals, row->thing) ? " !" : "");
    if (!row->totals.points && !gd_has(row->thing, FACT_POINTS))
        return NULL;
    return g_strdup_printf("%" G_GINT64_FORMAT, row->totals.points);
}

static void show_lead(Parts *parts, const GdForcesRow *row)
{
    gboolean is_unit = row->thing->kind == GD_KIND_UNIT;
    parts->depth = MIN(row->depth, DEEPEST_INDENT);
    gdk_rgba_parse(&parts->colour, gd_side_colour(gd_thing_side(row->thing))->rgb);
    gtk_drawing_area_set_content_width(GTK_DRAWING_AREA(parts->guides),
                                       BAND + parts->depth * INDENT);
    gtk_widget_queue_draw(parts->guides);
    gtk_widget_set_opacity(parts->arrow, row->has_more);
    gtk_widget_set_can_target(parts->arrow, row->has_more);
    gtk_button_set_icon_name(GTK_BUTTON(parts->arrow),
                             row->open ? "pan-down-symbolic" : "pan-end-symbolic");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(parts->arrow), "s", row->thing->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(parts->arrow), "forces.toggle");
    g_autofree char *number =
        is_unit ? g_strdup_printf("%d", gd_get_int(row->thing, FACT_NUMBER)) : NULL;
    gd_label_show(parts->number, number);
}

void gd_forces_row_show(GtkWidget *widget, const GdForcesRow *row, const GdView *view,
                        GdColumns columns, gboolean selected)
{
    Parts *parts = parts_of(widget);
    const GdThing *thing = row->thing;
    const GdThing *player = thing->kind == GD_KIND_FIGURE ? NULL : gd_thing_player(thing);
    char *words[GD_N_CELLS] = {
        [GD_CELL_NAME] = gd_thing_name(thing),
        [GD_CELL_GENERAL] = g_strdup(gd_get_text(thing, FACT_GENERAL)),
        [GD_CELL_ARRIVAL] = describe_arrival(row->arrives_as),
        [GD_CELL_SECRET] = g_strdup(gd_has(thing, FACT_HIDDEN) ? _("Hidden") : NULL),
        [GD_CELL_DETAILS] = describe(view, row),
        [GD_CELL_PLAYER] = player ? gd_thing_name(player) : NULL,
        [GD_CELL_FIGURES] = describe_figures(row),
        [GD_CELL_POINTS] = describe_points(row),
    };
    show_lead(parts, row);
    gd_name_widget(widget, words[GD_CELL_NAME]);
    gboolean is_long = g_utf8_strlen(words[GD_CELL_NAME], -1) >= LONG_NAME;
    g_object_set(parts->cells[GD_CELL_NAME], "wrap", is_long, "lines", is_long ? 2 : -1, NULL);
    for (GdCell cell = 0; cell < GD_N_CELLS; cell++) {
        gboolean is_fixed = cell >= GD_CELL_PLAYER || cell == GD_CELL_NAME;
        gtk_label_set_text(GTK_LABEL(parts->cells[cell]), words[cell] ? words[cell] : "");
        gtk_widget_set_visible(parts->cells[cell],
                               is_fixed ? is_shown(columns, cell) : words[cell] != NULL);
        g_free(words[cell]);
    }
    /* A bare number means nothing when it is read aloud. */
    g_autofree char *text = gd_totals_describe_for(row->totals, thing);
    g_autofree char *totals = gd_text_render(text);
    gd_name_widget(parts->cells[GD_CELL_FIGURES], thing->kind == GD_KIND_FIGURE ? "" : totals);
    gd_set_css_class(parts->cells[GD_CELL_FIGURES], "doubtful", row->unsettled);
    gd_set_css_class(parts->cells[GD_CELL_POINTS], "error", gd_totals_exceed(row->totals, thing));
    gd_set_css_class(parts->cells[GD_CELL_PLAYER], "inherited", !gd_has(thing, FACT_PLAYER));
    gd_set_css_class(widget, "side", thing->kind == GD_KIND_SIDE);
    gd_set_css_class(widget, "command", thing->kind == GD_KIND_COMMAND);
    gd_set_css_class(widget, "chosen", selected);
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_SELECTED, selected,
                                -1);
}
