/* An item is a string with a line for each of its parts. */
#include "army-list.h"

#include "widgets.h"

enum { PART_ID, PART_KIND, PART_NAME, PART_FIGURES, PART_DETAIL, N_PARTS };

static void set_up_row(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    GtkGrid *row = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    GtkWidget *name = gd_short_label("", NULL), *figures = gtk_label_new("");
    gtk_widget_add_css_class(GTK_WIDGET(row), "campaign-row");
    gtk_widget_add_css_class(figures, "numeric");
    gtk_widget_set_hexpand(name, TRUE);
    gtk_grid_attach(row, name, 0, 0, 1, 1);
    gtk_grid_attach(row, figures, 1, 0, 1, 1);
    gtk_grid_attach(row, gd_short_label("", "caption dim-label"), 0, 1, 2, 1);
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void bind_row(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    g_auto(GStrv) parts =
        g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), "\n", N_PARTS);
    GtkGrid *row = GTK_GRID(gtk_list_item_get_child(item));
    GtkWidget *name = gtk_grid_get_child_at(row, 0, 0), *detail = gtk_grid_get_child_at(row, 0, 1);
    gtk_label_set_text(GTK_LABEL(name), parts[PART_NAME]);
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(row, 1, 0)), parts[PART_FIGURES]);
    gtk_label_set_text(GTK_LABEL(detail), parts[PART_DETAIL]);
    gtk_widget_set_visible(detail, *parts[PART_DETAIL] != '\0');
    gd_set_css_class(name, "title-4", g_str_equal(parts[PART_KIND], "side"));
    gd_set_css_class(row, "figure", g_str_equal(parts[PART_KIND], "figure"));
}

GtkSingleSelection *gd_army_list_set_up(GtkListView *list)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    g_autoptr(GtkSingleSelection) selection =
        gtk_single_selection_new(G_LIST_MODEL(gtk_string_list_new(NULL)));
    gtk_single_selection_set_autoselect(selection, FALSE);
    gtk_list_view_set_factory(list, factory);
    gtk_list_view_set_model(list, GTK_SELECTION_MODEL(selection));
    return selection;
}

static char *unit_detail(const GdCampaign *campaign, const GdThing *unit)
{
    const GdArmy *army = gd_army_of(campaign->armies, unit);
    GString *detail = g_string_new(gd_label(gd_thing_whereabouts(unit)));
    const struct {
        const char *label;
        gint64 count;
    } counts[] = {{_("Resting"), army->resting},
                  {_("Lost"), gd_losses_sum(army->losses)},
                  {_("Experience"), gd_thing_experience(unit)}};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
        if (counts[i].count != 0)
            g_string_append_printf(detail, " · %s %" G_GINT64_FORMAT, counts[i].label,
                                   counts[i].count);
    }
    g_autofree char *condition = gd_unit_condition(campaign->view, unit, TRUE);
    if (*condition && gd_unit_is_enrolled(unit))
        g_string_append_printf(detail, " · %s", condition);
    return g_string_free(detail, FALSE);
}

static void add_item(GStrvBuilder *items, const GdCampaign *campaign, const GdThing *thing,
                     const char *search)
{
    gboolean is_figure = gd_thing_is_named_figure(thing);
    g_autofree char *text = gd_thing_title(thing);
    g_autofree char *name = g_strdelimit(gd_text_render(text), "\n", ' ');
    g_autofree char *folded = *search ? gd_text_fold(name) : NULL;
    if (folded && !strstr(folded, search))
        return;
    int present = (int)MIN(gd_army_of(campaign->armies, thing)->present, G_MAXINT);
    g_autofree char *figures =
        is_figure ? g_strdup(gd_label(gd_thing_whereabouts(thing)))
                  : g_strdup_printf(ngettext("%d figure", "%d figures", present), present);
    g_autofree char *detail =
        thing->kind == GD_KIND_UNIT ? unit_detail(campaign, thing) : g_strdup("");
    g_autofree char *item =
        g_strjoin("\n", thing->id, is_figure ? "figure" : gd_kind_name(thing->kind), name, figures,
                  detail, NULL);
    g_strv_builder_add(items, item);
}

const char *gd_army_list_selected(GtkSingleSelection *list)
{
    GtkStringObject *item = gtk_single_selection_get_selected_item(list);
    const char *parts = item ? gtk_string_object_get_string(item) : NULL;
    g_autofree char *id = parts ? g_strndup(parts, strcspn(parts, "\n")) : NULL;
    return g_intern_string(id);
}

void gd_army_list_fill(GtkSingleSelection *list, const GdCampaign *campaign, const char *search)
{
    g_autofree char *folded = gd_text_fold(search);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    GD_EACH (GdThing, side, gd_state_all(campaign->view->state, GD_KIND_SIDE)) {
        add_item(builder, campaign, side, folded);
        g_autoptr(GPtrArray) subjects = gd_service_subjects(side);
        GD_EACH (GdThing, thing, subjects)
            add_item(builder, campaign, thing, folded);
    }
    g_auto(GStrv) items = g_strv_builder_end(builder);
    g_autofree char *selected = g_strconcat(gd_army_list_selected(list), "\n", NULL);
    GListModel *model = gtk_single_selection_get_model(list);

    /* Only what lies between the unchanged ends is replaced, so the list keeps its place. */
    guint old = g_list_model_get_n_items(model), fresh = g_strv_length(items), same = 0, tail = 0;
    while (same < MIN(old, fresh) &&
           g_str_equal(items[same], gtk_string_list_get_string(GTK_STRING_LIST(model), same)))
        same++;
    while (same + tail < MIN(old, fresh) &&
           g_str_equal(items[fresh - 1 - tail],
                       gtk_string_list_get_string(GTK_STRING_LIST(model), old - 1 - tail)))
        tail++;
    g_autofree const char **middle = g_new0(const char *, fresh - same - tail + 1);
    memcpy(middle, items + same, (fresh - same - tail) * sizeof *middle);
    gtk_string_list_splice(GTK_STRING_LIST(model), same, old - same - tail, middle);
    for (guint i = 0; selected && i < fresh; i++) {
        if (g_str_has_prefix(items[i], selected))
            gtk_single_selection_set_selected(list, i);
    }
}
