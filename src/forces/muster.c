#include "muster.h"
#include "arrivals.h"
#include "attributes.h"
#include "catalog.h"
#include "edits.h"
#include "handouts.h"
#include "names.h"
#include "own-counters.h"

#define MOST_LEFT_OUT 20

/* "all" and "gm" are viewers. */
static const char *const reserved_ids[] = {"game", "rules", "all", "gm", NULL};

void gd_refuse_at(GdRun *run, const GdNode *node, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    GError *error = NULL;
    gd_node_fail(node, &error, "%s", cause);
    gd_refuse_error(run, error);
}

gboolean gd_muster_leaves_out(GdMuster *muster, const char *id)
{
    if (muster->mode != GD_MUSTER_FOREIGN)
        return FALSE;
    if (muster->left_out->len < MOST_LEFT_OUT &&
        !g_ptr_array_find_with_equal_func(muster->left_out, id, g_str_equal, NULL))
        g_ptr_array_add(muster->left_out, (char *)gd_format(muster->run, "%s", id));
    return TRUE;
}

static GHashTable *table(GdRun *run, GHashFunc hash, GEqualFunc equal)
{
    return gd_keep(run, g_hash_table_new(hash, equal), (GDestroyNotify)g_hash_table_unref);
}

static void save_written(GdMuster *muster, const GdNode *node)
{
    if (g_strv_contains((const char *[]){"rules", "stat", "state", NULL}, node->name))
        return;
    const char *id = g_str_equal(node->name, "scenario") ? NULL : gd_node_get(node, "id");
    gboolean strict = muster->mode == GD_MUSTER_SCENARIO;
    if (id && !g_hash_table_add(muster->written_ids, (char *)id) && strict)
        gd_refuse_at(muster->run, node, _("The id “%s” is used twice."), id);
    if (id && g_strv_contains(reserved_ids, id) && strict)
        gd_refuse_at(muster->run, node, _("Guidon uses the id “%s” itself. Choose another."), id);
    if (g_str_equal(node->name, "unit"))
        g_hash_table_add(muster->written_numbers, GINT_TO_POINTER(gd_node_int(node, "number", 0)));
    GD_EACH (GdNode, child, node->children)
        save_written(muster, child);
}

GdMuster *gd_muster_new(GdRun *run, GdMusterMode mode, const GdNode *document)
{
    const GPtrArray *units = gd_state_all(gd_run_state(run), GD_KIND_UNIT);
    GdMuster *muster = gd_keep(run, g_new(GdMuster, 1), g_free);
    *muster = (GdMuster){
        .run = run,
        .mode = mode,
        .written_ids = table(run, g_str_hash, g_str_equal),
        .written_numbers = table(run, NULL, NULL),
        .taken = gd_register_of(run),
        .players = table(run, g_str_hash, g_str_equal),
        .groups = table(run, g_str_hash, g_str_equal),
        .units = gd_list(run),
        .left_out = gd_list(run),
        .alone = mode == GD_MUSTER_SCENARIO && units->len == 0,
    };
    if (document)
        save_written(muster, document);
    return muster;
}

GPtrArray *gd_muster_units(const GdMuster *muster)
{
    return muster->units;
}

static gboolean id_is_taken(const GdMuster *muster, const char *id)
{
    return g_strv_contains(reserved_ids, id) || gd_state_find(gd_run_state(muster->run), id);
}

const char *gd_muster_id(GdMuster *muster, const GdNode *node, const char *fallback)
{
    const char *written = gd_node_get(node, "id");
    if (written && !id_is_taken(muster, written))
        return written;
    const char *words = written ? written : gd_node_get(node, "name");
    char *stem = gd_keep(muster->run, gd_id_from_words(words, fallback), g_free);
    int suffix = GPOINTER_TO_INT(g_hash_table_lookup(muster->taken->suffixes, stem));
    const char *id;
    do
        id = ++suffix == 1 ? stem : gd_format(muster->run, "%s-%d", stem, suffix);
    while (id_is_taken(muster, id) || g_hash_table_contains(muster->written_ids, id));
    g_hash_table_insert(muster->taken->suffixes, g_strdup(stem), GINT_TO_POINTER(suffix));
    return id;
}

static void set_clean(GdMuster *muster, GdThing *thing, const char *key, const char *typed)
{
    g_autofree char *clean = typed && *typed ? gd_text_clean(typed) : NULL;
    if (clean)
        gd_set_text(muster->run, thing, key, clean);
}

void gd_muster_words(GdMuster *muster, GdThing *thing, const GdNode *node)
{
    set_clean(muster, thing, "name", gd_node_get(node, "name"));
    set_clean(muster, thing, "notes", gd_node_get(node, "notes"));
    if (thing->kind == GD_KIND_FIGURE)
        set_clean(muster, thing, "role", gd_node_get(node, "role"));
    if (gd_node_get(node, "name"))
        gd_set_flag(muster->run, thing, FACT_SHIPPED, gd_node_is_shipped(node));
}

