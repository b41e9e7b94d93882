#include "plot-drawing.h"

#include "state.h"

#define KEY_SAMPLE 26.0
#define MOST_KEY_ROWS 4

/* The area inside the axes, and the values that it spans. */
typedef struct {
    double x, y, width, height;
    guint steps;
    gint64 tick, top;
} Axes;

/* Each series has its own dashes and its own marker, for a printer with no colour. */
static void ink_stroke(GdInk *ink, const GdSeries *series, guint index, double x, double y,
                       double to_x, double to_y)
{
    static const float dashes[] = {0, 6, 1.5F};
    gd_ink_shape(ink, GD_MARK_LINE, x, y, to_x - x, to_y - y, series->colour, 1.6)->dash =
        dashes[index % G_N_ELEMENTS(dashes)];
}

static void ink_point(GdInk *ink, const GdSeries *series, guint index, double x, double y)
{
    GdMarkKind kind = index % 2 ? GD_MARK_BOX : GD_MARK_OVAL;
    gd_ink_shape(ink, kind, x - 2.7, y - 2.7, 5.4, 5.4, series->colour, 0);
    if (index % 4 >= 2)
        gd_ink_shape(ink, kind, x - 1.5, y - 1.5, 3, 3, GD_WHITE, 0);
}

/* Returns its height. */
static double ink_key(GdInk *ink, const GdPlot *plot, double width)
{
    GdType type = {.size = GD_SMALLEST_TYPE, .max_lines = 1};
    double leading = gd_type_leading(type) + 2;
    double x = 0;
    int row = 0;
    for (guint i = 0; i < plot->series->len; i++) {
        const GdSeries *series = plot->series->pdata[i];
        double natural = gd_ink_measure(ink, series->name, type);
        double own = MIN(natural, width - KEY_SAMPLE - 4);
        if (x > 0 && x + KEY_SAMPLE + 4 + own > width) {
            if (row + 1 == MOST_KEY_ROWS)
                break;
            x = 0;
            row++;
        }
        double y = row * leading;
        ink_stroke(ink, series, i, x, y + 5.5, x + KEY_SAMPLE, y + 5.5);
        ink_point(ink, series, i, x + KEY_SAMPLE / 2, y + 5.5);
        gd_ink_text(ink, series->name, type, x + KEY_SAMPLE + 4, y, own);
        x += KEY_SAMPLE + own + 20;
    }
    return (row + 1) * leading;
}

/* About five lines of grid, at 1, 2 or 5 times a power of ten. */
static void choose_scale(Axes *axes, const GdPlot *plot)
{
    gint64 most = 1;
    GD_EACH (GdSeries, series, plot->series)
        for (guint i = 0; i < series->values->len; i++)
            most = CLAMP(g_array_index(series->values, gint64, i), most, G_MAXINT64 / 100);
    axes->tick = 1;
    for (int round = 0; axes->tick * 6 < most; round++)
        axes->tick = round % 3 == 1 ? axes->tick / 2 * 5 : axes->tick * 2;
    axes->top = (most + axes->tick - 1) / axes->tick * axes->tick;
}

static double x_of(const Axes *axes, guint step)
{
    return axes->x + axes->width * (step + 0.5) / axes->steps;
}

static double y_of(const Axes *axes, gint64 value)
{
    return axes->y + axes->height * (1 - (double)CLAMP(value, 0, axes->top) / (double)axes->top);
}

static void ink_grid(GdInk *ink, const Axes *axes)
{
    for (gint64 value = 0; value <= axes->top; value += axes->tick) {
        g_autofree char *label = g_strdup_printf("%" G_GINT64_FORMAT, value);
        double y = y_of(axes, value);
        gd_ink_shape(ink, GD_MARK_LINE, axes->x, y, axes->width, 0, value ? GD_RULE : GD_BLACK,
                     value ? 0.4 : 0.8);
        gd_ink_text(ink, label, (GdType){GD_STYLE_QUIET, .align = PANGO_ALIGN_RIGHT}, 0, y - 5.5,
                    axes->x - 4);
    }
}

/* Labels as many steps as there is room for. */
static void ink_steps(GdInk *ink, const GdPlot *plot, const Axes *axes)
{
    GdType type = {GD_STYLE_QUIET, .align = PANGO_ALIGN_CENTER, .max_lines = 1};
    double widest = 0;
    GD_EACH (char, label, plot->steps) {
        double natural = gd_ink_measure(ink, label, type);
        widest = CLAMP(natural, widest, 90);
    }
    double pitch = axes->width / axes->steps;
    guint every = (guint)((widest + 6) / pitch) + 1;
    double width = MIN(every * pitch - 2, axes->width);
    double y = axes->y + axes->height;
    for (guint i = 0; i < plot->steps->len; i += every) {
        double natural = gd_ink_measure(ink, plot->steps->pdata[i], type);
        double own = MIN(natural, width);
        double x = CLAMP(x_of(axes, i) - own / 2, 0, axes->x + axes->width - own);
        gd_ink_shape(ink, GD_MARK_LINE, x_of(axes, i), y, 0, 3, GD_BLACK, 0.5);
        gd_ink_text(ink, plot->steps->pdata[i], type, x, y + 4, own);
    }
    gd_ink_text(ink, plot->x_title, type, axes->x, y + 16, axes->width);
}

static void ink_series(GdInk *ink, const GdSeries *series, guint index, const Axes *axes)
{
    const gint64 *values = (const gint64 *)(gpointer)series->values->data;
    guint count = MIN(series->values->len, axes->steps);
    guint every = axes->steps / 40 + 1;
    for (guint i = 1; i < count; i++)
        ink_stroke(ink, series, index, x_of(axes, i - 1), y_of(axes, values[i - 1]), x_of(axes, i),
                   y_of(axes, values[i]));
    for (guint i = 0; i < count; i += every)
        ink_point(ink, series, index, x_of(axes, i), y_of(axes, values[i]));
}

void gd_ink_plot(GdInk *ink, const GdPlot *plot, double width, double height)
{
    Axes axes = {.steps = MAX(plot->steps->len, 1)};
    choose_scale(&axes, plot);
    g_autofree char *top = g_strdup_printf("%" G_GINT64_FORMAT, axes.top);
    GdType title = {GD_STYLE_QUIET, .max_lines = 1};
    axes.x = gd_ink_measure(ink, top, title) + 8;
    axes.y = ink_key(ink, plot, width) + 2;
    axes.y += gd_ink_text(ink, plot->y_title, title, 0, axes.y, width) + 8;
    axes.width = MAX(width - axes.x, 1);
    axes.height = MAX(height - axes.y - 28, 1);
    ink_grid(ink, &axes);
    ink_steps(ink, plot, &axes);
    for (guint i = 0; i < plot->series->len; i++)
        ink_series(ink, plot->series->pdata[i], i, &axes);
}

void gd_plot_draw(const GdPlot *plot, cairo_t *cr, double width, double height, gboolean dark)
{
    g_autoptr(GdInk) ink = gd_ink_new();
    gd_ink_plot(ink, plot, width, height);
    cairo_save(cr);
    gd_ink_draw(ink, cr, 0, ink->marks->len, dark);
    cairo_restore(cr);
}
