#include "print-choices.h"
#include "header-case.h"
#include "preferences.h"
#include "printer.h"
#include "widgets.h"

#define PREFER_LABEL_SHEET "print-label-sheet"
#define EACH_PLAYER "" /* in place of a viewer's id */
#define LONGEST_NAME 28

enum { LABEL_PAGE, LABEL_MARGIN, LABEL_SIZE, LABEL_PITCH, N_LABEL_SIZES };

struct _GdPrintChoices {
    GtkBox parent;
    GtkListBox *list;
    GtkLabel *help;
    GtkDropDown *viewer, *paper, *labels;
    GtkSpinButton *battle, *turn, *from_turn, *first_label;
    GtkCheckButton *whole, *brief, *given, *duplex, *stickers;
    GtkEditable *unit, *label_sizes[N_LABEL_SIZES];
    GPtrArray *sheets;
    GPtrArray *viewers; /* their ids, as the drop-down lists them */
    GArray *turns;      /* GdTurnMark */
    gboolean started;
};

G_DEFINE_FINAL_TYPE(GdPrintChoices, gd_print_choices, GTK_TYPE_BOX)

static guint changed_signal;

const GdSheet *gd_print_choices_sheet(GdPrintChoices *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    return self->sheets->pdata[row ? gtk_list_box_row_get_index(row) : 0];
}

static void show(gpointer widget, gboolean visible)
{
    gtk_widget_set_visible(widget, visible);
}

/* Each control's caption follows it, by a binding in the template. */
static void on_changed(GdPrintChoices *self)
{
    if (!self->started)
        return;
    const GdSheet *sheet = gd_print_choices_sheet(self);
    gboolean span = (sheet->takes & GD_TAKES_SPAN) != 0;
    gboolean labels = (sheet->takes & GD_TAKES_LABELS) != 0;
    gboolean whole = span && gtk_check_button_get_active(self->whole);
    gtk_label_set_text(self->help, _(sheet->help));
    show(self->whole, span);
    show(self->brief, span);
    show(self->from_turn, span && !whole);
    show(self->turn, !whole);
    show(self->given, (sheet->takes & GD_TAKES_GIVEN) != 0);
    show(self->unit, (sheet->takes & GD_TAKES_UNIT) != 0);
    show(self->labels, labels);
    show(self->stickers, labels);
    gboolean stickers = labels && gtk_check_button_get_active(self->stickers);
    show(self->first_label, stickers);
    for (int i = 0; i < N_LABEL_SIZES; i++)
        show(self->label_sizes[i], stickers);
    g_signal_emit(self, changed_signal, 0);
}

/* The span shrinks to one turn rather than run backwards. */
static void on_turn_changed(GdPrintChoices *self, GtkSpinButton *moved)
{
    if (gtk_spin_button_get_value(self->from_turn) > gtk_spin_button_get_value(self->turn))
        gtk_spin_button_set_value(moved == self->turn ? self->from_turn : self->turn,
                                  gtk_spin_button_get_value(moved));
    on_changed(self);
}

static void on_battle_changed(GdPrintChoices *self)
{
    int first = G_MAXINT;
    int last = 0;
    for (guint i = 0; self->turns && i < self->turns->len; i++) {
        GdTurnMark mark = g_array_index(self->turns, GdTurnMark, i);
        if (mark.battle == gtk_spin_button_get_value_as_int(self->battle)) {
            first = MIN(first, mark.turn);
            last = MAX(last, mark.turn);
        }
    }
    GtkSpinButton *spins[] = {self->turn, self->from_turn};
    for (guint i = 0; i < G_N_ELEMENTS(spins); i++) {
        gtk_spin_button_set_range(spins[i], MIN(first, last), last);
        gtk_spin_button_set_value(spins[i], last);
    }
    on_changed(self);
}

static void add_viewer(GdPrintChoices *self, GtkStringList *names, const char *id, const char *name)
{
    g_autofree char *brief =
        g_utf8_strlen(name, -1) > LONGEST_NAME ? g_utf8_substring(name, 0, LONGEST_NAME - 1) : NULL;
    gtk_string_list_take(names, brief ? g_strconcat(brief, "…", NULL) : g_strdup(name));
    g_ptr_array_add(self->viewers, g_strdup(id));
}

