/* All that a part of a pack can name, and what the GM calls it. */
#include "parts.h"
#include "phrases-private.h"
#include "state.h"

typedef struct {
    GPtrArray *phrases;
    const GdNode *root, *step;
} Builder;

typedef struct {
    const char *expression, *words;
    GdMeaning meaning;
} Fixed;

static const Fixed language[] = {
    {"turn", N_("The turn’s number"), GD_MEANS_NUMBER},
    {"active", N_("The side to act"), GD_MEANS_SIDE},
    {"up(", N_("round up("), GD_MEANS_FUNCTION},
    {"down(", N_("round down("), GD_MEANS_FUNCTION},
    {"min(", N_("the least of("), GD_MEANS_FUNCTION},
    {"max(", N_("the most of("), GD_MEANS_FUNCTION},
    {"at least", N_("at least"), GD_MEANS_COMPARISON},
    {"at most", N_("at most"), GD_MEANS_COMPARISON},
    {"above", N_("above"), GD_MEANS_COMPARISON},
    {"below", N_("below"), GD_MEANS_COMPARISON},
    {"is", N_("is"), GD_MEANS_COMPARISON},
    {"is not", N_("is not"), GD_MEANS_COMPARISON},
    {"and", N_("and"), GD_MEANS_LINK},
    {"or", N_("or"), GD_MEANS_LINK},
    {"+", "+", GD_MEANS_ARITHMETIC},
    {"-", "-", GD_MEANS_ARITHMETIC},
    {"*", "×", GD_MEANS_ARITHMETIC},
    {"/", "÷", GD_MEANS_ARITHMETIC},
    {NULL},
};

/* Each is a format for its owner's name. */
static const Fixed of_troops[] = {
    {"figures", N_("%s’s figures"), GD_MEANS_NUMBER},
    {"bases", N_("%s’s bases"), GD_MEANS_NUMBER},
    {"lost", N_("%s’s losses"), GD_MEANS_NUMBER},
    {"lost-this-turn", N_("%s’s losses this turn"), GD_MEANS_NUMBER},
    {"strength", N_("%s’s full strength"), GD_MEANS_NUMBER},
    {NULL},
};

static const Fixed of_unit[] = {
    {"in-play", N_("%s is in play"), GD_MEANS_CONDITION},
    {"side", N_("%s’s side"), GD_MEANS_SIDE},
    {"command", N_("%s’s command"), GD_MEANS_COMMAND},
    {"men", N_("%s’s men"), GD_MEANS_GROUP},
    {NULL},
};

static const Fixed of_force[] = {
    {"units", N_("%s’s units"), GD_MEANS_NUMBER | GD_MEANS_GROUP},
    {NULL},
};

static const Fixed of_roll[] = {
    {"natural", N_("%s’s dice alone"), GD_MEANS_NUMBER},
    {"sixes", N_("%s’s sixes"), GD_MEANS_NUMBER},
    {"ones", N_("%s’s ones"), GD_MEANS_NUMBER},
    {"doubles", N_("%s shows a double"), GD_MEANS_CONDITION},
    {NULL},
};

static const Fixed suits[] = {
    {"hearts", N_("Hearts")},
    {"diamonds", N_("Diamonds")},
    {"clubs", N_("Clubs")},
    {"spades", N_("Spades")},
    {NULL},
};

static void phrase_free(gpointer data)
{
    GdPhrase *phrase = data;
    g_free(phrase->expression);
    g_free(phrase->words);
    g_free(phrase);
}

/* Takes both strings. */
static GdPhrase *add(Builder *builder, char *expression, char *words, GdMeaning meaning)
{
    GdPhrase *phrase = g_new(GdPhrase, 1);
    *phrase = (GdPhrase){expression, words, meaning, builder->step};
    g_ptr_array_add(builder->phrases, phrase);
    return phrase;
}

GPtrArray *gd_part_choices(const GdNode *node)
{
    GPtrArray *choices = g_ptr_array_new();
    const GdNode *root = gd_part_root(node);
    const GdNode *like = gd_node_get(node, "like") && gd_part_is(node, "input")
                             ? gd_node_child(root, "stat", gd_node_get(node, "like"))
                             : NULL;
    const GdNode *holder = like ? like : node;
    GD_EACH_CHILD(choice, holder, "choice")
    g_ptr_array_add(choices, choice);

    const char *holds = gd_node_get(holder, gd_part_is(holder, "input") ? "type" : "holds");
    if (!holds && gd_part_is(holder, "stat"))
        holds = gd_node_get(holder, "id");
    if (holder == root)
        holds = "type";
    if (choices->len == 0 && holds &&
        (holder == root || g_str_equal(holds, "weapon") || g_str_equal(holds, "order"))) {
        GD_EACH_CHILD(part, root, holds)
        g_ptr_array_add(choices, part);
    }
    return choices;
}

