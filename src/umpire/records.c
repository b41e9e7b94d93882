#include "records.h"

#define MAX_RECORDS 1000 /* of one type */
#define LONGEST_NAME 100
#define LONGEST_CHOICE 60

GPtrArray *gd_records(const GdState *state, const char *type)
{
    GPtrArray *records = g_ptr_array_new();
    GD_EACH (GdThing, record, gd_state_all(state, GD_KIND_RECORD)) {
        if (gd_is(record, FACT_TYPE, type) && strchr(record->id, '.'))
            g_ptr_array_add(records, record);
    }
    return records;
}

GPtrArray *gd_run_records(GdRun *run, const char *type)
{
    return gd_keep(run, gd_records(gd_run_state(run), type), (GDestroyNotify)g_ptr_array_unref);
}

const char *gd_record_key(const GdThing *record)
{
    return strchr(record->id, '.') + 1;
}

const char *gd_record_text(GdRun *run, const GdThing *record, const char *key)
{
    return gd_keep(run, gd_thing_text(record, key), g_free);
}

gboolean gd_record_has_just_come(const GdThing *record)
{
    return gd_has(record, FACT_CAME) &&
           gd_get_int(record, FACT_CAME) == gd_get_int(gd_state_game(record->state), FACT_TURN);
}

static int key_number(const GdThing *record)
{
    int number = 0;
    gd_parse_int(gd_record_key(record), &number);
    return number;
}

static int due_turn(const GdThing *record)
{
    return gd_has(record, FACT_DUE) ? gd_get_int(record, FACT_DUE) : GD_MAX_FACT;
}

static int compare_turns(gconstpointer a, gconstpointer b)
{
    const GdThing *first = *(GdThing *const *)a, *second = *(GdThing *const *)b;
    if (due_turn(first) != due_turn(second))
        return due_turn(first) - due_turn(second);
    return key_number(first) - key_number(second);
}

void gd_records_sort_by_turn(GPtrArray *records)
{
    g_ptr_array_sort(records, compare_turns);
}

static GdThing *add(GdRun *run, const char *type, const char *key, const char *audience,
                    GError **error)
{
    if (gd_run_records(run, type)->len >= MAX_RECORDS) {
        gd_fail(error, _("A game holds %d of these at most."), MAX_RECORDS);
        return NULL;
    }
    int last_position = gd_state_next_position(gd_run_state(run)) - 1;
    GdThing *record = gd_create(run, GD_KIND_RECORD, gd_format(run, "%s.%s", type, key), NULL);
    gd_set_text(run, record, FACT_TYPE, type);
    gd_set_text(run, record, FACT_AUDIENCE, audience);
    if (audience) {
        /* A secret takes no position of its own, which would leave a gap in the others'. */
        gd_set_int(run, record, FACT_POSITION, last_position);
        gd_state_restore_position(gd_run_state(run), last_position + 1);
    }
    return record;
}

/* Its words with one `gap` between each. */
static char *join_words(const char *words, const char *gap)
{
    g_auto(GStrv) parts = g_strsplit_set(words ? words : "", " \t\n", -1);
    GString *joined = g_string_new(NULL);
    for (char **part = parts; *part; part++) {
        if (**part)
            g_string_append_printf(joined, "%s%s", joined->len > 0 ? gap : "", *part);
    }
    return g_string_free(joined, FALSE);
}

static const char *key_for(GdRun *run, const char *name)
{
    g_autofree char *hyphenated = join_words(name, "-");
    return gd_keep(run, g_utf8_strdown(hyphenated, -1), g_free);
}

GdThing *gd_record_named(GdRun *run, const char *type, const char *name)
{
    return gd_state_find(gd_run_state(run), gd_format(run, "%s.%s", type, key_for(run, name)));
}

GdThing *gd_record_add_named(GdRun *run, const char *type, const char *name, const char *audience,
                             GError **error)
{
    g_autofree char *tidy = join_words(name, " ");
    GdThing *record = NULL;
    if (!*tidy || g_utf8_strlen(tidy, -1) > LONGEST_NAME)
        gd_fail(error, _("A name has 1 to %d letters."), LONGEST_NAME);
    else if (gd_record_named(run, type, tidy))
        gd_fail(error, _("The name “%s” is taken already."), tidy);
    else
        record = add(run, type, key_for(run, tidy), audience, error);
    gd_set_text(run, record, FACT_NAME, tidy);
    return record;
}

