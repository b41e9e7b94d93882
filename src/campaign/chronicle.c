#include "chronicle.h"

#include "ledger.h"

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

static void replace_text(char **place, const char *text)
{
    if (!text)
        return;
    g_free(*place);
    *place = g_strdup(text);
}

/* A correction writes only the parts that it changes. */
static void read_heading(GdBattle *battle, const GdThing *row)
{
    replace_text(&battle->title, gd_get_text(row, FACT_LEDGER_TITLE));
    replace_text(&battle->date, gd_get_text(row, FACT_LEDGER_DATE));
    replace_text(&battle->verdict, gd_get_text(row, FACT_LEDGER_VERDICT));
    replace_text(&battle->winner, gd_get_text(row, FACT_LEDGER_WINNER));
    if (gd_has(row, FACT_LEDGER_TURNS))
        battle->turns = gd_get_int(row, FACT_LEDGER_TURNS);
}

static void read_tally(GdChronicle *chronicle, const GdEntry *entry, const GdThing *row)
{
    GdTally tally = gd_ledger_row_tally(row);
    GdBattle *battle = ensure_battle(chronicle, gd_get_int(row, FACT_LEDGER_BATTLE));
    const char *side = gd_get_text(row, FACT_LEDGER_SIDE);
    gboolean in_reserve = side && tally.fielded == 0 && !entry->amends;
    if (side)
        gd_tally_add(gd_tally_for(battle->tallies, side), &tally);
    if (!in_reserve)
        gd_tally_add(gd_tally_for(battle->tallies, row->id), &tally);
    battle->corrected |= entry->amends != 0;
}

/* `deed` holds what all of a row's deeds share. */
static void read_deeds(GdChronicle *chronicle, const GdView *view, const GdThing *row, GdDeed deed)
{
    static const struct {
        const char *key;
        GdDeedKind kind;
    } columns[] = {
        {FACT_LEDGER_HONOUR, GD_DEED_HONOUR},
        {FACT_LEDGER_DEED, GD_DEED_EVENT},
        {FACT_LEDGER_JOURNAL, GD_DEED_JOURNAL},
        {FACT_LEDGER_DIARY, GD_DEED_JOURNAL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(columns); i++) {
        deed.kind = columns[i].kind;
        deed.text = (char *)gd_get_text(row, columns[i].key);
        if (deed.text && (view->is_gm || !g_str_equal(columns[i].key, FACT_LEDGER_DIARY)))
            add_deed(chronicle, deed);
    }
}

static void read_rows(GdChronicle *chronicle, const GdView *view, const GdEntry *entry,
                      const GPtrArray *rows)
{
    /* An entry that writes a battle's heading belongs to that battle, which need not be its own. */
    int battle = entry->battle;
    GD_EACH (GdThing, row, rows) {
        if (g_str_equal(row->id, LEDGER_ID) && gd_has(row, FACT_LEDGER_BATTLE)) {
            battle = gd_get_int(row, FACT_LEDGER_BATTLE);
            read_heading(ensure_battle(chronicle, battle), row);
        }
    }
    GD_EACH (GdThing, row, rows) {
        read_deeds(chronicle, view, row,
                   (GdDeed){.entry = entry->id, .battle = battle, .thing = row->id});
        if (!g_str_equal(row->id, LEDGER_ID) && gd_has(row, FACT_LEDGER_BATTLE))
            read_tally(chronicle, entry, row);
    }
}

/* The entries that wrote history, newest first: the order in which to note corrections, since one
 * that has itself been reversed corrects nothing. */
static GPtrArray *ledger_entries(GdChronicle *chronicle, GdGame *game, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)gd_entry_free);
    if (!gd_state_find(gd_game_state(game), LEDGER_ID))
        return g_steal_pointer(&entries);
    g_autoptr(GHashTable) ledger = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(ledger, LEDGER_ID);
    g_autoptr(GHashTable) touched = gd_game_touched_since(game, 0, ledger, error);
    if (!touched)
        return NULL;
    const GArray *ids = g_hash_table_lookup(touched, LEDGER_ID);
    for (guint i = ids ? ids->len : 0; i > 0; i--) {
        gint64 id = g_array_index(ids, gint64, i - 1);
        if (id > gd_game_revision(game))
            continue;
        GdEntry *entry = gd_game_entry(game, id, error);
        if (!entry)
            return NULL;
        if (entry->amends && !gd_chronicle_correction(chronicle, id))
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
    g_autofree char *title = gd_thing_text(game, FACT_NAME);
    g_autofree char *date = gd_thing_text(game, FACT_DATE);
    replace_text(&battle->title, title);
    replace_text(&battle->date, date);
    replace_text(&battle->verdict, gd_get_text(game, FACT_VERDICT));
    replace_text(&battle->winner, gd_get_text(game, FACT_WINNER));
    battle->turns = gd_get_int(game, FACT_TURN);
    battle->over = gd_state_is_over(state);
    g_hash_table_unref(battle->tallies);
    battle->tallies = gd_muster_casualties(state);
}

GdChronicle *gd_chronicle_read(const GdView *view, GError **error)
{
    g_autoptr(GdChronicle) chronicle = g_new0(GdChronicle, 1);
    chronicle->battles = g_ptr_array_new_with_free_func(battle_free);
    chronicle->journal = g_ptr_array_new_with_free_func(deed_free);
    chronicle->deeds =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    chronicle->corrections = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);

    g_autoptr(GPtrArray) entries = ledger_entries(chronicle, view->game, error);
    g_autoptr(GdState) ledger = gd_state_new();
    if (!entries)
        return NULL;
    for (guint i = entries->len; i > 0; i--) {
        const GdEntry *entry = entries->pdata[i - 1];
        g_autoptr(GArray) effects = gd_game_effects(view->game, entry->id, error);
        if (!effects)
            return NULL;
        g_autoptr(GPtrArray) rows = gd_ledger_read(ledger, effects);
        if (!gd_chronicle_correction(chronicle, entry->id))
            read_rows(chronicle, view, entry, rows);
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