/* While the GM's screen hides his secrets, so does the preview. */
static void list_viewers(GdPrintChoices *self, const GdView *view)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    g_autofree char *own = gd_view_name(view);
    const char *viewer = view->viewer ? view->viewer->id : GD_VIEWER_PUBLIC;
    add_viewer(self, names, view->is_gm ? NULL : viewer, own);
    if (view->is_gm) {
        add_viewer(self, names, EACH_PLAYER, _("Each player"));
        add_viewer(self, names, GD_VIEWER_PUBLIC, _("Everyone"));
    }
    static const GdKind kinds[] = {GD_KIND_SIDE, GD_KIND_PLAYER};
    for (guint i = 0; view->is_gm && i < G_N_ELEMENTS(kinds); i++) {
        GD_EACH (GdThing, thing, gd_state_all(view->state, kinds[i])) {
            g_autofree char *name = gd_thing_name(thing);
            add_viewer(self, names, thing->id, name);
        }
    }
    gtk_drop_down_set_model(self->viewer, G_LIST_MODEL(names));
}

static void list_sheets(GdPrintChoices *self, const char *chosen)
{
    GD_EACH (GdSheet, sheet, self->sheets) {
        GtkWidget *label = gd_wrapped_label(gd_header(sheet->label), NULL);
        gtk_list_box_append(self->list, label);
        GtkWidget *row = gtk_widget_get_parent(label);
        gd_name_widget(row, gd_header(sheet->label));
        if (sheet_at == 0 || g_str_equal(sheet->id, chosen)) {
            gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row));
            gtk_widget_grab_focus(row);
        }
    }
}

static void recall(GdPrintChoices *self)
{
    GdPageSetup setup = gd_preferred_page_setup();
    gtk_drop_down_set_selected(self->paper, setup.paper);
    gtk_check_button_set_active(self->duplex, setup.duplex);
    gtk_check_button_set_active(self->brief, !gd_preference_is_off(GD_PREFER_BRIEF_LOG));
    g_auto(GStrv) sizes = gd_preference_get_list(PREFER_LABEL_SHEET);
    for (int i = 0; i < N_LABEL_SIZES && sizes[i]; i++)
        gtk_editable_set_text(self->label_sizes[i], sizes[i]);
}

void gd_print_choices_start(GdPrintChoices *self, const GdView *view, const char *sheet)
{
    list_sheets(self, sheet);
    list_viewers(self, view);
    recall(self);
    self->turns = gd_game_turns(view->game, NULL);
    int battle = gd_get_int(gd_state_game(view->state), FACT_BATTLE);
    gtk_spin_button_set_range(self->battle, MIN(battle, 1), battle);
    gtk_spin_button_set_value(self->battle, battle);
    show(self->battle, battle > 1);
    self->started = TRUE;
    on_battle_changed(self);
}

static GdPageSetup page_setup(GdPrintChoices *self)
{
    return (GdPageSetup){gtk_drop_down_get_selected(self->paper),
                         gtk_check_button_get_active(self->duplex)};
}

static gboolean ticked(GtkCheckButton *button)
{
    return gtk_widget_get_visible(GTK_WIDGET(button)) && gtk_check_button_get_active(button);
}

static int turn_of(GtkSpinButton *spin)
{
    return gtk_widget_get_visible(GTK_WIDGET(spin)) ? gtk_spin_button_get_value_as_int(spin)
                                                    : GD_ANY_TURN;
}

static gboolean at_most(GtkSpinButton *spin)
{
    return gtk_spin_button_get_value(spin) >=
           gtk_adjustment_get_upper(gtk_spin_button_get_adjustment(spin));
}

