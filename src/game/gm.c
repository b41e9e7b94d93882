/* The GM's own procedures, the same under every rule set. */
#include "gm.h"
#include "correct.h"
#include "play.h"

#define MAX_BATCH 5000

static void note(GdRun *run)
{
    const GdThing *reader = gd_in_thing(run, "for");
    if (reader || gd_in_int(run, "secret"))
        gd_audience(run, reader ? reader->id : GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_NOTE, "Note: %s", gd_in_text(run, "text"));
}

/* Lines end at a newline or a semicolon that is not in quotation marks. */
static const char *line_end(const char *at)
{
    char quote = 0;
    for (; *at && (quote || (*at != '\n' && *at != ';')); at++) {
        if (*at == '\\' && quote != '\'' && at[1])
            at++;
        else if (quote ? *at == quote : *at == '\'' || *at == '"')
            quote = quote ? '\0' : *at;
    }
    return at;
}

/* A bare distance means what the GM's tape says today, so the log keeps each with its unit. */
static gboolean spell_distances(GdRun *run, const GdProcedure *procedure, GdCall *call)
{
    GdScale scale = gd_rules_scale(gd_run_rules(run), gd_run_state(run));
    gboolean any = FALSE;
    for (const GdInput *input = procedure ? procedure->inputs : NULL; input && input->id; input++) {
        const char *typed = gd_call_get(call, input->id);
        int distance;
        if (input->type != GD_INPUT_DISTANCE || !typed ||
            !gd_distance_parse(typed, scale, &distance))
            continue;
        g_autofree char *spelt = gd_distance_spell(distance, scale);
        gd_call_set(call, input->id, spelt);
        any = TRUE;
    }
    return any;
}

/* Adds the line's call to `calls`, and returns the line as the log is to keep it. */
static const char *read_line(GdRun *run, const char *line, GPtrArray *calls)
{
    GError *error = NULL;
    GdCall *call = gd_keep(run, gd_call_parse(line, &error), (GDestroyNotify)gd_call_free);
    if (!call) {
        gd_refuse_error(run, error);
        return line;
    }
    const GdProcedure *procedure = gd_rules_procedure(gd_run_rules(run), call->procedure);
    if (procedure && procedure->group == GD_GROUP_CAMPAIGN)
        gd_refuse(run, "“%s” cannot be part of a batch.", procedure->id);
    if (call->dice->len || call->cards->len || call->answers->len)
        gd_refuse(run,
                  "Give dice, cards and answers for the whole batch, not in one of its lines.");
    g_ptr_array_add(calls, call);
    return spell_distances(run, procedure, call) ? gd_keep(run, gd_call_to_line(call), g_free)
                                                 : line;
}

static void batch(GdRun *run)
{
    GPtrArray *calls = gd_list(run);
    g_autoptr(GString) recorded = g_string_new(NULL);
    for (const char *at = gd_in_text(run, "actions"); *at && gd_is_running(run);) {
        const char *stop = line_end(at);
        g_autofree char *line = g_strndup(at, stop - at);
        gboolean blank = line[strspn(line, " \t")] == '\0';
        g_string_append(recorded, blank ? line : read_line(run, line, calls));
        at = stop;
        if (*at)
            g_string_append_c(recorded, *at++);
        if (calls->len > MAX_BATCH)
            gd_refuse(run, "A batch holds %d actions at most.", MAX_BATCH);
    }
    if (calls->len == 0)
        gd_refuse(run, "The batch is empty.");
    gd_run_restate(run, "actions", recorded->str);
    GD_EACH (GdCall, call, calls)
        gd_run_nested(run, call);
}

const GdProcedure gd_gm_procedures[] = {
    {
        .id = "note",
        .label = N_("Note"),
        .help = N_("Add a note to the log."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"text", N_("Note"), .type = GD_INPUT_TEXT, .required = TRUE},
                {"secret", N_("Only for the GM"), .type = GD_INPUT_SWITCH, .fallback = "no"},
                {"for", N_("Only for"), N_("A side or a player"), GD_INPUT_THING,
                 .kinds = GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_PLAYER)},
                {NULL},
            },
        .run = note,
    },
    {
        .id = "set",
        .label = N_("Correct"),
        .help = N_("Correct a name, figures, or any stat or state, as NAME=VALUE."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"unit", N_("Unit"), N_("Units, figures, commands or sides; or “game”"),
                 GD_INPUT_THINGS, TRUE, .kinds = ~GD_KIND_BIT(GD_KIND_RECORD)},
                {NULL},
            },
        .open_inputs = TRUE,
        .run = gd_correct,
    },
    {
        .id = "batch",
        .label = N_("Batch"),
        .help = N_("Resolve several actions as one: all of them, or none."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"actions", N_("Actions"), N_("One to a line, or with semicolons between"),
                 GD_INPUT_TEXT, TRUE},
                {NULL},
            },
        .run = batch,
    },
    {NULL},
};
