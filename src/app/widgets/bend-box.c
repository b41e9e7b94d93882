#include "bend-box.h"

#include "amount.h"
#include "widgets.h"
#include "wrap-box.h"

enum { MODIFIER, EXTRA_DICE, ROLL, REASON, N_ENTRIES };

static const GdInput inputs[N_ENTRIES] = {
    [MODIFIER] = {"modifier", N_("Modifier (+ helps)"), .type = GD_INPUT_NUMBER, .min = -99,
                  .max = 99},
    [EXTRA_DICE] = {"extra-dice", N_("Extra dice"), .type = GD_INPUT_NUMBER, .min = -99, .max = 99},
    [ROLL] = {"roll", N_("On which roll"), .type = GD_INPUT_NUMBER, .min = 1, .max = 99},
    [REASON] = {"reason", N_("Reason"), .type = GD_INPUT_TEXT},
};

struct _GdBendBox {
    GtkBox parent;
    GtkEditable *entries[N_ENTRIES]; /* made when first shown */
    GtkWidget *which_roll;
    int roll; /* that it was set to */
    gboolean is_fixed, is_setting;
};

G_DEFINE_FINAL_TYPE(GdBendBox, gd_bend_box, GTK_TYPE_BOX)

enum { CHANGED, ACTIVATE, N_SIGNALS };
static guint signals[N_SIGNALS];

static void on_changed(GdBendBox *self)
{
    if (!self->is_setting)
        g_signal_emit(self, signals[CHANGED], 0);
}

static void on_activate(GdBendBox *self)
{
    g_signal_emit(self, signals[ACTIVATE], 0);
}

static GtkWidget *make_field(GdBendBox *self, int index)
{
    const char *label = _(inputs[index].label);
    GtkWidget *field = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars",
                                    index == REASON ? 14 : 3, NULL);
    gd_name_widget(entry, label);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_activate), self);
    gtk_widget_set_hexpand(field, index == REASON);
    gtk_box_append(GTK_BOX(field), gd_short_label(label, "field-label"));
    gtk_box_append(GTK_BOX(field),
                   index == REASON ? entry : gd_amount_new(entry, &inputs[index], label));
    self->entries[index] = GTK_EDITABLE(entry);
    return field;
}

static void build(GdBendBox *self)
{
    GtkWidget *fields = gd_wrap_box_new(8);
    gtk_widget_set_hexpand(fields, TRUE);
    for (int i = 0; i < N_ENTRIES; i++) {
        GtkWidget *field = make_field(self, i);
        gtk_widget_set_parent(field, fields);
        if (i == ROLL)
            self->which_roll = field;
    }
    gtk_box_append(GTK_BOX(self), fields);
}

static void show(GdBendBox *self, const GdBend *bend)
{
    const int numbers[] = {
        [MODIFIER] = bend->modifier, [EXTRA_DICE] = bend->extra_dice, [ROLL] = bend->roll};
    if (!self->which_roll)
        build(self);
    self->is_setting = TRUE;
    for (int i = 0; i < REASON; i++) {
        g_autofree char *digits = numbers[i] ? g_strdup_printf("%d", numbers[i]) : g_strdup("");
        gtk_editable_set_text(self->entries[i], digits);
    }
    gtk_editable_set_text(self->entries[REASON], bend->reason ? bend->reason : "");
    self->is_setting = FALSE;
    gtk_widget_set_visible(self->which_roll, !self->is_fixed);
    gtk_widget_show(GTK_WIDGET(self));
}

void gd_bend_box_set(GdBendBox *self, const GdCall *call, int roll)
{
    const GdBend *bend = gd_call_find_bend(call, roll);
    if (roll == 0 && call->bends->len > 0)
        bend = call->bends->pdata[0];
    self->is_fixed = roll > 0;
    self->roll = bend ? bend->roll : MAX(roll, 1);
    if (bend)
        show(self, bend);
    else
        gtk_widget_hide(GTK_WIDGET(self));
}

void gd_bend_box_toggle(GdBendBox *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self))) {
        gtk_widget_hide(GTK_WIDGET(self));
        on_changed(self);
        return;
    }
    show(self, &(GdBend){self->roll});
    gtk_widget_grab_focus(GTK_WIDGET(self->entries[MODIFIER]));
}

static gboolean read_number(GdBendBox *self, int index, int *number, GError **error)
{
    const GdInput *input = &inputs[index];
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->entries[index])));
    if (!*typed || (gd_parse_int(typed, number) && *number >= input->min && *number <= input->max))
        return TRUE;
    return gd_fail(error, _("%s takes a whole number from %d to %d."), _(input->label), input->min,
                   input->max);
}

gboolean gd_bend_box_apply(GdBendBox *self, GdCall *call, GError **error)
{
    GdBend bend = {MAX(self->roll, 1)};
    gd_call_bend(call, bend);
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return TRUE;
    if (!read_number(self, MODIFIER, &bend.modifier, error) ||
        !read_number(self, EXTRA_DICE, &bend.extra_dice, error) ||
        !read_number(self, ROLL, &bend.roll, error))
        return FALSE;
    bend.reason = (char *)gtk_editable_get_text(self->entries[REASON]);
    gd_call_bend(call, bend);
    return TRUE;
}

static void gd_bend_box_class_init(GdBendBoxClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "bend");
    signals[CHANGED] = gd_plain_signal(class, "changed");
    signals[ACTIVATE] = gd_plain_signal(class, "activate");
}

static void gd_bend_box_init(GdBendBox *self)
{
    gtk_widget_hide(GTK_WIDGET(self));
}
