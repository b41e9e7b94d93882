#include "call-button.h"

#include "procedure-dialog.h"
#include "records.h"

typedef struct {
    GdDesk *desk;
    GdClick click;
    GdCall *call;
} Aim;

GdCall *gd_call_for(const char *procedure, const GdThing *record)
{
    g_autofree char *id = g_strconcat(GD_BUILT_IN, procedure, NULL);
    GdCall *call = gd_call_new(id);
    if (record)
        gd_call_set(call, gd_get_text(record, FACT_TYPE), gd_record_key(record));
    return call;
}

static void tell(GdDesk *desk, const GdOutcome *outcome, gpointer data)
{
    if (outcome->trace->len == 0)
        return;
    g_autofree char *words = gd_line_render(outcome->trace->pdata[outcome->trace->len - 1]);
    gd_desk_toast(desk, words);
}

static void on_clicked(GtkButton *button, const Aim *aim)
{
    /* The change builds the page again, and frees this button. */
    g_autoptr(GdCall) call = gd_call_copy(aim->call);
    if (aim->click == GD_CLICK_ASKS)
        gd_procedure_dialog_show(aim->desk, call, NULL, NULL);
    else
        gd_procedure_dialog_run(aim->desk, call, aim->click == GD_CLICK_TELLS ? tell : NULL, NULL);
}

static void aim_free(gpointer data, GClosure *closure)
{
    gd_call_free(((Aim *)data)->call);
    g_free(data);
}

GtkWidget *gd_call_button(GdDesk *desk, GtkWidget *button, GdClick click, GdCall *call)
{
    Aim aim = {desk, click, call};
    g_autofree char *line = gd_call_to_line(call);
    gtk_widget_set_name(button, line);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_set_sensitive(button, gd_desk_has(desk, GD_WITH_WRITING));
    g_signal_connect_data(button, "clicked", G_CALLBACK(on_clicked), g_memdup2(&aim, sizeof aim),
                          aim_free, 0);
    return button;
}