GPtrArray *gd_weapon_columns(const GdNode *root)
{
    static const char *const others[] = {"id", "label", "help", "house", "own", "keywords", NULL};
    GPtrArray *columns = gd_node_child_ids(root, "weapon-stat");
    GD_EACH_CHILD(weapon, root, "weapon")
    {
        for (guint at = 0; at < weapon->attributes->len; at += 2) {
            char *name = weapon->attributes->pdata[at];
            if (!g_strv_contains(others, name) &&
                !g_ptr_array_find_with_equal_func(columns, name, g_str_equal, NULL))
                g_ptr_array_add(columns, name);
        }
    }
    return columns;
}

char *gd_weapon_column_title(const GdNode *root, const char *id)
{
    const GdNode *declared = gd_node_child(root, "weapon-stat", id);
    return declared ? gd_part_title(declared) : gd_id_as_words(id);
}

static void add_fixed(Builder *builder, const char *owner, const char *name, const Fixed *table)
{
    for (const Fixed *fixed = table; fixed->expression; fixed++) {
        GString *words = g_string_new(_(fixed->words));
        g_string_replace(words, "%s", name, 1);
        add(builder, g_strconcat(owner, ".", fixed->expression, NULL), g_string_free(words, FALSE),
            fixed->meaning);
    }
}

/* A number, or a word if the node has choices. Takes both strings. */
static void add_value(Builder *builder, char *expression, char *words, const GdNode *node,
                      GdMeaning more)
{
    g_autoptr(GPtrArray) choices = gd_part_choices(node);
    GdPhrase *phrase =
        add(builder, expression, words, (choices->len ? GD_MEANS_WORD : GD_MEANS_NUMBER) | more);
    phrase->choices = choices->len ? node : NULL;
    if (choices->len == 0 || !gd_part_is(choices->pdata[0], "weapon"))
        return;
    g_autoptr(GPtrArray) columns = gd_weapon_columns(builder->root);
    GD_EACH (char, column, columns) {
        g_autofree char *title = gd_weapon_column_title(builder->root, column);
        add(builder, g_strconcat(expression, ".", column, NULL),
            g_strdup_printf(_("%s’s %s"), words, title), GD_MEANS_NUMBER);
    }
}

static void add_field(Builder *builder, const char *owner, const char *name, const GdNode *field)
{
    g_autofree char *title = gd_part_title(field);
    char *expression = g_strconcat(owner, ".", gd_node_get(field, "id"), NULL);
    GdMeaning settable = gd_part_is(field, "formula") ? 0 : GD_MEANS_SETTABLE;
    if (gd_part_is(field, "state")) {
        add(builder, expression, g_strdup_printf(_("%s is %s"), name, title),
            GD_MEANS_CONDITION | settable);
        add(builder, g_strconcat("not ", expression, NULL),
            g_strdup_printf(_("%s is not %s"), name, title), GD_MEANS_CONDITION);
    } else {
        add_value(builder, expression, g_strdup_printf(_("%s’s %s"), name, title), field, settable);
    }
}

static const char *kind_name(GdMeaning kind)
{
    if (kind == GD_MEANS_SIDE)
        return "side";
    if (kind == GD_MEANS_COMMAND)
        return "command";
    return kind == GD_MEANS_FIGURE ? "figure" : "unit";
}

static void add_fields(Builder *builder, const char *id, const char *name, GdMeaning kind)
{
    GD_EACH (GdNode, field, builder->root->children) {
        const char *of = gd_node_get(field, "of") ? gd_node_get(field, "of") : "unit";
        if (!gd_part_is(field, "stat state formula") || !gd_node_get(field, "id"))
            continue;
        if (g_str_equal(of, kind_name(kind)) ||
            (kind == GD_MEANS_UNIT && g_str_equal(of, "figure")))
            add_field(builder, id, name, field);
    }
}

