#include "areas.h"

void gd_table_install(GdWindow *window)
{
}
