#include "chips.h"

#include "tracks.h"
#include "worked-out.h"

/* A marker on more figures than this only counts them. */
#define MOST_NAMED 2

static void clear_chip(gpointer data)
{
    g_free(((GdChip *)data)->words);
    g_free(((GdChip *)data)->value);
}

/* Takes the chip's strings. */
static void add(GArray *chips, GdChip chip)
{
    g_array_append_val(chips, chip);
}

const char *gd_figure_fate(const GdThing *figure)
{
    const char *status = gd_get_text(figure, FACT_STATUS);
    int loss = status ? gd_loss_find(status) : -1;
    return loss >= 0 ? gd_label(gd_loss_kinds[loss].label) : status;
}

static GdChip chip_for(const GdView *view, const GdField *field)
{
    return (GdChip){.field = field,
                    .is_secret = gd_field_is_secret(view->rules, field, view->state)};
}

/* In brief, a choice such as the formation speaks for itself, and only when it is news. */
static void add_stat(GArray *chips, const GdView *view, const GdField *field, const GdThing *thing,
                     GdChipsWanted wanted)
{
    GdValue value = gd_get(thing, field->key);
    gboolean is_bare = wanted == GD_CHIPS_BRIEF && field->choices && !field->own;
    if (value.type != GD_VALUE_NUMBER && value.type != GD_VALUE_TEXT)
        return;
    if (is_bare && (field->carries || g_strcmp0(value.text, field->fallback) == 0))
        return;
    /* Lists, texts and dice seldom change, and a row has a ship's hull as its strength. */
    if (wanted == GD_CHIPS_BRIEF &&
        (field->form != GD_FIELD_PLAIN || field == gd_unit_main_track(view->rules, thing)))
        return;
    g_autofree char *text = gd_field_reading(field, thing);
    GdChip chip = chip_for(view, field);
    chip.words = is_bare ? NULL : g_strdup(gd_label(field->label));
    chip.value = gd_text_render(text);
    add(chips, chip);
}

/* "Unhorsed: Sergeant Gomez" for the figures that are in a state, or those that are not. NULL if
 * they are many, or nobody in particular. */
static char *say_which(const GdRules *rules, const char *words, const GdField *field,
                       const GdThing *unit, gboolean in)
{
    int number = gd_field_count(field, unit), named = 0;
    if (!in)
        number = gd_unit_figures(unit) - number;
    if (number > MOST_NAMED)
        return NULL;
    g_autoptr(GString) names = g_string_new(NULL);
    GD_EACH (const GdThing, figure, gd_thing_children(unit)) {
        if (!gd_figure_is_able(figure) || (gd_get_int(figure, field->key) != 0) != in)
            continue;
        if (!gd_has(figure, FACT_NAME) && !gd_has(figure, FACT_ROLE))
            return NULL;
        g_autofree char *name = gd_figure_calling(rules, figure);
        g_string_append_printf(names, "%s%s", named++ ? ", " : "", name);
    }
    return named == number ? g_strdup_printf(_("%s: %s"), words, names->str) : NULL;
}

static char *describe_state(const GdView *view, const GdField *field, const GdThing *thing,
                            GdChipsWanted wanted)
{
    gboolean is_unit = thing->kind == GD_KIND_UNIT;
    gboolean is_usual = is_unit && !field->own && gd_field_is_usual(view->rules, field, thing);
    int count = gd_field_count(field, thing);
    int all = is_unit && field->of == GD_KIND_FIGURE ? gd_unit_figures(thing) : 1;
    g_autofree char *opposite = is_usual ? gd_field_opposite(field) : NULL;

    if (count == all && is_usual && wanted == GD_CHIPS_BRIEF)
        return NULL;
    if (count == 0)
        return all > 0 ? g_steal_pointer(&opposite) : NULL;
    char *which = NULL;
    if (count < all)
        which = say_which(view->rules, is_usual ? opposite : gd_label(field->label), field, thing,
                          !is_usual);
    return which ? which : gd_field_chip(field, thing);
}

static void add_state(GArray *chips, const GdView *view, const GdField *field, const GdThing *thing,
                      GdChipsWanted wanted)
{
    if (gd_get_raw(thing, field->key).type == GD_VALUE_HIDDEN)
        return;
    GdChip chip = chip_for(view, field);
    chip.words = describe_state(view, field, thing, wanted);
    chip.is_off = !chip.words;
    if (chip.is_off && (!field->own || wanted == GD_CHIPS_BRIEF))
        return;
    if (chip.is_off)
        chip.words = g_strdup(gd_label(field->label));
    chip.colour = gd_colour_find(field->colour);
    chip.news = gd_field_count(field, thing) > 0 ? gd_field_news(field) : GD_NEWS_NEITHER;
    add(chips, chip);
}

