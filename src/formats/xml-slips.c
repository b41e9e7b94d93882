#include "xml-slips.h"

#include "text.h"

static char *line_of(const char *text, int number)
{
    for (; number > 1 && strchr(text, '\n'); number--)
        text = strchr(text, '\n') + 1;
    g_autofree char *line = g_strndup(text, MIN(strcspn(text, "\n"), 2000));
    return gd_text_clean(line);
}

static gboolean has(const char *line, const char *pattern)
{
    return g_regex_match_simple(pattern, line, 0, 0);
}

/* A slip in quoting upsets the parser in many ways, and perhaps only on the line after. */
static const char *explain_quotes(const char *line)
{
    if (has(line, "=\\s*[“”„‘’«]") || has(line, "=\"[^\"“]*[^\"\\d“][“”](\\s+[\\w-]+=|\\s*/?>)") ||
        has(line, "=\"\\d+[“”](\\s+[\\w-]+=|\\s*/?>)"))
        return _("A word processor has curled the quotation marks. Type straight ones, as in "
                 "label=\"Line\".");
    if (has(line, "=\"[^\"=]*\\d\"([^\"=<>]*\"(\\s|/|>|$))"))
        return _("An inch mark ends the value too soon. Write 18in, or use single quotes, as in "
                 "range='18\"'.");
    return NULL;
}

static const char *explain_code(const xmlError *problem)
{
    switch (problem->code) {
    case XML_ERR_NAME_REQUIRED:
        if (strstr(problem->message, "StartTag"))
            return _("A < by itself begins an element. Write “below”, or &lt; in its place.");
        if (!strstr(problem->message, "Entity"))
            return NULL;
        G_GNUC_FALLTHROUGH;
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_UNDECLARED_ENTITY:
        return _("An & cannot stand by itself. Write “and”, or &amp; in its place.");
    case XML_ERR_LT_IN_ATTRIBUTE:
        return _("A value cannot hold a <. Write “below”, or &lt; in its place. If there is none, "
                 "the value before it lacks its closing quotation mark.");
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
        return _("A value needs quotation marks around it, as in figures=\"12\".");
    default:
        return NULL;
    }
}

char *gd_xml_explain_form(const xmlError *problem, const char *text)
{
    gboolean of_ampersand = strstr(problem->message, "Entity") != NULL;
    if (problem->code == XML_ERR_TAG_NAME_MISMATCH && problem->str1 && problem->str2)
        return g_strdup_printf(
            _("The <%s> on line %d is still open at this </%s>. End it with /> or with </%s>."),
            problem->str1, problem->int1, problem->str2, problem->str1);
    g_autofree char *line = line_of(text, problem->line);
    g_autofree char *before = line_of(text, problem->line - 1);
    const char *cause = of_ampersand ? NULL : explain_quotes(line);
    if (!cause && problem->code == XML_ERR_LT_IN_ATTRIBUTE)
        cause = explain_quotes(before);
    return g_strdup(cause ? cause : explain_code(problem));
}

/* What stands in a message between `before` and the next `end`, or NULL. */
static char *quoted_after(const char *message, const char *before, const char *end)
{
    const char *start = strstr(message, before);
    return start ? g_strndup(start + strlen(before), strcspn(start + strlen(before), end)) : NULL;
}

static char *explain_id(const char *value)
{
    g_autofree char *folded = gd_text_fold(value);
    g_autoptr(GString) id = g_string_new(NULL);
    for (const char *at = folded; *at && id->len < 40; at++) {
        if (g_ascii_isalnum(*at))
            g_string_append_c(id, *at);
        else if (id->len && id->str[id->len - 1] != '-')
            g_string_append_c(id, '-');
    }
    if (id->len && id->str[id->len - 1] == '-')
        g_string_truncate(id, id->len - 1);
    return g_strdup_printf(_("“%s” cannot be an id, which is up to 80 plain letters, digits and "
                             "hyphens with no space. Write “%s”, and put the wording in a label."),
                           value, id->len ? id->str : "heavy-horse");
}

char *gd_xml_explain_value(const xmlError *problem, const GdNode *node)
{
    const char *message = problem->message;
    g_autofree char *attribute = quoted_after(message, "attribute '", "'");
    const char *value = attribute ? gd_node_get(node, attribute) : NULL;
    if (!value)
        return NULL;
    if (strstr(message, "{0,79}"))
        return explain_id(value);
    if (strstr(message, "type 'count'") || strstr(message, "type 'number'"))
        return g_strdup_printf(_("“%s” is not a whole number from %d to %d."), value,
                               strstr(message, "type 'count'") ? 0 : -GD_MAX_NUMBER, GD_MAX_NUMBER);
    g_autofree char *set = quoted_after(message, "not an element of the set {", "}");
    if (!set)
        return NULL;
    g_autoptr(GString) all = g_string_new(set);
    g_string_replace(all, "'", "", 0);
    g_string_replace(all, ", true, false", "", 1);
    g_auto(GStrv) words = g_strsplit(all->str, ", ", -1);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (char **word = words; *word; word++)
        g_ptr_array_add(known, *word);
    g_autofree char *hint = gd_text_suggest(value, known);
    return g_strdup_printf(_("“%s” cannot be “%s”. It is one of: %s.%s"), attribute, value,
                           all->str, hint);
}
