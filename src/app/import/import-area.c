#include "areas.h"

void gd_import_install(GdWindow *window)
{
}
