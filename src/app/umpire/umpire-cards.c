#include "umpire-cards.h"

#include "call-button.h"
#include "colours.h"
#include "table-dialog.h"
#include "umpire.h"
#include "widgets.h"
#include "wrap-box.h"

#define MOST_LINES 4 /* of a message or an event; its tooltip has the rest */

typedef struct {
    GdDesk *desk;
    const GdThing *thing;
    GtkWidget *box, *top;
    char *subject; /* tells its buttons from the other cards' for a screen reader */
} Card;

static void card_clear(Card *card)
{
    g_free(card->subject);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Card, card_clear)

/* Takes the heading's label. */
static Card card_new(GdDesk *desk, const GdThing *thing, GtkWidget *heading)
{
    Card card = {desk, thing, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4),
                 gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4)};
    card.subject =
        gd_has(thing, FACT_WORDS) ? gd_thing_text(thing, FACT_WORDS) : gd_thing_name(thing);
    gtk_widget_add_css_class(card.box, "card");
    gtk_widget_add_css_class(card.box, "umpire-card");
    gtk_widget_set_hexpand(heading, TRUE);
    gtk_box_append(GTK_BOX(card.top), heading);
    gtk_box_append(GTK_BOX(card.box), card.top);
    return card;
}

/* Takes the text. */
static GtkWidget *text_label(char *text, const char *classes)
{
    GtkWidget *label = gd_text_label(text, classes);
    g_free(text);
    return label;
}

static void add_line(const Card *card, char *text, const char *classes)
{
    gtk_box_append(GTK_BOX(card->box), text_label(text, classes));
}

static void add_words(const Card *card)
{
    GtkWidget *label = gd_wrapped_label(card->subject, NULL);
    g_object_set(label, "lines", MOST_LINES, "ellipsize", PANGO_ELLIPSIZE_END, "tooltip-text",
                 card->subject, NULL);
    gtk_box_append(GTK_BOX(card->box), label);
}

static GtkWidget *named(const Card *card, GtkWidget *button, const char *words)
{
    g_autofree char *name = g_strdup_printf(_("%s: %s"), words, card->subject);
    gd_name_widget(button, name);
    return button;
}

/* Its label is a child, since GTK would otherwise name the button by that alone. */
static GtkWidget *word_button(const Card *card, const char *words)
{
    GtkWidget *button = gtk_button_new();
    gtk_button_set_child(GTK_BUTTON(button), gtk_label_new(words));
    return named(card, button, words);
}

static GtkWidget *icon_button(const Card *card, const char *icon, const char *words)
{
    return named(card, gd_icon_button(icon, words), words);
}

static void add_to_top(const Card *card, GtkWidget *button, GdClick click, const char *procedure)
{
    gtk_box_append(GTK_BOX(card->top),
                   gd_call_button(card->desk, button, click, gd_call_for(procedure, card->thing)));
}

static void add_remover(const Card *card, const char *procedure)
{
    add_to_top(card, icon_button(card, "user-trash-symbolic", _("Remove")), GD_CLICK_TELLS,
               procedure);
}

static GtkWidget *add_button_row(const Card *card)
{
    GtkWidget *row = gd_wrap_box_new(6);
    gtk_box_append(GTK_BOX(card->box), row);
    return row;
}

/* Its name after a square of its colour. */
static GtkWidget *side_label(const GdThing *side, const char *classes)
{
    g_autofree char *name = gd_thing_name(side);
    g_autofree char *markup =
        g_markup_printf_escaped("<span color='%s'>■</span> %s", gd_side_colour(side)->rgb, name);
    GtkWidget *label = gd_short_label("", classes);
    gtk_label_set_markup(GTK_LABEL(label), markup);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 24);
    return label;
}

static void add_step(const Card *card, const char *icon, const char *words, int points)
{
    GdCall *call = gd_call_for("score", NULL);
    gd_call_set(call, "side", card->thing->id);
    gd_call_set_int(call, "points", points);
    gtk_box_append(GTK_BOX(card->top),
                   gd_call_button(card->desk, icon_button(card, icon, words), GD_CLICK_DOES, call));
}

GtkWidget *gd_score_card(GdDesk *desk, const GdScore *score, gboolean leads)
{
    g_auto(Card) card = card_new(desk, score->side, side_label(score->side, "heading"));
    g_autofree char *total = g_strdup_printf("%d", score->total);
    g_autofree char *parts = gd_score_describe(score);
    if (leads) {
        GtkWidget *chip = gtk_label_new(_("Leads"));
        gtk_widget_add_css_class(chip, "chip");
        gtk_widget_set_valign(chip, GTK_ALIGN_CENTER);
        gtk_box_append(GTK_BOX(card.top), chip);
    }
    add_step(&card, "list-remove-symbolic", _("Take a Point Away"), -1);
    GtkWidget *number = gtk_label_new(total);
    gtk_widget_add_css_class(number, "umpire-total");
    gtk_box_append(GTK_BOX(card.top), number);
    add_step(&card, "list-add-symbolic", _("Award a Point"), 1);
    add_line(&card, *parts ? g_strdup(parts) : gd_msg("No points yet"), "dim-label");
    return card.box;
}

