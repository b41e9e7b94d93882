#include "passing-on.h"

#include "change-rules.h"
#include "drafts.h"
#include "keeping.h"
#include "messages.h"
#include "widgets.h"

static GdRules *playable_rules(GdDesk *desk, GdWorkshop *workshop)
{
    g_autoptr(GError) error = NULL;
    GdRules *rules = gd_workshop_rules(workshop, &error);
    if (!rules)
        gd_show_error(desk, _("The Rules Have a Mistake"), error->message);
    return rules;
}

gboolean gd_insist_on_rules(GdDesk *desk, GdWorkshop *workshop)
{
    g_autoptr(GdRules) rules = playable_rules(desk, workshop);
    return rules != NULL;
}

static gboolean tell_refusal(GdDesk *desk, const GdOutcome *outcome)
{
    g_autofree char *cause = gd_text_render(outcome->message);
    if (outcome->verdict != GD_DONE)
        gd_show_error(desk, _("The Rules Were Not Changed"), cause);
    return outcome->verdict != GD_DONE;
}

static void on_confirmed(GdDesk *desk, const char *response, GObject *dialog)
{
    GdProcedure procedure = gd_change_rules_to(g_object_get_data(dialog, "rules"));
    g_autoptr(GdCall) call = gd_call_new(procedure.id);
    g_autoptr(GdOutcome) outcome = gd_game_perform(gd_desk_game(desk), &procedure, call);
    gd_desk_notice(desk, outcome);
    if (tell_refusal(desk, outcome))
        return;
    gd_workshop_settle(g_object_get_data(dialog, "workshop"));
    gd_desk_toast(desk, _("The game now plays by these rules."));
    gd_desk_set_page(desk, gd_desk_has(desk, GD_WITH_BATTLE) ? GD_PAGE_PLAY : GD_PAGE_PREPARE);
}

static GtkWidget *summary_new(const GPtrArray *trace)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GD_EACH (GdLine, line, trace) {
        if (line->kind != GD_LINE_HEAD)
            gtk_box_append(GTK_BOX(list), gd_text_label(line->text, NULL));
    }
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                        340, "width-request", 460, NULL);
}

void gd_ask_to_change_rules(GdDesk *desk, GdWorkshop *workshop)
{
    g_autoptr(GdRules) rules = playable_rules(desk, workshop);
    if (!rules)
        return;
    GdProcedure procedure = gd_change_rules_to(rules);
    GdContext context = gd_game_context(gd_desk_game(desk));
    context.procedure = &procedure;
    g_autoptr(GdCall) call = gd_call_new(procedure.id);
    g_autoptr(GdOutcome) outcome = gd_engine_run(&context, call);
    if (tell_refusal(desk, outcome))
        return;

    AdwMessageDialog *dialog =
        gd_message_new(desk, _("Play On by These Rules?"),
                       _("What has been played stays as it is, and Undo takes the change back."));
    adw_message_dialog_set_extra_child(dialog, summary_new(outcome->trace));
    adw_message_dialog_set_response_label(dialog, "close", _("Cancel"));
    gd_message_offer(dialog, _("Change the _Rules"), G_CALLBACK(on_confirmed), desk);
    g_object_set_data_full(G_OBJECT(dialog), "rules", g_steal_pointer(&rules),
                           (GDestroyNotify)gd_rules_free);
    g_object_set_data_full(G_OBJECT(dialog), "workshop", g_object_ref(workshop), g_object_unref);
    GD_FOLLOW(desk, "closing", gtk_window_destroy, dialog);
    gtk_window_present(GTK_WINDOW(dialog));
}

gboolean gd_save_rules(GdDesk *desk, GdWorkshop *workshop, gboolean as_copy)
{
    g_autoptr(GError) error = NULL;
    if (!gd_workshop_save(workshop, as_copy, &error)) {
        gd_show_error(desk, _("The Rules Were Not Saved"), error->message);
        return FALSE;
    }
    const GdNode *root = gd_workshop_root(workshop);
    g_autofree char *message =
        g_strdup_printf(_("“%s” is among your rules, for any new scenario."),
                        gd_node_get(root, gd_node_get(root, "name") ? "name" : "id"));
    gd_desk_toast(desk, message);
    return TRUE;
}

void gd_play_rules(GdDesk *desk, GdWorkshop *workshop)
{
    if (!gd_save_rules(desk, workshop, FALSE))
        return;
    g_autofree char *id = g_strdup(gd_node_get(gd_workshop_root(workshop), "id"));
    gd_drafts_begin_with(desk, id);
}

void gd_export_rules(GdDesk *desk, GdWorkshop *workshop, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *full = g_strconcat(path, g_str_has_suffix(path, ".xml") ? "" : ".xml", NULL);
    if (gd_workshop_export(workshop, full, &error))
        gd_desk_toast(desk, _("Exported. A friend can drop the file on his Guidon."));
    else
        gd_show_error(desk, _("The Rules Were Not Exported"), error->message);
}
