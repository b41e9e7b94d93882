/* Actions with their keys and menu items, and the plain keys of the play page. */
#include "form.h"
#include "play-page.h"
#include "preferences.h"
#include "prompt.h"
#include "widgets.h"
#include "window-private.h"

typedef struct {
    const GdAction *action;
    GdWindow *window;
    gpointer data;
    GSimpleAction *simple;
    GPtrArray *plain_keys; /* GtkShortcutTriggers that an entry must get first */
} Binding;

static void binding_free(gpointer data)
{
    Binding *binding = data;
    g_signal_handlers_disconnect_by_data(binding->simple, binding);
    g_object_unref(binding->simple);
    g_ptr_array_unref(binding->plain_keys);
    g_free(binding);
}

static void on_activate(Binding *binding)
{
    if (binding->action->activate)
        binding->action->activate(binding->window, binding->data);
}

static void on_ticked(Binding *binding, GVariant *state)
{
    g_simple_action_set_state(binding->simple, state);
    gd_preference_set_on(binding->action->name, g_variant_get_boolean(state));
    on_activate(binding);
}

void gd_window_set_preference(GdWindow *self, const char *name, gboolean on)
{
    if (on != gd_preference_is_on(name))
        g_action_group_change_action_state(G_ACTION_GROUP(self), name, g_variant_new_boolean(on));
}

static gboolean is_plain(const char *accelerator)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(accelerator, &key, &modifiers);
    return !(modifiers & ~GDK_SHIFT_MASK) && (key < GDK_KEY_F1 || key > GDK_KEY_F35);
}

/* GTK would silently give the key to one of the two. */
static void warn_if_taken(GtkApplication *application, const char *key, const char *detailed)
{
    g_auto(GStrv) owners = gtk_application_get_actions_for_accel(application, key);
    if (owners[0] && !g_str_equal(owners[0], detailed))
        g_warning("%s is the key of both %s and %s", key, owners[0], detailed);
}

static void bind_keys(Binding *binding, const char *detailed, char **keys)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(binding->window));
    g_autoptr(GPtrArray) accelerators = g_ptr_array_new();
    for (char **key = keys; *key; key++) {
        warn_if_taken(application, *key, detailed);
        GtkShortcutTrigger *trigger =
            is_plain(*key) ? gtk_shortcut_trigger_parse_string(*key) : NULL;
        if (trigger)
            g_ptr_array_add(binding->plain_keys, trigger);
        else
            g_ptr_array_add(accelerators, *key);
    }
    if (accelerators->len == 0)
        return;
    g_ptr_array_add(accelerators, NULL);
    gtk_application_set_accels_for_action(application, detailed,
                                          (const char *const *)accelerators->pdata);
}

static GSimpleAction *make_action(Binding *binding)
{
    const char *name = binding->action->name;
    if (!binding->action->preference) {
        GSimpleAction *simple = g_simple_action_new(name, NULL);
        g_signal_connect_swapped(simple, "activate", G_CALLBACK(on_activate), binding);
        return simple;
    }
    GSimpleAction *tick =
        g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(gd_preference_is_on(name)));
    g_signal_connect_swapped(tick, "change-state", G_CALLBACK(on_ticked), binding);
    return tick;
}

static void add_action(GdWindow *self, const char *group, const GdAction *action, gpointer data)
{
    Binding *binding = g_new0(Binding, 1);
    *binding = (Binding){action, self, data, NULL, g_ptr_array_new_with_free_func(g_object_unref)};
    binding->simple = make_action(binding);
    g_simple_action_set_enabled(binding->simple, gd_window_has(self, action->with));
    g_ptr_array_add(self->bindings, binding);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(binding->simple));

    g_autofree char *detailed = g_strconcat("win.", action->name, NULL);
    g_auto(GStrv) keys = g_strsplit(action->keys ? action->keys : "", " ", -1);
    bind_keys(binding, detailed, keys);
    if (keys[0])
        g_array_append_vals(self->shortcuts, &(GdShortcut){group, action}, 1);
    if (action->menu != GD_MENU_NONE) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_(action->label), detailed);
        if (keys[0])
            g_menu_item_set_attribute(item, "accel", "s", keys[0]);
        g_menu_append_item(self->menus[action->menu], item);
    }
}

void gd_window_add_actions(GdWindow *self, const char *group, const GdAction *table, gpointer data)
{
    for (const GdAction *action = table; action->name; action++)
        add_action(self, group, action, data);
}

