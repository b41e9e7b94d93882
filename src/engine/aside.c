#include "aside.h"

#include "run-private.h"

/* Until its first use it is the open generator's state, inverted to give other dice. */
static guint64 stored_state(const GdThing *game)
{
    const char *own = gd_get_text(game, FACT_SECRET_GENERATOR);
    const char *open = gd_get_text(game, FACT_GENERATOR);
    if (own)
        return g_ascii_strtoull(own, NULL, 16);
    return ~g_ascii_strtoull(open ? open : "0", NULL, 16);
}

int gd_aside(GdRun *run, int (*step)(GdRun *run, gconstpointer data), gconstpointer data)
{
    GdThing *game = gd_run_game(run);
    GdRandom open = run->random;
    gboolean open_used = run->random_used;
    const char *audience = gd_audience(run, GD_AUDIENCE_GM);
    run->random.state = stored_state(game);
    run->random_used = TRUE;

    int result = step(run, data);

    gd_set_text(run, game, FACT_SECRET_GENERATOR,
                gd_format(run, "%" G_GINT64_MODIFIER "x", run->random.state));
    run->random = open;
    run->random_used = open_used;
    gd_audience(run, audience);
    return result;
}
