/* Calls written out in the code. Inputs come as a name and a value, up to a NULL name. */
#pragma once

#include "call.h"

GdCall *gd_call_of(const char *procedure, ...) G_GNUC_NULL_TERMINATED;
/* The same as a line, for an action's target. */
char *gd_line_of(const char *procedure, ...) G_GNUC_NULL_TERMINATED;