/* "Unit is Archers". A marker of the same name keeps those words. */
static void add_types(Builder *builder, const char *id, const char *name)
{
    GD_EACH_CHILD(type, builder->root, "type")
    {
        const char *type_id = gd_node_get(type, "id");
        if (!type_id || gd_node_child(builder->root, "state", type_id))
            continue;
        g_autofree char *title = gd_part_title(type);
        add(builder, g_strconcat(id, ".type is ", type_id, NULL),
            g_strdup_printf(_("%s is %s"), name, title), GD_MEANS_CONDITION);
        add(builder, g_strconcat(id, ".type is not ", type_id, NULL),
            g_strdup_printf(_("%s is not %s"), name, title), GD_MEANS_CONDITION);
    }
}

static void add_thing(Builder *builder, const char *id, const char *name, GdMeaning kind)
{
    add(builder, g_strdup(id), g_strdup(name), kind);
    if (kind != GD_MEANS_FIGURE)
        add_fixed(builder, id, name, of_troops);
    add_fields(builder, id, name, kind);
    if (kind == GD_MEANS_SIDE || kind == GD_MEANS_COMMAND)
        add_fixed(builder, id, name, of_force);
    if (kind != GD_MEANS_UNIT)
        return;
    add_fixed(builder, id, name, of_unit);
    add_value(builder, g_strconcat(id, ".type", NULL), g_strdup_printf(_("%s’s type"), name),
              builder->root, 0);
    add_types(builder, id, name);
    g_autofree char *side = g_strconcat(id, ".side", NULL);
    g_autofree char *side_name = g_strdup_printf(_("%s’s side"), name);
    add_fields(builder, side, side_name, GD_MEANS_SIDE);
    g_autofree char *command = g_strconcat(id, ".command", NULL);
    g_autofree char *command_name = g_strdup_printf(_("%s’s command"), name);
    add_fields(builder, command, command_name, GD_MEANS_COMMAND);
}

static void add_subject(Builder *builder, const char *id)
{
    if (g_str_equal(id, "side"))
        add_thing(builder, id, _("Side"), GD_MEANS_SIDE);
    else if (g_str_equal(id, "command"))
        add_thing(builder, id, _("Command"), GD_MEANS_COMMAND);
    else if (g_str_equal(id, "figure"))
        add_thing(builder, id, _("Figure"), GD_MEANS_FIGURE);
    else if (g_str_equal(id, "unit"))
        add_thing(builder, id, _("Unit"), GD_MEANS_UNIT);
}

static gboolean has_type(const GdNode *input, const char *types)
{
    char *type = (char *)gd_node_get(input, "type");
    return type && gd_part_is(&(GdNode){.name = type}, types);
}

static void add_input(Builder *builder, const GdNode *input, const char *id, const char *title)
{
    if (g_str_equal(id, "unit") && !gd_node_get(input, "label"))
        add_subject(builder, id);
    else if (g_str_equal(id, "unit") || has_type(input, "unit enemy friend"))
        add_thing(builder, id, title, GD_MEANS_UNIT);
    else if (has_type(input, "side"))
        add_thing(builder, id, title, GD_MEANS_SIDE);
    else if (has_type(input, "command"))
        add_thing(builder, id, title, GD_MEANS_COMMAND);
    else if (has_type(input, "units enemies friends"))
        add(builder, g_strdup(id), g_strdup(title), GD_MEANS_GROUP | GD_MEANS_NUMBER);
    else if (has_type(input, "switch"))
        add(builder, g_strdup(id), g_strdup(title), GD_MEANS_CONDITION);
    else
        add_value(builder, g_strdup(id), g_strdup(title), input, 0);
}

/* The chart that a <let> or a <consult> reads, or else the step itself. */
static const GdNode *chart_behind(const Builder *builder, const GdNode *step)
{
    const char *is = gd_node_get(step, gd_part_is(step, "consult") ? "chart" : "is");
    g_autofree char *id = is ? g_strndup(is, strcspn(is, "(")) : NULL;
    const GdNode *chart = id ? gd_node_child(builder->root, "chart", id) : NULL;
    return chart ? chart : step;
}

