#include "pick-list.h"

#include "notation.h"
#include "state.h"
#include "text.h"
#include "widgets.h"

typedef struct {
    GtkWidget *popover, *search, *anchor; /* the last is weak */
    GtkListBox *list;
    GPtrArray *suggestions;
    GdPicked picked;
    gpointer data;
    int chosen;
} PickList;

static void pick_list_free(gpointer data)
{
    PickList *self = data;
    g_clear_weak_pointer(&self->anchor);
    g_ptr_array_unref(self->suggestions);
    g_free(self);
}

static void finish(gpointer popover)
{
    PickList *self = g_object_get_data(popover, "pick-list");
    gtk_widget_unparent(popover);
    if (self->anchor && gtk_widget_get_root(self->anchor)) {
        gtk_widget_grab_focus(self->anchor);
        if (self->chosen >= 0)
            self->picked(self->data, self->suggestions->pdata[self->chosen]);
    }
    g_object_unref(popover);
}

static gboolean finish_now(gpointer popover)
{
    finish(popover);
    return G_SOURCE_REMOVE;
}

/* Ahead of any keys that have been typed since, which are meant for what comes next. */
static void on_closed(GtkWidget *popover)
{
    g_idle_add_full(G_PRIORITY_HIGH, finish_now, g_object_ref(popover), NULL);
}

static void on_row_activated(PickList *self, GtkListBoxRow *row)
{
    self->chosen = gtk_list_box_row_get_index(row);
    gtk_popover_popdown(GTK_POPOVER(self->popover));
}

static void on_enter(PickList *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (row)
        on_row_activated(self, row);
}

static gboolean has_every_word(const char *words, const char *typed)
{
    g_auto(GStrv) wanted = g_strsplit(typed, " ", -1);
    for (char **word = wanted; *word; word++) {
        if (!strstr(words, *word))
            return FALSE;
    }
    return TRUE;
}

/* A line that is a number stands for whichever number is typed. */
static void offer_number(PickList *self, const char *typed)
{
    GdSuggestion *first = self->suggestions->len ? self->suggestions->pdata[0] : NULL;
    int number = 0;
    if (!first || !first->takes_number || !gd_parse_number(typed, &number))
        return;
    g_autofree char *before = g_strndup(first->value, strlen(first->value) - strlen(first->words));
    g_free(first->words);
    g_free(first->value);
    first->words = g_strdup(typed);
    first->value = g_strconcat(before, typed, NULL);
    gd_label_show(gtk_list_box_row_get_child(gtk_list_box_get_row_at_index(self->list, 0)), typed);
}

static void on_search(PickList *self)
{
    g_autofree char *typed = gd_text_fold(gtk_editable_get_text(GTK_EDITABLE(self->search)));
    offer_number(self, typed);
    GtkListBoxRow *best = NULL;
    int best_score = 0;
    GD_EACH (GdSuggestion, suggestion, self->suggestions) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)suggestion_at);
        g_autofree char *words = gd_text_fold(suggestion->words);
        int score = has_every_word(words, typed) + (strstr(words, typed) != NULL) +
                    g_str_has_prefix(words, typed) + g_str_equal(words, typed);
        gtk_widget_set_visible(GTK_WIDGET(row), score > 0);
        if (score > best_score) {
            best = row;
            best_score = score;
        }
    }
    gtk_list_box_select_row(self->list, best);
}

static gboolean on_key(PickList *self, guint key)
{
    if (key != GDK_KEY_Escape)
        return FALSE;
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    return TRUE;
}

/* It hangs on the window's content, since what it points at may be rebuilt while it closes. */
static void hang(PickList *self)
{
    GtkWidget *parent = self->anchor;
    for (GtkWidget *above = parent; above; above = gtk_widget_get_parent(above)) {
        if (GTK_IS_BOX(above))
            parent = above;
    }
    graphene_rect_t bounds = {0};
    gtk_widget_set_parent(self->popover, parent);
    if (gtk_widget_compute_bounds(self->anchor, parent, &bounds))
        gtk_popover_set_pointing_to(GTK_POPOVER(self->popover),
                                    &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                                    (int)bounds.size.width,
                                                    (int)bounds.size.height});
}

void gd_pick_list_show(GtkWidget *anchor, GPtrArray *suggestions, GdPicked picked, gpointer data)
{
    PickList *self = g_new(PickList, 1);
    *self = (PickList){gtk_popover_new(), gtk_entry_new(), NULL, GTK_LIST_BOX(gtk_list_box_new()),
                       suggestions,       picked,          data, -1};
    g_set_weak_pointer(&self->anchor, anchor);
    g_object_set_data_full(G_OBJECT(self->popover), "pick-list", self, pick_list_free);
    GD_EACH (GdSuggestion, suggestion, suggestions) {
        g_autofree char *words =
            g_strconcat(suggestion->words, suggestion->unfinished ? " …" : "", NULL);
        GtkWidget *label = gd_short_label(words, NULL);
        gtk_label_set_max_width_chars(GTK_LABEL(label), 56);
        gtk_list_box_append(self->list, label);
    }
    gtk_list_box_set_placeholder(self->list,
                                 gd_short_label(_("Nothing to choose from."), "dim-label"));
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->search), _("Type to find"));
    gd_name_widget(self->search, _("Type to find"));

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->list, "scroll-to-focus", TRUE, NULL);
    gtk_box_append(GTK_BOX(box), self->search);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                "propagate-natural-width", TRUE, "max-content-height", 290, NULL));
    g_object_set(self->popover, "child", box, "has-arrow", FALSE, NULL);
    gtk_widget_add_css_class(self->popover, "pick-list");

    g_signal_connect(self->popover, "closed", G_CALLBACK(on_closed), NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_enter), self);
    gd_capture_keys(self->popover, G_CALLBACK(on_key), self);
    hang(self);
    gtk_popover_popup(GTK_POPOVER(self->popover));
    gtk_widget_grab_focus(self->search);
}

GtkWidget *gd_choice_button_new(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *label = gd_short_label("", NULL);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("pan-down-symbolic"));
    gtk_widget_set_hexpand(label, TRUE);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(button, "blank");
    gd_button_hasten(button);
    return button;
}

void gd_choice_button_show(GtkWidget *button, const char *name, const char *words)
{
    GtkWidget *label = gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(button)));
    const char *shown = *words ? words : _("choose…");
    g_autofree char *spoken = g_strdup_printf(_("%s: %s"), name, shown);
    gtk_label_set_text(GTK_LABEL(label), shown);
    gd_name_widget(button, spoken);
}
