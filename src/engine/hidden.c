#include "hidden.h"

#include "play.h"

/* Hidden units are numbered from 901, or from 1901 in a larger game, well clear of the others. */
int gd_first_hidden_number(const GdState *state)
{
    int first = (gd_state_next_number(state) + 300) / 1000 * 1000 + 901;
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT))
        first = MAX(first, gd_get_int(unit, FACT_NUMBER) + 1);
    return first;
}

static int by_number(gconstpointer a, gconstpointer b)
{
    return gd_get_int(*(GdThing *const *)a, FACT_NUMBER) -
           gd_get_int(*(GdThing *const *)b, FACT_NUMBER);
}

void gd_close_gaps(GdRun *run)
{
    GdState *state = gd_run_state(run);
    g_autoptr(GPtrArray) units =
        g_ptr_array_copy((GPtrArray *)gd_state_all(state, GD_KIND_UNIT), NULL, NULL);
    g_ptr_array_sort(units, by_number);
    int outside = gd_first_hidden_number(state), gaps = 0, first_moved = 0;
    GD_EACH (GdThing, unit, units) {
        int number = gd_get_int(unit, FACT_NUMBER);
        if (gd_has(unit, FACT_UNNUMBERED))
            continue;
        if (gd_has(unit, FACT_HIDDEN)) {
            gd_set_flag(run, unit, FACT_UNNUMBERED, TRUE);
            gd_set_int(run, unit, FACT_NUMBER, outside++);
            gaps++;
        } else if (gaps > 0) {
            gd_set_int(run, unit, FACT_NUMBER, number - gaps);
            first_moved = first_moved ? first_moved : number;
        }
    }
    const char *audience = gd_audience(run, GD_AUDIENCE_GM);
    if (first_moved)
        gd_say(
            run, GD_LINE_NOTE,
            "The units from number %d on have moved up, to leave no gap. Print their sheets again.",
            first_moved);
    gd_audience(run, audience);
}

static void give_blind(GdRun *run, GdThing *unit, const char *name)
{
    GdThing *side = gd_thing_side(unit);
    gd_set_text(run, unit, FACT_BLIND_NAME, name);
    if (gd_has(unit, FACT_BLIND_NUMBER))
        return;
    gd_tally(run, side, FACT_BLIND_NUMBER, 1);
    gd_set(run, unit, FACT_BLIND_NUMBER, gd_get(side, FACT_BLIND_NUMBER));
}

void gd_hide_unit(GdRun *run, GdThing *unit, const char *blind)
{
    gd_set_flag(run, unit, FACT_HIDDEN, TRUE);
    if (blind)
        give_blind(run, unit, blind);
}

void gd_say_hidden(GdRun *run, const GdThing *unit)
{
    const char *blind = gd_get_text(unit, FACT_BLIND_NAME);
    if (blind)
        gd_say(run, GD_LINE_RESULT, "%s is hidden behind the blind “%s”.", gd_title(run, unit),
               blind);
    else
        gd_say(run, GD_LINE_RESULT, "%s is hidden.", gd_title(run, unit));
    if (gd_has(unit, FACT_WHERE))
        gd_say(run, GD_LINE_NOTE, "Where %s is: %s", gd_title(run, unit),
               gd_get_text(unit, FACT_WHERE));
}

/* What is said of each once all are in the open, as no line is public while one is still hidden. */
static const char *uncover(GdRun *run, GdThing *unit, int *next_number)
{
    const char *blind = gd_has(unit, FACT_BLIND_NAME)
                            ? gd_format(run, "%s", gd_get_text(unit, FACT_BLIND_NAME))
                            : NULL;
    if (gd_has(unit, FACT_DUMMY)) {
        gd_remove(run, unit);
        return gd_phrase(run, "There is nothing behind the blind “%s”.", blind);
    }
    if (gd_has(unit, FACT_UNNUMBERED))
        gd_set_int(run, unit, FACT_NUMBER, (*next_number)++);
    static const char *const keys[] = {FACT_HIDDEN, FACT_WHERE, FACT_BLIND_NAME, FACT_BLIND_NUMBER,
                                       FACT_UNNUMBERED};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        gd_unset(run, unit, keys[i]);
    if (blind)
        return gd_phrase(run, "The blind “%s” is %s.", blind, gd_title(run, unit));
    return gd_phrase(run, "%s is revealed.", gd_title(run, unit));
}

guint gd_reveal_units(GdRun *run, const GPtrArray *units)
{
    GPtrArray *revealed = gd_list(run), *news = gd_list(run);
    int next_number = gd_state_next_number(gd_run_state(run));
    GD_EACH (GdThing, unit, units) {
        if (!gd_has(unit, FACT_HIDDEN))
            continue;
        g_ptr_array_add(news, (gpointer)uncover(run, unit, &next_number));
        g_ptr_array_add(revealed, unit);
    }
    GD_EACH (GdThing, unit, revealed) {
        gd_say(run, GD_LINE_EVENT, "%s", (const char *)news->pdata[unit_at]);
        if (gd_unit_in_play(unit) && !gd_state_is_draft(unit->state))
            gd_say(run, GD_LINE_TABLE, "Put %s on the table.", gd_title(run, unit));
    }
    return revealed->len;
}
