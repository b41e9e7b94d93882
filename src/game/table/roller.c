#include "common.h"

const GdProcedure gd_roller_procedures[] = {{NULL}};
