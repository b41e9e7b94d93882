/* The first word of a typed line. */
#include "typed-private.h"

#define ENTRIES_SEARCHED 200

static const GdTypedCommand built_in[] = {
    {"again", ".", N_("Again"), GD_TYPED_CALL},
    {"undo", "u", N_("Undo"), GD_TYPED_UNDO},
    {"redo", NULL, N_("Redo"), GD_TYPED_REDO},
    {"reroll", NULL, N_("Re-roll"), GD_TYPED_REROLL},
};

GArray *gd_typed_commands(const GdRules *rules)
{
    GArray *commands = g_array_new(FALSE, FALSE, sizeof(GdTypedCommand));

    GD_EACH (const GdProcedure, procedure, rules->procedures) {
        GdTypedCommand command = {procedure->id, procedure->key, procedure->label, GD_TYPED_CALL,
                                  procedure};

        g_array_append_val(commands, command);
    }
    return g_array_append_vals(commands, built_in, G_N_ELEMENTS(built_in));
}

static gboolean begins(const char *folded, const char *words)
{
    g_autofree char *whole = gd_text_fold(words);

    return g_str_has_prefix(whole, folded);
}

/* How well a word names a command, from worst to best. A start such as "m" means an action of play
 * before it means one of the GM's tools, and the start of an id beats the start of a label. */
typedef enum {
    NO_MATCH,
    BEGINS_OTHER_LABEL,
    BEGINS_OTHER_ID,
    BEGINS_TOOL_LABEL,
    BEGINS_TOOL_ID,
    BEGINS_PLAY_LABEL,
    BEGINS_PLAY_ID,
    IS_BUILT_IN_ID,
    IS_ID,
    IS_BUILT_IN_KEY_IN_OTHER_CASE,
    IS_KEY_IN_OTHER_CASE,
    IS_BUILT_IN_KEY,
    IS_KEY,
} Closeness;

static Closeness closeness(const GdTypedCommand *command, const char *typed, const char *folded)
{
    const GdProcedure *procedure = command->procedure;

    if (g_strcmp0(command->key, typed) == 0)
        return procedure ? IS_KEY : IS_BUILT_IN_KEY;
    if (command->key && g_ascii_strcasecmp(command->key, typed) == 0)
        return procedure ? IS_KEY_IN_OTHER_CASE : IS_BUILT_IN_KEY_IN_OTHER_CASE;
    if (g_ascii_strcasecmp(command->id, typed) == 0)
        return procedure ? IS_ID : IS_BUILT_IN_ID;

    gboolean by_id = begins(folded, command->id);
    if (!*folded || (!by_id && !begins(folded, gd_label(command->label))))
        return NO_MATCH;
    if (procedure && procedure->group == GD_GROUP_PLAY)
        return by_id ? BEGINS_PLAY_ID : BEGINS_PLAY_LABEL;
    if (!folded[1])
        return NO_MATCH; /* one stray letter never means a tool such as "end" */
    if (!procedure || procedure->group == GD_GROUP_GM)
        return by_id ? BEGINS_TOOL_ID : BEGINS_TOOL_LABEL;
    return by_id ? BEGINS_OTHER_ID : BEGINS_OTHER_LABEL;
}

static gboolean fail_unknown(GdParse *parse, const GdTypedWord *word, const GArray *commands)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();

    for (guint i = 0; i < commands->len; i++)
        g_ptr_array_add(ids, (gpointer)g_array_index(commands, GdTypedCommand, i).id);

    g_autofree char *typed = g_strndup(parse->line + word->start, word->end - word->start);
    g_autofree char *near = gd_text_suggest(typed, ids);
    return gd_parse_fail(parse, word,
                         g_strdup_printf(_("There is no command “%s”.%s"), typed, near));
}

gboolean gd_parse_command(GdParse *parse, GdTypedCommand *command)
{
    const GdTypedWord *word = parse->words->pdata[0];
    g_autoptr(GArray) commands = gd_typed_commands(parse->view->rules);
    g_autoptr(GPtrArray) closest = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_autofree char *folded = gd_text_fold(word->value);
    Closeness best = BEGINS_OTHER_LABEL;

    for (guint i = 0; !word->name && i < commands->len; i++) {
        const GdTypedCommand *each = &g_array_index(commands, GdTypedCommand, i);
        Closeness rank = closeness(each, word->value, folded);

        if (rank < best)
            continue;
        if (rank > best)
            g_ptr_array_set_size(closest, 0);
        g_ptr_array_add(closest, (gpointer)each->id);
        *command = *each;
        best = rank;
    }
    if (closest->len == 0)
        return fail_unknown(parse, word, commands);
    if (closest->len == 1)
        return TRUE;

    g_autofree char *list = g_strjoinv(", ", (char **)closest->pdata);
    return gd_parse_fail(parse, word, g_strdup_printf(_("“%s” could be: %s."), word->value, list));
}

static gboolean can_repeat(const GdProcedure *procedure)
{
    if (!procedure || g_str_equal(procedure->id, "next"))
        return FALSE;
    return procedure->group == GD_GROUP_PLAY ||
           (procedure->group == GD_GROUP_GM && procedure->measures);
}

static GdCall *last_among(const GdView *view, int newest)
{
    GdSpan span = {.turn = GD_ANY_TURN, .newest = newest};
    g_autoptr(GPtrArray) entries = gd_view_log(view, span, NULL);

    for (guint i = entries ? entries->len : 0; i-- > 0;) {
        const GdEntry *entry = entries->pdata[i];

        if (entry->standing != GD_ENTRY_IN_FORCE || !entry->call)
            continue;

        g_autoptr(GdCall) call = gd_call_parse(entry->call, NULL);
        if (call && can_repeat(gd_rules_procedure(view->rules, call->procedure)))
            return g_steal_pointer(&call);
    }
    return NULL;
}

GdCall *gd_typed_last_call(const GdView *view)
{
    GdCall *call = last_among(view, 4); /* nearly always enough */

    return call ? call : last_among(view, ENTRIES_SEARCHED);
}
