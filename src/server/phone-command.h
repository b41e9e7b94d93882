/* What a phone sends: {"id": "...", "procedure": "fire", "inputs": {...}, "dice": "3 4"}. */
#pragma once

#include "call.h"

#define GD_MAX_BODY_BYTES 16384

typedef struct {
    char *id;     /* or NULL */
    char *moment; /* "at": the gd_moment() of the page that he acted on, or NULL */
    GdCall *call; /* or NULL */
} GdPhoneCommand;

/* The body is anybody's bytes. A member that is not "id", "at", "procedure", "inputs" or "dice" is
 * an error. */
GdPhoneCommand *gd_phone_command_parse(const char *body, gsize size, GError **error);
void gd_phone_command_free(GdPhoneCommand *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdPhoneCommand, gd_phone_command_free)
