/* Random procedures must have the odds that come from playing out every face of every die. */
#include "engine.h"
#include "odds.h"
#include "pack-support.h"
#include "random.h"

#define GAMES 4
#define PROCEDURES 25 /* in each */
#define MOST_DICE 64  /* on one path */
#define MOST_PATHS 600

typedef struct {
    GdRandom random;
    GString *xml;
    int names; /* r0 to r(names - 1) can be read */
} Writer;

static int below(Writer *writer, int bound)
{
    return gd_random_below(&writer->random, bound);
}

/* A # becomes an earlier result, a ~ a small number, and an @ the name of a result to write. */
static void write_form(Writer *writer, const char *form)
{
    int names = writer->names;
    for (const char *at = form; *at; at++) {
        if (*at == '#') {
            g_string_append_printf(writer->xml, "r%d", below(writer, names));
        } else if (*at == '~') {
            g_string_append_printf(writer->xml, "%d", 1 + below(writer, 3));
        } else if (*at == '@') {
            int name = below(writer, 4) ? writer->names++ : below(writer, names);
            g_string_append_printf(writer->xml, "r%d", name);
        } else {
            g_string_append_c(writer->xml, *at);
        }
    }
}

static void write_steps(Writer *writer, int count, int depth)
{
    static const char *const steps[] = {
        "<roll id='@' die='D2'/>",
        "<roll id='@' die='D3' when='# above ~'/>",
        "<roll id='@' die='D10' plus='-~'/>",
        "<pool id='@' die='D2' dice='min(#, 2)' at-least='2' reroll='misses'/>",
        "<save id='@' die='D3' at-most='~' reroll='ones' fails-on='3'/>",
        "<roll id='p' die='D2' dice='2'/><let id='@' is='p.highest + p.doubles'/>",
        "<test id='t' die='D3' at-least='#'/><let id='@' is='t.margin + #'/>",
        "<let id='@' is='# + #'/>",
        "<let id='@' is='band(~ - #) + (# - ~ at most #)'/>",
        "<let id='@' is='unit.score + (# is ~)'/>",
        "<add what='unit.score' amount='#'/>",
        "<lose who='target' figures='D2' when='# below ~'/>",
        "<call id='@' procedure='sub' n='#'/>",
        "<finish when='# is 3'/>",
        "<say>{#}</say>",
    };
    static const char *const blocks[][2] = {
        {"<if when='# at least ~'>", "</if><else><let id='@' is='# + 1'/></else>"},
        {"<repeat times='min(#, 2)'>", "</repeat>"},
        {"<repeat times='2' until='# above ~'>", "</repeat>"},
        {"<each-side id='s' where='#'>", "</each-side>"},
    };
    for (int i = 0; i < count; i++) {
        if (depth > 0 || below(writer, 4)) {
            write_form(writer, steps[below(writer, G_N_ELEMENTS(steps))]);
            continue;
        }
        const char *const *block = blocks[below(writer, G_N_ELEMENTS(blocks))];
        write_form(writer, block[0]);
        write_steps(writer, 2, depth + 1);
        write_form(writer, block[1]);
    }
}

/* An odometer of faces, which each run reads from the start. */
typedef struct {
    int sides[MOST_DICE], side[MOST_DICE];
    int used, known;
} Faces;

static gboolean next_faces(gpointer data, const GdDice *dice, int *faces)
{
    Faces *all = data;
    for (int i = 0; i < dice->count; i++, all->used++) {
        g_assert_cmpint(all->used, <, MOST_DICE);
        if (all->used == all->known)
            all->side[all->known++] = 0;
        all->sides[all->used] = dice->sides;
        faces[i] = all->side[all->used] + 1;
    }
    return TRUE;
}

/* Takes the chance of each path from what the odds gave. FALSE if the paths are too many. */
static gboolean play_out(GdGame *game, const GdCall *call, const GPtrArray *spreads)
{
    Faces faces = {0};
    GdOracle oracle = {next_faces, .data = &faces};
    GdContext context = gd_game_context(game);
    context.oracle = &oracle;
    for (int paths = 0; paths < MOST_PATHS; paths++) {
        faces.used = 0;
        g_autoptr(GdOutcome) outcome = gd_engine_run(&context, call);
        double chance = 1;
        for (int i = 0; i < faces.used; i++)
            chance /= faces.sides[i];
        GD_EACH (GdSpread, spread, spreads) {
            GdValue value = gd_outcome_measure(outcome, spread->id);
            GdValueChance *entry = (GdValueChance *)(gpointer)spread->chances->data;
            guint at = 0;
            while (!gd_value_equal(entry[at].value, value.type ? value : GD_TEXT(GD_ODDS_NONE)))
                g_assert_cmpuint(++at, <, spread->chances->len);
            entry[at].chance -= chance;
        }
        while (faces.known > 0 && ++faces.side[faces.known - 1] == faces.sides[faces.known - 1])
            faces.known--;
        if (faces.known == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean compare(GdGame *game, int number)
{
    g_autofree char *line = g_strdup_printf("p%d unit=a target=z", number);
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdOdds) odds = gd_odds_new(view, call, GD_ODDS_THOROUGH);
    gd_odds_finish(odds);
    g_assert_null(gd_odds_refusal(odds));
    g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);
    if (!play_out(game, call, spreads))
        return FALSE;
    GD_EACH (GdSpread, spread, spreads)
        for (guint i = 0; i < spread->chances->len; i++)
            g_assert_cmpfloat_with_epsilon(g_array_index(spread->chances, GdValueChance, i).chance,
                                           0, 1e-12);
    return TRUE;
}

static void test_random_procedures(void)
{
    Writer writer = {.random = {15}};
    int compared = 0, games = g_test_thorough() ? 50 * GAMES : GAMES;
    for (int round = 0; round < games; round++) {
        g_autoptr(GString) xml = writer.xml = g_string_new(
            "<phase id='p'/><stat id='score' min='-999'/>"
            "<chart id='band'><row to='-3'>0</row><row to='0'>2</row><row from='1'>1</row></chart>"
            "<routine id='sub'><input id='n'/><roll id='d' die='D2'/><finish with='n' when='d is "
            "1'/>"
            "<roll id='e' die='D2'/><finish with='e'/></routine>");
        gsize starts[PROCEDURES + 1];
        for (int i = 0; i < PROCEDURES; i++) {
            starts[i] = xml->len;
            writer.names = 1;
            g_string_append_printf(xml,
                                   "<procedure id='p%d'><input id='unit'/>"
                                   "<input id='target' type='enemy'/><roll id='r0' die='D3'/>",
                                   i);
            write_steps(&writer, 5, 0);
            write_form(&writer, "<report id='x' is='#'/><report id='y' is='# + # above ~'/>"
                                "<report id='z' is='unit.score - target.figures'/></procedure>");
        }
        starts[PROCEDURES] = xml->len;
        g_autoptr(GdGame) game = test_game(pack_scenario(xml->str), NULL);
        for (int i = 0; i < PROCEDURES; i++) {
            g_test_message("%.*s", (int)(starts[i + 1] - starts[i]), xml->str + starts[i]);
            compared += compare(game, i);
        }
    }
    g_test_message("%d procedures compared", compared);
    g_assert_cmpint(compared, >, games * PROCEDURES / 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/merged-odds/random-procedures", test_random_procedures);
    return g_test_run();
}
