#include "library-dialog.h"

#include "dialog.h"
#include "drafts.h"
#include "files.h"
#include "kept.h"
#include "messages.h"
#include "setup-dialog.h"
#include "widgets.h"

typedef struct {
    GdKeptKind kind;
    char *path, *title;
} Item;

typedef struct {
    GdDialog base;
    Item chosen;        /* for an action that asks something first */
    GPtrArray *deleted; /* Items, the newest last */
} Library;

static const char *const list_ids[GD_N_KEPT_KINDS] = {"scenarios", "armies"};

static Item item_of(GdKeptKind kind, const char *path, const char *title)
{
    return (Item){kind, g_strdup(path), g_strdup(title)};
}

static void item_clear(Item *item)
{
    g_clear_pointer(&item->path, g_free);
    g_clear_pointer(&item->title, g_free);
}

static void item_free(gpointer item)
{
    item_clear(item);
    g_free(item);
}

static void add_item(GMenu *menu, const char *label, const char *action, GdKeptKind kind,
                     const GdListing *listing)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, action, "(i^ays)", kind, listing->path, listing->title);
    g_menu_append_item(menu, item);
}

static GtkWidget *make_menu(GdKeptKind kind, const GdListing *listing)
{
    g_autoptr(GMenu) menu = g_menu_new();
    if (kind == GD_KEPT_SCENARIO && !listing->problem) {
        add_item(menu, _("Start a Game"), "library.start", kind, listing);
        add_item(menu, _("Edit"), "library.edit", kind, listing);
    }
    if (!listing->shipped && !listing->problem)
        add_item(menu, _("Rename"), "library.rename", kind, listing);
    if (!listing->problem) {
        add_item(menu, _("Make a Copy"), "library.copy", kind, listing);
        add_item(menu, _("Send to a Friend…"), "library.send", kind, listing);
    }
    if (!listing->shipped)
        add_item(menu, _("Delete"), "library.delete", kind, listing);
    GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                         "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
    gd_menu_button_set_menu(button, menu);
    gd_name_widget(button, listing->title);
    return GTK_WIDGET(button);
}

static void on_row_activated(GtkWidget *row, GtkMenuButton *menu)
{
    gtk_menu_button_popup(menu);
}

static GtkWidget *make_row(GdKeptKind kind, const GdListing *listing)
{
    GtkWidget *row = gd_titled_row(ADW_TYPE_ACTION_ROW, listing->title,
                                   listing->problem ? listing->problem : listing->summary);
    GtkWidget *menu = make_menu(kind, listing);
    g_object_set(row, "subtitle-lines", 1, "title-lines", 1, "activatable", TRUE, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), menu);
    g_signal_connect(row, "activated", G_CALLBACK(on_row_activated), menu);
    return row;
}

static void show_list(Library *self, const char *id)
{
    GtkListBox *list = gd_dialog_get(self, id);
    g_autofree char *empty = g_strconcat("no-", id, NULL);
    gboolean any = gtk_list_box_get_row_at_index(list, 0) != NULL;
    gtk_widget_set_visible(GTK_WIDGET(list), any);
    gtk_widget_set_visible(gd_dialog_get(self, empty), !any);
}

/* Gives the focus to the row of `path`, or else to the first. */
static void fill(Library *self, const char *path)
{
    GtkWidget *wanted = NULL;
    gtk_window_set_focus(self->base.dialog, NULL);
    gd_list_box_clear(gd_dialog_get(self, "shipped"));
    for (GdKeptKind kind = 0; kind < GD_N_KEPT_KINDS; kind++) {
        g_autoptr(GPtrArray) listings = gd_kept_listings(kind);
        gd_list_box_clear(gd_dialog_get(self, list_ids[kind]));
        GD_EACH (GdListing, listing, listings) {
            GtkWidget *row = make_row(kind, listing);
            gtk_list_box_append(gd_dialog_get(self, listing->shipped ? "shipped" : list_ids[kind]),
                                row);
            if (!wanted || g_strcmp0(listing->path, path) == 0)
                wanted = row;
        }
        show_list(self, list_ids[kind]);
    }
    if (wanted)
        gtk_widget_grab_focus(wanted);
    gtk_window_set_focus_visible(self->base.dialog, TRUE);
}

static void say(Library *self, const char *news, gboolean undoable)
{
    gtk_label_set_text(gd_dialog_get(self, "news"), news ? news : "");
    gtk_widget_set_visible(gd_dialog_get(self, "undo"), undoable);
    gtk_widget_set_visible(gd_dialog_get(self, "bar"), news != NULL);
}

/* Takes the path that an action gave, or its error. */
static void conclude(Library *self, char *path, GError **error)
{
    const Item *last = self->deleted->len ? self->deleted->pdata[self->deleted->len - 1] : NULL;
    g_autofree char *news = last ? g_strdup_printf(_("“%s” is deleted."), last->title) : NULL;
    gd_label_show(self->base.problem, *error ? (*error)->message : NULL);
    say(self, news, TRUE);
    if (path)
        fill(self, path);
    g_clear_error(error);
    g_free(path);
    g_signal_emit_by_name(self->base.desk, "library");
}

static const Item *choose(Library *self, GVariant *target)
{
    int kind;
    item_clear(&self->chosen);
    g_variant_get(target, "(i^ays)", &kind, &self->chosen.path, &self->chosen.title);
    self->chosen.kind = kind;
    return &self->chosen;
}

