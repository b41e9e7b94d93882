#include "common.h"

const GdProcedure gd_roster_procedures[] = {{NULL}};
