#include "own-types.h"

#include "dice-notation.h"
#include "edits.h"
#include "names.h"
#include "notation.h"
#include "own-rules.h"

/* The name that was typed, and an id for it that no such part has. NULL once refused. */
static GdNode *new_part(GdRun *run, const char *element, const GdNode *model)
{
    const GdNode *document = gd_run_rules(run)->document;
    const char *name = gd_edit_words(run, "name");
    gd_blame(run, "name");
    if (!name)
        gd_refuse(run, "A name is needed.");
    GD_EACH (GdNode, part, document->children)
        if (name && g_str_equal(part->name, element) &&
            g_str_equal(gd_label(gd_node_label(part)), name))
            gd_refuse(run, "The rules have a “%s” already.", name);
    if (!gd_is_running(run))
        return NULL;
    gd_blame(run, NULL);
    g_autofree char *plain = gd_id_from_words(name, element);
    /* Rules take an id that begins with a digit for a number. */
    const char *stem = g_ascii_isdigit(*plain) ? gd_format(run, "%s-%s", element, plain) : plain;
    const char *id = stem;
    for (int n = 2; gd_node_child(document, element, id); n++)
        id = gd_format(run, "%s-%d", stem, n);
    GdNode *part = model ? gd_node_copy(model) : gd_node_new(element);
    gd_node_set(part, "id", id);
    gd_node_set(part, "label", name);
    gd_node_set(part, "help", NULL);
    gd_node_set(part, "own", "1");
    return part;
}

static gboolean is_extra_input(GdRun *run, const char *name)
{
    return !gd_procedure_input(gd_run_procedure(run), name);
}

/* A NULL `typed` leaves the type without that value. */
static void set_value(GdNode *type, const char *id, const char *typed)
{
    for (guint i = type->children->len; i > 0; i--)
        if (gd_node_is(type->children->pdata[i - 1], "of", id))
            g_ptr_array_remove_index(type->children, i - 1);
    if (!typed)
        return;
    GdNode *value = gd_node_add(type, "value");
    gd_node_set(value, "of", id);
    gd_node_set(value, "is", typed);
}

static void take_values(GdRun *run, GdNode *type, const GdThing *unit)
{
    gd_node_set_int(type, "figures", gd_unit_strength(unit));
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        /* A type is no secret, and says nothing of what has befallen one unit. */
        if (!gd_field_fits(field, unit) || field->lasts != GD_LASTS_BATTLE ||
            (field->seen_by != GD_SEEN_BY_ALL && !gd_state_is_draft(gd_run_state(run))))
            continue;
        g_autofree char *typed = gd_value_to_string(gd_get(unit, field->key));
        if (field->is_state && (*typed || field->fallback))
            set_value(type, field->id, *typed ? "yes" : "no");
        else
            set_value(type, field->id, *typed ? typed : NULL);
    }
}

static void take_typed_values(GdRun *run, GdNode *type)
{
    const GdRules *rules = gd_run_rules(run);
    GD_EACH (char, name, gd_run_call(run)->names) {
        if (!is_extra_input(run, name))
            continue;
        const char *typed = gd_call_get(gd_run_call(run), name);
        const GdField *field = gd_rules_field(rules, name);
        g_autofree char *hint = field ? NULL : gd_rules_suggest(rules->fields, name);
        GdValue value = GD_NO_VALUE;
        GError *error = NULL;
        gd_blame(run, name);
        if (!field)
            gd_refuse(run, "There is no stat or state “%s”.%s", name, hint);
        else if (field->of != GD_KIND_UNIT && field->of != GD_KIND_FIGURE)
            gd_refuse(run, "“%s” cannot be set here.", name);
        else if (!gd_field_parse(field, typed, &value, &error))
            gd_refuse_error(run, error);
        gd_value_clear(&value);
        set_value(type, name, typed);
    }
    gd_blame(run, NULL);
}

