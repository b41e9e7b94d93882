#include "state.h"

#define N_SLOTS 64

/* Rules ask every unit for facts that most lack, so a thing knows where to start looking: each
 * slot has one more than the place of the first fact whose key falls in it, or 0 for none. */
typedef struct {
    GdThing thing;
    guint8 slots[N_SLOTS];
} IndexedThing;

struct GdState {
    GHashTable *things; /* by id; removed ones stay, so that pointers do */
    GPtrArray *by_kind[GD_N_KINDS];
    gboolean unsorted[GD_N_KINDS];
    GPtrArray *no_children;
    GdThing *game;
    int last_position;
    gboolean peeked;
};

static const char *const kind_names[GD_N_KINDS] = {
    "", "game", "side", "command", "unit", "figure", "player", "record",
};

GdValue gd_value_copy(GdValue value)
{
    value.text = g_strdup(value.text);
    return value;
}

void gd_value_clear(GdValue *value)
{
    g_free(value->text);
    *value = GD_NO_VALUE;
}

gboolean gd_value_equal(GdValue a, GdValue b)
{
    return a.type == b.type && a.number == b.number && g_strcmp0(a.text, b.text) == 0;
}

char *gd_value_to_string(GdValue value)
{
    if (value.type == GD_VALUE_NUMBER)
        return g_strdup_printf("%d", value.number);
    return g_strdup(value.text ? value.text : "");
}

const char *gd_kind_name(GdKind kind)
{
    return kind_names[kind];
}

static void thing_free(gpointer data)
{
    GdThing *thing = data;
    for (guint i = 0; i < thing->n_facts; i++)
        g_free(thing->facts[i].value.text);
    g_clear_pointer(&thing->children, g_ptr_array_unref);
    g_free(thing->facts);
    g_free(thing->id);
    g_free(thing);
}

static GdThing *ensure_thing(GdState *state, const char *id)
{
    GdThing *thing = g_hash_table_lookup(state->things, id);
    if (!thing) {
        thing = (GdThing *)g_new0(IndexedThing, 1);
        thing->id = g_strdup(id);
        thing->state = state;
        g_hash_table_insert(state->things, thing->id, thing);
    }
    return thing;
}

GdState *gd_state_new(void)
{
    GdState *state = g_new0(GdState, 1);
    state->things = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, thing_free);
    for (int kind = 0; kind < GD_N_KINDS; kind++)
        state->by_kind[kind] = g_ptr_array_new();
    state->no_children = g_ptr_array_new();
    state->game = ensure_thing(state, "game");
    return state;
}

void gd_state_free(GdState *state)
{
    if (!state)
        return;
    g_hash_table_unref(state->things);
    for (int kind = 0; kind < GD_N_KINDS; kind++)
        g_ptr_array_unref(state->by_kind[kind]);
    g_ptr_array_unref(state->no_children);
    g_free(state);
}

GdThing *gd_state_game(const GdState *state)
{
    return state->game;
}

GdThing *gd_state_find(const GdState *state, const char *id)
{
    GdThing *thing = id ? g_hash_table_lookup(state->things, id) : NULL;
    return thing && thing->kind != GD_KIND_NONE ? thing : NULL;
}

static int compare_things(gconstpointer a, gconstpointer b)
{
    const GdThing *first = *(GdThing *const *)a, *second = *(GdThing *const *)b;
    if (first->position != second->position)
        return first->position < second->position ? -1 : 1;
    return strcmp(first->id, second->id);
}

/* Lists are sorted when next read, so that loading or importing many things stays linear. */
static const GPtrArray *sorted(GPtrArray *things, gboolean *unsorted)
{
    if (*unsorted)
        g_ptr_array_sort(things, compare_things);
    *unsorted = FALSE;
    return things;
}

const GPtrArray *gd_state_all(const GdState *state, GdKind kind)
{
    return sorted(state->by_kind[kind], (gboolean *)&state->unsorted[kind]);
}

guint gd_state_count(const GdState *state, GdKind kind)
{
    return state->by_kind[kind]->len;
}

const GPtrArray *gd_thing_children(const GdThing *thing)
{
    if (!thing->children)
        return thing->state->no_children;
    return sorted(thing->children, (gboolean *)&thing->unsorted);
}

static void list_add(GPtrArray *things, gboolean *unsorted, GdThing *thing)
{
    if (things->len > 0 && compare_things(&things->pdata[things->len - 1], &thing) > 0)
        *unsorted = TRUE;
    g_ptr_array_add(things, thing);
}

/* From the end: what is taken away is most often what was added last. */
static void list_remove(GPtrArray *things, const GdThing *thing)
{
    guint at = things->len - 1;
    while (things->pdata[at] != thing)
        at--;
    g_ptr_array_remove_index(things, at);
}

/* A thing is among its parent's children only while it exists. */
static void relink(GdThing *thing, GdKind kind, GdThing *parent)
{
    GdState *state = thing->state;
    if (thing->kind != GD_KIND_NONE && thing->parent)
        list_remove(thing->parent->children, thing);
    if (thing->kind != GD_KIND_NONE && thing->kind != kind)
        list_remove(state->by_kind[thing->kind], thing);

    if (kind != GD_KIND_NONE && thing->kind != kind)
        list_add(state->by_kind[kind], &state->unsorted[kind], thing);
    if (kind != GD_KIND_NONE && parent) {
        if (!parent->children)
            parent->children = g_ptr_array_new();
        list_add(parent->children, &parent->unsorted, thing);
    }
    thing->kind = kind;
    thing->parent = parent;
}

static GdKind parse_kind(const char *name)
{
    for (int kind = GD_KIND_GAME; name && kind < GD_N_KINDS; kind++) {
        if (g_str_equal(name, kind_names[kind]))
            return kind;
    }
    return GD_KIND_NONE;
}

