/* One line of an order of battle in text, taken apart. Private to this folder. */
#pragma once

#include "grid.h"
#include "troop-words.h"

/* How a line gives its count, from the least sure up. */
typedef enum {
    GD_COUNT_NONE,
    GD_COUNT_LOOSE,     /* "Riverside 24" or "24 Spearmen"; but "Regiment 12" looks the same */
    GD_COUNT_BRACKETED, /* "(24)"; but a historian's "(3)" is battalions */
    GD_COUNT_SET_OFF,   /* "Riverside, 24" */
    GD_COUNT_MEN,
    GD_COUNT_FIGURES,
} GdCountForm;

/* Its strings are never NULL, and belong to the chunk that it was read with. */
typedef struct {
    int number, indent;
    gboolean after_gap, bulleted, ends_in_colon;
    const char *whole; /* without its bullet */
    const char *name;
    const char *name_with_count; /* for when a doubtful count turns out to be none */
    const char *commander, *notes;
    gboolean is_person; /* it is only a commander, or one of his staff */
    gboolean is_staff;
    gboolean is_aside; /* a title, date, total or source */
    GdEchelon echelon;
    GdCountForm form;
    int count, men, guns, points; /* the last three are 0 if not given */
    GdRowShape shape;             /* for the reader to work out */
} GdOutlineLine;

/* FALSE for a line with no words in it. */
gboolean gd_outline_line_read(GdOutlineLine *line, const char *raw, GStringChunk *chunk);
/* "Thierne", of "Général de brigade Thierne". */
char *gd_commander_surname(const char *commander);
