#include "import-source.h"

#include "cell.h"

GdImportSource *gd_import_source_new(GBytes *bytes, const char *name, gboolean pasted,
                                     GError **error)
{
    GdTextHints hints = {.pasted = pasted};
    GdRosterFile *file = gd_import_read(bytes, name, &hints, error);
    if (!file)
        return NULL;
    GdImportSource *source = g_new(GdImportSource, 1);
    *source = (GdImportSource){g_bytes_ref(bytes), hints, file, gd_import_choices_new()};
    source->choices->interactive = TRUE;
    return source;
}

void gd_import_source_free(GdImportSource *source)
{
    g_clear_pointer(&source->plan, gd_import_plan_free);
    gd_import_choices_free(source->choices);
    gd_roster_file_free(source->file);
    g_bytes_unref(source->bytes);
    g_free(source);
}

gboolean gd_import_source_reread(GdImportSource *source, GdTextHints hints, GError **error)
{
    GdRosterFile *file = gd_import_read(source->bytes, source->file->name, &hints, error);
    if (!file)
        return FALSE;
    if (file->format != source->file->format)
        gd_import_forget_rows(source->choices);
    g_clear_pointer(&source->plan, gd_import_plan_free);
    gd_roster_file_free(source->file);
    source->file = file;
    source->hints = hints;
    source->hints.encoding = g_intern_string(hints.encoding);
    return TRUE;
}

void gd_import_source_plan(GdImportSource *source, GdGame *game)
{
    g_clear_pointer(&source->plan, gd_import_plan_free);
    source->plan = gd_import_plan(game, source->file, source->choices);
}

void gd_import_source_aim(GdImportSource *source, GdGame *game, const GdThing *target)
{
    const GPtrArray *sides = gd_state_all(gd_game_state(game), GD_KIND_SIDE);
    gboolean into_command = target && target->kind == GD_KIND_COMMAND;
    /* Rules with no unit types are the GM's own, and so are the values in his table. */
    source->choices->counters = gd_game_rules(game)->types->len == 0;
    gd_import_source_plan(source, game);
    source->names_sides = source->plan->n_units && !source->plan->lacks_side;
    if ((source->names_sides && !into_command) || !sides->len)
        return;
    if (!target)
        target = sides->pdata[0];
    source->choices->side = g_strdup(gd_thing_side(target)->id);
    source->choices->into = into_command ? g_strdup(target->id) : NULL;
    gd_import_source_plan(source, game);
}

static char *as_words(const char *text)
{
    g_autofree char *folded = gd_text_fold(text);
    return g_strconcat(" ", g_strdelimit(folded, "_-.'", ' '), " ", NULL);
}

void gd_import_source_name_player(GdImportSource *source, const GdState *state)
{
    GdImportChoices *choices = source->choices;
    const char *name = source->file->name, *dot = strrchr(name, '.');
    g_autofree char *stem = g_strndup(name, dot ? (gsize)(dot - name) : strlen(name));
    g_autofree char *words = as_words(stem);
    const GdThing *found = NULL;
    gsize longest = 0;
    GD_EACH (GdThing, player, gd_state_all(state, GD_KIND_PLAYER)) {
        g_autofree char *his = gd_thing_name(player);
        g_autofree char *wanted = as_words(his);
        if (strstr(words, wanted) && strlen(wanted) > longest) {
            found = player;
            longest = strlen(wanted);
        }
    }
    choices->player = found ? gd_thing_name(found) : gd_cell_tidy(g_strdelimit(stem, "_", ' '));
    if (found && choices->side && !g_str_equal(choices->side, found->parent->id)) {
        g_free(choices->side);
        choices->side = g_strdup(found->parent->id);
        g_clear_pointer(&choices->into, g_free);
    }
}
