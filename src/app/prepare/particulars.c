#include "particulars.h"

#include "call.h"
#include "colour.h"
#include "rules.h"
#include "widgets.h"
#include "wrap-box.h"

typedef struct {
    const char *label, *procedure, *input, *key;
} Particular;

static const Particular general = {N_("General"), GD_BUILT_IN "appoint", "general", FACT_GENERAL};
static const Particular cost = {N_("Cost in points"), GD_BUILT_IN "price", "points", FACT_POINTS};
static const Particular limit = {N_("Limit of points"), GD_BUILT_IN "limit-points", "points",
                                 FACT_POINTS_LIMIT};

static void on_enter(GtkWidget *entry)
{
    gtk_widget_activate_action(entry, "panel.apply", NULL);
}

static void add_entry(GtkWidget *box, const Particular *particular, const GPtrArray *things)
{
    GdValue value = gd_get(things->pdata[0], particular->key);
    GD_EACH (GdThing, thing, things)
        if (!gd_value_equal(value, gd_get(thing, particular->key)))
            value = GD_NO_VALUE;
    char *shown = gd_value_to_string(value);
    GObject *entry = g_object_new(GTK_TYPE_ENTRY, "text", shown, "width-chars", 7, NULL);
    if (particular != &general)
        g_object_set(entry, "halign", GTK_ALIGN_START, "max-width-chars", 7, NULL);
    g_object_set_data(entry, "particular", (gpointer)particular);
    g_object_set_data_full(entry, "shown", shown, g_free);
    g_object_set_data_full(entry, "things", gd_things_ids(things), g_free);
    g_signal_connect(entry, "activate", G_CALLBACK(on_enter), NULL);
    gd_name_widget(entry, _(particular->label));
    gtk_box_append(GTK_BOX(box), gd_short_label(_(particular->label), "field-label"));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(entry));
}

static void act(GtkWidget *button, const GdCall *call)
{
    g_autofree char *line = gd_call_to_line(call);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", line);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "editor.do");
}

static void add_colours(GtkWidget *box, const GdThing *side)
{
    GtkWidget *swatches = gd_wrap_box_new(4);
    g_autoptr(GdCall) call = gd_call_new(GD_BUILT_IN "colour");
    gd_call_set(call, "side", side->id);
    for (const GdColour *colour = gd_colours; colour->id; colour++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "tooltip-text", _(colour->label), NULL);
        if (colour == gd_side_colour(side))
            gtk_button_set_icon_name(GTK_BUTTON(button), "object-select-symbolic");
        gd_name_widget(button, _(colour->label));
        gtk_widget_add_css_class(button, "swatch");
        gd_set_colour(button, colour);
        gd_call_set(call, "colour", colour->id);
        act(button, call);
        gtk_widget_set_parent(button, swatches);
    }
    gtk_box_append(GTK_BOX(box), gd_short_label(_("Colour"), "field-label"));
    gtk_box_append(GTK_BOX(box), swatches);
}

static void add_words(GtkWidget *box, const char *label, const char *words)
{
    GtkWidget *text = gd_wrapped_label(words, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(text), 1);
    gtk_box_append(GTK_BOX(box), gd_short_label(label, "field-label"));
    gtk_box_append(GTK_BOX(box), text);
}

static void add_imported(GtkWidget *box, const GdThing *unit)
{
    g_autofree char *men = gd_value_to_string(gd_get(unit, FACT_REAL_MEN));
    if (*men)
        add_words(box, _("Real men"), men);
    if (gd_get_text(unit, FACT_DETAILS))
        add_words(box, _("Weapons and rules"), gd_get_text(unit, FACT_DETAILS));
}

void gd_particulars_fill(GtkWidget *box, const GPtrArray *things)
{
    gd_unparent_children(box);
    const GdThing *first = things && things->len ? things->pdata[0] : NULL;
    if (!first || first->kind == GD_KIND_FIGURE)
        return;
    gboolean alone = things->len == 1, is_unit = first->kind == GD_KIND_UNIT;
    if (alone && !is_unit)
        add_entry(box, &general, things);
    add_entry(box, is_unit ? &cost : &limit, things);
    if (alone && first->kind == GD_KIND_SIDE)
        add_colours(box, first);
    if (alone && is_unit)
        add_imported(box, first);
}

GPtrArray *gd_particulars_changes(GtkWidget *box)
{
    GPtrArray *calls = g_ptr_array_new_with_free_func((GDestroyNotify)gd_call_free);
    for (GtkWidget *child = gtk_widget_get_first_child(box); child;
         child = gtk_widget_get_next_sibling(child)) {
        const Particular *particular = g_object_get_data(G_OBJECT(child), "particular");
        const char *typed = particular ? gtk_editable_get_text(GTK_EDITABLE(child)) : NULL;
        if (!typed || g_str_equal(typed, g_object_get_data(G_OBJECT(child), "shown")))
            continue;
        GdCall *call = gd_call_new(particular->procedure);
        gd_call_set(call, "unit", g_object_get_data(G_OBJECT(child), "things"));
        gd_call_set(call, particular->input, typed);
        g_ptr_array_add(calls, call);
    }
    return calls;
}
