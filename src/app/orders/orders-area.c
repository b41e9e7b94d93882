#include "areas.h"
#include "batch-list.h"
#include "order-grid.h"
#include "pairing-editor.h"

void gd_orders_install(GdWindow *window)
{
    gd_order_grid_install(window);
    gd_batch_list_install(window);
    gd_window_set_ask_editor(window, GD_ASK_PAIRING, &gd_pairing_ask_editor);
}
