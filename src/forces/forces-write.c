#include "arrivals.h"
#include "attributes.h"
#include "forces.h"
#include "own-counters.h"

#include <string.h>

typedef struct {
    const GdRules *rules;
    GdForcesForm form;
} Writer;

static gboolean is_passing(const Writer *writer, const char *key)
{
    const GdFactType *fact = gd_rules_fact(writer->rules, key);
    gboolean brief = fact->lasts != GD_LASTS_BATTLE;
    /* An army is written to go on from, so it keeps even a stat that lasts a turn. */
    if (writer->form == GD_FORCES_WHOLE && gd_rules_field_by_key(writer->rules, key))
        return FALSE;
    if (brief || (fact->flags & GD_FACT_NOT_EXPORTED))
        return TRUE;
    return writer->form == GD_FORCES_FRESH && (fact->flags & GD_FACT_ARMIES_ONLY);
}

static char *words_of(const GdThing *thing, const char *key)
{
    if (!gd_get_text(thing, key))
        return NULL;
    g_autofree char *text = gd_thing_text(thing, key);
    return gd_text_render(text);
}

static void set_words(GdNode *node, const GdThing *thing, const char *key)
{
    g_autofree char *words = words_of(thing, key);
    gd_node_set(node, key, words);
}

void gd_forces_write_text(GdNode *parent, const GdThing *thing, const char *key)
{
    g_autofree char *words = words_of(thing, key);
    if (words && *words)
        gd_node_add(parent, key)->text = g_steal_pointer(&words);
}

static GdNode *add_named(GdNode *parent, const GdThing *thing)
{
    GdNode *node = gd_node_add(parent, gd_kind_name(thing->kind));
    gd_node_set(node, "id", thing->id);
    set_words(node, thing, "name");
    if (thing->kind != GD_KIND_FIGURE && !gd_node_get(node, "name"))
        gd_node_set(node, "name", thing->id);
    gd_attributes_write(node, thing);
    return node;
}

static void set_player(GdNode *node, const GdThing *player, const GdThing *thing)
{
    if (player && player->kind == GD_KIND_PLAYER && player->parent == gd_thing_side(thing))
        gd_node_set(node, "player", player->id);
}

static GdThing *own_player(const GdThing *thing)
{
    const char *id = gd_get_text(thing, FACT_PLAYER);
    return id ? gd_state_find(thing->state, id) : NULL;
}

static gboolean reads_as(const GdField *field, const char *typed, GdValue value)
{
    GdValue read = GD_NO_VALUE;
    gboolean same = gd_field_parse(field, typed, &read, NULL) && gd_value_equal(read, value);
    gd_value_clear(&read);
    return same;
}

static void write_fact(GdNode *node, const char *key, GdValue value)
{
    GdNode *fact = gd_node_add(node, "fact");
    gd_node_set(fact, "key", key);
    if (value.type == GD_VALUE_NUMBER) {
        gd_node_set_int(fact, "number", value.number);
    } else if (value.type == GD_VALUE_TEXT) {
        g_autofree char *words = gd_text_render(value.text);
        gd_node_set(fact, "text", words);
    }
}

/* A value that the field's own limits would refuse is kept as a bare fact. */
static void write_field(GdNode *node, const GdField *field, GdValue value)
{
    g_autofree char *typed =
        field->is_state ? g_strdup(value.type ? "yes" : "no") : gd_value_to_string(value);
    if (field->turns == 0 && !reads_as(field, typed, value)) {
        write_fact(node, field->key, value);
        return;
    }
    GdNode *element = gd_node_add(node, "value");
    gd_node_set(element, "of", field->id);
    gd_node_set(element, "is", typed);
}

/* The length of a whole track goes without saying, so that changing the track changes it too. */
static void write_own_field(GdNode *parent, const GdField *field, const GdThing *thing)
{
    GdValue value = gd_get(thing, field->key);
    if (!field->track || value.number > gd_get_int(thing, field->track->key))
        write_field(parent, field, value);
}

