/* A pack's <how-to>s: how to play a procedure by hand, with the numbers in force filled in. */
#include "pack.h"

enum { DICE, MODIFIERS, RESULTS, N_TOPICS };

typedef struct {
    const char *procedure;
    int topic;
    const PackExpr *when;
    const PackText *text;
} Sentence;

static Sentence *check_sentence(Pack *pack, const GdNode *how_to, const GdNode *node)
{
    PackScope game = pack_scope_of(pack, PACK_GAME);
    Sentence *sentence = PACK_NEW(pack, Sentence, 1);
    sentence->procedure = gd_node_get(how_to, "procedure");
    if (!sentence->procedure)
        sentence->procedure = gd_node_get(how_to, "id");
    if (g_str_equal(node->name, "modifiers"))
        sentence->topic = MODIFIERS;
    else if (g_str_equal(node->name, "results"))
        sentence->topic = RESULTS;
    sentence->when = pack_optional(&game, node, "when", PACK_SWITCH);
    sentence->text = pack_text(&game, node, node->text ? node->text : "");
    return sentence;
}

/* A house rule may remove a number that a sentence of the pack beneath it names. That sentence is
 * then no longer true, and goes; house rules older than <how-to> must still load. */
void pack_check_how_to(Pack *pack)
{
    g_autoptr(GPtrArray) nodes = pack_children(pack->rules->document, "how-to");
    GPtrArray *diagnostics = pack->rules->diagnostics;
    pack->sentences = pack_array(pack);
    GD_EACH (GdNode, how_to, nodes) {
        const char *id = gd_node_get(how_to, gd_node_get(how_to, "procedure") ? "procedure" : "id");
        if (id && gd_node_child(pack->rules->document, "routine", id))
            gd_diagnose_since(diagnostics, 2, how_to,
                              _("“%s” is a routine, and has no place on the sheet. Put these "
                                "sentences under a procedure that calls it."),
                              id);
        GD_EACH (GdNode, node, how_to->children) {
            g_autoptr(GPtrArray) mistakes = pack->rules->diagnostics = gd_diagnostics_new();
            Sentence *sentence = check_sentence(pack, how_to, node);
            pack->rules->diagnostics = diagnostics;
            if (mistakes->len == 0)
                g_ptr_array_add(pack->sentences, sentence);
            GD_EACH (GdDiagnostic, mistake, mistakes)
                gd_diagnose_since(diagnostics, 2, node, "%s", mistake->message);
        }
    }
}

/* A number that the GM's book has yet to give shows as a question mark. */
static const char *fill(PackPlay *play, const PackText *text)
{
    const char *shown[PACK_MAX_BLANKS] = {NULL};
    for (int i = 0; i < PACK_MAX_BLANKS && text->blanks[i]; i++) {
        PackValue value = pack_eval_for(play, text->blanks[i], NULL);
        shown[i] = pack_recover(play) ? "?" : pack_show(play->run, value, text->blanks[i]->type);
    }
    return pack_format(play->run, text, shown);
}

/* A pack that lays out its own sheet has its sentences in the order written. */
static const GPtrArray *in_order(const PackPlay *play)
{
    const GdRules *rules = play->pack->rules;
    if (!gd_node_is(rules->document, "sheet", "charts"))
        return rules->procedures;
    GPtrArray *procedures = gd_list(play->run);
    GD_EACH (Sentence, sentence, play->pack->sentences) {
        const GdProcedure *procedure = gd_rules_procedure(rules, sentence->procedure);
        if (procedure && !g_ptr_array_find(procedures, procedure, NULL))
            g_ptr_array_add(procedures, (gpointer)procedure);
    }
    return procedures;
}

void pack_how_to(GdRun *run, GArray *list)
{
    PackPlay play = pack_play(run, TRUE);
    GD_EACH (GdProcedure, procedure, in_order(&play)) {
        const char *topics[N_TOPICS] = {NULL};
        GD_EACH (Sentence, sentence, play.pack->sentences) {
            if (g_strcmp0(sentence->procedure, procedure->id) != 0 ||
                !pack_holds_for(&play, sentence->when, NULL, TRUE))
                continue;
            const char *before = topics[sentence->topic];
            const char *text = fill(&play, sentence->text);
            topics[sentence->topic] = before ? gd_format(run, "%s %s", before, text) : text;
        }
        if (topics[DICE] || topics[MODIFIERS] || topics[RESULTS])
            gd_how_to_add(run, list, procedure->id, topics[DICE], topics[MODIFIERS],
                          topics[RESULTS]);
    }
}
