#include "selections.h"

#include "cell.h"
#include "patterns.h"

#define MOST_ELEMENTS 1000000

static void free_profile(gpointer data)
{
    GdProfile *profile = data;
    g_ptr_array_unref(profile->values);
    g_free(profile);
}

static void free_selection(gpointer data)
{
    GdSelection *selection = data;
    g_ptr_array_unref(selection->children);
    g_ptr_array_unref(selection->profiles);
    g_free(selection);
}

GdSelections *gd_selections_new(void)
{
    GdSelections *roster = g_new0(GdSelections, 1);
    roster->text = g_string_chunk_new(4096);
    roster->forces = g_array_new(FALSE, FALSE, sizeof(GdForce));
    roster->selections = g_ptr_array_new_with_free_func(free_selection);
    roster->words = g_string_new(NULL);
    roster->force = -1;
    return roster;
}

void gd_selections_free(GdSelections *roster)
{
    g_string_chunk_free(roster->text);
    g_array_unref(roster->forces);
    g_ptr_array_unref(roster->selections);
    g_string_free(roster->words, TRUE);
    g_free(roster);
}

static const char *keep(GdSelections *roster, const char *raw)
{
    g_autofree char *tidy = *raw ? gd_cell_tidy(raw) : NULL;
    return tidy ? g_string_chunk_insert(roster->text, tidy) : "";
}

static const char *shown_name(GdSelections *roster, GdAttributeOf get, gpointer element)
{
    const char *custom = keep(roster, get(element, "customName"));
    return *custom ? custom : keep(roster, get(element, "name"));
}

static gboolean fail_too_deep(GError **error)
{
    return gd_fail(error, _("This is over the limit of %d levels."), GD_MAX_NESTING);
}

static gboolean start_force(GdSelections *roster, const char *name, GError **error)
{
    GdForce force = {name, roster->force};
    if (force.parent >= 0)
        force.depth = g_array_index(roster->forces, GdForce, force.parent).depth + 1;
    if (force.depth >= GD_MAX_NESTING)
        return fail_too_deep(error);
    roster->force = (int)roster->forces->len;
    roster->deepest = MAX(roster->deepest, force.depth + 1);
    g_array_append_val(roster->forces, force);
    return roster->forces->len <= GD_MAX_UNITS || gd_fail_too_many_units(error);
}

static gboolean start_selection(GdSelections *roster, GdAttributeOf get, gpointer element,
                                GError **error)
{
    if (++roster->depth > GD_MAX_NESTING)
        return fail_too_deep(error);
    GdSelection *selection = g_new(GdSelection, 1);
    *selection = (GdSelection){.name = shown_name(roster, get, element),
                               .entry = keep(roster, get(element, "name")),
                               .category = "",
                               .notes = "",
                               .is_model = g_str_equal(get(element, "type"), "model"),
                               .is_unit = g_str_equal(get(element, "type"), "unit"),
                               .force = roster->force,
                               .parent = roster->open,
                               .children = g_ptr_array_new_with_free_func(free_selection),
                               .profiles = g_ptr_array_new_with_free_func(free_profile)};
    g_ptr_array_add(roster->open ? roster->open->children : roster->selections, selection);
    roster->open = selection;
    roster->profile = NULL;
    roster->any_models = roster->any_models || selection->is_model;
    roster->any_units = roster->any_units || selection->is_unit;

    const char *number = keep(roster, get(element, "number"));
    if (!gd_cell_number(number, &selection->number) || selection->number < 0) {
        if (*number && selection->is_model)
            return gd_fail(error, _("“%s” cannot have %s models."), selection->name, number);
        selection->number = 1;
    }
    return roster->selections->len <= GD_MAX_ROWS || gd_fail_too_many_units(error);
}

static void add_cost(GdSelections *roster, GdAttributeOf get, gpointer element)
{
    double points = g_ascii_strtod(get(element, "value"), NULL);
    if (points == 0 || !(ABS(points) <= GD_MAX_NUMBER) ||
        !gd_matches("^(pt|point|punkte|credits$|ducats$|gc$|gold( crowns)?$)",
                    keep(roster, get(element, "name"))))
        return;
    if (roster->open) {
        roster->open->cost += points;
        roster->any_points = roster->any_points || points > 0;
    } else if (roster->force < 0) {
        roster->stated_points += points;
    }
}

static void start_profile(GdSelections *roster, GdAttributeOf get, gpointer element)
{
    const char *kind = get(element, "typeName");
    roster->profile = g_new(GdProfile, 1);
    *roster->profile = (GdProfile){
        .name = keep(roster, get(element, "name")),
        .kind = keep(roster, *kind ? kind : get(element, "profileTypeName")),
        .values = g_ptr_array_new(),
    };
    g_ptr_array_add(roster->open->profiles, roster->profile);
}

static gboolean is_value(const char *name)
{
    return g_str_equal(name, "characteristic") || g_str_equal(name, "description");
}

gboolean gd_selections_start(GdSelections *roster, const char *name, GdAttributeOf get,
                             gpointer element, GError **error)
{
    roster->in_words = FALSE;
    g_string_truncate(roster->words, 0);
    if (++roster->n_elements > MOST_ELEMENTS)
        return gd_fail(error, _("This is over the limit of %d entries."), MOST_ELEMENTS);
    if (g_str_equal(name, "force") && !roster->open)
        return start_force(roster, shown_name(roster, get, element), error);
    if (g_str_equal(name, "selection"))
        return start_selection(roster, get, element, error);
    if (g_str_equal(name, "cost"))
        add_cost(roster, get, element);
    if (!roster->open)
        return TRUE;
    if (g_str_equal(name, "profile") || g_str_equal(name, "rule")) {
        start_profile(roster, get, element);
    } else if (g_str_equal(name, "category") && g_str_equal(get(element, "primary"), "true")) {
        roster->open->category = keep(roster, get(element, "name"));
    } else if (is_value(name) && roster->profile) {
        /* BattleScribe before 2.02 wrote the value as an attribute. */
        g_ptr_array_add(roster->profile->values, (char *)keep(roster, get(element, "name")));
        g_ptr_array_add(roster->profile->values, (char *)keep(roster, get(element, "value")));
        roster->in_words = TRUE;
    } else if (g_str_equal(name, "customNotes")) {
        roster->in_words = TRUE;
    }
    return TRUE;
}

gboolean gd_selections_text(GdSelections *roster, const char *text, gsize length, GError **error)
{
    if (roster->in_words)
        g_string_append_len(roster->words, text, (gssize)length);
    return gd_grid_check_length(roster->words->len, error);
}

void gd_selections_end(GdSelections *roster, const char *name)
{
    const char *words = roster->in_words ? keep(roster, roster->words->str) : "";
    roster->in_words = FALSE;
    if (*words && is_value(name)) {
        roster->profile->values->pdata[roster->profile->values->len - 1] = (char *)words;
    } else if (*words) {
        roster->open->notes = words;
    } else if (g_str_equal(name, "force") && !roster->open) {
        roster->force = g_array_index(roster->forces, GdForce, roster->force).parent;
    } else if (g_str_equal(name, "selection")) {
        GdSelection *closed = roster->open;
        closed->whole_cost += closed->cost;
        if (closed->parent)
            closed->parent->whole_cost += closed->whole_cost;
        roster->open = closed->parent;
        roster->profile = NULL;
        roster->depth--;
    }
}
