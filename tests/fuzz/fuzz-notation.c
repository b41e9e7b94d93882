/* The small things that are typed in a field: dice, distances, ranges, sizes, rows of a table,
 * weapons, counters and the like. What can be spelt again must read back the same. */
#include "cards.h"
#include "counter-spec.h"
#include "fuzz.h"
#include "kit.h"
#include "notation.h"
#include "pack/public.h"
#include "paper.h"
#include "table-rows.h"
#include "timing.h"

static const GdChoice items[] = {{"rifle", "Rifle"}, {"lmg", "Light machine gun"}, {NULL}};

static gboolean read_dice(const char *text)
{
    GdDiceNotation dice;
    gd_timing_parse(text, &(GdTiming){0});
    g_assert_cmpuint(gd_dice_term_length(text), <=, strlen(text));
    g_free(gd_dice_spell(text));
    if (!gd_dice_notation_parse(text, &dice) || !gd_dice_notation_check(&dice, NULL))
        return FALSE;
    g_autofree char *spelt = gd_dice_notation_spell(&dice);
    if (dice.counted)
        return TRUE;
    g_assert_true(gd_dice_notation_parse(spelt, &dice));
    g_autofree char *again = gd_dice_notation_spell(&dice);
    g_assert_cmpstr(again, ==, spelt);
    return TRUE;
}

static gboolean read_distance(const char *text, GdScale scale)
{
    int distance = 0, again = 0;
    if (!gd_distance_parse(text, scale, &distance))
        return FALSE;
    g_free(gd_distance_format(distance, scale));
    g_autofree char *spelt = gd_distance_spell(distance, scale);
    g_assert_true(gd_distance_parse(spelt, scale, &again));
    g_assert_cmpint(again, ==, distance);
    return TRUE;
}

static gboolean read_rows(const char *text)
{
    g_autofree char *clean = gd_text_clean(text);
    g_autoptr(GArray) rows = gd_table_rows_parse(clean, NULL, NULL);
    if (!rows)
        return FALSE;
    g_free(gd_table_rows_dice(rows));
    g_autofree char *spelt = gd_table_rows_spell(rows);
    g_autoptr(GArray) again = gd_table_rows_parse(spelt, NULL, NULL);
    g_assert_true(again && again->len == rows->len);
    return TRUE;
}

static gboolean read_kit(const char *text, gboolean keywords)
{
    g_autoptr(GArray) kit = gd_kit_parse(items, text, NULL);
    g_array_unref(gd_kit_read(items, text));
    if (!kit)
        return FALSE;
    g_autofree char *spelt = gd_kit_spell(kit, keywords);
    g_autoptr(GArray) again = gd_kit_read(items, spelt);
    g_assert_cmpint(gd_kit_count(again, items), ==, gd_kit_count(kit, items));
    return TRUE;
}

static void read_as_declared(const char *text, guint pick)
{
    const GdRules *rules = gd_game_rules(fuzz_standing_game(pick));
    GD_EACH (GdOption, option, rules->options)
        g_free(gd_option_parse(option, text, NULL));
    GD_EACH (GdField, field, rules->fields) {
        GdValue value = GD_NO_VALUE;
        if (gd_field_parse(field, text, &value, NULL))
            g_free(gd_field_describe(field, value));
        gd_value_clear(&value);
    }
}

static void read_the_rest(const char *text, guint pick)
{
    gd_parse_number(text, &(int){0});
    gd_parse_switch(text, &(gboolean){0});
    gd_parse_range(text, &(GdRange){0});
    gd_card_parse(text);
    gd_line_kind_parse(text);
    gd_choice_parse(items, text, NULL);
    gd_paper_parse(text, &(GdPaper){0}, NULL);
    gd_size_parse(text, &(GdSize){0}, NULL);
    GdLabelWords words[] = {{text}, {.margin = text}, {.label = text}, {.pitch = text}};
    gd_label_sheet_parse(&words[pick % 4], &(GdLabelSheet){0}, NULL);
    GdBookCell cells[] = {{.max = 9}, {.words = items}, {.dice = TRUE}, {.sentence = TRUE}};
    g_free(gd_book_cell_parse(&cells[pick % 4], text, NULL));
    gd_call_free(gd_counter_spec_parse(text));
}

static gboolean run(const uint8_t *data, size_t size)
{
    /* A log's texts come from the file as they are, with their control codes. */
    g_autofree char *stored = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_free(gd_text_render(stored));

    g_autofree char *text = fuzz_text(data, size);
    guint pick = g_str_hash(text);
    read_the_rest(text, pick);
    if (fuzz_one_in(8, data, size))
        read_as_declared(text, pick / 8);
    return read_dice(text) + read_distance(text, pick % 4) + read_rows(text) +
               read_kit(text, pick % 2) >
           0;
}

static void seed(GPtrArray *seeds)
{
    g_auto(GStrv) samples = g_strsplit(
        "3d6+2|2d6+d8-1|d%|d66|2dA|4d6kh3|3d6!|2d6r1|10d6 4+|12.5|12,5in|30cm|60yd|1½\"|1 to 3|"
        "7 or more|over 12\"|<=2|96-00|3:2|10♠|kh|1.9x2.5cm|0.75in|letter|yes|8 rifle, lmg|"
        "2-4 Rain; 5 Fog; 6+ Clear|Rain\nFog|Fatigue 0-6|Morale: Steady/Shaken",
        "|", -1);
    for (char **sample = samples; *sample; sample++)
        fuzz_seed_text(seeds, "%s", *sample);
    g_autofree char *count = gd_msg_count("%d die", "%d dice", 2);
    g_autofree char *range = gd_msg_distance(1250, GD_SCALE_INCHES);
    g_autofree char *secret = gd_msg_secret("us", count);
    g_autofree char *message = gd_msg("%s at %s, %+d", secret, range, 1);
    fuzz_seed_text(seeds, "%s", message);
}

const FuzzTarget fuzz_notation = {"notation", run, seed};
