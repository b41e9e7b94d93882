/* Planning the import of a table: where each row belongs. */
#include "cell.h"
#include "names.h"
#include "planner.h"
#include "row-data.h"

#define MOST_PLAYERS 1000

/* A command that has a row to itself, as the file has it. */
typedef struct {
    int depth;
    gboolean adopts; /* the GM made it, so it takes the units that follow at its own depth */
    int moved;       /* levels, by the GM; what it holds moves with it */
} Heading;

typedef struct {
    GdPlanner *planner;
    GArray *levels;                    /* the GdImportColumns of commands, the largest first */
    const char *above[GD_MAX_COLUMNS]; /* each level's last name */
    GHashTable *commands;              /* its parent and spelling to a <command> */
    GHashTable *players;               /* his side and name to a <player> */
    GHashTable *player_ids;            /* to the <side> he is on */
    GHashTable *side_cells;            /* a cell under "Side" to the game's side, or NULL */
    gboolean own_side_only;
    GdNode *data; /* see gd_row_data_read() */
    GArray *shapes;
    Heading headings[GD_MAX_NESTING];
    GdNode *open[GD_MAX_NESTING]; /* the last such <command> at each level, once moved */
    int n_headings, n_open;
    GdNode *base;        /* what the first of them is in */
    GPtrArray *left_out; /* row numbers, as strings */
} Rows;

static const char *cell_at(const Rows *rows, guint row, const GdImportColumn *column)
{
    return gd_grid_cell(rows->planner->plan->sheet, row, column->index);
}

static int number_of(const Rows *rows, guint row)
{
    return gd_grid_row(rows->planner->plan->sheet, row)->number;
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    return ((const GdImportColumn *)a)->rank - ((const GdImportColumn *)b)->rank;
}

/* Where headings do not say which is larger, it is the one with fewer commands. */
static void order_levels(Rows *rows)
{
    GdImportPlan *plan = rows->planner->plan;
    gboolean ranked = TRUE;
    for (guint i = 0; i < plan->columns->len; i++) {
        const GdImportColumn *column = &g_array_index(plan->columns, GdImportColumn, i);
        if (column->role == GD_ROLE_COMMAND && *column->sample) {
            g_array_append_vals(rows->levels, column, 1);
            ranked = ranked && gd_column_has_echelon(column);
        }
    }
    for (guint i = 0; !ranked && i < rows->levels->len; i++)
        g_array_index(rows->levels, GdImportColumn, i).rank = gd_planner_count_distinct(
            rows->planner, &g_array_index(rows->levels, GdImportColumn, i));
    g_array_sort(rows->levels, compare_ranks);
}

static const GdImportColumn *level_at(const Rows *rows, guint level)
{
    return &g_array_index(rows->levels, GdImportColumn, level);
}

/* Merged cells, and people, write a command only beside its first unit. */
static void weigh_blanks(Rows *rows)
{
    GdPlanner *planner = rows->planner;
    guint blanks = 0, named = 0, repeats = 0;
    gboolean tabular = !planner->plan->sheet->parts && !planner->exported;
    for (guint level = 0; tabular && level < rows->levels->len; level++) {
        const char *last = NULL;
        for (guint row = planner->first_row; row < planner->plan->sheet->rows->len; row++) {
            const char *cell = cell_at(rows, row, level_at(rows, level));
            blanks += last && !*cell;
            named += *cell != '\0';
            repeats += g_strcmp0(cell, last) == 0;
            last = *cell ? cell : last;
        }
    }
    GdBlankCommands chosen = planner->choices->blanks;
    planner->plan->blank_commands = blanks > 0;
    planner->plan->blanks_filled =
        blanks && (chosen == GD_BLANKS_ABOVE ||
                   (chosen == GD_BLANKS_GUESS && !repeats && blanks >= named && blanks > 1));
    if (planner->plan->blanks_filled)
        gd_remark(planner->plan->remarks, _("A blank command was read as the one above it."));
}

