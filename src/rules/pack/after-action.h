/* <at after="action">: steps that draw the consequences of any action, the GM's own included. */
#pragma once

#include "pack.h"

/* Gives such an <at> the name "changed". Does nothing for any other procedure. */
void pack_name_changed_units(PackScope *scope);
/* For GdFamily.settle. */
void pack_after_action(GdRun *run, const GPtrArray *units);
/* The action's units, if any, and then those of the run's changes from `since` on. */
const GPtrArray *pack_changed_units(GdRun *run, const GPtrArray *units, guint since);
