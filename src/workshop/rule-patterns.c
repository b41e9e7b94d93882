#include "rule-patterns.h"

#include "parts.h"
#include "pattern-table.h"
#include "phrases.h"
#include "text.h"

typedef struct {
    const GdRulePattern *pattern;
    GdNode *root, *parent;
    GHashTable *ids; /* for each $NAME */
} Applying;

static gboolean is_in_group(const GdRulePattern *pattern, const char *group)
{
    return gd_part_is(&(GdNode){.name = (char *)group}, pattern->groups);
}

/* Whether the steps inside an element know a unit, or can be given one. */
static gboolean knows_unit(const GdNode *parent)
{
    for (const GdNode *node = parent; node; node = node->parent) {
        if (gd_part_is(node, "procedure routine each-unit stat chart") ||
            (gd_part_is(node, "token") && gd_node_is(node, "for", "unit")))
            return TRUE;
    }
    return FALSE;
}

GPtrArray *gd_rule_patterns_for(const GdNode *parent, const char *group)
{
    GPtrArray *patterns = g_ptr_array_new();
    gboolean is_action = !parent->parent || gd_part_is(gd_node_part(parent), "procedure");
    gboolean has_inputs = is_action || gd_part_is(gd_node_part(parent), "routine");
    int starters = 0;
    for (const GdRulePattern *pattern = gd_rule_patterns; pattern->groups; pattern++) {
        if (g_str_equal(group, "actions") && is_in_group(pattern, "starters"))
            g_ptr_array_insert(patterns, starters++, (gpointer)pattern);
        if (!is_in_group(pattern, group) || (!has_inputs && strstr(pattern->xml, "@target")) ||
            (!is_action && g_str_has_prefix(pattern->xml, "<report")))
            continue;
        g_ptr_array_add(patterns, (gpointer)pattern);
    }
    return patterns;
}

/* What a pattern needs */

static const char *id_of(const GdNode *node)
{
    return gd_node_get(node, "id") ? gd_node_get(node, "id") : "";
}

static const char *need_unit(Applying *self)
{
    GdNode *part = (GdNode *)gd_node_part(self->parent);
    if (gd_part_is(part, "procedure routine chart") && !gd_node_child(part, "input", "unit")) {
        gd_node_insert(part, 0, gd_node_new("input"));
        gd_node_set(part->children->pdata[0], "id", "unit");
    }
    return "unit";
}

static const GdNode *find_target(const Applying *self)
{
    GD_EACH_CHILD(input, gd_node_part(self->parent), "input")
    {
        if (gd_node_is(input, "type", "enemy"))
            return input;
    }
    return NULL;
}

/* Saves and second rolls belong to the side of the input called "target". */
static const char *need_target(Applying *self)
{
    need_unit(self);
    if (find_target(self))
        return id_of(find_target(self));
    GdNode *input = gd_part_insert((GdNode *)gd_node_part(self->parent), gd_node_new("input"));
    g_autofree char *id = gd_part_fresh_id(input, "target");
    gd_node_set(input, "id", id);
    gd_node_set(input, "label", _("Target"));
    gd_node_set(input, "type", "enemy");
    gd_node_set(input, "remembered", "yes");
    return id_of(input);
}

static const char *need_victim(Applying *self)
{
    return find_target(self) ? id_of(find_target(self)) : need_unit(self);
}

static gboolean is_of_units(const GdNode *field)
{
    return !gd_node_get(field, "of") || gd_node_is(field, "of", "unit");
}

static const char *need_marker(Applying *self)
{
    GD_EACH_CHILD(state, self->root, "state")
    {
        if (is_of_units(state))
            return id_of(state);
    }
    return id_of(gd_part_add(self->root, "state", _("Shaken")));
}

static const char *need_counter(Applying *self)
{
    GD_EACH_CHILD(stat, self->root, "stat")
    {
        g_autoptr(GPtrArray) choices = gd_part_choices(stat);
        if (is_of_units(stat) && !choices->len && !gd_node_get(stat, "type") &&
            !gd_node_get(stat, "holds"))
            return id_of(stat);
    }
    GdNode *stat = gd_part_add(self->root, "stat", _("Fatigue"));
    gd_node_set(stat, "default", "0");
    return id_of(stat);
}