static void survey_sides(Rows *rows)
{
    GdPlanner *planner = rows->planner;
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint row = planner->first_row; row < planner->plan->sheet->rows->len; row++) {
        const char *cell = gd_planner_cell(planner, row, GD_ROLE_SIDE);
        if (!*cell || g_hash_table_contains(rows->side_cells, cell))
            continue;
        const GdThing *side = gd_planner_side(planner, cell);
        g_hash_table_insert(rows->side_cells, (char *)cell, (gpointer)side);
        if (side && side == planner->side)
            rows->own_side_only = TRUE;
        else
            g_ptr_array_add(others, (char *)cell);
    }
    g_autofree char *list = gd_remark_list(others);
    if (planner->side && others->len && rows->own_side_only)
        gd_remark(planner->plan->remarks, _("Left out the other sides: %s."), list);
    else if (planner->side && others->len)
        gd_remark(planner->plan->remarks, _("The units of %s go to the chosen side."), list);
}

static GdNode *add_node(const Rows *rows, GdNode *parent, const char *name, guint row)
{
    GdNode *node = parent ? gd_node_add(parent, name) : gd_node_new(name);
    node->file = g_ref_string_new_intern(rows->planner->plan->file->name);
    node->line = number_of(rows, row);
    return node;
}

/* The <side> for a row; NULL for one that is left out or has nowhere to go. */
static GdNode *side_of(Rows *rows, guint row)
{
    GdPlanner *planner = rows->planner;
    const char *cell = gd_planner_cell(planner, row, GD_ROLE_SIDE);
    const GdThing *written = g_hash_table_lookup(rows->side_cells, cell);
    const GdThing *side = planner->side ? planner->side : written;
    if (rows->own_side_only && *cell && written != side)
        return NULL;
    if (!side && planner->state) {
        planner->plan->lacks_side = TRUE;
        gd_planner_fail(planner, number_of(rows, row),
                        _("The row names no side of this game. Choose one."));
        return NULL;
    }
    GdNode *node = gd_node_child(planner->plan->army, "side", side ? side->id : NULL);
    if (!node) {
        node = add_node(rows, planner->plan->army, "side", row);
        gd_node_set(node, "id", side ? side->id : "side");
        gd_node_set(node, "name", "");
    }
    return node;
}

/* Case, the shape of an apostrophe and a closing stop make no new command or player. */
static char *spelling_key(const Rows *rows, const GdNode *owner, const char *id, const char *name)
{
    rows->planner->bytes += strlen(name) / 4;
    if (rows->planner->exported)
        return g_strdup_printf("%p %s %s", (const void *)owner, id ? id : "", name);
    g_autofree char *plain =
        strlen(name) < 1000 ? g_utf8_normalize(name, -1, G_NORMALIZE_NFKC) : NULL;
    g_autofree char *folded = g_utf8_casefold(plain ? plain : name, -1);
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%p %s", (const void *)owner, folded);
    g_string_replace(key, "’", "'", 0);
    g_string_truncate(key, key->len - g_str_has_suffix(key->str, "."));
    return g_string_free(key, FALSE);
}

/* His id in the army. */
static const char *player_named(Rows *rows, GdNode *side, const char *name, const char *wanted,
                                guint row)
{
    g_autofree char *key = spelling_key(rows, side, NULL, name);
    GdNode *player = g_hash_table_lookup(rows->players, key);
    if (player)
        return gd_node_get(player, "id");
    if (g_hash_table_size(rows->players) == MOST_PLAYERS) {
        gd_planner_fail(rows->planner, number_of(rows, row),
                        _("This is over the limit of %d players."), MOST_PLAYERS);
        return NULL;
    }
    g_autofree char *stem = wanted ? g_strdup(wanted) : gd_id_from_words(name, "player");
    player = add_node(rows, side, "player", row);
    gd_node_set(player, "name", name);
    gd_node_set(player, "id", stem);
    for (int suffix = 2; g_hash_table_contains(rows->player_ids, gd_node_get(player, "id"));
         suffix++) {
        g_autofree char *id = g_strdup_printf("%.60s-%d", stem, suffix);
        gd_node_set(player, "id", id);
    }
    g_hash_table_insert(rows->player_ids, (char *)gd_node_get(player, "id"), side);
    g_hash_table_insert(rows->players, g_steal_pointer(&key), player);
    return gd_node_get(player, "id");
}

static const GdNode *data_of(const Rows *rows, guint row)
{
    return rows->data ? rows->data->children->pdata[row - rows->planner->first_row] : NULL;
}

