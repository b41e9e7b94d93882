#include "panels.h"

#include "groups.h"
#include "memos.h"
#include "turns.h"

#define MAX_MINUTES 600

typedef struct {
    const PackText *prompt;
    const PackExpr *waiting, *minutes;
} PhaseWords;

typedef struct PackPanels {
    PhaseWords *phases; /* one for each of the pack's */
    const PackText *button;
    GPtrArray *standings; /* PackReminder */
    GPtrArray *footnotes; /* a PackExpr for each chart that has any */
} PackPanels;

static void declare_next(Pack *pack, const GdNode *node)
{
    GdProcedure *table = PACK_NEW(pack, GdProcedure, 2);
    table[0] = pack_next[0];
    if (gd_node_get(node, "label"))
        table->label = gd_node_get(node, "label");
    if (gd_node_get(node, "help"))
        table->help = gd_node_get(node, "help");
    table->weight = CLAMP(gd_node_int(node, "weight", table->weight), 1, 1000);
    gd_rules_add_procedures(pack->rules, table);
}

/* A <reminder> and a <standing> are written alike. Only a reminder must have a "when". */
static void check_lines(Pack *pack, const char *element, GPtrArray *lines)
{
    g_autoptr(GPtrArray) nodes = pack_children(pack->rules->document, element);
    GD_EACH (GdNode, node, nodes) {
        PackReminder *line = PACK_NEW(pack, PackReminder, 1);
        line->of = pack_subject(pack, node);
        PackScope scope = pack_scope_of(pack, line->of);
        if (g_str_equal(element, "reminder"))
            pack_need(pack, node, "when");
        line->when = pack_optional(&scope, node, "when", PACK_SWITCH);
        line->text = pack_text(&scope, node, pack_need(pack, node, "text"));
        g_ptr_array_add(lines, line);
    }
}

void pack_check_panels(Pack *pack)
{
    PackPanels *panels = pack->panels = PACK_NEW(pack, PackPanels, 1);
    PackScope game = pack_scope_of(pack, PACK_GAME);
    PackScope side = pack_scope_of(pack, PACK_SIDE);
    PackScope unit = pack_scope_of(pack, PACK_UNIT);
    panels->phases = PACK_NEW(pack, PhaseWords, pack->phases->len + 1);
    GD_EACH (PackPhase, phase, pack->phases) {
        const GdNode *node = phase->declared->node;
        panels->phases[phase_at] = (PhaseWords){
            .prompt = pack_text(&game, node, gd_node_get(node, "prompt")),
            .waiting = pack_optional(&unit, node, "waiting", PACK_SWITCH),
            .minutes = pack_optional(&side, node, "minutes", PACK_WHOLE),
        };
    }

    const GdNode *next = gd_node_child(pack->rules->document, "next", NULL);
    panels->button = pack_text(&game, next, gd_node_get(next, "text"));
    declare_next(pack, next);

    panels->footnotes = pack_array(pack);
    GD_EACH (PackChart, chart, pack->chart_list)
        if (gd_node_child(chart->node, "footnote", NULL))
            g_ptr_array_add(panels->footnotes,
                            (gpointer)pack_check_phrase(&game, chart->node, "footnote"));

    panels->standings = pack_array(pack);
    check_lines(pack, "standing", panels->standings);
}

void pack_check_reminders(Pack *pack)
{
    check_lines(pack, "reminder", pack->reminders);
}

void pack_add_standings(PackPlay *play, GdStatus *status)
{
    const GdState *state = gd_run_state(play->run);
    GD_EACH (PackReminder, standing, play->pack->panels->standings) {
        GD_EACH (GdThing, thing, gd_state_all(state, pack_thing_kind(standing->of))) {
            if (thing->kind == GD_KIND_UNIT && !gd_unit_in_battle(thing))
                continue;
            const char *line = pack_status_line(play, standing->when, standing->text, thing);
            if (line)
                gd_standing_add(status->victory, gd_title(play->run, thing), line);
        }
    }
}

const char *pack_footnote(PackPlay *play, const PackChart *chart)
{
    GD_EACH (PackExpr, footnote, play->pack->panels->footnotes) {
        if (footnote->node != chart->node)
            continue;
        const char *words = pack_eval_for(play, footnote, NULL).word;
        return pack_recover(play) ? NULL : words;
    }
    return NULL;
}

static const PhaseWords *words_now(const PackPlay *play)
{
    return &play->pack->panels->phases[pack_phase_index(play)];
}

const PackExpr *pack_waiting_condition(const PackPlay *play)
{
    return words_now(play)->waiting;
}

static void reword(PackPlay *play, const PackText *text, char **words)
{
    const char *line = text ? pack_status_line(play, NULL, text, NULL) : NULL;
    if (!line)
        return;
    g_free(*words);
    *words = g_strdup(line);
}

void pack_word_status(PackPlay *play, GdStatus *status)
{
    const PhaseWords *words = words_now(play);
    if (!pack_ending(play) && !pack_go_is_over(play))
        reword(play, words->prompt, &status->prompt);
    reword(play, play->pack->panels->button, &status->next);
    if (!words->minutes)
        return;
    GdThing *side = status->active ? gd_thing_side(status->active) : NULL;
    gint64 minutes = pack_eval_for(play, words->minutes, side).top;
    pack_recover(play);
    status->minutes = (int)CLAMP(minutes, 0, MAX_MINUTES);
}