static void add_result(Builder *builder, const GdNode *step, const char *id, const char *title)
{
    if (gd_part_is(step, "test")) {
        add(builder, g_strdup(id), g_strdup_printf(_("%s is passed"), title), GD_MEANS_CONDITION);
        add(builder, g_strconcat("not ", id, NULL), g_strdup_printf(_("%s is failed"), title),
            GD_MEANS_CONDITION);
        add(builder, g_strconcat(id, ".margin", NULL), g_strdup_printf(_("%s’s margin"), title),
            GD_MEANS_NUMBER);
    } else if (gd_part_is(step, "ask") && !gd_node_get(step, "type") && !step->children->len) {
        add(builder, g_strdup(id), g_strdup(title), GD_MEANS_CONDITION);
    } else if (gd_part_is(step, "cards") && gd_node_is(step, "read", "suit")) {
        add(builder, g_strdup(id), g_strdup(title), GD_MEANS_WORD);
        for (const Fixed *suit = suits; suit->expression; suit++)
            add(builder, g_strconcat(id, " is ", suit->expression, NULL),
                g_strdup_printf(_("%s is %s"), title, _(suit->words)), GD_MEANS_CONDITION);
    } else if (gd_part_is(step, "pick")) {
        const char *from = gd_node_get(step, "from");
        add_thing(builder, id, title,
                  from && g_str_has_suffix(from, ".men") ? GD_MEANS_FIGURE : GD_MEANS_UNIT);
    } else if (gd_part_is(step, "each each-unit make split")) {
        add_thing(builder, id, title, GD_MEANS_UNIT);
    } else if (gd_part_is(step, "each-side")) {
        add_thing(builder, id, title, GD_MEANS_SIDE);
    } else {
        add_value(builder, g_strdup(id), g_strdup(title), chart_behind(builder, step), 0);
    }
    if (gd_part_is(step, "roll test pool save"))
        add_fixed(builder, id, title, of_roll);
}

static void add_steps(Builder *builder, const GdNode *holder)
{
    GD_EACH (GdNode, step, holder->children) {
        const char *id = gd_node_get(step, "id");
        g_autofree char *title = gd_part_title(step);
        builder->step = gd_part_is(step, "each each-unit each-side") ? NULL : step;
        if (id && gd_part_is(step, "input"))
            add_input(builder, step, id, title);
        else if (id && !gd_part_is(step, "modifier report choice row column token"))
            add_result(builder, step, id, title);
        else if (gd_part_is(step, "each-unit each-side"))
            add_subject(builder, step->name + strlen("each-"));
        add_steps(builder, step);
    }
    builder->step = NULL;
}

static void add_subjects(Builder *builder, const GdNode *part)
{
    const char *of = gd_node_get(part, "of");
    if (gd_part_is(part, "formula reminder stat type break-point"))
        add_subject(builder, of ? of : "unit");
    if (gd_part_is(part, "victory phase"))
        add_subject(builder, "side");
    if (gd_part_is(part, "phase order modifier"))
        add_subject(builder, "unit");
}

static void add_shared(Builder *builder, const GdNode *part)
{
    const char *id = gd_node_get(part, "id");
    gboolean of_game = gd_part_is(part, "stat state formula") && gd_node_is(part, "of", "game");
    gboolean is_switch =
        gd_part_is(part, "state") ||
        (gd_part_is(part, "option") && !part->children->len && !gd_node_get(part, "max"));
    GdMeaning settable = gd_part_is(part, "stat state") ? GD_MEANS_SETTABLE : 0;
    if (!id)
        return;
    if (gd_part_is(part, "chart")) {
        g_autofree char *title = gd_part_title(part);
        add(builder, g_strconcat(id, "(", NULL), g_strconcat(title, "(", NULL), GD_MEANS_FUNCTION);
    } else if ((of_game || gd_part_is(part, "option")) && is_switch) {
        add(builder, g_strdup(id), gd_part_title(part), GD_MEANS_CONDITION | settable);
    } else if (of_game || gd_part_is(part, "option number")) {
        add_value(builder, g_strdup(id), gd_part_title(part), part, settable);
    }
}

static void add_choices(Builder *builder)
{
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    GD_EACH (GdPhrase, phrase, builder->phrases) {
        if (!phrase->choices || !g_hash_table_add(done, (gpointer)phrase->choices))
            continue;
        g_autoptr(GPtrArray) choices = gd_part_choices(phrase->choices);
        GD_EACH (GdNode, choice, choices) {
            if (gd_node_get(choice, "id"))
                add(builder, g_strdup(gd_node_get(choice, "id")), gd_part_title(choice),
                    GD_MEANS_CHOICE);
        }
    }
}

GPtrArray *gd_vocabulary_of(const GdNode *part)
{
    Builder builder = {g_ptr_array_new_with_free_func(phrase_free), gd_part_root(part)};
    if (part != builder.root) {
        add_subjects(&builder, part);
        add_steps(&builder, part);
    }
    GD_EACH (GdNode, shared, builder.root->children)
        add_shared(&builder, shared);
    for (const Fixed *fixed = language; fixed->expression; fixed++)
        add(&builder, g_strdup(fixed->expression), g_strdup(_(fixed->words)), fixed->meaning);
    add_choices(&builder);
    return builder.phrases;
}
