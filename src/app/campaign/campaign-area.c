#include "areas.h"

void gd_campaign_install(GdWindow *window)
{
}