static const char *need_track(Applying *self)
{
    GD_EACH_CHILD(stat, self->root, "stat")
    {
        if (is_of_units(stat) && gd_node_is(stat, "type", "track"))
            return id_of(stat);
    }
    GdNode *stat = gd_part_add(self->root, "stat", _("Hull"));
    gd_node_set(stat, "type", "track");
    gd_node_set(stat, "default", "8");
    return id_of(stat);
}

static const GdRulePattern *first_of_group(const char *group)
{
    const GdRulePattern *pattern = gd_rule_patterns;
    while (!is_in_group(pattern, group))
        pattern++;
    return pattern;
}

/* The newest that one number reads, or else the newest. */
static const char *need_chart(Applying *self)
{
    const GdNode *found = NULL, *any = NULL;
    GD_EACH_CHILD(chart, self->root, "chart")
    {
        any = chart;
        if (!gd_node_child(chart, "column", NULL) &&
            !gd_node_get(gd_node_child(chart, "row", NULL), "id"))
            found = chart;
    }
    if (!any)
        found = gd_rule_pattern_apply(first_of_group("charts"), self->root);
    return id_of(found ? found : any);
}

static const char *need_routine(Applying *self)
{
    GD_EACH_CHILD(routine, self->root, "routine")
    {
        if (routine != gd_node_part(self->parent))
            return id_of(routine);
    }
    return id_of(gd_rule_pattern_apply(first_of_group("morale"), self->root));
}

static const char *need_reach(Applying *self)
{
    g_autoptr(GPtrArray) columns = gd_weapon_columns(self->root);
    gboolean armed = gd_node_child(self->root, "stat", "weapon") &&
                     g_ptr_array_find_with_equal_func(columns, "range", g_str_equal, NULL);
    need_unit(self);
    return armed ? "unit.weapon.range" : "12";
}

static const struct {
    const char *name;
    const char *(*find)(Applying *self);
} needs[] = {
    {"@unit", need_unit},     {"@target", need_target},   {"@victim", need_victim},
    {"@marker", need_marker}, {"@counter", need_counter}, {"@track", need_track},
    {"@chart", need_chart},   {"@routine", need_routine}, {"@reach", need_reach},
};

/* Applying */

static const char *fresh_id(Applying *self, const GdNode *node, const char *name)
{
    if (!g_hash_table_contains(self->ids, name))
        g_hash_table_insert(self->ids, g_strdup(name), gd_part_fresh_id(node, name));
    return g_hash_table_lookup(self->ids, name);
}

static char *expand(Applying *self, const GdNode *node, const char *template)
{
    if (*template == '%')
        return g_strdup(gd_label(self->pattern->words[template[1] - '1']));
    GString *value = g_string_new(NULL);
    for (const char *at = template; *at;) {
        gsize length = 1 + (strchr("$@", *at) ? strspn(at + 1, G_CSET_a_2_z) : 0);
        g_autofree char *word = g_strndup(at, length);
        const char *meaning = *word == '$' ? fresh_id(self, node, word + 1) : word;
        for (guint i = 0; i < G_N_ELEMENTS(needs); i++) {
            if (g_str_equal(word, needs[i].name))
                meaning = needs[i].find(self);
        }
        g_string_append(value, meaning);
        at += length;
    }
    return g_string_free(value, FALSE);
}

/* Requirements open an action, so that they decide when it is offered. */
static GdNode *place(GdNode *parent, const GdNode *template, const char *label)
{
    if (gd_node_is(template, "id", ""))
        return gd_part_add(parent, template->name, label);
    if (!gd_part_is(template, "require"))
        return gd_part_insert(parent, gd_node_new(template->name));
    guint at = 0;
    while (at < parent->children->len && gd_part_is(parent->children->pdata[at], "input require"))
        at++;
    gd_node_insert(parent, (int)at, gd_node_new(template->name));
    return parent->children->pdata[at];
}

