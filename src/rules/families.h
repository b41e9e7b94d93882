/* The rule families. A new one is a folder, a line here and a line in families.c. */
#pragma once

#include "rules.h"

extern const GdFamily gd_family_rio_grande;
extern const char *const gd_rio_grande_phases[];
extern const GdFamily gd_family_pack;

/* The rules of a resolved <rules>, played by the family that it names. Takes the document. */
GdRules *gd_rules_compile(GdNode *document, GError **error);
/* The same, with the mistakes added to a list. */
GdRules *gd_rules_check(GdNode *document, GPtrArray *diagnostics);
/* The family that a <rules> names, or NULL. */
const GdFamily *gd_family_of(const GdNode *document);
/* Makes one more family known, for a test that brings its own. */
void gd_family_admit(const GdFamily *family);

/* The pack language beside a family in C, its host. The host keeps the turn and its own actions. A
 * house rule adds others, which the host's book-keeping follows as it does the GM's corrections. */
typedef struct {
    GdFamily family; /* the two together, from gd_pack_host() */
    const GdFamily *host;
    const char *const *phases; /* the host's, in the order of play */
} GdHostedFamily;

/* Fills in `family`, which lasts as long as the program. */
void gd_pack_host(GdHostedFamily *hosted);
/* Whether rules that name the host have anything that only the pack language would read. */
gboolean gd_pack_has_parts_for(const GdHostedFamily *hosted, const GdNode *document);
