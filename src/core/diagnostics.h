/* What is wrong with a file of rules, as data that an editor can put beside the line or the form.
 *
 * The XML reader, the overlay, the declarations and the rule family all add to one list. An error
 * stops the rules from loading. A warning stops nothing. */
#pragma once

#include "node.h"

/* The newest version of the rule language. It goes up when a release adds to the language, and a
 * check that is added then names it: see gd_diagnose_since(). */
#define GD_RULES_VERSION 2
#define GD_MAX_DIAGNOSTICS 100 /* of each severity; later ones are dropped */

typedef enum { GD_SEVERITY_ERROR, GD_SEVERITY_WARNING } GdSeverity;

typedef struct {
    GdSeverity severity;
    char *file; /* NULL if the rules came from no file */
    int line;
    char *element, *id; /* of the part of the rules that it is in; either may be NULL */
    char *message;      /* in today's language */
} GdDiagnostic;

/* An empty array that owns its GdDiagnostics, and keeps them in the order of files and lines. */
GPtrArray *gd_diagnostics_new(void);
int gd_diagnostics_count(const GPtrArray *diagnostics, GdSeverity severity);
/* TRUE if none is an error. Otherwise fails with the errors, one to a line. */
gboolean gd_diagnostics_pass(const GPtrArray *diagnostics, GError **error);
/* "file:line: message" */
char *gd_diagnostic_describe(const GdDiagnostic *diagnostic);

/* An error in every version of the language. Always returns FALSE. */
gboolean gd_diagnose(GPtrArray *diagnostics, const GdNode *node, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* An error from that version on. In older rules it is a warning, and they play as they always
 * did. Use this for any check that released rules could fail. */
void gd_diagnose_since(GPtrArray *diagnostics, int version, const GdNode *node, const char *format,
                       ...) G_GNUC_PRINTF(4, 5);

/* The version that a <rules> is written in. */
int gd_rules_version(const GdNode *rules);
/* Rules that were merged from several versions are checked as the oldest of them. */
int gd_rules_oldest_version(const GdNode *rules);
