/* The terms of an aftermath: who comes back and what carries over. The GM's word comes first,
 * then the rule set's, then the house values. */
#include "campaign-procedures.h"

static const GdReturn house_values[GD_N_LOSSES] = {
    [GD_LOSS_DEAD] = {GD_NEVER, FALSE},
    [GD_LOSS_WOUNDED] = {4, TRUE},
    [GD_LOSS_FLED] = {1, FALSE},
    [GD_LOSS_CAPTURED] = {GD_NEVER, FALSE},
};

static const char *const on_keys[GD_N_LOSSES] = {
    FACT_CAMPAIGN_RETURN_PREFIX "dead",
    FACT_CAMPAIGN_RETURN_PREFIX "wounded",
    FACT_CAMPAIGN_RETURN_PREFIX "fled",
    FACT_CAMPAIGN_RETURN_PREFIX "captured",
};

static const GdNode *declaration(const GdRun *run, GdLoss loss)
{
    return gd_node_child(gd_run_rules(run)->document, "return", gd_loss_kinds[loss].id);
}

static GdReturn declared_return(const GdRun *run, GdLoss loss)
{
    GdReturn terms = house_values[loss];
    const GdNode *node = declaration(run, loss);
    terms.on = gd_node_int(node, "on", terms.on);
    terms.on = CLAMP(terms.on, 1, GD_NEVER);
    if (gd_node_get(node, "otherwise"))
        terms.rests = gd_node_is(node, "otherwise", "rests");
    return terms;
}

GdReturn gd_terms_return(const GdRun *run, GdLoss loss)
{
    GdReturn terms = declared_return(run, loss);
    const GdThing *game = gd_run_game(run);
    if (gd_has(game, on_keys[loss]))
        terms.on = CLAMP(gd_get_int(game, on_keys[loss]), 1, GD_NEVER);
    if (loss == GD_LOSS_WOUNDED && gd_has(game, FACT_CAMPAIGN_UNFIT))
        terms.rests = gd_is(game, FACT_CAMPAIGN_UNFIT, "rests");
    return terms;
}

static const char *suggest_on(GdRun *run, const GdInput *input)
{
    return gd_format(run, "%d", gd_terms_return(run, gd_loss_find(input->id)).on);
}

static const char *suggest_unfit(GdRun *run, const GdInput *input)
{
    return gd_terms_return(run, GD_LOSS_WOUNDED).rests ? "rests" : "lost";
}

static const char *suggest_experience(GdRun *run, const GdInput *input)
{
    const GdThing *game = gd_run_game(run);
    return gd_has(game, FACT_CAMPAIGN_BATTLE_EXPERIENCE)
               ? gd_format(run, "%d", gd_get_int(game, FACT_CAMPAIGN_BATTLE_EXPERIENCE))
               : "1";
}

/* The window has a tick for each field instead. */
static gboolean typed_only(GdRun *run, const GdInput *input)
{
    return FALSE;
}

#define RETURN_INPUT(kind, words)                                                                  \
    {                                                                                              \
        .id = (kind), .label = (words), .help = N_("On a D6: 1 is always, 7 is never."),           \
        .type = GD_INPUT_NUMBER, .min = 1, .max = GD_NEVER, .suggest = suggest_on                  \
    }

static const GdChoice unfit_choices[] = {
    {"rests", N_("Sit out a battle")},
    {"lost", N_("Are lost")},
    {NULL},
};

const GdInput gd_aftermath_inputs[] = {
    RETURN_INPUT("wounded", N_("Wounded return on")),
    {.id = "unfit",
     .label = N_("Wounded who fail"),
     .type = GD_INPUT_CHOICE,
     .choices = unfit_choices,
     .suggest = suggest_unfit},
    RETURN_INPUT("fled", N_("Fled return on")),
    RETURN_INPUT("captured", N_("Captured return on")),
    RETURN_INPUT("dead", N_("Dead return on")),
    {.id = "experience",
     .label = N_("Experience for taking part"),
     .type = GD_INPUT_NUMBER,
     .max = 100,
     .suggest = suggest_experience},
    {.id = "carry",
     .label = N_("Also carry over"),
     .help = N_("Stats and states, with commas between."),
     .type = GD_INPUT_TEXT,
     .applies = typed_only},
    {.id = "reset",
     .label = N_("Also reset"),
     .help = N_("Stats and states, with commas between."),
     .type = GD_INPUT_TEXT,
     .applies = typed_only},
    {NULL},
};

