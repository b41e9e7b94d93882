/* The rules in force, for the page's Reference. */
#include "cues.h"
#include "page.h"

static void begin_glossary(JsonBuilder *json, const char *title)
{
    gd_json_string(json_builder_begin_object(json), "title", title);
    gd_json_begin_array(json, "terms");
}

static void define(JsonBuilder *json, const char *term, const char *meaning)
{
    gd_json_string(json_builder_begin_object(json), "label", gd_label(term));
    gd_json_string(json, "value", meaning);
    json_builder_end_object(json);
}

static char *explain(const GdProcedure *procedure, const GArray *how_tos)
{
    for (guint i = 0; i < how_tos->len; i++) {
        const GdHowTo *how = &g_array_index(how_tos, GdHowTo, i);
        if (how->procedure != procedure)
            continue;
        g_autofree char *text =
            g_strjoin(" ", how->dice ? how->dice : "", how->modifiers ? how->modifiers : "",
                      how->results ? how->results : "", NULL);
        return gd_text_render(text);
    }
    return g_strdup(gd_label(procedure->help));
}

static void add_glossaries(JsonBuilder *json, const GdView *view)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    const GArray *how_tos = gd_probe_how_to(probe);
    gd_json_begin_array(json, "glossaries");
    begin_glossary(json, _("Turn sequence"));
    GD_EACH (GdPhase, phase, view->rules->phases)
        define(json, phase->label, gd_label(phase->help));
    begin_glossary(json_builder_end_object(json_builder_end_array(json)), _("Orders"));
    GD_EACH (GdOrder, order, view->rules->orders)
        define(json, order->label, gd_label(order->help));
    begin_glossary(json_builder_end_object(json_builder_end_array(json)), _("Actions"));
    GD_EACH (GdProcedure, procedure, view->rules->procedures) {
        if (procedure->group != GD_GROUP_PLAY || g_str_equal(procedure->id, "next"))
            continue;
        g_autofree char *meaning = explain(procedure, how_tos);
        define(json, procedure->label, meaning);
    }
    json_builder_end_array(json_builder_end_object(json_builder_end_array(json)));
}

static void add_chart(JsonBuilder *json, const GdChart *chart)
{
    gd_json_text(json_builder_begin_object(json), "title", chart->title);
    gd_json_text(json, "note", chart->note);
    gd_json_begin_array(json, "rows");
    GD_EACH (char *, row, chart->rows) {
        json_builder_begin_array(json);
        for (char **cell = row; *cell; cell++) {
            g_autofree char *words = gd_text_render(*cell);
            json_builder_add_string_value(json, words);
        }
        json_builder_end_array(json);
    }
    json_builder_end_object(json_builder_end_array(json));
}

void gd_page_reference(JsonBuilder *json, const GdView *view)
{
    add_glossaries(json, view);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    gd_json_begin_array(json, "charts");
    GD_EACH (GdChart, chart, charts)
        add_chart(json, chart);
    gd_page_add_sides(json_builder_end_array(json), view);
}
