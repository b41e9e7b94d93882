/* Writing messages into texts, and rendering them. A message is OPEN, a letter for its kind, its
 * parts with NEXT between them, and CLOSE. */
#include "text.h"

#include "rewording.h"

#define OPEN '\002'
#define CLOSE '\003'
#define NEXT '\037'

enum { FORMAT = 'm', COUNT = 'n', LABEL = 'l', DISTANCE = 'd', SECRET = 's' };

/* Texts come from files too, so rendering is bounded. */
#define MAX_DEPTH 24
#define MAX_PARTS 24
#define MAX_RENDERED ((gsize)1 << 20)

char *gd_msg_valist(const char *format, va_list args)
{
    GString *text = g_string_sized_new(96);
    g_string_append_c(text, OPEN);
    g_string_append_c(text, FORMAT);
    g_string_append(text, format);
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 1, '%')) {
        at += at[1] == '+' ? 2 : 1;
        if (*at == '%')
            continue;
        g_assert(*at == 's' || *at == 'd');
        g_string_append_c(text, NEXT);
        if (*at == 'd') {
            char digits[16];
            g_snprintf(digits, sizeof digits, "%d", va_arg(args, int));
            g_string_append(text, digits);
        } else {
            const char *argument = va_arg(args, const char *);
            g_string_append(text, argument ? argument : "");
        }
    }
    g_string_append_c(text, CLOSE);
    return g_string_free(text, FALSE);
}

char *gd_msg(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = gd_msg_valist(format, args);
    va_end(args);
    return text;
}

char *gd_msg_count(const char *singular, const char *plural, int count)
{
    return g_strdup_printf("%c%c%s%c%s%c%d%c", OPEN, COUNT, singular, NEXT, plural, NEXT, count,
                           CLOSE);
}

char *gd_msg_label(const char *label)
{
    if (!label || !*label)
        return g_strdup("");
    return g_strconcat((char[]){OPEN, LABEL, 0}, label, (char[]){CLOSE, 0}, NULL);
}

char *gd_msg_distance(int hundredths, GdScale scale)
{
    return g_strdup_printf("%c%c%d%c%d%c", OPEN, DISTANCE, hundredths, NEXT, (int)scale, CLOSE);
}

char *gd_msg_secret(const char *audience, const char *text)
{
    return g_strdup_printf("%c%c%s%c%s%c", OPEN, SECRET, audience, NEXT, text, CLOSE);
}

char *gd_text_next_secret(const char **text)
{
    const char *start = *text ? strstr(*text, (char[]){OPEN, SECRET, 0}) : NULL;
    if (!start)
        return NULL;
    start += 2;
    *text = start + strcspn(start, (char[]){NEXT, 0});
    return g_strndup(start, *text - start);
}

/* Our own printf: a stored format must never reach the C library's. Translations may number
 * their arguments, as in %2$s. */
static void fill(GString *out, const char *format, char **arguments, int count)
{
    int next = 0;
    for (const char *at = format; *at && out->len < MAX_RENDERED; at++) {
        if (*at != '%' || at[1] == '%') {
            at += *at == '%';
            g_string_append_c(out, *at);
            continue;
        }
        const char *spec = at + 1;
        int index = next;
        if (g_ascii_isdigit(spec[0]) && spec[1] == '$') {
            index = spec[0] - '1';
            spec += 2;
        }
        gboolean with_sign = *spec == '+';
        spec += with_sign;
        if ((*spec != 's' && *spec != 'd') || index < 0 || index >= count) {
            g_string_append_c(out, '%');
            continue;
        }
        if (with_sign && arguments[index][0] != '-')
            g_string_append_c(out, '+');
        g_string_append(out, arguments[index]);
        next++;
        at = spec;
    }
}

