/* Orders of battle as text: indented, bulleted, or flat with the formations named.
 *
 * Each line is taken apart by itself. Then the lines are weighed together, to tell commands from
 * units and counts from other numbers. Every line that is not folded into another becomes a row,
 * so that the GM can overrule all this. */
#include "outline-line.h"
#include "patterns.h"
#include "readers.h"
#include "state.h"

#define MOST_BATTALIONS 12
#define FEWEST_MEN 100 /* a larger bare count than any unit of figures */

typedef struct {
    GStringChunk *text;
    GArray *all;     /* GdOutlineLine */
    GPtrArray *body; /* of those, the commands and units */
} Outline;

static GdOutlineLine *line_at(const Outline *outline, guint i)
{
    return &g_array_index(outline->all, GdOutlineLine, i);
}

static GdOutlineLine *body_at(const Outline *outline, guint i)
{
    return i < outline->body->len ? outline->body->pdata[i] : NULL;
}

static gboolean read_lines(Outline *outline, GBytes *utf8, GError **error)
{
    g_autoptr(GString) raw = g_string_new(NULL);
    GdTextLines lines = gd_text_lines(utf8);
    guint filled = 0;
    /* Counted first, so that too long a text is refused at once. */
    while (gd_text_lines_next(&lines, raw)) {
        filled += raw->len > 0;
        if (filled > GD_MAX_ROWS)
            return gd_fail_too_many_units(error);
        if (!gd_grid_check_length(raw->len, error))
            return gd_fail_in_line(error, lines.number);
    }
    int last = 0;
    for (lines = gd_text_lines(utf8); gd_text_lines_next(&lines, raw);) {
        GdOutlineLine line;
        if (!raw->len || !gd_outline_line_read(&line, raw->str, outline->text))
            continue;
        line.number = lines.number;
        line.after_gap = !last || line.number > last + 1;
        last = line.number;
        g_array_append_val(outline->all, line);
    }
    return TRUE;
}

static void drop_count(GdOutlineLine *line)
{
    line->form = GD_COUNT_NONE;
    line->count = 0;
    line->name = line->name_with_count;
}

/* A doubtful number is a count if that is how this text gives its counts. */
static void weigh_counts(Outline *outline, GdRosterFile *file)
{
    guint forms[GD_COUNT_FIGURES + 1] = {0}, plain = 0, commanders = 0;
    int largest_bracketed = 0;
    for (guint i = 0; i < outline->all->len; i++) {
        const GdOutlineLine *line = line_at(outline, i);
        forms[line->form]++;
        plain += !line->echelon && !line->is_aside && !line->is_person;
        commanders += line->echelon && *line->commander;
        if (line->form == GD_COUNT_BRACKETED)
            largest_bracketed = MAX(largest_bracketed, line->count);
    }
    gboolean battalions = forms[GD_COUNT_MEN] || largest_bracketed >= FEWEST_MEN ||
                          (commanders && largest_bracketed <= MOST_BATTALIONS);
    guint sure = forms[GD_COUNT_BRACKETED] + forms[GD_COUNT_SET_OFF] + forms[GD_COUNT_FIGURES];
    gboolean mostly_loose = 2 * forms[GD_COUNT_LOOSE] > plain;
    gboolean mostly_counted = !battalions && 2 * (sure + forms[GD_COUNT_LOOSE]) > plain;
    gboolean any_battalions = FALSE;
    for (guint i = 0; i < outline->all->len; i++) {
        GdOutlineLine *line = line_at(outline, i);
        if (line->form == GD_COUNT_LOOSE &&
            (line->echelon || (!mostly_loose && (!mostly_counted || gd_names_a_unit(line->name) ||
                                                 g_ascii_isdigit(*line->whole)))))
            drop_count(line);
        if (line->form == GD_COUNT_BRACKETED && battalions && line->count <= MOST_BATTALIONS) {
            drop_count(line);
            any_battalions = TRUE;
        }
        line->shape.count_guessed = line->form == GD_COUNT_LOOSE;
    }
    if (any_battalions)
        gd_remark(file->remarks, _("A small number in brackets was read as battalions or "
                                   "squadrons, and not as a count."));
}

static const GdOutlineLine *next_after(const Outline *outline, guint i)
{
    return i + 1 < outline->all->len ? line_at(outline, i + 1) : NULL;
}

static gboolean begins_body(const GdOutlineLine *line, const GdOutlineLine *next)
{
    if (line->is_aside || line->is_person)
        return FALSE;
    if (line->form || line->bulleted || line->ends_in_colon || gd_names_a_unit(line->name))
        return TRUE;
    if (line->echelon)
        return line->echelon < GD_ECHELON_ARMY;
    return !next || (!next->is_aside && !next->is_person && next->echelon < GD_ECHELON_ARMY &&
                     (next->indent > line->indent ||
                      (next->indent == line->indent && !next->echelon && !next->after_gap)));
}

