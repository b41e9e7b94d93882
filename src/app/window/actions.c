#include "actions.h"

#include "form.h"
#include "play-page.h"
#include "preferences.h"
#include "prompt.h"
#include "widgets.h"

struct GdActions {
    GdDesk *desk;
    GdPageStack *pages;
    GMenu *menus[GD_MENU_HELP + 1];
    GPtrArray *bindings;
};

typedef struct {
    const GdAction *action;
    GdActions *owner;
    GdPageId page;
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

static void on_activate(Binding *binding, GVariant *parameter)
{
    void (*activate)(gpointer, GVariant *) =
        (void (*)(gpointer, GVariant *))binding->action->activate;
    GdActions *self = binding->owner;
    if (binding->action->turns_to)
        gd_desk_set_page(self->desk, binding->action->turns_to);
    if (activate && binding->page)
        activate(gd_page_stack_get(self->pages, binding->page), parameter);
    else if (activate)
        activate(self->desk, parameter);
}

static void on_ticked(Binding *binding, GVariant *state)
{
    g_simple_action_set_state(binding->simple, state);
    gd_preference_set_on(binding->action->name, g_variant_get_boolean(state));
    on_activate(binding, NULL);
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
    GtkApplication *application = gtk_window_get_application(gd_desk_window(binding->owner->desk));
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
        GSimpleAction *simple =
            g_simple_action_new(name, (const GVariantType *)binding->action->parameter);
        g_signal_connect_swapped(simple, "activate", G_CALLBACK(on_activate), binding);
        return simple;
    }
    GSimpleAction *tick =
        g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(gd_preference_is_on(name)));
    g_signal_connect_swapped(tick, "change-state", G_CALLBACK(on_ticked), binding);
    return tick;
}

static void add_action(GdActions *self, const GdAction *action, GdPageId page)
{
    Binding *binding = g_new0(Binding, 1);
    *binding = (Binding){action, self, page, NULL, g_ptr_array_new_with_free_func(g_object_unref)};
    binding->simple = make_action(binding);

    g_ptr_array_add(self->bindings, binding);
    g_action_map_add_action(G_ACTION_MAP(gd_desk_window(self->desk)), G_ACTION(binding->simple));

    g_autofree char *detailed = g_strconcat("win.", action->name, NULL);
    g_auto(GStrv) keys = g_strsplit(action->keys ? action->keys : "", " ", -1);
    bind_keys(binding, detailed, keys);

    if (action->menu != GD_MENU_NONE) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_(action->label), detailed);
        if (keys[0])
            g_menu_item_set_attribute(item, "accel", "s", keys[0]);
        g_menu_append_item(self->menus[action->menu], item);
    }
}

static void enable_actions(GdActions *self)
{
    GD_EACH (Binding, binding, self->bindings)
        g_simple_action_set_enabled(binding->simple,
                                    gd_desk_has(self->desk, binding->action->with));
}

static gboolean activate_plain_key(GdActions *self, GdkEvent *event)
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
static gboolean focus_keeps(GtkWindow *window, guint keyval)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (!focus)
        return FALSE;
    return gd_is_typing(window) || gtk_widget_get_native(focus) != GTK_NATIVE(window) ||
           gtk_widget_get_ancestor(focus, GD_TYPE_PROMPT) ||
           gtk_widget_get_ancestor(focus, GD_TYPE_FORM) ||
           (keyval == GDK_KEY_space &&
            (GTK_IS_BUTTON(focus) || GTK_IS_CHECK_BUTTON(focus) || GTK_IS_SWITCH(focus)));
}

