/* The procedure `set`: the GM's correction of any value. */
#pragma once

#include "run.h"

void gd_correct(GdRun *run);
