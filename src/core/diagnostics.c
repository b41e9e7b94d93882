#include "diagnostics.h"

#include "state.h"

static void diagnostic_free(gpointer data)
{
    GdDiagnostic *diagnostic = data;
    g_free(diagnostic->file);
    g_free(diagnostic->element);
    g_free(diagnostic->id);
    g_free(diagnostic->message);
    g_free(diagnostic);
}

GPtrArray *gd_diagnostics_new(void)
{
    return g_ptr_array_new_with_free_func(diagnostic_free);
}

int gd_diagnostics_count(const GPtrArray *diagnostics, GdSeverity severity)
{
    int count = 0;
    GD_EACH (GdDiagnostic, diagnostic, diagnostics)
        if (diagnostic->severity == severity)
            count++;
    return count;
}

char *gd_diagnostic_describe(const GdDiagnostic *diagnostic)
{
    g_autofree char *message = diagnostic->severity == GD_SEVERITY_WARNING
                                   ? g_strdup_printf(_("Warning: %s"), diagnostic->message)
                                   : g_strdup(diagnostic->message);
    if (!diagnostic->file)
        return g_steal_pointer(&message);
    return g_strdup_printf("%s:%d: %s", diagnostic->file, diagnostic->line, message);
}

gboolean gd_diagnostics_pass(const GPtrArray *diagnostics, GError **error)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    GD_EACH (GdDiagnostic, diagnostic, diagnostics) {
        if (diagnostic->severity != GD_SEVERITY_ERROR)
            continue;
        g_autofree char *line = gd_diagnostic_describe(diagnostic);
        g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", line);
    }
    return lines->len == 0 || gd_fail(error, "%s", lines->str);
}

static int compare_place(const GdDiagnostic *diagnostic, const GdNode *node)
{
    int files = g_strcmp0(diagnostic->file, node->file);
    return files ? files : diagnostic->line - node->line;
}

static void G_GNUC_PRINTF(4, 0) add(GPtrArray *diagnostics, GdSeverity severity, const GdNode *node,
                                    const char *format, va_list args)
{
    if (gd_diagnostics_count(diagnostics, severity) >= GD_MAX_DIAGNOSTICS)
        return;
    g_autofree char *written = g_strdup_vprintf(format, args);
    g_autofree char *message = g_utf8_make_valid(written, -1);
    int at = 0;
    GD_EACH (GdDiagnostic, earlier, diagnostics) {
        int order = compare_place(earlier, node);
        if (order == 0 && g_str_equal(earlier->message, message))
            return;
        if (order <= 0)
            at++;
    }
    const GdNode *part = gd_node_part(node);
    GdDiagnostic diagnostic = {
        .severity = severity,
        .file = g_strdup(node->file),
        .line = node->line,
        .element = part ? g_strdup(part->name) : NULL,
        .id = g_strdup(gd_node_get(part, "id")),
        .message = g_steal_pointer(&message),
    };
    g_ptr_array_insert(diagnostics, at, g_memdup2(&diagnostic, sizeof diagnostic));
}

gboolean gd_diagnose(GPtrArray *diagnostics, const GdNode *node, const char *format, ...)
{
    g_return_val_if_fail(diagnostics && node, FALSE);

    va_list args;
    va_start(args, format);
    add(diagnostics, GD_SEVERITY_ERROR, node, format, args);
    va_end(args);
    return FALSE;
}

void gd_diagnose_since(GPtrArray *diagnostics, int version, const GdNode *node, const char *format,
                       ...)
{
    g_return_if_fail(diagnostics && node && version <= GD_RULES_VERSION);

    const GdNode *part = gd_node_part(node);
    gboolean is_error = gd_rules_oldest_version(part ? part->parent : node) >= version;
    va_list args;
    va_start(args, format);
    add(diagnostics, is_error ? GD_SEVERITY_ERROR : GD_SEVERITY_WARNING, node, format, args);
    va_end(args);
}

int gd_rules_version(const GdNode *rules)
{
    return gd_node_int(rules, "version", 1);
}

int gd_rules_oldest_version(const GdNode *rules)
{
    return gd_node_int(rules, "oldest-version", gd_rules_version(rules));
}
