#include "batch-list.h"

#include "kept-list.h"
#include "order-sheet.h"
#include "widgets.h"

struct _GdBatchList {
    GtkBox parent;
    GtkWidget *heading, *lines;
    GtkWidget *add; /* beside the form's Go */
    GdDesk *desk;
    GPtrArray *calls;
    char *moment; /* the battle, turn and phase that the list belongs to */
};

G_DEFINE_FINAL_TYPE(GdBatchList, gd_batch_list, GTK_TYPE_BOX)

static const GdProcedure *batchable(GdBatchList *self, const GdCall *call)
{
    const GdView *view = gd_desk_view(self->desk);
    const GdProcedure *procedure =
        view && view->is_gm && call ? gd_rules_procedure(view->rules, call->procedure) : NULL;
    return procedure && procedure->batches ? procedure : NULL;
}

/* Showing the list. */

static void append_input(GString *words, GdRun *probe, const GdInput *input, const char *typed)
{
    g_autofree char *value = typed && *typed ? gd_probe_spell(probe, input, typed, NULL) : NULL;
    gboolean speaks_for_itself = input->type != GD_INPUT_NUMBER && input->type != GD_INPUT_SWITCH;

    if (!value || (!speaks_for_itself && g_strcmp0(typed, input->fallback) == 0))
        return;
    g_string_append(words, g_str_equal(input->id, "target") ? " → " : " · ");
    if (speaks_for_itself)
        g_string_append(words, value);
    else
        g_string_append_printf(words, _("%s: %s"), gd_label(input->label), value);
}

static char *describe(GdBatchList *self, const GdCall *call)
{
    const GdProcedure *procedure =
        gd_rules_procedure(gd_desk_view(self->desk)->rules, call->procedure);
    if (!procedure)
        return gd_call_to_line(call);

    GdContext context = gd_view_context(gd_desk_view(self->desk));
    g_autoptr(GdRun) probe = gd_probe_new(&context, call);
    GString *words = g_string_new(gd_label(procedure->label));
    for (const GdInput *input = procedure->inputs; input && input->id; input++)
        append_input(words, probe, input, gd_call_get(call, input->id));
    return g_string_free(words, FALSE);
}

static void show_list(GdBatchList *self);

static void list_changed(GdBatchList *self)
{
    g_autoptr(GError) error = NULL;
    if (!gd_kept_list_save(gd_desk_game(self->desk), self->calls, &error))
        gd_desk_toast(self->desk, error->message);
    show_list(self);
}

static void on_remove(GtkWidget *button, GdBatchList *self)
{
    g_ptr_array_remove(self->calls, g_object_get_data(G_OBJECT(button), "call"));
    gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
    list_changed(self);
}

static void add_line(GdBatchList *self, GdCall *call)
{
    g_autofree char *words = describe(self, call);
    g_autofree char *name = g_strdup_printf(_("Remove %s"), words);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = gd_wrapped_label(words, NULL);
    GtkWidget *remove = gtk_button_new_from_icon_name("window-close-symbolic");

    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_add_css_class(remove, "flat");
    gd_name_widget(remove, name);
    g_object_set_data(G_OBJECT(remove), "call", call);
    g_signal_connect(remove, "clicked", G_CALLBACK(on_remove), self);
    gtk_box_append(GTK_BOX(line), label);
    gtk_box_append(GTK_BOX(line), remove);
    gtk_box_prepend(GTK_BOX(self->lines), line);
}

