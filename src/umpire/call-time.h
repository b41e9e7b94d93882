/* The GM ends the battle. */
#pragma once

#include "procedure.h"

/* end. */
extern const GdProcedure gd_call_time_procedures[];
