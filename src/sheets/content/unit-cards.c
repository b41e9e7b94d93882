/* A card for each unit, to lay beside the troops and mark as it fights. */
#include "content.h"
#include "tracks.h"
#include "unit-words.h"

static char *describe(const GdView *view, const GdThing *unit)
{
    GString *list = g_string_new(gd_unit_type_label(view, unit));
    g_autofree char *weapon = gd_weapon_words(view, unit);
    g_autofree char *range = gd_range_words(view, unit);
    g_autofree char *player = gd_thing_player(unit) ? gd_thing_name(gd_thing_player(unit)) : NULL;
    gd_list_add(list, "%s", weapon ? weapon : "");
    gd_list_add(list, "%s", range ? range : "");
    if (gd_has(unit, FACT_POINTS))
        gd_list_add(list, _("%s: %d"), _("Points"), gd_get_int(unit, FACT_POINTS));
    gd_list_add(list, "%s", player ? player : "");
    return gd_list_finish(list);
}

/* A cell for each line, so that as many are printed as there is room for. */
static void add_lines(GdRow *record, const GdThing *unit, const char *key)
{
    g_autofree char *words = gd_fact_words(unit, key);
    g_auto(GStrv) lines = g_strsplit(words ? words : "", "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line)
            gd_row_text(record, *line);
}

static void add_card(GdBlock *cards, const GdView *view, const GdThing *unit, const GdState *start)
{
    GdCard *card = gd_cards_add(cards);
    card->side = gd_thing_name(gd_thing_side(unit));
    card->colour = gd_side_rgb(unit);
    card->number = g_strdup_printf("%d", gd_get_int(unit, FACT_NUMBER));
    card->name = gd_thing_name(unit);
    card->detail = describe(view, unit);

    GdRow *record = gd_card_record(card);
    if (!gd_unit_main_track(view->rules, unit))
        gd_figures_cell(record, view, unit)->detail = g_strdup(_("Figures"));
    g_autoptr(GString) values = g_string_new(NULL);
    GD_EACH (GdField, field, view->rules->fields) {
        /* The card lies in plain view. */
        if (!gd_is_roster_stat(field) || !gd_has(unit, field->key) ||
            gd_field_is_secret(view->rules, field, view->state))
            continue;
        if (field->boxes)
            gd_stat_cell(record, field, unit, start)->detail = g_strdup(gd_label(field->label));
        else if (!gd_is_weapon(field))
            gd_list_add_value(values, field, unit);
    }
    gd_list_add_ranks(values, view, unit, TRUE);
    gd_list_add_worked_out(values, view, unit, GD_WORKED_VALUES | GD_WORKED_OPENLY);
    if (values->len)
        gd_row_text(record, values->str);
    GdCell *ticks = gd_row_text(record, NULL);
    gd_tick_figures(ticks, view, unit);
    gd_tick_states(ticks, view, unit);
    if (!ticks->ticks)
        g_ptr_array_remove(record->cells, ticks);
    add_lines(record, unit, FACT_DETAILS);
}

gboolean gd_write_unit_cards(GdSection *section, const GdView *view, const GdSheetJob *job,
                             GError **error)
{
    g_autoptr(GdState) start = gd_state_at_start(view, error);
    if (!start)
        return FALSE;
    section->to_cut = TRUE;
    GdBlock *cards = gd_section_add(section, GD_BLOCK_CARDS);
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autoptr(GPtrArray) units = gd_units_own(view, side);
        GD_EACH (GdThing, unit, units)
            if (!gd_unit_is_leader(view->rules, unit))
                add_card(cards, view, unit, start);
    }
    /* With no title, the first page holds another row of cards. */
    if (cards->items)
        g_ptr_array_remove_index(section->blocks, 0);
    else
        gd_section_text(section, GD_STYLE_ASIDE, _("There are no units."));
    return TRUE;
}
