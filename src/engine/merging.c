#include "merging.h"

#include "kit.h"
#include "play.h"
#include "regroup.h"

/* A copy, which moving them leaves alone. */
static const GPtrArray *figures_of(GdRun *run, const GdThing *unit)
{
    GPtrArray *figures = gd_list(run);
    g_ptr_array_extend(figures, (GPtrArray *)gd_thing_children(unit), NULL, NULL);
    return figures;
}

static gboolean is_rank_and_file(const GdThing *figure)
{
    return gd_figure_is_able(figure) && !gd_has(figure, FACT_NAME) && !gd_has(figure, FACT_ROLE);
}

int gd_unit_can_spare(const GdThing *unit)
{
    int spare = gd_get_int(unit, FACT_MEN);
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        spare += is_rank_and_file(figure);
    return MIN(spare, gd_unit_figures(unit) - 1);
}

void gd_add_men(GdRun *run, GdThing *unit, int change)
{
    gint64 men = (gint64)gd_get_int(unit, FACT_MEN) + change;
    if (men > GD_MAX_NUMBER)
        gd_refuse(run, "A unit cannot have more than %d figures.", GD_MAX_NUMBER);
    else if (change != 0)
        gd_set_int(run, unit, FACT_MEN, (int)MAX(men, 0));
}

int gd_move_rank_and_file(GdRun *run, GdThing *from, GdThing *to, int count)
{
    int moved = CLAMP(gd_get_int(from, FACT_MEN), 0, MAX(count, 0));
    gd_add_men(run, from, -moved);
    if (to)
        gd_add_men(run, to, moved);

    const GPtrArray *figures = figures_of(run, from);
    for (guint i = figures->len; i > 0 && moved < count; i--) {
        GdThing *figure = figures->pdata[i - 1];
        if (!is_rank_and_file(figure))
            continue;
        if (to)
            gd_move(run, figure, to);
        else
            gd_remove(run, figure);
        moved++;
    }
    return moved;
}

void gd_strike_off(GdRun *run, GdThing *unit)
{
    gd_set_text(run, unit, FACT_PLACE, GD_PLACE_DISBANDED);
    gd_unset(run, unit, FACT_CARD);
    gd_unset(run, unit, FACT_CAMPAIGN_RESTING);
    gd_unset(run, unit, FACT_CAMPAIGN_VACANT);
}

gboolean gd_field_carries(const GdField *field, const GdState *state)
{
    g_autofree char *key = g_strconcat(FACT_CAMPAIGN_CARRIES_PREFIX, field->id, NULL);
    GdValue choice = gd_get(gd_state_game(state), key);
    if (field->lasts != GD_LASTS_BATTLE)
        return FALSE;
    return choice.type == GD_VALUE_NUMBER ? choice.number != 0 : field->carries;
}

/* A newcomer's starting strength is otherwise read off at its first aftermath, which would count a
 * veteran's men twice, or its own not at all. */
static void note_start(GdRun *run, GdThing *unit, const GdThing *other)
{
    if (gd_has(unit, FACT_CAMPAIGN_START) || gd_has(unit, FACT_TEMPORARY) ||
        !gd_has(other, FACT_CAMPAIGN_START))
        return;
    gd_set_int(run, unit, FACT_CAMPAIGN_START,
               gd_unit_strength(unit) - gd_get_int(unit, FACT_REPLACEMENTS));
    gd_set_int(run, unit, FACT_CAMPAIGN_FULL, gd_unit_strength(unit));
}

void gd_prepare_exchange(GdRun *run, GdThing *unit, GdThing *other)
{
    note_start(run, unit, other);
    note_start(run, other, unit);
}

/* Points and real men go with the figures: `part` out of `whole`. */
static void share_worth(GdRun *run, GdThing *from, GdThing *to, int part, int whole)
{
    static const char *const keys[] = {FACT_POINTS, FACT_REAL_MEN};
    for (guint i = 0; i < G_N_ELEMENTS(keys) && whole > 0; i++) {
        int share = (int)((gint64)gd_get_int(from, keys[i]) * part / whole);
        gd_tally(run, to, keys[i], share);
        gd_tally(run, from, keys[i], -share);
    }
}

static void pool_kit(GdRun *run, GdThing *unit, GdThing *into, const GdField *field)
{
    g_autoptr(GArray) theirs = gd_kit_read(field->items, gd_get_text(unit, field->key));
    g_autoptr(GArray) ours = gd_kit_read(field->items, gd_get_text(into, field->key));
    for (guint i = 0; i < theirs->len; i++) {
        const GdKitEntry *entry = &g_array_index(theirs, GdKitEntry, i);
        gd_kit_add(ours, entry->item, entry->count);
    }
    g_autofree char *both = gd_kit_spell(ours, field->form == GD_FIELD_KEYWORDS);
    gd_set_text(run, into, field->key, both);
    gd_unset(run, unit, field->key);
}

