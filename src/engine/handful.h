/* Dice of one kind that are thrown together, and may be rolled again, explode or be dropped. */
#pragma once

#include "request.h"

#define GD_MAX_EXPLOSIONS 20 /* rounds of them */

typedef struct {
    int from, to; /* none if `to` is the less */
} GdFaces;

#define GD_NO_FACES ((GdFaces){1, 0})

typedef struct {
    GdDice dice;      /* its label, count, die, aim and owner; and any `cuts` of the total */
    gboolean counted; /* the value is how many show one of `hits`, and not the total */
    GdFaces hits;
    GdFaces again;   /* these are rolled again, once */
    GdFaces explode; /* each of these brings another die */
    int keep;        /* so many of the highest, or if negative of the lowest; 0 keeps all */
    /* The rule reads the faces too. Odds are quicker if it gives `dice.alike`, or a `dice.classify`
     * that tells apart all that it reads. That gets the faces before any are dropped. */
    gboolean faces_read;
} GdHandful;

typedef struct {
    int value;
    /* With `faces_read`: those that are kept, lowest first, without what an explosion brought. */
    const int *faces;
    int count;
} GdThrown;

/* A handful that is only added up. */
GdHandful gd_handful_of(GdDice dice);
/* Sets its hits: so much or more, or so much or less. */
void gd_handful_aim(GdHandful *handful, int needs, gboolean or_less);
GdFaces gd_handful_misses(const GdHandful *handful);
GdThrown gd_throw(GdRun *run, const GdHandful *handful);
/* While odds are worked out, one request that gives the value with the same chances. FALSE if there
 * is none. */
gboolean gd_handful_fold(GdRun *run, const GdHandful *handful, GdDice *folded);
/* Sorts the faces, and moves those that are kept to the front. Returns how many they are. */
int gd_keep_faces(int *faces, int count, int keep);
int gd_dice_highest(const GdDice *dice);
