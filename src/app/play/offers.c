#include "calls.h"
#include "chip-view.h"
#include "colour.h"
#include "gm.h"
#include "own-rules.h"
#include "panels.h"
#include "roster-row.h"
#include "tally.h"
#include "umpire.h"
#include "unit-menu.h"
#include "widgets.h"
#include "wrap-box.h"

struct _GdOffers {
    GtkBox parent;
    GtkWidget *swatch, *subject, *buttons, *chips, *remarks, *rolls, *others;
    GdDesk *desk;
    GPtrArray *offered; /* GdProcedure */
};

G_DEFINE_FINAL_TYPE(GdOffers, gd_offers, GTK_TYPE_BOX)

/* A key of several letters is for typed lines only. */
static gunichar key_of(const GdProcedure *procedure)
{
    return procedure->key && g_utf8_strlen(procedure->key, -1) == 1
               ? g_utf8_get_char(procedure->key)
               : 0;
}

const GdProcedure *gd_offers_find_key(GdOffers *self, gunichar key)
{
    GD_EACH (const GdProcedure, procedure, self->offered)
        if (key_of(procedure) == key)
            return procedure;
    GD_EACH (const GdProcedure, procedure, gd_desk_view(self->desk)->rules->procedures)
        if (key_of(procedure) == key && gd_procedure_has_form(procedure))
            return procedure;
    return NULL;
}

static void on_clicked(GtkWidget *button)
{
    gtk_widget_activate_action(button, "orders.open", "s",
                               g_object_get_data(G_OBJECT(button), "id"));
}

static GtkWidget *make_button(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 7);
    gtk_box_append(GTK_BOX(box), gd_short_label(NULL, "key"));
    gtk_box_append(GTK_BOX(box), gd_short_label(NULL, NULL));
    gtk_widget_set_valign(gtk_widget_get_first_child(box), GTK_ALIGN_CENTER);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
    gd_button_hasten(button);
    return button;
}

static void show_button(GtkWidget *button, const GdProcedure *procedure)
{
    GtkWidget *box = gtk_button_get_child(GTK_BUTTON(button));
    GtkLabel *label = GTK_LABEL(gtk_widget_get_last_child(box));
    gd_label_show(gtk_widget_get_first_child(box), key_of(procedure) ? procedure->key : NULL);
    g_object_set_data(G_OBJECT(button), "id", (gpointer)g_intern_string(procedure->id));
    if (g_str_equal(gd_procedure_label(procedure), gtk_label_get_text(label)))
        return;
    gtk_label_set_text(label, gd_procedure_label(procedure));
    gtk_widget_set_tooltip_text(button, procedure->help ? gd_label(procedure->help) : NULL);
    gd_name_widget(button, gd_procedure_label(procedure));
}

static char *describe_subject(GdOffers *self, const GdThing *unit)
{
    if (!unit && gd_state_is_over(gd_desk_view(self->desk)->state))
        return g_strdup("");
    if (!unit)
        return g_strdup(_("Choose a unit on the roster"));
    g_autoptr(GPtrArray) selection = gd_desk_selection(self->desk);
    if (selection->len > 1)
        return g_strdup_printf(
            ngettext("%u unit is selected", "%u units are selected", selection->len),
            selection->len);
    g_autofree char *title = gd_thing_title(unit);
    g_autofree char *name = gd_text_render(title);
    if (self->offered->len == 0 && !gd_rules_are_any(gd_desk_view(self->desk)->rules))
        return g_strdup_printf(_("%s has nothing to do now"), name);
    return g_steal_pointer(&name);
}

/* Where there are no rules to do it, the GM's own tools are the actions. */
static void offer_tools(GdOffers *self, const GdRules *rules, const GdThing *unit)
{
    static const char *const tools[] = {GD_BUILT_IN "lose", GD_BUILT_IN "roll",
                                        GD_BUILT_IN "add-counter", GD_BUILT_IN "add-marker"};
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        const GdProcedure *tool = gd_rules_procedure(rules, tools[i]);
        if (tool && (unit || !gd_procedure_subject(tool)))
            g_ptr_array_add(self->offered, (gpointer)tool);
    }
}

static void show_chips(GdOffers *self, const GdView *view, const GdThing *unit)
{
    g_autoptr(GArray) chips = unit ? gd_chips_of(view, unit, GD_CHIPS_ALL) : NULL;
    GdRefill views = gd_refill_begin(self->chips, gd_chip_view_new);
    for (guint i = 0; chips && i < chips->len; i++)
        gd_chip_view_show(gd_refill_next(&views), view, unit, &g_array_index(chips, GdChip, i),
                          GD_CHIP_WITH_KEY);
    gd_refill_end(&views);
    gtk_widget_set_visible(self->chips, chips && chips->len > 0);
}

