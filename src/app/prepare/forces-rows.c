#include "forces-rows.h"
#include "widgets.h"

#define INDENT 20
#define DEEPEST_INDENT 10

typedef struct {
    GArray *rows;
    const GdView *view;
    GHashTable *toggled;
    char *search; /* folded, or NULL */
    int number;   /* if the search is one */
} Filling;

static const GdUnitType *type_of(const GdView *view, const GdThing *thing)
{
    const char *id = gd_get_text(thing, FACT_TYPE);
    return id ? gd_rules_type(view->rules, id) : NULL;
}

static gboolean is_match(const Filling *filling, const GdThing *thing)
{
    if (!filling->search ||
        (filling->number > 0 && gd_get_int(thing, FACT_NUMBER) == filling->number))
        return TRUE;
    const GdUnitType *type = type_of(filling->view, thing);
    const GdThing *player = gd_thing_player(thing);
    g_autofree char *name = gd_thing_name(thing);
    g_autofree char *words = g_strjoin("\n", name, type ? gd_label(type->label) : "",
                                       player ? gd_get_text(player, FACT_NAME) : NULL, NULL);
    g_autofree char *folded = gd_text_fold(words);
    return strstr(folded, filling->search) != NULL;
}

static gboolean is_listed(const GdThing *thing)
{
    if (thing->kind == GD_KIND_FIGURE)
        return gd_has(thing, FACT_NAME) || gd_has(thing, FACT_ROLE);
    return thing->kind == GD_KIND_COMMAND || thing->kind == GD_KIND_UNIT;
}

static GdTotals add_rows(Filling *filling, GdThing *thing, int depth)
{
    gboolean is_unit = thing->kind == GD_KIND_UNIT;
    GdForcesRow row = {
        thing, {is_unit, is_unit ? gd_unit_figures(thing) : 0}, depth, is_match(filling, thing)};
    guint at = filling->rows->len;
    g_array_append_val(filling->rows, row);
    GD_EACH (GdThing, child, gd_thing_children(thing)) {
        if (!is_listed(child))
            continue;
        GdTotals below = add_rows(filling, child, depth + 1);
        row.totals.units += below.units;
        row.totals.figures += below.figures;
        row.has_more = TRUE;
    }
    row.open = filling->search ? filling->rows->len > at + 1
                               : g_hash_table_contains(filling->toggled, thing->id) == is_unit;
    g_array_index(filling->rows, GdForcesRow, at) = row;
    if (!row.open)
        g_array_set_size(filling->rows, at + row.matches);
    return row.totals;
}

void gd_forces_rows_fill(GArray *rows, const GdView *view, GHashTable *toggled, const char *search)
{
    g_autofree char *folded = g_strstrip(gd_text_fold(search));
    Filling filling = {rows, view, toggled, *folded ? folded : NULL};
    gd_parse_int(folded, &filling.number);
    g_array_set_size(rows, 0);
    if (view)
        GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
            add_rows(&filling, side, 0);
}

enum { ARROW, NUMBER, NAME, DETAILS, ARRIVAL, PLAYER, SIZE, N_CELLS };

static GtkWidget *make_arrow(void)
{
    GtkWidget *arrow = g_object_new(GTK_TYPE_BUTTON, "focusable", FALSE, "has-frame", FALSE,
                                    "icon-name", "pan-end-symbolic", NULL);
    gd_name_widget(arrow, _("Open or close"));
    return arrow;
}

GtkWidget *gd_forces_row_new(void)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
    GtkWidget *cells[N_CELLS] = {
        make_arrow(),
        g_object_new(GTK_TYPE_LABEL, "width-chars", 3, "xalign", 1.0, NULL),
        gd_short_label(NULL, "name"),
        gd_short_label(NULL, "dim-label"),
        gd_short_label(NULL, "chip"),
        gd_short_label(NULL, NULL),
        g_object_new(GTK_TYPE_LABEL, "width-chars", 17, "xalign", 1.0, NULL),
    };
    gtk_widget_add_css_class(row, "forces-row");
    gtk_widget_add_css_class(cells[NUMBER], "numeric");
    gtk_widget_add_css_class(cells[SIZE], "numeric");
    gtk_widget_set_hexpand(cells[DETAILS], TRUE);
    gtk_widget_set_valign(cells[ARRIVAL], GTK_ALIGN_CENTER);
    /* The details give way before the name does. */
    gtk_label_set_max_width_chars(GTK_LABEL(cells[DETAILS]), 1);
    gtk_label_set_max_width_chars(GTK_LABEL(cells[PLAYER]), 16);
    for (int i = 0; i < N_CELLS; i++) {
        if (i != ARROW)
            gtk_label_set_single_line_mode(GTK_LABEL(cells[i]), TRUE);
        gtk_box_append(GTK_BOX(row), cells[i]);
    }
    return row;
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
            g_autofree char *text = gd_field_describe(field, gd_get(unit, field->key));
            g_autofree char *value = gd_text_render(text);
            gboolean is_word = gd_get_text(unit, field->key) != NULL;
            words =
                is_word ? g_strdup(value) : g_strdup_printf("%s %s", gd_label(field->label), value);
        }
        add_detail(details, words);
    }
}

