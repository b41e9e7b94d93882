#include "distance.h"

#include "error.h"

#define CENTIMETRES_PER_INCH 2.54

static GdTape preferred_tape;

void gd_tape_set(GdTape tape)
{
    preferred_tape = tape;
}

GdTape gd_tape_get(void)
{
    return preferred_tape;
}

static gboolean is_yards(GdScale scale)
{
    return scale == GD_SCALE_YARD_TO_INCH || scale == GD_SCALE_YARD_TO_CENTIMETRE;
}

static gboolean rules_use_centimetres(GdScale scale)
{
    return scale == GD_SCALE_CENTIMETRES || scale == GD_SCALE_YARD_TO_CENTIMETRE;
}

static gboolean tape_uses_centimetres(GdScale scale)
{
    if (preferred_tape == GD_TAPE_AS_RULES)
        return rules_use_centimetres(scale);
    return preferred_tape == GD_TAPE_CENTIMETRES;
}

/* How many of the rules' units there are in a centimetre, or an inch, of table. */
static double units_in(GdScale scale, gboolean centimetre)
{
    if (centimetre == rules_use_centimetres(scale))
        return 1;
    return centimetre ? 1 / CENTIMETRES_PER_INCH : CENTIMETRES_PER_INCH;
}

/* 0 for a suffix that is no unit of these rules. */
static double units_in_suffix(const char *suffix, GdScale scale)
{
    static const char *const inches[] = {"\"", "″", "”", "''", "in", "inch", "inches", NULL};
    static const char *const yards[] = {"", "y", "yd", "yds", "yard", "yards", NULL};
    g_autofree char *unit = g_strstrip(g_ascii_strdown(suffix, -1));
    if (is_yards(scale) && g_strv_contains(yards, unit))
        return 1;
    if (!*unit)
        return units_in(scale, tape_uses_centimetres(scale));
    if (g_strv_contains(inches, unit))
        return units_in(scale, FALSE);
    return g_str_equal(unit, "cm") ? units_in(scale, TRUE) : 0;
}

gboolean gd_distance_parse(const char *typed, GdScale scale, int *hundredths)
{
    typed += strspn(typed, " ");
    g_autofree char *digits = g_strndup(typed, strspn(typed, "0123456789.,"));
    const char *comma = strchr(digits, ',');
    if (comma && strlen(comma) == 4) /* 1,200 could be a thousand and more */
        return FALSE;

    char *end;
    double units = units_in_suffix(typed + strlen(digits), scale);
    double value = g_ascii_strtod(g_strdelimit(digits, ",", '.'), &end) * units;
    if (end == digits || *end || units == 0 || value > GD_MAX_NUMBER)
        return FALSE;
    *hundredths = (int)(value * 100 + 0.5);
    return TRUE;
}

static char *decimal(double value, const char *format, const char *mark)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, format, value);
    char *fraction = strchr(digits, '.');
    *fraction++ = '\0';
    for (gsize length = strlen(fraction); length > 0 && fraction[length - 1] == '0'; length--)
        fraction[length - 1] = '\0';
    return g_strconcat(digits, *fraction ? mark : "", fraction, NULL);
}

char *gd_distance_format(int hundredths, GdScale scale)
{
    const char *mark = C_("decimal mark", ".");
    gboolean centimetres = tape_uses_centimetres(scale);
    double units = units_in(scale, centimetres);
    g_autofree char *number =
        decimal(hundredths / 100.0 / units, units == 1 ? "%.2f" : "%.1f", mark);
    g_autofree char *table = g_strconcat(number, centimetres ? " cm" : "″", NULL);
    if (!is_yards(scale))
        return g_steal_pointer(&table);

    g_autofree char *yards = decimal(hundredths / 100.0, "%.2f", mark);
    return g_strdup_printf(ngettext("%s yard (%s)", "%s yards (%s)", hundredths == 100 ? 1 : 2),
                           yards, table);
}

char *gd_distance_spell(int hundredths, GdScale scale)
{
    g_autofree char *number = decimal(hundredths / 100.0, "%.2f", ".");
    const char *unit = scale == GD_SCALE_CENTIMETRES ? "cm" : "in";
    return g_strconcat(number, is_yards(scale) ? "yd" : unit, NULL);
}

const char *gd_distance_unit(GdScale scale)
{
    if (is_yards(scale))
        return _("yards");
    return tape_uses_centimetres(scale) ? _("cm") : _("inches");
}