/* What stands above the first formation is a title. It may name the army, and its general. */
static void read_title(Outline *outline)
{
    GdOutlineLine *army = NULL, *first = NULL;
    guint i = 0;
    for (; i < outline->all->len && !begins_body(line_at(outline, i), next_after(outline, i));
         i++) {
        GdOutlineLine *line = line_at(outline, i);
        if (line->is_person || line->is_aside)
            continue;
        first = first ? first : line;
        if (line->echelon == GD_ECHELON_ARMY)
            army = line;
        line->is_aside = TRUE;
    }
    for (guint k = 0; !army && k < i; k++)
        if (line_at(outline, k)->is_person)
            army = first;
    if (!army)
        return;
    army->is_aside = FALSE;
    army->echelon = GD_ECHELON_ARMY;
    /* A title may be centred. */
    if (i < outline->all->len)
        army->indent = MIN(army->indent, line_at(outline, i)->indent);
}

static void add_note(Outline *outline, GdOutlineLine *line, const char *note)
{
    if (strlen(line->notes) > GD_LONGEST_MATCHED)
        return;
    g_autofree char *notes = g_strconcat(line->notes, *line->notes ? "; " : "", note, NULL);
    line->notes = g_string_chunk_insert(outline->text, notes);
}

/* A commander on a line of his own belongs to the formation above him, or else heads his own. */
static gboolean fold_person(Outline *outline, GdOutlineLine *line, const GdOutlineLine *next)
{
    GdOutlineLine *last = body_at(outline, outline->body->len - 1);
    gboolean vacant = last && !*last->commander && (last->echelon || !last->form);
    if (!line->is_staff && vacant && (last->echelon || !line->after_gap)) {
        last->commander = line->commander;
        return TRUE;
    }
    if (!line->is_staff && next && !next->is_person &&
        (next->indent > line->indent || (line->after_gap && !next->after_gap && !next->echelon))) {
        line->ends_in_colon = TRUE;
        return FALSE;
    }
    if (last)
        add_note(outline, last, line->whole);
    else
        line->shape.kind = GD_ROW_NOTHING;
    return TRUE;
}

static void gather_body(Outline *outline)
{
    for (guint i = 0; i < outline->all->len; i++) {
        GdOutlineLine *line = line_at(outline, i);
        GdOutlineLine *last = body_at(outline, outline->body->len - 1);
        const GdOutlineLine *next = next_after(outline, i);
        if (line->is_aside) {
            line->shape.kind = GD_ROW_NOTHING;
        } else if (line->is_person && fold_person(outline, line, next)) {
            continue;
        } else if (last && last->form && !last->echelon && !*last->commander && !line->form &&
                   !line->guns && line->indent > last->indent && !line->echelon &&
                   !gd_names_a_unit(line->name) && (!next || next->indent <= line->indent)) {
            add_note(outline, last, line->whole); /* such as its weapons */
        } else {
            g_ptr_array_add(outline->body, line);
        }
    }
}

/* Whether the units that follow add up to its count. */
static gboolean is_sum_of_next(const Outline *outline, guint i)
{
    gint64 sum = 0;
    guint k = i + 1;
    for (; body_at(outline, k) && !body_at(outline, k)->echelon; k++)
        sum += body_at(outline, k)->count;
    return k > i + 2 && sum == body_at(outline, i)->count;
}

/* Whether its count can be the total of the lines that are set in under it. */
static gboolean may_be_total(const Outline *outline, guint i)
{
    const GdOutlineLine *line = body_at(outline, i), *next = body_at(outline, i + 1);
    const GdOutlineLine *second = body_at(outline, i + 2);
    if (second && second->indent == next->indent)
        return line->count >= next->count + second->count;
    return line->count == next->count || (second && second->indent > next->indent);
}

static gboolean is_command(const Outline *outline, guint i)
{
    const GdOutlineLine *line = body_at(outline, i), *next = body_at(outline, i + 1);
    if (!next)
        return FALSE;
    if (next->indent > line->indent)
        return !line->form || line->echelon || may_be_total(outline, i);
    if (line->echelon && line->form)
        return next->indent == line->indent && next->echelon < line->echelon &&
               (next->echelon || *line->commander || is_sum_of_next(outline, i));
    if (line->echelon)
        return next->echelon < line->echelon;
    if (line->form || line->guns || next->indent < line->indent)
        return FALSE;
    return line->ends_in_colon || (line->after_gap && !next->after_gap && next->form &&
                                   !gd_names_a_unit(line->name) && !g_ascii_isdigit(*line->name));
}

typedef struct {
    int indent;
    GdEchelon echelon;
    gboolean flat; /* what it holds is set in no further than itself */
} Open;

static gboolean holds(const Open *open, const GdOutlineLine *line)
{
    if (!open->flat || line->indent < open->indent)
        return line->indent > open->indent;
    return line->shape.kind == GD_ROW_UNIT ||
           MAX(line->echelon, GD_ECHELON_BRIGADE) < open->echelon || line->indent > open->indent;
}

