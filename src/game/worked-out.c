#include "worked-out.h"

#include "engine.h"
#include "tracks.h"

static void clear_item(gpointer data)
{
    GdWorkedOut *item = data;
    g_free(item->value);
    gd_value_clear(&item->plain);
}

static void add_formulas(GArray *items, const GdView *view, const GdThing *thing)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(GdDerived));
    view->rules->family->derive(probe, thing, values);
    for (guint i = 0; i < values->len; i++) {
        const GdDerived *value = &g_array_index(values, GdDerived, i);
        GdWorkedOut item = {value->id, gd_label(value->label),
                            value->shown ? gd_text_render(value->shown) : NULL,
                            gd_value_copy(value->value), .is_secret = value->is_secret};
        item.news = gd_field_news(&(GdField){.node = value->node});
        g_array_append_val(items, item);
    }
}

static void add_marks(GArray *items, const GdView *view, const GdThing *thing)
{
    GD_EACH (GdField, field, view->rules->fields) {
        gboolean shows = field->full && !field->quiet && field->of == thing->kind;
        const GdNode *mark = shows ? gd_track_mark(field, thing) : NULL;
        if (!mark)
            continue;
        GdWorkedOut item = {field->id, gd_label(gd_node_label(mark)), .news = GD_NEWS_BAD,
                            .is_mark = TRUE,
                            .is_secret = gd_field_is_secret(view->rules, field, view->state)};
        g_array_append_val(items, item);
    }
}

GArray *gd_view_worked_out(const GdView *view, const GdThing *thing)
{
    g_return_val_if_fail(view && thing, NULL);
    GArray *items = g_array_new(FALSE, FALSE, sizeof(GdWorkedOut));
    g_array_set_clear_func(items, clear_item);
    if (gd_has(thing, FACT_IS_BLIND) || gd_has(thing, FACT_DUMMY))
        return items;
    gboolean is_gone = thing->kind == GD_KIND_UNIT && gd_unit_figures(thing) == 0;
    if (view->rules->family->derive && !is_gone && !gd_has(thing, FACT_STATUS))
        add_formulas(items, view, thing);
    add_marks(items, view, thing);
    gd_state_take_peeked(view->state);
    return items;
}

char *gd_worked_out_words(const GdWorkedOut *item)
{
    return g_strjoin(" ", item->label, item->value, NULL);
}

char *gd_figure_particulars(const GdRules *rules, const GdThing *figure)
{
    GString *list = g_string_new(NULL);
    GD_EACH (GdField, field, gd_figure_is_able(figure) ? rules->fields : NULL) {
        GdValue value = gd_get(figure, field->key);
        if (field->of != GD_KIND_FIGURE || field->is_state || field->quiet ||
            value.type == GD_VALUE_NONE ||
            gd_value_equal(value, gd_get(figure->parent, field->key)))
            continue;
        g_autofree char *text = gd_field_reading(field, figure);
        g_autofree char *words = gd_text_render(text);
        g_string_append(list, list->len ? ", " : "");
        if (!field->choices && !field->items)
            g_string_append_printf(list, "%s ", gd_label(field->label));
        g_string_append(list, words);
    }
    return g_string_free(list, list->len == 0);
}

gboolean gd_figure_is_notable(const GdRules *rules, const GdThing *figure)
{
    const char *role = gd_get_text(figure, FACT_ROLE);
    return figure->kind == GD_KIND_FIGURE &&
           (gd_has(figure, FACT_NAME) || (role && gd_node_child(rules->document, "role", role)));
}

char *gd_figure_calling(const GdRules *rules, const GdThing *figure)
{
    const char *role = gd_get_text(figure, FACT_ROLE);
    if (gd_has(figure, FACT_NAME))
        return gd_thing_name(figure);
    if (!role)
        return g_strdup(_("A man"));
    const GdNode *declared = gd_node_child(rules->document, "role", role);
    return g_strdup(declared ? gd_label(gd_node_label(declared)) : role);
}
