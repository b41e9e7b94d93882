/* Each way in which Guidon writes a user's file, other than by an action in a game. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;
    const char *source; /* the file under src that does the writing */
    void (*prepare)(void);
    gboolean (*write)(GError **error);
} Writer;

/* Ends with a NULL name. */
extern const Writer writers[];

/* The phones' book is judged together with its game, by tests of its own. */
void add_phone_tests(void);
