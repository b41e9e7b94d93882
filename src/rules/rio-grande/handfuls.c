/* A side's melee dice. Scripts give them figure by figure. At the table they are thrown by
 * handfuls that need the same number, so nobody knows whose die hit: the lot says, and the GM is
 * asked only about leaders. */
#include "bend.h"
#include "pairing.h"

static void roll_by_figure(GdRun *run, GdDice dice, const GPtrArray *blows)
{
    int *needs = gd_keep(run, g_new(int, blows->len + 1), g_free);
    GPtrArray *owners = gd_list(run);

    if (blows->len == 0)
        return;
    GdBend bend = gd_take_bend(run);
    if (bend.extra_dice)
        gd_refuse(
            run,
            "Each of these dice has its own part to play, so none can be added or taken away.");
    GD_EACH (RioBlow, blow, blows) {
        blow->faces += bend.modifier;
        needs[blow_at] = rio_melee_need(blow->faces);
        g_ptr_array_add(owners, (gpointer)rio_name(run, blow->striker->figure));
    }
    dice.count = (int)blows->len;
    dice.reading = GD_READ_EACH;
    dice.needs = needs;
    dice.owners = (const char *const *)owners->pdata;
    GdRoll roll = gd_roll(run, &dice);
    if (!gd_is_running(run))
        return;
    GD_EACH (RioBlow, blow, blows) {
        blow->face = roll.faces[blow_at];
        blow->hits = blow->face >= needs[blow_at];
    }
}

/* Returns `count` of the blows, drawn by lot. */
static GPtrArray *draw_blows(GdRun *run, const GPtrArray *blows, int count)
{
    GPtrArray *left = gd_list(run);
    GPtrArray *drawn = gd_list(run);

    g_ptr_array_extend(left, (GPtrArray *)blows, NULL, NULL);
    while ((int)drawn->len < count && left->len > 0)
        g_ptr_array_add(drawn, g_ptr_array_steal_index(left, gd_lot(run, (int)left->len)));
    return drawn;
}

/* Takes the blows at one figure out of a list. */
static GPtrArray *take_blows_at(GdRun *run, GPtrArray *blows, const RioFighter *target)
{
    GPtrArray *taken = gd_list(run);

    for (guint i = 0; i < blows->len;) {
        if (((RioBlow *)blows->pdata[i])->target == target)
            g_ptr_array_add(taken, g_ptr_array_steal_index(blows, i));
        else
            i++;
    }
    return taken;
}

static int ask_hits_on(GdRun *run, const GdThing *leader, int least, int most, int by_lot)
{
    GdItem *items = gd_keep(run, g_new0(GdItem, most - least + 1), g_free);
    int hits = by_lot;

    for (int i = least; i <= most; i++)
        items[i - least] =
            (GdItem){gd_format(run, "%d", i),
                     i > 0 ? gd_plural(run, "%d hit", "%d hits", i) : gd_phrase(run, "Not hit")};
    GdQuestion question = {
        .kind = GD_ASK_CHOICE,
        .prompt = gd_phrase(run, "Is %s hit?", rio_name(run, leader)),
        .help = gd_phrase(run, "The lot gave the answer proposed. Pick another if the dice "
                               "against him were rolled apart."),
        .fallback = items[by_lot - least].id,
        .items = items,
        .n_items = most - least + 1};
    gd_parse_int(gd_ask(run, &question), &hits);
    return hits;
}

static void land(GdRun *run, const GPtrArray *blows, int hits)
{
    GD_EACH (RioBlow, blow, draw_blows(run, blows, hits))
        blow->hits = TRUE;
}

static const RioFighter *first_leader(const GPtrArray *blows)
{
    GD_EACH (RioBlow, blow, blows)
        if (rio_is_notable(blow->target->figure))
            return blow->target;
    return NULL;
}

static void share_hits(GdRun *run, GPtrArray *handful, int hits)
{
    for (const RioFighter *leader; (leader = first_leader(handful));) {
        int his = (int)take_blows_at(run, draw_blows(run, handful, hits), leader)->len;
        const GPtrArray *at_him = take_blows_at(run, handful, leader);
        int least = MAX(hits - (int)handful->len, 0);
        int most = MIN(hits, (int)at_him->len);
        if (least < most)
            his = ask_hits_on(run, leader->figure, least, most, his);
        land(run, at_him, his);
        hits -= his;
    }
    land(run, handful, hits);
}

static void roll_by_handful(GdRun *run, GdDice dice, const GPtrArray *blows)
{
    const char *label = dice.label;

    dice.reading = GD_READ_COUNT;
    for (int need = 1; need <= 6; need++) {
        GPtrArray *handful = gd_list(run);
        GD_EACH (RioBlow, blow, blows)
            if (rio_melee_need(blow->faces) == need)
                g_ptr_array_add(handful, blow);
        dice.count = (int)handful->len;
        dice.low = need;
        dice.label = gd_phrase(run, "%s (%s)", label, gd_format(run, "%d+", need));
        if (need == 1) {
            land(run, handful, dice.count); /* no die can miss */
        } else if (dice.count > 0) {
            int hits = gd_roll(run, &dice).value;
            share_hits(run, handful, MIN(hits, dice.count)); /* the GM may have added dice */
        }
    }
}

void rio_roll_blows(GdRun *run, const GPtrArray *units, const GPtrArray *blows)
{
    GdDice dice = {.label = gd_phrase(run, "Melee dice of %s", rio_titles(run, units)),
                   .whose = units->pdata[0]};

    if (gd_run_call(run)->handfuls)
        roll_by_handful(run, dice, blows);
    else
        roll_by_figure(run, dice, blows);
}