static void show_remarks(GdOffers *self, const GdView *view, const GdThing *unit)
{
    static const char *const keys[] = {FACT_WHERE, FACT_NOTES};
    g_autoptr(GString) markup = g_string_new(NULL);
    g_autofree char *named = unit ? gd_figures_markup(view, unit, FALSE) : g_strdup("");
    g_string_append(markup, named);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (!gd_has(unit, keys[i]))
            continue;
        g_autofree char *text = gd_thing_text(unit, keys[i]);
        g_autofree char *words = gd_text_render(text);
        g_autofree char *line =
            g_markup_printf_escaped("%s<i>%s</i>", markup->len ? "\n" : "", words);
        g_string_append(markup, line);
    }
    gd_label_show_markup(self->remarks, markup->str);
}

static GtkWidget *make_roll(void)
{
    return g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
}

static void show_rolls(GdOffers *self, const GdState *state)
{
    g_autoptr(GArray) rolls = gd_named_rolls(state);
    GdRefill buttons = gd_refill_begin(self->rolls, make_roll);
    for (guint i = 0; i < rolls->len; i++) {
        const GdChoice *roll = &g_array_index(rolls, GdChoice, i);
        GtkWidget *button = gd_refill_next(&buttons);
        g_autofree char *words = g_strdup_printf("%s · %s", roll->label, roll->id);
        g_autofree char *line = gd_line_of(GD_BUILT_IN "roll", "dice", roll->label, NULL);
        gd_button_show(button, words, NULL);
        gd_button_aim(button, "play.do", line);
    }
    gd_refill_end(&buttons);
    gtk_widget_set_visible(self->rolls, rolls->len > 0);
}

static void update(GdOffers *self)
{
    const GdView *view = gd_desk_view(self->desk);
    GdThing *unit = gd_desk_selected(self->desk);
    g_ptr_array_set_size(self->offered, 0);
    if (!view)
        return;
    g_ptr_array_extend_and_steal(self->offered, gd_offered_actions(view, unit));
    if (gd_rules_are_any(view->rules))
        offer_tools(self, view->rules, unit);
    g_autofree char *subject = describe_subject(self, unit);
    gtk_label_set_text(GTK_LABEL(self->subject), subject);
    gd_set_colour(self->swatch, gd_thing_colour(unit));
    GdRefill buttons = gd_refill_begin(self->buttons, make_button);
    GD_EACH (const GdProcedure, procedure, self->offered)
        show_button(gd_refill_next(&buttons), procedure);
    gd_refill_end(&buttons);
    gtk_widget_set_visible(self->buttons, self->offered->len > 0);
    show_chips(self, view, unit);
    show_remarks(self, view, unit);
    show_rolls(self, view->state);
}

static gboolean is_about_counters(const GdProcedure *procedure)
{
    return g_str_has_suffix(procedure->id, "-counter") ||
           g_str_has_suffix(procedure->id, "-marker");
}

/* The umpire's tools have a page of their own. */
static void list_others(GtkMenuButton *button, gpointer data)
{
    GdOffers *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) forbidden = g_menu_new();
    g_autoptr(GMenu) tools = g_menu_new();
    g_autoptr(GMenu) counters = g_menu_new();
    GD_EACH (const GdProcedure, procedure, gd_desk_view(self->desk)->rules->procedures) {
        GMenu *section = is_about_counters(procedure) ? counters : tools;
        if (gd_procedure_has_form(procedure) && !gd_umpire_lists(procedure) &&
            !g_ptr_array_find(self->offered, procedure, NULL))
            gd_menu_add(procedure->group == GD_GROUP_PLAY ? forbidden : section,
                        gd_procedure_label(procedure), "orders.open", procedure->id);
    }
    g_menu_append_submenu(tools, _("Counters and Markers"), G_MENU_MODEL(counters));
    gd_menu_add_section(menu, _("Not Allowed Now"), forbidden);
    gd_menu_add_section(menu, _("Game Master"), tools);
    gd_menu_button_set_menu(button, menu);
}

void gd_offers_show_others(GdOffers *self)
{
    if (gtk_widget_get_mapped(self->others))
        gtk_menu_button_popup(GTK_MENU_BUTTON(self->others));
}

void gd_offers_start(GdOffers *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(desk, "changed", update, self);
    GD_FOLLOW(desk, "selected", update, self);
}

static void gd_offers_finalize(GObject *object)
{
    g_ptr_array_unref(GD_OFFERS(object)->offered);
    G_OBJECT_CLASS(gd_offers_parent_class)->finalize(object);
}

static void gd_offers_class_init(GdOffersClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_offers_finalize;
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/offers.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdOffers, subject);
    gtk_widget_class_bind_template_child(widget_class, GdOffers, swatch);
    gtk_widget_class_bind_template_child(widget_class, GdOffers, buttons);
    gtk_widget_class_bind_template_child(widget_class, GdOffers, chips);
    gtk_widget_class_bind_template_child(widget_class, GdOffers, remarks);
    gtk_widget_class_bind_template_child(widget_class, GdOffers, rolls);
    gtk_widget_class_bind_template_child(widget_class, GdOffers, others);
}

static void gd_offers_init(GdOffers *self)
{
    self->offered = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->others), list_others, self, NULL);
}
