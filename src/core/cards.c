#include "cards.h"

#define SUIT(s)                                                                                    \
    "A" s, "2" s, "3" s, "4" s, "5" s, "6" s, "7" s, "8" s, "9" s, "10" s, "J" s, "Q" s, "K" s

static const char *const names[GD_DECK_SIZE] = {SUIT("S"), SUIT("H"), SUIT("C"), SUIT("D")};
static const char letters[] = "SHCD";
static const char *const symbols[] = {"♠", "♥", "♣", "♦"};

const char *gd_card_name(int index)
{
    return names[index];
}

/* The rank that `typed` begins with, or 0; `rest` is what follows it. */
static int read_rank(const char *typed, const char **rest)
{
    static const char ranks[] = "A23456789TJQK";
    gboolean ten = typed[0] == '1' && typed[1] == '0';
    int letter = ten ? 'T' : g_ascii_toupper(typed[0]);
    const char *found = letter ? strchr(ranks, letter == '1' ? 'A' : letter) : NULL;
    *rest = typed + (ten ? 2 : 1);
    return found ? (int)(found - ranks) + 1 : 0;
}

int gd_card_parse(const char *typed)
{
    const char *rest;
    int rank = read_rank(typed, &rest);
    for (int suit = 0; rank && suit < 4; suit++) {
        if ((g_ascii_toupper(rest[0]) == letters[suit] && !rest[1]) ||
            g_str_equal(rest, symbols[suit]))
            return suit * 13 + rank - 1;
    }
    return -1;
}

GdSuit gd_card_suit(const char *name)
{
    return gd_card_parse(name) / 13;
}

int gd_card_rank(const char *name)
{
    return gd_card_parse(name) % 13 + 1;
}

char *gd_card_pretty(const char *name)
{
    int index = gd_card_parse(name);
    if (index < 0)
        return g_strdup(name);
    return g_strdup_printf("%.*s%s", (int)strlen(names[index]) - 1, names[index],
                           symbols[index / 13]);
}
