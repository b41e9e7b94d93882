/* Units held off the table until a given or secretly rolled turn. */
#pragma once

#include "node.h"
#include "play.h"

/* Holds a unit for a turn such as "3", or for dice such as "D6+2", which are not rolled yet. */
gboolean gd_arrival_set(GdRun *run, GdThing *unit, const char *typed, GError **error);
/* Gives one `arrives-with` to the <unit>s that have the same dice in one <command>, or throughout
 * a higher one, so that it does not arrive piecemeal. */
void gd_arrivals_group(GdNode *army);
/* Rolls, for their side's eyes only, for those of the units that wait for a roll. The result counts
 * from the present turn. */
void gd_arrivals_roll(GdRun *run, const GPtrArray *units);
