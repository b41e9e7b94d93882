#include "setup.h"

#include "arrivals.h"
#include "catalog.h"
#include "forces.h"
#include "tracks.h"
#include "xml.h"

void gd_setup_option(GdRun *run, const GdNode *node, const char *id, const char *typed)
{
    const GdOption *option = gd_rules_option(gd_run_rules(run), id);
    g_autoptr(GError) error = NULL;
    g_autofree char *suggestion = option ? NULL : gd_rules_suggest(gd_run_rules(run)->options, id);
    g_autofree char *value = option ? gd_option_parse(option, typed, &error) : NULL;
    if (!option)
        gd_refuse_at(run, node, _("There is no option “%s”.%s"), id, suggestion);
    else if (!value)
        gd_refuse_at(run, node, "%s", error->message);
    else
        gd_set_text(run, gd_run_game(run), gd_format(run, FACT_OPTION_PREFIX "%s", id), value);
}

static void choose_options(GdRun *run, const GdNode *scenario, const char *const *options)
{
    GdThing *game = gd_run_game(run);
    for (guint i = game->n_facts; i > 0; i--) {
        if (g_str_has_prefix(game->facts[i - 1].key, FACT_OPTION_PREFIX))
            gd_unset(run, game, game->facts[i - 1].key);
    }
    GD_EACH (GdNode, node, scenario->children) {
        if (g_str_equal(node->name, "choose"))
            gd_setup_option(run, node, gd_node_get(node, "of"), gd_node_get(node, "is"));
    }
    for (; options && *options; options++) {
        g_autofree char *clean = gd_text_clean(*options);
        g_auto(GStrv) parts = g_strsplit(clean, "=", 2);
        gd_setup_option(run, NULL, parts[0] ? parts[0] : "",
                        parts[0] && parts[1] ? parts[1] : "yes");
    }
}

void gd_setup_scenario(GdRun *run, const GdNode *scenario, const char *const *options)
{
    GdThing *game = gd_run_game(run);
    GdThing *rules = gd_state_find(gd_run_state(run), "rules");
    g_autofree char *xml = gd_xml_write(gd_run_rules(run)->document);
    gd_set_text(run, rules ? rules : gd_create(run, GD_KIND_RECORD, "rules", NULL), FACT_XML, xml);

    gd_set_text(run, game, FACT_NAME, gd_node_get(scenario, "title"));
    gd_set_text(run, game, FACT_SCENARIO, gd_node_get(scenario, "id"));
    gd_set_text(run, game, FACT_DATE, gd_node_get(scenario, "date"));
    gd_set_flag(run, game, FACT_SHIPPED, gd_node_is_shipped(scenario));
    const char *const texts[] = {FACT_SUMMARY, FACT_BRIEFING, FACT_VICTORY};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        gd_set_text(run, game, texts[i], gd_node_child_text(scenario, texts[i]));
    choose_options(run, scenario, options);
    gd_apply_defaults(run, game);
}

const GPtrArray *gd_setup_forces(GdRun *run, const GdNode *scenario)
{
    GdMuster *muster = gd_muster_new(run, GD_MUSTER_SCENARIO, scenario);
    gd_muster_values(muster, gd_run_game(run), scenario);
    GD_EACH (GdNode, node, scenario->children) {
        if (g_str_equal(node->name, "side") && gd_is_running(run))
            gd_muster_side(muster, node, NULL);
    }
    return gd_muster_units(muster);
}

void gd_setup_begin(GdRun *run)
{
    GdThing *game = gd_run_game(run);
    const char *const of_last_battle[] = {FACT_STAGE, FACT_WINNER, FACT_VERDICT, FACT_ACTIVE,
                                          FACT_PHASE};
    for (guint i = 0; i < G_N_ELEMENTS(of_last_battle); i++)
        gd_unset(run, game, of_last_battle[i]);
    gd_tally(run, game, FACT_BATTLE, 1);
    gd_set_int(run, game, FACT_TURN, 0);
    gd_say(run, GD_LINE_HEAD, "The battle begins: %s.", gd_title(run, game));

    gd_arrivals_roll(run, gd_state_all(gd_run_state(run), GD_KIND_UNIT));
    gd_tracks_measure_all(run);
    if (gd_run_rules(run)->family->tidy && gd_is_running(run))
        gd_run_rules(run)->family->tidy(run, gd_state_all(gd_run_state(run), GD_KIND_UNIT));
    if (gd_run_rules(run)->family->start && gd_is_running(run))
        gd_run_rules(run)->family->start(run);
}