void gd_forces_write_fields(GdNode *parent, const GdRules *rules, const GdThing *thing)
{
    GD_EACH (GdField, field, rules->fields)
        if (field->of == thing->kind && gd_has(thing, field->key))
            write_own_field(parent, field, thing);
}

static const char *starting_value(const GdField *field, const GdUnitType *type)
{
    const char *typed = field->fallback;
    if (type)
        GD_EACH (GdNode, child, type->node->children)
            if (g_str_equal(child->name, "value") && gd_node_is(child, "of", field->id))
                typed = gd_node_get(child, "is");
    return typed;
}

/* Only what differs from the type, so that a house rule that changes the type still tells. */
static void write_unit_fields(const Writer *writer, GdNode *node, const GdThing *unit,
                              const GdUnitType *type)
{
    GD_EACH (GdField, field, writer->rules->fields) {
        if (!gd_field_fits(field, unit) || is_passing(writer, field->key))
            continue;
        const char *start = starting_value(field, type);
        GdValue value = gd_get(unit, field->key);
        if (start ? !reads_as(field, start, value) : value.type != GD_VALUE_NONE)
            write_own_field(node, field, unit);
    }
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const GdFact *const *)a)->key, (*(const GdFact *const *)b)->key);
}

static void write_other_facts(const Writer *writer, GdNode *node, const GdThing *thing)
{
    g_autoptr(GPtrArray) facts = g_ptr_array_new();
    for (guint i = 0; i < thing->n_facts; i++) {
        GdFact *fact = &thing->facts[i];
        const GdField *field = gd_rules_field_by_key(writer->rules, fact->key);
        gboolean placed = g_str_equal(fact->key, FACT_PLACE) &&
                          (gd_node_get(node, "arrives") || gd_is(thing, FACT_PLACE, "reserve"));
        if (fact->value.type != GD_VALUE_HIDDEN && !gd_field_fits(field, thing) && !placed &&
            !gd_fact_is_attribute(thing, fact->key) &&
            !(gd_rules_fact(writer->rules, fact->key)->flags & GD_FACT_OWN_ELEMENT) &&
            !is_passing(writer, fact->key))
            g_ptr_array_add(facts, fact);
    }
    g_ptr_array_sort(facts, compare_keys);
    GD_EACH (GdFact, fact, facts)
        write_fact(node, fact->key, fact->value);
}

static void write_figure(const Writer *writer, GdNode *parent, const GdThing *figure)
{
    GdNode *node = add_named(parent, figure);
    gd_node_set(node, "role", gd_get_text(figure, FACT_ROLE));
    set_words(node, figure, "notes");
    gd_node_set(node, "status", gd_get_text(figure, FACT_STATUS));
    GD_EACH (GdField, field, writer->rules->fields)
        if (field->of == GD_KIND_FIGURE &&
            !gd_value_equal(gd_get(figure, field->key), gd_get(figure->parent, field->key)) &&
            !is_passing(writer, field->key))
            write_own_field(node, field, figure);
    write_other_facts(writer, node, figure);
}

static void write_losses(const Writer *writer, GdNode *parent, const GdThing *unit)
{
    for (int i = 0; i < GD_N_LOSSES; i++) {
        int away = gd_get_int(unit, gd_loss_kinds[i].away_key);
        int total =
            writer->form == GD_FORCES_WHOLE ? gd_get_int(unit, gd_loss_kinds[i].total_key) : 0;
        if (away <= 0 && total <= 0)
            continue;
        GdNode *node = gd_node_add(parent, "loss");
        gd_node_set(node, "kind", gd_loss_kinds[i].id);
        if (away > 0)
            gd_node_set_int(node, "away", away);
        if (total > 0)
            gd_node_set_int(node, "total", total);
    }
}

static void write_arrival(const Writer *writer, GdNode *node, const GdThing *unit)
{
    const char *dice = gd_get_text(unit, FACT_ARRIVES_ROLL);
    int turn = gd_get_int(unit, FACT_ARRIVES);
    if (!gd_is(unit, FACT_PLACE, "held"))
        return;
    if (dice) {
        gd_node_set(node, "arrives", dice);
        gd_node_set(node, "arrives-with", gd_get_text(unit, FACT_ARRIVES_WITH));
    }
    if (turn > 0 && (!dice || writer->form == GD_FORCES_WHOLE))
        gd_node_set_int(node, dice ? "rolled" : "arrives", turn);
}

