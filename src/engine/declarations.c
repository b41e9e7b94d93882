#include "declarations.h"

#include "notation.h"
#include "text.h"

/* Besides the program's reserved facts: the inputs of `set`. */
static gboolean is_reserved(const char *id)
{
    return (gd_fact_index_find(NULL, id)->flags & GD_FACT_RESERVED) || g_str_equal(id, "figures") ||
           g_str_equal(id, "unit");
}

/* The place of an attribute's value among `words`, or 0. */
static int word_index(const GdNode *node, const char *attribute, const char *const *words)
{
    for (int i = 0; words[i]; i++) {
        if (gd_node_is(node, attribute, words[i]))
            return i;
    }
    return 0;
}

/* What lasts a go is cleared by the rules that have goes, and at the latest with the turn. */
static GdLasts how_long(const GdNode *node)
{
    if (gd_node_is(node, "lasts", "go"))
        return GD_LASTS_TURN;
    return word_index(node, "lasts", (const char *[]){"battle", "turn", "phase", NULL});
}

static GdChoice *read_choices(const GdNode *node, const char *element)
{
    GArray *choices = g_array_new(TRUE, TRUE, sizeof(GdChoice));
    GD_EACH (GdNode, child, node->children) {
        GdChoice choice = {gd_node_get(child, "id"), gd_node_label(child)};
        if (choice.id && g_str_equal(child->name, element))
            g_array_append_val(choices, choice);
    }
    return (GdChoice *)(gpointer)g_array_free(choices, choices->len == 0);
}

static void read_option(GdRules *rules, const GdNode *node)
{
    GdOption option = {
        .id = gd_node_get(node, "id"),
        .label = gd_node_label(node),
        .help = gd_node_get(node, "help"),
        .fallback = gd_node_get(node, "default"),
        .type = gd_node_get(node, "max") ? GD_OPTION_NUMBER : GD_OPTION_SWITCH,
        .min = gd_node_int(node, "min", 0),
        .max = gd_node_int(node, "max", 0),
        .choices = read_choices(node, "choice"),
    };
    if (option.choices)
        option.type = GD_OPTION_CHOICE;

    g_autoptr(GError) error = NULL;
    g_autofree char *fallback =
        gd_option_parse(&option, option.fallback ? option.fallback : "", &error);
    if (!fallback)
        gd_diagnose(rules->diagnostics, node, "%s", error->message);
    option.fallback = g_intern_string(fallback ? fallback : "");
    g_ptr_array_add(rules->options, g_memdup2(&option, sizeof option));
}

static void read_form(GdRules *rules, GdField *field)
{
    const GdNode *node = field->node;
    if (gd_node_is(node, "holds", "weapons") || gd_node_is(node, "holds", "keywords")) {
        gboolean weapons = gd_node_is(node, "holds", "weapons");
        field->form = weapons ? GD_FIELD_WEAPONS : GD_FIELD_KEYWORDS;
        field->items = read_choices(rules->document, weapons ? "weapon" : "keyword");
    } else {
        field->form = word_index(node, "type", (const char *[]){"number", "text", "dice", NULL});
    }
    gboolean typed = gd_node_get(node, "type") != NULL;
    if (((typed || field->form) && (field->is_state || field->choices)) ||
        (typed && gd_node_get(node, "holds"))) {
        gd_diagnose(rules->diagnostics, node,
                    _("A stat has one of “type”, “holds” and <choice>s, and a state has none."));
        field->form = GD_FIELD_PLAIN;
        g_clear_pointer(&field->items, g_free);
    }
}

/* The length of a track is a stat like it in all but name, so it is as secret, and as lasting. */
static void add_track_length(GdRules *rules, GdField *track)
{
    g_autofree char *id = g_strconcat(track->id, "-full", NULL);
    g_autofree char *label = g_strdup_printf(_("%s when whole"), gd_label(track->label));
    if (gd_node_child(rules->document, "stat", id) || gd_node_child(rules->document, "state", id)) {
        gd_diagnose(rules->diagnostics, track->node, _("The id “%s” is used twice."), id);
        return;
    }
    GdField *full = g_memdup2(track, sizeof *track);
    full->id = full->key = g_intern_string(id);
    full->label = g_intern_string(label);
    full->help = full->fallback = NULL;
    full->quiet = TRUE;
    full->track = track;
    track->full = full;
    track->boxes = TRUE;
    g_ptr_array_add(rules->fields, full);
}

