/* What the page shows, in JSON and in today's language. It is all made from one viewer's view and
 * the rules' declarations, and holds no number that counts what he has not been told. The types are
 * in page/types.d.ts. */
#pragma once

#include "json.h"
#include "requests.h"

/* FALSE if the game's file cannot be read. */
gboolean gd_page_describe(JsonBuilder *json, const GdView *view, GdRequests *requests);
/* The turn, the orders, the actions and the charts; and every side's units. */
void gd_page_reference(JsonBuilder *json, const GdView *view);
/* The form of an action, given the inputs so far. FALSE if he may not ask for it. */
gboolean gd_page_form(JsonBuilder *json, const GdView *view, const GdCall *given);

/* The file of a picture that the page has named, or NULL. */
GBytes *gd_page_picture(const GdView *view, const char *name);

/* Parts of those. */
void gd_page_add_briefing(JsonBuilder *json, const GdView *view);
void gd_page_add_own_units(JsonBuilder *json, const GdView *view, const GdStatus *status);
void gd_page_add_sides(JsonBuilder *json, const GdView *view);
/* "values": a thing's stats that the viewer knows. */
void gd_page_add_values(JsonBuilder *json, const GdView *view, const GdThing *thing);
void gd_page_add_words(JsonBuilder *json);
/* As gd_json_text(), and frees the text. */
void gd_page_take_text(JsonBuilder *json, const char *name, char *text);

/* One line for a request: "Fire · Company A (1) · Target Warriors (9) · Range 12″". */
char *gd_request_describe(const GdView *view, const GdRequest *request);
