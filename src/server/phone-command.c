#include "phone-command.h"

#include "text.h"

#include <json-glib/json-glib.h>

#define MAX_ID_BYTES 200
#define MAX_VALUE_CHARACTERS 2000
#define MAX_INPUTS 40
#define MAX_DEPTH 4

void gd_phone_command_free(GdPhoneCommand *command)
{
    if (!command)
        return;
    g_free(command->id);
    g_free(command->moment);
    g_clear_pointer(&command->call, gd_call_free);
    g_free(command);
}

/* json-glib recurses without a limit, and takes comments, single quotes and assignments, behind
 * which brackets could hide from a count. It also takes a second value after the first, and leaks
 * it. So only one value, in JSON's own marks, is let through to it. */
static gboolean is_shallow_json(const char *body, gsize size)
{
    int depth = 0;
    gboolean quoted = FALSE, ended = FALSE;
    for (gsize i = 0; i < size; i++) {
        char c = body[i];
        if (ended && !g_ascii_isspace(c))
            return FALSE;
        if (quoted && c == '\\')
            i++;
        else if (c == '"' && depth > 0)
            quoted = !quoted;
        else if (quoted)
            continue;
        else if (c == '{' || c == '[')
            depth++;
        else if (c == '}' || c == ']')
            ended = --depth == 0;
        else if (depth == 0 ? !g_ascii_isspace(c) : !strchr(" \t\r\n:,+-.0123456789Eaeflnrstu", c))
            return FALSE;
        if (depth < 0 || depth > MAX_DEPTH)
            return FALSE;
    }
    return depth == 0 && !quoted;
}

/* As it would be typed, or NULL if it is no plain value. */
static char *typed_value(JsonNode *node)
{
    if (!JSON_NODE_HOLDS_VALUE(node))
        return NULL;
    GType type = json_node_get_value_type(node);
    if (type == G_TYPE_BOOLEAN)
        return g_strdup(json_node_get_boolean(node) ? "yes" : "no");
    if (type == G_TYPE_STRING)
        return gd_text_clean(json_node_get_string(node));
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.15g", json_node_get_double(node)));
}

static char *read_value(JsonNode *node, const char *name, GError **error)
{
    g_autofree char *value = typed_value(node);
    if (value && g_utf8_strlen(value, -1) <= MAX_VALUE_CHARACTERS)
        return g_steal_pointer(&value);
    gd_fail(error, _("“%s” must be a number, or a text of at most %d characters."), name,
            MAX_VALUE_CHARACTERS);
    return NULL;
}

static gboolean read_inputs(GdCall *call, JsonNode *node, GError **error)
{
    if (!JSON_NODE_HOLDS_OBJECT(node) ||
        json_object_get_size(json_node_get_object(node)) > MAX_INPUTS)
        return gd_fail(error, _("“inputs” must be an object with at most %d members."), MAX_INPUTS);
    JsonObject *inputs = json_node_get_object(node);
    g_autoptr(GList) members = json_object_get_members(inputs);
    for (GList *member = members; member; member = member->next) {
        g_autofree char *name = gd_text_clean(member->data);
        g_autofree char *value =
            read_value(json_object_get_member(inputs, member->data), name, error);
        if (!value)
            return FALSE;
        gd_call_set(call, name, value);
    }
    return TRUE;
}

static gboolean read_text(JsonObject *object, const char *name, char **text, GError **error)
{
    JsonNode *node = json_object_get_member(object, name);
    if (node)
        *text = read_value(node, name, error);
    return !node || *text;
}

static gboolean read_command(GdPhoneCommand *command, JsonObject *object, GError **error)
{
    static const char *const known[] = {"id", "at", "procedure", "inputs", "dice", NULL};
    g_autoptr(GList) members = json_object_get_members(object);
    for (GList *member = members; member; member = member->next) {
        g_autofree char *name = gd_text_clean(member->data);
        if (!g_strv_contains(known, member->data))
            return gd_fail(error, _("A player’s command cannot have “%s”."), name);
    }
    g_autofree char *procedure = NULL, *dice = NULL;
    if (!read_text(object, "id", &command->id, error) ||
        !read_text(object, "at", &command->moment, error) ||
        !read_text(object, "procedure", &procedure, error) ||
        !read_text(object, "dice", &dice, error))
        return FALSE;
    if (command->id && (!*command->id || strlen(command->id) > MAX_ID_BYTES))
        return gd_fail(error, _("“id” must have from 1 to %d bytes."), MAX_ID_BYTES);
    if (!procedure)
        return TRUE;

    command->call = gd_call_new(procedure);
    if (dice)
        gd_call_add_dice(command->call, dice);
    JsonNode *inputs = json_object_get_member(object, "inputs");
    return !inputs || read_inputs(command->call, inputs, error);
}

GdPhoneCommand *gd_phone_command_parse(const char *body, gsize size, GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new_immutable();
    gboolean parsed = size > 0 && size <= GD_MAX_BODY_BYTES &&
                      g_utf8_validate_len(body, size, NULL) && is_shallow_json(body, size) &&
                      json_parser_load_from_data(parser, body, (gssize)size, NULL);
    JsonNode *root = parsed ? json_parser_get_root(parser) : NULL;
    if (!root || !JSON_NODE_HOLDS_OBJECT(root)) {
        gd_fail(error, _("The command is not a JSON object in UTF-8."));
        return NULL;
    }
    g_autoptr(GdPhoneCommand) command = g_new0(GdPhoneCommand, 1);
    return read_command(command, json_node_get_object(root), error) ? g_steal_pointer(&command)
                                                                    : NULL;
}
