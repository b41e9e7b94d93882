#include "colours.h"

const GdColour gd_colours[] = {
    {"blue", N_("Blue"), "#1a5fb4"},     {"red", N_("Red"), "#c01c28"},
    {"green", N_("Green"), "#1b7a47"},   {"orange", N_("Orange"), "#b04a00"},
    {"purple", N_("Purple"), "#813d9c"}, {"teal", N_("Teal"), "#0b7285"},
    {"brown", N_("Brown"), "#7a5230"},   {"yellow", N_("Yellow"), "#8a6d00"},
    {"grey", N_("Grey"), "#5e5c64"},     {NULL},
};

#define N_COLOURS (G_N_ELEMENTS(gd_colours) - 1)

const GdColour *gd_colour_find(const char *id)
{
    for (const GdColour *colour = gd_colours; colour->id; colour++) {
        if (g_strcmp0(colour->id, id) == 0)
            return colour;
    }
    return NULL;
}

static const GdColour *own_colour(const GdThing *side)
{
    const GdColour *chosen = gd_colour_find(gd_get_text(side, FACT_COLOUR));
    return chosen ? chosen : gd_colour_find(side->id);
}

const GdColour *gd_side_colour(const GdThing *side)
{
    g_return_val_if_fail(side != NULL, gd_colours);
    if (own_colour(side))
        return own_colour(side);

    gboolean taken[N_COLOURS] = {FALSE};
    guint ahead = 0; /* sides before this one that have none of their own either */
    gboolean met = FALSE;
    GD_EACH (GdThing, other, gd_state_all(side->state, GD_KIND_SIDE)) {
        met |= other == side;
        if (own_colour(other))
            taken[own_colour(other) - gd_colours] = TRUE;
        else if (!met)
            ahead++;
    }
    for (guint i = 0; i < N_COLOURS; i++) {
        if (!taken[i] && ahead-- == 0)
            return &gd_colours[i];
    }
    return &gd_colours[ahead % N_COLOURS];
}
