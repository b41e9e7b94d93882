#include "xml.h"

#include "encoding.h"
#include "files.h"
#include "state.h"
#include "text.h"
#include "xml-slips.h"
#include "xsd.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>

#define PARSE_OPTIONS (XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_IGNORE_ENC)

typedef struct {
    char *problem; /* the first, or NULL */
    int line;
    const char *text; /* while it is being read */
    char *root;       /* when only the first element's name is wanted */
} Parse;

/* The encoding that the declaration names or is written in, or NULL. */
static char *declared_encoding(GBytes *bytes)
{
    xmlCharEncoding wide =
        xmlDetectCharEncoding(g_bytes_get_data(bytes, NULL), (int)MIN(g_bytes_get_size(bytes), 4));
    if (wide == XML_CHAR_ENCODING_UTF16LE || wide == XML_CHAR_ENCODING_UTF16BE)
        return g_strdup(wide == XML_CHAR_ENCODING_UTF16LE ? "UTF-16LE" : "UTF-16BE");
    g_autofree char *head =
        g_strndup(g_bytes_get_data(bytes, NULL), MIN(g_bytes_get_size(bytes), 200));
    const char *at = head ? strstr(head, "encoding=") : NULL;
    if (!at || !at[strlen("encoding=")])
        return NULL;
    at += strlen("encoding=\"");
    return g_ascii_strncasecmp(at, "utf", 3) == 0 ? NULL : g_strndup(at, strcspn(at, "\"'"));
}

/* Editors change the encoding and leave the declaration as it was, so the bytes decide first.
 * Those that cannot be read are left for the parser to refuse. Blank lines before the declaration
 * move behind it, keeping line numbers. */
static GString *to_utf8(GBytes *bytes)
{
    gboolean is_utf8 =
        g_utf8_validate_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    g_autofree char *encoding = is_utf8 ? NULL : declared_encoding(bytes);
    g_autoptr(GBytes) utf8 = gd_bytes_to_utf8(bytes, &encoding, NULL);
    gsize size = 0;
    const char *data = g_bytes_get_data(utf8 ? utf8 : bytes, &size);
    GString *text = g_string_new_len(data, (gssize)size);

    g_autofree char *blank = g_strndup(text->str, strspn(text->str, " \t\r\n"));
    const char *end = strstr(text->str, "?>");
    if (*blank && end && g_str_has_prefix(text->str + strlen(blank), "<?xml")) {
        g_string_insert(text, end + 2 - text->str, blank);
        g_string_erase(text, 0, (gssize)strlen(blank));
    }
    return text;
}

static void note_problem(void *data, xmlError *problem)
{
    Parse *parse = ((xmlParserCtxt *)data)->_private;
    if (parse->problem || problem->level == XML_ERR_WARNING)
        return;
    g_autofree char *cause = g_strstrip(g_strdelimit(gd_text_clean(problem->message), "\n", ' '));
    parse->problem = gd_xml_explain_form(problem, parse->text);
    if (!parse->problem)
        parse->problem = g_strdup_printf(_("This is not well-formed XML: %s"), cause);
    parse->line = problem->line;
}

/* With no DTD there are no entities to fetch or to expand. */
static void refuse_doctype(void *data, const xmlChar *name, const xmlChar *public_id,
                           const xmlChar *system_id)
{
    xmlParserCtxt *parser = data;
    Parse *parse = parser->_private;
    g_free(parse->problem);
    parse->problem = g_strdup(_("Guidon does not read XML with a <!DOCTYPE>. Take it out."));
    parse->line = parser->input->line;
    parse->root = g_strdup((const char *)name);
    xmlStopParser(parser);
}

static void stop_at_root(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                         int n_namespaces, const xmlChar **namespaces, int n_attributes,
                         int n_defaulted, const xmlChar **attributes)
{
    Parse *parse = ((xmlParserCtxt *)data)->_private;
    if (!parse->root)
        parse->root = g_strdup((const char *)name);
    xmlStopParser(data);
}

static xmlDoc *read_document(GBytes *bytes, Parse *parse, gboolean only_root)
{
    g_autoptr(GString) text = to_utf8(bytes);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parse->text = text->str;
    parser->_private = parse;
    parser->sax->serror = (xmlStructuredErrorFunc)note_problem;
    parser->sax->internalSubset = refuse_doctype;
    if (only_root)
        parser->sax->startElementNs = stop_at_root;
    xmlDoc *document =
        xmlCtxtReadMemory(parser, text->str, (int)text->len, NULL, NULL, PARSE_OPTIONS);
    xmlFreeParserCtxt(parser);
    return document;
}

/* An author indents his lines to suit the XML: join them, and keep blank lines as paragraphs. */
static char *reflow(const char *text)
{
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at;) {
        gsize blank = strspn(at, " \t\n");
        const char *newline = memchr(at, '\n', blank);
        if (newline && at[blank - 1] != '\n')
            g_string_append(out,
                            memchr(newline + 1, '\n', at + blank - newline - 1) ? "\n\n" : " ");
        else
            g_string_append_len(out, at, (gssize)MAX(blank, 1));
        at += MAX(blank, 1);
    }
    return g_strstrip(g_string_free(out, FALSE));
}

static void copy_attributes(const xmlNode *element, GdNode *node)
{
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const xmlNode *value = attribute->children;
        if (attribute->ns) /* xsi:noNamespaceSchemaLocation, for an editor */
            continue;
        g_ptr_array_add(node->attributes, g_strdup((const char *)attribute->name));
        g_ptr_array_add(node->attributes, gd_text_clean(value ? (const char *)value->content : ""));
    }
}