static gboolean on_key(GdActions *self, guint keyval, guint keycode, GdkModifierType modifiers,
                       GtkEventController *keys)
{
    if (focus_keeps(gd_desk_window(self->desk), keyval))
        return FALSE;
    if (activate_plain_key(self, gtk_event_controller_get_current_event(keys)))
        return TRUE;
    return gd_desk_has(self->desk, GD_WITH_PLAY_PAGE) &&
           gd_play_page_take_key(GD_PLAY_PAGE(gd_page_stack_get(self->pages, GD_PAGE_PLAY)), keyval,
                                 modifiers);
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

static const GdChoice tapes[] = {
    [GD_TAPE_AS_RULES] = {"rules", N_("Measure as the Rules Do")},
    [GD_TAPE_INCHES] = {"inches", N_("Measure in Inches")},
    [GD_TAPE_CENTIMETRES] = {"centimetres", N_("Measure in Centimetres")},
    {NULL},
};

static void on_tape_chosen(GSimpleAction *action, GVariant *state, GdActions *self)
{
    const GdChoice *tape = gd_choice_find(tapes, g_variant_get_string(state, NULL));
    if (!tape)
        return;
    g_simple_action_set_state(action, state);
    gd_preference_set("tape", tape->id);
    gd_desk_compose(self->desk, NULL); /* its bare numbers would change their meaning */
    gd_tape_set(tape - tapes);
    gd_desk_notice(self->desk, NULL);
}

static void add_tape(GdActions *self)
{
    g_autofree char *preferred = gd_preference_get("tape");
    const GdChoice *chosen = preferred ? gd_choice_find(tapes, preferred) : NULL;
    if (chosen)
        gd_tape_set(chosen - tapes);
    g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
        "tape", G_VARIANT_TYPE_STRING, g_variant_new_string(tapes[gd_tape_get()].id));
    g_signal_connect(action, "change-state", G_CALLBACK(on_tape_chosen), self);
    g_action_map_add_action(G_ACTION_MAP(gd_desk_window(self->desk)), G_ACTION(action));
    g_autoptr(GMenu) section = g_menu_new();
    for (const GdChoice *tape = tapes; tape->id; tape++) {
        g_autofree char *detailed = g_strconcat("win.tape::", tape->id, NULL);
        g_menu_append(section, _(tape->label), detailed);
    }
    g_menu_append_section(self->menus[GD_MENU_VIEW], NULL, G_MENU_MODEL(section));
}

GdActions *gd_actions_new(GdDesk *desk, const GdActionGroup *groups, GdPageStack *pages,
                          GtkMenuButton *menu_button)
{
    GdActions *self = g_new0(GdActions, 1);
    self->desk = desk;
    self->pages = pages;
    self->bindings = g_ptr_array_new_with_free_func(binding_free);

    GMenu *menu = g_menu_new();
    self->menus[GD_MENU_GAME] = add_section(menu, NULL);
    GMenu *submenus = add_section(menu, NULL);
    self->menus[GD_MENU_FILE] = add_section(submenus, _("File"));
    self->menus[GD_MENU_VIEW] = add_section(submenus, _("View"));
    self->menus[GD_MENU_HELP] = add_section(menu, NULL);
    /* The menu's widgets are made when it is first opened. */
    gtk_menu_button_set_create_popup_func(menu_button, gd_menu_button_set_menu, menu,
                                          g_object_unref);

    add_tape(self);
    for (const GdActionGroup *group = groups; group->table; group++)
        for (const GdAction *action = group->table; action->name; action++)
            add_action(self, action, group->page);
    enable_actions(self);
    g_signal_connect_swapped(desk, "changed", G_CALLBACK(enable_actions), self);
    g_signal_connect_swapped(desk, "outcome", G_CALLBACK(enable_actions), self);
    g_signal_connect_swapped(desk, "page", G_CALLBACK(enable_actions), self);
    gd_capture_keys(gd_desk_window(desk), G_CALLBACK(on_key), self);
    return self;
}

void gd_actions_free(GdActions *self)
{
    g_signal_handlers_disconnect_by_data(self->desk, self);
    g_ptr_array_unref(self->bindings);
    g_free(self);
}
