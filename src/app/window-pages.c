/* The top-level pages, and the buttons that switch between them. */
#include "widgets.h"
#include "window-private.h"

typedef struct {
    const GdPage *page;
    GtkWidget *widget, *button;
    GdAction actions[2]; /* "show-ID", and the table's end */
} Tab;

static Tab *find_tab(GdWindow *self, const char *id)
{
    GD_EACH (Tab, tab, self->pages)
        if (g_strcmp0(tab->page->id, id) == 0)
            return tab;
    return NULL;
}

const char *gd_window_page(GdWindow *self)
{
    return self->page;
}

static void mark_buttons(GdWindow *self)
{
    GD_EACH (Tab, tab, self->pages)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tab->button), tab->page->id == self->page);
}

void gd_window_show_page(GdWindow *self, const char *id)
{
    Tab *tab = find_tab(self, id), *before = find_tab(self, self->page);
    if (tab && tab != before && gd_window_has(self, tab->page->with)) {
        self->page = tab->page->id;
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
        if (before)
            gtk_widget_hide(before->widget);
        if (!tab->widget)
            tab->widget = tab->page->build(self);
        if (!gtk_widget_get_parent(tab->widget))
            gtk_box_append(GTK_BOX(self->page_box), tab->widget);
        gtk_widget_set_vexpand(tab->widget, TRUE);
        gtk_widget_show(tab->widget);
        gd_window_update_actions(self);
        if (!gd_has_focus_within(tab->widget) && !gtk_widget_grab_focus(tab->widget))
            gtk_widget_child_focus(tab->widget, GTK_DIR_TAB_FORWARD);
    }
    mark_buttons(self);
}

void gd_window_show_first_page(GdWindow *self)
{
    GD_EACH (Tab, tab, self->pages) {
        if (tab->page->with && gd_window_has(self, tab->page->with)) {
            gd_window_show_page(self, tab->page->id);
            return;
        }
    }
    gd_window_show_page(self, "start");
}

void gd_window_update_pages(GdWindow *self)
{
    int offered = 0;
    GD_EACH (Tab, tab, self->pages) {
        gtk_widget_set_visible(tab->button, gd_window_has(self, tab->page->with));
        offered += gtk_widget_get_visible(tab->button);
    }
    gtk_widget_set_visible(self->switcher, offered > 1);
    Tab *shown = find_tab(self, self->page);
    if (shown && !gd_window_has(self, shown->page->with))
        gd_window_show_first_page(self);
}

static void show_tab(GdWindow *self, gpointer tab)
{
    gd_window_show_page(self, ((Tab *)tab)->page->id);
}

static void on_button_clicked(GtkWidget *button, Tab *tab)
{
    show_tab(gd_window_of(button), tab);
}

static GtkWidget *make_button(const GdPage *page)
{
    GtkWidget *button = gtk_toggle_button_new();
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_focus_on_click(button, FALSE);
    if (g_str_equal(page->id, "start")) {
        gtk_button_set_icon_name(GTK_BUTTON(button), page->icon);
        gtk_widget_set_tooltip_text(button, _(page->title));
    } else {
        gtk_button_set_child(GTK_BUTTON(button), gd_short_label(_(page->title), NULL));
    }
    gd_name_widget(button, _(page->title));
    return button;
}

void gd_window_add_page(GdWindow *self, const GdPage *page)
{
    Tab *tab = g_new0(Tab, 1);
    g_autofree char *action = g_strconcat("show-", page->id, NULL);
    tab->page = page;
    tab->button = make_button(page);
    tab->actions[0] = (GdAction){g_intern_string(action), page->title, page->keys,
                                 .with = page->with, .activate = show_tab};
    g_ptr_array_add(self->pages, tab);
    g_signal_connect(tab->button, "clicked", G_CALLBACK(on_button_clicked), tab);
    gtk_box_append(GTK_BOX(self->switcher), tab->button);
    gd_window_add_actions(self, N_("Pages"), tab->actions, tab);
}

void gd_window_init_pages(GdWindow *self)
{
    self->pages = g_ptr_array_new_with_free_func(g_free);
}
