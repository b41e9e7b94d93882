/* Damage tracks. A track's value is the boxes left, and a quiet stat beside it, ID-full, keeps how
 * many there were. That is the most that the track has held in a battle. */
#pragma once

#include "run.h"

/* Reads a mark's `left`, "3", "50%" or "1/3", as boxes of a track. -1 if it is none of those. */
int gd_mark_boxes(const GdNode *mark, int full);
int gd_track_full(const GdField *track, const GdThing *thing);
/* The first track of a unit that is one model, such as a ship: it says more than a count of one. */
const GdField *gd_unit_main_track(const GdRules *rules, const GdThing *unit);
/* The lowest <mark> with a label that the track has come down to, or NULL. */
const GdNode *gd_track_mark(const GdField *track, const GdThing *thing);
/* As gd_field_describe() for a thing's own value, but a track reads "7/12". */
char *gd_field_reading(const GdField *field, const GdThing *thing);

/* Notes how long a thing's track is, before it is shortened. */
void gd_track_measure(GdRun *run, GdThing *thing, const GdField *track);
/* The same for every track in the game, or for those that this run has changed. */
void gd_tracks_measure_all(GdRun *run);
void gd_tracks_measure_changed(GdRun *run);
