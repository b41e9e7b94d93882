/* Numbers for the bases, and round labels for a stat that only a unit's player may know. */
#include "bases.h"
#include "content.h"

#define MOST_BASES 24
#define LETTERS 26

static const struct {
    guint32 colour;
    const char *name;
} palette[] = {
    {0x2e8540, N_("Green")}, {0xffd92f, N_("Yellow")}, {0xc62828, N_("Red")},
    {0x8ec5f0, N_("Blue")},  {0xf59b2d, N_("Orange")}, {0x6a3d9a, N_("Purple")},
    {0xf4b6d2, N_("Pink")},  {0x6d4c33, N_("Brown")},
};

static gboolean is_morale(const GdField *field)
{
    return !field->is_state && field->of == GD_KIND_UNIT && field->seen_by == GD_SEEN_BY_PLAYER &&
           field->lasts == GD_LASTS_BATTLE;
}

static GPtrArray *own_units(const GdView *view)
{
    GPtrArray *all = g_ptr_array_new();
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        g_ptr_array_extend_and_steal(all, gd_units_own(view, side));
    return all;
}

gboolean gd_has_morale_labels(const GdView *view)
{
    g_autoptr(GPtrArray) units = own_units(view);
    GD_EACH (GdField, field, view->rules->fields)
        GD_EACH (GdThing, unit, units)
            if (is_morale(field) && gd_has(unit, field->key))
                return TRUE;
    return FALSE;
}

/* A value's place among those the rules allow, which no other unit's value can affect. */
static guint rank_of(const GdField *field, GdValue value)
{
    const GdChoice *choice =
        field->choices && value.text ? gd_choice_find(field->choices, value.text) : NULL;
    if (choice)
        return (guint)(choice - field->choices);
    return (guint)CLAMP((gint64)value.number - field->min, 0, 2 * GD_MAX_NUMBER);
}

static gunichar initial_of(const GdChoice *choice)
{
    return g_unichar_toupper(g_utf8_get_char(gd_label(choice->label)));
}

/* The initials of the choices if no two share one, or else A, B, C. */
static char *letter_of(const GdField *field, guint rank)
{
    g_autoptr(GHashTable) initials = g_hash_table_new(NULL, NULL);
    guint count = 0;
    for (const GdChoice *choice = field->choices; choice && choice->id; choice++, count++)
        if (g_unichar_isalpha(initial_of(choice)))
            g_hash_table_add(initials, GUINT_TO_POINTER(initial_of(choice)));
    gunichar letter = 'A' + rank % LETTERS;
    if (rank < count && g_hash_table_size(initials) == count)
        letter = initial_of(&field->choices[rank]);
    return g_ucs4_to_utf8(&letter, 1, NULL, NULL, NULL);
}

static void add_morale(GPtrArray **stickers, const GdField *field, const GdThing *unit)
{
    guint rank = rank_of(field, gd_get(unit, field->key));
    *gd_stickers_add(stickers) = (GdSticker){
        .text = letter_of(field, rank),
        .above = g_strdup_printf("#%d", gd_get_int(unit, FACT_NUMBER)),
        .below = gd_field_words(field, unit),
        .round = TRUE,
        .colour = palette[rank % G_N_ELEMENTS(palette)].colour,
    };
}

/* One for each base, where the rules count bases. */
static void add_numbers(GPtrArray **stickers, const GdView *view, const GdThing *unit)
{
    int base = gd_unit_base(view->rules, unit);
    int bases = base > 1 ? (gd_unit_strength(unit) - 1) / base + 1 : 1;
    for (int i = 0; i < CLAMP(bases, 1, MOST_BASES); i++)
        gd_stickers_add(stickers)->text = g_strdup_printf("%d", gd_get_int(unit, FACT_NUMBER));
}

static void add_stickers(GdSection *section, const GdView *view, const GPtrArray *fields,
                         gboolean numbers)
{
    g_autoptr(GPtrArray) units = own_units(view);
    GdBlock *block = gd_section_add(section, GD_BLOCK_STICKERS);
    GD_EACH (GdThing, unit, units) {
        if (numbers)
            add_numbers(&block->items, view, unit);
        GD_EACH (GdField, field, fields)
            if (gd_has(unit, field->key))
                add_morale(&block->items, field, unit);
    }
}