/* The newest is on top, where it stays in sight. */
static void show_list(GdBatchList *self)
{
    const GdView *view = gd_desk_view(self->desk);
    guint count = view && view->is_gm ? self->calls->len : 0;
    g_autofree char *heading =
        g_strdup_printf(ngettext("%u action listed", "%u actions listed", count), count);

    gtk_label_set_text(GTK_LABEL(self->heading), heading);
    gd_unparent_children(self->lines);
    for (guint i = 0; i < count; i++)
        add_line(self, self->calls->pdata[i]);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

/* Adding and resolving. */

static gboolean is_listed(GdBatchList *self, const GdThing *unit)
{
    GD_EACH (GdCall, call, self->calls)
        if (g_strcmp0(gd_call_get(call, "unit"), unit->id) == 0)
            return TRUE;
    return FALSE;
}

/* The first unit after the last one listed, going round, that could do the same. */
static const GdThing *next_unit(GdBatchList *self, const GdProcedure *procedure, const char *after)
{
    const GdView *view = gd_desk_view(self->desk);
    const GPtrArray *units = gd_state_all(view->state, GD_KIND_UNIT);
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    guint at = 0;

    if (!after || !g_ptr_array_find((GPtrArray *)units, gd_state_find(view->state, after), &at))
        return NULL;
    for (guint i = 1; i < units->len; i++) {
        const GdThing *unit = units->pdata[(at + i) % units->len];
        if (!is_listed(self, unit) && gd_probe_offers(probe, procedure, unit))
            return unit;
    }
    return NULL;
}

static void compose_next(GdBatchList *self, const GdCall *last)
{
    const GdThing *unit = next_unit(self, batchable(self, last), gd_call_get(last, "unit"));
    g_autoptr(GdCall) call = gd_call_new(last->procedure);

    gd_desk_compose(self->desk, NULL);
    if (!unit) {
        gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
        return;
    }
    gd_call_set(call, "unit", unit->id);
    gd_desk_select(self->desk, unit->id);
    gd_desk_compose(self->desk, call);
    gtk_widget_activate_action(GTK_WIDGET(self), "orders.focus-form", NULL);
}

/* A mistake in the form shows now; a warning waits until the list is resolved. */
gboolean gd_batch_list_add(GdBatchList *self)
{
    const GdCall *composed = gd_desk_composed(self->desk);
    if (!batchable(self, composed) || !gtk_widget_get_mapped(self->add))
        return FALSE;

    g_autoptr(GdCall) trial = gd_call_copy(composed);
    gd_call_set_asking(trial, TRUE);
    g_autoptr(GdOutcome) outcome = gd_game_try(gd_desk_game(self->desk), trial);
    if (outcome->verdict == GD_REFUSED) {
        gd_desk_submit(self->desk, trial);
        return TRUE;
    }
    GdCall *call = gd_call_new(composed->procedure);
    for (guint i = 0; i < outcome->call->names->len; i++)
        gd_call_set(call, outcome->call->names->pdata[i], outcome->call->values->pdata[i]);
    GD_EACH (const GdBend, bend, composed->bends)
        gd_call_bend(call, *bend);
    g_ptr_array_add(self->calls, call);
    if (outcome->verdict == GD_WARNED) {
        g_autofree char *warning = gd_text_render(outcome->message);
        gd_desk_toast(self->desk, warning);
    }
    list_changed(self);
    compose_next(self, call);
    return TRUE;
}

void gd_batch_list_resolve(GdBatchList *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(GdCall) batch = gd_batch_call_new(self->calls);
    gd_desk_compose(self->desk, NULL);
    gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
    gd_desk_submit(self->desk, batch);
}

static void clear(GdBatchList *self)
{
    g_ptr_array_set_size(self->calls, 0);
    list_changed(self);
}

guint gd_batch_list_length(GdBatchList *self)
{
    return self->calls->len;
}

void gd_batch_list_abandon(GdBatchList *self)
{
    if (self->calls->len == 0)
        return;
    g_autoptr(GString) words = g_string_new(_("Listed, but never resolved:"));
    GD_EACH (const GdCall, call, self->calls) {
        g_autofree char *action = describe(self, call);
        g_string_append_printf(words, "\n%s", action);
    }
    g_autoptr(GdCall) note = gd_call_new(GD_BUILT_IN "note");
    gd_call_set(note, "text", words->str);
    gd_call_set(note, "secret", "yes"); /* it may name a hidden unit */
    g_autoptr(GdOutcome) outcome = gd_desk_do(self->desk, note);
    if (outcome->verdict == GD_DONE)
        clear(self);
}

/* The list stays on disk for when the game is opened again. */
static void on_closing(GdBatchList *self)
{
    g_ptr_array_set_size(self->calls, 0);
    show_list(self);
}

static void on_opened(GdBatchList *self)
{
    gd_kept_list_load(gd_desk_game(self->desk), self->calls);
    show_list(self);
}

static void on_clear(GdBatchList *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
    clear(self);
}

/* The list stays through questions, refusals and a cancel, until it has really been done. */
static void on_outcome(GdBatchList *self)
{
    const GdOutcome *outcome = gd_desk_outcome(self->desk);
    const GdCall *done = gd_desk_submitted(self->desk);
    if (!outcome || outcome->verdict != GD_DONE || !done || self->calls->len == 0)
        return;

    g_autoptr(GdCall) batch = gd_batch_call_new(self->calls);
    if (g_strcmp0(gd_call_get(done, "actions"), gd_call_get(batch, "actions")) == 0)
        clear(self);
}

static void on_changed(GdBatchList *self)
{
    const GdView *view = gd_desk_view(self->desk);
    const GdThing *game = view ? gd_state_game(view->state) : NULL;
    const char *phase = gd_get_text(game, FACT_PHASE);
    g_autofree char *before = self->moment;

    self->moment = g_strdup_printf("%d %d %s", gd_get_int(game, FACT_BATTLE),
                                   gd_get_int(game, FACT_TURN), phase ? phase : "");
    if (self->calls->len > 0 && g_strcmp0(before, self->moment) != 0)
        gd_desk_toast(self->desk, _("The list is from another phase, and has not been resolved."));
    show_list(self);
}

static void on_composed(GdBatchList *self)
{
    gtk_widget_set_visible(self->add, batchable(self, gd_desk_composed(self->desk)) != NULL);
}

void gd_batch_list_drop_newest(GdBatchList *self)
{

    if (self->calls->len > 0)
        g_ptr_array_set_size(self->calls, (int)self->calls->len - 1);
    list_changed(self);
}

static void gd_batch_list_finalize(GObject *object)
{
    g_ptr_array_unref(GD_BATCH_LIST(object)->calls);
    g_free(GD_BATCH_LIST(object)->moment);
    G_OBJECT_CLASS(gd_batch_list_parent_class)->finalize(object);
}

static void gd_batch_list_class_init(GdBatchListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = gd_batch_list_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/batch-list.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdBatchList, heading);
    gtk_widget_class_bind_template_child(widget_class, GdBatchList, lines);
    gtk_widget_class_bind_template_callback(widget_class, on_clear);
}

static void gd_batch_list_init(GdBatchList *self)
{
    self->calls = g_ptr_array_new_with_free_func((GDestroyNotify)gd_call_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}

void gd_batch_list_start(GdBatchList *self, GdDesk *desk, GtkWidget *add)
{
    self->add = add;
    self->desk = desk;
    GD_FOLLOW(self->desk, "closing", on_closing, self);
    GD_FOLLOW(self->desk, "opened", on_opened, self);
    GD_FOLLOW(self->desk, "changed", on_changed, self);
    GD_FOLLOW(self->desk, "composed", on_composed, self);
    GD_FOLLOW(self->desk, "outcome", on_outcome, self);
}