static void pool_baggage(GdRun *run, GdThing *unit, GdThing *into, const GdField *field)
{
    if (field->items && gd_has(unit, field->key))
        pool_kit(run, unit, into, field);
    if (gd_get(unit, field->key).type != GD_VALUE_NUMBER)
        return;
    int sum = gd_get_int(unit, field->key) + gd_get_int(into, field->key);
    gd_set_int(run, into, field->key, MIN(sum, field->is_state ? 1 : field->max));
    gd_unset(run, unit, field->key);
}

/* A stat such as rounds for each man is averaged over the men, rounding down. */
static void pool_stat(GdRun *run, const GdThing *unit, GdThing *into, const GdField *field)
{
    gint64 theirs = gd_unit_figures(unit), ours = gd_unit_figures(into);
    GdValue a = gd_get(unit, field->key), b = gd_get(into, field->key);
    if (field->is_state || theirs + ours <= 0 || a.type != GD_VALUE_NUMBER ||
        b.type != GD_VALUE_NUMBER || a.number == b.number)
        return;
    int mean = (int)((a.number * theirs + b.number * ours) / (theirs + ours));
    gd_set_int(run, into, field->key, mean);
    const char *everyone = gd_audience(run, gd_field_audience(gd_run_rules(run), field, into));
    /* Two players' secrets are in the sum, and neither may see the other's. */
    if (field->seen_by == GD_SEEN_BY_PLAYER && gd_thing_player(unit) != gd_thing_player(into))
        gd_audience(run, GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_WORKING, "%s: (%d × %d + %d × %d) ÷ %d = %d.",
           gd_label_phrase(run, field->label), (int)theirs, a.number, (int)ours, b.number,
           (int)(theirs + ours), mean);
    gd_audience(run, everyone);
}

static void pool_fields(GdRun *run, GdThing *unit, GdThing *into)
{
    gboolean in_battle = !gd_state_is_over(unit->state) && !gd_state_is_draft(unit->state);
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (field->baggage)
            pool_baggage(run, unit, into, field);
        else if (in_battle || gd_field_carries(field, into->state))
            pool_stat(run, unit, into, field);
    }
}

const char *gd_merge_units(GdRun *run, GdThing *unit, GdThing *into)
{
    int theirs = gd_unit_figures(unit), ours = gd_unit_figures(into);
    pool_fields(run, unit, into);
    share_worth(run, unit, into, 1, 1);
    gd_hand_over_losses(run, unit, into);
    gd_move_rank_and_file(run, unit, into, gd_get_int(unit, FACT_MEN));
    GD_EACH (GdThing, figure, figures_of(run, unit)) {
        gd_move(run, figure, into);
        if (gd_is(into, FACT_CAMPAIGN_VACANT, gd_get_text(figure, FACT_ROLE)))
            gd_unset(run, into, FACT_CAMPAIGN_VACANT);
    }
    gd_tally(run, into, FACT_CAMPAIGN_RESTING, gd_get_int(unit, FACT_CAMPAIGN_RESTING));
    if (gd_has(into, FACT_CAMPAIGN_START))
        gd_set_int(run, into, FACT_CAMPAIGN_FULL,
                   MAX(gd_get_int(into, FACT_CAMPAIGN_FULL), gd_unit_strength(into)));
    gd_set_text(run, unit, FACT_CAMPAIGN_MERGED, into->id);
    gd_strike_off(run, unit);
    if (gd_active(run) == unit)
        gd_unset(run, gd_run_game(run), FACT_ACTIVE);
    return gd_phrase(run, "%s is merged into %s: %d + %d = %s.", gd_title(run, unit),
                     gd_title(run, into), theirs, ours,
                     gd_plural(run, "%d figure", "%d figures", theirs + ours));
}

void gd_follow_detachment(GdRun *run, GdThing *from, GdThing *to, int count, int strength)
{
    share_worth(run, from, to, count, strength);
    if (gd_has(from, FACT_CAMPAIGN_START)) {
        gd_tally(run, to, FACT_CAMPAIGN_FULL, count);
        gd_set_int(run, from, FACT_CAMPAIGN_FULL,
                   MAX(gd_get_int(from, FACT_CAMPAIGN_FULL), strength) - count);
    }
}

GdThing *gd_add_detachment(GdRun *run, const GdThing *unit, const char *name)
{
    g_autofree char *old_name = gd_thing_name(unit);
    if (!name || !*name)
        name = gd_format(run, _("%s, detachment"), old_name);
    return gd_add_twin(run, unit, name);
}

const char *gd_detachment_text(GdRun *run, const GdThing *detachment, const GdThing *unit)
{
    return gd_phrase(run, "%s is formed with %s from %s.", gd_title(run, detachment),
                     gd_plural(run, "%d figure", "%d figures", gd_unit_figures(detachment)),
                     gd_title(run, unit));
}