/* Before any unit, since the rows may have been sorted. */
static void add_listed_players(Rows *rows)
{
    for (guint row = rows->planner->first_row; row < rows->planner->plan->sheet->rows->len; row++) {
        GdNode *side =
            gd_node_child(data_of(rows, row), "player", NULL) ? side_of(rows, row) : NULL;
        if (side)
            GD_EACH (GdNode, child, data_of(rows, row)->children)
                if (g_str_equal(child->name, "player"))
                    player_named(rows, side, gd_node_get(child, "name"), gd_node_get(child, "id"),
                                 row);
    }
}

/* Gives a node the attributes of its data, and the children that are not parts of the army. */
static void take_data(const Rows *rows, GdNode *node, const GdNode *data, const GdNode *side)
{
    if (!data)
        return;
    for (guint i = 0; i + 1 < data->attributes->len; i += 2)
        gd_node_set(node, data->attributes->pdata[i], data->attributes->pdata[i + 1]);
    GD_EACH (GdNode, child, data->children)
        if (!g_str_equal(child->name, "unit") && !g_str_equal(child->name, "command"))
            g_ptr_array_add(node->children, gd_node_copy(child));
    const char *player = gd_node_get(node, "player");
    if (player && g_hash_table_lookup(rows->player_ids, player) != side)
        gd_node_set(node, "player", NULL);
}

static const char *command_name(Rows *rows, guint row, guint level, gboolean *fresh)
{
    const char *name = cell_at(rows, row, level_at(rows, level));
    if (!*name && rows->planner->plan->blanks_filled && !*fresh && rows->above[level])
        return rows->above[level];
    *fresh = *fresh || (*name && g_strcmp0(name, rows->above[level]) != 0);
    rows->above[level] = name;
    return name;
}

static void name_general(const Rows *rows, guint row, GdNode *command, const GdImportColumn *level)
{
    for (guint i = 0; i < rows->planner->plan->columns->len; i++) {
        const GdImportColumn *column = gd_planner_column_at(rows->planner, i);
        if (column->general_of == level->index + 1)
            gd_planner_set_text(command, FACT_GENERAL, cell_at(rows, row, column));
    }
}

/* The row's lowest <command>, made if need be inside `parent`; or `parent` itself. */
static GdNode *command_of(Rows *rows, guint row, GdNode *side, GdNode *parent)
{
    const GdNode *data = data_of(rows, row);
    gboolean fresh = FALSE;
    for (guint level = 0; level < rows->levels->len; level++) {
        const char *name = command_name(rows, row, level, &fresh);
        if (!*name)
            continue;
        data = gd_node_child(data, "command", NULL);
        g_autofree char *key = spelling_key(rows, parent, gd_node_get(data, "id"), name);
        GdNode *command = g_hash_table_lookup(rows->commands, key);
        if (!command) {
            command = add_node(rows, parent, "command", row);
            take_data(rows, command, data, side);
            gd_planner_name(rows->planner, command, name);
            name_general(rows, row, command, level_at(rows, level));
            g_hash_table_insert(rows->commands, g_steal_pointer(&key), command);
            g_hash_table_insert(rows->planner->plan->parents, command, parent);
            rows->planner->bytes += strlen(name) + 4 * sizeof(GdNode);
        }
        parent = command;
    }
    return parent;
}

static int choice_for(const Rows *rows, GHashTable *choices, guint row)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(choices, GINT_TO_POINTER(number_of(rows, row))));
}

static GdRowShape shape_of(const Rows *rows, guint row)
{
    return g_array_index(rows->shapes, GdRowShape, row);
}

/* Closes the headings that a row is not under. Returns how far the GM has moved it. */
static int close_headings(Rows *rows, guint row)
{
    GdRowShape shape = shape_of(rows, row);
    for (; rows->n_headings; rows->n_headings--) {
        const Heading *last = &rows->headings[rows->n_headings - 1];
        if (last->depth < shape.depth ||
            (last->depth == shape.depth && last->adopts && shape.kind == GD_ROW_UNIT))
            break;
    }
    return choice_for(rows, rows->planner->choices->indents, row) +
           (rows->n_headings ? rows->headings[rows->n_headings - 1].moved : 0);
}

/* What a row goes in, and how many headings that is under. Headings that name no command in a
 * column hold the commands that the columns name; others are held by them. */