static void read_field(GdRules *rules, const GdNode *node)
{
    static const GdKind kinds[] = {GD_KIND_UNIT, GD_KIND_FIGURE, GD_KIND_SIDE, GD_KIND_GAME,
                                   GD_KIND_COMMAND};
    static const GdSeenBy viewers[] = {GD_SEEN_BY_ALL, GD_SEEN_BY_SIDE, GD_SEEN_BY_PLAYER,
                                       GD_SEEN_BY_GM};
    GdField field = {
        .id = gd_node_get(node, "id"),
        .key = gd_node_get(node, "id"),
        .label = gd_node_label(node),
        .help = gd_node_get(node, "help"),
        .is_state = g_str_equal(node->name, "state"),
        .of = kinds[word_index(
            node, "of", (const char *[]){"unit", "figure", "side", "game", "command", NULL})],
        .fallback = gd_node_get(node, "default"),
        .min = gd_node_int(node, "min", 0),
        .max = gd_node_int(node, "max", GD_MAX_NUMBER),
        .choices = read_choices(node, "choice"),
        .seen_by = viewers[word_index(node, "seen-by",
                                      (const char *[]){"all", "side", "player", "gm", NULL})],
        .side = gd_node_get(node, "side"),
        .secret_if = gd_node_get(node, "secret-if"),
        .secret_in = gd_node_get(node, "secret-in"),
        .lasts = how_long(node),
        .carries = gd_node_is(node, "carries", "yes"),
        .boxes = gd_node_is(node, "boxes", "yes"),
        .quiet = gd_node_is(node, "quiet", "yes"),
        .baggage = gd_node_is(node, "baggage", "yes"),
        .own = gd_node_get(node, "own") != NULL,
        .turns = gd_node_int(node, "turns", 0),
        .colour = gd_node_get(node, "colour"),
        .node = node,
    };
    /* Rules that are only being read may be wrong or newer. A secret that is not understood is
     * kept. */
    if (field.seen_by == GD_SEEN_BY_ALL && gd_node_get(node, "seen-by") &&
        !gd_node_is(node, "seen-by", "all"))
        field.seen_by = GD_SEEN_BY_GM;
    const char *holds = gd_node_get(node, "holds") ? gd_node_get(node, "holds") : field.id;
    read_form(rules, &field);
    if (!field.choices && !gd_node_get(node, "type") &&
        (g_str_equal(holds, "order") || g_str_equal(holds, "weapon")))
        field.choices = read_choices(rules->document, holds);
    if (is_reserved(field.id))
        gd_diagnose(rules->diagnostics, node, _("Guidon uses the id “%s” itself. Choose another."),
                    field.id);
    if (field.min > field.max)
        gd_diagnose(rules->diagnostics, node, _("The min is above the max."));
    GdField *added = g_memdup2(&field, sizeof field);
    g_ptr_array_add(rules->fields, added);
    if (gd_node_is(node, "type", "track") && gd_field_is_number(added))
        add_track_length(rules, added);
}

static void read_type(GdRules *rules, const GdNode *node)
{
    GdUnitType type = {
        .id = gd_node_get(node, "id"),
        .label = gd_node_label(node),
        .side = gd_node_get(node, "side"),
        .figures = gd_node_int(node, "figures", 1),
        .base = gd_node_int(node, "base", 0),
        .min_units = gd_node_int(node, "min-units", 0),
        .max_units = gd_node_int(node, "max-units", 0),
        .max_figures = gd_node_int(node, "max-figures", 0),
        .leader = gd_node_is(node, "leader", "yes"),
        .node = node,
    };
    g_ptr_array_add(rules->types, g_memdup2(&type, sizeof type));
}

