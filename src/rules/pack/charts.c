/* Checks charts and numbers: their bands, and their cells. */
#include "pack.h"

static gboolean read_bound(Pack *pack, const GdNode *node, const char *attribute, PackValue *value)
{
    const char *text = gd_node_get(node, attribute);
    if (text && !pack_parse_fraction(text, value)) {
        pack_mistake(pack, node, _("“%s” is not a number such as 4, 1.5 or 3:2."), text);
        return FALSE;
    }
    return text != NULL;
}

static const char *find_label(const GdChoice *choices, const char *id)
{
    const GdChoice *choice = gd_choice_find(choices, id);
    return choice ? choice->label : NULL;
}

/* A row for a weapon, a type or a stat's choice need not repeat its label. */
static const char *known_label(const Pack *pack, const char *id)
{
    const char *label = find_label(pack->weapons, id);
    GD_EACH (GdField, field, pack->rules->fields)
        if (!label)
            label = find_label(field->choices, id);
    if (!label)
        label = find_label(pack->types, id);
    return label ? label : id;
}

static PackBand read_band(Pack *pack, const GdNode *node)
{
    PackBand band = {
        .key = gd_node_get(node, "id"), .label = gd_node_get(node, "label"), .node = node};
    const char *from = gd_node_get(node, "is") ? "is" : "from";
    const char *to = gd_node_get(node, "is") ? "is" : "to";
    band.has_from = read_bound(pack, node, from, &band.from);
    band.has_to = read_bound(pack, node, to, &band.to);
    if (band.key && !band.label && !band.has_from && !band.has_to)
        band.label = known_label(pack, band.key);
    if (!band.key && gd_node_get(node, "is"))
        band.key = gd_node_get(node, "is");
    if (!band.key)
        band.key =
            pack_keep(pack, g_strdup_printf("%s..%s", band.has_from ? gd_node_get(node, from) : "",
                                            band.has_to ? gd_node_get(node, to) : ""));
    return band;
}

static void check_neighbours(Pack *pack, const PackBand *before, const PackBand *band)
{
    if (!before->has_to && !band->has_from) {
        pack_mistake(pack, band->node,
                     _("This band needs “from”, or the one before it needs “to”."));
        return;
    }
    PackValue end = before->has_to ? before->to : before->from;
    PackValue start = band->has_from ? band->from : band->to;
    if (pack_compare(start, end) <= 0) {
        pack_mistake(pack, band->node,
                     _("The bands “%s” and “%s” overlap, or are not in rising order."), before->key,
                     band->key);
        return;
    }
    PackValue next = {.top = end.top / end.bottom + 1, .bottom = 1};
    if (before->has_to && band->has_from && pack_compare(start, next) > 0)
        pack_mistake(pack, band->node,
                     _("There is a gap between the bands “%s” and “%s”: nothing covers %d."),
                     before->key, band->key, (int)next.top);
}

static void check_bands(Pack *pack, const PackAxis *axis)
{
    for (int i = 0; i < axis->count; i++) {
        const PackBand *band = &axis->bands[i];
        if (!band->has_from && !band->has_to) {
            pack_mistake(pack, band->node,
                         _("<%s> needs “from”, “to” or “is”, or all of them need an id alone."),
                         band->node->name);
            return;
        }
        if (band->has_from && band->has_to && pack_compare(band->from, band->to) > 0)
            pack_mistake(pack, band->node, _("The band “%s” ends before it begins."), band->key);
        else if (i > 0)
            check_neighbours(pack, band - 1, band);
    }
}

static PackAxis read_axis(Pack *pack, const GdNode *chart, const char *name)
{
    g_autoptr(GPtrArray) nodes = pack_children(chart, name);
    if (nodes->len > PACK_MAX_BANDS) {
        pack_mistake(pack, chart, _("A chart can have at most %d rows and as many columns."),
                     PACK_MAX_BANDS);
        g_ptr_array_set_size(nodes, PACK_MAX_BANDS);
    }
    PackAxis axis = {.bands = PACK_NEW(pack, PackBand, nodes->len + 1), .count = (int)nodes->len};
    GdChoice *words = PACK_NEW(pack, GdChoice, nodes->len + 1);
    gboolean named = TRUE;
    GD_EACH (GdNode, node, nodes) {
        PackBand band = axis.bands[node_at] = read_band(pack, node);
        named = named && gd_node_get(node, "id") && !band.has_from && !band.has_to;
        if (gd_node_get(node, "id") && gd_choice_find(words, band.key))
            pack_mistake(pack, node, _("“%s” is declared twice."), band.key);
        words[node_at] = (GdChoice){band.key, band.label};
    }
    if (named)
        axis.words = words;
    else
        check_bands(pack, &axis);
    return axis;
}

gboolean pack_cell_parse(const PackChart *chart, const char *cell, PackValue *value)
{
    int number = 0;
    *value = PACK_ZERO;
    if (chart->type.words) {
        value->word = pack_word(chart->type.words, cell);
        return *value->word != '\0';
    }
    if (!gd_parse_int(cell, &number) || number < chart->min || number > chart->max)
        return FALSE;
    value->top = number;
    return TRUE;
}

static const char *check_cell(Pack *pack, const PackChart *chart, const GdNode *node,
                              const char *cell)
{
    PackValue value;
    if (g_str_equal(cell, "?"))
        return NULL;
    if (pack_cell_parse(chart, cell, &value))
        return cell;
    g_autoptr(GPtrArray) known = pack_choice_ids(chart->type.words);
    if (chart->type.words)
        pack_unknown(pack, node, _("“%s” is not one of the choices here."), cell, known);
    else
        pack_mistake(
            pack, node,
            _("“%s” is not a whole number from %d to %d. A chart of words lists them as <choice>."),
            cell, chart->min, chart->max);
    return NULL;
}

