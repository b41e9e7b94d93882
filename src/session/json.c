#include "json.h"

#include "text.h"

JsonBuilder *gd_json_new(void)
{
    return json_builder_begin_object(json_builder_new());
}

char *gd_json_finish(JsonBuilder *builder)
{
    json_builder_end_object(builder);
    g_autoptr(JsonNode) root = json_builder_get_root(builder);
    return json_to_string(root, FALSE);
}

void gd_json_string(JsonBuilder *builder, const char *name, const char *value)
{
    if (value)
        json_builder_add_string_value(json_builder_set_member_name(builder, name), value);
}

void gd_json_text(JsonBuilder *builder, const char *name, const char *text)
{
    g_autofree char *words = text ? gd_text_render(text) : NULL;
    gd_json_string(builder, name, words);
}

void gd_json_int(JsonBuilder *builder, const char *name, gint64 value)
{
    json_builder_add_int_value(json_builder_set_member_name(builder, name), value);
}

void gd_json_bool(JsonBuilder *builder, const char *name, gboolean value)
{
    json_builder_add_boolean_value(json_builder_set_member_name(builder, name), value);
}

void gd_json_value(JsonBuilder *builder, const char *name, GdValue value)
{
    if (value.type == GD_VALUE_NUMBER)
        gd_json_int(builder, name, value.number);
    else
        gd_json_string(builder, name, value.text);
}

void gd_json_begin_array(JsonBuilder *builder, const char *name)
{
    json_builder_begin_array(json_builder_set_member_name(builder, name));
}

void gd_json_begin_object(JsonBuilder *builder, const char *name)
{
    json_builder_begin_object(json_builder_set_member_name(builder, name));
}