static void read_phase(GdRules *rules, const GdNode *node)
{
    GdPhase phase = {gd_node_get(node, "id"), gd_node_label(node), gd_node_get(node, "help"), node};
    g_ptr_array_add(rules->phases, g_memdup2(&phase, sizeof phase));
}

static void read_order(GdRules *rules, const GdNode *node)
{
    GdOrder order = {gd_node_get(node, "id"), gd_node_label(node), gd_node_get(node, "help"),
                     gd_node_get(node, "key"), node};
    g_ptr_array_add(rules->orders, g_memdup2(&order, sizeof order));
}

/* A pack reads its own, which can be fractions or dice. */
static void read_number(GdRules *rules, const GdNode *node)
{
    g_hash_table_insert(rules->numbers, (gpointer)gd_node_get(node, "id"),
                        GINT_TO_POINTER(gd_node_int(node, "value", 0)));
}

static void read_part(GdRules *rules, const GdNode *node, GHashTable *seen)
{
    static const struct {
        const char *element, *shares_ids_with;
        void (*read)(GdRules *rules, const GdNode *node);
    } parts[] = {
        {"option", "option", read_option}, {"number", "number", read_number},
        {"stat", "stat", read_field},      {"state", "stat", read_field},
        {"type", "type", read_type},       {"phase", "phase", read_phase},
        {"order", "order", read_order},
    };
    const char *id = gd_node_get(node, "id");
    for (guint i = 0; id && i < G_N_ELEMENTS(parts); i++) {
        if (!g_str_equal(node->name, parts[i].element))
            continue;
        if (g_hash_table_add(seen, g_strconcat(parts[i].shares_ids_with, " ", id, NULL)))
            parts[i].read(rules, node);
        else
            gd_diagnose(rules->diagnostics, node, _("The id “%s” is used twice."), id);
    }
}

static void check_value(GdRules *rules, const GdNode *node, const GdField *field, const char *typed)
{
    g_autoptr(GError) error = NULL;
    GdValue value;
    if (gd_field_parse(field, typed, &value, &error))
        gd_value_clear(&value);
    else
        gd_diagnose(rules->diagnostics, node, "%s", error->message);
}

static void check_field(GdRules *rules, GdField *field)
{
    if (field->fallback)
        check_value(rules, field->node, field, field->fallback);
    if (field->secret_if && !gd_rules_option(rules, field->secret_if)) {
        g_autofree char *suggestion = gd_rules_suggest(rules->options, field->secret_if);
        gd_diagnose(rules->diagnostics, field->node, _("There is no option “%s”.%s"),
                    field->secret_if, suggestion);
        field->secret_if = NULL; /* so that it is always secret */
    }
    if (field->secret_in && !gd_rules_phase(rules, field->secret_in)) {
        g_autofree char *suggestion = gd_rules_suggest(rules->phases, field->secret_in);
        gd_diagnose(rules->diagnostics, field->node, _("There is no phase “%s”.%s"),
                    field->secret_in, suggestion);
        field->secret_in = NULL;
    }
}

static void check_values(GdRules *rules, const GdNode *holder)
{
    GD_EACH (GdNode, node, holder->children) {
        const char *id = gd_node_get(node, "of");
        const char *value = gd_node_get(node, "is");
        if (g_str_equal(node->name, "figure"))
            check_values(rules, node);
        if (!g_str_equal(node->name, "value") || !id || !value)
            continue;
        const GdField *field = gd_rules_field(rules, id);
        if (field) {
            check_value(rules, node, field, value);
        } else {
            g_autofree char *suggestion = gd_rules_suggest(rules->fields, id);
            gd_diagnose(rules->diagnostics, node, _("There is no stat or state “%s”.%s"), id,
                        suggestion);
        }
    }
}

void gd_declarations_read(GdRules *rules)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GD_EACH (GdNode, node, rules->document->children)
        read_part(rules, node, seen);
    GD_EACH (GdField, field, rules->fields)
        check_field(rules, field);
    GD_EACH (GdUnitType, type, rules->types)
        check_values(rules, type->node);
}
