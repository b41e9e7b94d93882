#include "areas.h"

void gd_prepare_install(GdWindow *window)
{
}
