/* A pack's charts, numbers, modifiers, weapons and unit types as tables. */
#include "charts.h"
#include "consult.h"
#include "derived.h"
#include "dice-values.h"
#include "hosted-parts.h"
#include "kit.h"
#include "panels.h"
#include "weapons.h"

static void add_row(GdChart *table, const GPtrArray *cells)
{
    char **row = g_new0(char *, cells->len + 1);
    GD_EACH (char, cell, cells)
        row[cell_at] = g_strdup(cell);
    g_ptr_array_add(table->rows, row);
}

static void add_cell(GPtrArray *cells, const char *text)
{
    g_ptr_array_add(cells, (gpointer)(text ? text : "–"));
}

/* A dash or a roll needed, such as 4+, is printed as the pack has it. */
static const char *cell_text(GdRun *run, const PackChart *chart, int row, int column,
                             gboolean *house)
{
    PackPlay play = pack_play(run, TRUE);
    const char *cell = pack_cell(run, chart, row, column, house);
    PackValue value;
    if (!cell || !pack_cell_parse(play.pack, chart, cell, &value))
        return "?";
    if (chart->type.kind != PACK_WORD && !value.word && !strpbrk(cell, "0123456789"))
        return "–";
    if (chart->type.kind == PACK_FRACTION)
        return gd_format(run, "%s", cell);
    if (chart->type.kind == PACK_WHOLE && g_str_has_suffix(cell, "+"))
        return gd_format(run, "%d+", (int)value.top);
    const char *words = pack_cell_words(&play, (PackCell){chart, row, column}, value);
    const PackChart *next =
        chart->dimensions ? pack_chart_after(play.pack, chart, row, column) : NULL;
    if (!next)
        return words;
    return gd_phrase(run, "%s → %s", words, gd_label_phrase(run, next->label));
}

static const char *band_text(GdRun *run, const PackAxis *axis, int index)
{
    return gd_keep(
        run, pack_band_title(axis, index, gd_rules_scale(gd_run_rules(run), gd_run_state(run))),
        g_free);
}

static void add_headings(GdRun *run, const PackChart *chart, GdChart *table)
{
    const GdNode *heading = gd_node_child(chart->node, "heading", NULL);
    GPtrArray *cells = gd_list(run);
    const char *corner = heading ? gd_label_phrase(run, gd_node_label(heading)) : "";
    const char *roll = gd_node_get(chart->node, "roll");
    PackValue dice;
    if (!heading && roll && pack_dice_parse(gd_run_rules(run)->data, roll, &dice))
        corner = pack_show_dice(run, dice);
    g_ptr_array_add(cells, (gpointer)corner);
    for (int column = 0; column < chart->columns.count; column++)
        g_ptr_array_add(
            cells,
            (gpointer)(chart->dimensions == 2 ? band_text(run, &chart->columns, column) : ""));
    add_row(table, cells);
}

/* The lasting, public stat of a unit, such as its weapon, that a chart's rows are the choices of.
 */
static const GdField *field_of_rows(const GdRules *rules, const PackChart *chart)
{
    GD_EACH (GdField, field, rules->fields) {
        gboolean fits = chart->rows.words && field->carries && field->of == GD_KIND_UNIT &&
                        field->seen_by == GD_SEEN_BY_ALL;
        for (int row = 0; fits && row < chart->rows.count; row++)
            fits = gd_choice_find(field->choices, chart->rows.bands[row].key) != NULL;
        if (fits)
            return field;
    }
    return NULL;
}

/* A row that the rules read by name may be anybody's. */
static void mark_users(GdRun *run, GdChart *table, const GdField *field, const char *word)
{
    const Pack *pack = gd_run_rules(run)->data;
    if (!field || g_ptr_array_find_with_equal_func(pack->named_rows, word, g_str_equal, NULL))
        return;
    GPtrArray *units = gd_list(run);
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (g_strcmp0(pack_field_value(field, unit).word, word) == 0)
            g_ptr_array_add(units, unit);
    gd_chart_row_is_for(table, units);
}

