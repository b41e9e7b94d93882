#include "tokens.h"

#include "cards.h"
#include "colours.h"
#include "run-private.h"

#define MOST_NAMED 8 /* tokens that a refusal lists */

const char *gd_token_title(GdRun *run, const GdToken *token)
{
    if (token->kind && token->owner)
        return gd_format(run, "%s · %s", token->kind, gd_title(run, token->owner));
    return token->owner ? gd_title(run, token->owner) : token->kind;
}

static const char *name_of(GdRun *run, const GdToken *token)
{
    return token->owner ? gd_format(run, "%s:%s", token->id, token->owner->id) : token->id;
}

/* From the surest reading to the loosest. */
typedef enum { BY_NAME, BY_CARD, BY_OWNER, BY_WORDS } Reading;

static gboolean has_words(GdRun *run, const GdToken *token, const char *typed)
{
    g_autofree char *title = gd_text_render(gd_token_title(run, token));
    g_autofree char *known = gd_text_fold(gd_format(run, "%s %s", title, name_of(run, token)));
    g_autofree char *wanted = gd_text_fold(typed);
    g_auto(GStrv) words = g_strsplit_set(wanted, ": ", -1);
    for (char **word = words; *word; word++)
        if (!strstr(known, *word))
            return FALSE;
    return wanted[strspn(wanted, ": ")] != '\0';
}

static GPtrArray *tokens_meant(GdRun *run, const GPtrArray *tokens, const char *typed)
{
    guint kinds =
        GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND) | GD_KIND_BIT(GD_KIND_UNIT);
    g_autoptr(GPtrArray) owners = gd_state_match(gd_run_state(run), kinds, typed);
    int card = g_ascii_strcasecmp(typed, "joker") == 0 ? GD_JOKER : gd_card_parse(typed);
    /* A number is a unit's, and never part of another's. */
    Reading last = typed[strspn(typed, "0123456789")] ? BY_WORDS : BY_OWNER;
    GPtrArray *meant = gd_list(run);
    for (Reading reading = BY_NAME; reading <= last && meant->len == 0; reading++) {
        GD_EACH (GdToken, token, tokens) {
            gboolean fits;
            if (reading == BY_NAME)
                fits = g_ascii_strcasecmp(name_of(run, token), typed) == 0;
            else if (reading == BY_CARD)
                fits = card >= 0 && (token->cards >> card & 1);
            else if (reading == BY_OWNER)
                fits = token->gives_go && g_ptr_array_find(owners, token->owner, NULL);
            else
                fits = has_words(run, token, typed);
            if (fits)
                g_ptr_array_add(meant, token);
        }
    }
    return meant;
}

static GPtrArray *those_left(GdRun *run, const GPtrArray *tokens)
{
    GPtrArray *left = gd_list(run);
    GD_EACH (GdToken, token, tokens)
        if (token->count > 0)
            g_ptr_array_add(left, token);
    return left;
}

static const char *list_names(GdRun *run, const GPtrArray *tokens)
{
    const char *list = NULL;
    for (guint i = 0; i < MIN(tokens->len, MOST_NAMED); i++)
        list = gd_join(run, list, gd_token_title(run, tokens->pdata[i]));
    return tokens->len > MOST_NAMED ? gd_join(run, list, "…") : list;
}

static const GdToken *take_typed(GdRun *run, const GPtrArray *tokens, const char *typed)
{
    const GPtrArray *meant = tokens_meant(run, tokens, typed);
    const GPtrArray *left = those_left(run, meant);
    const GdToken *first = meant->len ? meant->pdata[0] : NULL;
    if (left->len == 1)
        return left->pdata[0];
    if (left->len > 1)
        gd_refuse(run, "“%s” could be more than one. Give one of: %s.", typed,
                  list_names(run, left));
    else if (!first)
        gd_refuse(run, "“%s” is nothing that can be drawn. Give one of: %s.", typed,
                  list_names(run, those_left(run, tokens)));
    else if (first->why_none)
        gd_refuse(run, "%s Put it aside and draw again.", first->why_none);
    else
        gd_refuse(run, "“%s” has been drawn already.", gd_token_title(run, first));
    return NULL;
}

/* The question names each owner, so it is as secret as the most hidden of them. */
static void ask(GdRun *run, const char *label, const GPtrArray *left)
{
    GPtrArray *names = gd_list(run), *labels = gd_list(run), *colours = gd_list(run);
    const char *outer = run->audience;
    GD_EACH (GdToken, token, left) {
        const char *title = gd_token_title(run, token);
        g_ptr_array_add(names, (gpointer)name_of(run, token));
        g_ptr_array_add(labels, (gpointer)title);
        const GdThing *side = gd_thing_side(token->owner);
        g_ptr_array_add(colours, side ? (gpointer)gd_side_colour(side) : NULL);
        gd_audience(run, gd_run_line_audience(run, title));
    }
    GdDraw draw = {label, 1, names, .labels = labels, .colours = colours};
    gd_run_need(run, &(GdNeed){GD_NEED_CARDS, .draw = draw});
    run->audience = outer;
}

static const GdToken *nth_token(const GPtrArray *left, int index)
{
    GD_EACH (GdToken, token, left) {
        index -= token->count;
        if (index < 0)
            return token;
    }
    return NULL;
}

static int kind_of_name(const char *name)
{
    return (int)g_ascii_strtoll(name, NULL, 10);
}

/* For odds, each token is a card that is named by its place among those left. */
static const GdToken *consult_oracle(GdRun *run, const char *label, const GPtrArray *left)
{
    GPtrArray *cards = gd_list(run);
    GD_EACH (GdToken, token, left) {
        const char *name = gd_format(run, "%u", token_at);
        for (int i = 0; i < token->count; i++)
            g_ptr_array_add(cards, (gpointer)name);
    }
    gd_count_steps(run, (int)cards->len);
    const GPtrArray *drawn = gd_draw(run, &(GdDraw){label, 1, cards, kind_of_name});
    return drawn->len ? left->pdata[kind_of_name(drawn->pdata[0])] : NULL;
}

const GdToken *gd_draw_token(GdRun *run, const char *label, const GPtrArray *tokens)
{
    const GPtrArray *left = those_left(run, tokens);
    if (!gd_is_running(run) || left->len == 0)
        return NULL;
    if (run->context.oracle)
        return consult_oracle(run, label, left);

    const GPtrArray *queue = run->call->cards;
    const char *typed = run->cards_used < queue->len ? queue->pdata[run->cards_used++] : NULL;
    const GdToken *drawn = NULL;
    run->blamed = "--cards";
    if (!typed && run->call->ask_cards) {
        ask(run, label, left);
    } else if (typed && !g_str_equal(typed, "-")) {
        drawn = take_typed(run, tokens, typed);
    } else {
        int total = 0;
        GD_EACH (GdToken, token, left)
            total += token->count;
        drawn = nth_token(left, gd_run_random(run, total));
    }
    run->blamed = NULL;
    if (drawn)
        gd_run_show(run, GD_LINE_CARDS, gd_phrase(run, "%s: %s", label, gd_token_title(run, drawn)),
                    GD_TOKEN_SIDES, name_of(run, drawn));
    return drawn;
}
