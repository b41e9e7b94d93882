#include "areas.h"

void gd_orders_install(GdWindow *window)
{
}
