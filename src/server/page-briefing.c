/* A player's briefing, with the headings, lists and pictures that it has on paper. */
#include "document.h"
#include "handouts.h"
#include "page.h"

#define PICTURE_NAME "picture-"

static void add_run(JsonBuilder *json, const char *start, gsize length, const char *tag)
{
    g_autofree char *words = g_strndup(start, length);
    gd_json_string(json_builder_begin_object(json), "text", words);
    gd_json_string(json, "tag", tag);
    json_builder_end_object(json);
}

static void add_paragraph(JsonBuilder *json, const GdBlock *block)
{
    gd_json_bool(json_builder_begin_object(json), "heading", block->style == GD_STYLE_SUBHEADING);
    gd_json_string(json, "marker", block->marker);
    gd_json_begin_array(json, "runs");
    guint at = 0;
    for (guint i = 0; block->emphasis && i < block->emphasis->len; i++) {
        GdEmphasis span = g_array_index(block->emphasis, GdEmphasis, i);
        add_run(json, block->text + at, span.start - at, "span");
        add_run(json, block->text + span.start, span.end - span.start, span.bold ? "strong" : "em");
        at = span.end;
    }
    add_run(json, block->text + at, strlen(block->text + at), "span");
    json_builder_end_object(json_builder_end_array(json));
}

static void add_passage(JsonBuilder *json, const char *title, const GdThing *thing, const char *key)
{
    if (!gd_has(thing, key))
        return;
    g_autofree char *text = gd_thing_text(thing, key);
    g_autofree char *words = gd_text_render(text);
    g_autoptr(GdDocument) document = gd_document_new(title);
    GdSection *section = gd_document_add(document, NULL, NULL, NULL, NULL);
    gd_section_marked_prose(section, words);

    gd_json_string(json_builder_begin_object(json), "title", title);
    gd_json_bool(json, "secret", thing->kind != GD_KIND_GAME);
    gd_json_begin_array(json, "paragraphs");
    GD_EACH (GdBlock, block, section->blocks)
        add_paragraph(json, block);
    json_builder_end_object(json_builder_end_array(json));
}

static GPtrArray *pictures_for(const GdView *view)
{
    GPtrArray *pictures = gd_pictures_of(gd_state_game(view->state), FACT_PICTURE_PREFIX);
    const GdThing *holders[] = {gd_thing_side(view->viewer), view->viewer};
    for (guint i = 0; view->viewer && i < G_N_ELEMENTS(holders); i++) {
        GPtrArray *more = gd_pictures_of(holders[i], FACT_PICTURE_PREFIX);
        g_ptr_array_extend_and_steal(pictures, more);
    }
    return pictures;
}

/* It counts only his own pictures. The length makes the phone fetch one that has been replaced. */
static char *name_of(const GdPicture *picture, guint index)
{
    return g_strdup_printf(PICTURE_NAME "%u-%zu", index, strlen(picture->base64));
}

void gd_page_add_briefing(JsonBuilder *json, const GdView *view)
{
    const GdThing *game = gd_state_game(view->state), *side = gd_thing_side(view->viewer);
    g_autofree char *side_name = gd_thing_name(side);
    gd_json_begin_array(json, "briefing");
    add_passage(json, _("Your role"), view->viewer, FACT_PLAYER_ROLE);
    add_passage(json, _("For you alone"), view->viewer, FACT_PLAYER_BRIEFING);
    add_passage(json, side_name, side, FACT_BRIEFING);
    add_passage(json, _("Victory"), game, FACT_VICTORY);
    add_passage(json, _("Situation"), game, FACT_BRIEFING);

    g_autoptr(GPtrArray) pictures = pictures_for(view);
    gd_json_begin_array(json_builder_end_array(json), "pictures");
    GD_EACH (GdPicture, picture, pictures) {
        g_autofree char *name = name_of(picture, picture_at);
        gd_json_string(json_builder_begin_object(json), "name", name);
        gd_json_string(json, "caption", picture->caption);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

GBytes *gd_page_picture(const GdView *view, const char *name)
{
    g_autoptr(GPtrArray) pictures = pictures_for(view);
    GD_EACH (GdPicture, picture, pictures) {
        g_autofree char *own = name_of(picture, picture_at);
        if (g_str_equal(own, name))
            return gd_picture_bytes(picture);
    }
    return NULL;
}
