#include "desk.h"

#include "preferences.h"
#include "session.h"

struct _GdDesk {
    GObject parent;
    GtkWindow *window; /* weak */
    GdPageId page;
    GdSession *session;
    GdGame *game; /* the session's */
    GdView *view;
    GdStatus *status;
    char *viewer, *selected;
    GHashTable *also_selected, *rolled_for; /* sets of ids */
    GdCall *composed, *submitted;
    GdOutcome *outcome;
};

G_DEFINE_FINAL_TYPE(GdDesk, gd_desk, G_TYPE_OBJECT)

enum {
    CLOSING,
    CHANGED,
    SELECTED,
    COMPOSED,
    SUBMITTING,
    OUTCOME,
    OPENED,
    PAGE,
    TOAST,
    FAULT,
    REPLACED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

GdDesk *gd_desk_new(GtkWindow *window)
{
    GdDesk *self = g_object_new(GD_TYPE_DESK, NULL);
    g_set_weak_pointer(&self->window, window);
    return self;
}

GtkWindow *gd_desk_window(GdDesk *self)
{
    return self->window;
}

void gd_desk_toast(GdDesk *self, const char *message)
{
    g_signal_emit(self, signals[TOAST], 0, message);
}

GdPageId gd_desk_page(GdDesk *self)
{
    return self->page;
}

void gd_desk_set_page(GdDesk *self, GdPageId page)
{
    g_return_if_fail(page > GD_PAGE_NONE && page < GD_N_PAGES);
    self->page = page;
    g_signal_emit(self, signals[PAGE], 0);
}

gboolean gd_desk_has(GdDesk *self, GdWith with)
{
    if (!self->view)
        return with == 0;
    guint has = GD_WITH_GAME;
    if (!gd_state_is_draft(self->view->state))
        has |= GD_WITH_BATTLE;
    if (!gd_game_is_read_only(self->game))
        has |= GD_WITH_WRITING;
    if (self->view->is_gm)
        has |= GD_WITH_SECRETS;
    if (self->page == GD_PAGE_PLAY)
        has |= GD_WITH_PLAY_PAGE;
    if ((with & GD_WITH_UNDO) && gd_game_undo_entry(self->game))
        has |= GD_WITH_UNDO;
    if ((with & GD_WITH_REDO) && gd_game_redo_entry(self->game))
        has |= GD_WITH_REDO;
    return (with & has) == with;
}

GdGame *gd_desk_game(GdDesk *self)
{
    return self->game;
}

GdSession *gd_desk_session(GdDesk *self)
{
    return self->session;
}

const GdView *gd_desk_view(GdDesk *self)
{
    return self->view;
}

const GdStatus *gd_desk_status(GdDesk *self)
{
    if (!self->status && self->view)
        self->status = gd_view_status(self->view);
    return self->status;
}

const char *gd_desk_viewer(GdDesk *self)
{
    return self->viewer;
}

const GdCall *gd_desk_composed(GdDesk *self)
{
    return self->composed;
}

const GdCall *gd_desk_submitted(GdDesk *self)
{
    return self->submitted;
}

const GdOutcome *gd_desk_outcome(GdDesk *self)
{
    return self->outcome;
}

static void replace_text(char **place, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*place);
    *place = copy;
}

static void drop_view(GdDesk *self)
{
    g_clear_pointer(&self->status, gd_status_free);
    g_clear_pointer(&self->view, gd_view_free);
}

static void renew_view(GdDesk *self)
{
    drop_view(self);
    if (!self->game)
        return;

    self->view = gd_session_snapshot(self->session, self->viewer, NULL);
    if (!self->view) {
        /* The player has left the game, but may still be looking at the screen. */
        replace_text(&self->viewer, GD_VIEWER_PUBLIC);
        self->view = gd_session_snapshot(self->session, self->viewer, NULL);
    }
}

GdThing *gd_desk_selected(GdDesk *self)
{
    GdThing *unit =
        self->view && self->selected ? gd_state_find(self->view->state, self->selected) : NULL;
    return unit && unit->kind == GD_KIND_UNIT ? unit : NULL;
}

void gd_desk_select(GdDesk *self, const char *unit_id)
{
    if (g_strcmp0(unit_id, self->selected) == 0 && g_hash_table_size(self->also_selected) == 0)
        return;
    replace_text(&self->selected, unit_id);
    g_hash_table_remove_all(self->also_selected);
    g_signal_emit(self, signals[SELECTED], 0);
}

