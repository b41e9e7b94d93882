#include "code-page.h"

#include <uchardet.h>

#define SAMPLE_BYTES 65536
#define AMPLE_EVIDENCE 40 /* bytes beyond ASCII; with fewer, uchardet is often wrong */

/* In UTF-16, every separator and digit has a zero byte on the same side. */
static const char *unmarked_utf16(const char *data, gsize size)
{
    gsize zeros[2] = {0, 0};
    size = MIN(size, SAMPLE_BYTES);
    for (gsize i = 0; i < size; i++)
        zeros[i % 2] += data[i] == 0;
    if (zeros[1] > size / 10 && zeros[1] > 4 * zeros[0])
        return "UTF-16LE";
    return zeros[0] > size / 10 && zeros[0] > 4 * zeros[1] ? "UTF-16BE" : NULL;
}

/* The words that have bytes beyond ASCII: the rest would only drown them. */
static GString *take_sample(const char *data, gsize size, gsize *evidence)
{
    GString *sample = g_string_new(NULL);
    gsize start = 0, high = 0;
    for (gsize i = 0; i <= size && sample->len < SAMPLE_BYTES; i++) {
        if (i < size && !strchr(",;\t\r\n\"", data[i])) {
            high += (guchar)data[i] >= 0x80;
            continue;
        }
        if (high && i - start < SAMPLE_BYTES)
            g_string_append_c(g_string_append_len(sample, data + start, (gssize)(i - start)), ' ');
        *evidence += high;
        start = i + 1;
        high = 0;
    }
    return sample;
}

static gboolean is_cased(gunichar c)
{
    return g_unichar_isupper(c) || g_unichar_islower(c);
}

/* How unlike real writing it is for `c` to stand between those two. */
static int oddness(gunichar before, gunichar c, gunichar after)
{
    gboolean beside = g_unichar_isalpha(before) || g_unichar_isalpha(after);
    gboolean inside = g_unichar_isalpha(before) && g_unichar_isalpha(after);
    if (g_unichar_iscntrl(c) || g_unichar_type(c) == G_UNICODE_PRIVATE_USE)
        return 5;
    if (g_unichar_isspace(c) || g_utf8_strchr("’–—", -1, c))
        return 0;
    if (g_utf8_strchr("‘“”„«»…°ºª", -1, c))
        return inside ? 2 : 0;
    if (!g_unichar_isalpha(c))
        return beside ? 2 : 0;
    GUnicodeScript script = g_unichar_get_script(c);
    int odd = g_unichar_islower(before) && g_unichar_isupper(c) ? 2 : 0;
    odd += is_cased(before) && g_unichar_get_script(before) != script ? 2 : 0;
    odd += is_cased(after) && g_unichar_get_script(after) != script ? 2 : 0;
    odd += script == G_UNICODE_SCRIPT_LATIN && inside && before >= 0x80 && after >= 0x80;
    return odd + (g_unichar_iswide_cjk(c) == FALSE && script == G_UNICODE_SCRIPT_KATAKANA);
}

static int rate(const GString *sample, const char *encoding)
{
    g_autofree char *text =
        g_convert(sample->str, (gssize)sample->len, "UTF-8", encoding, NULL, NULL, NULL);
    if (!text || !g_utf8_validate(text, -1, NULL))
        return G_MAXINT;
    int odd = 0;
    gunichar before = ' ';
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c >= 0x80)
            odd += oddness(before, c, g_utf8_get_char(g_utf8_next_char(at)));
        before = c;
    }
    return odd;
}

static char *ask_uchardet(const GString *sample)
{
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, sample->str, sample->len);
    uchardet_data_end(detector);
    const char *name = uchardet_get_charset(detector);
    /* Windows writes supersets of these. */
    if (g_str_equal(name, "SHIFT_JIS"))
        name = "CP932";
    else if (!*name || g_str_equal(name, "ISO-8859-1"))
        name = "WINDOWS-1252";
    char *copy = g_strdup(name);
    uchardet_delete(detector);
    return copy;
}

/* A roster has few words to go by, so uchardet's answer has to beat the common code pages. */
char *gd_code_page_guess(const char *data, gsize size)
{
    if (unmarked_utf16(data, size))
        return g_strdup(unmarked_utf16(data, size));
    gsize evidence = 0;
    g_autoptr(GString) sample = take_sample(data, size, &evidence);
    g_autofree char *detected = ask_uchardet(sample);
    const char *candidates[] = {evidence >= AMPLE_EVIDENCE ? detected : "WINDOWS-1252",
                                "WINDOWS-1252",
                                "WINDOWS-1250",
                                detected,
                                "WINDOWS-1251",
                                "MACINTOSH",
                                "CP932",
                                "GB18030",
                                "CP949",
                                "CP850"};
    const char *best = "ISO-8859-1";
    int least = G_MAXINT;
    for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++) {
        int odd = rate(sample, candidates[i]);
        if (odd < least) {
            least = odd;
            best = candidates[i];
        }
    }
    return g_strdup(best);
}
