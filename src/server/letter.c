#include "letter.h"

GdLetter *gd_letter_new(guint status, JsonBuilder *json)
{
    GdLetter *letter = g_atomic_rc_box_new0(GdLetter);
    letter->status = status;
    letter->type = "application/json";
    g_set_object(&letter->json, json);
    return letter;
}

GdLetter *gd_letter_problem(guint status, const char *words)
{
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_string(json, "problem", words);
    return gd_letter_new(status, json);
}

void gd_letter_seal(GdLetter *letter)
{
    if (!g_once_init_enter(&letter->sealed))
        return;
    if (letter->json) {
        g_autofree char *line = gd_json_finish(letter->json);
        letter->body = g_bytes_new_take(g_strconcat(line, "\n", NULL), strlen(line) + 1);
        g_clear_object(&letter->json);
    }
    if (letter->body) {
        g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, letter->body);
        letter->tag = g_strdup_printf("\"%.32s\"", hash);
    }
    g_once_init_leave(&letter->sealed, 1);
}

GdLetter *gd_letter_ref(GdLetter *letter)
{
    return g_atomic_rc_box_acquire(letter);
}

static void letter_clear(gpointer data)
{
    GdLetter *letter = data;
    g_clear_object(&letter->json);
    g_clear_pointer(&letter->body, g_bytes_unref);
    g_free(letter->tag);
}

void gd_letter_unref(GdLetter *letter)
{
    g_atomic_rc_box_release_full(letter, letter_clear);
}
