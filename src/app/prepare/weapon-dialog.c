#include "weapon-dialog.h"

#include "dialog.h"
#include "own-types.h"
#include "widgets.h"

typedef struct {
    GdDialog base;
    GPtrArray *weapons; /* their ids */
    GPtrArray *numbers; /* the GdWeaponNumbers of the one chosen */
} WeaponDialog;

static const char *chosen_model(WeaponDialog *self)
{
    return self->weapons->pdata[gtk_drop_down_get_selected(gd_dialog_get(self, "like"))];
}

static void show_numbers(WeaponDialog *self)
{
    GtkGrid *grid = gd_dialog_get(self, "numbers");
    while (gtk_grid_get_child_at(grid, 0, 0))
        gtk_grid_remove_row(grid, 0);
    g_clear_pointer(&self->numbers, g_ptr_array_unref);
    self->numbers = gd_weapon_numbers(gd_desk_view(self->base.desk)->rules, chosen_model(self));
    GD_EACH (GdWeaponNumber, number, self->numbers) {
        GtkWidget *label = gd_wrapped_label(number->label, NULL);
        GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", number->value, "width-chars", 5,
                                        "max-width-chars", 5, "activates-default", TRUE, NULL);
        gd_name_widget(entry, number->label);
        gtk_widget_set_hexpand(label, TRUE);
        gtk_grid_attach(grid, label, 0, (int)number_at, 1, 1);
        gtk_grid_attach(grid, entry, 1, (int)number_at, 1, 1);
    }
}

static void accept_weapon(gpointer data)
{
    WeaponDialog *self = data;
    GtkGrid *grid = gd_dialog_get(self, "numbers");
    g_autoptr(GdCall) call = gd_call_new(GD_BUILT_IN "add-weapon");
    gd_call_set(call, "name", gtk_editable_get_text(gd_dialog_get(self, "name")));
    gd_call_set(call, "like", chosen_model(self));
    GD_EACH (GdWeaponNumber, number, self->numbers)
        gd_call_set(
            call, number->id,
            gtk_editable_get_text(GTK_EDITABLE(gtk_grid_get_child_at(grid, 1, (int)number_at))));
    g_autoptr(GdOutcome) trial = gd_game_try(gd_desk_game(self->base.desk), call);
    if (!gd_dialog_refuses(self, trial))
        gd_dialog_finish(self, call, NULL, NULL);
}

static void clear(GdDialog *base)
{
    g_ptr_array_unref(((WeaponDialog *)base)->weapons);
    g_ptr_array_unref(((WeaponDialog *)base)->numbers);
}

void gd_weapon_dialog_show(GdDesk *desk)
{
    static const GdDialogKind kind = {
        sizeof(WeaponDialog), GD_UI("prepare/weapon-dialog.ui"), 480, 460, accept_weapon, clear};
    const GdNode *rules = gd_desk_view(desk)->rules->document;
    if (!gd_node_child(rules, "weapon", NULL)) {
        gd_desk_toast(desk, _("These rules have no list of weapons."));
        return;
    }
    WeaponDialog *self = gd_dialog_new(desk, &kind, _("Add a Weapon"), _("Add"));
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    self->weapons = g_ptr_array_new_with_free_func(g_free);
    GD_EACH (GdNode, part, rules->children) {
        if (!g_str_equal(part->name, "weapon"))
            continue;
        g_ptr_array_add(self->weapons, g_strdup(gd_node_get(part, "id")));
        gtk_string_list_append(labels, gd_label(gd_node_label(part)));
    }
    gtk_drop_down_set_model(gd_dialog_get(self, "like"), G_LIST_MODEL(labels));
    g_signal_connect_swapped(gd_dialog_get(self, "like"), "notify::selected",
                             G_CALLBACK(show_numbers), self);
    show_numbers(self);
    gtk_window_present(self->base.dialog);
    gtk_widget_grab_focus(gd_dialog_get(self, "name"));
}
