#include "handouts.h"

#include "edits.h"
#include "forces.h"
#include "pictures.h"

#define SIDES GD_KIND_BIT(GD_KIND_SIDE)
#define PLAYERS GD_KIND_BIT(GD_KIND_PLAYER)

/* In the order of GdKnows. */
static const GdChoice knowledge[] = {
    {"nothing", N_("Nothing")},
    {"table", N_("The units on the table")},
    {"all", N_("Every unit, reserves too")},
    {NULL},
};

/* Where a picture is printed, and the prefix of its fact. */
static const GdChoice places[] = {
    {"briefing", N_("The briefing")},
    {"gm", N_("The GM’s own briefing")},
    {"report", N_("The battle report")},
    {NULL},
};
static const char *const prefixes[] = {FACT_PICTURE_PREFIX, FACT_GM_PICTURE_PREFIX,
                                       FACT_PHOTO_PREFIX};

GdKnows gd_side_knows(const GdThing *side)
{
    const char *id = gd_get_text(side, FACT_KNOWS_ENEMY);
    const GdChoice *choice = id ? gd_choice_find(knowledge, id) : NULL;
    return choice ? (GdKnows)(choice - knowledge) : GD_KNOWS_NOTHING;
}

/* A picture is one fact: its caption, a new line, and its file in base64. Its key ends in a number
 * that gives its order. */

static void picture_free(gpointer data)
{
    g_free(((GdPicture *)data)->caption);
    g_free(data);
}

static int number_of(const GdPicture *picture)
{
    int number = 0;
    gd_parse_int(strrchr(picture->key, '.') + 1, &number);
    return number;
}

static int compare_pictures(gconstpointer a, gconstpointer b)
{
    return number_of(*(GdPicture *const *)a) - number_of(*(GdPicture *const *)b);
}

GPtrArray *gd_pictures_of(const GdThing *thing, const char *prefix)
{
    g_return_val_if_fail(thing != NULL, NULL);
    GPtrArray *pictures = g_ptr_array_new_with_free_func(picture_free);
    for (guint i = 0; i < thing->n_facts; i++) {
        const GdFact *fact = &thing->facts[i];
        if (!fact->value.text || !g_str_has_prefix(fact->key, prefix))
            continue;
        const char *end = strchr(fact->value.text, '\n');
        if (!end)
            continue;
        GdPicture picture = {fact->key, g_strndup(fact->value.text, end - fact->value.text),
                             end + 1};
        g_ptr_array_add(pictures, g_memdup2(&picture, sizeof picture));
    }
    g_ptr_array_sort(pictures, compare_pictures);
    return pictures;
}

GBytes *gd_picture_bytes(const GdPicture *picture)
{
    gsize size = 0;
    guchar *data = g_base64_decode(picture->base64, &size);
    return g_bytes_new_take(data, size);
}

typedef struct {
    GdThing *owner;
    const GdPicture *picture;
    const GdChoice *place;
} Placed;

/* Every picture in the game, as Placed. */
static GPtrArray *all_pictures(GdRun *run)
{
    static const GdKind kinds[] = {GD_KIND_GAME, GD_KIND_SIDE, GD_KIND_PLAYER};
    GPtrArray *all = gd_list(run);
    for (guint kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        GD_EACH (GdThing, owner, gd_state_all(gd_run_state(run), kinds[kind])) {
            for (guint i = 0; i < G_N_ELEMENTS(prefixes); i++) {
                GPtrArray *pictures = gd_keep(run, gd_pictures_of(owner, prefixes[i]),
                                              (GDestroyNotify)g_ptr_array_unref);
                GD_EACH (GdPicture, picture, pictures) {
                    Placed placed = {owner, picture, &places[i]};
                    g_ptr_array_add(all, gd_keep(run, g_memdup2(&placed, sizeof placed), g_free));
                }
            }
        }
    }
    return all;
}

/* Returns its key. */
static const char *keep_picture(GdRun *run, GdThing *owner, const char *prefix, const char *caption,
                                GBytes *file)
{
    if (all_pictures(run)->len >= GD_MAX_PICTURES)
        gd_refuse(run, "A game holds at most %d pictures. Remove one first.", GD_MAX_PICTURES);
    g_autoptr(GPtrArray) others = gd_pictures_of(owner, prefix);
    int number = others->len ? number_of(others->pdata[others->len - 1]) + 1 : 1;
    g_autofree char *line = g_strdelimit(gd_text_clean(caption ? caption : ""), "\n", ' ');
    g_autofree char *base64 = g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    g_autofree char *value = g_strconcat(line, "\n", base64, NULL);
    const char *key = gd_format(run, "%s%d", prefix, number);
    gd_set_text(run, owner, key, value);
    return key;
}

