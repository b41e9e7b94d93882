#include "picker.h"

#include "roster.h"
#include "row-list.h"
#include "text.h"
#include "widgets.h"

#define ROWS_IN_SIGHT 8

typedef struct {
    char *id, *words; /* the words are "17 Nez Perce 1" */
    char *folded;     /* made at the first search */
    int number;       /* of a unit, or 0 */
} Item;

struct _GdPicker {
    GtkBox parent;
    GtkWidget *entry, *popover, *scroller;
    GdRowList *rows;
    int row_height;
    GPtrArray *items, *matches;
    int marked; /* among the matches, or -1 */
    gboolean several, setting;
    guint idle;
};

G_DEFINE_FINAL_TYPE(GdPicker, gd_picker, GTK_TYPE_BOX)

enum { CHANGED, ACTIVATE, N_SIGNALS };
static guint signals[N_SIGNALS];

static void item_free(gpointer data)
{
    Item *item = data;
    g_free(item->id);
    g_free(item->words);
    g_free(item->folded);
    g_free(item);
}

static const char *entry_text(GdPicker *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->entry));
}

/* Where the name being typed begins. */
static const char *last_word(GdPicker *self)
{
    const char *comma = self->several ? strrchr(entry_text(self), ',') : NULL;
    return comma ? comma + 1 : entry_text(self);
}

static Item *exact_item(GdPicker *self, const char *typed)
{
    int number = 0;
    gd_parse_int(typed, &number);
    GD_EACH (Item, item, self->items)
        if (g_str_equal(typed, item->id) || g_str_equal(typed, item->words) ||
            (number > 0 && number == item->number))
            return item;
    return NULL;
}

static gboolean item_matches(Item *item, const char *folded, gboolean by_number)
{
    if (by_number && item->number)
        return g_str_has_prefix(item->words, folded);
    if (!item->folded)
        item->folded = gd_text_fold(item->words);
    return strstr(item->folded, folded) != NULL;
}

/* Part of a number marks nothing: 1 must never be taken for 17. */
static void find_matches(GdPicker *self)
{
    g_autofree char *typed = g_strstrip(g_strdup(last_word(self)));
    g_autofree char *folded = gd_text_fold(typed);
    Item *exact = exact_item(self, typed);
    gboolean all = !*typed || (exact && g_str_equal(typed, exact->words));
    int number;
    gboolean by_number = gd_parse_int(typed, &number);
    g_ptr_array_set_size(self->matches, 0);
    self->marked = -1;
    GD_EACH (Item, item, self->items) {
        if (!all && item != exact && !item_matches(item, folded, by_number))
            continue;
        gboolean begins = !exact && !all && !by_number && g_str_has_prefix(item->folded, folded);
        if (item == exact || (begins && self->marked < 0))
            self->marked = self->matches->len;
        g_ptr_array_add(self->matches, item);
    }
    if (self->marked < 0 && !all && !by_number && self->matches->len > 0)
        self->marked = 0;
}

static Item *marked_item(GdPicker *self)
{
    return self->marked >= 0 ? self->matches->pdata[self->marked] : NULL;
}

static GtkWidget *make_row(void)
{
    return gd_short_label(NULL, "match");
}

/* The matches may have changed since the list was last told of them. */
static void bind_row(GtkWidget *row, int index, gpointer data)
{
    const GPtrArray *matches = GD_PICKER(data)->matches;
    if (index < (int)matches->len)
        gtk_label_set_text(GTK_LABEL(row), ((Item *)matches->pdata[index])->words);
}

static void list_matches(GdPicker *self)
{
    gtk_widget_set_size_request(
        self->scroller, MAX(gtk_widget_get_width(GTK_WIDGET(self)), 17 * gd_font_pixels(self)),
        MIN((int)self->matches->len, ROWS_IN_SIGHT) * self->row_height);
    gd_row_list_reload(self->rows, (int)self->matches->len);
    gd_row_list_set_cursor(self->rows, self->marked);
    gd_row_list_reveal(self->rows, MAX(self->marked, 0));
}

static void put_text(GdPicker *self, const char *text)
{
    self->setting = TRUE;
    if (!g_str_equal(text, entry_text(self))) {
        gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
        gtk_editable_set_position(GTK_EDITABLE(self->entry), self->several ? -1 : 0);
    }
    self->setting = FALSE;
    find_matches(self);
}

/* Among several, one whose name has a comma goes by its number. */
static void append_item(GdPicker *self, GString *text, const Item *item)
{
    if (!self->several || !strchr(item->words, ','))
        g_string_append(text, item->words);
    else if (item->number)
        g_string_append_printf(text, "%d", item->number);
    else
        g_string_append(text, item->id);
}

