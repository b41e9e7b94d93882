#include "fallen.h"

const GPtrArray *gd_named_figures(GdRun *run, const GdThing *unit)
{
    GPtrArray *named = gd_list(run);
    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        if (gd_figure_is_able(figure) && gd_has(figure, FACT_NAME))
            g_ptr_array_add(named, figure);
    }
    return named;
}

const char *gd_fallen_phrase(GdRun *run, int count, const GPtrArray *named)
{
    g_autoptr(GString) names = g_string_new(NULL);
    int fallen = 0;
    GD_EACH (GdThing, figure, named) {
        if (!gd_figure_is_able(figure))
            g_string_append_printf(names, "%s%s", fallen++ ? ", " : "", gd_title(run, figure));
    }
    const char *figures = gd_plural(run, "%d figure", "%d figures", count);
    if (fallen == 0)
        return figures;
    if (fallen == count)
        return gd_format(run, "%s", names->str);
    /* Translators: it stands in "Take ... off Lancers 1". */
    return gd_phrase(run, "%s, including %s,", figures, names->str);
}
