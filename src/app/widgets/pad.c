#include "pad.h"

#include "cards.h"
#include "colour.h"
#include "pieces.h"
#include "text.h"
#include "widgets.h"
#include "wrap-box.h"

/* Beyond this many, typing is quicker than looking. */
#define MOST_BUTTONS 64

struct _GdPad {
    GtkBox parent;
    GtkWidget *numbers_title, *numbers, *pieces_title, *pieces, *tokens, *leave;
};

G_DEFINE_FINAL_TYPE(GdPad, gd_pad, GTK_TYPE_BOX)

static GtkWidget *make_number(void)
{
    return gd_pointer_button("count");
}

static GtkWidget *make_piece(void)
{
    GtkWidget *button = gd_pointer_button("flat piece");
    gtk_button_set_child(GTK_BUTTON(button), gd_pieces_new(NULL, 0));
    return button;
}

static gboolean show_numbers(GdPad *self, const GdNeed *need)
{
    int least = 0, most = 0;
    gboolean offered = need->kind == GD_NEED_DICE && need->dice.count > 1 &&
                       gd_dice_takes_number(&need->dice, &least, &most) &&
                       most - least < MOST_BUTTONS;
    gboolean are_hits = need->dice.reading == GD_READ_COUNT;
    GdRefill buttons = gd_refill_begin(self->numbers, make_number);
    for (int number = least; offered && number <= most; number++) {
        GtkWidget *button = gd_refill_next(&buttons);
        g_autofree char *digits = g_strdup_printf("%d", number);
        g_autofree char *text = NULL;
        if (are_hits && need->dice.saves)
            text = gd_msg_count("%d save", "%d saves", number);
        else if (are_hits)
            text = gd_msg_count("%d hit", "%d hits", number);
        else
            text = gd_msg("total %d", number);
        g_autofree char *name = gd_text_render(text);
        gd_button_show(button, digits, name);
        gd_button_aim(button, "prompt.number", digits);
    }
    gd_refill_end(&buttons);
    gd_label_show(self->numbers_title, are_hits ? _("How many made it?") : _("The total"));
    gtk_widget_set_visible(self->numbers_title, offered);
    gtk_widget_set_visible(self->numbers, offered);
    return offered;
}

static void add_piece(GdRefill *buttons, const char *face, int sides, const char *name)
{
    GtkWidget *button = gd_refill_next(buttons);
    gd_pieces_set(GD_PIECES(gtk_button_get_child(GTK_BUTTON(button))), face, sides);
    gd_name_widget(button, name);
    gd_button_aim(button, "prompt.piece", face);
}

static void add_faces(GdRefill *buttons, const GdDice *dice)
{
    for (int i = 0; i < dice->sides; i++) {
        if (dice->listed && i > 0 && dice->listed[i] == dice->listed[i - 1])
            continue;
        g_autofree char *face = g_strdup_printf("%d", dice->listed ? dice->listed[i] : i + 1);
        g_autofree char *name = g_strdup_printf(_("A die that shows %s"), face);
        add_piece(buttons, face, dice->sides, name);
    }
}

static int compare_cards(gconstpointer a, gconstpointer b)
{
    return gd_card_parse(*(char *const *)a) - gd_card_parse(*(char *const *)b);
}

static void add_cards(GdRefill *buttons, const GdDraw *draw)
{
    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    g_ptr_array_extend(cards, (GPtrArray *)draw->cards, NULL, NULL);
    g_ptr_array_sort(cards, compare_cards);
    GD_EACH (const char, card, cards) {
        g_autofree char *name = gd_card_pretty(card);
        add_piece(buttons, card, 0, name);
    }
}

static GtkWidget *make_token(void)
{
    return gd_pointer_button("token");
}

static void show_tokens(GdPad *self, const GdDraw *draw)
{
    GdRefill buttons = gd_refill_begin(self->tokens, make_token);
    gboolean offered = draw->labels && draw->labels->len <= MOST_BUTTONS;
    for (guint i = 0; offered && i < draw->labels->len; i++) {
        GtkWidget *button = gd_refill_next(&buttons);
        g_autofree char *words = gd_text_render(draw->labels->pdata[i]);
        gd_button_show(button, words, NULL);
        gd_set_colour(button, draw->colours->pdata[i]);
        gd_button_aim(button, "prompt.piece", draw->cards->pdata[i]);
    }
    gd_refill_end(&buttons);
    gtk_widget_set_visible(self->tokens, offered);
}

static void show_pieces(GdPad *self, const GdNeed *need, gboolean after_numbers)
{
    gboolean is_dice = need->kind == GD_NEED_DICE;
    gboolean offered = (is_dice ? need->dice.sides : (int)need->draw.cards->len) <= MOST_BUTTONS;
    GdRefill buttons = gd_refill_begin(self->pieces, make_piece);
    if (offered && is_dice)
        add_faces(&buttons, &need->dice);
    else if (offered && !need->draw.labels)
        add_cards(&buttons, &need->draw);
    gd_refill_end(&buttons);
    show_tokens(self, &need->draw);
    gd_set_css_class(self->pieces, "faces", is_dice);
    gd_label_show(self->pieces_title, offered && after_numbers ? _("Or each die") : NULL);
    gd_button_show(self->leave, is_dice ? _("Let Guidon Roll") : _("Let Guidon Draw"), NULL);
}

void gd_pad_show(GdPad *self, const GdNeed *need)
{
    gboolean shown = need && need->kind != GD_NEED_ANSWER;
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (shown)
        show_pieces(self, need, show_numbers(self, need));
}

static void gd_pad_class_init(GdPadClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "pad");
}

static GtkWidget *add_part(GdPad *self, GtkWidget *part)
{
    gtk_box_append(GTK_BOX(self), part);
    return part;
}

static void gd_pad_init(GdPad *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 4);
    self->numbers_title = add_part(self, gd_short_label(NULL, "field-label"));
    self->numbers = add_part(self, gd_wrap_box_new(4));
    self->pieces_title = add_part(self, gd_short_label(NULL, "field-label"));
    self->pieces = add_part(self, gd_wrap_box_new(2));
    self->tokens = add_part(self, gd_wrap_box_new(4));
    self->leave = add_part(self, gd_pointer_button(NULL));
    gtk_widget_set_halign(self->leave, GTK_ALIGN_START);
    gd_button_aim(self->leave, "prompt.leave", "");
}