void gd_edit_add_type(GdRun *run)
{
    static const char *const limits[] = {"min-units", "max-units", "max-figures", "side"};
    GdThing *unit = gd_in_thing(run, "unit");
    const char *like =
        gd_in_given(run, "like") ? gd_in_text(run, "like") : gd_get_text(unit, FACT_TYPE);
    const GdUnitType *model = like ? gd_rules_type(gd_run_rules(run), like) : NULL;
    GdNode *type = new_part(run, "type", model ? model->node : NULL);
    if (!type)
        return;
    for (guint i = 0; i < G_N_ELEMENTS(limits); i++)
        gd_node_set(type, limits[i], NULL);
    if (unit)
        take_values(run, type, unit);
    if (gd_in_given(run, "figures"))
        gd_node_set_int(type, "figures", gd_in_int(run, "figures"));
    take_typed_values(run, type);

    const char *id = gd_format(run, "%s", gd_node_get(type, "id"));
    GdNode *document = gd_node_copy(gd_run_rules(run)->document);
    gd_node_insert(document, -1, type);
    if (!gd_rules_rewrite(run, document))
        return;
    gd_say(run, GD_LINE_HEAD, "A new unit type: %s.", gd_edit_words(run, "name"));
    if (unit)
        gd_set_text(run, unit, FACT_TYPE, id);
}

static void number_free(gpointer data)
{
    GdWeaponNumber *number = data;
    g_free(number->id);
    g_free(number->label);
    g_free(number->value);
    g_free(number);
}

/* Takes `id` and `label`. */
static void add_number(GPtrArray *numbers, char *id, char *label, const char *value)
{
    GdWeaponNumber *number = g_new(GdWeaponNumber, 1);
    *number = (GdWeaponNumber){id, label, g_strdup(value)};
    g_ptr_array_add(numbers, number);
}

static GdNode *weapon_row(const GdNode *part, const char *weapon)
{
    return g_str_equal(part->name, "chart") ? gd_node_child(part, "row", weapon) : NULL;
}

/* Sentences, and cells with spaces or steps in them, are copied as they are. */
static gboolean is_plain_row(const GdNode *chart, const GdNode *row)
{
    return row->text && !strchr(row->text, '|') && !gd_node_is(chart, "cells", "text");
}

/* Appends a number for each cell of a row. */
static void add_cells(GPtrArray *numbers, const GdNode *chart, const GdNode *row)
{
    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    GD_EACH (GdNode, child, chart->children)
        if (g_str_equal(child->name, "column"))
            g_ptr_array_add(columns, child);
    const char *id = gd_node_get(chart, "id"), *title = gd_label(gd_node_label(chart));
    g_auto(GStrv) cells =
        g_regex_split_simple("\\s+", is_plain_row(chart, row) ? row->text : "", 0, 0);
    for (guint i = 0; cells[i]; i++) {
        const GdNode *column = i < columns->len ? columns->pdata[i] : NULL;
        if (!column)
            add_number(numbers, g_strdup(id), g_strdup(title), cells[i]);
        else if (gd_node_get(column, "id"))
            add_number(numbers, g_strdup_printf("%s.%s", id, gd_node_get(column, "id")),
                       g_strdup_printf(_("%s: %s"), title, gd_label(gd_node_label(column))),
                       cells[i]);
        else
            add_number(numbers, g_strdup_printf("%s.%u", id, i + 1),
                       g_strdup_printf(_("%s: column %u"), title, i + 1), cells[i]);
    }
}

GPtrArray *gd_weapon_numbers(const GdRules *rules, const char *weapon)
{
    static const char *const words[] = {"id", "label", "help", "house", "own", NULL};
    GPtrArray *numbers = g_ptr_array_new_with_free_func(number_free);
    const GdNode *node = gd_node_child(rules->document, "weapon", weapon);
    gboolean has_keywords = gd_node_child(rules->document, "keyword", NULL) != NULL;
    GD_EACH (GdNode, stat, node ? rules->document->children : NULL) {
        const char *id = g_str_equal(stat->name, "weapon-stat") ? gd_node_get(stat, "id") : NULL;
        const char *value = id ? gd_node_get(node, id) : NULL;
        if (!value)
            value = gd_node_get(stat, "default");
        if (id)
            add_number(numbers, g_strdup(id), g_strdup(gd_label(gd_node_label(stat))),
                       value ? value : "-");
    }
    gboolean declared = numbers->len > 0;
    for (guint i = 0; node && !declared && i < node->attributes->len; i += 2) {
        const char *name = node->attributes->pdata[i];
        if (!g_strv_contains(words, name) && !(has_keywords && g_str_equal(name, "keywords")))
            add_number(numbers, g_strdup(name), g_strdelimit(g_strdup(name), "-", ' '),
                       node->attributes->pdata[i + 1]);
    }
    const char *keywords = gd_node_get(node, "keywords");
    if (node && has_keywords)
        add_number(numbers, g_strdup("keywords"), g_strdup(_("Special rules")),
                   keywords ? keywords : "-");
    GD_EACH (GdNode, part, rules->document->children)
        if (node && weapon_row(part, weapon))
            add_cells(numbers, part, weapon_row(part, weapon));
    return numbers;
}

