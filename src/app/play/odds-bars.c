#include "odds-bars.h"

#include "widgets.h"

#define MAX_BARS 11
#define FEW_BARS 6    /* up to this many have room for a decimal */
#define MANY_BARS 9   /* from this many on, a narrow panel needs smaller figures */
#define BAR_HEIGHT 30 /* of the tallest */
#define TAIL 0.01     /* the numbers at each end that make up less than this share one bar */

typedef struct {
    char *label;
    double chance;
} Bar;

static void clear_bar(gpointer bar)
{
    g_free(((Bar *)bar)->label);
}

static void add_bar(GArray *bars, char *label, double chance)
{
    Bar bar = {label, chance};

    g_array_append_val(bars, bar);
}

/* Neighbouring numbers share a bar, and the first and last bars take the tails. */
static void add_ranges(GArray *bars, const GdValueChance *shares, int count, int room)
{
    int first = 0, last = count - 1;

    for (double tail = shares[first].chance; first < last && tail < TAIL;)
        tail += shares[++first].chance;
    for (double tail = shares[last].chance; last > first && tail < TAIL;)
        tail += shares[--last].chance;

    int step = (last - first) / room + 1;
    for (int from = first; from <= last; from += step) {
        gboolean is_first = from == first, is_last = from + step > last;
        int to = MIN(from + step - 1, last);
        int low = shares[from].value.number, high = shares[to].value.number;
        double chance = 0;

        for (int i = is_first ? 0 : from; i <= (is_last ? count - 1 : to); i++)
            chance += shares[i].chance;
        if (is_first && !is_last && first > 0)
            add_bar(bars, g_strdup_printf("≤%d", high), chance);
        else if (is_last && !is_first && last < count - 1)
            add_bar(bars, g_strdup_printf("≥%d", low), chance);
        else if (low == high)
            add_bar(bars, g_strdup_printf("%d", low), chance);
        else
            add_bar(bars, g_strdup_printf("%d–%d", low, high), chance);
    }
}

static GArray *bars_of(const GdSpread *spread, const GdRules *rules)
{
    GArray *bars = g_array_new(FALSE, FALSE, sizeof(Bar));
    const GdValueChance *shares = (const GdValueChance *)spread->shown->data;
    int count = (int)spread->shown->len;

    g_array_set_clear_func(bars, clear_bar);
    for (int at = 0; at < count;) {
        int numbers = 0;

        while (at + numbers < count && shares[at + numbers].value.type == GD_VALUE_NUMBER)
            numbers++;
        if (numbers > MAX_BARS) {
            add_ranges(bars, shares + at, numbers, numbers > 2 * MAX_BARS ? 8 : MAX_BARS);
            at += numbers;
        } else if (bars->len <= MAX_BARS) {
            add_bar(bars, gd_value_chance_label(&shares[at], rules), shares[at].chance);
            at++;
        } else {
            Bar *rest = &g_array_index(bars, Bar, bars->len - 1);

            g_free(rest->label);
            *rest = (Bar){g_strdup(_("Others")), rest->chance + shares[at++].chance};
        }
    }
    return bars;
}

static GtkWidget *centred_label(const char *words, const char *classes)
{
    GtkWidget *label = gd_short_label(words, classes);

    gtk_label_set_xalign(GTK_LABEL(label), 0.5F);
    return label;
}

static char *format_briefly(double chance)
{
    const char *sign = "";
    if (chance < 0.005)
        sign = "<";
    else if (chance >= 0.995)
        sign = ">";

    /* Translators: a percentage, after “<”, “>” or nothing. */
    return g_strdup_printf(_("%s%d%%"), sign, CLAMP((int)(chance * 100 + 0.5), 1, 99));
}

static GtkWidget *column_new(const Bar *bar, double tallest, guint count)
{
    GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    GtkWidget *block = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_autofree char *exact = gd_chance_format(bar->chance);
    g_autofree char *brief = format_briefly(bar->chance);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), bar->label, exact);

    gtk_widget_add_css_class(block, "odds-bar");
    gtk_widget_set_size_request(block, -1, 1 + (int)(BAR_HEIGHT * bar->chance / tallest));
    GtkWidget *share = centred_label(count <= FEW_BARS ? exact : brief, "caption numeric");
    if (count >= MANY_BARS) {
        g_autoptr(PangoAttrList) smaller = pango_attr_list_new();

        pango_attr_list_insert(smaller, pango_attr_scale_new(PANGO_SCALE_SMALL));
        gtk_label_set_attributes(GTK_LABEL(share), smaller);
    }
    gtk_box_append(GTK_BOX(column), share);
    gtk_box_append(GTK_BOX(column), block);
    gtk_box_append(GTK_BOX(column), centred_label(bar->label, "caption-heading"));
    gtk_widget_set_valign(column, GTK_ALIGN_END);
    gtk_widget_set_tooltip_text(column, name);
    gd_name_widget(column, name);
    return column;
}

static GtkWidget *heading_new(const GdSpread *spread)
{
    g_autofree char *margin = gd_spread_describe_margin(spread);
    g_autoptr(GString) words = g_string_new(NULL);
    double mean;

    g_string_printf(words, _("Odds: %s (%s)"), gd_label(spread->label), margin);
    if (gd_spread_mean(spread, &mean)) {
        g_string_append(words, " · ");
        /* An even contest would otherwise read “-0.0”. */
        g_string_append_printf(words, _("Average %.1f"), ABS(mean) < 0.05 ? 0.0 : mean);
    }
    return gd_short_label(words->str, "caption");
}

GtkWidget *gd_odds_bars_new(const GdSpread *spread, const GdRules *rules)
{
    g_autoptr(GArray) bars = bars_of(spread, rules);
    GtkWidget *chart = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, bars->len >= MANY_BARS ? 1 : 4);
    double tallest = G_MINDOUBLE;

    for (guint i = 0; i < bars->len; i++)
        tallest = MAX(tallest, g_array_index(bars, Bar, i).chance);
    for (guint i = 0; i < bars->len; i++)
        gtk_box_append(GTK_BOX(row), column_new(&g_array_index(bars, Bar, i), tallest, bars->len));
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    gtk_box_append(GTK_BOX(chart), heading_new(spread));
    gtk_box_append(GTK_BOX(chart), row);
    return chart;
}
