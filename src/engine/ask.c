/* Answering a question that a procedure puts to the GM. */
#include "notation.h"
#include "run-private.h"

static const char *check_choice(GdRun *run, const GdQuestion *question, const char *typed)
{
    g_autofree GdChoice *choices = g_new0(GdChoice, question->n_items + 1);
    for (int i = 0; i < question->n_items; i++) {
        choices[i].id = question->items[i].id;
        choices[i].label = gd_keep(run, gd_text_render(question->items[i].label), g_free);
    }
    g_autoptr(GError) error = NULL;
    const GdChoice *choice = gd_choice_parse(choices, typed, &error);
    if (!choice)
        gd_refuse(run, "%s %s", question->prompt, error->message);
    return choice ? choice->id : NULL;
}

static const char *check_number(GdRun *run, const GdQuestion *question, const char *typed)
{
    int number, max = question->min == 0 && question->max == 0 ? GD_MAX_NUMBER : question->max;
    if (gd_parse_number(typed, &number) && number >= question->min && number <= max)
        return gd_format(run, "%d", number);
    gd_refuse(
        run, "%s %s", question->prompt,
        gd_phrase(run, "“%s” is not a whole number from %d to %d.", typed, question->min, max));
    return NULL;
}

/* NULL when the run stops. */
static const char *obtain(GdRun *run, const GdQuestion *question)
{
    const GPtrArray *queue = run->call->answers;
    const char *typed = run->answers_used < queue->len ? queue->pdata[run->answers_used++] : NULL;
    if (!typed && run->call->ask_answers && !run->context.oracle) {
        gd_run_need(run, &(GdNeed){GD_NEED_ANSWER, .question = *question});
        return NULL;
    }
    if (!typed || g_str_equal(typed, "-")) {
        if (!question->fallback)
            gd_refuse(run, "This question has no default, and needs an answer: %s",
                      question->prompt);
        return question->fallback;
    }
    if (question->kind == GD_ASK_CHOICE)
        return check_choice(run, question, typed);
    return question->kind == GD_ASK_NUMBER ? check_number(run, question, typed) : typed;
}

const char *gd_ask(GdRun *run, const GdQuestion *question)
{
    run->blamed = "--answer";
    const char *answer = gd_is_running(run) ? obtain(run, question) : NULL;
    run->blamed = NULL;
    if (answer || question->fallback)
        return gd_run_copy(run, answer ? answer : question->fallback);
    if (question->kind == GD_ASK_CHOICE && question->n_items > 0)
        return gd_run_copy(run, question->items[0].id);
    return question->kind == GD_ASK_NUMBER ? gd_format(run, "%d", question->min) : "";
}

gboolean gd_ask_yes(GdRun *run, const char *prompt, gboolean fallback)
{
    const GdItem items[] = {{"yes", gd_label_phrase(run, N_("Yes"))},
                            {"no", gd_label_phrase(run, N_("No"))}};
    GdQuestion question = {GD_ASK_CHOICE, prompt, .fallback = fallback ? "yes" : "no",
                           .items = items, .n_items = 2};
    return g_str_equal(gd_ask(run, &question), "yes");
}
