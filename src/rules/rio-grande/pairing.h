/* Who strikes at whom in a round of melee. */
#pragma once

#include "rio.h"

typedef struct RioFighter RioFighter;

/* One die. */
typedef struct {
    RioFighter *striker, *target;
    int faces;
    gboolean hits;
    int face; /* 0 if it was thrown in a handful */
} RioBlow;

struct RioFighter {
    GdThing *figure;
    int faces;           /* those of the die that hit, with his modifiers */
    const char *reasons; /* text: the modifiers */
    RioFighter *partner; /* chosen by a figure of the larger side; NULL leaves him out */
    GPtrArray *facing;   /* the RioFighters he is paired with */
    GPtrArray *blows;    /* RioBlow */
};

/* The least that a die with so many faces must show. */
int rio_melee_need(int faces);
/* The able figures of some units, as RioFighters. */
GPtrArray *rio_fighters(GdRun *run, const GPtrArray *units);
/* Asks for the pairing and the splits, and gives each fighter his blows. */
void rio_pair(GdRun *run, const GPtrArray *attackers, const GPtrArray *defenders);

/* handfuls.c: rolls the RioBlows of one side's units, and marks those that hit. */
void rio_roll_blows(GdRun *run, const GPtrArray *units, const GPtrArray *blows);
