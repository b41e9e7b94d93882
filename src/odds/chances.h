/* The ways that one request can fall, grouped into classes that a procedure cannot tell apart. */
#pragma once

#include "request.h"

typedef struct {
    GArray *weights;  /* long double, adding up to 1 */
    GArray *examples; /* `width` ints for each class: faces, a card's index or a lot */
    int width;
    guint effort; /* how many rolls were looked at to find the classes */
} GdChances;

/* For any reading but GD_READ_EACH. NULL when the classes are too many to list. */
GdChances *gd_chances_of_dice(const GdDice *dice);
/* Die number `die` of a GD_READ_EACH. */
GdChances *gd_chances_of_die(const GdDice *dice, int die);
/* The next card of a draw, after the `n_taken` indexes in `taken`. */
GdChances *gd_chances_of_card(const GdDraw *draw, const int *taken, int n_taken);
GdChances *gd_chances_of_lot(int bound);
void gd_chances_free(GdChances *chances);

int gd_chances_sides(const GdDice *dice);
/* The face on side 0 to gd_chances_sides() - 1. */
int gd_chances_face(const GdDice *dice, int side);
