#include "areas.h"

void gd_rules_install(GdWindow *window)
{
}
