#include "common.h"

const GdProcedure gd_campaign_procedures[] = {{NULL}};
