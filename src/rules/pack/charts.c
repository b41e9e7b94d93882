/* Checks charts and numbers: their bands, and their cells. */
#include "charts.h"

#include "dice-values.h"
#include "notation.h"

#define LONGEST_SENTENCE 1000 /* bytes */

/* Gives the bound as the reference prints it, or NULL. */
static const char *read_bound(Pack *pack, const GdNode *node, const char *text, PackValue *value)
{
    GdRange range;
    if (!text || pack_parse_fraction(text, value))
        return text;
    if (gd_parse_range(text, &range) && g_str_equal(range.from, range.to) &&
        pack_parse_fraction(range.from, value))
        return pack_keep(pack, g_strdup(range.from));
    pack_mistake(pack, node, _("“%s” is not a number such as 4, 1.5 or 3:2."), text);
    return NULL;
}

static void read_bounds(Pack *pack, PackBand *band)
{
    const char *is = gd_node_get(band->node, "is");
    const char *from = is ? is : gd_node_get(band->node, "from");
    const char *to = is ? is : gd_node_get(band->node, "to");
    GdRange range;
    if (is && !pack_parse_fraction(is, &band->from)) {
        if (!gd_parse_range(is, &range)) {
            pack_mistake(pack, band->node,
                         _("“%s” is not a number or a range such as 4, 3:2, 1-3 or 7+."), is);
            return;
        }
        from = *range.from ? pack_keep(pack, g_strdup(range.from)) : NULL;
        to = *range.to ? pack_keep(pack, g_strdup(range.to)) : NULL;
    }
    band->from_written = read_bound(pack, band->node, from, &band->from);
    band->to_written = read_bound(pack, band->node, to, &band->to);
    band->has_from = band->from_written != NULL;
    band->has_to = band->to_written != NULL;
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
    read_bounds(pack, &band);
    if (band.key && !band.label && !band.has_from && !band.has_to)
        band.label = known_label(pack, band.key);
    if (!band.key && gd_node_get(node, "is"))
        band.key = gd_node_get(node, "is");
    if (!band.key)
        band.key = pack_keep(pack, g_strdup_printf("%s..%s", band.has_from ? band.from_written : "",
                                                   band.has_to ? band.to_written : ""));
    return band;
}

/* A chart for D66 begins at 11, and goes on from 16 to 21. */
static int number_after(const PackAxis *axis, int end)
{
    const PackBand *first = &axis->bands[0];
    gboolean is_d66 = first->has_from && pack_compare(first->from, PACK_NUMBER(11)) == 0;
    return is_d66 && end % 10 == 6 && end < 66 ? end + 5 : end + 1;
}

static void check_neighbours(Pack *pack, const PackAxis *axis, const PackBand *band)
{
    const PackBand *before = band - 1;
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
    PackValue next = PACK_NUMBER(number_after(axis, (int)(end.top / end.bottom)));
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
            check_neighbours(pack, axis, band);
    }
}

/* gd_parse_range() gives such a band the next whole number, which is not the one written. */
gboolean pack_band_stops_short(const PackBand *band)
{
    const char *is = gd_node_get(band->node, "is");
    const char *bound = band->has_to ? band->to_written : band->from_written;
    return is && band->has_from != band->has_to && !strstr(is, bound + (*bound == '-'));
}

/* Books print ranges as 0-6", 6-12". The distance where two meet is in the nearer.
 * And under 6" takes in 5.5". */
static void part_ranges(const PackAxis *axis)
{
    for (int i = 0; i < axis->count; i++) {
        PackBand *band = &axis->bands[i];
        if (pack_band_stops_short(band) && band->has_to)
            band->to = (PackValue){band->to.top * 100 + 99, 100};
        else if (pack_band_stops_short(band))
            band->from = (PackValue){band->from.top * 100 - 99, 100};
        if (i > 0 && band[-1].has_to && band->has_from && gd_node_get(band->node, "is") &&
            pack_compare(band[-1].to, band->from) == 0 &&
            (!band->has_to || pack_compare(band->from, band->to) < 0))
            band->from =
                (PackValue){band->from.top * 100 + band->from.bottom, band->from.bottom * 100};
    }
}

/* A table that is only for people to read need not name its rows and columns. */
static void number_bands(Pack *pack, const PackAxis *axis, GdChoice *words)
{
    for (int i = 0; i < axis->count; i++) {
        PackBand *band = &axis->bands[i];
        if (!gd_node_get(band->node, "id"))
            band->key = pack_keep(pack, g_strdup_printf("#%d", i + 1));
        band->label = band->label ? band->label : "";
        words[i] = (GdChoice){band->key, band->label};
    }
}

