/* What an <input> tells its form besides its type: `where`, `suggest`, `remark` and <band>s.
 * In all of them an input that has yet to be given reads as one that is left out. So
 * does an input that has any of them, in the `when` of a later one. */
#pragma once

#include "pack.h"

/* Call it once the input itself is in scope. NULL if it has none of these. */
const PackHints *pack_check_hints(PackScope *scope, const PackInput *input);
/* Puts their hooks in place of the usual ones. */
void pack_declare_hints(const PackInput *input, GdInput *declared);
/* Whether a thing meets the input's `where`. */
gboolean pack_hints_accept(GdRun *run, const PackInput *input, const GdThing *thing);

/* inputs.c: a value as it would be typed, to free; or NULL. */
char *pack_spell_input(const PackInput *input, PackValue value, GdScale scale);
