#include "roster-row.h"

#include "strength.h"
#include "widgets.h"
#include "wrap-box.h"

#define MOST_NAMED 12

struct _GdRosterRow {
    GtkBox parent;
    GtkWidget *number, *name, *count, *strength, *details, *named;
};

G_DEFINE_FINAL_TYPE(GdRosterRow, gd_roster_row, GTK_TYPE_BOX)

GtkWidget *gd_roster_row_new(void)
{
    return g_object_new(GD_TYPE_ROSTER_ROW, NULL);
}

const char *gd_figure_fate(const GdThing *figure)
{
    const char *status = gd_get_text(figure, FACT_STATUS);
    int loss = status ? gd_loss_find(status) : -1;
    return loss >= 0 ? gd_label(gd_loss_kinds[loss].label) : status;
}

static GtkWidget *make_detail(void)
{
    return gd_short_label(NULL, NULL);
}

static void set_markup(gpointer label, const char *markup)
{
    if (!gtk_label_get_use_markup(label) || !g_str_equal(markup, gtk_label_get_label(label)))
        gtk_label_set_markup(label, markup);
}

static void add_chip(GdRefill *details, const char *words)
{
    g_autofree char *markup = g_markup_escape_text(words, -1);
    GtkWidget *chip = gd_refill_next(details);
    set_markup(chip, markup);
    gd_set_css_class(chip, "chip", TRUE);
}

static void add_stat(GdRefill *details, const GdField *field, const GdThing *thing)
{
    GdValue value = gd_get(thing, field->key);
    if (value.type != GD_VALUE_NUMBER && value.type != GD_VALUE_TEXT)
        return;
    g_autofree char *text = gd_field_describe(field, value);
    g_autofree char *words = gd_text_render(text);
    g_autofree char *markup =
        g_markup_printf_escaped("%s <b>%s</b>", gd_label(field->label), words);
    GtkWidget *label = gd_refill_next(details);
    set_markup(label, markup);
    gd_set_css_class(label, "chip", FALSE);
}

static void add_fields(GdRefill *details, const GdRules *rules, const GdThing *thing)
{
    GD_EACH (const GdField, field, rules->fields)
        if (!field->quiet && !field->is_state && field->of == thing->kind)
            add_stat(details, field, thing);
    GD_EACH (const GdField, field, rules->fields) {
        gboolean its = field->of == thing->kind ||
                       (field->of == GD_KIND_FIGURE && thing->kind == GD_KIND_UNIT);
        g_autofree char *chip =
            its && field->is_state && !field->quiet ? gd_field_chip(field, thing) : NULL;
        if (chip)
            add_chip(details, chip);
    }
}

/* Why a unit is not in play, unless a state of the rules says so already. */
static char *absence(const GdRules *rules, const GdThing *unit)
{
    if (gd_is(unit, FACT_PLACE, "held") && gd_has(unit, FACT_ARRIVES))
        return g_strdup_printf(_("Arrives on turn %d"), gd_get_int(unit, FACT_ARRIVES));
    if (gd_has(unit, FACT_PLACE))
        return g_strdup(gd_is(unit, FACT_PLACE, "held") ? _("Off the table") : _("In reserve"));
    const GdField *out = gd_rules_field(rules, FACT_OUT);
    gboolean said = gd_has(unit, FACT_OUT) && out && g_str_equal(out->key, FACT_OUT) && !out->quiet;
    return gd_unit_in_play(unit) || said ? NULL : g_strdup(_("Out"));
}

static void show_details(GdRosterRow *self, const GdRules *rules, const GdThing *thing)
{
    GdRefill details = gd_refill_begin(self->details, make_detail);
    GtkWidget *first = details.next;
    add_fields(&details, rules, thing);
    g_autofree char *why = thing->kind == GD_KIND_UNIT ? absence(rules, thing) : NULL;
    if (why)
        add_chip(&details, why);
    gboolean any =
        first ? details.next != first : gtk_widget_get_first_child(self->details) != NULL;
    gd_refill_end(&details);
    gtk_widget_set_visible(self->details, any);
}

static void show_named(GdRosterRow *self, const GdThing *unit)
{
    g_autoptr(GString) markup = g_string_new(NULL);
    int listed = 0;
    GD_EACH (const GdThing, figure, gd_thing_children(unit)) {
        if (figure->kind != GD_KIND_FIGURE || !gd_has(figure, FACT_NAME) || listed++ >= MOST_NAMED)
            continue;
        g_autofree char *name = gd_thing_name(figure);
        const char *fate = gd_figure_fate(figure);
        g_autofree char *one = fate ? g_markup_printf_escaped("<s>%s</s> (%s)", name, fate)
                                    : g_markup_escape_text(name, -1);
        g_string_append_printf(markup, "%s%s", markup->len ? ", " : "", one);
    }
    g_string_append(markup, listed > MOST_NAMED ? "…" : "");
    set_markup(self->named, markup->str);
    gtk_widget_set_visible(self->named, listed > 0);
}

static void show_strength(GdRosterRow *self, const GdThing *thing)
{
    gint64 able = 0, all = 0;
    g_autoptr(GPtrArray) units = gd_thing_units(thing);
    GD_EACH (const GdThing, unit, units) {
        if (unit != thing && !gd_unit_in_battle(unit))
            continue;
        able += gd_unit_figures(unit);
        all += gd_unit_strength(unit);
    }
    g_autofree char *count = g_strdup_printf("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, able, all);
    gtk_label_set_text(GTK_LABEL(self->count), count);
    gtk_widget_set_visible(self->strength, thing->kind == GD_KIND_UNIT);
    gd_strength_set(GD_STRENGTH(self->strength), MIN(able, G_MAXINT), MIN(all, G_MAXINT));
}

static char *row_name(const GdThing *thing)
{
    g_autofree char *name = gd_thing_name(thing);
    GdThing *player = gd_has(thing, FACT_PLAYER) ? gd_thing_player(thing) : NULL;
    g_autofree char *commander = player ? gd_thing_name(player) : NULL;
    return commander ? g_strdup_printf("%s · %s", name, commander) : g_steal_pointer(&name);
}

void gd_roster_row_show(GdRosterRow *self, const GdView *view, const GdThing *thing,
                        gboolean folded)
{
    gboolean unit = thing->kind == GD_KIND_UNIT;
    g_autofree char *name = row_name(thing);
    g_autofree char *number = g_strdup_printf("%d", gd_get_int(thing, FACT_NUMBER));
    int depth = 0;
    for (const GdThing *above = thing->parent; above && above->kind == GD_KIND_COMMAND;
         above = above->parent)
        depth++;
    gtk_widget_set_margin_start(self->number, 8 * CLAMP(depth - unit, 0, 4));
    const char *arrow = folded ? "▸" : "▾";
    gtk_label_set_text(GTK_LABEL(self->number), unit ? number : arrow);
    gtk_label_set_text(GTK_LABEL(self->name), name);
    gd_set_css_class(self, "side", thing->kind == GD_KIND_SIDE);
    gd_set_css_class(self, "command", thing->kind == GD_KIND_COMMAND);
    gd_set_css_class(self, "unit", unit);
    gd_set_css_class(self, "absent", unit && !gd_unit_in_play(thing));
    show_strength(self, thing);
    show_details(self, view->rules, thing);
    show_named(self, thing);
}

static void gd_roster_row_class_init(GdRosterRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GD_TYPE_STRENGTH);
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/roster-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, number);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, name);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, count);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, strength);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, details);
    gtk_widget_class_bind_template_child(widget_class, GdRosterRow, named);
}

static void gd_roster_row_init(GdRosterRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