/* Why a unit is not in play, unless a state of the rules says so already. */
static char *absence(const GdRules *rules, const GdThing *unit)
{
    if (gd_has(unit, FACT_IS_BLIND))
        return g_strdup(_("Blind"));
    if (gd_has(unit, FACT_DUMMY))
        return g_strdup(_("Dummy"));
    if (gd_is(unit, FACT_PLACE, "held") && gd_has(unit, FACT_ARRIVES))
        return g_strdup_printf(_("Arrives on turn %d"), gd_get_int(unit, FACT_ARRIVES));
    if (gd_has(unit, FACT_WITHDRAWN))
        return g_strdup(_("Left the field"));
    if (gd_is(unit, FACT_PLACE, "disbanded"))
        return g_strdup(_("Disbanded"));
    if (gd_has(unit, FACT_PLACE))
        return g_strdup(gd_is(unit, FACT_PLACE, "held") ? _("Off the table") : _("In reserve"));
    const GdField *out = gd_rules_field(rules, FACT_OUT);
    gboolean said = gd_has(unit, FACT_OUT) && out && g_str_equal(out->key, FACT_OUT) && !out->quiet;
    return gd_unit_in_play(unit) || said ? NULL : g_strdup(_("Out"));
}

static void add_whereabouts(GArray *chips, const GdRules *rules, const GdThing *unit)
{
    char *why = absence(rules, unit);
    if (why)
        add(chips, (GdChip){why});
    if (gd_has(unit, FACT_BLIND_NAME))
        add(chips, (GdChip){g_strdup_printf(_("Hidden as %s"), gd_get_text(unit, FACT_BLIND_NAME)),
                            .is_secret = TRUE});
    else if (gd_has(unit, FACT_HIDDEN))
        add(chips, (GdChip){g_strdup(_("Hidden")), .is_secret = TRUE});
    if (gd_has(unit, FACT_MOVE))
        add(chips, (GdChip){g_strdup(_("Moves")), gd_text_render(gd_get_text(unit, FACT_MOVE))});
}

static void add_leadership(GArray *chips, const GdView *view, const GdThing *formation)
{
    char *break_point = gd_view_break_point_words(view, formation);
    if (break_point)
        add(chips, (GdChip){g_strdup(_("Break point")), break_point});
    if (gd_get_text(formation, FACT_GENERAL))
        add(chips,
            (GdChip){g_strdup(_("General")), g_strdup(gd_get_text(formation, FACT_GENERAL))});
}

static void add_worked_out(GArray *chips, const GdView *view, const GdThing *thing)
{
    g_autoptr(GArray) items = gd_view_worked_out(view, thing);
    for (guint i = 0; i < items->len; i++) {
        const GdWorkedOut *item = &g_array_index(items, GdWorkedOut, i);
        add(chips, (GdChip){g_strdup(item->label), g_strdup(item->value), .news = item->news,
                            .is_secret = item->is_secret});
    }
}

GArray *gd_chips_of(const GdView *view, const GdThing *thing, GdChipsWanted wanted)
{
    g_return_val_if_fail(view && thing, NULL);
    GArray *chips = g_array_new(FALSE, FALSE, sizeof(GdChip));
    g_array_set_clear_func(chips, clear_chip);
    gboolean is_real = !gd_has(thing, FACT_IS_BLIND) && !gd_has(thing, FACT_DUMMY);
    const GPtrArray *fields = is_real ? view->rules->fields : NULL;
    gboolean is_gone = thing->kind == GD_KIND_UNIT && gd_unit_figures(thing) == 0;
    gboolean has_stats = wanted == GD_CHIPS_ALL || !is_gone;
    GD_EACH (const GdField, field, has_stats ? fields : NULL)
        if (!field->quiet && !field->is_state &&
            (field->of == thing->kind || (wanted == GD_CHIPS_ALL && gd_field_fits(field, thing))))
            add_stat(chips, view, field, thing, wanted);
    if (has_stats)
        add_worked_out(chips, view, thing);
    GD_EACH (const GdField, field, fields)
        if (!field->quiet && field->is_state && gd_field_fits(field, thing))
            add_state(chips, view, field, thing, wanted);
    if (thing->kind == GD_KIND_UNIT)
        add_whereabouts(chips, view->rules, thing);
    else
        add_leadership(chips, view, thing);
    return chips;
}