/* "Lancers 7" is translated by its stem, since units are numbered as they are made. */
static void append_label(GString *out, char *label)
{
    const char *translated = gd_label(label);
    char *space = strrchr(label, ' ');
    if (translated == label && space && space[1] && !space[1 + strspn(space + 1, "0123456789")]) {
        *space = '\0';
        g_string_append_printf(out, "%s %s", gd_label(label), space + 1);
    } else {
        g_string_append(out, translated);
    }
}

static void append_message(GString *out, char kind, char **parts, int count, gboolean translate)
{
    int first = 0, second = 0;
    if (kind == FORMAT) {
        fill(out, translate ? gd_label(parts[0]) : parts[0], parts + 1, count - 1);
    } else if (kind == COUNT && count == 3 && *parts[0]) {
        gd_parse_int(parts[2], &first);
        fill(out, translate ? ngettext(parts[0], parts[1], ABS(first)) : parts[ABS(first) != 1],
             parts + 2, 1);
    } else if (kind == DISTANCE && count == 2 && gd_parse_int(parts[1], &second)) {
        first = (int)CLAMP(g_ascii_strtoll(parts[0], NULL, 10), -G_MAXINT, G_MAXINT);
        g_autofree char *distance =
            translate ? gd_distance_format(first, second) : gd_distance_spell(first, second);
        g_string_append(out, distance);
    } else if (kind == SECRET) {
        g_string_append(out, parts[count - 1]);
    } else if (!translate) {
        g_string_append(out, parts[0]);
    } else {
        append_label(out, parts[0]);
    }
}

static const char *render_part(GString *out, const char *at, int depth, gboolean translate);

/* `at` is just past OPEN. Returns what follows CLOSE. */
static const char *render_message(GString *out, const char *at, int depth, gboolean translate)
{
    char kind = *at;
    if (!g_ascii_isalpha(kind))
        return at;

    char *parts[MAX_PARTS];
    int count = 0;
    do {
        GString *part = g_string_new(NULL);
        at = render_part(part, at + 1, depth, translate);
        parts[count++] = g_string_free(part, FALSE);
    } while (*at == NEXT && count < MAX_PARTS);

    if (out->len < MAX_RENDERED)
        append_message(out, kind, parts, count, translate);
    for (int i = 0; i < count; i++)
        g_free(parts[i]);
    return *at ? at + 1 : at;
}

/* Stops at the NEXT or CLOSE of the enclosing message, or at the end. */
static const char *render_part(GString *out, const char *at, int depth, gboolean translate)
{
    for (;;) {
        gsize plain = strcspn(at, (char[]){OPEN, CLOSE, NEXT, 0});
        g_string_append_len(out, at, (gssize)plain);
        at += plain;
        if (*at != OPEN)
            return at;
        at = depth < MAX_DEPTH ? render_message(out, at + 1, depth + 1, translate) : at + 1;
    }
}

static char *render(const char *text, gboolean translate)
{
    GString *out = g_string_new(NULL);
    const char *at = render_part(out, text ? text : "", 0, translate);
    while (*at)
        at = render_part(out, at + 1, 0, translate);
    if (out->len >= MAX_RENDERED) { /* may have been cut inside a character */
        g_autofree char *cut = g_string_free(out, FALSE);
        return g_utf8_make_valid(cut, -1);
    }
    return g_string_free(out, FALSE);
}

char *gd_text_render(const char *text)
{
    return render(text, TRUE);
}

char *gd_text_reword(const char *text, const char *(*reword)(const char *english))
{
    GString *out = g_string_new(NULL);
    for (const char *at = text ? text : ""; *at;) {
        if (at[0] != OPEN || (at[1] != FORMAT && at[1] != LABEL)) {
            g_string_append_c(out, *at++);
            continue;
        }
        gsize length = strcspn(at + 2, (char[]){OPEN, CLOSE, NEXT, 0});
        g_autofree char *english = g_strndup(at + 2, length);
        g_string_append_len(out, at, 2);
        g_string_append(out, reword(english));
        at += 2 + length;
    }
    return g_string_free(out, FALSE);
}

char *gd_text_render_as_written(const char *text)
{
    return render(text, FALSE);
}
