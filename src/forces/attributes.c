#include "attributes.h"

#include "colours.h"
#include "forces.h"

#define SIDES GD_KIND_BIT(GD_KIND_SIDE)
#define COMMANDS GD_KIND_BIT(GD_KIND_COMMAND)
#define UNITS GD_KIND_BIT(GD_KIND_UNIT)
#define PLAYERS GD_KIND_BIT(GD_KIND_PLAYER)

typedef struct {
    const char *name, *key;
    guint kinds;
    GdInputType type;
} Attribute;

static const Attribute attributes[] = {
    {"colour", FACT_COLOUR, SIDES, GD_INPUT_CHOICE},
    {"general", FACT_GENERAL, SIDES | COMMANDS, GD_INPUT_TEXT},
    {"break-point", FACT_BREAK_POINT, SIDES | COMMANDS, GD_INPUT_NUMBER},
    {"points-limit", FACT_POINTS_LIMIT, SIDES | COMMANDS | PLAYERS, GD_INPUT_NUMBER},
    {"points", FACT_POINTS, UNITS, GD_INPUT_NUMBER},
    {"real-men", FACT_REAL_MEN, UNITS, GD_INPUT_NUMBER},
    {"unsettled", FACT_UNSETTLED, UNITS, GD_INPUT_SWITCH},
    {"enters", FACT_ENTERS, UNITS, GD_INPUT_TEXT},
    {"details", FACT_DETAILS, UNITS, GD_INPUT_TEXT},
    {NULL},
};

static gboolean suits(const Attribute *attribute, const GdThing *thing)
{
    return (attribute->kinds & GD_KIND_BIT(thing->kind)) != 0;
}

gboolean gd_fact_is_attribute(const GdThing *thing, const char *key)
{
    for (const Attribute *attribute = attributes; attribute->name; attribute++)
        if (suits(attribute, thing) && g_str_equal(attribute->key, key))
            return TRUE;
    return FALSE;
}

void gd_attributes_write(GdNode *node, const GdThing *thing)
{
    for (const Attribute *attribute = attributes; attribute->name; attribute++) {
        if (!suits(attribute, thing) || !gd_has(thing, attribute->key))
            continue;
        g_autofree char *text = gd_value_to_string(gd_get(thing, attribute->key));
        g_autofree char *words = gd_text_render(text);
        gd_node_set(node, attribute->name, attribute->type == GD_INPUT_SWITCH ? "yes" : words);
    }
}

void gd_attributes_remove(GdNode *node)
{
    for (const Attribute *attribute = attributes; attribute->name; attribute++)
        gd_node_set(node, attribute->name, NULL);
}

static void read_attribute(GdRun *run, GdThing *thing, const GdNode *node,
                           const Attribute *attribute)
{
    g_autofree char *typed = g_strstrip(gd_text_clean(gd_node_get(node, attribute->name)));
    if (attribute->type == GD_INPUT_NUMBER)
        gd_set_int(run, thing, attribute->key, gd_node_int(node, attribute->name, 0));
    else if (attribute->type == GD_INPUT_SWITCH)
        gd_set_flag(run, thing, attribute->key, g_str_equal(typed, "yes"));
    else if (attribute->type == GD_INPUT_CHOICE && !gd_colour_find(typed))
        gd_refuse_at(run, node, _("There is no colour “%s”."), typed);
    else
        gd_set_text(run, thing, attribute->key, *typed ? typed : NULL);
}

void gd_attributes_read(GdRun *run, GdThing *thing, const GdNode *node)
{
    for (const Attribute *attribute = attributes; thing && attribute->name; attribute++)
        if (suits(attribute, thing) && gd_node_get(node, attribute->name))
            read_attribute(run, thing, node, attribute);
}
