#include "leaving.h"

#include "messages.h"

typedef struct {
    GdDesk *desk;
    GdBatchList *list;
    GdCall *next;     /* the call that is held back */
    gboolean is_sure; /* the GM has been asked about the call that is under way */
} Leaving;

static void leaving_free(gpointer data, GClosure *closure)
{
    g_clear_pointer(&((Leaving *)data)->next, gd_call_free);
    g_free(data);
}

static gboolean ends_the_phase(Leaving *self, const GdCall *next)
{
    g_autoptr(GdCall) trial = gd_call_copy(next);
    trial->overrule = TRUE;
    gd_call_set_asking(trial, FALSE);
    g_autoptr(GdOutcome) outcome = gd_game_try(gd_desk_game(self->desk), trial);
    GD_EACH_EFFECT (effect, outcome->effects)
        if (g_str_equal(effect->key, FACT_PHASE) || g_str_equal(effect->key, FACT_TURN))
            return TRUE;
    return FALSE;
}

/* The rules note an unfinished melee themselves. */
static void go_on(Leaving *self)
{
    g_autoptr(GdCall) next = g_steal_pointer(&self->next);
    if (!next || !gd_desk_game(self->desk))
        return;
    gd_batch_list_abandon(self->list);
    self->is_sure = TRUE;
    gd_desk_submit(self->desk, next);
    self->is_sure = FALSE;
}

static void ask(Leaving *self, const char *unfinished, guint listed)
{
    g_autofree char *melee = gd_text_render(unfinished);
    g_autofree char *list =
        g_strdup_printf(ngettext("%u listed action has not been resolved.",
                                 "%u listed actions have not been resolved.", listed),
                        listed);
    g_autofree char *message = g_strstrip(g_strjoin("\n", melee, listed ? list : "", NULL));
    AdwMessageDialog *dialog = gd_message_new(self->desk, _("Leave This Phase?"), message);
    adw_message_dialog_set_response_label(dialog, "close", _("_Stay"));
    gd_message_offer(dialog, _("_Go On"), G_CALLBACK(go_on), self);
    adw_message_dialog_set_default_response(dialog, "close"); /* for a Space typed ahead */
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
    gtk_window_present(GTK_WINDOW(dialog));
}

static gboolean on_submitting(Leaving *self, const GdCall *call)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!view || self->is_sure || gd_desk_is_waiting(self->desk) ||
        gd_rules_procedure(view->rules, call->procedure) !=
            gd_rules_procedure(view->rules, GD_BUILT_IN "next"))
        return FALSE;
    const char *unfinished = gd_desk_status(self->desk)->unfinished;
    guint listed = gd_batch_list_length(self->list);
    if (!unfinished && (listed == 0 || !ends_the_phase(self, call)))
        return FALSE;
    g_clear_pointer(&self->next, gd_call_free);
    self->next = gd_call_copy(call);
    ask(self, unfinished, listed);
    return TRUE;
}

void gd_leaving_start(GdDesk *desk, GdBatchList *list)
{
    Leaving *self = g_new0(Leaving, 1);
    *self = (Leaving){desk, list};
    GClosure *closure = g_cclosure_new_swap(G_CALLBACK(on_submitting), self, leaving_free);
    g_object_watch_closure(G_OBJECT(list), closure);
    g_signal_connect_closure(desk, "submitting", closure, FALSE);
}
