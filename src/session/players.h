/* What a player may do for himself, and what he is told of it. */
#pragma once

#include "view.h"

/* The answer to anything that is the GM's to do. */
GdOutcome *gd_player_refusal(void);
/* By his id alone, since a viewer may also be a side, a name or the GM. NULL if he is no player. */
GdView *gd_player_view(GdGame *game, const char *player);
/* Whether it is a call of the procedure by which these rules take orders. */
gboolean gd_call_is_order(const GdRules *rules, const GdCall *call);
/* Whether a player may ask the GM for it: it is an action of play that one unit takes. */
gboolean gd_player_may_ask(const GdRules *rules, const GdProcedure *procedure);
/* Checks, on his own view, an action that he asks for. Gives it as the GM is to see it, with ids
 * for names; or NULL, and a text that says why not. */
GdCall *gd_player_vet(const GdView *view, const GdCall *call, char **objection);
/* Whether a vetted call brings in a unit of his side that is another's to command. */
gboolean gd_player_involves_friends(const GdView *view, const GdCall *call);
/* Runs a player's call on his own copy of the game, so that no refusal or warning can tell him a
 * secret. If it is done, its `call` is the one to make on the real game. */
GdOutcome *gd_player_try(GdGame *game, const char *player, const GdCall *call);
/* A new outcome with no more of the real one than he may know: its verdict and his lines. */
GdOutcome *gd_player_outcome(GdGame *game, const char *player, const GdOutcome *real);
