#include "scenario.h"
#include "events.h"
#include "files.h"
#include "forces.h"
#include "handouts.h"
#include "names.h"
#include "overlay.h"
#include "own-files.h"
#include "umpire-xml.h"
#include "xml.h"

/* Rules that differ only in their examples play alike. */
static char *spell_rules(const GdNode *resolved)
{
    g_autoptr(GdNode) copy = gd_node_copy(resolved);
    gd_node_set(copy, "lineage", NULL);
    for (guint i = copy->children->len; i > 0; i--)
        if (g_str_equal(((GdNode *)copy->children->pdata[i - 1])->name, "example"))
            g_ptr_array_remove_index(copy->children, i - 1);
    return gd_xml_write(copy);
}

GdNode *gd_scenario_write_rules(const GdNode *resolved)
{
    const char *id = gd_node_get(resolved, "id");
    g_autoptr(GdNode) reference = gd_node_new("rules");
    gd_node_set(reference, "extends", id);
    g_autoptr(GdNode) listed = id ? gd_overlay_resolve(reference, NULL) : NULL;
    g_autofree char *theirs = listed ? spell_rules(listed) : NULL;
    g_autofree char *ours = spell_rules(resolved);
    return g_strcmp0(theirs, ours) == 0 ? g_steal_pointer(&reference) : gd_node_copy(resolved);
}

static void write_options(GdNode *scenario, const GdRules *rules, const GdState *state)
{
    GD_EACH (GdOption, option, rules->options) {
        const char *setting = gd_rules_setting(rules, state, option->id);
        if (g_strcmp0(setting, option->fallback) == 0)
            continue;
        GdNode *choice = gd_node_add(scenario, "choose");
        gd_node_set(choice, "of", option->id);
        gd_node_set(choice, "is", setting);
    }
}

static void write_side(GdNode *scenario, const GdRules *rules, const GdThing *side)
{
    GdNode *node = gd_forces_write_side(scenario, rules, side, NULL, GD_FORCES_FRESH);
    gd_handouts_write(node, side);
    GD_EACH (GdThing, child, gd_thing_children(side))
        if (child->kind == GD_KIND_PLAYER)
            gd_handouts_write(gd_node_child(node, "player", child->id), child);
}

GdNode *gd_scenario_write(const GdRules *rules, const GdState *state)
{
    const GdThing *game = gd_state_game(state);
    GdNode *scenario = gd_node_new("scenario");
    g_autofree char *title = gd_thing_name(game);
    g_autofree char *id = gd_id_from_words(title, "scenario");
    g_autofree char *date_text = gd_thing_text(game, FACT_DATE);
    g_autofree char *date = gd_text_render(date_text);
    gd_node_set(scenario, "id", id);
    gd_node_set(scenario, "title", title);
    gd_node_set(scenario, "date", *date ? date : NULL);
    gd_forces_write_text(scenario, game, "summary");
    gd_forces_write_text(scenario, game, "briefing");
    gd_forces_write_text(scenario, game, "victory");
    g_ptr_array_add(scenario->children, gd_scenario_write_rules(rules->document));
    write_options(scenario, rules, state);
    if (gd_state_is_draft(state))
        gd_forces_write_fields(scenario, rules, game);
    GD_EACH (GdThing, side, gd_state_all(state, GD_KIND_SIDE))
        write_side(scenario, rules, side);
    gd_handouts_write(scenario, game);
    gd_umpire_write(scenario, rules, state);
    return scenario;
}

char *gd_scenario_omissions(const GdState *state)
{
    g_autoptr(GPtrArray) events = gd_events(state);
    g_autofree char *first = NULL;
    int count = 0;
    GD_EACH (GdThing, event, events) {
        if (gd_has(event, FACT_EVENT_BY_RULES) && gd_event_is_to_come(event) && count++ == 0)
            first = gd_thing_text(event, FACT_WORDS);
    }
    if (count == 0)
        return NULL;
    g_autofree char *words = gd_text_render(first ? first : "");
    return g_strdup_printf(
        ngettext("The scenario leaves out %d effect that the rules have put off in this battle: %s",
                 "The scenario leaves out %d effects that the rules have put off in this battle. "
                 "The first is: %s",
                 count),
        count, words);
}

gboolean gd_scenario_export(GdGame *game, const char *path, GError **error)
{
    g_autoptr(GdNode) scenario = gd_scenario_write(gd_game_rules(game), gd_game_state(game));
    return gd_own_file_write(path, scenario, error);
}

static const GdListing *find_listing(const GPtrArray *listings, const char *id)
{
    GD_EACH (GdListing, listing, listings)
        if (g_strcmp0(listing->id, id) == 0)
            return listing;
    return NULL;
}

char *gd_scenario_unlisted_id(const GPtrArray *listings, const char *stem)
{
    char *id = g_strdup(stem);
    for (int n = 2; find_listing(listings, id); n++) {
        g_free(id);
        id = g_strdup_printf("%s-%d", stem, n);
    }
    return id;
}

static void note_saved(GdRun *run)
{
    const char *id = gd_run_procedure(run)->data;
    gd_set_text(run, gd_run_game(run), FACT_SCENARIO, id);
    gd_say(run, GD_LINE_HEAD, "Saved as the scenario “%s”.", id);
}

/* The scenario is safe by now, so a draft that cannot log it has lost nothing. */
static void log_save(GdGame *game, const char *id)
{
    static const GdInput none[] = {{NULL}};
    GdProcedure procedure = {GD_DRAFT_SAVED, N_("Save as a scenario"), .group = GD_GROUP_ROSTER,
                             .inputs = none, .run = note_saved,        .data = id};
    g_autoptr(GdCall) call = gd_call_new(procedure.id);
    gd_outcome_free(gd_game_perform(game, &procedure, call));
}

char *gd_scenario_save(GdGame *game, gboolean as_copy, GError **error)
{
    const GdState *state = gd_game_state(game);
    gboolean is_draft = gd_state_is_draft(state);
    g_autoptr(GdNode) scenario = gd_scenario_write(gd_game_rules(game), state);
    g_autoptr(GPtrArray) listings = gd_catalog_scenarios();
    const GdListing *own = find_listing(listings, gd_get_text(gd_state_game(state), FACT_SCENARIO));
    gboolean replace = is_draft && !as_copy && own && own->id && !own->shipped;

    g_autofree char *id = replace ? g_strdup(own->id)
                                  : gd_scenario_unlisted_id(listings, gd_node_get(scenario, "id"));
    g_autofree char *folder = gd_user_folder("scenarios");
    g_autofree char *path = replace ? g_strdup(own->path) : gd_file_fresh_path(folder, id, "xml");
    gd_node_set(scenario, "id", id);
    if (!gd_own_file_write(path, scenario, error))
        return NULL;
    if (is_draft)
        log_save(game, id);
    return g_steal_pointer(&path);
}