gboolean gd_print_choices_job(GdPrintChoices *self, GdSheetJob *job, GError **error)
{
    const char *viewer = self->viewers->pdata[gtk_drop_down_get_selected(self->viewer)];
    const char *unit = gtk_editable_get_text(self->unit);
    gboolean each = g_strcmp0(viewer, EACH_PLAYER) == 0;
    *job = (GdSheetJob){
        .sheet = gd_print_choices_sheet(self)->id,
        .viewer = each ? NULL : viewer,
        .each = each,
        .battle = gtk_spin_button_get_value_as_int(self->battle),
        .turn = turn_of(self->turn),
        .from_turn = turn_of(self->from_turn),
        .brief = ticked(self->brief),
        .given = ticked(self->given),
        .unit = *unit ? unit : NULL,
        .labels = gtk_drop_down_get_selected(self->labels),
        .stickers = ticked(self->stickers),
        .setup = page_setup(self),
    };
    if (job->from_turn == job->turn)
        job->from_turn = GD_ANY_TURN;
    /* The newest turn means now, which takes in what has been done since the battle. */
    if (at_most(self->battle) && at_most(self->turn) &&
        !(gd_print_choices_sheet(self)->takes & GD_TAKES_SPAN)) {
        job->battle = 0;
        job->turn = GD_ANY_TURN;
    }
    GdLabelWords words = {gtk_editable_get_text(self->label_sizes[LABEL_PAGE]),
                          gtk_editable_get_text(self->label_sizes[LABEL_MARGIN]),
                          gtk_editable_get_text(self->label_sizes[LABEL_SIZE]),
                          gtk_editable_get_text(self->label_sizes[LABEL_PITCH])};
    if (job->stickers && !gd_label_sheet_parse(&words, &job->setup.labels, error))
        return FALSE;
    job->setup.labels.skip = gtk_spin_button_get_value_as_int(self->first_label) - 1;
    return TRUE;
}

void gd_print_choices_keep(GdPrintChoices *self)
{
    GdPageSetup setup = page_setup(self);
    const char *sizes[N_LABEL_SIZES + 1] = {NULL};
    for (int i = 0; i < N_LABEL_SIZES; i++)
        sizes[i] = gtk_editable_get_text(self->label_sizes[i]);
    gd_prefer_page_setup(&setup);
    gd_preference_set_on(GD_PREFER_BRIEF_LOG, gtk_check_button_get_active(self->brief));
    gd_preference_set_list(PREFER_LABEL_SHEET, sizes);
}

static void gd_print_choices_dispose(GObject *object)
{
    GdPrintChoices *self = GD_PRINT_CHOICES(object);
    self->started = FALSE;
    g_clear_pointer(&self->sheets, g_ptr_array_unref);
    g_clear_pointer(&self->viewers, g_ptr_array_unref);
    g_clear_pointer(&self->turns, g_array_unref);
    G_OBJECT_CLASS(gd_print_choices_parent_class)->dispose(object);
}

static void gd_print_choices_class_init(GdPrintChoicesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_print_choices_dispose;
    changed_signal = g_signal_new("changed", GD_TYPE_PRINT_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("print/print-choices.ui"));
#define CHILD(name, member)                                                                        \
    {                                                                                              \
        name, G_STRUCT_OFFSET(GdPrintChoices, member)                                              \
    }
    static const struct {
        const char *name;
        gssize offset;
    } children[] = {
        CHILD("list", list),
        CHILD("help", help),
        CHILD("viewer", viewer),
        CHILD("paper", paper),
        CHILD("labels", labels),
        CHILD("battle", battle),
        CHILD("turn", turn),
        CHILD("from_turn", from_turn),
        CHILD("first_label", first_label),
        CHILD("whole", whole),
        CHILD("brief", brief),
        CHILD("given", given),
        CHILD("duplex", duplex),
        CHILD("stickers", stickers),
        CHILD("unit", unit),
        CHILD("label_page", label_sizes[LABEL_PAGE]),
        CHILD("label_margin", label_sizes[LABEL_MARGIN]),
        CHILD("label_size", label_sizes[LABEL_SIZE]),
        CHILD("label_pitch", label_sizes[LABEL_PITCH]),
    };
    for (guint i = 0; i < G_N_ELEMENTS(children); i++)
        gtk_widget_class_bind_template_child_full(widget_class, children[i].name, FALSE,
                                                  children[i].offset);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_turn_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_battle_changed);
}

static void gd_print_choices_init(GdPrintChoices *self)
{
    self->sheets = gd_sheets_all();
    self->viewers = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
