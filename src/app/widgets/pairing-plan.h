/* A GD_ASK_PAIRING question as the GM changes it, and the two answers that come of it. */
#pragma once

#include "request.h"
#include "run.h"

typedef struct GdPaired GdPaired;

struct GdPaired {
    const GdItem *item;
    gboolean is_row;
    GdPaired *partner; /* of a row; NULL leaves him out */
    int dice;          /* among which he shares his faces */
    int lean;          /* faces moved from his last dice to his first */
    int aim;           /* which of his opponents his first die goes to */
};

typedef struct {
    GPtrArray *rows, *items; /* GdPaired */
} GdPairingPlan;

/* One die of a figure's attack. */
typedef struct {
    const GdPaired *target;
    int faces; /* 0 for a figure with none to share */
} GdPairingPart;

/* It borrows the question's items. */
GdPairingPlan *gd_pairing_plan_new(const GdQuestion *question);
void gd_pairing_plan_free(GdPairingPlan *plan);

/* Those paired with a figure. Unref the array. */
GPtrArray *gd_pairing_plan_facing(const GdPairingPlan *plan, const GdPaired *figure);
/* Two rows swap opponents; a row and an item are paired. */
void gd_pairing_plan_drop(GdPaired *figure, GdPaired *onto);
/* Whether no item faces two more rows than another. */
gboolean gd_pairing_plan_is_even(const GdPairingPlan *plan);
/* A figure's GdPairingParts: none while he strikes his first opponent with one die. Unref the
 * array. */
GArray *gd_pairing_plan_shares(const GdPairingPlan *plan, const GdPaired *figure);

/* "row>item,row>item" */
char *gd_pairing_plan_answer(const GdPairingPlan *plan);
/* "figure>target:faces" for each die that is not a figure's plain attack. */
char *gd_pairing_plan_splits(const GdPairingPlan *plan);
