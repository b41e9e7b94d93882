/* New Recruit's JSON: BattleScribe's tree, with an array for each list of elements. */
#include "readers.h"
#include "selections.h"

#include <json-glib/json-glib.h>

#define MOST_VALUES 1000000
#define MOST_DEPTH (4 * GD_MAX_NESTING + 16) /* two a level, of forces and of selections */

typedef struct {
    JsonObject *object;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
} Element;

/* The parser builds the whole tree, and by recursion, so its size is looked at first. */
static gboolean check_size(const char *json, gsize size, GError **error)
{
    int depth = 0, values = 0;
    gboolean quoted = FALSE;
    for (gsize i = 0; i < size; i++) {
        if (quoted) {
            quoted = json[i] != '"';
            i += json[i] == '\\';
            continue;
        }
        /* The parser also takes comments and single quotes, which would hide brackets from this. */
        if (strchr("'/#", json[i]))
            return gd_fail(error, _("The JSON is broken or cut off."));
        quoted = json[i] == '"';
        depth += (json[i] == '{' || json[i] == '[') - (json[i] == '}' || json[i] == ']');
        values += json[i] == ',' || json[i] == '{' || json[i] == '[';
        if (depth > MOST_DEPTH)
            return gd_fail(error, _("This is over the limit of %d levels."), GD_MAX_NESTING);
        if (values > MOST_VALUES)
            return gd_fail(error, _("This is over the limit of %d entries."), MOST_VALUES);
    }
    return TRUE;
}

static const char *attribute_of(gpointer data, const char *attribute)
{
    Element *element = data;
    JsonNode *node = json_object_get_member(element->object, attribute);
    if (!node || !JSON_NODE_HOLDS_VALUE(node))
        return "";
    if (json_node_get_value_type(node) == G_TYPE_STRING)
        return json_node_get_string(node);
    if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
        return json_node_get_boolean(node) ? "true" : "false";
    return g_ascii_formatd(element->number, sizeof element->number, "%.10g",
                           json_node_get_double(node));
}

static const char *no_attribute(gpointer element, const char *attribute)
{
    return "";
}

/* What XML has as an element with only text. */
static gboolean read_words(GdSelections *roster, Element *element, const char *name, GError **error)
{
    const char *words = attribute_of(element, name);
    if (!*words)
        return TRUE;
    if (!gd_selections_start(roster, name, no_attribute, NULL, error) ||
        !gd_selections_text(roster, words, strlen(words), error))
        return FALSE;
    gd_selections_end(roster, name);
    return TRUE;
}

static gboolean read_element(GdSelections *roster, const char *name, JsonNode *node, GError **error)
{
    static const char *const lists[][2] = {
        {"costs", "cost"},       {"categories", "category"},
        {"profiles", "profile"}, {"characteristics", "characteristic"},
        {"rules", "rule"},       {"selections", "selection"},
        {"forces", "force"},
    };
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return TRUE;
    Element element = {json_node_get_object(node)};
    if (!gd_selections_start(roster, name, attribute_of, &element, error))
        return FALSE;
    const char *text = attribute_of(&element, "$text");
    if (!gd_selections_text(roster, text, strlen(text), error) ||
        !read_words(roster, &element, "customNotes", error) ||
        (g_str_equal(name, "rule") && !read_words(roster, &element, "description", error)))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        JsonNode *list = json_object_get_member(element.object, lists[i][0]);
        JsonArray *array = list && JSON_NODE_HOLDS_ARRAY(list) ? json_node_get_array(list) : NULL;
        for (guint k = 0; array && k < json_array_get_length(array); k++)
            if (!read_element(roster, lists[i][1], json_array_get_element(array, k), error))
                return FALSE;
    }
    gd_selections_end(roster, name);
    return TRUE;
}

static void note_line(JsonParser *parser, const GError *problem, gpointer line)
{
    *(int *)line = (int)json_parser_get_current_line(parser);
}

static JsonNode *find_roster(JsonNode *root)
{
    if (!root || !JSON_NODE_HOLDS_OBJECT(root))
        return NULL;
    if (json_object_has_member(json_node_get_object(root), "forces"))
        return root;
    return find_roster(json_object_get_member(json_node_get_object(root), "roster"));
}

gboolean gd_read_new_recruit(GdRosterFile *file, GBytes *utf8, GError **error)
{
    gsize size = 0;
    const char *json = g_bytes_get_data(utf8, &size);
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GdSelections) roster = gd_selections_new();
    int line = 1;
    if (!check_size(json, size, error))
        return FALSE;
    g_signal_connect(parser, "error", G_CALLBACK(note_line), &line);
    if (!json_parser_load_from_data(parser, json, (gssize)size, NULL)) {
        gd_fail(error, _("The JSON is broken or cut off."));
        return gd_fail_in_line(error, line);
    }
    JsonNode *root = find_roster(json_parser_get_root(parser));
    if (!root)
        return gd_fail(error, _("This JSON is no roster as New Recruit exports one."));
    return read_element(roster, "roster", root, error) &&
           gd_selections_to_sheet(roster, file, error);
}