static void apply_value(GdMuster *muster, GdThing *thing, const GdNode *node)
{
    const GdRules *rules = gd_run_rules(muster->run);
    const char *id = gd_node_get(node, "of"), *typed = gd_node_get(node, "is");
    const GdField *field = gd_rules_field(rules, id);
    g_autoptr(GError) error = NULL;
    GdValue value = GD_NO_VALUE;
    if (gd_field_fits(field, thing) && gd_field_parse(field, typed, &value, &error)) {
        gd_set_field(muster->run, thing, field, value);
        gd_value_clear(&value);
    } else if (gd_muster_leaves_out(muster, id)) {
        return;
    } else if (error) {
        gd_refuse_at(muster->run, node, "%s", error->message);
    } else if (field) {
        gd_refuse_at(muster->run, node, _("“%s” cannot be set here."), id);
    } else {
        g_autofree char *hint = gd_rules_suggest(rules->fields, id);
        gd_refuse_at(muster->run, node, _("There is no stat or state “%s”.%s"), id, hint);
    }
}

static void apply_fact(GdMuster *muster, GdThing *thing, const GdNode *node)
{
    const char *key = gd_node_get(node, "key");
    if (gd_rules_fact(gd_run_rules(muster->run), key)->flags & GD_FACT_OWN_ELEMENT)
        gd_refuse_at(muster->run, node, _("“%s” cannot be set here."), key);
    else if (gd_muster_leaves_out(muster, key))
        return;
    else if (gd_node_get(node, "number"))
        gd_set_int(muster->run, thing, key, gd_node_int(node, "number", 0));
    else if (gd_node_get(node, "text"))
        set_clean(muster, thing, key, gd_node_get(node, "text"));
    else
        gd_unset(muster->run, thing, key);
}

void gd_muster_values(GdMuster *muster, GdThing *thing, const GdNode *node)
{
    gd_attributes_read(muster->run, thing, node);
    GD_EACH (GdNode, child, node->children) {
        if (g_str_equal(child->name, "value"))
            apply_value(muster, thing, child);
        else if (g_str_equal(child->name, "fact"))
            apply_fact(muster, thing, child);
    }
    if (g_str_equal(node->name, "scenario"))
        gd_handouts_read(muster->run, thing, node);
}

/* The thing that a scenario's element stands for in a game that has it already, or NULL. */
static GdThing *known_thing(GdMuster *muster, const GdNode *node, GdKind kind)
{
    const char *id = gd_node_get(node, "id");
    if (muster->mode != GD_MUSTER_SCENARIO || !id)
        return NULL;
    GdThing *thing = gd_state_find(gd_run_state(muster->run), id);
    return thing && thing->kind == kind ? thing : NULL;
}

static GdThing *create(GdMuster *muster, const GdNode *node, GdKind kind, GdThing *parent)
{
    GdThing *thing =
        gd_create(muster->run, kind, gd_muster_id(muster, node, gd_kind_name(kind)), parent);
    if (thing) {
        gd_muster_words(muster, thing, node);
        gd_apply_defaults(muster->run, thing);
        gd_muster_values(muster, thing, node);
    }
    return thing;
}

GdThing *gd_muster_named(GdMuster *muster, GdKind kind, const char *name, GdThing *parent)
{
    g_autoptr(GdNode) node = gd_node_new(gd_kind_name(kind));
    gd_node_set(node, "name", name);
    return create(muster, node, kind, parent);
}

static void give_to_player(GdMuster *muster, GdThing *thing, const GdNode *node)
{
    const char *id = gd_node_get(node, "player");
    if (!id || !thing)
        return;
    GdThing *player = g_hash_table_lookup(muster->players, id);
    if (!player)
        player = gd_state_find(gd_run_state(muster->run), id);
    if (player && player->kind == GD_KIND_PLAYER && player->parent == gd_thing_side(thing))
        gd_set_text(muster->run, thing, FACT_PLAYER, player->id);
    else
        gd_refuse_at(muster->run, node, _("This side has no <player> with the id “%s”."), id);
}

static void add_parts(GdMuster *muster, const GdNode *node, GdThing *parent)
{
    GD_EACH (GdNode, child, node->children)
        if (g_str_equal(child->name, "command") || g_str_equal(child->name, "unit"))
            gd_muster_part(muster, child, parent);
}