static void choose_field(GdRun *run, const char *id, gboolean carries)
{
    const GdRules *rules = gd_run_rules(run);
    const GdField *field = gd_rules_field(rules, id);
    if (!field) {
        g_autofree char *near = gd_rules_suggest(rules->fields, id);
        gd_refuse(run, "These rules have no stat or state “%s”.%s", id, near);
    } else if (carries && field->lasts != GD_LASTS_BATTLE) {
        gd_refuse(run, "%s does not outlast a turn, so it cannot carry over.",
                  gd_label_phrase(run, field->label));
    } else {
        gd_set(run, gd_run_game(run), gd_format(run, FACT_CAMPAIGN_CARRIES_PREFIX "%s", id),
               carries == field->carries ? GD_NO_VALUE : GD_NUMBER(carries));
    }
}

static GStrv listed(const GdRun *run, const char *input)
{
    const char *typed = gd_in_text(run, input);
    return g_strsplit_set(typed ? typed : "", ", ", -1);
}

static void choose_fields(GdRun *run)
{
    g_auto(GStrv) carry = listed(run, "carry");
    g_auto(GStrv) reset = listed(run, "reset");
    gd_blame(run, "carry");
    for (char **id = carry; *id; id++) {
        if (**id && g_strv_contains((const char *const *)reset, *id))
            gd_refuse(run, "“%s” cannot both carry over and reset.", *id);
        else if (**id)
            choose_field(run, *id, TRUE);
    }
    gd_blame(run, "reset");
    for (char **id = reset; *id; id++) {
        if (**id)
            choose_field(run, *id, FALSE);
    }
    gd_blame(run, NULL);
}

static void choose_returns(GdRun *run)
{
    GdThing *game = gd_run_game(run);
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        int on = gd_in_int(run, gd_loss_kinds[loss].id);
        gd_set(run, game, on_keys[loss],
               on == declared_return(run, loss).on ? GD_NO_VALUE : GD_NUMBER(on));
    }
    const char *unfit = gd_in_text(run, "unfit");
    gboolean rests = g_strcmp0(unfit, "rests") == 0;
    gd_set_text(run, game, FACT_CAMPAIGN_UNFIT,
                rests == declared_return(run, GD_LOSS_WOUNDED).rests ? NULL : unfit);
    int experience = gd_in_int(run, "experience");
    gd_set(run, game, FACT_CAMPAIGN_BATTLE_EXPERIENCE,
           experience == 1 ? GD_NO_VALUE : GD_NUMBER(experience));
}

static const char *describe_return(GdRun *run, GdReturn terms)
{
    if (terms.on <= 1)
        return gd_phrase(run, "all return");
    if (terms.on >= GD_NEVER)
        return terms.rests ? gd_phrase(run, "all sit out a battle") : gd_phrase(run, "none return");
    if (terms.rests)
        return gd_phrase(run, "each returns on %d or more, or sits out a battle", terms.on);
    return gd_phrase(run, "each returns on %d or more, or is lost", terms.on);
}

static void say_return(GdRun *run, GdLoss loss)
{
    const GdThing *game = gd_run_game(run);
    const char *who = gd_label_phrase(run, gd_loss_kinds[loss].label);
    const char *what = describe_return(run, gd_terms_return(run, loss));
    if (gd_has(game, on_keys[loss]) ||
        (loss == GD_LOSS_WOUNDED && gd_has(game, FACT_CAMPAIGN_UNFIT)))
        gd_say(run, GD_LINE_WORKING, "%s: %s (the GM’s choice).", who, what);
    else if (declaration(run, loss))
        gd_say(run, GD_LINE_WORKING, "%s: %s (from the rule set).", who, what);
    else
        gd_say(run, GD_LINE_WORKING, "%s: %s (house value).", who, what);
}

static void say_fields(GdRun *run)
{
    const char *carried = NULL, *reset = NULL;
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (field->quiet || field->of == GD_KIND_GAME)
            continue;
        if (gd_field_carries(field, gd_run_state(run)))
            carried = gd_join(run, carried, gd_label_phrase(run, field->label));
        else if (!field->is_state && field->lasts == GD_LASTS_BATTLE)
            reset = gd_join(run, reset, gd_label_phrase(run, field->label));
    }
    if (carried)
        gd_say(run, GD_LINE_WORKING, "Carried over: %s.", carried);
    if (reset)
        gd_say(run, GD_LINE_WORKING, "Reset: %s.", reset);
}

void gd_terms_agree(GdRun *run)
{
    choose_returns(run);
    choose_fields(run);
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        say_return(run, loss);
    say_fields(run);
}
