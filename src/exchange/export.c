#include "export.h"

#include "army.h"
#include "cell.h"
#include "files.h"
#include "planner.h"
#include "row-data.h"
#include "xml.h"

/* Headings are always English, so that any Guidon reads them back. */
typedef struct {
    const GdView *view;
    GdGrid *grid;
    guint column;
    int depth;         /* how many columns of commands */
    GPtrArray *fields; /* those with a column */
    const GdNode *side;
    GPtrArray *path;  /* the <command>s above the row */
    GString *players; /* of the side, until a row has taken them */
} Table;

static void put_plain(Table *table, const char *text)
{
    gd_grid_put(table->grid, table->column++, text, NULL);
}

static void put_text(Table *table, const char *text)
{
    g_autofree char *guarded = text ? gd_cell_guard(text) : NULL;
    put_plain(table, guarded);
}

static void put_number(Table *table, int number)
{
    g_autofree char *digits = g_strdup_printf("%d", number);
    put_plain(table, digits);
}

/* Moves an attribute from the unit's data to its own column. */
static void move(Table *table, GdNode *unit, const char *attribute,
                 void (*put)(Table *, const char *))
{
    put(table, gd_node_get(unit, attribute));
    gd_node_set(unit, attribute, NULL);
}

static void end_row(Table *table)
{
    gd_grid_end_row(table->grid, 0, 1, NULL);
    table->column = 0;
}

static void put_header(Table *table)
{
    static const char *const before[] = {"Number", "Name", "Type", "Figures", "Side"};
    static const char *const after[] = {"Named figures", "Arrives", "Notes", "Guidon data"};
    for (gsize i = 0; i < G_N_ELEMENTS(before); i++)
        put_plain(table, before[i]);
    for (int i = 1; i <= table->depth; i++) {
        g_autofree char *heading = g_strdup_printf("Command %d", i);
        put_plain(table, table->depth > 1 ? heading : "Command");
    }
    put_plain(table, "Player");
    GD_EACH (GdField, field, table->fields)
        put_text(table, field->id);
    for (int i = 0; i < GD_N_LOSSES; i++)
        put_plain(table, gd_loss_kinds[i].id);
    for (gsize i = 0; i < G_N_ELEMENTS(after); i++)
        put_plain(table, after[i]);
    end_row(table);
}

static void put_place(Table *table)
{
    put_text(table, gd_node_get(table->side, "id"));
    for (guint i = 0; i < (guint)table->depth; i++)
        put_text(table, i < table->path->len ? gd_node_get(table->path->pdata[i], "name") : NULL);
}

static void move_field(Table *table, GdNode *node, const GdThing *unit, const GdField *field)
{
    GdNode *written = gd_row_find_child(node, "value", "of", field->id);
    GdValue value = gd_get(unit, field->key);
    if (gd_row_find_child(node, "fact", "key", field->key))
        put_plain(table, NULL); /* beyond the field's limits, so it stays in the data */
    else if (field->is_state)
        put_plain(table, value.type == GD_VALUE_NUMBER ? "yes" : gd_node_get(written, "is"));
    else if (value.type == GD_VALUE_NUMBER)
        put_number(table, value.number);
    else
        put_text(table, value.text);
    if (written)
        g_ptr_array_remove(node->children, written);
}

static void put_data(Table *table, const GdNode *unit)
{
    g_autoptr(GString) data = g_string_new(table->players->str);
    g_string_truncate(table->players, 0);
    GD_EACH (GdNode, command, table->path) {
        gd_row_data_open(data, command);
        GD_EACH (GdNode, child, command->children) {
            if (g_str_equal(child->name, "fact") || g_str_equal(child->name, "value"))
                gd_row_data_write(data, child);
        }
    }
    if (unit)
        gd_row_data_write(data, unit);
    for (guint i = 0; i < table->path->len; i++)
        g_string_append(data, "</command>");
    put_plain(table, data->str);
    end_row(table);
}

