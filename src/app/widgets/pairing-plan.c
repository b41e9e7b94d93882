#include "pairing-plan.h"

static GPtrArray *figures_for(const GdItem *items, int count, gboolean are_rows)
{
    GPtrArray *figures = g_ptr_array_new_with_free_func(g_free);

    for (int i = 0; i < count; i++) {
        GdPaired *figure = g_new(GdPaired, 1);
        *figure = (GdPaired){.item = &items[i], .is_row = are_rows, .dice = 1};
        g_ptr_array_add(figures, figure);
    }
    return figures;
}

GdPairingPlan *gd_pairing_plan_new(const GdQuestion *question)
{
    GdPairingPlan *plan = g_new(GdPairingPlan, 1);

    plan->rows = figures_for(question->rows, question->n_rows, TRUE);
    plan->items = figures_for(question->items, question->n_items, FALSE);
    GD_EACH (GdPaired, row, plan->rows)
        GD_EACH (GdPaired, item, plan->items)
            if (g_strcmp0(row->item->partner, item->item->id) == 0)
                row->partner = item;
    return plan;
}

void gd_pairing_plan_free(GdPairingPlan *plan)
{
    g_ptr_array_unref(plan->rows);
    g_ptr_array_unref(plan->items);
    g_free(plan);
}

GPtrArray *gd_pairing_plan_facing(const GdPairingPlan *plan, const GdPaired *figure)
{
    GPtrArray *facing = g_ptr_array_new();

    if (figure && figure->partner)
        g_ptr_array_add(facing, figure->partner);
    GD_EACH (GdPaired, row, plan->rows)
        if (row->partner == figure)
            g_ptr_array_add(facing, row);
    return facing;
}

void gd_pairing_plan_drop(GdPaired *figure, GdPaired *onto)
{
    GdPaired *before = figure->partner;

    if (!figure->is_row) {
        if (onto && onto->is_row)
            onto->partner = figure;
    } else if (onto && onto->is_row) {
        figure->partner = onto->partner;
        onto->partner = before;
    } else {
        figure->partner = onto;
    }
}

gboolean gd_pairing_plan_is_even(const GdPairingPlan *plan)
{
    guint most = 0, least = G_MAXUINT;

    GD_EACH (GdPaired, item, plan->items) {
        g_autoptr(GPtrArray) facing = gd_pairing_plan_facing(plan, item);
        most = MAX(most, facing->len);
        least = MIN(least, facing->len);
    }
    return plan->items->len == 0 || most - least <= 1;
}

GArray *gd_pairing_plan_shares(const GdPairingPlan *plan, const GdPaired *figure)
{
    g_autoptr(GPtrArray) facing = gd_pairing_plan_facing(plan, figure);
    GArray *shares = g_array_new(FALSE, FALSE, sizeof(GdPairingPart));
    int faces = figure->item->shares;
    int dice = CLAMP(figure->dice, 1, MAX(faces, 1));

    if (facing->len == 0 || (dice == 1 && figure->aim % facing->len == 0))
        return shares;
    for (int i = 0; i < dice; i++) {
        GdPairingPart share = {facing->pdata[(figure->aim + i) % facing->len],
                               faces / dice + (i < faces % dice)};
        g_array_append_val(shares, share);
    }
    GdPairingPart *first = &g_array_index(shares, GdPairingPart, 0);
    for (int lean = figure->lean, i = dice - 1; i > 0; i--) {
        int moved = MIN(lean, first[i].faces - 1);
        first[i].faces -= moved;
        first->faces += moved;
        lean -= moved;
    }
    return shares;
}

char *gd_pairing_plan_answer(const GdPairingPlan *plan)
{
    GString *answer = g_string_new(NULL);

    GD_EACH (GdPaired, row, plan->rows)
        g_string_append_printf(answer, "%s%s>%s", answer->len ? "," : "", row->item->id,
                               row->partner ? row->partner->item->id : "-");
    return g_string_free(answer, FALSE);
}

static void append_splits(GString *answer, const GdPairingPlan *plan, const GPtrArray *figures)
{
    GD_EACH (GdPaired, figure, figures) {
        g_autoptr(GArray) shares = gd_pairing_plan_shares(plan, figure);
        for (guint i = 0; i < shares->len; i++) {
            const GdPairingPart *share = &g_array_index(shares, GdPairingPart, i);
            g_string_append_printf(answer, "%s%s>%s", answer->len ? ", " : "", figure->item->id,
                                   share->target->item->id);
            if (shares->len > 1)
                g_string_append_printf(answer, ":%d", share->faces);
        }
    }
}

char *gd_pairing_plan_splits(const GdPairingPlan *plan)
{
    GString *answer = g_string_new(NULL);

    append_splits(answer, plan, plan->rows);
    append_splits(answer, plan, plan->items);
    return g_string_free(answer, FALSE);
}
