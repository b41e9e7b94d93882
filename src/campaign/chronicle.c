#include "campaign-private.h"

static void battle_free(gpointer data)
{
    GdBattle *battle = data;
    g_free(battle->title);
    g_free(battle->date);
    g_free(battle->verdict);
    g_free(battle->winner);
    g_hash_table_unref(battle->tallies);
    g_free(battle);
}

static void deed_free(gpointer data)
{
    GdDeed *deed = data;
    g_free(deed->thing);
    g_free(deed->text);
    g_free(deed);
}

void gd_chronicle_free(GdChronicle *chronicle)
{
    if (!chronicle)
        return;
    g_ptr_array_unref(chronicle->battles);
    g_ptr_array_unref(chronicle->journal);
    g_hash_table_unref(chronicle->deeds);
    g_hash_table_unref(chronicle->corrections);
    g_free(chronicle);
}

const GdBattle *gd_chronicle_battle(const GdChronicle *chronicle, int number)
{
    for (guint i = chronicle->battles->len; i > 0; i--) {
        const GdBattle *battle = chronicle->battles->pdata[i - 1];
        if (battle->number == number)
            return battle;
    }
    return NULL;
}

static GdBattle *ensure_battle(GdChronicle *chronicle, int number)
{
    GdBattle *battle = (GdBattle *)gd_chronicle_battle(chronicle, number);
    if (!battle) {
        battle = g_new0(GdBattle, 1);
        *battle = (GdBattle){.number = number, .over = TRUE, .tallies = gd_tallies_new()};
        g_ptr_array_add(chronicle->battles, battle);
    }
    return battle;
}

const GPtrArray *gd_chronicle_deeds(const GdChronicle *chronicle, const GdThing *thing)
{
    static const GPtrArray none;
    const GPtrArray *deeds = g_hash_table_lookup(chronicle->deeds, thing->id);
    return deeds ? deeds : &none;
}

gint64 gd_chronicle_correction(const GdChronicle *chronicle, gint64 entry)
{
    const gint64 *correction = g_hash_table_lookup(chronicle->corrections, &entry);
    return correction ? *correction : 0;
}

const GdTally *gd_battle_tally(const GdBattle *battle, const GdThing *thing)
{
    static const GdTally none;
    const GdTally *tally = battle && thing ? g_hash_table_lookup(battle->tallies, thing->id) : NULL;
    return tally ? tally : &none;
}

char *gd_battle_result(const GdBattle *battle, const GdState *state)
{
    const GdThing *winner = gd_state_find(state, battle->winner);
    if (!battle->over)
        return g_strdup(_("Being fought"));
    if (!winner)
        return g_strdup(_("Undecided"));
    g_autofree char *name = gd_thing_name(winner);
    return g_strdup_printf(_("Won by %s"), name);
}

static void add_deed(GdChronicle *chronicle, GdDeed deed)
{
    GPtrArray *deeds = deed.kind == GD_DEED_JOURNAL
                           ? chronicle->journal
                           : g_hash_table_lookup(chronicle->deeds, deed.thing);
    if (!deeds) {
        deeds = g_ptr_array_new_with_free_func(deed_free);
        g_hash_table_insert(chronicle->deeds, g_strdup(deed.thing), deeds);
    }
    deed.thing = g_strdup(deed.thing);
    deed.text = g_strdup(deed.text);
    g_ptr_array_add(deeds, g_memdup2(&deed, sizeof deed));
}

static void read_heading(GdBattle *battle, const char *column, const char *text)
{
    char **slot = g_str_equal(column, "title")     ? &battle->title
                  : g_str_equal(column, "date")    ? &battle->date
                  : g_str_equal(column, "verdict") ? &battle->verdict
                  : g_str_equal(column, "winner")  ? &battle->winner
                                                   : NULL;
    if (slot) {
        g_free(*slot);
        *slot = g_strdup(text);
    } else if (g_str_equal(column, "turns")) {
        gd_parse_int(text, &battle->turns);
    }
}

static void read_tally(GdChronicle *chronicle, const GdEntry *entry, const char *thing,
                       const char *text)
{
    GdTally tally = {0};
    GdBattle *battle = ensure_battle(chronicle, gd_ledger_parse_tally(text, &tally));
    gd_tally_add(gd_tally_for(battle->tallies, thing), &tally);
    battle->corrected |= entry->amends != 0;
}

/* The battle whose heading an entry writes, or NULL. It need not be the entry's own. */
static GdBattle *settled_battle(GdChronicle *chronicle, const GArray *effects)
{
    for (guint i = 0; i < effects->len; i++) {
        const GdEffect *effect = &g_array_index(effects, GdEffect, i);
        const char *column, *text;
        int number;
        if (gd_ledger_parse(effect, &column, &text) && g_str_equal(column, "battle") &&
            gd_parse_int(text, &number))
            return ensure_battle(chronicle, number);
    }
    return NULL;
}

static void read_effects(GdChronicle *chronicle, const GdView *view, const GdEntry *entry,
                         const GArray *effects)
{
    GdBattle *settled = settled_battle(chronicle, effects);
    for (guint i = 0; i < effects->len; i++) {
        const GdEffect *effect = &g_array_index(effects, GdEffect, i);
        const char *column, *text;
        if (!gd_ledger_parse(effect, &column, &text))
            continue;
        GdDeed deed = {GD_DEED_EVENT, entry->id, settled ? settled->number : entry->battle,
                       effect->thing, (char *)text};
        if (g_str_equal(column, "honour"))
            deed.kind = GD_DEED_HONOUR;
        if (g_str_equal(column, "journal") || (view->is_gm && g_str_equal(column, "diary")))
            deed.kind = GD_DEED_JOURNAL;

        if (deed.kind != GD_DEED_EVENT || g_str_equal(column, "deed"))
            add_deed(chronicle, deed);
        else if (g_str_equal(column, "tally"))
            read_tally(chronicle, entry, effect->thing, text);
        else if (settled)
            read_heading(settled, column, text);
    }
}

