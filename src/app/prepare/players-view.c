#include "players-view.h"
#include "colour.h"
#include "totals.h"
#include "widgets.h"

#define LONGEST_LIST 200 /* bytes */

static GtkWidget *ask_button(const char *label, const char *procedure, const GdThing *subject,
                             const char *input)
{
    g_autoptr(GdCall) call = gd_call_new(procedure);
    g_autofree char *name = gd_thing_name(subject);
    gd_call_set(call, g_str_equal(input, "points") ? "unit" : gd_kind_name(subject->kind),
                subject->id);
    if (subject->kind == GD_KIND_PLAYER && g_str_equal(input, "name"))
        gd_call_set(call, input, name);
    if (g_str_equal(input, "role"))
        gd_call_set(call, input, gd_get_text(subject, FACT_PLAYER_ROLE));
    g_autofree char *line = gd_call_to_line(call);
    g_autofree char *whole = g_strdup_printf(_("%s: %s"), name, label);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(label), "valign",
                                     GTK_ALIGN_CENTER, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ss)", line, input);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "editor.ask");
    gd_name_widget(button, whole);
    gd_button_hasten(button);
    return button;
}

static gboolean is_wholly_his(const GdThing *thing, const GdThing *player)
{
    GD_EACH (GdThing, child, gd_thing_children(thing))
        if (child->kind != GD_KIND_FIGURE && !is_wholly_his(child, player))
            return FALSE;
    return gd_thing_player(thing) == player;
}

/* Whole commands go by their own names. A NULL player stands for nobody. */
static void list_holdings(GString *list, const GdThing *parent, const GdThing *player)
{
    GD_EACH (GdThing, thing, gd_thing_children(parent)) {
        if ((thing->kind != GD_KIND_COMMAND && thing->kind != GD_KIND_UNIT) ||
            list->len > LONGEST_LIST)
            continue;
        if (!is_wholly_his(thing, player)) {
            list_holdings(list, thing, player);
            continue;
        }
        g_autofree char *name = gd_thing_name(thing);
        g_string_append_printf(list, "%s%s", list->len ? " · " : "", name);
        if (list->len > LONGEST_LIST)
            g_string_append(list, " …");
    }
}

static GtkWidget *heading(const char *name, const GdThing *thing, GdTotals totals,
                          const char *classes)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    g_autofree char *text = gd_totals_describe_for(totals, thing);
    g_autofree char *words = gd_text_render(text);
    GtkWidget *title = gd_short_label(name, classes);
    if (g_utf8_strlen(name, -1) <= 20) /* the totals give way first */
        gtk_label_set_ellipsize(GTK_LABEL(title), PANGO_ELLIPSIZE_NONE);
    gtk_widget_set_valign(title, GTK_ALIGN_CENTER);
    if (thing && thing->kind == GD_KIND_SIDE)
        gd_set_colour(title, gd_side_colour(thing));
    gtk_box_append(GTK_BOX(box), title);
    if (gd_get_text(thing, FACT_PLAYER_ROLE))
        gtk_box_append(GTK_BOX(box), gd_short_label(gd_get_text(thing, FACT_PLAYER_ROLE), NULL));
    gtk_box_append(
        GTK_BOX(box),
        gd_short_label(words, gd_totals_exceed(totals, thing) ? "numeric error" : "numeric"));
    return box;
}

static GtkWidget *player_row(const GdThing *side, const GdThing *player, GdTotals totals)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    GtkWidget *words =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    g_autofree char *name = player ? gd_thing_name(player) : g_strdup(_("No Player"));
    g_autoptr(GString) holdings = g_string_new(NULL);
    list_holdings(holdings, side, player);
    gtk_box_append(GTK_BOX(words), heading(name, player, totals,
                                           player ? "prepare-heading" : "prepare-heading warning"));
    gtk_box_append(GTK_BOX(words), gd_wrapped_label(holdings->str, "dim-label"));
    gtk_box_append(GTK_BOX(row), words);
    gtk_widget_add_css_class(row, "card");
    gtk_widget_add_css_class(row, "player-row");
    if (player) {
        gtk_box_append(GTK_BOX(row), ask_button(_("Rename"), "rename-player", player, "name"));
        gtk_box_append(GTK_BOX(row), ask_button(_("Role"), GD_BUILT_IN "role", player, "role"));
        if (totals.points || gd_has(player, FACT_POINTS_LIMIT))
            gtk_box_append(GTK_BOX(row),
                           ask_button(_("Limit"), GD_BUILT_IN "limit-points", player, "points"));
        gtk_box_append(GTK_BOX(row), ask_button(_("Remove"), "remove-player", player, "to"));
    }
    return row;
}

static GtkWidget *side_section(const GdThing *side)
{
    GtkBox *section = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    g_autofree char *name = gd_thing_name(side);
    GdTotals left = gd_totals_of(side);
    GtkWidget *top = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6),
              *title = heading(name, side, left, "prepare-title side-title");
    gtk_widget_set_hexpand(title, TRUE);
    gtk_box_append(GTK_BOX(top), title);
    gtk_box_append(GTK_BOX(top), ask_button(_("Share Evenly"), "share", side, "players"));
    gtk_box_append(GTK_BOX(top), ask_button(_("Add a Player"), "add-player", side, "name"));
    gtk_box_append(section, top);
    GD_EACH (GdThing, player, gd_thing_children(side)) {
        if (player->kind != GD_KIND_PLAYER)
            continue;
        GdTotals his = gd_totals_of(player);
        left = (GdTotals){left.units - his.units, left.figures - his.figures,
                          left.points - his.points};
        gtk_box_append(section, player_row(side, player, his));
    }
    if (left.units > 0)
        gtk_box_append(section, player_row(side, NULL, left));
    return GTK_WIDGET(section);
}

void gd_players_fill(GtkWidget *box, const GdView *view)
{
    gd_unparent_children(box);
    if (view)
        GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
            gtk_box_append(GTK_BOX(box), side_section(side));
}