GPtrArray *gd_desk_selection(GdDesk *self)
{
    GPtrArray *units = g_ptr_array_new();
    GdThing *first = gd_desk_selected(self);
    if (!first)
        return units;
    g_ptr_array_add(units, first);
    if (g_hash_table_size(self->also_selected) == 0)
        return units;
    GD_EACH (GdThing, unit, gd_state_all(self->view->state, GD_KIND_UNIT))
        if (unit != first && g_hash_table_contains(self->also_selected, unit->id))
            g_ptr_array_add(units, unit);
    return units;
}

void gd_desk_select_units(GdDesk *self, const GPtrArray *units)
{
    g_hash_table_remove_all(self->also_selected);
    replace_text(&self->selected, units->len > 0 ? ((GdThing *)units->pdata[0])->id : NULL);
    for (guint i = 1; i < units->len; i++)
        g_hash_table_add(self->also_selected, g_strdup(((GdThing *)units->pdata[i])->id));
    g_signal_emit(self, signals[SELECTED], 0);
}

void gd_desk_select_also(GdDesk *self, const char *unit_id)
{
    g_autoptr(GPtrArray) units = gd_desk_selection(self);
    if (units->len == 0) {
        replace_text(&self->selected, unit_id);
    } else if (!g_str_equal(unit_id, self->selected)) {
        if (!g_hash_table_remove(self->also_selected, unit_id))
            g_hash_table_add(self->also_selected, g_strdup(unit_id));
    } else if (units->len > 1) {
        replace_text(&self->selected, ((GdThing *)units->pdata[1])->id);
        g_hash_table_remove(self->also_selected, self->selected);
    }
    g_signal_emit(self, signals[SELECTED], 0);
}

gboolean gd_desk_rolls_for(GdDesk *self, const char *side_id)
{
    return side_id && g_hash_table_contains(self->rolled_for, side_id);
}

void gd_desk_set_rolls_for(GdDesk *self, const char *side_id, gboolean rolls)
{
    g_return_if_fail(side_id != NULL);
    if (rolls)
        g_hash_table_add(self->rolled_for, g_strdup(side_id));
    else
        g_hash_table_remove(self->rolled_for, side_id);
}

/* The unit whose card it is, or else one that has yet to act. A leader's card is for his troops. */
static const char *unit_in_turn(GdDesk *self)
{
    const GdStatus *status = gd_desk_status(self);
    if (!status)
        return NULL;
    GdThing *selected = gd_desk_selected(self);
    if (status->active && status->active->kind == GD_KIND_UNIT) {
        if (!gd_unit_is_leader(gd_desk_view(self)->rules, status->active))
            return status->active->id;
        if (g_ptr_array_find(status->waiting, selected, NULL) && selected != status->active)
            return self->selected;
        GD_EACH (GdThing, unit, status->waiting)
            if (unit != status->active)
                return unit->id;
        return status->active->id;
    }
    if (status->waiting->len == 0 || g_ptr_array_find(status->waiting, selected, NULL))
        return self->selected;
    return ((GdThing *)status->waiting->pdata[0])->id;
}

static void announce(GdDesk *self, GHashTable *things, gboolean follow_play)
{
    renew_view(self);
    g_autofree char *before = g_strdup(self->selected);
    if (follow_play)
        replace_text(&self->selected, unit_in_turn(self));
    if (g_strcmp0(before, self->selected) != 0)
        g_hash_table_remove_all(self->also_selected);
    g_signal_emit(self, signals[CHANGED], 0, things);
    if (g_strcmp0(before, self->selected) != 0)
        g_signal_emit(self, signals[SELECTED], 0);
}

void gd_desk_set_viewer(GdDesk *self, const char *viewer)
{
    if (g_strcmp0(viewer, self->viewer) == 0)
        return;
    replace_text(&self->viewer, viewer);
    announce(self, NULL, FALSE);
}

void gd_desk_compose(GdDesk *self, const GdCall *call)
{
    if (!call && !self->composed)
        return;
    G_GNUC_UNUSED g_autoptr(GdCall) before = self->composed;
    self->composed = call ? gd_call_copy(call) : NULL;
    g_signal_emit(self, signals[COMPOSED], 0);
}