static void add_chart(GdRun *run, const PackChart *chart, GPtrArray *charts)
{
    const char *help = gd_node_get(chart->node, "help");
    GdChart *table = gd_chart_add(charts, gd_label_phrase(run, chart->label), NULL);
    add_headings(run, chart, table);
    const GdField *field = field_of_rows(gd_run_rules(run), chart);
    for (int row = 0; row < chart->rows.count; row++) {
        GPtrArray *cells = gd_list(run);
        PackPlay play = pack_play(run, TRUE);
        const PackBand *band = &chart->rows.bands[row];
        if (!pack_holds_for(&play, band->when, NULL, TRUE))
            continue;
        const char *title = band->text ? pack_fill_for(&play, band->text, NULL) : NULL;
        if (!title)
            title = band_text(run, &chart->rows, row);
        if (chart->house && !pack_row_is_house(chart, row))
            title = gd_phrase(run, "%s (as published)", title);
        g_ptr_array_add(cells, (gpointer)title);
        for (int column = 0; column < chart->columns.count; column++) {
            gboolean house = FALSE;
            g_ptr_array_add(cells, (gpointer)cell_text(run, chart, row, column, &house));
            table->house |= house;
        }
        add_row(table, cells);
        mark_users(run, table, field, chart->rows.bands[row].key);
    }
    const char *source = gd_phrase(run, "From your own book. A ? is asked for when it is needed.");
    if (chart->house && !table->house)
        table->note = help ? gd_msg("%s %s", gd_label_phrase(run, help), source) : g_strdup(source);
    else if (help)
        table->note = gd_msg_label(help);
    PackPlay look = pack_play(run, TRUE);
    const char *footnote = pack_footnote(&look, chart);
    if (footnote) {
        g_autofree char *before = table->note;
        table->note = before ? g_strjoin(" ", before, footnote, NULL) : g_strdup(footnote);
    }
}

/* The table is made when its first row comes. */
static void add_pair(GdRun *run, GPtrArray *charts, GdChart **table, const char *title,
                     const char *label, const char *value)
{
    if (!*table) {
        *table = gd_chart_add(charts, title, NULL);
        gd_chart_row(*table, "", "", NULL);
    }
    gd_chart_row(*table, label, value, NULL);
}

static const char *number_text(GdRun *run, const PackChart *number, gboolean signed_,
                               gboolean *house)
{
    const char *text = cell_text(run, number, 0, 0, house);
    return signed_ && g_ascii_isdigit(*text) ? gd_format(run, "+%s", text) : text;
}

static gboolean is_modifier(const Pack *pack, const PackChart *number)
{
    GD_EACH (PackListed, listed, pack->modifiers)
        if (listed->modifier->add->data == number)
            return TRUE;
    return FALSE;
}

/* Whether a modifier is one for each of something: the members of a group, the bases lost, or a
 * counter that applies when it is not zero. */
static gboolean is_one_each(const GdNode *modifier)
{
    const char *add = gd_node_get(modifier, "add");
    if (!add)
        return FALSE;
    add += *add == '-';
    return gd_node_is(modifier, "when", add) ||
           g_regex_match_simple("^(count\\([^()]*\\)|down\\((\\w+)\\.lost / \\2\\.base\\))$", add,
                                0, 0);
}

static const char *amount_text(GdRun *run, const PackListed *listed, gboolean *house)
{
    const PackModifier *modifier = listed->modifier;
    const PackExpr *add = modifier->add;
    const char *text = gd_phrase(run, "varies");
    if (!add->operation)
        text = gd_format(run, "%+d", (int)add->constant.top);
    else if (add->operation == pack_read_chart && !add->args[0])
        text = number_text(run, add->data, TRUE, house);
    else if (is_one_each(listed->node))
        text = gd_phrase(run, "%s each", *gd_node_get(listed->node, "add") == '-' ? "-1" : "+1");
    return modifier->to_dice ? gd_phrase(run, "Dice: %s", text) : text;
}

/* Steps with one label share a table, and list a modifier once. */
static void add_modifiers(GdRun *run, const Pack *pack, GPtrArray *charts)
{
    g_autoptr(GHashTable) tables = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (PackListed, listed, pack->modifiers) {
        gboolean house = FALSE;
        const char *amount = amount_text(run, listed, &house);
        if (!g_hash_table_add(seen, (gpointer)gd_format(run, "%s\n%s\n%s", listed->step,
                                                        listed->modifier->label, amount)))
            continue;
        GdChart *table = g_hash_table_lookup(tables, listed->step);
        add_pair(run, charts, &table,
                 gd_phrase(run, "Modifiers: %s", gd_label_phrase(run, listed->step)),
                 gd_label_phrase(run, listed->modifier->label), amount);
        table->house |= house;
        g_hash_table_insert(tables, (gpointer)listed->step, table);
    }
}

