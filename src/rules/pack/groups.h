/* Commands, and groups of units, figures, commands or sides.
 *
 * A group is a whole number, its count, that also carries its members. So it can stand wherever a
 * number can, and arithmetic on it gives a plain number. */
#pragma once

#include "pack.h"

#define PACK_MAX_QUERIES 4 /* count(), sum() and their like within each other */

#define PACK_GROUP_TYPE(of) ((PackType){.kind = PACK_WHOLE, .member = (of)})

/* The u of count(u in ...): a name while it is checked, and a member while it is worked out. */
struct PackBinding {
    const char *name;
    PackType type;
    PackValue value;
    const PackBinding *outer;
};

/* groups.c */

/* `members` must last as long as the run. */
PackValue pack_group_value(const GPtrArray *members);
/* Members are GdThings, or in a group of PACK_WORD, ids among its type's `words`. */
PackType pack_member_type(PackType group);
PackValue pack_member_value(PackType group, gpointer member);
GdKind pack_thing_kind(PackKind kind);
/* An expression for a group. One unit or figure is a group of one, and a command, a side or the
 * game stands for its units in play. Never NULL. */
const PackExpr *pack_as_group(PackScope *scope, const PackExpr *expr, const char *source);
/* The same for an attribute that must be there. */
const PackExpr *pack_parse_group(PackScope *scope, const GdNode *node, const char *attribute);
/* The same for the attribute "who", whose members must be units. */
const PackExpr *pack_parse_units(PackScope *scope, const GdNode *node);
/* Works out such an expression. Never NULL. */
const GPtrArray *pack_members(PackFrame *frame, const PackExpr *group);
/* The units in this battle of a command, a side or the game. Lasts as long as the run. */
const GPtrArray *pack_forces(PackPlay *play, const GdThing *owner, const GdNode *node);
/* Notes that a thing has gone into a result, which is a secret if the thing is hidden. */
void pack_count_in(PackPlay *play, const GdThing *thing);
/* "A, B and C", as a text. */
const char *pack_show_group(GdRun *run, const GPtrArray *members, PackType type);

/* Whether a procedure's first input, in place of `unit`, is a command or several units. */
gboolean pack_is_for_body(const PackProcedure *procedure);
/* A value's thing, or the first of its group of things; NULL if there is none. */
GdThing *pack_first_thing(PackValue value);

/* The likes of unit.command and side.troops; NULL if `name` is none of them. */
PackExpr *pack_group_property(PackScope *scope, const PackExpr *owner, const char *name);
void pack_add_group_properties(GPtrArray *known, PackKind of);

/* queries.c */

/* count(), sum(), best() and their like. `at` is just after the opening bracket, and is moved to
 * the closing one. NULL if this is none of them. */
PackExpr *pack_parse_query(PackScope *scope, const GdNode *node, const char *name, const char **at);
void pack_add_query_names(GPtrArray *known);
/* NULL unless a query around the expression has bound the name. */
PackExpr *pack_bound_name(PackScope *scope, const GdNode *node, const char *name);