static GdNode *build(Applying *self, const GdNode *template, GdNode *parent)
{
    const char *words = gd_node_get(template, "label");
    g_autofree char *label = words ? expand(self, parent, words) : NULL;
    GdNode *node = place(parent, template, label);
    for (guint at = 0; at < template->attributes->len; at += 2) {
        const char *name = template->attributes->pdata[at];
        if (gd_node_get(node, name))
            continue;
        g_autofree char *value = expand(self, node, template->attributes->pdata[at + 1]);
        gd_node_set(node, name, value);
    }
    node->text = template->text ? expand(self, node, template->text) : NULL;
    GD_EACH (GdNode, child, template->children)
        build(self, child, node);
    return node;
}

/* The type that an undeclared column has by how it is written; NULL for plain numbers. */
static const char *column_type(const GdNode *root, const char *id)
{
    static const char *const types[][2] = {
        {"dice", "[dw]"}, {"distance", "[\"”″a-z]\\s*$"}, {"needs", "\\+\\s*$"}};
    for (guint i = 0; i < G_N_ELEMENTS(types); i++) {
        GD_EACH_CHILD(weapon, root, "weapon")
        {
            const char *value = gd_node_get(weapon, id);
            if (value && g_regex_match_simple(types[i][1], value, G_REGEX_CASELESS, 0))
                return types[i][0];
        }
    }
    return NULL;
}

/* Once one column is declared, all must be. */
static void declare_columns(GdNode *root)
{
    g_autoptr(GPtrArray) ids = gd_weapon_columns(root);
    GD_EACH (char, id, ids) {
        g_autofree char *title = gd_id_as_words(id);
        GdNode *column = gd_part_add(root, "weapon-stat", title);
        gd_node_set(column, "id", id);
        gd_node_set(column, "type", column_type(root, id));
    }
}

const char *gd_weapons_add_column(GdNode *root, const char *label)
{
    if (!gd_node_child(root, "weapon-stat", NULL))
        declare_columns(root);
    GdNode *column = gd_part_add(root, "weapon-stat", label);
    gd_node_set(column, "default", "0");
    return id_of(column);
}

void gd_weapons_remove_column(GdNode *root, const char *id)
{
    g_autofree char *name = g_strdup(id);
    g_ptr_array_remove(root->children, gd_node_child(root, "weapon-stat", name));
    GD_EACH_CHILD(weapon, root, "weapon")
    gd_node_set(weapon, name, NULL);
}

static gboolean has_weapon_stat(const GdNode *root)
{
    GD_EACH_CHILD(stat, root, "stat")
    {
        if (gd_node_is(stat, "id", "weapon") || gd_node_is(stat, "holds", "weapon") ||
            gd_node_is(stat, "holds", "weapons"))
            return TRUE;
    }
    return FALSE;
}

static void supply_weapon(GdNode *root)
{
    if (has_weapon_stat(root) || gd_node_get(root, "extends"))
        return;
    gd_node_set(gd_part_add(root, "stat", _("Weapon")), "id", "weapon");
    g_autoptr(GPtrArray) columns = gd_weapon_columns(root);
    if (columns->len > 0)
        return;
    gd_weapons_add_column(root, _("Range"));
    gd_node_set(gd_node_child(root, "weapon-stat", NULL), "id", "range");
}

/* The commonest bag: one die for each unit, in its side's colour. */
static void supply_bag(GdNode *root, GdNode *phase)
{
    GdNode *bag = gd_node_child(root, "bag", NULL);
    if (!bag) {
        bag = gd_part_add(root, "bag", _("The bag"));
        GdNode *token = gd_part_add(bag, "token", _("Order die"));
        gd_node_set(token, "for", "side");
        gd_node_set(token, "per", "unit");
        gd_node_set(phase, "units", "1");
    }
    gd_node_set(phase, "deck", id_of(bag));
}

/* What belonged to the way that a phase was played before would now be a mistake. */
static void supply_phase(GdNode *root, GdNode *phase)
{
    static const struct {
        const char *attribute, *sequences;
    } particulars[] = {
        {"deck", "draw"},
        {"by", "in-order"},
        {"of", "in-order"},
        {"first", "alternate"},
        {"passing", "alternate"},
        {"die", "initiative alternate"},
        {"bonus", "initiative alternate"},
    };
    GdNode sequence = {.name = (char *)gd_node_get(phase, "sequence")};
    for (guint i = 0; sequence.name && i < G_N_ELEMENTS(particulars); i++) {
        if (!gd_part_is(&sequence, particulars[i].sequences))
            gd_node_set(phase, particulars[i].attribute, NULL);
    }
    if (gd_node_is(phase, "sequence", "draw") && !gd_node_get(phase, "deck"))
        supply_bag(root, phase);
}

