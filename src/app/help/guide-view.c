#include "guide-view.h"

#include "state.h"
#include "text.h"
#include "widgets.h"

/* A table's columns share this many characters before a word in one of them is broken. */
#define TABLE_CHARACTERS 54
#define MARGIN 12

struct _GdGuideView {
    AdwBin parent;
    GtkScrolledWindow *scroller;
    GtkBox *blocks;
    GdGuidePlace place;
    GtkWidget *target; /* the widget of the place's block */
    GRegex *sought;    /* while a page is being built; or NULL */
    guint tick;
};

G_DEFINE_FINAL_TYPE(GdGuideView, gd_guide_view, ADW_TYPE_BIN)

static guint followed;

static gboolean on_link(GdGuideView *self, const char *address)
{
    if (g_uri_peek_scheme(address))
        return FALSE;
    g_signal_emit(self, followed, 0, address);
    return TRUE;
}

static void mark(PangoAttrList *marks, PangoAttribute *attribute, int start, int end)
{
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(marks, attribute);
}

static void mark_sought(GdGuideView *self, GtkLabel *label)
{
    g_autoptr(PangoAttrList) marks = pango_attr_list_new();
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(self->sought, gtk_label_get_text(label), 0, &match);
    for (int start, end; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &start, &end);
        mark(marks, pango_attr_background_new(0xf6f6, 0xd3d3, 0x2d2d), start, end);
        mark(marks, pango_attr_background_alpha_new(0x7000), start, end);
    }
    gtk_label_set_attributes(label, marks);
}

static GtkWidget *make_label(GdGuideView *self, const GdNode *node, const char *classes)
{
    GtkWidget *label = gd_sentence_label(classes);
    gtk_label_set_markup(GTK_LABEL(label), gd_guide_markup(node));
    gtk_label_set_yalign(GTK_LABEL(label), 0);
    g_signal_connect_swapped(label, "activate-link", G_CALLBACK(on_link), self);
    if (self->sought)
        mark_sought(self, GTK_LABEL(label));
    if (node == self->place.block)
        self->target = label;
    return label;
}

static int longest_word(const char *text)
{
    int longest = 0, length = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        length = *at == ' ' ? 0 : length + 1;
        longest = MAX(longest, length);
    }
    return longest;
}

static GtkWidget *make_table(GdGuideView *self, const GdNode *table)
{
    GtkWidget *grid = gtk_grid_new();
    gtk_widget_add_css_class(grid, "table");
    for (guint y = 0; y < table->children->len; y++) {
        const GPtrArray *cells = ((GdNode *)table->children->pdata[y])->children;
        for (guint x = 0; x < cells->len; x++) {
            GtkWidget *cell = make_label(self, cells->pdata[x], y == 0 ? "head" : NULL);
            int longest = longest_word(gtk_label_get_text(GTK_LABEL(cell)));
            gtk_label_set_width_chars(GTK_LABEL(cell),
                                      MIN(longest, TABLE_CHARACTERS / (int)cells->len));
            gtk_grid_attach(GTK_GRID(grid), cell, (int)x, (int)y, 1, 1);
        }
    }
    return grid;
}

static GtkWidget *make_picture(const GdNode *block)
{
    g_autofree char *path = g_strconcat(GD_GUIDE_RESOURCES, gd_node_get(block, "path"), NULL);
    g_autofree char *words = gd_guide_words(block);
    GtkWidget *picture = gtk_picture_new_for_resource(path);
    gtk_picture_set_alternative_text(GTK_PICTURE(picture), words);
    gd_name_widget(picture, words);
    return picture;
}

static void add_blocks(GdGuideView *self, GtkBox *box, const GdNode *parent);

static GtkWidget *make_blocks(GdGuideView *self, const GdNode *parent)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    gtk_widget_set_hexpand(box, TRUE);
    gtk_widget_add_css_class(box, parent->name);
    add_blocks(self, GTK_BOX(box), parent);
    return box;
}

static GtkWidget *make_item(GdGuideView *self, const GdNode *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", gd_node_get(item, "mark"), "width-chars",
                                3, "xalign", 1.0, "yalign", 0.0, NULL));
    gtk_box_append(GTK_BOX(row), make_blocks(self, item));
    return row;
}

