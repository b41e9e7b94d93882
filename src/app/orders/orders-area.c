#include "areas.h"
#include "batch-list.h"
#include "order-grid.h"
#include "pairing-editor.h"

static gboolean opens_with_pairing(GdGame *game, GdCall *call)
{
    gd_call_set_asking(call, TRUE);
    g_autoptr(GdOutcome) outcome = gd_game_try(game, call);
    call->ask_dice = call->ask_cards = FALSE;
    return outcome->verdict == GD_NEEDS && outcome->need->kind == GD_NEED_ANSWER &&
           outcome->need->question.kind == GD_ASK_PAIRING;
}

/* When the rules know every input, as in a melee's later rounds, a procedure's key skips its form:
 * the pairing is the one confirmation. With Shift the form still opens. */
static gboolean on_key(GdWindow *window, guint keyval, GdkModifierType modifiers, gpointer data)
{
    GdDesk *desk = gd_window_desk(window);
    const GdThing *unit = gd_desk_selected(desk);
    char key[8] = {0};

    if (!unit || gd_desk_composed(desk) || gd_game_is_read_only(gd_desk_game(desk)) ||
        (modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)))
        return FALSE;
    g_unichar_to_utf8(gdk_keyval_to_unicode(keyval), key);
    GD_EACH (GdProcedure, procedure, gd_desk_view(desk)->rules->procedures) {
        if (g_strcmp0(procedure->key, key) != 0 || !gd_procedure_subject(procedure))
            continue;
        g_autoptr(GdCall) call = gd_call_new(procedure->id);
        gd_call_set(call, "unit", unit->id);
        if (opens_with_pairing(gd_desk_game(desk), call)) {
            gd_desk_submit(desk, call);
            return TRUE;
        }
    }
    return FALSE;
}

void gd_orders_install(GdWindow *window)
{
    gd_order_grid_install(window);
    gd_batch_list_install(window);
    gd_window_add_key_handler(window, on_key, NULL);
    gd_window_set_ask_editor(window, GD_ASK_PAIRING, &gd_pairing_ask_editor);
}