/* A damaged journal could tie parents in a ring, and every walk up the tree would never end. */
static GdThing *safe_parent(GdThing *thing, const char *id)
{
    GdThing *parent = id ? ensure_thing(thing->state, id) : NULL;
    int depth = 0;
    for (const GdThing *above = parent; above; above = above->parent) {
        if (above == thing || ++depth > 2 * GD_MAX_NESTING)
            return NULL;
    }
    return parent;
}

static void reposition(GdThing *thing, int position)
{
    GdState *state = thing->state;
    thing->position = position;
    state->last_position = MAX(state->last_position, position);
    if (thing->kind == GD_KIND_NONE)
        return;
    state->unsorted[thing->kind] = TRUE;
    if (thing->parent)
        thing->parent->unsorted = TRUE;
}

static void follow_structure(GdThing *thing, const char *key, GdValue value)
{
    if (g_str_equal(key, FACT_KIND)) {
        relink(thing, parse_kind(value.text), thing->parent);
    } else if (g_str_equal(key, FACT_PARENT)) {
        relink(thing, thing->kind, safe_parent(thing, value.text));
    } else if (g_str_equal(key, FACT_POSITION)) {
        reposition(thing, value.number);
    }
}

/* Three letters tell most keys apart. */
static guint8 *slot_of(const GdThing *thing, const char *key)
{
    guint hash = (guchar)key[0];
    if (key[0] && key[1])
        hash += 5 * (guchar)key[1] + 19 * (guchar)key[2];
    return &((IndexedThing *)thing)->slots[hash % N_SLOTS];
}

static GdFact *find_fact(const GdThing *thing, const char *key)
{
    guint first = *slot_of(thing, key);
    if (first == 0)
        return NULL;
    for (GdFact *fact = thing->facts + first - 1; fact < thing->facts + thing->n_facts; fact++) {
        if (fact->key[0] == key[0] && strcmp(fact->key, key) == 0)
            return fact;
    }
    return NULL;
}

static void index_fact(GdThing *thing, guint place)
{
    guint8 *slot = slot_of(thing, thing->facts[place].key);
    if (*slot == 0)
        *slot = MIN(place + 1, G_MAXUINT8);
}

static void drop_fact(GdThing *thing, GdFact *fact)
{
    *fact = thing->facts[--thing->n_facts];
    memset(((IndexedThing *)thing)->slots, 0, N_SLOTS);
    for (guint i = 0; i < thing->n_facts; i++)
        index_fact(thing, i);
}

#define FACTS_PER_STEP 8

static void append_fact(GdThing *thing, const char *interned_key, GdValue owned)
{
    if (thing->n_facts % FACTS_PER_STEP == 0)
        thing->facts = g_renew(GdFact, thing->facts, thing->n_facts + FACTS_PER_STEP);
    thing->facts[thing->n_facts] = (GdFact){interned_key, owned};
    index_fact(thing, thing->n_facts++);
}

void gd_state_put(GdState *state, const char *id, const char *key, GdValue value)
{
    GdThing *thing = ensure_thing(state, id);
    GdFact *fact = find_fact(thing, key);
    GdValue copy = gd_value_copy(value); /* first: it may be the very string being replaced */
    if (fact) {
        g_free(fact->value.text);
        fact->value = copy;
        if (copy.type == GD_VALUE_NONE)
            drop_fact(thing, fact);
    } else if (copy.type != GD_VALUE_NONE) {
        append_fact(thing, g_intern_string(key), copy);
    }
    if (key[0] == 'k' || key[0] == 'p')
        follow_structure(thing, key, copy);
}

GdState *gd_state_copy(const GdState *state)
{
    GdState *copy = gd_state_new();
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(state, kind)) {
            GdThing *twin = ensure_thing(copy, thing->id);
            for (guint i = 0; i < thing->n_facts; i++)
                append_fact(twin, thing->facts[i].key, gd_value_copy(thing->facts[i].value));
            twin->position = thing->position;
            relink(twin, kind, thing->parent ? ensure_thing(copy, thing->parent->id) : NULL);
        }
    }
    copy->last_position = state->last_position;
    return copy;
}

int gd_state_next_position(const GdState *state)
{
    return state->last_position + 1;
}

void gd_state_restore_position(GdState *state, int next_position)
{
    state->last_position = next_position - 1;
}

void gd_state_note_peek(GdState *state)
{
    state->peeked = TRUE;
}

gboolean gd_state_take_peeked(GdState *state)
{
    gboolean peeked = state->peeked;
    state->peeked = FALSE;
    return peeked;
}

GdValue gd_get_raw(const GdThing *thing, const char *key)
{
    const GdFact *fact = thing ? find_fact(thing, key) : NULL;
    return fact ? fact->value : GD_NO_VALUE;
}

GdValue gd_get(const GdThing *thing, const char *key)
{
    GdValue value = gd_get_raw(thing, key);
    if (!thing || value.type != GD_VALUE_HIDDEN)
        return value;
    thing->state->peeked = TRUE;
    return GD_NO_VALUE;
}

int gd_get_int(const GdThing *thing, const char *key)
{
    return gd_get(thing, key).number;
}

const char *gd_get_text(const GdThing *thing, const char *key)
{
    return gd_get(thing, key).text;
}

gboolean gd_has(const GdThing *thing, const char *key)
{
    return gd_get(thing, key).type != GD_VALUE_NONE;
}

gboolean gd_is(const GdThing *thing, const char *key, const char *text)
{
    const char *value = gd_get_text(thing, key);
    return value && text && g_str_equal(value, text);
}
