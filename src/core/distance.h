/* Distances are whole hundredths of the rules' own unit. */
#pragma once

#include <glib.h>

#define GD_DISTANCE(whole) ((whole)*100)

typedef enum {
    GD_SCALE_INCHES,
    GD_SCALE_CENTIMETRES,
    GD_SCALE_YARD_TO_INCH,       /* the rules speak of yards; an inch of table is one */
    GD_SCALE_YARD_TO_CENTIMETRE, /* the same, with a centimetre */
} GdScale;

/* The GM's tape measure. It decides how distances show, and what a bare number means in rules
 * that speak of table measure. Yards stay yards. */
typedef enum { GD_TAPE_AS_RULES, GD_TAPE_INCHES, GD_TAPE_CENTIMETRES } GdTape;

void gd_tape_set(GdTape tape);
GdTape gd_tape_get(void);

/* Reads 12, 12.5, 12,5, 12", 12in, 30cm and 60yd. */
gboolean gd_distance_parse(const char *typed, GdScale scale, int *hundredths);
/* For people: 12″, or 60 yards (60 cm). */
char *gd_distance_format(int hundredths, GdScale scale);
/* What gd_distance_parse() reads back exactly, whatever the tape: 12.5in, 60yd. */
char *gd_distance_spell(int hundredths, GdScale scale);
/* The unit of a bare number, translated, to stand beside an entry. */
const char *gd_distance_unit(GdScale scale);
