#include "sheet.h"

const GdSheet gd_campaign_sheets[] = {{NULL}};
