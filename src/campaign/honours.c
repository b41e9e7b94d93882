/* What the GM can write into a campaign at any time: names, honours, points and his journal. */
#include "campaign-procedures.h"

#define SUBJECTS                                                                                   \
    (GD_KIND_BIT(GD_KIND_UNIT) | GD_KIND_BIT(GD_KIND_FIGURE) | GD_KIND_BIT(GD_KIND_RECORD))
#define WHO_INPUT                                                                                  \
    {                                                                                              \
        .id = "who", .label = N_("Unit or named figure"), .type = GD_INPUT_THING,                  \
        .required = TRUE, .kinds = SUBJECTS, .accepts = gd_accepts_enrolled                        \
    }

static GdThing *in_subject(GdRun *run)
{
    GdThing *who = gd_in_thing(run, "who");
    if (who->kind != GD_KIND_RECORD || gd_thing_is_named_figure(who))
        return who;
    gd_blame(run, "who");
    gd_refuse(run, "“%s” is neither a unit nor a named figure.", who->id);
    return NULL;
}

/* A text input without the space around it, or NULL if that leaves nothing. */
static const char *in_words(GdRun *run, const char *input)
{
    const char *typed = gd_in_text(run, input);
    const char *words = typed ? g_strstrip(gd_keep(run, g_strdup(typed), g_free)) : "";
    return *words ? words : NULL;
}

static const char *require_words(GdRun *run, const char *input)
{
    const char *words = in_words(run, input);
    if (!words) {
        gd_blame(run, input);
        gd_refuse(run, "“%s” cannot be empty.", input);
    }
    return words;
}

const GdInput gd_rename_inputs[] = {
    WHO_INPUT,
    {.id = "name", .label = N_("New name"), .type = GD_INPUT_TEXT, .required = TRUE},
    {NULL},
};

void gd_rename_run(GdRun *run)
{
    GdThing *who = in_subject(run);
    const char *name = require_words(run, "name");
    if (!who || !name)
        return;
    const char *text = gd_phrase(run, "%s is now called %s.", gd_title(run, who), name);
    gd_say(run, GD_LINE_HEAD, "%s", text);
    gd_set_text(run, who, FACT_NAME, name);
    gd_unset(run, who, FACT_SHIPPED);
    gd_ledger_deed(run, who, text);
}

const GdInput gd_honour_inputs[] = {
    WHO_INPUT,
    {.id = "honour", .label = N_("Honour"), .type = GD_INPUT_TEXT},
    {.id = "experience",
     .label = N_("Experience"),
     .type = GD_INPUT_NUMBER,
     .min = -1000,
     .max = 1000},
    {NULL},
};

void gd_honour_run(GdRun *run)
{
    GdThing *who = in_subject(run);
    const char *honour = in_words(run, "honour");
    int points = gd_in_int(run, "experience"), before = gd_thing_experience(who);
    if (who && who->kind == GD_KIND_FIGURE && !gd_has(who, FACT_NAME))
        gd_refuse(run, "Give the figure a name first.");
    if (!honour && points == 0)
        gd_refuse(run, "Give an honour, some experience or both.");
    if (!gd_is_running(run))
        return;
    gd_say(run, GD_LINE_HEAD, "Honours for %s", gd_title(run, who));
    if (honour) {
        gd_say(run, GD_LINE_RESULT, "%s", honour);
        gd_ledger_write(run, who, FACT_LEDGER_HONOUR, GD_TEXT(honour));
    }
    if (points != 0) {
        gd_tally(run, who, FACT_CAMPAIGN_EXPERIENCE, MAX(points, -before));
        gd_announce(run, who,
                    gd_phrase(run, "Experience %+d, now %d.", points, gd_thing_experience(who)));
    }
}

const GdInput gd_points_inputs[] = {
    {.id = "side",
     .label = N_("Side"),
     .type = GD_INPUT_THING,
     .required = TRUE,
     .kinds = GD_KIND_BIT(GD_KIND_SIDE)},
    {.id = "points",
     .label = N_("Victory points"),
     .type = GD_INPUT_NUMBER,
     .required = TRUE,
     .min = -GD_MAX_NUMBER,
     .max = GD_MAX_NUMBER},
    {.id = "why", .label = N_("Reason"), .type = GD_INPUT_TEXT},
    {NULL},
};

void gd_points_run(GdRun *run)
{
    GdThing *side = gd_in_thing(run, "side");
    int points = gd_in_int(run, "points");
    gint64 total = (gint64)gd_side_points(side) + points;
    if (points == 0 || ABS(total) > GD_MAX_NUMBER) {
        gd_blame(run, "points");
        gd_refuse(run, "Give some points, and keep the total within %d.", GD_MAX_NUMBER);
        return;
    }
    gd_set(run, side, FACT_CAMPAIGN_POINTS, total ? GD_NUMBER((int)total) : GD_NO_VALUE);
    const char *text = gd_phrase(run, "Victory points for %s: %+d, now %d.", gd_title(run, side),
                                 points, (int)total);
    gd_say(run, GD_LINE_HEAD, "%s", text);
    gd_ledger_deed(run, side, text);
    if (in_words(run, "why")) {
        gd_say(run, GD_LINE_NOTE, "%s", in_words(run, "why"));
        gd_ledger_deed(run, side, in_words(run, "why"));
    }
}

const GdInput gd_journal_inputs[] = {
    {.id = "text", .label = N_("Text"), .type = GD_INPUT_TEXT, .required = TRUE},
    {.id = "secret", .label = N_("For the GM alone"), .type = GD_INPUT_SWITCH, .fallback = "no"},
    {NULL},
};

void gd_journal_run(GdRun *run)
{
    const char *text = require_words(run, "text");
    gboolean secret = gd_in_int(run, "secret");
    if (!text)
        return;
    gd_audience(run, secret ? GD_AUDIENCE_GM : NULL);
    gd_say(run, GD_LINE_NOTE, "Journal: %s", text);
    gd_ledger_write(run, gd_ledger_open(run), secret ? FACT_LEDGER_DIARY : FACT_LEDGER_JOURNAL,
                    GD_TEXT(text));
}

static const char *suggest_title(GdRun *run, const GdInput *input)
{
    return gd_get_text(gd_run_game(run), FACT_CAMPAIGN_TITLE);
}

const GdInput gd_title_inputs[] = {
    {.id = "title",
     .label = N_("Title"),
     .type = GD_INPUT_TEXT,
     .required = TRUE,
     .suggest = suggest_title},
    {NULL},
};

void gd_title_run(GdRun *run)
{
    const char *title = require_words(run, "title");
    if (!title)
        return;
    gd_set_text(run, gd_run_game(run), FACT_CAMPAIGN_TITLE, title);
    gd_say(run, GD_LINE_HEAD, "The campaign is now called %s.", title);
}
