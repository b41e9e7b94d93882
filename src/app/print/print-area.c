#include "areas.h"

void gd_print_install(GdWindow *window)
{
}