static void add_claim(const Card *card, GtkWidget *row, const GdThing *side)
{
    g_autofree char *name = side ? gd_thing_name(side) : g_strdup(_("Nobody"));
    gboolean holds = gd_objective_holder(card->thing) == side;
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(content), side ? side_label(side, NULL) : gtk_label_new(name));
    if (holds)
        gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("object-select-symbolic"));
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "active", holds, NULL);
    gtk_widget_add_css_class(button, "umpire-claim");

    GdCall *call = gd_call_for("claim", card->thing);
    gd_call_set(call, "side", side ? side->id : NULL);
    gtk_widget_set_parent(
        gd_call_button(card->desk, named(card, button, name), GD_CLICK_DOES, call), row);
}

GtkWidget *gd_objective_card(GdDesk *desk, const GdThing *objective)
{
    g_auto(Card) card =
        card_new(desk, objective, text_label(gd_thing_text(objective, FACT_NAME), "heading"));
    add_to_top(&card, icon_button(&card, "document-edit-symbolic", _("Edit")), GD_CLICK_ASKS,
               "change-objective");
    add_remover(&card, "remove-objective");
    add_line(&card, gd_objective_terms(objective), "dim-label");

    GtkWidget *row = add_button_row(&card);
    const GdThing *owner = gd_objective_owner(objective), *holder = gd_objective_holder(objective);
    GD_EACH (GdThing, side, gd_state_all(objective->state, GD_KIND_SIDE)) {
        if (!owner || side == owner || side == holder)
            add_claim(&card, row, side);
    }
    add_claim(&card, row, NULL);
    return card.box;
}

GtkWidget *gd_event_card(GdDesk *desk, const GdThing *event)
{
    g_autofree char *when = gd_event_when(gd_desk_view(desk)->rules, event);
    gboolean to_come = gd_event_is_to_come(event);
    char *heading = to_come ? g_strdup(when) : gd_msg("Has happened: %s", when);
    g_auto(Card) card = card_new(desk, event, text_label(heading, "heading"));
    if (to_come && !gd_is_preparing(event->state)) {
        add_to_top(&card, word_button(&card, _("Now")), GD_CLICK_TELLS, "happen");
        add_to_top(&card, word_button(&card, _("Later")), GD_CLICK_TELLS, "postpone");
    }
    add_remover(&card, "unschedule");
    add_words(&card);
    if (to_come)
        add_line(&card, gd_event_details(event), "dim-label");
    else
        gtk_widget_add_css_class(card.box,
                                 gd_record_has_just_come(event) ? "umpire-due" : "dim-label");
    return card.box;
}

static void add_fate(const Card *card, GtkWidget *row, const char *words, const char *fate)
{
    GdCall *call = gd_call_for("courier", card->thing);
    gd_call_set(call, "fate", fate);
    GdClick click = g_str_equal(fate, "lose") ? GD_CLICK_ASKS : GD_CLICK_DOES;
    gtk_widget_set_parent(gd_call_button(card->desk, word_button(card, words), click, call), row);
}

GtkWidget *gd_message_card(GdDesk *desk, const GdThing *message)
{
    g_auto(Card) card = card_new(desk, message, text_label(gd_message_route(message), "heading"));
    add_words(&card);
    if (!gd_has(message, FACT_DUE)) {
        add_line(&card, gd_msg("It has arrived: hand it over."), "accent");
        gtk_widget_add_css_class(card.box, "umpire-due");
        return card.box;
    }
    gboolean held = gd_has(message, FACT_MESSAGE_HELD);
    if (held)
        add_line(&card, gd_msg("Held up, until you let it ride on."), "warning");
    else
        add_line(&card, gd_msg("It will arrive on turn %d.", gd_get_int(message, FACT_DUE)),
                 "dim-label");
    GtkWidget *row = add_button_row(&card);
    add_fate(&card, row, held ? _("Ride On") : _("Hold Up"), held ? "release" : "hold");
    add_fate(&card, row, _("Deliver Now"), "deliver");
    add_fate(&card, row, _("Lose…"), "lose");
    return card.box;
}

static void on_edit_table(GtkWidget *button, GdDesk *desk)
{
    const GdThing *table = gd_state_find(gd_desk_view(desk)->state, gtk_widget_get_name(button));
    if (table)
        gd_table_dialog_open(desk, table);
}

GtkWidget *gd_table_card(GdDesk *desk, const GdThing *table)
{
    g_auto(Card) card =
        card_new(desk, table, text_label(gd_thing_text(table, FACT_NAME), "heading"));
    g_autofree char *dice = gd_thing_text(table, FACT_TABLE_DICE);
    g_autofree char *rows = g_strchomp(gd_thing_text(table, FACT_TABLE_ROWS));
    g_autofree char *roll = g_strdup_printf(_("Roll %s"), dice);
    gtk_widget_set_tooltip_text(gtk_widget_get_first_child(card.top), rows);
    add_to_top(&card, word_button(&card, roll), GD_CLICK_TELLS, "roll-table");

    GtkWidget *edit = icon_button(&card, "document-edit-symbolic", _("Edit"));
    g_object_set(edit, "name", table->id, "sensitive", gd_desk_has(desk, GD_WITH_WRITING), NULL);
    g_signal_connect(edit, "clicked", G_CALLBACK(on_edit_table), desk);
    gtk_box_append(GTK_BOX(card.top), edit);
    add_remover(&card, "remove-table");

    if (gd_has(table, FACT_TABLE_RESULT)) {
        add_line(&card, gd_thing_text(table, FACT_TABLE_RESULT), "title-4");
        add_line(&card, gd_msg("Rolled on turn %d.", gd_get_int(table, FACT_CAME)), "dim-label");
    }
    if (gd_has(table, FACT_TABLE_SECRET))
        add_line(&card, gd_msg("Only the GM is told."), "dim-label");
    return card.box;
}
