/* Follows the distance whose bands are sought (see bands.c) through a rule's arithmetic, to find
 * the distances at which the rule's answers change. All of these do nothing for other values. */
#pragma once

#include "pack.h"

/* Noted as a limit when a distance matters in a way that cannot be followed. */
#define PACK_NO_BANDS (-1)

const PackWatch *pack_watch_distance(PackPlay *play, PackValue distance);
/* These give the watch of a + sign × b, of a × b, of a / b, and of a rounded. */
const PackWatch *pack_watch_sum(PackPlay *play, PackValue a, int sign, PackValue b);
const PackWatch *pack_watch_product(PackPlay *play, PackValue a, PackValue b);
const PackWatch *pack_watch_quotient(PackPlay *play, PackValue a, PackValue b);
/* The result holds for values of `a` from `from` up to one more; `up` includes the top end. */
const PackWatch *pack_watch_rounding(PackPlay *play, PackValue a, double from, gboolean up);

/* It matters whether a value is past a limit, which is `included` among the lower values. */
void pack_note_limit(PackPlay *play, PackValue value, PackValue limit, gboolean included);
/* Any change in a value matters. */
void pack_note_use(PackPlay *play, PackValue value);