void gd_part_supply(GdNode *node)
{
    GdNode *root = (GdNode *)gd_part_root(node);
    if (gd_part_is(node, "weapon"))
        supply_weapon(root);
    else if (gd_part_is(node, "phase"))
        supply_phase(root, node);
    else if (gd_part_is(node, "input") &&
             (gd_node_is(node, "type", "enemy") || gd_node_is(node, "type", "friend")))
        need_unit(&(Applying){.root = root, .parent = node});
}

/* Play shows no heading for a follow-on, so its test must say what it is and who takes it. */
static void introduce_test(GdNode *test, const GdNode *routine)
{
    if (gd_node_child(routine, "test", NULL) != test)
        return;
    g_autofree char *title = gd_part_title(routine);
    gd_node_set(test, "label", title);
    GdNode *say = gd_node_new("say");
    /* Translators: leave {unit} as it is. */
    say->text = g_strdup(_("{unit} must take a test."));
    gd_node_insert((GdNode *)test->parent, (int)gd_part_index(test), say);
}

/* When the last step that harms a unit has done so. NULL if there is none, or it always does. */
static char *harm_condition(const GdNode *steps, const char *victim)
{
    g_autofree char *owner = g_strconcat(victim, ".", NULL);
    const GdNode *harm = NULL;
    GD_EACH (GdNode, step, steps->children) {
        const char *what = gd_part_is(step, "damage") ? gd_node_get(step, "what") : NULL;
        if ((gd_part_is(step, "lose") && gd_node_is(step, "who", victim)) ||
            (what && g_str_has_prefix(what, owner)))
            harm = step;
    }
    const char *when = gd_node_get(harm, "when");
    const char *amount = gd_node_get(harm, gd_part_is(harm, "lose") ? "figures" : "amount");
    if (when && *when)
        return g_strdup_printf(strstr(when, " or ") ? "(%s)" : "%s", when);
    if (amount && amount[strspn(amount, G_CSET_DIGITS)])
        return g_strconcat(amount, " above 0", NULL);
    return NULL;
}

static void follow_losses(GdNode *call)
{
    const char *victim = gd_node_get(call, "unit");
    g_autofree char *harmed = harm_condition(call->parent, victim);
    g_autofree char *when = harmed ? g_strdup_printf("%s and %s.in-play", harmed, victim)
                                   : g_strdup_printf("%s.in-play", victim);
    gd_node_set(call, "when", when);
}

GdNode *gd_rule_pattern_apply(const GdRulePattern *pattern, GdNode *parent)
{
    if (!parent->parent && is_in_group(pattern, "starters")) {
        GdNode *action = gd_rule_pattern_apply(first_of_group("actions"), parent);
        gd_rule_pattern_apply(pattern, action);
        return action;
    }
    gboolean is_of_unit = strstr(pattern->xml, "@unit") || strstr(pattern->xml, "@victim");
    if (is_of_unit && !knows_unit(parent))
        parent = gd_node_add(parent, "each-unit");

    g_autofree char *xml = g_strconcat("<all>", pattern->xml, "</all>", NULL);
    g_autoptr(GdSource) templates = gd_source_read(xml);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Applying self = {pattern, (GdNode *)gd_part_root(parent), parent, ids};
    GdNode *first = NULL;
    GD_EACH (GdNode, template, gd_source_root(templates)->children) {
        if (gd_part_is(template, "report") && !gd_part_is(gd_node_part(parent), "procedure"))
            continue;
        GdNode *node = build(&self, template, parent);
        first = first ? first : node;
    }
    if (!first)
        return NULL;
    gd_part_supply(first);
    if (is_in_group(pattern, "morale"))
        gd_rule_pattern_apply(first_of_group("test"), first);
    else if (is_in_group(pattern, "test") && gd_part_is(parent, "routine"))
        introduce_test(first, parent);
    else if (is_in_group(pattern, "call"))
        follow_losses(first);
    return first;
}
