#include "ways.h"

#define SPENT 1e-16L /* a chance too small to carry round a loop again */

/* Each way comes after all that it leads to without a lap. */
static GPtrArray *list_last_first(GdWay *start)
{
    GPtrArray *order = g_ptr_array_new();
    g_autoptr(GPtrArray) roots = g_ptr_array_new();
    g_autoptr(GPtrArray) stack = g_ptr_array_new();

    g_ptr_array_add(roots, start);
    GD_EACH (GdWay, root, roots) {
        if (!root->visited) {
            root->visited = 1;
            g_ptr_array_add(stack, root);
        }
        while (stack->len > 0) {
            GdWay *way = stack->pdata[stack->len - 1];

            if (way->visited > way->n_branches) {
                g_ptr_array_add(order, g_ptr_array_steal_index(stack, stack->len - 1));
                continue;
            }
            GdWay *to = way->branches[way->visited++ - 1].to;
            if (way->laps) {
                g_ptr_array_add(roots, to);
            } else if (!to->visited) {
                to->visited = 1;
                g_ptr_array_add(stack, to);
            }
        }
    }
    return order;
}

/* Returns the chance that goes on to another lap. */
static long double spread(const GPtrArray *order)
{
    long double going_on = 0;

    for (guint i = order->len; i-- > 0;) {
        GdWay *way = order->pdata[i];

        way->total += way->chance;
        if (way->laps) {
            way->branches->to->next_lap += way->chance;
            going_on += way->chance;
            continue;
        }
        for (guint j = 0; j < way->n_branches && way->chance > 0; j++)
            way->branches[j].to->chance += way->chance * way->branches[j].chance;
    }
    GD_EACH (GdWay, way, order) {
        way->chance = way->next_lap;
        way->next_lap = 0;
    }
    return going_on;
}

double gd_ways_weigh(GdWay *start, int laps,
                     void (*add)(gpointer data, GdValue value, double chance), gpointer data)
{
    g_autoptr(GPtrArray) order = list_last_first(start);
    long double left_out = 1;

    start->chance = 1;
    while (spread(order) > SPENT && laps > 0)
        laps--;
    GD_EACH (GdWay, way, order) {
        if (way->ends) {
            add(data, way->value, (double)way->total);
            left_out -= way->total;
        }
    }
    return (double)left_out;
}
