/* <break-point>: how much a command or a side can lose before it breaks. */
#pragma once

#include "commands.h"
#include "pack.h"

/* What it had lost when it last broke. A GM who lifts the state is not overruled until it has lost
 * more. */
#define PACK_FACT_BROKE_AT "break-point.reached"

void pack_check_break_points(Pack *pack);
/* For GdFamily.break_point. */
void pack_break_point(GdRun *run, const GdThing *formation, GdBreakPoint *point);
/* Breaks those that the action has brought to their break points. */
void pack_settle_break_points(GdRun *run);
/* command.break-point and side.break-point. */
PackValue pack_read_break_point(PackFrame *frame, const PackExpr *expr);
