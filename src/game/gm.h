/* The GM's own procedures, which every rule set has. Each table ends with a NULL id. */
#pragma once

#include "procedure.h"

extern const GdProcedure gd_gm_procedures[];     /* note, set, end, batch */
extern const GdProcedure gd_roller_procedures[]; /* dice and cards for anything else */