const GArray *gd_window_shortcuts(GdWindow *self)
{
    return self->shortcuts;
}

void gd_window_add_key_handler(GdWindow *self, GdKeyHandler handler, gpointer data)
{
    g_array_append_vals(self->key_hooks, &(GdKeyHook){handler, data}, 1);
}

static gboolean history_allows(GdWindow *self, const char *name)
{
    GdGame *game = gd_desk_game(self->desk);
    if (game && g_str_equal(name, "redo"))
        return gd_game_redo_entry(game) != 0;
    if (game && (g_str_equal(name, "undo") || g_str_equal(name, "reroll")))
        return gd_game_undo_entry(game) != 0;
    return TRUE;
}

void gd_window_update_actions(GdWindow *self)
{
    GD_EACH (Binding, binding, self->bindings)
        g_simple_action_set_enabled(binding->simple,
                                    gd_window_has(self, binding->action->with) &&
                                        history_allows(self, binding->action->name));
}

static gboolean activate_plain_key(GdWindow *self, GdkEvent *event)
{
    GD_EACH (Binding, binding, self->bindings) {
        GD_EACH (GtkShortcutTrigger, trigger, binding->plain_keys) {
            if (g_action_get_enabled(G_ACTION(binding->simple)) &&
                gtk_shortcut_trigger_trigger(trigger, event, FALSE) != GDK_KEY_MATCH_NONE) {
                g_action_activate(G_ACTION(binding->simple), NULL);
                return TRUE;
            }
        }
    }
    return FALSE;
}

/* Menus, entries, forms and questions keep every key, and a button keeps Space. */
static gboolean focus_keeps(GdWindow *self, guint keyval)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (!focus)
        return FALSE;
    return gd_is_typing(self) || gtk_widget_get_native(focus) != GTK_NATIVE(self) ||
           gtk_widget_get_ancestor(focus, GD_TYPE_PROMPT) ||
           gtk_widget_get_ancestor(focus, GD_TYPE_FORM) ||
           (keyval == GDK_KEY_space &&
            (GTK_IS_BUTTON(focus) || GTK_IS_CHECK_BUTTON(focus) || GTK_IS_SWITCH(focus)));
}

static gboolean on_key(GdWindow *self, guint keyval, guint keycode, GdkModifierType modifiers,
                       GtkEventController *keys)
{
    if (focus_keeps(self, keyval))
        return FALSE;
    if (activate_plain_key(self, gtk_event_controller_get_current_event(keys)))
        return TRUE;
    if (!gd_window_has(self, GD_WITH_PLAY_PAGE))
        return FALSE;
    for (guint i = 0; i < self->key_hooks->len; i++) {
        GdKeyHook *hook = &g_array_index(self->key_hooks, GdKeyHook, i);
        if (hook->handle(self, keyval, modifiers, hook->data))
            return TRUE;
    }
    return !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) &&
           gd_play_page_take_key(GD_PLAY_PAGE(self->play_page), gdk_keyval_to_unicode(keyval));
}

/* The menu's widgets are made when it is first opened. */
static void build_menu(GtkMenuButton *button, gpointer menu)
{
    if (!gtk_menu_button_get_menu_model(button))
        gd_menu_button_set_menu(button, menu);
}

static GMenu *add_section(GMenu *menu, const char *submenu)
{
    g_autoptr(GMenu) section = g_menu_new();
    if (submenu)
        g_menu_append_submenu(menu, submenu, G_MENU_MODEL(section));
    else
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    return section; /* the menu holds it */
}

void gd_window_init_actions(GdWindow *self)
{
    self->bindings = g_ptr_array_new_with_free_func(binding_free);
    self->shortcuts = g_array_new(FALSE, FALSE, sizeof(GdShortcut));
    self->key_hooks = g_array_new(FALSE, FALSE, sizeof(GdKeyHook));
    GMenu *menu = g_menu_new();
    self->menus[GD_MENU_GAME] = add_section(menu, NULL);
    GMenu *submenus = add_section(menu, NULL);
    self->menus[GD_MENU_FILE] = add_section(submenus, _("File"));
    self->menus[GD_MENU_VIEW] = add_section(submenus, _("View"));
    self->menus[GD_MENU_HELP] = add_section(menu, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->menu_button), build_menu, menu,
                                          g_object_unref);
    gd_capture_keys(self, G_CALLBACK(on_key), self);
}