static void add_picture(GdRun *run)
{
    const GdChoice *place = gd_choice_find(places, gd_in_text(run, "in"));
    GdThing *owner = gd_in_thing(run, "for");
    if (owner && place != places) {
        gd_blame(run, "for");
        gd_refuse(run, "Only a picture in the briefing can be for one side or player.");
        return;
    }
    if (!owner)
        owner = gd_run_game(run);

    GError *error = NULL;
    gd_blame(run, "file");
    g_autoptr(GBytes) file = gd_picture_read(gd_in_text(run, "file"), &error);
    if (!file) {
        gd_refuse_error(run, error);
        return;
    }
    const char *key =
        keep_picture(run, owner, prefixes[place - places], gd_edit_words(run, "caption"), file);
    gd_audience(run, gd_fact_audience(gd_run_rules(run), owner, key));
    gd_say(run, GD_LINE_HEAD, "A picture is added.");
}

static const char *id_of(GdRun *run, const Placed *placed)
{
    return gd_format(run, "%s.%s", placed->owner->id, placed->picture->key);
}

static void list_pictures(GdRun *run, const GdInput *input, GArray *choices)
{
    GD_EACH (Placed, placed, all_pictures(run)) {
        g_autofree char *where = placed->owner->kind == GD_KIND_GAME
                                     ? g_strdup(gd_label(placed->place->label))
                                     : gd_thing_name(placed->owner);
        const char *caption = placed->picture->caption;
        if (!*caption)
            caption = gd_format(run, "%d", number_of(placed->picture));
        GdChoice choice = {id_of(run, placed), gd_format(run, "%s (%s)", caption, where)};
        g_array_append_val(choices, choice);
    }
}

static void remove_picture(GdRun *run)
{
    GD_EACH (Placed, placed, all_pictures(run)) {
        if (!g_str_equal(id_of(run, placed), gd_in_text(run, "picture")))
            continue;
        gd_audience(run, gd_fact_audience(gd_run_rules(run), placed->owner, placed->picture->key));
        gd_unset(run, placed->owner, placed->picture->key);
        gd_say(run, GD_LINE_HEAD, "A picture is removed.");
    }
}

static void give_role(GdRun *run)
{
    GdThing *player = gd_in_thing(run, "player");
    gboolean role = gd_call_get(gd_run_call(run), "role") != NULL;
    gboolean text = gd_call_get(gd_run_call(run), "text") != NULL;
    if (!role && !text)
        gd_refuse(run, "Nothing to change was given.");
    if (role)
        gd_set_text(run, player, FACT_PLAYER_ROLE, gd_edit_words(run, "role"));
    if (text)
        gd_set_text(run, player, FACT_PLAYER_BRIEFING, gd_edit_words(run, "text"));
    gd_audience(run, player->id);
    gd_say(run, GD_LINE_HEAD, "A new role for %s.", gd_title(run, player));
}

static void write_gm_text(GdRun *run)
{
    gd_set_text(run, gd_run_game(run), FACT_GM_TEXT, gd_edit_words(run, "text"));
    gd_audience(run, GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_HEAD, "A new briefing for the GM alone.");
}

static void set_knowledge(GdRun *run, GdThing *side, const char *id)
{
    gd_set_text(run, side, FACT_KNOWS_ENEMY, g_strcmp0(id, knowledge[0].id) == 0 ? NULL : id);
}

static void give_intelligence(GdRun *run)
{
    GdThing *side = gd_in_thing(run, "side");
    set_knowledge(run, side, gd_in_text(run, "knows"));
    gd_audience(run, side->id);
    gd_say(run, GD_LINE_HEAD, "Known of the enemy to %s: %s.", gd_title(run, side),
           gd_label_phrase(run, knowledge[gd_side_knows(side)].label));
}

static const GdInput role_inputs[] = {
    {"player", N_("Player"), .type = GD_INPUT_THING, .required = TRUE, .kinds = PLAYERS},
    {"role", N_("Role"), N_("Whom he plays. It heads his sheet."), .type = GD_INPUT_TEXT},
    {"text", N_("His own briefing"), N_("Nobody else sees it, even on his side."),
     .type = GD_INPUT_TEXT},
    {NULL},
};
static const GdInput gm_text_inputs[] = {
    {"text", N_("For the GM alone"), .type = GD_INPUT_TEXT},
    {NULL},
};
static const GdInput intelligence_inputs[] = {
    {"side", N_("Side"), .type = GD_INPUT_THING, .required = TRUE, .kinds = SIDES},
    {"knows", N_("Known of the enemy"), .type = GD_INPUT_CHOICE, .required = TRUE,
     .choices = knowledge},
    {NULL},
};
static const GdInput add_picture_inputs[] = {
    {"file", N_("File"), N_("A PNG or JPEG picture, such as your map or a photograph."),
     .type = GD_INPUT_TEXT, .required = TRUE},
    {"caption", N_("Caption"), .type = GD_INPUT_TEXT},
    {"in", N_("Printed in"), .type = GD_INPUT_CHOICE, .fallback = "briefing", .choices = places},
    {"for", N_("Only for"), .type = GD_INPUT_THING, .kinds = SIDES | PLAYERS},
    {NULL},
};
static const GdInput remove_picture_inputs[] = {
    {"picture", N_("Picture"), .type = GD_INPUT_CHOICE, .required = TRUE, .list = list_pictures},
    {NULL},
};