static void put_unit(Table *table, const GdNode *whole)
{
    g_autoptr(GdNode) node = gd_node_copy(whole);
    const GdThing *unit = gd_state_find(table->view->state, gd_node_get(node, "id"));
    const GdThing *player = gd_thing_player(unit);
    g_autofree char *player_name = player ? gd_thing_name(player) : NULL;
    g_autofree char *named = gd_row_named_figures(node);
    move(table, node, "number", put_plain);
    move(table, node, "name", put_text);
    move(table, node, "type", put_text);
    move(table, node, "figures", put_plain);
    put_place(table);
    put_text(table, player_name);
    GD_EACH (GdField, field, table->fields)
        move_field(table, node, unit, field);
    for (int i = 0; i < GD_N_LOSSES; i++)
        put_number(table, gd_unit_away(unit, i));
    put_text(table, named);
    move(table, node, "arrives", put_plain);
    move(table, node, "notes", put_text);
    put_data(table, node);
}

/* A command with no units, or a side with only players, has a row with no name. */
static void put_empty(Table *table)
{
    table->column = 4;
    put_place(table);
    table->column = table->grid->columns - 1;
    put_data(table, NULL);
}

static void put_parts(Table *table, const GdNode *parent)
{
    guint rows = table->grid->rows->len;
    GD_EACH (GdNode, child, parent->children) {
        if (g_str_equal(child->name, "unit")) {
            put_unit(table, child);
        } else if (g_str_equal(child->name, "command")) {
            g_ptr_array_add(table->path, child);
            put_parts(table, child);
            g_ptr_array_set_size(table->path, (int)table->path->len - 1);
        }
    }
    if (rows == table->grid->rows->len && (table->path->len || table->players->len))
        put_empty(table);
}

static int depth_under(const GdNode *node)
{
    int deepest = 0;
    GD_EACH (GdNode, child, node->children) {
        int depth = depth_under(child) + g_str_equal(child->name, "command");
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

/* A field whose heading would be read back as something else stays in the data. */
static GPtrArray *fields_with_columns(const GdRules *rules)
{
    GPtrArray *fields = g_ptr_array_new();
    GD_EACH (GdField, field, rules->fields)
        if (field->of == GD_KIND_UNIT && !field->quiet && fields->len < GD_MAX_COLUMNS / 2 &&
            gd_loss_find(field->id) < 0 && gd_column_recognise(rules, field->id).field == field)
            g_ptr_array_add(fields, field);
    return fields;
}

static GBytes *write_csv(const GdView *view, const GdNode *army)
{
    g_autoptr(GdGrid) grid = gd_grid_new(NULL, NULL);
    g_autoptr(GPtrArray) fields = fields_with_columns(view->rules);
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_autoptr(GString) players = g_string_new(NULL);
    Table table = {.view = view,
                   .grid = grid,
                   .depth = MAX(depth_under(army), 1),
                   .fields = fields,
                   .path = path,
                   .players = players};
    put_header(&table);
    GD_EACH (GdNode, side, army->children) {
        GD_EACH (GdNode, child, side->children)
            if (g_str_equal(child->name, "player"))
                gd_row_data_write(players, child);
        table.side = side;
        put_parts(&table, side);
    }
    return gd_grid_to_csv(grid);
}

GBytes *gd_export(const GdView *view, const GdThing *side, GdExportFormat format)
{
    g_autoptr(GdNode) army = gd_army_write(view->rules, view->state, side);
    if (format == GD_EXPORT_CSV)
        return write_csv(view, army);
    char *xml = gd_xml_write(army);
    return g_bytes_new_take(xml, strlen(xml));
}

gboolean gd_export_format_of(const char *path, GdExportFormat *format, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    *format = g_str_has_suffix(lower, ".xml") ? GD_EXPORT_XML : GD_EXPORT_CSV;
    return *format == GD_EXPORT_XML || g_str_has_suffix(lower, ".csv") ||
           gd_fail(error, _("The file's name must end in .csv or .xml."));
}

gboolean gd_export_file(const GdView *view, const GdThing *side, const char *path, GError **error)
{
    GdExportFormat format = GD_EXPORT_CSV;
    if (!gd_export_format_of(path, &format, error))
        return FALSE;
    g_autoptr(GBytes) bytes = gd_export(view, side, format);
    return gd_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