/* Newest first: a correction that has itself been reversed corrects nothing. */
static GPtrArray *standing_entries(GdChronicle *chronicle, GdGame *game, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)gd_entry_free);
    if (!gd_state_find(gd_game_state(game), LEDGER_ID))
        return g_steal_pointer(&entries);
    g_autoptr(GArray) ids = gd_game_entries_touching(game, LEDGER_ID, 0, error);
    if (!ids)
        return NULL;
    for (guint i = ids->len; i > 0; i--) {
        gint64 id = g_array_index(ids, gint64, i - 1);
        if (id > gd_game_revision(game) || gd_chronicle_correction(chronicle, id))
            continue;
        GdEntry *entry = gd_game_entry(game, id, error);
        if (!entry)
            return NULL;
        if (entry->amends)
            g_hash_table_insert(chronicle->corrections, g_memdup2(&entry->amends, sizeof id),
                                g_memdup2(&id, sizeof id));
        g_ptr_array_add(entries, entry);
    }
    return g_steal_pointer(&entries);
}

static void read_live_battle(GdChronicle *chronicle, const GdState *state)
{
    const GdThing *game = gd_state_game(state);
    GdBattle *battle = ensure_battle(chronicle, gd_get_int(game, FACT_BATTLE));
    static const char *const columns[][2] = {{"title", "name"}, {"date", "date"}};
    for (gsize i = 0; i < G_N_ELEMENTS(columns); i++) {
        g_autofree char *text = gd_thing_text(game, columns[i][1]);
        read_heading(battle, columns[i][0], text);
    }
    read_heading(battle, "verdict", gd_get_text(game, FACT_VERDICT));
    read_heading(battle, "winner", gd_get_text(game, FACT_WINNER));
    battle->turns = gd_get_int(game, FACT_TURN);
    battle->over = gd_state_is_over(state);
    g_hash_table_unref(battle->tallies);
    battle->tallies = gd_muster(state);
}

GdChronicle *gd_chronicle_read(const GdView *view, GError **error)
{
    g_autoptr(GdChronicle) chronicle = g_new0(GdChronicle, 1);
    chronicle->battles = g_ptr_array_new_with_free_func(battle_free);
    chronicle->journal = g_ptr_array_new_with_free_func(deed_free);
    chronicle->deeds =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    chronicle->corrections = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);

    g_autoptr(GPtrArray) entries = standing_entries(chronicle, view->game, error);
    if (!entries)
        return NULL;
    for (guint i = entries->len; i > 0; i--) {
        const GdEntry *entry = entries->pdata[i - 1];
        g_autoptr(GArray) effects = gd_game_effects(view->game, entry->id, error);
        if (!effects)
            return NULL;
        read_effects(chronicle, view, entry, effects);
    }
    if (!gd_campaign_is_between(view->state) && !gd_state_is_draft(view->state))
        read_live_battle(chronicle, view->state);
    return g_steal_pointer(&chronicle);
}

/* Named figures by the unit they belong to, wherever they are now. */
static GHashTable *named_by_home(const GdState *state)
{
    GHashTable *named = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    static const GdKind kinds[] = {GD_KIND_FIGURE, GD_KIND_RECORD};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        GD_EACH (GdThing, figure, gd_state_all(state, kinds[i])) {
            if (!gd_thing_is_named_figure(figure))
                continue;
            GdThing *home = gd_thing_home(figure);
            if (!g_hash_table_contains(named, home))
                g_hash_table_insert(named, home, g_ptr_array_new());
            g_ptr_array_add(g_hash_table_lookup(named, home), figure);
        }
    }
    return named;
}

GPtrArray *gd_service_subjects(const GdThing *within)
{
    GPtrArray *subjects = g_ptr_array_new();
    if (gd_thing_is_named_figure(within)) {
        g_ptr_array_add(subjects, (gpointer)within);
        return subjects;
    }
    g_autoptr(GHashTable) named = named_by_home(within->state);
    g_autoptr(GPtrArray) units = gd_thing_units(within);
    GD_EACH (GdThing, unit, units) {
        if (gd_thing_home(unit) != unit)
            continue;
        g_ptr_array_add(subjects, unit);
        if (g_hash_table_contains(named, unit))
            g_ptr_array_extend(subjects, g_hash_table_lookup(named, unit), NULL, NULL);
    }
    return subjects;
}

GdThing *gd_service_resolve(const GdState *state, const char *typed, GError **error)
{
    guint kinds = GD_FORMATIONS | GD_KIND_BIT(GD_KIND_FIGURE) | GD_KIND_BIT(GD_KIND_RECORD);
    GdThing *thing = gd_state_resolve(state, kinds, typed, error);
    if (!thing || (GD_KIND_BIT(thing->kind) & GD_FORMATIONS) || gd_thing_is_named_figure(thing))
        return thing;
    gd_fail(error, _("“%s” is neither a unit nor a named figure."), typed);
    return NULL;
}