static void take_marked(GdPicker *self, const char *then)
{
    Item *item = marked_item(self);
    if (!item)
        return;
    g_autoptr(GString) text =
        g_string_new_len(entry_text(self), last_word(self) - entry_text(self));
    if (text->len > 0)
        g_string_append_c(text, ' ');
    append_item(self, text, item);
    g_string_append(text, then);
    put_text(self, text->str);
}

static void hide_list(GdPicker *self)
{
    g_clear_handle_id(&self->idle, g_source_remove);
    if (self->popover)
        gtk_widget_hide(self->popover);
}

/* Among several, a click adds a name to those that are whole already, or takes it out again. */
static void toggle_marked(GdPicker *self)
{
    const Item *item = marked_item(self);
    if (!item)
        return;
    g_auto(GStrv) words = g_strsplit(entry_text(self), ",", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean was_there = FALSE;
    for (char **word = words; *word; word++) {
        const Item *named = exact_item(self, g_strstrip(*word));
        gboolean is_being_typed = !word[1] && (!named || !g_str_equal(*word, named->words));
        was_there |= named == item && !is_being_typed;
        if (named != item && !is_being_typed)
            g_string_append_printf(text, "%s, ", *word);
    }
    if (!was_there) {
        append_item(self, text, item);
        g_string_append(text, ", ");
    }
    put_text(self, text->str);
}

static gboolean on_row_pointed(GdPicker *self, int index)
{
    self->marked = MIN(index, (int)self->matches->len - 1);
    if (self->several && marked_item(self))
        toggle_marked(self);
    else
        take_marked(self, "");
    hide_list(self);
    g_signal_emit(self, signals[CHANGED], 0);
    return TRUE;
}

static void build_popover(GdPicker *self)
{
    GtkWidget *sample = make_row();
    gtk_box_append(GTK_BOX(self), sample);
    gtk_widget_measure(sample, GTK_ORIENTATION_VERTICAL, -1, NULL, &self->row_height, NULL, NULL);
    gtk_box_remove(GTK_BOX(self), sample);

    self->rows = g_object_new(GD_TYPE_ROW_LIST, NULL);
    gd_row_list_set_source(self->rows, make_row, bind_row, self);
    g_signal_connect_swapped(self->rows, "pointed", G_CALLBACK(on_row_pointed), self);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "overlay-scrolling", FALSE, "child", self->rows, NULL);
    self->popover =
        g_object_new(GTK_TYPE_POPOVER, "autohide", FALSE, "has-arrow", FALSE, "can-focus", FALSE,
                     "halign", GTK_ALIGN_START, "child", self->scroller, NULL);
    gtk_widget_add_css_class(self->popover, "matches");
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
}

static gboolean show_list(gpointer data)
{
    GdPicker *self = data;
    self->idle = 0;
    if (self->matches->len == 0 || !gd_has_focus_within(self) ||
        !gtk_widget_get_mapped(GTK_WIDGET(self))) {
        hide_list(self);
        return G_SOURCE_REMOVE;
    }
    if (!self->popover)
        build_popover(self);
    list_matches(self);
    gtk_popover_popup(GTK_POPOVER(self->popover));
    return G_SOURCE_REMOVE;
}

/* After a moment, when the entry has its place; and never for a GM who types straight through. */
static void queue_list(GdPicker *self)
{
    if (!self->idle)
        self->idle = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, 60, show_list, self, NULL);
}

static void on_typed(GdPicker *self)
{
    if (self->setting)
        return;
    find_matches(self);
    queue_list(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

/* A value that is filled in already may well stand, and its list would cover the form. */
static void on_enter(GdPicker *self)
{
    if (!*entry_text(self))
        queue_list(self);
}

static void on_pressed(GdPicker *self)
{
    if (self->popover && gtk_widget_get_visible(self->popover)) {
        hide_list(self);
        return;
    }
    if (!gd_has_focus_within(self))
        gtk_widget_grab_focus(self->entry);
    queue_list(self);
}

static void on_leave(GdPicker *self)
{
    take_marked(self, "");
    hide_list(self);
}

static void on_activate(GdPicker *self)
{
    on_leave(self);
    g_signal_emit(self, signals[ACTIVATE], 0);
}

static gboolean on_key(GdPicker *self, guint keyval)
{
    if (keyval == GDK_KEY_comma && self->several && marked_item(self)) {
        take_marked(self, ", ");
        queue_list(self);
        return TRUE;
    }
    if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) || self->matches->len == 0)
        return FALSE;
    self->marked =
        CLAMP(self->marked + (keyval == GDK_KEY_Up ? -1 : 1), 0, (int)self->matches->len - 1);
    g_clear_handle_id(&self->idle, g_source_remove);
    show_list(self);
    g_signal_emit(self, signals[CHANGED], 0);
    return TRUE;
}

