/* Playing cards, named by rank and suit: AS, 10H, KD. */
#pragma once

#include <glib.h>

#define GD_DECK_SIZE 52

typedef enum { GD_SPADES, GD_HEARTS, GD_CLUBS, GD_DIAMONDS } GdSuit;

/* 0 to 51: spades, hearts, clubs and diamonds, each ace to king. */
const char *gd_card_name(int index);
/* The index of a card however it is typed (kh, TS, 10♠), or -1. */
int gd_card_parse(const char *typed);
GdSuit gd_card_suit(const char *name);
/* 1 for an ace to 13 for a king. */
int gd_card_rank(const char *name);
/* K♥. A name that is no playing card comes back as it is. */
char *gd_card_pretty(const char *name);
