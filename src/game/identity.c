#include "identity.h"

#include "birthmark.h"
#include "game-private.h"

char *gd_game_identify(GdGame *game, const char *thing, GError **error)
{
    gd_store_begin(game->store, FALSE);
    g_autofree char *mark = gd_store_birthmark(game->store, thing);
    if (!gd_store_end(game->store, FALSE, error))
        return NULL;
    return g_strconcat(thing, " ", mark, NULL);
}
