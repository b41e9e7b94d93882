/* Any procedure with any inputs: a byte that picks the game, and the line of a call. What is done
 * must pass the audit, be readable by all, and be undone exactly. */
#include "any-call.h"
#include "fuzz.h"

static const char *const real_dice[] = {"1", "6,6", "3 4 5", "7hits", "11total", "-", "0", "1001"};

/* Every other byte picks the game in which the GM's tools have something to work on. */
static GdGame *game_for(guint8 pick)
{
    return pick % 2 ? fuzz_standing_game(pick / 2) : fuzz_furnished_game();
}

static void read_outcome(GdGame *game, const GdOutcome *outcome)
{
    g_autoptr(GError) error = NULL;
    gd_game_audit(game, &error);
    g_assert_no_error(error);
    GD_EACH (GdLine, line, outcome->trace)
        g_free(gd_line_render(line));
    g_autoptr(GdView) view = gd_view_new(game, outcome->effects->len % 2 ? NULL : "all", NULL);
    gd_status_free(gd_view_status(view));
}

static gboolean run(const uint8_t *data, size_t size)
{
    if (size < 2)
        return FALSE;
    /* Some inputs name a file, and none outside this folder is to be read. */
    g_autofree char *line = g_strdelimit(fuzz_text(data + 1, size - 1), "/", ' ');
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    if (!call || call->reroll)
        return FALSE;
    GdGame *game = game_for(data[0]);
    g_autoptr(GdOutcome) tried = gd_game_try(game, call);
    g_free(tried->need ? gd_need_describe(tried->need) : gd_text_render(tried->message));
    if (tried->verdict != GD_DONE || !fuzz_one_in(4, data, size))
        return tried->verdict == GD_DONE;

    gint64 entry = gd_game_undo_entry(game);
    g_autofree char *dump = gd_state_dump(gd_game_state(game));
    g_autoptr(GdOutcome) outcome = gd_game_do(game, call);
    if (outcome->verdict == GD_DONE)
        read_outcome(game, outcome);
    if (fuzz_one_in(64, data, size))
        fuzz_use(game);
    fuzz_take_back(game, entry, dump);
    return TRUE;
}

static void add_seed(GPtrArray *seeds, guint pick, const GdProcedure *procedure, GdRandom *random)
{
    g_autoptr(GdCall) call = test_any_call(game_for(pick), procedure, random);
    g_autofree char *line = gd_call_to_line(call);
    fuzz_seed_text(seeds, "%c%s", pick, line);
}

static void seed(GPtrArray *seeds)
{
    g_auto(GStrv) lines = test_tour_lines();
    for (char **line = lines; *line; line++)
        fuzz_seed_text(seeds, "\2%s --overrule", *line);
    GdRandom random = {1};
    const GdRules *common = gd_game_rules(fuzz_furnished_game());
    for (guint pick = 1; pick < 2 * fuzz_shipped_count(); pick += 2)
        GD_EACH (GdProcedure, procedure, gd_game_rules(game_for(pick))->procedures)
            if (procedure->group == GD_GROUP_PLAY || !gd_rules_procedure(common, procedure->id))
                add_seed(seeds, pick, procedure, &random);
}

static void change_input(GdGame *game, GdCall *call, const GdProcedure *procedure, GRand *random)
{
    int count = 0;
    while (procedure->inputs && procedure->inputs[count].id)
        count++;
    if (count == 0)
        return;
    const GdInput *input = &procedure->inputs[g_rand_int_range(random, 0, count)];
    const char *old = gd_call_get(call, input->id);
    g_autofree char *value =
        g_rand_boolean(random) ? test_any_value(game, call, input, &(GdRandom){g_rand_int(random)})
                               : fuzz_mutate_text(old ? old : "", random);
    gd_call_set(call, input->id, value);
}

static size_t mutate(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    g_autofree char *old = size > 1 ? fuzz_text(data + 1, size - 1) : NULL;
    g_autoptr(GdCall) call = old ? gd_call_parse(old, NULL) : NULL;
    if (!call || seed % 8 == 0)
        return LLVMFuzzerMutate(data, size, room);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GdGame *game = game_for(data[0]);
    const GPtrArray *all = gd_game_rules(game)->procedures;
    const GdProcedure *procedure = gd_rules_procedure(gd_game_rules(game), call->procedure);
    if (!procedure || seed % 8 == 4) {
        procedure = all->pdata[g_rand_int_range(random, 0, (gint32)all->len)];
        gd_call_free(call);
        call = test_any_call(game, procedure, &(GdRandom){seed});
    }
    if (seed % 16 == 5)
        gd_call_add_dice(call, real_dice[g_rand_int_range(random, 0, G_N_ELEMENTS(real_dice))]);
    else if (seed % 32 == 6)
        gd_call_bend(call, (GdBend){1, g_rand_int_range(random, -9, 9), (int)(seed / 32 % 5) - 2});
    else
        change_input(game, call, procedure, random);
    g_autofree char *line = gd_call_to_line(call);
    size = MIN(strlen(line), room - 1);
    memcpy(data + 1, line, size);
    return size + 1;
}

const FuzzTarget fuzz_procedure = {"procedure", run, seed, mutate};
