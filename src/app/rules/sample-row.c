#include "sample-row.h"

#include "pick-list.h"
#include "widgets.h"

#define MOST_FIGURES 1000
#define MOST_COUNTED 10 /* the menu has a counter's values up to this */

struct _GdSampleRow {
    GtkBox parent;
    GtkWidget *type, *figures, *marker;
    GPtrArray *types, *markers; /* GdSuggestion */
    GdSample sample;
    guint index;
};

G_DEFINE_FINAL_TYPE(GdSampleRow, gd_sample_row, GTK_TYPE_BOX)

static guint changed_signal;

GdSample gd_sample_row_get(GdSampleRow *self)
{
    int figures = 0;
    gd_parse_int(gtk_editable_get_text(GTK_EDITABLE(self->figures)), &figures);
    return (GdSample){g_strdup(self->sample.type), CLAMP(figures, 0, MOST_FIGURES),
                      g_strdup(self->sample.marker)};
}

static void offer_counter(GPtrArray *offers, const GdField *field)
{
    if (field->is_state || field->choices || field->form != GD_FIELD_PLAIN || field->track)
        return;
    for (int count = MAX(field->min, 0); count <= MIN(field->max, MOST_COUNTED); count++) {
        g_autofree char *words = g_strdup_printf("%s %d", gd_label(field->label), count);
        g_autofree char *value = g_strdup_printf("%s=%d", field->id, count);
        gd_suggestions_add(offers, words, value);
    }
}

void gd_sample_row_show(GdSampleRow *self, const GdView *view)
{
    const GdThing *unit = gd_state_find(view->state, gd_sample_id(self->index));
    gtk_widget_set_visible(GTK_WIDGET(self), unit != NULL);
    if (!unit)
        return;
    g_clear_pointer(&self->types, g_ptr_array_unref);
    g_clear_pointer(&self->markers, g_ptr_array_unref);
    self->types = gd_suggestions_new();
    self->markers = gd_suggestions_new();
    GD_EACH (GdUnitType, type, view->rules->types)
        gd_suggestions_add(self->types, gd_label(type->label), type->id);
    const char *marker = gd_suggestions_add(self->markers, _("no marker"), "")->words;
    GD_EACH (GdField, field, view->rules->fields) {
        if (field->is_state && !field->quiet && gd_field_fits(field, unit))
            gd_suggestions_add(self->markers, gd_label(field->label), field->id);
    }
    GD_EACH (GdField, field, view->rules->fields) {
        if (!field->quiet && gd_field_fits(field, unit))
            offer_counter(self->markers, field);
    }
    GD_EACH (GdSuggestion, offer, self->markers) {
        if (g_strcmp0(offer->value, self->sample.marker) == 0)
            marker = offer->words;
    }

    g_autofree char *name = gd_thing_name(unit);
    g_autofree char *figures = g_strdup_printf("%d", gd_unit_figures(unit));
    gd_choice_button_show(self->type, self->index == 0 ? _("Red") : _("Blue"), name);
    gd_choice_button_show(self->marker, _("Marker"), marker);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->figures), figures);
    gtk_widget_set_sensitive(self->type, self->types->len > 0);
    gtk_widget_set_visible(self->marker, self->markers->len > 1);
}

static void announce(GdSampleRow *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void on_type_picked(gpointer data, const GdSuggestion *type)
{
    GdSampleRow *self = data;
    g_free(self->sample.type);
    self->sample.type = g_strdup(type->value);
    announce(self);
}

static void on_marker_picked(gpointer data, const GdSuggestion *marker)
{
    GdSampleRow *self = data;
    g_free(self->sample.marker);
    self->sample.marker = g_strdup(marker->value);
    announce(self);
}

static void on_clicked(GdSampleRow *self, GtkWidget *button)
{
    gboolean of_type = button == self->type;
    gd_pick_list_show(button, g_ptr_array_ref(of_type ? self->types : self->markers),
                      of_type ? on_type_picked : on_marker_picked, self);
}

GtkWidget *gd_sample_row_new(guint index)
{
    GdSampleRow *self = g_object_new(GD_TYPE_SAMPLE_ROW, "spacing", 4, NULL);
    self->index = index;
    self->type = gd_choice_button_new();
    self->marker = gd_choice_button_new();
    self->figures = g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3,
                                 "tooltip-text", _("Figures"), NULL);
    gtk_widget_add_css_class(self->figures, "blank");
    gd_name_widget(self->figures, _("Figures"));
    gtk_widget_set_hexpand(self->type, TRUE);
    GtkWidget *side = gd_short_label(index == 0 ? _("Red") : _("Blue"), "field-label");
    gtk_label_set_width_chars(GTK_LABEL(side), 5);
    gtk_box_append(GTK_BOX(self), side);
    gtk_box_append(GTK_BOX(self), self->figures);
    gtk_box_append(GTK_BOX(self), self->type);
    gtk_box_append(GTK_BOX(self), self->marker);
    g_signal_connect_swapped(self->type, "clicked", G_CALLBACK(on_clicked), self);
    g_signal_connect_swapped(self->marker, "clicked", G_CALLBACK(on_clicked), self);
    g_signal_connect_swapped(self->figures, "changed", G_CALLBACK(announce), self);
    return GTK_WIDGET(self);
}

static void gd_sample_row_finalize(GObject *object)
{
    GdSampleRow *self = GD_SAMPLE_ROW(object);
    g_clear_pointer(&self->types, g_ptr_array_unref);
    g_clear_pointer(&self->markers, g_ptr_array_unref);
    g_free(self->sample.type);
    g_free(self->sample.marker);
    G_OBJECT_CLASS(gd_sample_row_parent_class)->finalize(object);
}

static void gd_sample_row_class_init(GdSampleRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gd_sample_row_finalize;
    changed_signal = gd_plain_signal(class, "changed");
}

static void gd_sample_row_init(GdSampleRow *self)
{
}