static GdNode *convert(xmlNode *element, char *file)
{
    GdNode *node = gd_node_new((const char *)element->name);
    node->file = g_ref_string_acquire(file);
    node->line = (int)xmlGetLineNo(element);
    element->_private = node; /* for gd_xsd_validate() */
    copy_attributes(element, node);

    g_autoptr(GString) text = g_string_new(NULL);
    gboolean verbatim = FALSE;
    for (xmlNode *child = element->children; child; child = child->next) {
        if (child->type == XML_ELEMENT_NODE)
            gd_node_insert(node, -1, convert(child, file));
        else if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
            g_string_append(text, (const char *)child->content);
        verbatim |= child->type == XML_CDATA_SECTION_NODE;
    }
    if (text->str[strspn(text->str, " \t\r\n")]) {
        g_autofree char *clean = gd_text_clean(text->str);
        node->text = verbatim ? g_strdup(g_strstrip(clean)) : reflow(clean);
    }
    return node;
}

/* Asked before the schema, which would only find fault with each thing that is new. */
static gboolean is_known_version(const GdNode *root, GPtrArray *diagnostics)
{
    const GdNode *rules =
        g_str_equal(root->name, "rules") ? root : gd_node_child(root, "rules", NULL);
    if (gd_rules_version(rules) <= GD_RULES_VERSION)
        return TRUE;
    return gd_diagnose(diagnostics, rules,
                       _("These rules need a newer Guidon. They are in version %d of the rule "
                         "language, and this one reads up to version %d."),
                       gd_rules_version(rules), GD_RULES_VERSION);
}

GdNode *gd_xml_check(GBytes *bytes, const char *file, const char *schema, GPtrArray *diagnostics)
{
    g_autofree char *name = g_filename_display_name(file);
    g_autoptr(GRefString) shown = g_ref_string_new(name);
    Parse parse = {0};
    xmlDoc *document = read_document(bytes, &parse, FALSE);
    xmlNode *element = xmlDocGetRootElement(document);

    GdNode *root = NULL;
    if (parse.problem)
        gd_diagnose(diagnostics, &(GdNode){.file = shown, .line = parse.line}, "%s", parse.problem);
    else if (!element)
        gd_diagnose(diagnostics, &(GdNode){.file = shown, .line = 1}, _("The file is empty."));
    else
        root = convert(element, shown);
    if (root && schema &&
        !(is_known_version(root, diagnostics) && gd_xsd_validate(document, schema, diagnostics)))
        g_clear_pointer(&root, gd_node_free);
    xmlFreeDoc(document);
    g_free(parse.problem);
    g_free(parse.root);
    return root;
}

GdNode *gd_xml_parse(GBytes *bytes, const char *file, const char *schema, GError **error)
{
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    GdNode *root = gd_xml_check(bytes, file, schema, diagnostics);
    gd_diagnostics_pass(diagnostics, error);
    return root;
}

GdNode *gd_xml_load(const char *path, const char *schema, GError **error)
{
    g_autoptr(GBytes) bytes = gd_file_read(path, error);
    return bytes ? gd_xml_parse(bytes, path, schema, error) : NULL;
}

char *gd_xml_root_name(GBytes *bytes)
{
    g_autoptr(GBytes) start = g_bytes_new_from_bytes(bytes, 0, MIN(g_bytes_get_size(bytes), 65536));
    Parse parse = {0};
    xmlFreeDoc(read_document(start, &parse, TRUE));
    g_free(parse.problem);
    return parse.root;
}

static void write_text(xmlTextWriter *writer, const char *text)
{
    g_autofree char *as_read = reflow(text);
    if (g_str_equal(as_read, text)) {
        xmlTextWriterWriteString(writer, BAD_CAST text);
        return;
    }
    g_autoptr(GString) verbatim = g_string_new(text);
    g_string_replace(verbatim, "]]>", "]]]]><![CDATA[>", 0);
    xmlTextWriterWriteCDATA(writer, BAD_CAST verbatim->str);
}

static void write_node(xmlTextWriter *writer, const GdNode *node)
{
    xmlTextWriterStartElement(writer, BAD_CAST node->name);
    for (guint at = 0; at < node->attributes->len; at += 2)
        xmlTextWriterWriteAttribute(writer, node->attributes->pdata[at],
                                    node->attributes->pdata[at + 1]);
    if (node->text)
        write_text(writer, node->text);
    GD_EACH (GdNode, child, node->children)
        write_node(writer, child);
    xmlTextWriterEndElement(writer);
}

static int append_output(void *text, const char *data, int size)
{
    g_string_append_len(text, data, size);
    return size;
}

char *gd_xml_write(const GdNode *root)
{
    GString *text = g_string_new(NULL);
    xmlTextWriter *writer =
        xmlNewTextWriter(xmlOutputBufferCreateIO(append_output, NULL, text, NULL));
    xmlTextWriterSetIndent(writer, 1);
    xmlTextWriterSetIndentString(writer, BAD_CAST "  ");
    xmlTextWriterStartDocument(writer, NULL, "UTF-8", NULL);
    write_node(writer, root);
    xmlTextWriterEndDocument(writer);
    xmlFreeTextWriter(writer);
    return g_string_free(text, FALSE);
}