/* Takes both. The old outcome outlives the signal, as widgets still show its question. */
static void conclude(GdDesk *self, GdCall *call, GdOutcome *outcome)
{
    G_GNUC_UNUSED g_autoptr(GdCall) old_call = self->submitted;
    G_GNUC_UNUSED g_autoptr(GdOutcome) old_outcome = self->outcome;
    self->submitted = call;
    self->outcome = outcome;
    g_signal_emit(self, signals[OUTCOME], 0);
}

gboolean gd_desk_is_waiting(GdDesk *self)
{
    return self->outcome &&
           (self->outcome->verdict == GD_NEEDS || self->outcome->verdict == GD_WARNED);
}

/* Asks again whatever the file says is being waited for. It only tries the call, or two windows
 * on one file would wake each other for ever. */
static void resume_pending(GdDesk *self)
{
    const GdCall *pending = gd_desk_has(self, GD_WITH_WRITING)
                                ? gd_session_waiting(self->session, GD_ACTOR_WINDOW)
                                : NULL;
    g_autoptr(GdOutcome) outcome = pending ? gd_game_try(self->game, pending) : NULL;
    if (outcome && outcome->verdict == GD_NEEDS)
        conclude(self, gd_call_copy(pending), g_steal_pointer(&outcome));
    else if (self->outcome)
        conclude(self, NULL, NULL);
}

static gboolean is_play(GdDesk *self, const GdCall *call)
{
    const GdProcedure *procedure =
        call ? gd_rules_procedure(gd_game_rules(self->game), call->procedure) : NULL;
    return !procedure || procedure->group == GD_GROUP_PLAY || g_str_equal(procedure->id, "batch");
}

static void on_session_changed(GdDesk *self, GHashTable *things, const GdOutcome *outcome)
{
    /* A player's order must not take the selection from under the GM. */
    gboolean is_his = !gd_session_player_acted(self->session);
    announce(self, things, is_his && (!outcome || is_play(self, outcome->call)));
    if (!outcome)
        resume_pending(self);
}

static void on_fault(GdDesk *self, const char *message)
{
    g_signal_emit(self, signals[FAULT], 0, message);
}

static void on_replaced(GdDesk *self, const char *message)
{
    g_signal_emit(self, signals[REPLACED], 0, message);
}

static void open_session(GdDesk *self, GdGame *game)
{
    self->session = gd_session_new(game, GD_ACTOR_WINDOW);
    GD_FOLLOW(self->session, "changed", on_session_changed, self);
    GD_FOLLOW(self->session, "fault", on_fault, self);
    GD_FOLLOW(self->session, "replaced", on_replaced, self);
    GD_FOLLOW(self->session, "notice", gd_desk_toast, self);
    gd_session_follow(self->session);
}

void gd_desk_set_game(GdDesk *self, GdGame *game)
{
    gd_desk_compose(self, NULL);
    conclude(self, NULL, NULL);
    if (self->game)
        g_signal_emit(self, signals[CLOSING], 0);

    drop_view(self);
    g_clear_object(&self->session);
    g_clear_pointer(&self->viewer, g_free);
    g_clear_pointer(&self->selected, g_free);
    g_hash_table_remove_all(self->also_selected);
    g_hash_table_remove_all(self->rolled_for);
    self->game = game;

    if (game)
        open_session(self, game);
    announce(self, NULL, TRUE);
    resume_pending(self);
    if (game)
        g_signal_emit(self, signals[OPENED], 0);
}

void gd_desk_notice(GdDesk *self, const GdOutcome *outcome)
{
    if (self->session)
        gd_session_notice(self->session, outcome);
}

GdOutcome *gd_desk_do(GdDesk *self, const GdCall *call)
{
    if (!self->game)
        return gd_outcome_refusal(_("No game is open."));
    return gd_session_submit(self->session, GD_ACTOR_WINDOW, call);
}

void gd_desk_prepare_call(GdDesk *self, GdCall *call)
{
    call->ask_dice |= gd_preference_is_on(GD_PREFER_REAL_DICE);
    call->ask_cards |= gd_preference_is_on(GD_PREFER_REAL_CARDS);
    call->ask_answers = TRUE;
    call->handfuls |= call->ask_dice && call->dice->len == 0;
}

