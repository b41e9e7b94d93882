#include "xml-stream.h"

#include "grid.h"
#include "state.h"

#include <archive.h>
#include <archive_entry.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define CHUNK 16384
#define MOST_MEMBERS 10000
#define MOST_DEPTH                                                                                 \
    (4 * GD_MAX_NESTING + 16) /* two elements a level, of forces and of selections                 \
                               */
/* libxml2 takes the square of the number of attributes in a tag to read it. */
#define MOST_TAG_BYTES (16 * CHUNK)
#define MOST_ATTRIBUTES 256
#define MOST_NAMES 20000

typedef struct archive Zip;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Zip, archive_read_free)

struct GdXmlStream {
    xmlParserCtxt *parser;
    const GdXmlHooks *hooks;
    gpointer data;
    GError *error;
    gboolean stopped;
    const char *open[MOST_DEPTH];   /* the parser's own strings */
    int namespaces[MOST_DEPTH + 1]; /* how many are in scope at each depth */
    int depth, skip_to;             /* skipping while depth > skip_to */
    const xmlChar **attributes;     /* five pointers each */
    int n_attributes;
    GPtrArray *values;
    gsize unread; /* bytes fed since the parser last reported anything */
};

static void go_on_if(GdXmlStream *stream, gboolean ok)
{
    stream->unread = 0;
    if (ok)
        return;
    stream->stopped = TRUE;
    xmlStopParser(stream->parser);
}

static gboolean fail_too_involved(GError **error)
{
    return gd_fail(error, _("The XML has longer or more varied tags than any roster."));
}

static gboolean enter(GdXmlStream *stream, const char *name, int n_namespaces)
{
    if (stream->depth == MOST_DEPTH)
        return gd_fail(&stream->error, _("This is over the limit of %d levels."), GD_MAX_NESTING);
    int in_scope = stream->namespaces[stream->depth] + n_namespaces;
    if (stream->n_attributes + in_scope > MOST_ATTRIBUTES ||
        xmlDictSize(stream->parser->dict) > MOST_NAMES)
        return fail_too_involved(&stream->error);
    gboolean ok = stream->depth > stream->skip_to ||
                  stream->hooks->start(stream, name, stream->data, &stream->error);
    stream->open[stream->depth++] = name;
    stream->namespaces[stream->depth] = in_scope;
    g_ptr_array_set_size(stream->values, 0);
    return ok;
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes,
                     int n_defaulted, const xmlChar **attributes)
{
    GdXmlStream *stream = data;
    stream->attributes = attributes;
    stream->n_attributes = n_attributes;
    if (!stream->stopped)
        go_on_if(stream, enter(stream, (const char *)name, n_namespaces));
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    GdXmlStream *stream = data;
    if (stream->stopped)
        return;
    gboolean skipped = stream->depth-- > stream->skip_to;
    if (stream->depth == stream->skip_to)
        stream->skip_to = G_MAXINT;
    go_on_if(stream,
             skipped || !stream->hooks->end ||
                 stream->hooks->end(stream, (const char *)name, stream->data, &stream->error));
}

static void on_text(void *data, const xmlChar *text, int length)
{
    GdXmlStream *stream = data;
    if (!stream->stopped)
        go_on_if(stream,
                 stream->depth > stream->skip_to || !stream->hooks->text ||
                     stream->hooks->text((const char *)text, length, stream->data, &stream->error));
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *public,
                       const xmlChar *system)
{
    GdXmlStream *stream = data;
    if (!stream->stopped)
        go_on_if(stream,
                 gd_fail(&stream->error, _("A roster may not have a DOCTYPE or entities.")));
}

static void on_error(void *data, xmlError *problem)
{
    GdXmlStream *stream = data;
    if (stream->stopped || problem->level != XML_ERR_FATAL)
        return;
    g_autofree char *cause = g_utf8_make_valid(problem->message ? problem->message : "", -1);
    gd_fail(&stream->error, _("Line %d: The XML is broken or cut off: %s"), problem->line,
            g_strchomp(cause));
    stream->stopped = TRUE;
}

static gboolean feed(GdXmlStream *stream, const char *chunk, gsize length)
{
    stream->unread += length;
    if (stream->unread > MOST_TAG_BYTES)
        return fail_too_involved(&stream->error);
    int status = xmlParseChunk(stream->parser, chunk, (int)length, length == 0);
    if (!stream->stopped && status != XML_ERR_OK && !stream->parser->wellFormed)
        return gd_fail(&stream->error, _("The XML cannot be read in its encoding."));
    return !stream->stopped && length > 0;
}

static void feed_bytes(GdXmlStream *stream, GBytes *bytes)
{
    gsize size = 0, at = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    while (at < size && g_ascii_isspace(data[at]))
        at++;
    while (feed(stream, size ? data + at : "", MIN(size - at, CHUNK)))
        at += MIN(size - at, CHUNK);
}

static gboolean fail_zip(Zip *zip, GError **error)
{
    const char *cause = archive_error_string(zip);
    g_autofree char *valid = g_utf8_make_valid(cause ? cause : "?", -1);
    return gd_fail(error, _("The ZIP is damaged, cut off or locked: %s"), g_strchomp(valid));
}

static Zip *open_zip(GBytes *bytes, GError **error)
{
    g_autoptr(Zip) zip = archive_read_new();
    archive_read_support_format_zip(zip);
    if (archive_read_open_memory(zip, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) ==
        ARCHIVE_OK)
        return g_steal_pointer(&zip);
    fail_zip(zip, error);
    return NULL;
}

