/* The GM's own procedures, which every rule set has. Each table ends with a NULL id. */
#pragma once

#include "procedure.h"

extern const GdProcedure gd_gm_procedures[];     /* note, set, batch */
extern const GdProcedure gd_roller_procedures[]; /* dice and cards for anything else */
extern const GdProcedure gd_hiding_procedures[]; /* hide, reveal, add-dummy */

/* The rolls that the GM keeps, by name: GdChoices whose id is the dice and whose label is the name,
 * which `roll` takes as its dice. Their strings are the state's. */
GArray *gd_named_rolls(const GdState *state);
