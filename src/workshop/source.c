#include "source.h"

#include "state.h"
#include "xml.h"

#define BLANKS " \t\r\n"

/* Where an element stands in the text. libxml2 has checked the text, but keeps no offsets.
 *
 *   lead   start    attributes_end  content   trail   close   end            tail
 *   |  ... |<name a="1"|           >| children | ...  |</name>|  <!-- ... -->|           */
typedef struct Span Span;
struct Span {
    const char *lead, *start, *attributes_end, *content, *trail, *close, *end, *tail;
    int last_line;      /* of the opening tag */
    const GdNode *node; /* only to compare: it may have been freed */
    GdNode *was;        /* its name, attributes, text and line as they are written */
    const Span *parent;
    GPtrArray *children;
};

struct GdSource {
    char *text;
    const char *newline;
    GdNode *root;
    GHashTable *spans; /* by node */
};

static void span_free(gpointer data)
{
    Span *span = data;
    gd_node_free(span->was);
    g_ptr_array_unref(span->children);
    g_free(span);
}

/* Reading */

static const char *after(const char *at, const char *ending)
{
    const char *found = strstr(at, ending);
    return found ? found + strlen(ending) : at + strlen(at);
}

/* The end of the comment, CDATA section or instruction at `at`, or NULL. */
static const char *skip_aside(const char *at)
{
    if (strncmp(at, "<!--", 4) == 0)
        return after(at + 4, "-->");
    if (strncmp(at, "<![", 3) == 0)
        return after(at, "]]>");
    return strncmp(at, "<?", 2) == 0 ? after(at, "?>") : NULL;
}

static const char *next_tag(const char *at)
{
    at += strcspn(at, "<");
    for (const char *end; (end = skip_aside(at));)
        at = end + strcspn(end, "<");
    return at;
}

typedef struct {
    const char *name, *value, *end; /* `value` is at its opening quote */
} Attribute;

static gboolean next_attribute(const char *at, Attribute *attribute)
{
    attribute->name = at + strspn(at, BLANKS);
    if (strchr("/>", *attribute->name))
        return FALSE;
    attribute->value = attribute->name + strcspn(attribute->name, "\"'");
    attribute->end = after(attribute->value + 1, *attribute->value == '"' ? "\"" : "'");
    return TRUE;
}

static const char *name_end(const char *tag)
{
    return tag + strcspn(tag, BLANKS "/>");
}

typedef struct {
    GdSource *source;
    const char *counted;
    int line;
} Scan;

static int line_at(Scan *scan, const char *at)
{
    for (; scan->counted < at; scan->counted++)
        scan->line += *scan->counted == '\n';
    return scan->line;
}

static GdNode *copy_without_children(const GdNode *node)
{
    GdNode *copy = gd_node_new(node->name);
    GD_EACH (char, word, node->attributes)
        g_ptr_array_add(copy->attributes, g_strdup(word));
    copy->text = g_strdup(node->text);
    copy->line = node->line;
    return copy;
}

static Span *scan_element(Scan *scan, GdNode *node, const char *lead, const Span *parent)
{
    Span *span = g_new0(Span, 1);
    *span = (Span){.lead = lead, .start = next_tag(lead), .node = node, .parent = parent};
    span->children = g_ptr_array_new();
    g_hash_table_insert(scan->source->spans, node, span);

    span->attributes_end = name_end(span->start);
    for (Attribute attribute; next_attribute(span->attributes_end, &attribute);)
        span->attributes_end = attribute.end;
    span->content = span->trail = span->close = span->end = after(span->attributes_end, ">");
    node->line = line_at(scan, span->start);
    span->last_line = line_at(scan, span->content);
    span->was = copy_without_children(node);

    if (span->content[-2] != '/') {
        GD_EACH (GdNode, child, node->children) {
            Span *inner = scan_element(scan, child, span->trail, span);
            g_ptr_array_add(span->children, inner);
            span->trail = inner->tail;
        }
        span->close = next_tag(span->trail);
        span->end = after(span->close, ">");
    }
    const char *beside = span->end + strspn(span->end, " \t");
    span->tail = strncmp(beside, "<!--", 4) == 0 ? skip_aside(beside) : span->end;
    return span;
}

static void scan_text(GdSource *source)
{
    g_hash_table_remove_all(source->spans);
    scan_element(&(Scan){source, source->text, 1}, source->root, source->text, NULL);
}

GdSource *gd_source_read(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    GdNode *root = gd_xml_parse(bytes, "", NULL, NULL);
    if (!root)
        return NULL;
    GdSource *source = g_new(GdSource, 1);
    *source = (GdSource){g_strdup(text), strstr(text, "\r\n") ? "\r\n" : "\n", root,
                         g_hash_table_new_full(NULL, NULL, NULL, span_free)};
    scan_text(source);
    return source;
}

