#include "xsd.h"

#include "files.h"
#include "state.h"
#include "text.h"
#include "xml-slips.h"
#include "xml.h"

#include <libxml/parserInternals.h>
#include <libxml/xmlschemas.h>

#define SCHEMA_FOLDER "resource:/org/guidon/Guidon/schema/"
#define MAX_MISTAKES 20

typedef struct {
    const char *schema;
    const xmlNode *root;
    GPtrArray *diagnostics;
    int count;
} Report;

/* Serves our own schemas to <xs:include>. The whole process has one loader, so it also lets
 * GtkSourceView read its grammar of languages. It gives nothing else to anyone. */
static xmlParserInput *load_entity(const char *url, const char *id, xmlParserCtxt *context)
{
    const char *grammar = G_DIR_SEPARATOR_S "language-specs" G_DIR_SEPARATOR_S "language2.rng";
    if (url && g_path_is_absolute(url) && g_str_has_suffix(url, grammar))
        return xmlNewInputFromFile(context, url);
    g_autoptr(GBytes) bytes =
        url && g_str_has_prefix(url, SCHEMA_FOLDER) ? gd_file_read(url, NULL) : NULL;
    if (!bytes)
        return NULL;
    xmlParserInputBuffer *buffer = xmlParserInputBufferCreateMem(
        g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes), XML_CHAR_ENCODING_NONE);
    xmlParserInput *input = xmlNewIOInputStream(context, buffer, XML_CHAR_ENCODING_NONE);
    input->filename = (char *)xmlStrdup(BAD_CAST url);
    return input;
}

static xmlSchema *compiled(const char *name)
{
    static GHashTable *schemas;
    static GMutex lock; /* the workshop checks rules on another thread */
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&lock);
    if (!schemas) {
        schemas = g_hash_table_new(g_str_hash, g_str_equal);
        xmlSetExternalEntityLoader(load_entity);
    }
    if (!g_hash_table_contains(schemas, name)) {
        g_autofree char *url = g_strconcat(SCHEMA_FOLDER, name, ".xsd", NULL);
        xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt(url);
        xmlSchema *schema = xmlSchemaParse(parser);
        xmlSchemaFreeParserCtxt(parser);
        g_assert(schema);
        g_hash_table_insert(schemas, g_strdup(name), schema);
    }
    return g_hash_table_lookup(schemas, name);
}

static void collect_names(const GdNode *node, const char *declaration, GPtrArray *names)
{
    if (g_str_equal(node->name, declaration) && gd_node_get(node, "name"))
        g_ptr_array_add(names, g_strdup(gd_node_get(node, "name")));
    GD_EACH (GdNode, child, node->children)
        collect_names(child, declaration, names);
}

/* `declaration` is "element" or "attribute". Reading the schemas takes longer than a whole check,
 * so the names are kept. */
static GPtrArray *declared_names(const char *schema, const char *declaration)
{
    static GHashTable *kept;
    static GMutex lock;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&lock);
    if (!kept)
        kept = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key = g_strconcat(schema, " ", declaration, NULL);
    if (g_hash_table_contains(kept, key))
        return g_hash_table_lookup(kept, key);

    const char *schemas[] = {schema, "rules"};
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < G_N_ELEMENTS(schemas); i++) {
        g_autofree char *url = g_strconcat(SCHEMA_FOLDER, schemas[i], ".xsd", NULL);
        g_autoptr(GdNode) document = gd_xml_load(url, NULL, NULL);
        collect_names(document, declaration, names);
    }
    g_hash_table_insert(kept, g_steal_pointer(&key), names);
    return names;
}

/* A name that is right somewhere else needs no hint. */
static char *suggest_name(const Report *report, const char *declaration, const char *wrong)
{
    GPtrArray *names = declared_names(report->schema, declaration);
    if (g_ptr_array_find_with_equal_func(names, wrong, g_str_equal, NULL))
        return g_strdup("");
    return gd_text_suggest(wrong, names);
}

/* The commonest slips in plain words; the rest in libxml2's. */
static char *explain(const Report *report, const xmlError *problem, const GdNode *place)
{
    const xmlNode *node = problem->node;
    const char *element = node && node->name ? (const char *)node->name : "";
    g_autofree char *suggestion = NULL;
    if (problem->code == XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_1 && problem->str1) {
        suggestion = suggest_name(report, "attribute", problem->str1);
        return g_strdup_printf(_("<%s> has no attribute “%s”.%s"), element, problem->str1,
                               suggestion);
    }
    if (problem->code == XML_SCHEMAV_CVC_COMPLEX_TYPE_4 && problem->str1)
        return g_strdup_printf(_("<%s> needs the attribute “%s”."), element, problem->str1);
    if (problem->code == XML_SCHEMAV_CVC_ELT_1)
        return g_strdup_printf(_("The file begins with <%s>, not <%s>."), element, report->schema);
    if (problem->code == XML_SCHEMAV_ELEMENT_CONTENT && strstr(problem->message, "not expected")) {
        suggestion = suggest_name(report, "element", element);
        return g_strdup_printf(_("<%s> does not belong here.%s"), element, suggestion);
    }
    char *plain = gd_xml_explain_value(problem, place);
    return plain ? plain : g_strstrip(gd_text_clean(problem->message));
}

static void note_problem(void *data, xmlError *problem)
{
    Report *report = data;
    if (report->count++ >= MAX_MISTAKES)
        return;
    const xmlNode *at = problem->node;
    while (at && !at->_private)
        at = at->parent;
    const GdNode *place = (at ? at : report->root)->_private;
    g_autofree char *cause = explain(report, problem, place);
    gd_diagnose(report->diagnostics, place, "%s", cause);
}

gboolean gd_xsd_validate(xmlDoc *document, const char *schema, GPtrArray *diagnostics)
{
    Report report = {schema, xmlDocGetRootElement(document), diagnostics, 0};
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(compiled(schema));
    xmlSchemaSetValidStructuredErrors(validator, (xmlStructuredErrorFunc)note_problem, &report);
    int result = xmlSchemaValidateDoc(validator, document);
    xmlSchemaFreeValidCtxt(validator);
    return result == 0;
}
