/* What the GM writes and draws for a battle besides its briefings: the players' roles, his own
 * text, pictures, and how much each side is told of the enemy. */
#pragma once

#include "play.h"

#define GD_MAX_PICTURES 12 /* in a game; at their largest they still fit a scenario's file */

/* Ends with a NULL id. */
extern const GdProcedure gd_handout_procedures[];

typedef enum { GD_KNOWS_NOTHING, GD_KNOWS_TABLE, GD_KNOWS_ALL } GdKnows;

/* What a side's briefing says of the other sides. */
GdKnows gd_side_knows(const GdThing *side);

typedef struct {
    const char *key;
    char *caption;
    const char *base64; /* borrowed from the fact */
} GdPicture;

/* A thing's GdPictures under one of the three prefixes of facts.h, oldest first. Unref it. */
GPtrArray *gd_pictures_of(const GdThing *thing, const char *prefix);
GBytes *gd_picture_bytes(const GdPicture *picture);

/* Those of the game, a side or a player, from and to its element. Reading replaces what it had. */
void gd_handouts_read(GdRun *run, GdThing *thing, const GdNode *node);
void gd_handouts_write(GdNode *node, const GdThing *thing);
