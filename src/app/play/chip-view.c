#include "chip-view.h"

#include "colour.h"
#include "light-label.h"
#include "tally.h"
#include "widgets.h"

/* A roster has many chips, so each part but the label is made when it is first wanted. */
struct _GdChipView {
    GtkBox parent;
    GtkWidget *label, *secret, *less, *more, *toggle, *key;
};

G_DEFINE_FINAL_TYPE(GdChipView, gd_chip_view, GTK_TYPE_BOX)

GtkWidget *gd_chip_view_new(void)
{
    return g_object_new(GD_TYPE_CHIP_VIEW, NULL);
}

static void show_words(GdChipView *self, const GdChip *chip)
{
    const char *words = chip->words ? chip->words : "";
    g_autofree char *markup = chip->value ? g_markup_printf_escaped("%s%s<b>%s</b>", words,
                                                                    *words ? " " : "", chip->value)
                                          : g_markup_escape_text(words, -1);
    gd_label_show_markup(self->label, markup);
}

static void show_secret(GdChipView *self, gboolean is_secret)
{
    if (is_secret && !self->secret) {
        self->secret = g_object_new(GTK_TYPE_IMAGE, "icon-name", "view-conceal-symbolic",
                                    "tooltip-text", _("Secret"), NULL);
        gd_name_widget(self->secret, _("Secret"));
        gtk_widget_insert_before(self->secret, GTK_WIDGET(self), self->label);
    }
    if (self->secret)
        gtk_widget_set_visible(self->secret, is_secret);
}

static void aim(GtkWidget *button, const char *words, const char *name, const char *line)
{
    gd_button_show(button, words, name);
    gd_button_aim(button, "play.tally", line ? line : "");
    gd_set_css_class(button, "spent", !line);
}

/* "Guards: Fatigue" */
static char *name_of(const GdThing *thing, const GdField *field)
{
    g_autofree char *whose = gd_thing_name(thing);
    return g_strdup_printf(_("%s: %s"), whose, gd_label(field->label));
}

static void show_steps(GdChipView *self, const GdThing *thing, const GdField *stat)
{
    if (stat && !self->less) {
        self->less = gd_pointer_button("flat");
        self->more = gd_pointer_button("flat");
        gtk_box_prepend(GTK_BOX(self), self->less);
        gtk_box_append(GTK_BOX(self), self->more);
    }
    if (!self->less)
        return;
    gtk_widget_set_visible(self->less, stat != NULL);
    gtk_widget_set_visible(self->more, stat != NULL);
    if (!stat)
        return;
    g_autofree char *name = name_of(thing, stat);
    g_autofree char *less = g_strdup_printf(_("%s: one less"), name);
    g_autofree char *more = g_strdup_printf(_("%s: one more"), name);
    g_autofree char *down = gd_tally_step(thing, stat, -1);
    g_autofree char *up = gd_tally_step(thing, stat, 1);
    aim(self->less, "−", less, down);
    aim(self->more, "+", more, up);
}

static void show_toggle(GdChipView *self, const GdThing *thing, const GdChip *marker)
{
    if (marker && !self->toggle) {
        self->toggle = gd_pointer_button("flat");
        gtk_widget_insert_after(self->toggle, GTK_WIDGET(self), self->label);
    }
    if (self->toggle)
        gtk_widget_set_visible(self->toggle, marker != NULL);
    gtk_widget_set_visible(self->label, !marker);
    if (!marker)
        return;
    g_autofree char *name = name_of(thing, marker->field);
    g_autofree char *line = gd_tally_toggle(thing, marker->field);
    aim(self->toggle, marker->words, name, line);
}

static void show_key(GdChipView *self, gunichar key)
{
    char letter[8] = {0};
    if (key && !self->key) {
        self->key = gd_short_label(NULL, "key");
        gtk_widget_set_valign(self->key, GTK_ALIGN_CENTER);
        gtk_widget_insert_before(self->key, GTK_WIDGET(self), self->label);
    }
    g_unichar_to_utf8(key, letter);
    if (self->key)
        gd_label_show(self->key, letter);
}

void gd_chip_view_show(GdChipView *self, const GdView *view, const GdThing *thing,
                       const GdChip *chip, GdChipUse use)
{
    gboolean is_live = use != GD_CHIP_STILL && chip->field && chip->field->own &&
                       !gd_game_is_read_only(view->game);
    gboolean is_marker = !chip->value;
    if (!is_live || !is_marker)
        show_words(self, chip);
    show_secret(self, chip->is_secret);
    show_steps(self, thing, is_live && !is_marker ? chip->field : NULL);
    show_toggle(self, thing, is_live && is_marker ? chip : NULL);
    show_key(self, is_live && use == GD_CHIP_WITH_KEY ? gd_tally_key(view->rules, chip->field) : 0);
    gd_set_css_class(self, "marker", is_marker);
    /* Its first letters tell a marker, but not "Arrives on turn 3". */
    gd_set_css_class(self, "may-be-cut",
                     is_marker && chip->words && !strpbrk(chip->words, "0123456789"));
    gd_set_css_class(self, "live", is_live);
    gd_set_css_class(self, "off", chip->is_off);
    gd_set_css_class(self, "good", chip->news == GD_NEWS_GOOD);
    gd_set_css_class(self, "bad", chip->news == GD_NEWS_BAD);
    gd_set_colour(self, chip->is_off ? NULL : chip->colour);
}

static void gd_chip_view_class_init(GdChipViewClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "chip");
}

static void gd_chip_view_init(GdChipView *self)
{
    self->label = gd_light_label_new(FALSE);
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(self), self->label);
}
