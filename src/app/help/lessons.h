/* What the practice game teaches, step by step. A lesson never holds the GM back: it reads the desk
 * to say what he should do next, and the journal to see that he has done it. */
#pragma once

#include "desk.h"

/* Words are marked with N_(). A place is a way down from the window, as in "GdTurnBar real_dice":
 * each word is the type or the template's id of a widget somewhere inside the last. */
typedef struct {
    const char *words;
    const char *place; /* what to press, or NULL */
} GdCoachCue;

typedef struct {
    const char *title, *explanation;
    const char *panel; /* a place, or NULL */
    GdCoachCue cue;    /* unless the game is not ready for it */
    /* For a lesson in which a shot is taken: what to say once the form is open. */
    const char *in_form;
    gboolean needs_real_dice;
    /* NULL for a lesson that is only read, or that ends with the print preview. */
    gboolean (*is_done_by)(GdDesk *desk, const GdEntry *entry);
    gboolean ends_with_preview;
} GdLesson;

extern const GdLesson gd_lessons[];
extern const int gd_n_lessons;

/* The one thing to do now, which may be to come back from wherever he has wandered. */
GdCoachCue gd_lesson_cue(const GdLesson *lesson, GdDesk *desk);