static char *describe(const GdView *view, const GdThing *thing)
{
    GString *details = g_string_new(NULL);
    const GdUnitType *type = type_of(view, thing);
    int loss = gd_loss_find(gd_get_text(thing, FACT_STATUS));
    add_detail(details, type ? gd_label(type->label) : gd_get_text(thing, FACT_ROLE));
    add_detail(details, loss >= 0 ? gd_label(gd_loss_kinds[loss].label) : NULL);
    if (thing->kind == GD_KIND_UNIT)
        add_fields(details, view, thing);
    add_detail(details, gd_get_text(thing, FACT_NOTES));
    return g_string_free(details, FALSE);
}

static char *describe_arrival(const GdThing *unit)
{
    if (!gd_has(unit, FACT_PLACE))
        return NULL;
    if (gd_unit_in_battle(unit) && gd_has(unit, FACT_ARRIVES))
        return g_strdup_printf(_("Arrives on turn %d"), gd_get_int(unit, FACT_ARRIVES));
    if (gd_unit_in_battle(unit) && gd_get_text(unit, FACT_ARRIVES_ROLL))
        return g_strdup_printf(_("Arrives on turn %s"), gd_get_text(unit, FACT_ARRIVES_ROLL));
    return g_strdup(_("Off the table"));
}

static char *describe_size(const GdForcesRow *row)
{
    if (row->thing->kind == GD_KIND_FIGURE)
        return NULL;
    return row->thing->kind == GD_KIND_UNIT
               ? gd_msg_count("%d figure", "%d figures", (int)row->totals.figures)
               : gd_totals_describe(row->totals);
}

static void show_arrow(GtkWidget *arrow, const GdForcesRow *row)
{
    gtk_widget_set_margin_start(arrow, MIN(row->depth, DEEPEST_INDENT) * INDENT);
    gtk_widget_set_opacity(arrow, row->has_more);
    gtk_widget_set_can_target(arrow, row->has_more);
    gtk_button_set_icon_name(GTK_BUTTON(arrow),
                             row->open ? "pan-down-symbolic" : "pan-end-symbolic");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(arrow), "s", row->thing->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(arrow), "forces.toggle");
}

void gd_forces_row_show(GtkWidget *widget, const GdForcesRow *row, const GdView *view,
                        gboolean selected)
{
    const GdThing *thing = row->thing;
    const GdThing *player = thing->kind == GD_KIND_FIGURE ? NULL : gd_thing_player(thing);
    g_autofree char *size = describe_size(row);
    char *words[N_CELLS] = {
        [NUMBER] = thing->kind == GD_KIND_UNIT
                       ? g_strdup_printf("%d", gd_get_int(thing, FACT_NUMBER))
                       : NULL,
        [NAME] = gd_thing_name(thing),
        [DETAILS] = describe(view, thing),
        [ARRIVAL] = describe_arrival(thing),
        [PLAYER] = player ? gd_thing_name(player) : NULL,
        [SIZE] = gd_text_render(size),
    };
    GtkWidget *cell = gtk_widget_get_first_child(widget);
    show_arrow(cell, row);
    gd_name_widget(widget, words[NAME]);
    for (int i = NUMBER; (cell = gtk_widget_get_next_sibling(cell)); i++) {
        gtk_label_set_text(GTK_LABEL(cell), words[i] ? words[i] : "");
        gtk_widget_set_visible(cell, words[i] || (i == NUMBER && thing->kind == GD_KIND_FIGURE));
        g_free(words[i]);
    }
    gd_set_css_class(widget, "side", thing->kind == GD_KIND_SIDE);
    gd_set_css_class(widget, "command", thing->kind == GD_KIND_COMMAND);
    gd_set_css_class(widget, "chosen", selected);
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_SELECTED, selected,
                                -1);
}