static PackAxis read_axis(Pack *pack, const GdNode *chart, const char *name, gboolean distances)
{
    g_autoptr(GPtrArray) nodes = pack_children(chart, name);
    if (nodes->len > PACK_MAX_BANDS) {
        pack_mistake(pack, chart, _("A chart can have at most %d rows and as many columns."),
                     PACK_MAX_BANDS);
        g_ptr_array_set_size(nodes, PACK_MAX_BANDS);
    }
    PackAxis axis = {.bands = PACK_NEW(pack, PackBand, nodes->len + 1), .count = (int)nodes->len};
    GdChoice *words = PACK_NEW(pack, GdChoice, nodes->len + 1);
    gboolean named = TRUE, banded = FALSE;
    GD_EACH (GdNode, node, nodes) {
        PackBand band = axis.bands[node_at] = read_band(pack, node);
        named = named && gd_node_get(node, "id") && !band.has_from && !band.has_to;
        banded = banded || band.has_from || band.has_to;
        if (gd_node_get(node, "id") && gd_choice_find(words, band.key))
            pack_mistake(pack, node, _("“%s” is declared twice."), band.key);
        words[node_at] = (GdChoice){band.key, band.label};
    }
    axis.distances = distances;
    if (distances)
        part_ranges(&axis);
    if (!named && !banded && gd_node_is(chart, "cells", "text")) {
        number_bands(pack, &axis, words);
        named = TRUE;
    }
    if (named)
        axis.words = words;
    else
        check_bands(pack, &axis);
    return axis;
}

static gboolean is_dash(const char *cell)
{
    return g_str_equal(cell, "-") || g_str_equal(cell, "–") || g_str_equal(cell, "—");
}

/* 1.5, 1½, 1/3 or 30%, perhaps with a mark of distance. */
static gboolean parse_share(const char *cell, PackValue *value)
{
    g_autofree char *plain = g_strdelimit(gd_notation_plain(cell), "/", ':');
    char *end = plain + strspn(plain, "+-0123456789.:");
    gboolean percent = *end == '%';
    if (end[percent ? 1 : gd_notation_mark_length(end)])
        return FALSE;
    *end = '\0';
    if (!pack_parse_fraction(plain, value) || value->bottom > GD_MAX_NUMBER)
        return FALSE;
    value->bottom *= percent ? 100 : 1;
    for (int factor = 2; factor <= 5; factor++)
        while (value->top % factor == 0 && value->bottom % factor == 0)
            *value = (PackValue){.top = value->top / factor, .bottom = value->bottom / factor};
    return TRUE;
}

gboolean pack_cell_parse(const Pack *pack, const PackChart *chart, const char *cell,
                         PackValue *value)
{
    int number = 0;
    *value = PACK_ZERO;
    if (chart->type.words) {
        value->word = pack_word(chart->type.words, cell);
        return *value->word != '\0';
    }
    if (chart->sentences) {
        value->word = is_dash(cell) ? "" : cell;
        return strlen(cell) <= LONGEST_SENTENCE;
    }
    if (is_dash(cell))
        return chart->min <= 0 && chart->max >= 0;
    if (chart->type.kind == PACK_DICE)
        return pack_dice_parse(pack, cell, value);
    if (gd_parse_number(cell, &number))
        value->top = number;
    else if (chart->type.kind == PACK_WHOLE || !parse_share(cell, value))
        return FALSE;
    return pack_compare(*value, PACK_NUMBER(chart->min)) >= 0 &&
           pack_compare(*value, PACK_NUMBER(chart->max)) <= 0;
}

static const char *check_cell(Pack *pack, PackChart *chart, const GdNode *node, const char *cell)
{
    PackValue value;
    if (g_str_equal(cell, "?"))
        return NULL;
    if (chart->type.kind == PACK_WHOLE && !gd_parse_number(cell, &(int){0})) {
        if (parse_share(cell, &value))
            chart->type.kind = PACK_FRACTION;
        else if (!chart->dimensions && pack_dice_named(pack, node, cell))
            chart->type.kind = PACK_DICE;
    }
    if (pack_cell_parse(pack, chart, cell, &value))
        return cell;
    g_autoptr(GPtrArray) known = pack_choice_ids(chart->type.words);
    if (chart->type.words)
        pack_unknown(pack, node, _("“%s” is not one of the choices here."), cell, known);
    else if (chart->sentences)
        pack_mistake(pack, node, _("A cell can be at most %d characters long."), LONGEST_SENTENCE);
    else if (chart->type.kind == PACK_DICE)
        pack_mistake(pack, node, _("“%s” is neither a number nor dice such as D8 or 2D6+1."), cell);
    else if (chart->dimensions && pack_dice_named(pack, node, cell))
        pack_mistake(pack, node, _("For dice such as “%s”, give the chart cells=\"dice\"."), cell);
    else
        pack_mistake(pack, node,
                     _("“%s” is not a whole number from %d to %d. A chart of words lists them as "
                       "<choice>, and one of sentences has cells=\"text\"."),
                     cell, chart->min, chart->max);
    return NULL;
}