static const char *part_title(GdRun *run, GdChart *table, const GdNode *node)
{
    table->house |= gd_node_is(node, "house", "yes");
    return gd_label_phrase(run, gd_node_label(node));
}

static gboolean holds_word(const GdField *field, const GdThing *thing, const char *word)
{
    if (!field->items)
        return g_strcmp0(pack_field_value(field, thing).word, word) == 0;
    g_autoptr(GArray) kit = gd_kit_read(field->items, gd_get_text(thing, field->key));
    return gd_kit_count(kit, gd_choice_find(field->items, word)) > 0;
}

/* A side's sheet lists the weapons that its units have, if every stat that holds any is an open
 * one of whole units. */
static void mark_carriers(GdRun *run, GdChart *table, const char *weapon)
{
    const Pack *pack = gd_run_rules(run)->data;
    GPtrArray *fields = gd_list(run), *units = gd_list(run);
    GD_EACH (GdField, field, pack->rules->fields) {
        if (field->form != GD_FIELD_WEAPONS && !g_str_equal(field->id, "weapon"))
            continue;
        if (field->of != GD_KIND_UNIT || field->seen_by != GD_SEEN_BY_ALL)
            return;
        g_ptr_array_add(fields, field);
    }
    if (!fields->len ||
        g_ptr_array_find_with_equal_func(pack->named_rows, weapon, g_str_equal, NULL))
        return;
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        GD_EACH (GdField, field, fields)
            if (holds_word(field, unit, weapon))
                g_ptr_array_add(units, unit);
    gd_chart_row_is_for(table, units);
}

static void add_weapons(GdRun *run, const Pack *pack, GPtrArray *charts)
{
    GPtrArray *headings = gd_list(run);
    g_ptr_array_add(headings, "");
    pack_weapon_headings(run, headings);
    if (headings->len == 1 || !pack->weapons)
        return;
    GdChart *table = gd_chart_add(charts, gd_phrase(run, "Weapons"), NULL);
    add_row(table, headings);
    g_autoptr(GPtrArray) weapons = pack_children(pack->rules->document, "weapon");
    GD_EACH (GdNode, weapon, weapons) {
        GPtrArray *cells = gd_list(run);
        g_ptr_array_add(cells, (gpointer)part_title(run, table, weapon));
        pack_weapon_cells(run, weapon, cells);
        add_row(table, cells);
        mark_carriers(run, table, gd_node_get(weapon, "id"));
    }
}

static void add_keywords(GdRun *run, const Pack *pack, GPtrArray *charts)
{
    GdChart *table = NULL;
    g_autoptr(GPtrArray) keywords = pack_children(pack->rules->document, "keyword");
    GD_EACH (GdNode, keyword, keywords)
        if (gd_node_get(keyword, "help"))
            add_pair(run, charts, &table, gd_phrase(run, "Special rules"),
                     gd_label_phrase(run, gd_node_label(keyword)),
                     gd_label_phrase(run, gd_node_get(keyword, "help")));
}

/* As the type has it written, or NULL. */
static const char *given_by_type(const GdUnitType *type, const GdField *field)
{
    const char *typed = NULL;
    GD_EACH (GdNode, value, type->node->children)
        if (gd_node_is(value, "of", field->id))
            typed = gd_node_get(value, "is");
    return typed;
}

/* The open stats that some type sets, as many as a table has room for. */
static GPtrArray *stats_of_types(GdRun *run)
{
    const guint most = 6;
    GPtrArray *stats = gd_list(run);
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (field->is_state || field->items || field->quiet || field->track ||
            field->seen_by != GD_SEEN_BY_ALL)
            continue;
        gboolean is_set = FALSE;
        GD_EACH (GdUnitType, type, gd_run_rules(run)->types)
            is_set |= given_by_type(type, field) != NULL;
        if (is_set && stats->len < most)
            g_ptr_array_add(stats, field);
    }
    return stats;
}

static const char *stat_of_type(GdRun *run, const GdUnitType *type, const GdField *field)
{
    const char *typed = given_by_type(type, field);
    GdValue value = GD_NO_VALUE;
    if (!typed)
        typed = field->fallback;
    if (!typed || !gd_field_parse(field, typed, &value, NULL))
        return NULL;
    const char *words = gd_keep(run, gd_field_describe(field, value), g_free);
    gd_value_clear(&value);
    return words;
}

