#include "amount.h"

#include "cues.h"
#include "widgets.h"
#include "wrap-box.h"

struct _GdAmount {
    GtkBox parent;
    GtkEditable *entry;
    GtkWidget *buttons;
    const GdInput *input;
};

G_DEFINE_FINAL_TYPE(GdAmount, gd_amount, GTK_TYPE_BOX)

char *gd_bare_distance(const char *value, GdScale scale)
{
    g_autofree char *bare = g_strndup(value, strspn(value, "0123456789.,"));
    int whole, part;
    gboolean same = gd_distance_parse(value, scale, &whole) &&
                    gd_distance_parse(bare, scale, &part) && whole == part;
    return same ? g_steal_pointer(&bare) : g_strdup(value);
}

static void on_set(GtkWidget *widget, const char *action, GVariant *text)
{
    gtk_editable_set_text(GD_AMOUNT(widget)->entry, g_variant_get_string(text, NULL));
}

static void on_step(GtkWidget *widget, const char *action, GVariant *sign)
{
    GdAmount *self = GD_AMOUNT(widget);
    const GdInput *input = self->input;
    const char *text = gtk_editable_get_text(self->entry);
    int number = 0;
    if (*text && !gd_parse_int(text, &number))
        return;
    number += g_str_equal(g_variant_get_string(sign, NULL), "+") ? 1 : -1;
    number = CLAMP(number, input->min, input->max > input->min ? input->max : GD_MAX_NUMBER);
    g_autofree char *digits = g_strdup_printf("%d", number);
    gtk_editable_set_text(self->entry, digits);
}

static GtkWidget *make_button(void)
{
    GtkWidget *button = gd_pointer_button("band");
    gtk_widget_set_valign(button, GTK_ALIGN_FILL);
    gtk_button_set_child(GTK_BUTTON(button),
                         g_object_new(GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                                      PANGO_ELLIPSIZE_END, NULL));
    return button;
}

static void add_button(GdRefill *buttons, const char *markup, const char *name, const char *value,
                       gboolean chosen)
{
    GtkWidget *button = gd_refill_next(buttons);
    gd_label_show_markup(gtk_button_get_child(GTK_BUTTON(button)), markup);
    gd_name_widget(button, name);
    gd_button_aim(button, "amount.set", value);
    gd_set_css_class(button, "chosen", chosen);
}

static void add_bands(GdAmount *self, GdRefill *buttons, const GArray *bands, GdScale scale)
{
    int distance = -1;
    if (!gd_distance_parse(gtk_editable_get_text(self->entry), scale, &distance))
        distance = -1;
    for (guint i = 0; i < bands->len; i++) {
        const GdBand *band = &g_array_index(bands, GdBand, i);
        g_autofree char *label = gd_text_render(band->label);
        g_autofree char *note = gd_text_render(band->note);
        g_autofree char *markup =
            g_markup_printf_escaped("%s%s<small>%s</small>", label, *note ? "\n" : "", note);
        g_autofree char *value = gd_bare_distance(band->typed, scale);
        add_button(buttons, markup, label, value, distance >= band->from && distance <= band->to);
    }
}

static void add_digits(GdAmount *self, GdRefill *buttons)
{
    for (const char *digit = "1234567890"; *digit; digit++) {
        char words[] = {*digit, '\0'};
        g_autofree char *longer = g_strconcat(gtk_editable_get_text(self->entry), words, NULL);
        add_button(buttons, words, words, longer, FALSE);
    }
    add_button(buttons, "✕", _("Clear"), "", FALSE);
}

void gd_amount_follow(GdAmount *self, GdRun *probe)
{
    if (!self->buttons)
        return;
    const GArray *bands = gd_probe_bands(probe, self->input);
    GdRefill buttons = gd_refill_begin(self->buttons, make_button);
    if (bands->len > 0)
        add_bands(self, &buttons, bands, gd_rules_scale(gd_run_rules(probe), gd_run_state(probe)));
    else
        add_digits(self, &buttons);
    gd_refill_end(&buttons);
}

static void add_step(GdAmount *self, const char *sign, const char *words, const char *name)
{
    GtkWidget *button = gd_pointer_button("step");
    gd_button_show(button, words, name);
    gd_button_aim(button, "amount.step", sign);
    gtk_widget_set_valign(button, GTK_ALIGN_FILL);
    gtk_box_append(GTK_BOX(self), button);
}

GtkWidget *gd_amount_new(GtkWidget *entry, const GdInput *input, const char *label)
{
    GdAmount *self = g_object_new(GD_TYPE_AMOUNT, NULL);
    self->entry = GTK_EDITABLE(entry);
    self->input = input;
    gtk_widget_set_valign(entry, GTK_ALIGN_START);
    gtk_box_append(GTK_BOX(self), entry);
    if (input->type == GD_INPUT_DISTANCE) {
        self->buttons = gd_wrap_box_new(4);
        gtk_box_set_spacing(GTK_BOX(self), 6);
        gtk_box_append(GTK_BOX(self), self->buttons);
    } else {
        g_autofree char *less = g_strdup_printf(_("%s: one less"), label);
        g_autofree char *more = g_strdup_printf(_("%s: one more"), label);
        gtk_widget_add_css_class(GTK_WIDGET(self), "linked");
        add_step(self, "-", "−", less);
        add_step(self, "+", "+", more);
    }
    return GTK_WIDGET(self);
}

static void gd_amount_class_init(GdAmountClass *class)
{
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "amount.set", "s", on_set);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "amount.step", "s", on_step);
}

static void gd_amount_init(GdAmount *self)
{
}
