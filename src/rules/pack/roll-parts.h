/* The parts of a roll or of cards drawn: r.highest, r.doubles, showing(r, 6), card.suit.
 *
 * The checker notes which parts a procedure reads. A step asks for the faces of its dice only if
 * one of them needs it, and odds tell rolls apart by those parts alone. */
#pragma once

#include "handful.h"
#include "steps.h"

/* What lies behind a result. */
struct PackRoll {
    const PackParts *parts; /* NULL for a roll that is left open: see open-rolls.h */
    int natural, margin;
    const int *faces; /* or ranks; lowest first */
    int count;
    const GPtrArray *cards;
};

/* Lets the step's result have parts. They are known once its whole procedure is checked. */
const PackParts *pack_offer_parts(PackScope *scope, const PackStep *step);
gboolean pack_has_parts(const PackScope *scope, const PackExpr *owner);
/* These two note a mistake and give NULL if there is no such part. `to` may be NULL. */
PackExpr *pack_part(PackScope *scope, const PackExpr *owner, const char *name);
PackExpr *pack_showing(PackScope *scope, const PackExpr *owner, const PackExpr *from,
                       const PackExpr *to);

gboolean pack_reads_parts(const PackParts *parts);
gboolean pack_reads_faces(const PackParts *parts);
gboolean pack_reads_natural(const PackParts *parts);
gboolean pack_reads_ranks(const PackParts *parts);
gboolean pack_reads_suits(const PackParts *parts);
/* Tells the odds which throws of a handful are the same to the rule. */
void pack_tell_throws_apart(GdRun *run, const PackParts *parts, GdHandful *handful);
/* Puts a copy of `roll` behind the result in a slot, if any of its parts is read. */
void pack_store_parts(PackFrame *frame, int slot, PackRoll roll);
/* Mixes in the parts that are read. */
guint64 pack_mix_parts(guint64 key, const PackRoll *roll);

extern const GdChoice pack_suits[];
