/* What a procedure runs on. */
#pragma once

#include "request.h"
#include "rules.h"

typedef struct GdWeigher GdWeigher;

/* Stands in for the generator, to work out odds. With an oracle a run keeps no trace, takes each
 * question's default, and ends before `settle`. A hook returns FALSE to cut the run short. */
typedef struct {
    gboolean (*roll)(gpointer data, const GdDice *dice, int *faces);
    gboolean (*draw)(gpointer data, const GdDraw *draw, int *indexes);
    gboolean (*lot)(gpointer data, int bound, int *lot);
    gboolean (*measured)(gpointer data, const char *id, GdValue value);
    gpointer data;
    const GdWeigher *weigher; /* while every path is listed: see weighing.h */
} GdOracle;

typedef struct {
    const GdRules *rules;
    GdState *state;
    const GdProcedure *procedure; /* NULL looks up the call's */
    const GdOracle *oracle;
    gpointer host;
} GdContext;