static void leave_dice_to_guidon(GdDesk *self, GdCall *call)
{
    while (self->game && call->ask_dice && g_hash_table_size(self->rolled_for) > 0) {
        g_autoptr(GdOutcome) trial = gd_game_try(self->game, call);
        if (trial->verdict != GD_NEEDS || trial->need->kind != GD_NEED_DICE ||
            !gd_desk_rolls_for(self, trial->need->side))
            return;
        gd_call_add_dice(call, "-");
    }
}

const GdOutcome *gd_desk_submit(GdDesk *self, const GdCall *call)
{
    gboolean is_held = FALSE;
    g_signal_emit(self, signals[SUBMITTING], 0, call, &is_held);
    if (is_held)
        return self->outcome;

    GdCall *prepared = gd_call_copy(call);
    gd_desk_prepare_call(self, prepared);
    leave_dice_to_guidon(self, prepared);
    GdOutcome *outcome = gd_desk_do(self, prepared);
    if (outcome->verdict == GD_DONE)
        gd_desk_compose(self, NULL);
    conclude(self, prepared, outcome);
    return self->outcome;
}

void gd_desk_cancel(GdDesk *self)
{
    if (self->session && gd_session_waiting(self->session, GD_ACTOR_WINDOW))
        gd_session_cancel(self->session, GD_ACTOR_WINDOW);
    conclude(self, NULL, NULL);
}

static void step_history(GdDesk *self, const char *name,
                         GdOutcome *(*step)(GdSession *session, const char *actor))
{
    if (!self->game)
        return;
    g_autoptr(GdOutcome) outcome = step(self->session, GD_ACTOR_WINDOW);
    gd_desk_compose(self, NULL);
    if (outcome->verdict == GD_DONE)
        conclude(self, NULL, NULL);
    else
        conclude(self, gd_call_new(name), gd_outcome_refusal(outcome->message));
}

void gd_desk_undo(GdDesk *self)
{
    if (gd_desk_is_waiting(self))
        gd_desk_cancel(self);
    else
        step_history(self, "undo", gd_session_undo);
}

void gd_desk_redo(GdDesk *self)
{
    step_history(self, "redo", gd_session_redo);
}

void gd_desk_reroll(GdDesk *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCall) call = self->game ? gd_game_reroll_call(self->game, &error) : NULL;
    if (call)
        gd_desk_submit(self, call);
    else if (error)
        conclude(self, gd_call_new("reroll"), gd_outcome_refusal(error->message));
}

static void gd_desk_dispose(GObject *object)
{
    GdDesk *self = GD_DESK(object);
    gd_desk_set_game(self, NULL);
    g_clear_weak_pointer(&self->window);
    G_OBJECT_CLASS(gd_desk_parent_class)->dispose(object);
}

static void gd_desk_finalize(GObject *object)
{
    g_hash_table_unref(GD_DESK(object)->also_selected);
    g_hash_table_unref(GD_DESK(object)->rolled_for);
    G_OBJECT_CLASS(gd_desk_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType argument)
{
    return g_signal_new(name, GD_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        argument != G_TYPE_NONE, argument);
}

static void gd_desk_class_init(GdDeskClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gd_desk_dispose;
    add_signal("library", G_TYPE_NONE);
    G_OBJECT_CLASS(class)->finalize = gd_desk_finalize;
    signals[SUBMITTING] = g_signal_new("submitting", GD_TYPE_DESK, G_SIGNAL_RUN_LAST, 0,
                                       g_signal_accumulator_true_handled, NULL, NULL,
                                       G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
    signals[CLOSING] = add_signal("closing", G_TYPE_NONE);
    signals[CHANGED] = add_signal("changed", G_TYPE_POINTER);
    signals[SELECTED] = add_signal("selected", G_TYPE_NONE);
    signals[COMPOSED] = add_signal("composed", G_TYPE_NONE);
    signals[OUTCOME] = add_signal("outcome", G_TYPE_NONE);
    signals[OPENED] = add_signal("opened", G_TYPE_NONE);
    signals[PAGE] = add_signal("page", G_TYPE_NONE);
    signals[TOAST] = add_signal("toast", G_TYPE_STRING);
    signals[REPLACED] = add_signal("replaced", G_TYPE_STRING);
    signals[FAULT] = add_signal("fault", G_TYPE_STRING);
}

static void gd_desk_init(GdDesk *self)
{
    self->also_selected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->rolled_for = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}