GdThing *gd_record_add_numbered(GdRun *run, const char *type, GError **error)
{
    int highest = 0;
    GD_EACH (GdThing, record, gd_run_records(run, type))
        highest = MAX(highest, key_number(record));
    return add(run, type, gd_format(run, "%d", highest + 1), GD_AUDIENCE_GM, error);
}

static char *mark_key(const GdThing *record)
{
    return g_strconcat(FACT_AWAITS_PREFIX, record->id, NULL);
}

void gd_record_await(GdRun *run, const GdThing *record, GdThing *thing)
{
    g_autofree char *key = mark_key(record);
    gd_set_flag(run, thing, key, TRUE);
}

GPtrArray *gd_record_awaited_by(const GdThing *record, guint kinds)
{
    g_autofree char *key = mark_key(record);
    GPtrArray *things = g_ptr_array_new();
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        if (!(kinds & GD_KIND_BIT(kind)) ||
            (kind == GD_KIND_UNIT && !gd_has(record, FACT_EVENT_BRINGS)))
            continue;
        GD_EACH (GdThing, thing, gd_state_all(record->state, kind)) {
            if (gd_has(thing, key))
                g_ptr_array_add(things, thing);
        }
    }
    return things;
}

GdThing *gd_record_reader(const GdThing *record)
{
    g_autoptr(GPtrArray) readers = gd_record_awaited_by(record, GD_READERS);
    return readers->len > 0 ? readers->pdata[0] : NULL;
}

void gd_record_remove(GdRun *run, GdThing *record)
{
    if (!record)
        return;
    g_autofree char *key = mark_key(record);
    g_autoptr(GPtrArray) things =
        gd_record_awaited_by(record, GD_READERS | GD_KIND_BIT(GD_KIND_UNIT));
    GD_EACH (GdThing, thing, things)
        gd_unset(run, thing, key);
    gd_remove(run, record);
}

static const char *choice_label(GdRun *run, const GdThing *record)
{
    if (gd_get_text(record, FACT_NAME))
        return gd_format(run, "%s", gd_get_text(record, FACT_NAME));
    g_autofree char *plain = gd_text_render(gd_record_text(run, record, FACT_WORDS));
    g_autofree char *words = join_words(plain, " ");
    if (g_utf8_strlen(words, -1) <= LONGEST_CHOICE)
        return gd_format(run, "%s", words);
    *g_utf8_offset_to_pointer(words, LONGEST_CHOICE) = '\0';
    return gd_format(run, "%s…", words);
}

void gd_record_choices(GdRun *run, const GdInput *input, GArray *choices)
{
    GD_EACH (GdThing, record, gd_run_records(run, input->id)) {
        GdChoice choice = {gd_record_key(record), choice_label(run, record)};
        g_array_append_val(choices, choice);
    }
}

GdThing *gd_in_record(GdRun *run, const char *type)
{
    const char *key = gd_in_text(run, type);
    return key ? gd_state_find(gd_run_state(run), gd_format(run, "%s.%s", type, key)) : NULL;
}

gboolean gd_record_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return gd_run_records(run, procedure->inputs[0].id)->len > 0;
}

void gd_append_text(GString *texts, const char *gap, char *text)
{
    g_string_append_printf(texts, "%s%s", texts->len > 0 ? gap : "", text);
    g_free(text);
}

gboolean gd_is_preparing(const GdState *state)
{
    return gd_state_is_draft(state) || gd_is(gd_state_game(state), FACT_PHASE, GD_PHASE_BETWEEN);
}

gboolean gd_require_battle(GdRun *run)
{
    if (gd_state_is_draft(gd_run_state(run)))
        return gd_refuse(run, "This scenario is still being prepared. Start a game from it first.");
    return !gd_is_preparing(gd_run_state(run)) || gd_refuse(run, "The battle is over.");
}

gboolean gd_passes(GdRun *run, GError *error)
{
    return error ? gd_refuse_error(run, error) : gd_is_running(run);
}

const char *gd_present_game_number(GdRun *run, const GdInput *input)
{
    return gd_format(run, "%d", gd_get_int(gd_run_game(run), input->data));
}

void gd_set_game_number(GdRun *run, const char *key, int number)
{
    gd_set(run, gd_run_game(run), key, number ? GD_NUMBER(number) : GD_NO_VALUE);
}

void gd_set_game_numbers(GdRun *run)
{
    for (const GdInput *input = gd_run_procedure(run)->inputs; input->id; input++) {
        if (input->suggest == gd_present_game_number)
            gd_set_game_number(run, input->data, gd_in_int(run, input->id));
    }
}