static void write_unit(const Writer *writer, GdNode *node, const GdThing *unit)
{
    const char *type_id = gd_get_text(unit, FACT_TYPE);
    const GdUnitType *type = type_id ? gd_rules_type(writer->rules, type_id) : NULL;
    gd_node_set_int(node, "number", gd_get_int(unit, FACT_NUMBER));
    gd_node_set(node, "type", type ? type->id : NULL);
    gd_node_set_int(node, "figures", gd_unit_figures(unit));
    gd_node_set(node, "card", gd_get_text(unit, FACT_CARD));
    set_words(node, unit, "notes");
    write_arrival(writer, node, unit);
    if (type && gd_node_child(type->node, "figure", NULL) && gd_thing_children(unit)->len == 0)
        gd_node_set(node, "exact", "yes");
    write_unit_fields(writer, node, unit, type);
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        if (figure->kind == GD_KIND_FIGURE)
            write_figure(writer, node, figure);
    write_losses(writer, node, unit);
}

/* A campaign's reserve belongs to its army, but to no scenario. */
static gboolean is_written(const Writer *writer, const GdThing *part)
{
    if (gd_is(part, FACT_PLACE, "disbanded") ||
        (writer->form == GD_FORCES_FRESH && gd_is(part, FACT_PLACE, "reserve")))
        return FALSE;
    return part->kind == GD_KIND_COMMAND || part->kind == GD_KIND_UNIT;
}

static void write_parts(const Writer *writer, GdNode *node, const GdThing *parent)
{
    GD_EACH (GdThing, child, gd_thing_children(parent))
        if (is_written(writer, child))
            gd_forces_write_part(node, writer->rules, child, writer->form);
}

static void write_command_fields(const Writer *writer, GdNode *node, const GdThing *command)
{
    GD_EACH (GdField, field, writer->rules->fields)
        if (field->of == GD_KIND_COMMAND && gd_has(command, field->key) &&
            !is_passing(writer, field->key))
            write_own_field(node, field, command);
}

GdNode *gd_forces_write_part(GdNode *parent, const GdRules *rules, const GdThing *part,
                             GdForcesForm form)
{
    Writer writer = {rules, form};
    GdNode *node = add_named(parent, part);
    set_player(node, own_player(part), part);
    if (part->kind == GD_KIND_UNIT) {
        write_unit(&writer, node, part);
    } else {
        set_words(node, part, "notes");
        write_command_fields(&writer, node, part);
        write_parts(&writer, node, part);
    }
    write_other_facts(&writer, node, part);
    return node;
}

static gboolean serves_in(const GdThing *player, const GdThing *part)
{
    if (gd_thing_player(part) == player)
        return TRUE;
    GD_EACH (GdThing, child, gd_thing_children(part))
        if (serves_in(player, child))
            return TRUE;
    return FALSE;
}

GdNode *gd_forces_write_side(GdNode *parent, const GdRules *rules, const GdThing *side,
                             const GdThing *only, GdForcesForm form)
{
    Writer writer = {rules, form};
    GdNode *node = add_named(parent, side);
    if (form == GD_FORCES_WHOLE)
        gd_own_fields_write(node, rules, side);
    if (only) {
        gd_attributes_remove(node);
    } else {
        gd_forces_write_text(node, side, "briefing");
        gd_forces_write_fields(node, rules, side);
        write_other_facts(&writer, node, side);
    }
    GD_EACH (GdThing, child, gd_thing_children(side))
        if (child->kind == GD_KIND_PLAYER && (!only || serves_in(child, only)))
            add_named(node, child);
    if (only)
        set_player(gd_forces_write_part(node, rules, only, form), gd_thing_player(only), only);
    else
        write_parts(&writer, node, side);
    return node;
}