static void read_cells(Pack *pack, PackChart *chart)
{
    int width = chart->columns.count;
    chart->cells = PACK_NEW(pack, const char *, (gsize)chart->rows.count *width + 1);
    for (int row = 0; row < chart->rows.count; row++) {
        const GdNode *node = chart->rows.bands[row].node;
        const GPtrArray *cells = pack_split(pack, node->text);
        if ((int)cells->len != width) {
            pack_mistake(pack, node,
                         _("The cells in this row number %u, but the columns %d. Write ? for a "
                           "cell that is left to the GM."),
                         cells->len, width);
            continue;
        }
        GD_EACH (char, cell, cells)
            chart->cells[row * width + cell_at] = check_cell(pack, chart, node, cell);
    }
}

static gboolean lists(const GPtrArray *words, const char *word)
{
    return g_ptr_array_find_with_equal_func((GPtrArray *)words, word, g_str_equal, NULL);
}

static const PackText *check_text(Pack *pack, const GdNode *node)
{
    PackScope scope = {
        .pack = pack,
        .names = {"row", "column", "value"},
        .types = {PACK_TYPE(PACK_WHOLE), PACK_TYPE(PACK_WHOLE), PACK_TYPE(PACK_WHOLE)},
        .count = 3};
    const PackText *text = pack_text(&scope, node, gd_node_get(node, "text"));
    for (int i = 0; text && i < PACK_MAX_BLANKS && text->blanks[i]; i++) {
        if (text->blanks[i]->operation != pack_variable) {
            pack_mistake(pack, node,
                         _("The text of a chart can name only {row}, {column} and {value}."));
            return NULL;
        }
    }
    return text;
}

static void read_chart(Pack *pack, PackChart *chart)
{
    const GdNode *node = chart->node;
    const GPtrArray *distances = pack_split(pack, gd_node_get(node, "distances"));
    chart->rows = read_axis(pack, node, "row");
    chart->columns = read_axis(pack, node, "column");
    chart->rows.distances = lists(distances, "rows");
    chart->columns.distances = lists(distances, "columns");
    chart->dimensions = chart->columns.count ? 2 : 1;
    chart->text = check_text(pack, node);
    for (int i = 0; i < chart->columns.count; i++)
        chart->columns.bands[i].text = check_text(pack, chart->columns.bands[i].node);
    chart->columns.count = MAX(chart->columns.count, 1);
    chart->type.words = pack_choices(pack, node, "choice");
    if (chart->type.words)
        chart->type.kind = PACK_WORD;
    else if (lists(distances, "cells"))
        chart->type.kind = PACK_DISTANCE;
    if (chart->rows.count == 0)
        pack_mistake(pack, node, _("A chart needs at least one <row>."));
    read_cells(pack, chart);
}

static void read_number(Pack *pack, PackChart *chart)
{
    chart->rows.count = chart->columns.count = 1;
    if (gd_node_is(chart->node, "distance", "yes"))
        chart->type.kind = PACK_DISTANCE;
    chart->cells = PACK_NEW(pack, const char *, 1);
    chart->cells[0] = check_cell(pack, chart, chart->node, pack_need(pack, chart->node, "value"));
}

void pack_check_charts(Pack *pack)
{
    GD_EACH (GdNode, node, pack->rules->document->children) {
        gboolean is_number = g_str_equal(node->name, "number");
        if (!is_number && !g_str_equal(node->name, "chart"))
            continue;
        PackChart *chart = PACK_NEW(pack, PackChart, 1);
        *chart = (PackChart){.id = pack_need(pack, node, "id"),
                             .label = gd_node_label(node),
                             .type = PACK_TYPE(PACK_WHOLE),
                             .min = gd_node_int(node, "min", -GD_MAX_NUMBER),
                             .max = gd_node_int(node, "max", GD_MAX_NUMBER),
                             .house = gd_node_is(node, "house", "yes"),
                             .node = node};
        if (is_number)
            read_number(pack, chart);
        else
            read_chart(pack, chart);
        if ((is_number && pack_name_is_taken(pack, chart->id)) ||
            !g_hash_table_insert(pack->charts, (gpointer)chart->id, chart))
            pack_mistake(pack, node, _("The name “%s” is taken. Choose another."), chart->id);
        g_ptr_array_add(pack->chart_list, chart);
    }
}

static void check_word(Pack *pack, const PackChart *chart, const PackAxis *axis,
                       const PackExpr *key, const char *word)
{
    if (gd_choice_find(axis->words, word))
        return;
    g_autoptr(GPtrArray) known = pack_choice_ids(axis->words);
    g_autofree char *hint = gd_text_suggest(word, known);
    pack_mistake(pack, key->node, _("The chart “%s” has no row or column for “%s”.%s"), chart->id,
                 word, hint);
}

void pack_check_key(Pack *pack, const PackChart *chart, const PackAxis *axis, const PackExpr *key)
{
    if (axis->words && key->type.kind == PACK_SWITCH) {
        check_word(pack, chart, axis, key, "yes");
        check_word(pack, chart, axis, key, "no");
        return;
    }
    if (!pack_expect(pack, key, PACK_TYPE(axis->words ? PACK_WORD : PACK_FRACTION), chart->id) ||
        key->type.kind != PACK_WORD)
        return;
    if (!key->operation) {
        check_word(pack, chart, axis, key, key->constant.word);
        g_ptr_array_add(pack->named_rows, (gpointer)key->constant.word);
        return;
    }
    for (const GdChoice *word = key->type.words; word && word->id; word++)
        check_word(pack, chart, axis, key, word->id);
}