void gd_source_free(GdSource *source)
{
    if (!source)
        return;
    g_hash_table_unref(source->spans);
    gd_node_free(source->root);
    g_free(source->text);
    g_free(source);
}

const char *gd_source_text(const GdSource *source)
{
    return source->text;
}

GdNode *gd_source_root(const GdSource *source)
{
    return source->root;
}

static void collect_on_line(const Span *span, int line, GPtrArray *nodes)
{
    if (span->was->line <= line && line <= span->last_line)
        g_ptr_array_add(nodes, (gpointer)span->node);
    GD_EACH (Span, child, span->children)
        collect_on_line(child, line, nodes);
}

GPtrArray *gd_source_nodes_on_line(const GdSource *source, int line)
{
    GPtrArray *nodes = g_ptr_array_new();
    collect_on_line(g_hash_table_lookup(source->spans, source->root), line, nodes);
    return nodes;
}

char *gd_source_excerpt(const GdSource *source, const GdNode *node)
{
    const Span *span = g_hash_table_lookup(source->spans, node);
    g_return_val_if_fail(span != NULL, NULL);
    return g_strndup(span->start, span->end - span->start);
}

/* Writing */

typedef struct {
    const GdSource *source;
    GString *out;
} Writer;

static void put(Writer *writer, const char *from, const char *to)
{
    g_string_append_len(writer->out, from, to - from);
}

/* `quote` is 0 outside an attribute. */
static void put_escaped(Writer *writer, const char *text, char quote)
{
    for (const char *c = text; *c; c++) {
        if (*c == '&')
            g_string_append(writer->out, "&amp;");
        else if (*c == '<')
            g_string_append(writer->out, "&lt;");
        else if (*c == '>' && !quote)
            g_string_append(writer->out, "&gt;");
        else if (*c == quote)
            g_string_append(writer->out, quote == '"' ? "&quot;" : "&apos;");
        else if (quote && (*c == '\n' || *c == '\t'))
            g_string_append_printf(writer->out, "&#%d;", *c);
        else
            g_string_append_c(writer->out, *c);
    }
}

static void put_value(Writer *writer, const char *value, char quote)
{
    g_string_append_c(writer->out, quote);
    put_escaped(writer, value, quote);
    g_string_append_c(writer->out, quote);
}

static void put_new_attributes(Writer *writer, const GdNode *node, const GdNode *was)
{
    for (guint at = 0; at < node->attributes->len; at += 2) {
        const char *name = node->attributes->pdata[at];
        if (gd_node_get(was, name))
            continue;
        g_string_append_printf(writer->out, " %s=", name);
        put_value(writer, node->attributes->pdata[at + 1], '"');
    }
}

static void put_attributes(Writer *writer, const GdNode *node, const Span *span)
{
    const char *at = name_end(span->start);
    put(writer, span->start, at);
    for (Attribute attribute; next_attribute(at, &attribute); at = attribute.end) {
        g_autofree char *name = g_strndup(attribute.name, strcspn(attribute.name, BLANKS "="));
        const char *value = gd_node_get(node, name);
        if (g_strcmp0(value, gd_node_get(span->was, name)) == 0) {
            put(writer, at, attribute.end);
        } else if (value) {
            put(writer, at, attribute.value);
            put_value(writer, value, *attribute.value);
        }
    }
    put_new_attributes(writer, node, span->was);
}

/* The blanks that the line being written begins with. */
static char *present_indent(const Writer *writer)
{
    const char *line = strrchr(writer->out->str, '\n');
    line = line ? line + 1 : writer->out->str;
    return g_strndup(line, strspn(line, " \t"));
}

static const char *before_blanks(const char *from, const char *to)
{
    while (to > from && g_ascii_isspace(to[-1]))
        to--;
    return to;
}

/* What lies between elements. Without its words, its comments and its last blanks are left. */
static void put_between(Writer *writer, const char *from, const char *to, gboolean with_words)
{
    if (with_words) {
        put(writer, from, to);
        return;
    }
    for (const char *at = from + strcspn(from, "<"); at < to; at += strcspn(at, "<")) {
        const char *end = skip_aside(at);
        if (at[2] != '[')
            put(writer, before_blanks(from, at), end);
        at = end;
    }
    put(writer, before_blanks(from, to), to);
}

/* NULL for a node that is new. Its address may be that of one that has gone. */
static const Span *span_of(const Writer *writer, const GdNode *node, const Span *parent)
{
    const Span *span = g_hash_table_lookup(writer->source->spans, node);
    gboolean same = span && span->parent == parent && span->was->line == node->line &&
                    g_str_equal(span->was->name, node->name);
    return same ? span : NULL;
}