/* What a type gives its units of the open stats that hold several weapons or keywords. */
static const char *kit_of_type(GdRun *run, const GdUnitType *type)
{
    const char *list = NULL;
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        const char *typed = given_by_type(type, field);
        if (!typed)
            typed = field->fallback;
        if (!typed || !field->items || field->quiet || field->seen_by != GD_SEEN_BY_ALL)
            continue;
        g_autoptr(GArray) kit = gd_kit_parse(field->items, typed, NULL);
        g_autofree char *words =
            kit && kit->len ? gd_kit_describe(kit, field->form == GD_FIELD_KEYWORDS) : NULL;
        list = gd_join(run, list, words ? gd_format(run, "%s", words) : NULL);
    }
    return list && *list ? list : NULL;
}

static void add_types(GdRun *run, const Pack *pack, GPtrArray *charts)
{
    if (pack->rules->types->len == 0)
        return;
    gboolean with_figures = FALSE, with_kit = FALSE;
    GD_EACH (GdUnitType, type, pack->rules->types) {
        with_figures |= type->figures != 1;
        with_kit |= kit_of_type(run, type) != NULL;
    }
    /* Ships and tanks are one to a unit, and the table has better things to say of them. */
    with_figures |= !with_kit && pack->prices->len == 0;
    const GPtrArray *stats = stats_of_types(run);
    GdChart *table = gd_chart_add(charts, gd_phrase(run, "Unit types"), NULL);
    for (int row = -1; row < (int)pack->rules->types->len; row++) {
        const GdUnitType *type = row < 0 ? NULL : pack->rules->types->pdata[row];
        GPtrArray *cells = gd_list(run);
        int price = 0;
        add_cell(cells, type ? part_title(run, table, type->node) : "");
        if (with_figures) {
            add_cell(cells, type ? gd_format(run, "%d", type->figures) : gd_phrase(run, "Figures"));
            add_cell(cells,
                     type ? gd_format(run, "%d", MAX(type->base, 1)) : gd_phrase(run, "To a base"));
        }
        GD_EACH (GdField, stat, stats)
            add_cell(cells,
                     type ? stat_of_type(run, type, stat) : gd_label_phrase(run, stat->label));
        if (with_kit)
            add_cell(cells, type ? kit_of_type(run, type) : "");
        if (pack->prices->len && !type)
            add_cell(cells, gd_phrase(run, "Points"));
        else if (pack->prices->len)
            add_cell(cells,
                     pack_price_of_type(run, type, &price) ? gd_format(run, "%d", price) : NULL);
        add_row(table, cells);
    }
}

static void add_marks(GdRun *run, const Pack *pack, GPtrArray *charts)
{
    GdChart *table = NULL;
    GD_EACH (GdField, field, pack->rules->fields) {
        GD_EACH (GdNode, mark, field->full && !field->quiet ? field->node->children : NULL) {
            const char *label = gd_node_get(mark, "label"), *help = gd_node_get(mark, "help");
            if (!label || !help)
                continue;
            add_pair(
                run, charts, &table, gd_phrase(run, "Damage tracks"),
                gd_phrase(run, "%s: %s left", gd_label_phrase(run, field->label),
                          gd_node_get(mark, "left")),
                gd_phrase(run, "%s: %s", gd_label_phrase(run, label), gd_label_phrase(run, help)));
        }
    }
}

static void add_numbers(PackPlay *play, GPtrArray *charts)
{
    GdRun *run = play->run;
    GdChart *table = NULL;
    GD_EACH (PackChart, chart, play->pack->chart_list) {
        if (chart->dimensions || is_modifier(play->pack, chart) ||
            !pack_holds_for(play, chart->when, NULL, TRUE))
            continue;
        gboolean house = FALSE;
        add_pair(run, charts, &table, gd_phrase(run, "Numbers"), gd_label_phrase(run, chart->label),
                 number_text(run, chart, FALSE, &house));
        table->house |= house;
    }
}

void pack_reference(GdRun *run, GPtrArray *charts)
{
    PackPlay play = pack_play(run, TRUE);
    const Pack *pack = play.pack;
    GD_EACH (PackChart, chart, pack->chart_list)
        if (chart->dimensions && pack_holds_for(&play, chart->when, NULL, TRUE))
            add_chart(run, chart, charts);
    add_weapons(run, pack, charts);
    add_keywords(run, pack, charts);
    add_marks(run, pack, charts);
    if (gd_node_is(pack->rules->document, "sheet", "charts"))
        return;
    add_modifiers(run, pack, charts);
    add_numbers(&play, charts);
    if (!pack_hosted_by(pack->rules) || pack->prices->len)
        add_types(run, pack, charts);
}