const GdNode *pack_cell_node(const PackChart *chart, int row, int column)
{
    GD_EACH (GdNode, child, chart->dimensions ? chart->rows.bands[row].node->children : NULL)
        if (g_str_equal(child->name, "cell") && column-- == 0)
            return child;
    return NULL;
}

static char *one_line(Pack *pack, const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GD_EACH (char, word, pack_split(pack, text))
        g_string_append_printf(line, "%s%s", line->len ? " " : "", word);
    return pack_keep(pack, g_strdup(line->len ? line->str : "-"));
}

/* As <cell>s, or with bars between them, or else with spaces. A sentence is one cell. */
static const GPtrArray *split_row(Pack *pack, const PackChart *chart, const GdNode *row)
{
    GPtrArray *cells = pack_array(pack);
    GD_EACH (GdNode, cell, row->children)
        if (g_str_equal(cell->name, "cell"))
            g_ptr_array_add(cells, one_line(pack, cell->text));
    if (cells->len && row->text)
        pack_mistake(pack, row, _("“%s” is outside the <cell>s of this row."), row->text);
    if (cells->len)
        return cells;
    if (!chart->sentences && (!row->text || !strchr(row->text, '|')))
        return pack_split(pack, row->text);
    g_auto(GStrv) parts =
        g_strsplit(row->text ? row->text : " ", "|", chart->columns.count > 1 ? -1 : 1);
    for (char **part = parts; *part; part++)
        g_ptr_array_add(cells, one_line(pack, *part));
    return cells;
}

static void read_cells(Pack *pack, PackChart *chart)
{
    int width = chart->columns.count;
    chart->cells = PACK_NEW(pack, const char *, (gsize)chart->rows.count *width + 1);
    for (int row = 0; row < chart->rows.count; row++) {
        const GdNode *node = chart->rows.bands[row].node;
        const GPtrArray *cells = split_row(pack, chart, node);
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

/* Whether any band is written as a distance, such as 12" or 30cm. */
static gboolean is_measured(const GdNode *chart, const char *name)
{
    static const char *const bounds[] = {"is", "from", "to"};
    GD_EACH (GdNode, band, chart->children) {
        for (guint i = 0; g_str_equal(band->name, name) && i < G_N_ELEMENTS(bounds); i++) {
            const char *written = gd_node_get(band, bounds[i]);
            g_autofree char *plain = gd_notation_plain(written ? written : "");
            for (const char *at = plain; *at; at++)
                if (g_ascii_isdigit(*at) && gd_notation_mark_length(at + 1) > 0)
                    return TRUE;
        }
    }
    return FALSE;
}

static void read_cell_type(Pack *pack, PackChart *chart, gboolean distances)
{
    static const char *const names[] = {"numbers", "dice", "text", NULL};
    static const PackKind kinds[] = {PACK_WHOLE, PACK_DICE, PACK_WORD};
    chart->type.kind = kinds[pack_pick(pack, chart->node, "cells", names)];
    chart->type.words = pack_choices(pack, chart->node, "choice");
    chart->sentences = chart->type.kind == PACK_WORD && !chart->type.words;
    if (chart->type.words && gd_node_get(chart->node, "cells"))
        pack_mistake(pack, chart->node, _("Give “%s” or “%s”, not both."), "cells", "<choice>");
    if (chart->type.words)
        chart->type.kind = PACK_WORD;
    else if (distances && chart->type.kind == PACK_WHOLE)
        chart->type.kind = PACK_DISTANCE;
}

static void read_chart(Pack *pack, PackChart *chart)
{
    const GdNode *node = chart->node;
    const GPtrArray *distances = pack_split(pack, gd_node_get(node, "distances"));
    chart->rows =
        read_axis(pack, node, "row", lists(distances, "rows") || is_measured(node, "row"));
    chart->columns =
        read_axis(pack, node, "column", lists(distances, "columns") || is_measured(node, "column"));
    chart->dimensions = chart->columns.count ? 2 : 1;
    chart->text = check_text(pack, node);
    for (int i = 0; i < chart->columns.count; i++)
        chart->columns.bands[i].text = check_text(pack, chart->columns.bands[i].node);
    chart->columns.count = MAX(chart->columns.count, 1);
    read_cell_type(pack, chart, lists(distances, "cells"));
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