static GdNode *place_row(Rows *rows, guint row, GdNode *side, int *level)
{
    gboolean is_command = shape_of(rows, row).kind == GD_ROW_COMMAND;
    gboolean by_columns = !is_command || gd_planner_names_command(rows->planner, row);
    gboolean headings_outside = rows->n_open && rows->base == side;
    GdNode *base = by_columns && !headings_outside ? command_of(rows, row, side, side) : side;
    if (base != rows->base)
        rows->n_headings = rows->n_open = 0;
    rows->base = base;
    int moved = close_headings(rows, row);
    *level = CLAMP(rows->n_headings + moved, 0, rows->n_open);
    GdNode *parent = *level ? rows->open[*level - 1] : base;
    return by_columns && headings_outside ? command_of(rows, row, side, parent) : parent;
}

static void add_command(Rows *rows, guint row, GdNode *side)
{
    GdPlanner *planner = rows->planner;
    GdImportLine line = {number_of(rows, row), GD_ROW_COMMAND, -1, .sheet_row = row};
    GdNode *parent = place_row(rows, row, side, &line.level);
    if (MAX(line.level, rows->n_headings) + (int)rows->levels->len >= GD_MAX_NESTING) {
        gd_planner_fail(planner, line.row, _("This is over the limit of %d levels."),
                        GD_MAX_NESTING);
        return;
    }
    GdNode *command = add_node(rows, parent, "command", row);
    gd_planner_name(planner, command, gd_planner_row_name(planner, row));
    line.general = gd_planner_cell(planner, row, GD_ROLE_GENERAL);
    gd_planner_set_text(command, FACT_GENERAL, line.general);
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        const GdImportColumn *column = gd_planner_column_at(planner, i);
        if (column->role == GD_ROLE_NOTE && column->rank && *cell_at(rows, row, column))
            gd_node_set(command, "notes", cell_at(rows, row, column));
    }
    g_hash_table_insert(planner->plan->parents, command, parent);
    line.name = gd_node_get(command, "name");
    line.parent = parent;
    g_array_append_val(planner->plan->lines, line);

    rows->headings[rows->n_headings] =
        (Heading){shape_of(rows, row).depth, choice_for(rows, planner->choices->kinds, row) != 0,
                  line.level - rows->n_headings};
    rows->n_headings++;
    rows->open[line.level] = command;
    rows->n_open = line.level + 1;
}

static const GdNode *unit_data(const Rows *rows, guint row)
{
    const GdNode *data = data_of(rows, row);
    while (gd_node_child(data, "command", NULL))
        data = gd_node_child(data, "command", NULL);
    return gd_node_child(data, "unit", NULL);
}

/* A unit needs a player of its own only where its commands do not give it that one. */
static void set_player(Rows *rows, guint row, GdNode *side, GdNode *node, const GdNode *parent)
{
    const char *name = gd_planner_cell(rows->planner, row, GD_ROLE_PLAYER);
    if (!*name && rows->planner->choices->player)
        name = rows->planner->choices->player;
    const char *id = *name ? player_named(rows, side, name, NULL, row) : NULL;
    while (parent && !gd_node_get(parent, "player"))
        parent = g_hash_table_lookup(rows->planner->plan->parents, parent);
    if (!id || gd_node_get(node, "player") || !gd_node_is(parent, "player", id))
        gd_node_set(node, "player", id);
}

static void add_unit(Rows *rows, guint row, GdNode *side)
{
    GdPlanner *planner = rows->planner;
    GdImportUnit unit = {.row = number_of(rows, row)};
    unit.skipped = g_hash_table_contains(planner->choices->skipped, GINT_TO_POINTER(unit.row));
    GdImportLine line = {.sheet_row = row, .level = rows->n_open};
    GdNode *parent = unit.skipped ? NULL : place_row(rows, row, side, &line.level);
    GdNode *node = add_node(rows, parent, "unit", row);
    unit.parent = parent;
    take_data(rows, node, unit_data(rows, row), side);
    gd_plan_unit(planner, row, gd_node_get(side, "id"), node, &unit);
    gd_planner_add(planner, &unit, line);
    if (parent) {
        set_player(rows, row, side, node, parent);
        return;
    }
    gboolean fresh = FALSE;
    for (guint level = 0; level < rows->levels->len; level++)
        command_name(rows, row, level, &fresh);
    g_ptr_array_add(planner->plan->skipped, node);
}

