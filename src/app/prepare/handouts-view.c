#include "handouts-view.h"

#include "handouts.h"
#include "messages.h"
#include "procedure-dialog.h"
#include "widgets.h"

static void on_picture_chosen(const char *path, gpointer desk)
{
    g_autoptr(GdCall) call = gd_call_new(GD_BUILT_IN "add-picture");
    gd_call_set(call, "file", path);
    gd_procedure_dialog_show(desk, call, NULL, NULL);
}

static void choose_picture(GdDesk *desk)
{
    GdFileRequest request = {_("Add a Picture…"), .kind = _("Pictures"),
                             .patterns = "*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG"};
    gd_choose_file(gd_desk_window(desk), &request, on_picture_chosen, desk);
}

static void remove_picture(GdDesk *desk)
{
    g_autoptr(GdCall) call = gd_call_new(GD_BUILT_IN "remove-picture");
    gd_procedure_dialog_show(desk, call, NULL, NULL);
}

static void add_button(GtkWidget *box, const char *label, GCallback clicked, GdDesk *desk)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", gd_short_label(label, NULL),
                                     "halign", GTK_ALIGN_START, NULL);
    gd_name_widget(button, label);
    g_signal_connect_swapped(button, "clicked", clicked, desk);
    gtk_box_append(GTK_BOX(box), button);
}

/* As the procedure that takes them lists them. */
static const GdChoice *choices_of(GdRun *probe, const char *input)
{
    return gd_probe_choices(probe, gd_procedure_input(gd_run_procedure(probe), input));
}

static GdRun *new_probe(const GdView *view, const GdCall *call)
{
    GdContext context = gd_view_context(view);
    context.procedure = gd_rules_procedure(view->rules, call->procedure);
    return gd_probe_new(&context, call);
}

static void add_pictures(GtkWidget *box, GdDesk *desk, const GdView *view)
{
    g_autoptr(GdCall) call = gd_call_new(GD_BUILT_IN "remove-picture");
    g_autoptr(GdRun) probe = new_probe(view, call);
    const GdChoice *pictures = choices_of(probe, "picture");
    gtk_box_append(GTK_BOX(box), gd_short_label(_("Pictures"), "prepare-heading"));
    for (const GdChoice *picture = pictures; picture && picture->id; picture++)
        gtk_box_append(GTK_BOX(box), gd_text_label(picture->label, NULL));
    add_button(box, _("Add a Picture…"), G_CALLBACK(choose_picture), desk);
    if (pictures && pictures->id)
        add_button(box, _("Remove a Picture…"), G_CALLBACK(remove_picture), desk);
}

static void add_intelligence(GtkWidget *box, const GdView *view, const GdThing *side)
{
    g_autoptr(GdCall) call = gd_call_new(GD_BUILT_IN "intelligence");
    g_autoptr(GdRun) probe = new_probe(view, call);
    const GdChoice *choices = choices_of(probe, "knows");
    g_autoptr(GMenu) menu = g_menu_new();
    gd_call_set(call, "side", side->id);
    for (const GdChoice *choice = choices; choice->id; choice++) {
        gd_call_set(call, "knows", choice->id);
        g_autofree char *line = gd_call_to_line(call);
        gd_menu_add(menu, gd_label(choice->label), "editor.do", line);
    }
    g_autofree char *name = gd_thing_name(side);
    GtkMenuButton *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "always-show-arrow", TRUE, "child",
                     gd_short_label(gd_label(choices[gd_side_knows(side)].label), NULL), "halign",
                     GTK_ALIGN_START, NULL);
    gd_menu_button_set_menu(button, menu);
    gd_name_widget(button, name);
    gtk_box_append(GTK_BOX(box), gd_short_label(name, "field-label"));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(button));
}

void gd_handouts_fill(GtkWidget *box, GdDesk *desk, const GdView *view)
{
    gd_unparent_children(box);
    if (!view || !gd_rules_procedure(view->rules, GD_BUILT_IN "intelligence"))
        return;
    gtk_box_append(GTK_BOX(box), gd_short_label(_("Known of the Enemy"), "prepare-heading"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        add_intelligence(box, view, side);
    add_pictures(box, desk, view);
}