/* What the GM typed for it, or else the model's. */
static const char *value_for(GdRun *run, const GdWeaponNumber *number)
{
    const char *typed = gd_call_get(gd_run_call(run), number->id);
    int value;
    if (!typed || g_str_equal(typed, number->value))
        return number->value;
    gd_blame(run, number->id);
    /* Words and dice are left for the rules to check. */
    if (gd_parse_number(number->value, &value) && !gd_parse_number(typed, &value) &&
        gd_dice_term_length(typed) == 0)
        gd_refuse(run, "%s: %s", number->label,
                  gd_phrase(run, "“%s” is not a whole number.", typed));
    gd_blame(run, NULL);
    return typed;
}

static void copy_row(GdRun *run, GdNode *chart, const GdNode *model, const GdNode *weapon)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(number_free);
    GString *text = g_string_new(NULL);
    add_cells(cells, chart, model);
    GD_EACH (GdWeaponNumber, cell, cells)
        g_string_append_printf(text, "%s%s", text->len ? " " : "", value_for(run, cell));
    GdNode *row = is_plain_row(chart, model) ? gd_node_new("row") : gd_node_copy(model);
    gd_node_insert(chart, -1, row);
    gd_node_set(row, "label", NULL);
    gd_node_set(row, "then", gd_node_get(model, "then"));
    GD_EACH (GdNode, step, row->children->len ? NULL : model->children)
        gd_node_insert(row, -1, gd_node_copy(step));
    gd_node_set(row, "id", gd_node_get(weapon, "id"));
    char *numbers = g_string_free(text, cells->len == 0);
    if (numbers)
        row->text = numbers;
}

static void refuse_unknown_numbers(GdRun *run, const GPtrArray *numbers)
{
    GPtrArray *ids = gd_list(run);
    const char *list = NULL;
    GD_EACH (GdWeaponNumber, number, numbers) {
        g_ptr_array_add(ids, number->id);
        list = gd_join(run, list, number->id);
    }
    GD_EACH (char, name, gd_run_call(run)->names)
        if (is_extra_input(run, name) &&
            !g_ptr_array_find_with_equal_func(ids, name, g_str_equal, NULL))
            gd_refuse(run, "A weapon has no number “%s”. It has: %s.", name, list ? list : "–");
}

void gd_edit_add_weapon(GdRun *run)
{
    const GdRules *rules = gd_run_rules(run);
    const char *like = gd_in_text(run, "like");
    g_autoptr(GPtrArray) numbers = gd_weapon_numbers(rules, like);
    refuse_unknown_numbers(run, numbers);
    GdNode *weapon = new_part(run, "weapon", gd_node_child(rules->document, "weapon", like));
    if (!weapon)
        return;
    GD_EACH (GdWeaponNumber, number, numbers)
        if (gd_node_get(weapon, number->id) || g_str_equal(number->id, "keywords") ||
            gd_node_child(rules->document, "weapon-stat", number->id))
            gd_node_set(weapon, number->id, value_for(run, number));
    GdNode *document = gd_node_copy(rules->document);
    GD_EACH (GdNode, part, document->children)
        if (weapon_row(part, like))
            copy_row(run, part, weapon_row(part, like), weapon);
    gd_node_insert(document, -1, weapon);
    if (gd_rules_rewrite(run, document))
        gd_say(run, GD_LINE_HEAD, "A new weapon: %s.", gd_edit_words(run, "name"));
}

void gd_own_types_adopt(GdRun *run, const GdNode *theirs)
{
    g_autoptr(GdNode) document = gd_node_copy(gd_run_rules(run)->document);
    const char *added = NULL;
    GD_EACH (GdNode, part, theirs->children) {
        gboolean is_weapon = g_str_equal(part->name, "weapon");
        if (!gd_node_get(part, "own") || !(is_weapon || g_str_equal(part->name, "type")) ||
            gd_node_child(document, part->name, gd_node_get(part, "id")))
            continue;
        gd_node_insert(document, -1, gd_node_copy(part));
        if (is_weapon)
            gd_own_weapon_carry_rows(document, theirs, gd_node_get(part, "id"));
        added = gd_join(run, added, gd_keep(run, gd_text_clean(gd_node_label(part)), g_free));
    }
    if (added && gd_rules_rewrite(run, g_steal_pointer(&document)))
        gd_say(run, GD_LINE_NOTE, "The army brings these into the rules: %s.", added);
}