static void on_play(GSimpleAction *action, GVariant *target, gpointer data)
{
    Library *self = data;
    GdDesk *desk = self->base.desk;
    g_autofree char *path = g_strdup(choose(self, target)->path);
    gboolean starts = g_str_equal(g_action_get_name(G_ACTION(action)), "start");
    gtk_window_destroy(self->base.dialog);
    if (starts)
        gd_setup_dialog_show(desk, path);
    else
        gd_drafts_edit(desk, path);
}

static void on_renamed(Library *self, const char *response, AdwMessageDialog *question)
{
    GError *error = NULL;
    const char *title =
        gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(question)));
    conclude(self, gd_kept_rename(self->chosen.kind, self->chosen.path, title, &error), &error);
}

static void on_rename(GSimpleAction *action, GVariant *target, gpointer data)
{
    Library *self = data;
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", choose(self, target)->title,
                                    "activates-default", TRUE, NULL);
    AdwMessageDialog *question =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(self->base.dialog, _("Rename"), NULL));
    gd_name_widget(entry, _("Name"));
    adw_message_dialog_set_extra_child(question, entry);
    adw_message_dialog_add_response(question, "close", _("Cancel"));
    gd_message_offer(question, _("Rename"), G_CALLBACK(on_renamed), self);
    gtk_window_set_title(GTK_WINDOW(question), _("Rename"));
    gtk_window_present(GTK_WINDOW(question));
    gtk_widget_grab_focus(entry);
}

static void on_copy(GSimpleAction *action, GVariant *target, gpointer self)
{
    GError *error = NULL;
    const Item *item = choose(self, target);
    conclude(self, gd_kept_copy(item->kind, item->path, NULL, &error), &error);
}

static void send_to(const char *path, gpointer data)
{
    Library *self = data;
    g_autoptr(GError) error = NULL;
    gboolean sent = gd_kept_send(self->chosen.kind, self->chosen.path, path, &error);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *news =
        g_strdup_printf(_("Send your friend “%s”. It needs no other file."), name);
    gd_label_show(self->base.problem, sent ? NULL : error->message);
    say(self, sent ? news : NULL, FALSE);
}

static void on_send(GSimpleAction *action, GVariant *target, gpointer data)
{
    Library *self = data;
    g_autofree char *stem = gd_file_name_for(choose(self, target)->title);
    g_autofree char *name = g_strconcat(stem, ".xml", NULL);
    GdFileRequest request = {_("Send to a Friend"), name, g_get_home_dir()};
    gd_choose_file(self->base.dialog, &request, send_to, self);
}

static void on_delete(GSimpleAction *action, GVariant *target, gpointer data)
{
    Library *self = data;
    GError *error = NULL;
    const Item *item = choose(self, target);
    char *path = gd_kept_delete(item->kind, item->path, &error);
    if (path) {
        Item *deleted = g_new(Item, 1);
        *deleted = item_of(item->kind, path, item->title);
        g_ptr_array_add(self->deleted, deleted);
    }
    conclude(self, path, &error);
}

static void on_undo(GSimpleAction *action, GVariant *none, gpointer data)
{
    Library *self = data;
    if (self->deleted->len == 0)
        return;
    GError *error = NULL;
    Item *item = g_ptr_array_steal_index(self->deleted, self->deleted->len - 1);
    conclude(self, gd_kept_restore(item->kind, item->path, &error), &error);
    item_free(item);
}

static void clear(GdDialog *base)
{
    item_clear(&((Library *)base)->chosen);
    g_ptr_array_unref(((Library *)base)->deleted);
}

static Library *show(GdDesk *desk, const char *path)
{
    static const GdDialogKind frame = {
        sizeof(Library), GD_UI("prepare/library-dialog.ui"), 640, 620, NULL, clear};
    static const GActionEntry entries[] = {
        {"start", on_play, "(iays)"},
        {"edit", on_play, "(iays)"},
        {"rename", on_rename, "(iays)"},
        {"copy", on_copy, "(iays)"},
        {"send", on_send, "(iays)"},
        {"delete", on_delete, "(iays)"},
        {"undo", on_undo},
    };
    Library *self = gd_dialog_new(desk, &frame, _("Library"), NULL);
    self->deleted = g_ptr_array_new_with_free_func(item_free);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self->base.dialog), "library",
                                   G_ACTION_GROUP(actions));
    fill(self, path);
    gtk_window_present(self->base.dialog);
    return self;
}

void gd_library_show(GdDesk *desk)
{
    show(desk, NULL);
}

gboolean gd_library_wants(GdDesk *desk, const char *path)
{
    GdKeptKind kind;
    return gd_kept_kind_of_file(path, &kind) && (kind == GD_KEPT_SCENARIO || !gd_desk_game(desk));
}

gboolean gd_library_receive(GdDesk *desk, const char *path)
{
    GdKeptKind kind;
    if (!gd_kept_kind_of_file(path, &kind))
        return FALSE;
    g_autoptr(GError) error = NULL;
    g_autofree char *kept = gd_kept_receive(kind, path, &error);
    if (!kept) {
        gd_show_error(desk, _("Cannot Add It to the Library"), error->message);
        return TRUE;
    }
    g_signal_emit_by_name(desk, "library");
    if (kind == GD_KEPT_ARMY) {
        say(show(desk, kept), _("The army is in your library."), FALSE);
    } else {
        gd_desk_toast(desk, _("The scenario is in your library."));
        gd_setup_dialog_show(desk, kept);
    }
    return TRUE;
}