/* A heading has no side of its own, and goes to that of the first unit under it. */
static guint row_with_side(const Rows *rows, guint row)
{
    guint last = MIN(row + GD_MAX_NESTING, rows->shapes->len - 1);
    while (row < last && shape_of(rows, row).kind != GD_ROW_UNIT &&
           !*gd_planner_cell(rows->planner, row, GD_ROLE_SIDE))
        row++;
    return row;
}

static void add_row(Rows *rows, guint row)
{
    GdPlanner *planner = rows->planner;
    GdRowKind kind = shape_of(rows, row).kind;
    if (kind == GD_ROW_NOTHING) {
        GdImportLine line = {number_of(rows, row), kind, -1,
                             rows->n_open,         row,  gd_planner_row_name(planner, row)};
        g_ptr_array_add(rows->left_out, g_strdup_printf("%d", line.row));
        g_array_append_val(planner->plan->lines, line);
        return;
    }
    gboolean holds_unit = *gd_planner_cell(planner, row, GD_ROLE_NAME) ||
                          *gd_planner_cell(planner, row, GD_ROLE_FIGURES) ||
                          choice_for(rows, planner->choices->kinds, row) ||
                          planner->plan->sheet->parts;
    GdNode *side = side_of(rows, row_with_side(rows, row));
    int level = 0;
    if (side && kind == GD_ROW_COMMAND)
        add_command(rows, row, side);
    else if (side && holds_unit)
        add_unit(rows, row, side);
    else if (side)
        place_row(rows, row, side, &level);
}

static gboolean read_data(Rows *rows)
{
    GdPlanner *planner = rows->planner;
    const GdImportColumn *column = gd_planner_column(planner, GD_ROLE_DATA);
    g_autoptr(GError) error = NULL;
    if (!column || planner->first_row == planner->plan->sheet->rows->len)
        return TRUE;
    rows->data = gd_row_data_read(planner->plan->sheet, planner->first_row, column->index,
                                  planner->plan->file->name, &error);
    if (!rows->data)
        return gd_planner_fail(
            planner, 0, _("The column “Guidon data” is damaged. Leave it out, or mend it: %s"),
            error->message);
    add_listed_players(rows);
    return TRUE;
}

static void add_rows(Rows *rows)
{
    GdPlanner *planner = rows->planner;
    order_levels(rows);
    if (rows->levels->len > GD_MAX_NESTING) {
        gd_planner_fail(planner, 0, _("This is over the limit of %d levels."), GD_MAX_NESTING);
        return;
    }
    weigh_blanks(rows);
    survey_sides(rows);
    if (!read_data(rows))
        return;
    /* Where each command has a table of its own, the first one's name is over the header. */
    if (planner->first_row >= 2 && shape_of(rows, planner->first_row - 2).kind != GD_ROW_ANY)
        add_row(rows, planner->first_row - 2);
    for (guint row = planner->first_row; row < planner->plan->sheet->rows->len; row++) {
        add_row(rows, row);
        if (planner->bytes > GD_MAX_FILE_BYTES) {
            gd_planner_fail(planner, number_of(rows, row),
                            _("Unpacked, this is over the limit of %d MB."),
                            (int)(GD_MAX_FILE_BYTES >> 20));
            return;
        }
    }
    g_autofree char *list = gd_remark_list(rows->left_out);
    if (rows->left_out->len)
        gd_remark(planner->plan->remarks,
                  _("Left out totals and other rows that hold no unit: %s."), list);
}

void gd_plan_rows(GdPlanner *planner)
{
    g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(GdImportColumn));
    g_autoptr(GHashTable) commands = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) players = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) player_ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) side_cells = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) left_out = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) shapes = gd_plan_shapes(planner);
    Rows rows = {.planner = planner,
                 .shapes = shapes,
                 .levels = levels,
                 .commands = commands,
                 .players = players,
                 .player_ids = player_ids,
                 .side_cells = side_cells,
                 .left_out = left_out};
    add_rows(&rows);
    g_clear_pointer(&rows.data, gd_node_free);
}