static void add_unit(GdRow *row, const GdView *view, const GdThing *unit, const GPtrArray *fields,
                     gboolean numbers)
{
    g_autoptr(GString) values = g_string_new(NULL);
    GD_EACH (GdField, field, fields) {
        GdCell *cell = gd_row_text(row, NULL);
        g_autofree char *value = gd_field_words(field, unit);
        if (!value)
            continue;
        add_morale(&cell->stickers, field, unit);
        const char *colour =
            palette[rank_of(field, gd_get(unit, field->key)) % G_N_ELEMENTS(palette)].name;
        gd_list_add(values, _("%s: %s"), gd_label(field->label), value);
        gd_list_add(values, "%s", _(colour));
    }
    if (numbers)
        add_numbers(&gd_row_text(row, NULL)->stickers, view, unit);
    gd_row_take(row, gd_render_and_free(gd_thing_title(unit)))->detail =
        values->len ? g_strdup(values->str) : NULL;
}

/* Two units to a row while there is room. */
static void add_list(GdSection *section, const GdView *view, const GdThing *side,
                     const GPtrArray *fields, gboolean numbers)
{
    g_autofree char *name = gd_thing_name(side);
    g_autoptr(GPtrArray) units = gd_units_own(view, side);
    GdBlock *table = gd_section_table(section, name);
    table->colour = gd_side_rgb(side);
    guint kinds_of_label = fields->len + (numbers ? 1 : 0);
    guint across = kinds_of_label > 1 ? 1 : 2;
    for (guint i = 0; i < across; i++) {
        GD_EACH (GdField, field, fields)
            gd_table_column(table, GD_COLUMN_TEXT, gd_label(field->label));
        if (numbers)
            gd_table_column(table, GD_COLUMN_TEXT, _("Bases"));
        gd_table_column(table, GD_COLUMN_WIDE, _("Unit"));
    }
    GdRow *row = NULL;
    GD_EACH (GdThing, unit, units) {
        if (unit_at % across == 0)
            row = gd_table_row(table, GD_ROW_PLAIN);
        add_unit(row, view, unit, fields, numbers);
    }
}

static void add_advice(GdSection *section)
{
    gd_section_text(
        section, GD_STYLE_ASIDE,
        _("Put each round label under its unit's command base, and show it to nobody."));
}

void gd_add_morale_strip(GdSection *section, const GdView *view)
{
    if (!gd_has_morale_labels(view))
        return;
    guint first = section->blocks->len;
    add_advice(section);
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, NULL);
    GdCell *cell = gd_row_text(gd_table_row(table, GD_ROW_PLAIN), NULL);
    g_autoptr(GPtrArray) units = own_units(view);
    GD_EACH (GdThing, unit, units)
        GD_EACH (GdField, field, view->rules->fields)
            if (is_morale(field) && gd_has(unit, field->key))
                add_morale(&cell->stickers, field, unit);
    gd_section_place(section, first, GD_PLACE_FOOT, 0);
}

static gboolean awaits_morale(const GdView *view)
{
    g_autoptr(GPtrArray) units = own_units(view);
    GD_EACH (GdField, field, view->rules->fields)
        GD_EACH (GdThing, unit, units)
            if (is_morale(field) && gd_get_raw(unit, field->key).type == GD_VALUE_NONE)
                return TRUE;
    return FALSE;
}

void gd_add_draft_notice(GdSection *section, const GdView *view)
{
    if (!gd_state_is_draft(view->state))
        return;
    gd_section_text(
        section, GD_STYLE_STRONG,
        awaits_morale(view)
            ? _("Morale has yet to be rolled. Start the game, then print this again.")
            : _("This is a draft. Whatever is rolled when the game starts is missing."));
}

gboolean gd_write_labels(GdSection *section, const GdView *view, const GdSheetJob *job,
                         GError **error)
{
    gboolean numbers = job->labels != GD_LABELS_MORALE;
    gboolean morale = job->labels != GD_LABELS_NUMBERS && gd_has_morale_labels(view);
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    GD_EACH (GdField, field, view->rules->fields)
        if (morale && is_morale(field))
            g_ptr_array_add(fields, field);
    section->to_cut = TRUE;
    if (!numbers && !morale && gd_state_is_draft(view->state)) {
        gd_add_draft_notice(section, view);
    } else if (!numbers && !morale) {
        gd_section_text(section, GD_STYLE_ASIDE,
                        _("No unit here has a morale of its own to put on a label."));
    } else if (job->stickers) {
        add_stickers(section, view, fields, numbers);
    } else {
        if (morale)
            add_advice(section);
        else if (job->labels == GD_LABELS_ALL)
            gd_add_draft_notice(section, view);
        GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
            add_list(section, view, side, fields, numbers);
    }
    return TRUE;
}