static gboolean nest(Outline *outline, GError **error)
{
    Open open[GD_MAX_NESTING];
    int depth = 0;
    for (guint i = 0; i < outline->body->len; i++) {
        GdOutlineLine *line = body_at(outline, i), *next = body_at(outline, i + 1);
        line->shape.kind = is_command(outline, i) ? GD_ROW_COMMAND : GD_ROW_UNIT;
        if (line->shape.kind == GD_ROW_COMMAND)
            line->indent = MIN(line->indent, next->indent);
        while (depth && !holds(&open[depth - 1], line))
            depth--;
        line->shape.depth = depth;
        if (line->shape.kind == GD_ROW_UNIT)
            continue;
        if (depth == GD_MAX_NESTING) {
            gd_fail(error, _("This is over the limit of %d levels."), GD_MAX_NESTING);
            return gd_fail_in_line(error, line->number);
        }
        open[depth++] = (Open){line->indent, line->echelon, next->indent == line->indent};
    }
    /* In case the GM takes such a row back. */
    for (guint i = outline->all->len; i-- > 1;)
        if (line_at(outline, i - 1)->shape.kind == GD_ROW_NOTHING)
            line_at(outline, i - 1)->shape.depth = line_at(outline, i)->shape.depth;
    return TRUE;
}

/* Nafziger heads every brigade "Brigade", and only its general tells it from the next. */
static char *name_of(const GdOutlineLine *line)
{
    if (line->shape.kind == GD_ROW_NOTHING)
        return g_strdup(line->whole);
    if (line->shape.kind != GD_ROW_COMMAND || !*line->commander ||
        !gd_matches("^((light|heavy|infantry|cavalry|artillery|reserve|guard|dragoon|cuirassier|"
                    "brigade|division|corps|column|de|cavalerie|légère) ?)+$",
                    line->name))
        return g_strdup(line->name);
    g_autofree char *surname = gd_commander_surname(line->commander);
    return g_strdup_printf(strchr(line->name, ' ') ? "%s (%s)" : "%s %s", line->name, surname);
}

static char *number_cell(int number, gboolean given)
{
    return given ? g_strdup_printf("%d", number) : NULL;
}

static gboolean put_line(GdGrid *grid, const GdOutlineLine *line, gboolean bare_are_men,
                         GError **error)
{
    gboolean counts_men =
        line->form == GD_COUNT_MEN || (line->form && line->form < GD_COUNT_MEN && bare_are_men);
    g_autofree char *name = name_of(line);
    g_autofree char *figures = number_cell(line->count, line->form && !counts_men);
    g_autofree char *men =
        number_cell(counts_men ? line->count : line->men, counts_men || line->men);
    g_autofree char *guns = number_cell(line->guns, line->guns);
    g_autofree char *points = number_cell(line->points, line->points);
    const char *cells[] = {name, figures, men, guns, points, line->commander, line->notes};
    if (line->shape.kind == GD_ROW_UNIT && MAX(line->count, line->men) > GD_MAX_NUMBER)
        return gd_fail(error, _("This is over the limit of %d figures."), GD_MAX_NUMBER);
    gd_grid_shape_row(grid, line->shape);
    return gd_grid_add_row(grid, line->number, cells, error);
}

static gboolean put_lines(const Outline *outline, GdRosterFile *file, GError **error)
{
    static const GdListColumn columns[] = {
        {N_("Name"), GD_PART_NAME},     {N_("Figures"), GD_PART_FIGURES},
        {N_("Men"), GD_PART_MEN},       {N_("Guns"), GD_PART_ASIDE},
        {N_("Points"), GD_PART_POINTS}, {N_("Commander"), GD_PART_GENERAL},
        {N_("Notes"), GD_PART_NOTES},
    };
    GdGrid *grid = gd_roster_file_add_list(file, columns, G_N_ELEMENTS(columns));
    gboolean bare_are_men = FALSE;
    GD_EACH (GdOutlineLine, line, outline->body)
        if (line->shape.kind == GD_ROW_UNIT && line->form != GD_COUNT_FIGURES)
            bare_are_men = bare_are_men || line->form == GD_COUNT_MEN || line->count >= FEWEST_MEN;
    for (guint i = 0; i < outline->all->len; i++) {
        const GdOutlineLine *line = line_at(outline, i);
        if (line->shape.kind != GD_ROW_ANY && !put_line(grid, line, bare_are_men, error))
            return gd_fail_in_line(error, line->number);
    }
    return TRUE;
}

gboolean gd_read_outline(GdRosterFile *file, GBytes *utf8, GError **error)
{
    g_autoptr(GStringChunk) text = g_string_chunk_new(4096);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(GdOutlineLine));
    g_autoptr(GPtrArray) body = g_ptr_array_new();
    Outline outline = {text, all, body};
    file->format = GD_ROSTER_OUTLINE;
    if (!read_lines(&outline, utf8, error))
        return FALSE;
    weigh_counts(&outline, file);
    read_title(&outline);
    gather_body(&outline);
    return nest(&outline, error) && put_lines(&outline, file, error);
}
