/* What a house rule can and cannot add to a family that is written in C: see families.h. */
#pragma once

#include "families.h"
#include "pack.h"

/* NULL for a pack that stands alone. */
const GdHostedFamily *pack_hosted_by(const GdRules *rules);
/* Notes a mistake for each thing that only the host decides. Comes while the rules have only the
 * host's procedures. Returns whether there was none. */
gboolean pack_check_beside_host(Pack *pack);
/* The host has the numbers that it reads on its own reference sheet. */
void pack_unlist_numbers_of_host(Pack *pack);

/* family.c. The first gives the rules an empty pack, or NULL and a mistake if they are too large.
 */
Pack *pack_begin(GdRules *rules);
void pack_check_parts(Pack *pack);
/* status.c: all that a pack tells besides the phase and the go. */
void pack_status_beside_host(GdRun *run, GdStatus *status);
