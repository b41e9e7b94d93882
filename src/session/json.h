/* Shorter ways to say things to a JsonBuilder. */
#pragma once

#include "state.h"

#include <json-glib/json-glib.h>

/* A builder with its outermost object open. */
JsonBuilder *gd_json_new(void);
/* Closes that object, and gives it as one line. */
char *gd_json_finish(JsonBuilder *builder);

/* Members of the open object. A NULL string adds nothing; gd_json_text() renders a text. */
void gd_json_string(JsonBuilder *builder, const char *name, const char *value);
void gd_json_text(JsonBuilder *builder, const char *name, const char *text);
void gd_json_int(JsonBuilder *builder, const char *name, gint64 value);
void gd_json_bool(JsonBuilder *builder, const char *name, gboolean value);
void gd_json_value(JsonBuilder *builder, const char *name, GdValue value);
void gd_json_begin_array(JsonBuilder *builder, const char *name);
void gd_json_begin_object(JsonBuilder *builder, const char *name);