static void put_element(Writer *writer, const GdNode *node, const Span *span);

/* New elements line up with the old ones. */
static char *child_indent(const Span *span, const char *indent)
{
    const Span *first = span && span->children->len ? span->children->pdata[0] : NULL;
    const char *line = first ? g_strrstr_len(first->lead, first->start - first->lead, "\n") : NULL;
    return line ? g_strndup(line + 1, strspn(line + 1, " \t")) : g_strconcat(indent, "  ", NULL);
}

/* Writes the comments around the elements that have gone, from `*next` up to `until`. */
static void put_orphans(Writer *writer, const Span *span, GHashTable *staying, guint *next,
                        const Span *until, gboolean with_words)
{
    for (; span && *next < span->children->len; (*next)++) {
        const Span *old = span->children->pdata[*next];
        if (until && old->start >= until->start)
            return;
        if (g_hash_table_contains(staying, old))
            continue;
        put_between(writer, old->lead, before_blanks(old->lead, old->start), with_words);
        put(writer, old->end, old->tail);
    }
}

/* A blank line sets a new part off from another kind, or from one that is several lines long. */
static gboolean stands_apart(const GdNode *parent, guint index)
{
    if (parent->parent || index == 0)
        return FALSE;
    const GdNode *node = parent->children->pdata[index];
    const GdNode *before = parent->children->pdata[index - 1];
    return !g_str_equal(before->name, node->name) || before->children->len > 0;
}

static void put_children(Writer *writer, const GdNode *node, const Span *span, const char *indent,
                         gboolean with_words)
{
    g_autoptr(GHashTable) staying = g_hash_table_new(NULL, NULL);
    g_autofree char *inner = child_indent(span, indent);
    const char *newline = writer->source->newline;
    GD_EACH (GdNode, child, node->children)
        g_hash_table_add(staying, (gpointer)span_of(writer, child, span));

    guint next = 0;
    GD_EACH (GdNode, child, node->children) {
        const Span *old = span ? span_of(writer, child, span) : NULL;
        if (old) {
            put_orphans(writer, span, staying, &next, old, with_words);
            put_between(writer, old->lead, old->start, with_words);
        } else {
            g_string_append_printf(writer->out, "%s%s%s",
                                   stands_apart(node, child_at) ? newline : "", newline, inner);
        }
        put_element(writer, child, old);
    }
    put_orphans(writer, span, staying, &next, NULL, with_words);
}

/* `span` is NULL if the element had no content. */
static void put_content(Writer *writer, const GdNode *node, const Span *span, const char *indent)
{
    gboolean same_words = span && g_strcmp0(node->text, span->was->text) == 0;
    if (!same_words && node->text) {
        if (span && span->was->text)
            put(writer, span->content, span->content + strspn(span->content, BLANKS));
        put_escaped(writer, node->text, 0);
    }
    put_children(writer, node, span, indent, same_words);

    gboolean first_children = node->children->len > 0 && (!span || span->children->len == 0);
    if (span)
        put_between(writer, span->trail,
                    first_children ? before_blanks(span->trail, span->close) : span->close,
                    same_words);
    if (first_children)
        g_string_append_printf(writer->out, "%s%s", writer->source->newline, indent);
}

static void put_element(Writer *writer, const GdNode *node, const Span *span)
{
    g_autofree char *indent = present_indent(writer);
    if (span) {
        put_attributes(writer, node, span);
    } else {
        g_string_append_printf(writer->out, "<%s", node->name);
        put_new_attributes(writer, node, NULL);
    }

    if (span && span->close != span->end) {
        put(writer, span->attributes_end, span->content);
        put_content(writer, node, span, indent);
        put(writer, span->close, span->end);
    } else if (node->text || node->children->len > 0) {
        g_string_append_c(writer->out, '>');
        put_content(writer, node, NULL, indent);
        g_string_append_c(writer->out, '<');
        g_string_append_c(writer->out, '/');
        if (span)
            put(writer, span->start + 1, name_end(span->start));
        g_string_append_printf(writer->out, "%s>", span ? "" : node->name);
    } else if (span) {
        put(writer, span->attributes_end, span->end);
    } else {
        g_string_append(writer->out, "/>");
    }
    if (span)
        put(writer, span->end, span->tail);
}

gboolean gd_source_rewrite(GdSource *source)
{
    const Span *span = g_hash_table_lookup(source->spans, source->root);
    Writer writer = {source, g_string_sized_new(strlen(source->text))};
    put(&writer, source->text, span->start);
    put_element(&writer, source->root, span);
    g_string_append(writer.out, span->tail);

    gboolean changed = !g_str_equal(writer.out->str, source->text);
    g_free(source->text);
    source->text = g_string_free(writer.out, FALSE);
    scan_text(source);
    return changed;
}