GdThing *gd_muster_part(GdMuster *muster, const GdNode *node, GdThing *parent)
{
    gboolean is_unit = g_str_equal(node->name, "unit");
    GdThing *thing = known_thing(muster, node, is_unit ? GD_KIND_UNIT : GD_KIND_COMMAND);
    if (!gd_is_running(muster->run))
        return NULL;
    if (!thing) {
        thing = is_unit ? gd_muster_unit(muster, node, parent)
                        : create(muster, node, GD_KIND_COMMAND, parent);
        give_to_player(muster, thing, node);
    }
    if (!gd_is_running(muster->run))
        return NULL;
    if (is_unit) {
        g_ptr_array_add(muster->units, thing);
        return thing;
    }
    GdMarch outer = muster->march;
    if (gd_node_get(node, "arrives")) {
        muster->march.arrives = node;
        muster->march.group = gd_format(muster->run, "%.60s-group", thing->id);
    }
    if (gd_node_get(node, "enters"))
        muster->march.enters = gd_node_get(node, "enters");
    add_parts(muster, node, thing);
    muster->march = outer;
    return thing;
}

/* One who plays for the side already is the same person; a namesake elsewhere is another. */
static void add_player(GdMuster *muster, const GdNode *node, GdThing *side)
{
    GdRun *run = muster->run;
    const char *name = gd_node_get(node, "name");
    GdThing *player = known_thing(muster, node, GD_KIND_PLAYER);
    GdThing *namesake = gd_edit_player_named(run, name);
    if (!player || player->parent != side)
        player = namesake && namesake->parent == side ? namesake : NULL;
    if (!player && gd_edit_may_add(run, GD_KIND_PLAYER)) {
        const char *own = namesake ? gd_register_next_name(gd_register_of(run), name) : NULL;
        player = create(muster, node, GD_KIND_PLAYER, side);
        if (own)
            set_clean(muster, player, "name", own);
    }
    if (player && muster->mode == GD_MUSTER_SCENARIO)
        gd_handouts_read(run, player, node);
    g_hash_table_insert(muster->players, (char *)gd_node_get(node, "id"), player);
}

static GdThing *find_or_add_side(GdMuster *muster, const GdNode *node)
{
    GdThing *side = gd_state_find(gd_run_state(muster->run), gd_node_get(node, "id"));
    if (side && side->kind == GD_KIND_SIDE)
        return side;
    return gd_edit_may_add(muster->run, GD_KIND_SIDE) ? create(muster, node, GD_KIND_SIDE, NULL)
                                                      : NULL;
}

/* A side with no forces yet takes on all that an army says of its side. */
static void describe_side(GdMuster *muster, const GdNode *node, GdThing *side)
{
    const char *briefing = gd_node_child_text(node, "briefing");
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    if (muster->mode == GD_MUSTER_SCENARIO)
        gd_unset(muster->run, side, FACT_BRIEFING);
    else if (units->len > 0)
        return;
    /* An army does not bring its own colour and limit to another's event. */
    const char *const settled[] = {FACT_COLOUR, FACT_POINTS_LIMIT};
    GdValue before[G_N_ELEMENTS(settled)];
    for (guint i = 0; i < G_N_ELEMENTS(settled); i++)
        before[i] = gd_value_copy(gd_get(side, settled[i]));
    gd_muster_values(muster, side, node);
    for (guint i = 0; i < G_N_ELEMENTS(settled); i++) {
        if (before[i].type != GD_VALUE_NONE && muster->mode != GD_MUSTER_SCENARIO)
            gd_set(muster->run, side, settled[i], before[i]);
        gd_value_clear(&before[i]);
    }
    if (!gd_has(side, FACT_BRIEFING))
        set_clean(muster, side, "briefing", briefing);
}

void gd_muster_side(GdMuster *muster, const GdNode *node, GdThing *parent)
{
    if (!parent)
        parent = find_or_add_side(muster, node);
    GdThing *side = gd_thing_side(parent);
    if (!side || !gd_is_running(muster->run))
        return;
    gd_own_fields_adopt(muster->run, node);
    describe_side(muster, node, side);
    if (muster->mode == GD_MUSTER_SCENARIO)
        gd_handouts_read(muster->run, side, node);
    GD_EACH (GdNode, child, node->children)
        if (g_str_equal(child->name, "player") && gd_is_running(muster->run))
            add_player(muster, child, side);
    add_parts(muster, node, parent);
}

void gd_muster_finish(GdMuster *muster)
{
    GdRun *run = muster->run;
    const char *left_out = NULL;
    if (!gd_is_running(run))
        return;
    GD_EACH (char, id, muster->left_out)
        left_out = gd_join(run, left_out, id);
    if (left_out)
        gd_say(run, GD_LINE_NOTE, "The army was made for other rules. Left out: %s.", left_out);
    if (!gd_state_is_draft(gd_run_state(run)))
        gd_arrivals_roll(run, muster->units);
    gd_edit_note_limits(run, gd_edit_types(run, muster->units));
}