/* The next member's name; NULL at the end, or with an error. A name that this locale cannot spell
 * is made up from its place. */
static char *next_member(Zip *zip, gint64 *size, GError **error)
{
    struct archive_entry *entry = NULL;
    int status = archive_read_next_header(zip, &entry);
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        if (status != ARCHIVE_EOF)
            fail_zip(zip, error);
        return NULL;
    }
    *size = archive_entry_size(entry);
    const char *name = archive_entry_pathname(entry);
    return name ? g_utf8_make_valid(name, -1) : g_strdup_printf("%d", archive_file_count(zip));
}

GPtrArray *gd_zip_members(GBytes *bytes, GError **error)
{
    g_autoptr(Zip) zip = open_zip(bytes, error);
    if (!zip)
        return NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    GError *problem = NULL;
    gint64 size = 0;
    for (char *name; !problem && (name = next_member(zip, &size, &problem));) {
        g_ptr_array_add(names, name);
        if (names->len > MOST_MEMBERS)
            gd_fail(&problem, _("The ZIP is over the limit of %d files."), MOST_MEMBERS);
        else if (size > (gint64)GD_MAX_FILE_BYTES)
            gd_fail_too_large(&problem);
    }
    if (!problem)
        return g_steal_pointer(&names);
    g_propagate_error(error, problem);
    return NULL;
}

gboolean gd_zip_has(const GPtrArray *members, const char *name)
{
    GD_EACH (const char, member, members)
        if (g_ascii_strcasecmp(member, name) == 0)
            return TRUE;
    return FALSE;
}

static gboolean find_member(Zip *zip, const char *member, GError **error)
{
    for (;;) {
        gint64 size = 0;
        g_autofree char *name = next_member(zip, &size, NULL);
        if (!name)
            return gd_fail(error, _("The part “%s” is missing."), member);
        if (g_ascii_strcasecmp(name, member) == 0)
            return TRUE;
    }
}

/* The sizes that a ZIP declares may be lies, so what comes out is counted as well. */
static void feed_member(GdXmlStream *stream, GdXmlSource *source, const char *member)
{
    g_autoptr(Zip) zip = open_zip(source->bytes, &stream->error);
    gboolean going = zip && find_member(zip, member, &stream->error);
    while (going) {
        char chunk[CHUNK];
        la_ssize_t length = archive_read_data(zip, chunk, sizeof chunk);
        source->unpacked += MAX(length, 0);
        if (length < 0)
            going = fail_zip(zip, &stream->error);
        else if (source->unpacked > GD_MAX_FILE_BYTES)
            going = gd_fail_too_large(&stream->error);
        else
            going = feed(stream, chunk, length);
    }
}

gboolean gd_xml_stream(GdXmlSource *source, const char *member, const GdXmlHooks *hooks,
                       gpointer data, GError **error)
{
    xmlSAXHandler sax = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .internalSubset = on_doctype,
        .serror = (xmlStructuredErrorFunc)on_error,
    };
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    GdXmlStream stream = {.hooks = hooks, .data = data, .skip_to = G_MAXINT, .values = values};
    stream.parser = xmlCreatePushParserCtxt(&sax, &stream, NULL, 0, NULL);
    xmlCtxtUseOptions(stream.parser, XML_PARSE_NONET);
    /* Encoding errors go to the global handler, which would print them. */
    xmlSetStructuredErrorFunc(&stream, sax.serror);
    if (member)
        feed_member(&stream, source, member);
    else
        feed_bytes(&stream, source->bytes);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeDoc(stream.parser->myDoc);
    xmlFreeParserCtxt(stream.parser);
    if (stream.error)
        g_propagate_error(error, stream.error);
    return stream.error == NULL;
}

const char *gd_xml_stream_get(GdXmlStream *stream, const char *attribute)
{
    for (int i = 0; i < stream->n_attributes; i++) {
        const char **parts = (const char **)stream->attributes + 5 * i;
        if (!g_str_equal(parts[0], attribute))
            continue;
        /* With entities off, libxml2 leaves each ampersand in this form. */
        GString *value = g_string_sized_new(parts[4] - parts[3]);
        for (const char *at = parts[3]; at < parts[4]; at++) {
            g_string_append_c(value, *at);
            if (parts[4] - at >= 5 && memcmp(at, "&#38;", 5) == 0)
                at += 4;
        }
        g_ptr_array_add(stream->values, g_string_free(value, FALSE));
        return stream->values->pdata[stream->values->len - 1];
    }
    return "";
}

int gd_xml_stream_count(GdXmlStream *stream, const char *attribute, int fallback)
{
    const char *typed = gd_xml_stream_get(stream, attribute);
    if (!*typed || typed[strspn(typed, "0123456789")])
        return fallback;
    return (int)MIN(g_ascii_strtoull(typed, NULL, 10), G_MAXINT / 4);
}

gboolean gd_xml_stream_in(const GdXmlStream *stream, const char *parent)
{
    return stream->depth > 0 && g_str_equal(stream->open[stream->depth - 1], parent);
}

void gd_xml_stream_skip(GdXmlStream *stream)
{
    stream->skip_to = stream->depth;
}

int gd_xml_stream_line(const GdXmlStream *stream)
{
    return xmlSAX2GetLineNumber(stream->parser);
}
