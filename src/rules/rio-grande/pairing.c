#include "pairing.h"

int rio_melee_need(int faces)
{
    return 7 - CLAMP(faces, 1, 6);
}

static void modify(GdRun *run, RioFighter *fighter, gboolean applies, const char *number,
                   const char *label)
{
    int value = gd_number(run, number);

    if (!applies || value == 0)
        return;
    fighter->faces += value;
    fighter->reasons = gd_join(run, fighter->reasons,
                               gd_phrase(run, "%+d %s", value, gd_label_phrase(run, label)));
}

/* A charge counts in the first round, and not for a unit that has lost heart on the way. */
static gboolean is_charging(const GdThing *unit)
{
    return rio_has_order(unit, "charge") && !gd_has(unit, RIO_FACT_ROUNDS) &&
           !gd_has(unit, RIO_FACT_SHAKEN) && !gd_has(unit, RIO_FACT_FALLEN_BACK);
}

static RioFighter *new_fighter(GdRun *run, GdThing *figure)
{
    RioFighter *fighter = gd_keep(run, g_new0(RioFighter, 1), g_free);
    const GdThing *unit = figure->parent;
    const GdThing *home = rio_home(figure);

    *fighter = (RioFighter){
        .figure = figure, .faces = 1, .reasons = "", .facing = gd_list(run), .blows = gd_list(run)};
    modify(run, fighter, rio_is_officer(figure), "melee-officer", N_("officer"));
    modify(run, fighter, rio_is_character(figure), "melee-named", N_("named"));
    modify(run, fighter, !rio_is_french(figure), "melee-revolver", N_("revolver"));
    modify(run, fighter, gd_has(home, RIO_FACT_LANCES), "melee-lance", N_("lance"));
    modify(run, fighter, gd_has(home, RIO_FACT_HUSSARS), "melee-hussar", N_("hussar"));
    modify(run, fighter, gd_has(home, RIO_FACT_BELGIAN), "melee-belgian", N_("Belgian"));
    modify(run, fighter, rio_is_mounted(figure), "melee-mounted", N_("mounted"));
    modify(run, fighter, is_charging(unit), "melee-charging", N_("charging"));
    fighter->faces = MAX(fighter->faces, 1);
    if (*fighter->reasons == '\0')
        fighter->reasons = gd_phrase(run, "no modifiers");
    return fighter;
}

GPtrArray *rio_fighters(GdRun *run, const GPtrArray *units)
{
    GPtrArray *fighters = gd_list(run);
    GD_EACH (GdThing, unit, units)
        GD_EACH (GdThing, figure, rio_able(run, unit, NULL))
            g_ptr_array_add(fighters, new_fighter(run, figure));
    return fighters;
}

/* Reading answers. */

static RioFighter *find_fighter(GdRun *run, const GPtrArray *fighters, char *typed)
{
    g_autoptr(GPtrArray) matches =
        gd_state_match(gd_run_state(run), GD_KIND_BIT(GD_KIND_FIGURE), g_strstrip(typed));
    RioFighter *found = NULL;
    int count = 0;

    GD_EACH (RioFighter, fighter, fighters)
        if (g_ptr_array_find(matches, fighter->figure, NULL)) {
            found = fighter;
            count++;
        }
    if (count == 1)
        return found;
    gd_blame(run, "--answer");
    gd_refuse(run, "“%s” does not name one figure on the right side of this melee.", typed);
    return NULL;
}

/* One "figure>target" of an answer. */
typedef struct {
    char *figure, *target;
} Entry;

static GPtrArray *entries_of(GdRun *run, const char *answer)
{
    g_autofree char *clean = gd_text_clean(answer);
    g_auto(GStrv) parts = g_strsplit_set(clean, ",;\n", -1);
    GPtrArray *entries = gd_list(run);

    for (char **part = parts; *part; part++) {
        if (*g_strstrip(*part) == '\0')
            continue;
        char *arrow = strchr(*part, '>');
        if (arrow) {
            Entry *entry = gd_keep(run, g_new(Entry, 1), g_free);
            entry->figure = gd_keep(run, g_strndup(*part, arrow - *part), g_free);
            entry->target = gd_keep(run, g_strdup(arrow + 1), g_free);
            g_ptr_array_add(entries, entry);
        } else {
            gd_blame(run, "--answer");
            gd_refuse(run, "“%s” is not of the form figure>target.", *part);
        }
    }
    return entries;
}

/* The pairing. */

static GdItem *items_for(GdRun *run, const GPtrArray *fighters)
{
    GdItem *items = gd_keep(run, g_new0(GdItem, fighters->len), g_free);

    for (guint i = 0; i < fighters->len; i++) {
        const RioFighter *fighter = fighters->pdata[i];
        items[i] = (GdItem){
            .id = fighter->figure->id,
            .label = rio_name(run, fighter->figure),
            .note = gd_phrase(run, "hits on %d+ (%s)", rio_melee_need(fighter->faces),
                              fighter->reasons),
            .partner = fighter->partner ? fighter->partner->figure->id : NULL,
            .shares = rio_is_french(fighter->figure) ? 0 : fighter->faces,
        };
    }
    return items;
}

static const char *split_prompt(GdRun *run)
{
    return gd_phrase(run, "Does any American split his attack?");
}

