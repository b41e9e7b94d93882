/* The casualty return. */
#include "content.h"
#include "strength.h"

gint64 gd_losses_of(const GdThing *thing, const char *key)
{
    g_autoptr(GPtrArray) units = gd_thing_units(thing);
    gint64 losses = 0;
    GD_EACH (GdThing, unit, units)
        losses += gd_get_int(unit, key);
    return losses;
}

typedef struct {
    const char *keys[2 * GD_N_LOSSES];
    int count;
} Tallies;

/* A kind of loss that nobody has suffered gets no column, except for the dead. */
static void add_columns(GdBlock *table, const GdView *view, gboolean this_turn, Tallies *tallies)
{
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        const GdLossKind *kind = &gd_loss_kinds[loss];
        gboolean suffered = loss == GD_LOSS_DEAD;
        GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
            suffered |= gd_losses_of(side, kind->total_key) != 0;
        if (!suffered)
            continue;
        gd_table_column(table, GD_COLUMN_CENTRE, gd_label(kind->label))->over =
            g_strdup(this_turn ? _("This turn") : _("In all"));
        tallies->keys[tallies->count++] = this_turn ? kind->turn_key : kind->total_key;
    }
}

static void add_tallies(GdRow *row, const GdThing *thing, const Tallies *tallies)
{
    for (int i = 0; i < tallies->count; i++)
        gd_row_count(row, gd_losses_of(thing, tallies->keys[i]));
    gd_row_printf(row, "%" G_GINT64_FORMAT, gd_strength_of(thing));
}

int gd_unit_losses(const GdThing *unit)
{
    int losses = 0;
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        losses += gd_get_int(unit, gd_loss_kinds[loss].total_key);
    return losses;
}

static void add_side(GdSection *section, const GdView *view, const GdThing *side)
{
    g_autofree char *name = gd_thing_name(side);
    GdBlock *table = gd_unit_table(section, name);
    table->colour = gd_side_rgb(side);
    Tallies tallies = {0};
    add_columns(table, view, TRUE, &tallies);
    add_columns(table, view, FALSE, &tallies);
    gd_table_column(table, GD_COLUMN_CENTRE, _("Now"))->over = g_strdup(_("Figures"));

    g_autoptr(GPtrArray) all = gd_thing_units(side);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    GD_EACH (GdThing, unit, all)
        if (gd_unit_losses(unit) || gd_unit_is_engaged(unit))
            g_ptr_array_add(units, unit);
    g_autoptr(GPtrArray) outline = gd_outline(units);
    GD_EACH (GdThing, thing, outline) {
        GdRow *row = thing->kind == GD_KIND_UNIT ? gd_table_row(table, GD_ROW_PLAIN)
                                                 : gd_command_row(table, thing);
        row->depth = gd_outline_depth(thing);
        if (thing->kind == GD_KIND_UNIT)
            gd_unit_cells(row, thing);
        add_tallies(row, thing, &tallies);
    }
    GdRow *total = gd_table_row(table, GD_ROW_TOTAL);
    gd_row_text(total, NULL);
    gd_row_text(total, _("Total"));
    add_tallies(total, side, &tallies);
}

/* An officer called "Officer" is news only when he falls. */
static gboolean has_own_name(const GdThing *figure)
{
    const char *name = gd_get_text(figure, FACT_NAME), *role = gd_get_text(figure, FACT_ROLE);
    return name && (!role || g_ascii_strcasecmp(name, role) != 0);
}

static void add_fate(GdBlock *table, const GdThing *figure)
{
    int loss =
        gd_get_text(figure, FACT_STATUS) ? gd_loss_find(gd_get_text(figure, FACT_STATUS)) : -1;
    char *name = loss >= 0 || has_own_name(figure) ? gd_figure_words(figure) : NULL;
    if (!name)
        return;
    GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
    gd_row_take(row, name);
    gd_row_take(row, gd_render_and_free(gd_thing_title(figure->parent)));
    gd_row_text(row, loss >= 0 ? gd_label(gd_loss_kinds[loss].label) : _("Able"));
    if (loss >= 0 && gd_has(figure, FACT_FELL))
        gd_row_printf(row, "%d", gd_get_int(figure, FACT_FELL));
}

void gd_add_fates(GdSection *section, const GdView *view)
{
    GdBlock *table = gd_section_table(section, _("Named figures"));
    gd_table_column(table, GD_COLUMN_WIDE, _("Name"));
    gd_table_column(table, GD_COLUMN_WIDE, _("Unit"));
    gd_table_column(table, GD_COLUMN_TEXT, _("Fate"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Turn"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autoptr(GPtrArray) units = gd_units_engaged(side);
        GD_EACH (GdThing, unit, units)
            GD_EACH (GdThing, figure, gd_thing_children(unit))
                add_fate(table, figure);
    }
}

gboolean gd_write_casualties(GdSection *section, const GdView *view, const GdSheetJob *job,
                             GError **error)
{
    g_autoptr(GdStatus) status = gd_view_status(view);
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        add_side(section, view, side);
    gd_add_fates(section, view);
    gd_add_standings(section, _("Waiting to return"), status->pools);
    gd_add_standings(section, _("Victory"), status->victory);
    return TRUE;
}
