/* Small things that every page needs. */
#pragma once

#include "menus.h"

#include <adwaita.h>

/* ui/FOLDER/x.ui, once listed in `ui_files`, is GD_UI("FOLDER/x.ui"). Any .css there is loaded. */
#define GD_UI(name) "/org/guidon/Guidon/ui/" name

/* A label at the start of its line that wraps. `classes` are CSS classes with spaces between, or
 * NULL. Besides libadwaita's there are "chip" and "panel-title". */
GtkWidget *gd_wrapped_label(const char *words, const char *classes);
/* The same, but never very narrow, which spares GTK laying it out a letter to a line. */
GtkWidget *gd_sentence_label(const char *classes);
/* The same on one line, cut short with an ellipsis. */
GtkWidget *gd_short_label(const char *words, const char *classes);
/* A wrapped label for a text; see text.h. */
GtkWidget *gd_text_label(const char *text, const char *classes);
/* An AdwActionRow or one of its kind, whose words are not markup. Either may be NULL. */
GtkWidget *gd_titled_row(GType type, const char *title, const char *subtitle);
/* A flat button with only an icon. `name` is its tooltip and accessible name. */
GtkWidget *gd_icon_button(const char *icon, const char *name);
/* A button for the pointer, which leaves the focus where it is: the keyboard has its own way. */
GtkWidget *gd_pointer_button(const char *classes);
/* Gives such a button its words. `name` is its accessible name, or NULL for the same words. */
void gd_button_show(gpointer button, const char *words, const char *name);
/* Makes a click activate an action that takes a string. */
void gd_button_aim(gpointer button, const char *action, const char *target);
/* Makes a label of each GtkStringObject, cut short with an ellipsis. */
GtkListItemFactory *gd_label_factory_new(void);
void gd_list_box_clear(GtkListBox *list);
/* Gives a control its accessible name. */
void gd_name_widget(gpointer widget, const char *name);
void gd_set_css_class(gpointer widget, const char *name, gboolean on);

/* Sets a label's words, and hides it while there are none. */
void gd_label_show(gpointer label, const char *words);
/* The same for a text; see text.h. */
void gd_label_show_text(gpointer label, const char *text);
/* The same for markup, which is parsed only if it has changed. */
void gd_label_show_markup(gpointer label, const char *markup);
/* The height of the widget's font, in pixels. */
double gd_font_pixels(gpointer widget);
/* Whether the window's focus is on the widget or inside it. */
gboolean gd_has_focus_within(gpointer widget);
/* Enter or its mnemonic clicks a button at once. GTK waits a quarter second, and keys typed ahead
 * go astray. */
void gd_button_hasten(gpointer button);
/* `handler` sees a key before anything inside the widget does. It gets `data` and then the
 * arguments of GtkEventControllerKey::key-pressed. */
void gd_capture_keys(gpointer widget, GCallback handler, gpointer data);
/* Whether the focus is in an entry or a text view. */
gboolean gd_is_typing(gpointer widget);
/* A signal with no arguments, for a class_init. */
guint gd_plain_signal(gpointer class, const char *name);
/* Empties a box, or any widget in its `dispose`. */
void gd_unparent_children(gpointer widget);

/* Fills a box again with the children that it has, which is far quicker than making new ones.
 * Take each with gd_refill_next(); gd_refill_end() hides those left over. */
typedef struct {
    GtkWidget *box, *next;
    GtkWidget *(*make)(void);
} GdRefill;

GdRefill gd_refill_begin(gpointer box, GtkWidget *(*make)(void));
gpointer gd_refill_next(GdRefill *refill);
void gd_refill_end(GdRefill *refill);