static void ask_pairing(GdRun *run, const GPtrArray *many, const GPtrArray *few)
{
    g_autoptr(GString) proposal = g_string_new(NULL);

    for (guint i = 0; i < many->len; i++) {
        RioFighter *fighter = many->pdata[i];
        fighter->partner = few->pdata[i % few->len];
        g_string_append_printf(proposal, "%s%s>%s", i ? "," : "", fighter->figure->id,
                               fighter->partner->figure->id);
    }
    const char *answer = gd_ask(run, &(GdQuestion){.kind = GD_ASK_PAIRING,
                                                   .prompt = gd_phrase(run, "Who fights whom?"),

                                                   .fallback = gd_format(run, "%s", proposal->str),
                                                   .rows = items_for(run, many),
                                                   .n_rows = (int)many->len,
                                                   .items = items_for(run, few),
                                                   .n_items = (int)few->len,
                                                   .follow_up = split_prompt(run)});
    GD_EACH (Entry, entry, entries_of(run, answer)) {
        RioFighter *fighter = find_fighter(run, many, entry->figure);
        gboolean stands_out = *g_strstrip(entry->target) == '\0' || g_str_equal(entry->target, "-");
        if (fighter)
            fighter->partner = stands_out ? NULL : find_fighter(run, few, entry->target);
    }
}

static void check_evenness(GdRun *run, const GPtrArray *few)
{
    const RioFighter *most = few->pdata[0];
    const RioFighter *least = most;

    GD_EACH (RioFighter, fighter, few) {
        if (fighter->facing->len > most->facing->len)
            most = fighter;
        if (fighter->facing->len < least->facing->len)
            least = fighter;
    }
    gd_blame(run, "--answer");
    if (most->facing->len == 0)
        gd_refuse(run, "Nobody is paired with anybody.");
    else if (most->facing->len > least->facing->len + 1)
        gd_warn(run, "The pairing is uneven: %s faces %d while %s faces %d.",
                rio_name(run, most->figure), (int)most->facing->len, rio_name(run, least->figure),
                (int)least->facing->len);
}

/* The splits. */

static void add_blow(GdRun *run, RioFighter *fighter, RioFighter *target, int faces)
{
    RioBlow *blow = gd_keep(run, g_new0(RioBlow, 1), g_free);

    *blow = (RioBlow){fighter, target, faces};
    g_ptr_array_add(fighter->blows, blow);
}

/* One entry: "figure>target:faces", or "figure>target" for all his faces. */
static void read_split(GdRun *run, const Entry *entry, const GPtrArray *all)
{
    RioFighter *fighter = find_fighter(run, all, entry->figure);
    char *share = strrchr(entry->target, ':');
    GPtrArray *enemies = gd_list(run);

    if (!fighter)
        return;
    int faces = fighter->faces;
    if (share) {
        *share++ = '\0';
        if (!gd_parse_int(g_strstrip(share), &faces) || faces < 1 || faces > 6) {
            gd_blame(run, "--answer");
            gd_refuse(run, "A die takes from 1 to 6 faces, not “%s”.", share);
        }
    }
    GD_EACH (RioFighter, other, all)
        if (rio_is_french(other->figure) != rio_is_french(fighter->figure))
            g_ptr_array_add(enemies, other);
    RioFighter *target = find_fighter(run, enemies, entry->target);
    if (target && gd_is_running(run))
        add_blow(run, fighter, target, faces);
}

static void check_split(GdRun *run, const RioFighter *fighter)
{
    int faces = 0;

    GD_EACH (RioBlow, blow, fighter->blows)
        faces += blow->faces;
    gd_blame(run, "--answer");
    if (fighter->blows->len > 1 && rio_is_french(fighter->figure))
        gd_warn(run, "Only Americans split their attacks: %s cannot.",
                rio_name(run, fighter->figure));
    else if (faces > fighter->faces)
        gd_warn(run, "%s shares out %d faces but has only %d.", rio_name(run, fighter->figure),
                faces, fighter->faces);
}

static void ask_splits(GdRun *run, const GPtrArray *all)
{
    const char *answer = gd_ask(
        run,
        &(GdQuestion){
            .kind = GD_ASK_TEXT,
            .prompt = split_prompt(run),
            .help = gd_phrase(
                run,
                "Give figure>target:faces for each die, with commas between, or nothing for none."),
            .fallback = ""});

    GD_EACH (Entry, entry, entries_of(run, answer))
        read_split(run, entry, all);
    GD_EACH (RioFighter, fighter, all) {
        check_split(run, fighter);
        if (fighter->blows->len == 0 && fighter->facing->len > 0)
            add_blow(run, fighter, fighter->facing->pdata[0], fighter->faces);
    }
}

void rio_pair(GdRun *run, const GPtrArray *attackers, const GPtrArray *defenders)
{
    const GPtrArray *many = attackers->len >= defenders->len ? attackers : defenders;
    const GPtrArray *few = many == attackers ? defenders : attackers;
    GPtrArray *all = gd_list(run);

    ask_pairing(run, many, few);
    GD_EACH (RioFighter, fighter, many)
        if (fighter->partner) {
            g_ptr_array_add(fighter->facing, fighter->partner);
            g_ptr_array_add(fighter->partner->facing, fighter);
        }
    check_evenness(run, few);
    g_ptr_array_extend(all, (GPtrArray *)attackers, NULL, NULL);
    g_ptr_array_extend(all, (GPtrArray *)defenders, NULL, NULL);
    ask_splits(run, all);
}