const GdProcedure gd_handout_procedures[] = {
    {"role", N_("Give a player a role"), .group = GD_GROUP_ROSTER, .inputs = role_inputs,
     .run = give_role},
    {"gm-text", N_("Brief the GM"), .group = GD_GROUP_ROSTER, .inputs = gm_text_inputs,
     .run = write_gm_text},
    {"intelligence", N_("Choose what is known of the enemy"), .group = GD_GROUP_ROSTER,
     .inputs = intelligence_inputs, .run = give_intelligence},
    {"add-picture", N_("Add a picture"), .group = GD_GROUP_ROSTER, .inputs = add_picture_inputs,
     .run = add_picture},
    {"remove-picture", N_("Remove a picture"), .group = GD_GROUP_ROSTER,
     .inputs = remove_picture_inputs, .run = remove_picture},
    {NULL},
};

static void read_picture(GdRun *run, GdThing *thing, const GdNode *node)
{
    g_autoptr(GBytes) file = gd_picture_bytes(&(GdPicture){.base64 = node->text ? node->text : ""});
    g_autoptr(GError) error = NULL;
    GdPixels pixels;
    if (!gd_picture_decode(file, &pixels, &error)) {
        gd_refuse_at(run, node, "%s", error->message);
        return;
    }
    g_bytes_unref(pixels.rgb);
    const char *prefix =
        g_str_equal(node->name, "gm-picture") ? FACT_GM_PICTURE_PREFIX : FACT_PICTURE_PREFIX;
    keep_picture(run, thing, prefix, gd_node_get(node, "caption"), file);
}

void gd_handouts_read(GdRun *run, GdThing *thing, const GdNode *node)
{
    if (thing->kind == GD_KIND_GAME)
        gd_set_text(run, thing, FACT_GM_TEXT, gd_node_child_text(node, "gm-briefing"));
    if (thing->kind == GD_KIND_SIDE)
        set_knowledge(run, thing, gd_node_get(node, "knows"));
    if (thing->kind == GD_KIND_PLAYER) {
        gd_set_text(run, thing, FACT_PLAYER_ROLE, gd_node_get(node, "role"));
        gd_set_text(run, thing, FACT_PLAYER_BRIEFING, gd_node_child_text(node, "briefing"));
    }
    for (guint i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        g_autoptr(GPtrArray) old = gd_pictures_of(thing, prefixes[i]);
        GD_EACH (GdPicture, picture, old)
            gd_unset(run, thing, picture->key);
    }
    GD_EACH (GdNode, child, node->children) {
        if (gd_is_running(run) && g_str_has_suffix(child->name, "picture"))
            read_picture(run, thing, child);
    }
}

static void write_text(GdNode *node, const char *element, const GdThing *thing, const char *key)
{
    if (gd_get_text(thing, key))
        gd_node_add(node, element)->text = g_strdup(gd_get_text(thing, key));
}

static void write_pictures(GdNode *node, const char *element, const GdThing *thing,
                           const char *prefix)
{
    g_autoptr(GPtrArray) pictures = gd_pictures_of(thing, prefix);
    GD_EACH (GdPicture, picture, pictures) {
        GdNode *child = gd_node_add(node, element);
        gd_node_set(child, "caption", *picture->caption ? picture->caption : NULL);
        child->text = g_strdup(picture->base64);
    }
}

void gd_handouts_write(GdNode *node, const GdThing *thing)
{
    if (gd_side_knows(thing) != GD_KNOWS_NOTHING)
        gd_node_set(node, "knows", knowledge[gd_side_knows(thing)].id);
    gd_node_set(node, "role", gd_get_text(thing, FACT_PLAYER_ROLE));
    write_text(node, "briefing", thing, FACT_PLAYER_BRIEFING);
    write_text(node, "gm-briefing", thing, FACT_GM_TEXT);
    write_pictures(node, "picture", thing, FACT_PICTURE_PREFIX);
    write_pictures(node, "gm-picture", thing, FACT_GM_PICTURE_PREFIX);
}