static void add_item(GdPicker *self, const char *id, const char *name, int number)
{
    Item *item = g_new0(Item, 1);
    item->id = g_strdup(id);
    item->number = MAX(number, 0);
    item->words = item->number ? g_strdup_printf("%d %s", number, name) : g_strdup(name);
    g_ptr_array_add(self->items, item);
}

/* Two figures called Smith must still be told apart by their words. */
static void finish_items(GdPicker *self)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (Item, item, self->items) {
        if (item->number || !g_hash_table_contains(seen, item->words)) {
            g_hash_table_add(seen, item->words);
            continue;
        }
        g_autofree char *name = item->words;
        item->words = g_strdup_printf("%s (%s)", name, item->id);
    }
    find_matches(self);
    if (self->popover && gtk_widget_get_visible(self->popover))
        queue_list(self);
}

void gd_picker_set_things(GdPicker *self, const GPtrArray *things)
{
    g_ptr_array_set_size(self->items, 0);
    GD_EACH (const GdThing, thing, things) {
        g_autofree char *name = gd_thing_name(thing);
        add_item(self, thing->id, name,
                 thing->kind == GD_KIND_UNIT ? gd_get_int(thing, FACT_NUMBER) : 0);
    }
    finish_items(self);
}

void gd_picker_set_choices(GdPicker *self, const GdChoice *choices)
{
    g_ptr_array_set_size(self->items, 0);
    for (const GdChoice *choice = choices; choice && choice->id; choice++) {
        g_autofree char *words =
            gd_text_render(choice->label ? gd_label(choice->label) : choice->id);
        add_item(self, choice->id, words, 0);
    }
    finish_items(self);
}

static GStrv split_words(GdPicker *self, const char *text)
{
    GStrv words = g_strsplit(text, ",", self->several ? -1 : 1);
    for (char **word = words; *word; word++)
        g_strstrip(*word);
    return words;
}

char *gd_picker_value(GdPicker *self)
{
    g_auto(GStrv) words = split_words(self, *entry_text(self) ? entry_text(self) : " ");
    GString *value = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        Item *item = word[1] ? exact_item(self, *word) : marked_item(self);
        if (item || **word)
            g_string_append_printf(value, "%s%s", value->len ? "," : "", item ? item->id : *word);
    }
    return g_string_free(value, FALSE);
}

void gd_picker_set_value(GdPicker *self, const char *value)
{
    g_auto(GStrv) words = split_words(self, value ? value : "");
    g_autoptr(GString) text = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        Item *item = exact_item(self, *word);
        if (text->len > 0)
            g_string_append(text, ", ");
        if (item)
            append_item(self, text, item);
        else
            g_string_append(text, *word);
    }
    put_text(self, text->str);
}

void gd_picker_close(GdPicker *self)
{
    hide_list(self);
}

GtkWidget *gd_picker_new(const char *label, gboolean several)
{
    GdPicker *self = g_object_new(GD_TYPE_PICKER, NULL);
    self->several = several;
    if (several)
        gtk_editable_set_max_width_chars(GTK_EDITABLE(self->entry), 48);
    gd_name_widget(self->entry, label);
    return GTK_WIDGET(self);
}

static gboolean gd_picker_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GD_PICKER(widget)->entry);
}

static void gd_picker_unmap(GtkWidget *widget)
{
    hide_list(GD_PICKER(widget));
    GTK_WIDGET_CLASS(gd_picker_parent_class)->unmap(widget);
}

static void gd_picker_dispose(GObject *object)
{
    GdPicker *self = GD_PICKER(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    self->marked = -1;
    G_OBJECT_CLASS(gd_picker_parent_class)->dispose(object);
}

static void gd_picker_finalize(GObject *object)
{
    g_ptr_array_unref(GD_PICKER(object)->items);
    g_ptr_array_unref(GD_PICKER(object)->matches);
    G_OBJECT_CLASS(gd_picker_parent_class)->finalize(object);
}

static void gd_picker_class_init(GdPickerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gd_picker_dispose;
    G_OBJECT_CLASS(class)->finalize = gd_picker_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = gd_picker_grab_focus;
    GTK_WIDGET_CLASS(class)->unmap = gd_picker_unmap;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "picker");
    signals[CHANGED] = gd_plain_signal(class, "changed");
    signals[ACTIVATE] = gd_plain_signal(class, "activate");
}

static void gd_picker_init(GdPicker *self)
{
    self->items = g_ptr_array_new_with_free_func(item_free);
    self->matches = g_ptr_array_new();
    self->marked = -1;
    self->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 8, "max-width-chars",
                               19, "secondary-icon-name", "pan-down-symbolic", NULL);
    gtk_box_append(GTK_BOX(self), self->entry);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_activate), self);

    gd_capture_keys(self, G_CALLBACK(on_key), self);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_enter), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(self->entry, focus);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(self->entry, GTK_EVENT_CONTROLLER(click));
}