static GtkWidget *make_block(GdGuideView *self, const GdNode *block)
{
    static const char *const headings[] = {"title-1", "title-3 section", "heading section"};
    if (g_str_equal(block->name, "heading"))
        return make_label(self, block, headings[MIN(gd_node_int(block, "level", 1), 3) - 1]);
    if (g_str_equal(block->name, "item"))
        return make_item(self, block);
    if (g_str_equal(block->name, "quote"))
        return make_blocks(self, block);
    if (g_str_equal(block->name, "table"))
        return make_table(self, block);
    if (g_str_equal(block->name, "picture"))
        return make_picture(block);
    if (!g_str_equal(block->name, "code"))
        return make_label(self, block, NULL);
    GtkWidget *code = make_label(self, block, "code monospace");
    gtk_label_set_selectable(GTK_LABEL(code), TRUE);
    return code;
}

static void add_blocks(GdGuideView *self, GtkBox *box, const GdNode *parent)
{
    GD_EACH (const GdNode, block, parent->children) {
        GtkWidget *widget = make_block(self, block);
        if (block == self->place.block)
            self->target = widget;
        gtk_box_append(box, widget);
    }
}

static double top_of_target(GdGuideView *self)
{
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(self->target, GTK_WIDGET(self->blocks), &bounds))
        return 0;
    return MAX(0, bounds.origin.y - MARGIN);
}

static gboolean scroll_once_laid_out(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GdGuideView *self = GD_GUIDE_VIEW(widget);
    if (gtk_widget_get_width(self->target) == 0)
        return G_SOURCE_CONTINUE;
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller),
                             top_of_target(self) + self->place.offset);
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static GRegex *any_word_of(const char *sought)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(sought ? sought : ""));
    g_autofree char *escaped = g_regex_escape_string(trimmed, -1);
    if (!*escaped)
        return NULL;
    return g_regex_new(g_strdelimit(escaped, " ", '|'), G_REGEX_CASELESS, G_REGEX_MATCH_NOTEMPTY,
                       NULL);
}

void gd_guide_view_show(GdGuideView *self, GdGuidePlace place, const char *sought)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->scroller));
    gd_unparent_children(self->blocks);
    self->place = place;
    self->sought = any_word_of(sought);
    add_blocks(self, self->blocks, gd_guide_page_of(place.block));
    g_clear_pointer(&self->sought, g_regex_unref);
    if (!self->tick)
        self->tick =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_once_laid_out, NULL, NULL);
}

GdGuidePlace gd_guide_view_place(GdGuideView *self)
{
    if (!self->target || self->tick)
        return self->place;
    double value = gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(self->scroller));
    return (GdGuidePlace){self->place.block, value - top_of_target(self)};
}

/* Tab goes to the first link in sight, and not back to the top of the page. */
static gboolean focus_in_sight(GdGuideView *self)
{
    graphene_rect_t bounds;
    for (GtkWidget *block = gtk_widget_get_first_child(GTK_WIDGET(self->blocks)); block;
         block = gtk_widget_get_next_sibling(block)) {
        if (gtk_widget_compute_bounds(block, GTK_WIDGET(self), &bounds) &&
            bounds.origin.y + bounds.size.height > MARGIN &&
            gtk_widget_child_focus(block, GTK_DIR_TAB_FORWARD))
            return TRUE;
    }
    return FALSE;
}

/* GTK would have the arrows move the focus. */
static gboolean on_key(GdGuideView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
    double line = 3 * gd_font_pixels(self), screen = gtk_adjustment_get_page_increment(scroll), by;
    if (keyval == GDK_KEY_Tab && gtk_widget_is_focus(GTK_WIDGET(self->scroller)))
        return focus_in_sight(self);
    if (keyval == GDK_KEY_Down || keyval == GDK_KEY_Up)
        by = keyval == GDK_KEY_Down ? line : -line;
    else if (keyval == GDK_KEY_space)
        by = modifiers & GDK_SHIFT_MASK ? -screen : screen;
    else
        return FALSE;
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + by);
    return TRUE;
}

static gboolean gd_guide_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GD_GUIDE_VIEW(widget)->scroller));
}

static void gd_guide_view_class_init(GdGuideViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = gd_guide_view_grab_focus;
    followed = g_signal_new("followed", GD_TYPE_GUIDE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                            G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("help/guide-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdGuideView, scroller);
    gtk_widget_class_bind_template_child(widget_class, GdGuideView, blocks);
}

static void gd_guide_view_init(GdGuideView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_capture_keys(self, G_CALLBACK(on_key), self);
}
