#include "story.h"

#include "content.h"
#include "headings.h"
#include "score.h"
#include "strength.h"

#define NEXT "next" /* every rule set's procedure for going on */
#define NOTE "note"
#define LONGEST_BOLD 140 /* bytes; more in bold stands out no better */

/* An action while it is being put into words. */
typedef struct {
    GString *head, *outcome;
    GString *table; /* what to do on the table, in case nothing else is said */
    char *subject;  /* that of the last sentence, or NULL */
    gboolean grave, measured;
} Telling;

typedef struct {
    GdHeadings headings;
    const GPtrArray *turn_ends;
    Telling telling;
    GString *plain;        /* actions with no outcome, which share a line */
    GString *quiet;        /* the units whose turn came and went */
    GHashTable *reminders; /* those given in this turn */
    GHashTable *names;
    const GdThing *active; /* one that has yet to use its turn, or NULL */
} Story;

static Telling telling_new(void)
{
    return (Telling){g_string_new(NULL), g_string_new(NULL), g_string_new(NULL)};
}

static void telling_clear(Telling *telling)
{
    g_string_free(telling->head, TRUE);
    g_string_free(telling->outcome, TRUE);
    g_string_free(telling->table, TRUE);
    g_free(telling->subject);
}

static void add_sentence(GString *words, const char *sentence)
{
    if (!sentence || !*sentence)
        return;
    g_string_append_printf(words, "%s%s", words->len ? " " : "", sentence);
    if (!strchr(".!?", words->str[words->len - 1]))
        g_string_append_c(words, '.');
}

/* A unit's title ends with its number in brackets. NULL if the sentence holds none. */
static char *subject_of(const char *sentence)
{
    const char *end = strchr(sentence, ')');
    return end && end > sentence && g_ascii_isdigit(end[-1])
               ? g_strndup(sentence, end + 1 - sentence)
               : NULL;
}

/* Sentences about one unit run on, and name it once. */
static void add_outcome(Telling *telling, const char *sentence)
{
    const char *rest = NULL;
    if (telling->subject && g_str_has_prefix(sentence, telling->subject))
        rest = sentence + strlen(telling->subject);
    if (rest && (g_str_has_prefix(rest, " ") || g_str_has_prefix(rest, ": "))) {
        GString *before = telling->outcome->len ? telling->outcome : telling->head;
        before->str[before->len - 1] = ';';
        add_sentence(telling->outcome, rest + strspn(rest, ": "));
        return;
    }
    add_sentence(telling->outcome, sentence);
    g_free(telling->subject);
    telling->subject = subject_of(sentence);
}

static gboolean gives_distance(const GdLine *line)
{
    /* Every distance in a text begins with the same two bytes. */
    g_autofree char *start = gd_msg_distance(0, 0);
    start[2] = '\0';
    return strstr(line->text, start) != NULL;
}

static void tell_line(Telling *telling, const GdLine *line)
{
    if (line->kind != GD_LINE_TABLE && !gd_line_is_brief(line))
        return;
    g_autofree char *words = gd_line_render(line);
    if (line->kind == GD_LINE_HEAD) {
        add_sentence(telling->head, words);
        g_free(telling->subject);
        telling->subject = telling->outcome->len ? NULL : subject_of(words);
    } else if (line->kind == GD_LINE_TABLE && (telling->measured || !gives_distance(line))) {
        add_sentence(telling->table, words);
    } else {
        add_outcome(telling, words);
        telling->measured |= gives_distance(line);
    }
    telling->grave |= line->kind == GD_LINE_EVENT;
}

static const char *outcome_of(const Telling *telling)
{
    return telling->outcome->len ? telling->outcome->str : telling->table->str;
}

char *gd_deed_words(const GdDeed *deed)
{
    Telling telling = telling_new();
    GD_EACH (GdLine, line, deed->entry->trace)
        if (line->kind != GD_LINE_OVERRULE)
            tell_line(&telling, line);
    GString *words = g_string_new(telling.head->str);
    add_sentence(words, outcome_of(&telling));
    telling_clear(&telling);
    return g_string_free(words, FALSE);
}

/* For each unit that no other shares a name with, its number to its name. */
static GHashTable *unique_names(const GdView *view)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GPtrArray *units = gd_state_all(view->state, GD_KIND_UNIT);
    GD_EACH (GdThing, unit, units) {
        char *name = gd_thing_name(unit);
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, name));
        g_hash_table_insert(counts, name, GINT_TO_POINTER(count + 1));
    }
    GHashTable *names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    GD_EACH (GdThing, unit, units) {
        g_autofree char *name = gd_thing_name(unit);
        if (GPOINTER_TO_INT(g_hash_table_lookup(counts, name)) == 1)
            g_hash_table_insert(names, GINT_TO_POINTER(gd_get_int(unit, FACT_NUMBER)),
                                g_steal_pointer(&name));
    }
    return names;
}

/* A story reads better without the number after each name, where the name is enough. */
static char *without_numbers(const Story *story, const char *words)
{
    GString *plain = g_string_new(NULL);
    for (const char *at = words; *at;) {
        char *end = NULL;
        int number = g_str_has_prefix(at, " (") ? (int)g_ascii_strtoll(at + 2, &end, 10) : 0;
        const char *name = g_hash_table_lookup(story->names, GINT_TO_POINTER(number));
        if (name && end && *end == ')' && g_str_has_suffix(plain->str, name))
            at = end + 1;
        else
            g_string_append_c(plain, *at++);
    }
    return g_string_free(plain, FALSE);
}

static GdBlock *add_line(Story *story, GdStyle style, const char *words)
{
    g_autofree char *plain = without_numbers(story, words);
    GdBlock *block = gd_section_text(story->headings.section, style, plain);
    block->depth = 1;
    block->marker = g_strdup("•");
    return block;
}

static void end_plain(Story *story)
{
    if (story->plain->len)
        add_line(story, GD_STYLE_BODY, story->plain->str);
    g_string_truncate(story->plain, 0);
}

static void end_phase(Story *story)
{
    end_plain(story);
    if (story->quiet->len) {
        g_autofree char *words = g_strdup_printf(_("Did nothing: %s."), story->quiet->str);
        add_line(story, GD_STYLE_QUIET, words);
    }
    g_string_truncate(story->quiet, 0);
}

static void show_headings(Story *story)
{
    if (gd_headings_are_due(&story->headings))
        end_phase(story);
    gd_headings_show(&story->headings);
}

static void end_action(Story *story, const GdDeed *deed)
{
    Telling *telling = &story->telling;
    const char *outcome = outcome_of(telling);
    /* Going on may repeat a reminder many times in a turn. */
    if (gd_deed_is(deed, NEXT) && !telling->head->len && !deed->losses &&
        !g_hash_table_add(story->reminders, g_strdup(outcome)))
        outcome = "";
    if (*outcome || telling->head->len)
        show_headings(story);
    if (*outcome) {
        end_plain(story);
        g_autoptr(GString) words = g_string_new(telling->head->str);
        add_sentence(words, outcome);
        g_autofree char *head = without_numbers(story, telling->head->str);
        GdBlock *block =
            add_line(story, gd_deed_is(deed, NOTE) ? GD_STYLE_ASIDE : GD_STYLE_BODY, words->str);
        if ((telling->grave || (deed->losses > 0 && deed->actor)) &&
            strlen(outcome) <= LONGEST_BOLD)
            gd_block_emphasise(block,
                               (GdEmphasis){strlen(head), strlen(block->text), .bold = TRUE});
    } else {
        add_sentence(story->plain, telling->head->str);
    }
    telling_clear(telling);
    *telling = telling_new();
}

static void end_activation(Story *story)
{
    if (!story->active)
        return;
    g_autofree char *title = gd_render_and_free(gd_thing_title(story->active));
    g_string_append_printf(story->quiet, "%s%s", story->quiet->len ? ", " : "", title);
    story->active = NULL;
}

/* The line that only says whose turn it is now, or NULL. The action that follows says so too. */
static const GdLine *activation_line(const GdView *view, const GdDeed *deed)
{
    const GPtrArray *trace = deed->entry->trace;
    for (guint i = trace->len; gd_deed_is(deed, NEXT) && i-- > 0;) {
        const GdLine *line = trace->pdata[i];
        if (line->kind != GD_LINE_HEAD && line->kind != GD_LINE_RESULT)
            continue;
        if (deed->activated && gd_line_names(line, deed->activated))
            return line;
        /* A side that acts twice running leaves no trace among the effects. */
        GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
            if (i + 1 == trace->len && !deed->activated && gd_line_names(line, side))
                return line;
    }
    return NULL;
}

static void add_deed(Story *story, const GdDeed *deed)
{
    const GdLine *activation = activation_line(story->headings.view, deed);
    gboolean next = gd_deed_is(deed, NEXT);
    if (next)
        end_activation(story);
    gd_headings_enter(&story->headings, deed->entry);
    GD_EACH (GdLine, line, deed->entry->trace) {
        if (story->active && gd_line_names(line, story->active))
            story->active = NULL;
        if (line->kind == GD_LINE_HEAD)
            end_action(story, deed);
        gboolean announces = gd_headings_pass(&story->headings, line);
        if (line != activation && !(announces && next))
            tell_line(&story->telling, line);
    }
    end_action(story, deed);
    if (deed->activated && deed->activated->kind == GD_KIND_UNIT) {
        show_headings(story);
        story->active = deed->activated;
    }
}

static char *list_losses(const GdTurnEnd *before, const GdTurnEnd *after, const GdThing *side)
{
    GString *list = g_string_new(NULL);
    g_autoptr(GPtrArray) units = gd_units_engaged(side);
    GD_EACH (GdThing, unit, units) {
        int lost = gd_turn_end_losses(after, unit) - gd_turn_end_losses(before, unit);
        g_autofree char *title = lost > 0 ? gd_render_and_free(gd_thing_title(unit)) : NULL;
        if (title)
            gd_list_add(list, _("%s: %d"), title, lost);
    }
    return gd_list_finish(list);
}

static void add_reckoning(GdSection *section, const GdView *view, const GdTurnEnd *before,
                          const GdTurnEnd *after)
{
    gboolean scored = gd_score_is_kept(view->state);
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_TEXT, _("Side"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Figures"));
    if (scored)
        gd_table_column(table, GD_COLUMN_CENTRE, _("Score"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Lost"));
    gd_table_column(table, GD_COLUMN_WIDE, _("Lost this turn by"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        const GdSideTotals *then = &before->sides[side_at];
        const GdSideTotals *now = &after->sides[side_at];
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_take(row, gd_thing_name(side))->strong = TRUE;
        gd_row_printf(row, "%" G_GINT64_FORMAT, now->on_table);
        if (scored)
            gd_row_printf(row, "%d", now->score);
        gd_row_count(row, now->lost - then->lost);
        gd_row_text(row, NULL)->detail = list_losses(before, after, side);
    }
}

static void end_turn(Story *story)
{
    const GdHeadings *headings = &story->headings;
    end_phase(story);
    g_hash_table_remove_all(story->reminders);
    for (guint i = 1; i < story->turn_ends->len; i++) {
        const GdTurnEnd *end = story->turn_ends->pdata[i];
        if (end->turn != headings->entry->turn)
            continue;
        gd_headings_show_turn(&story->headings);
        add_reckoning(headings->section, headings->view, story->turn_ends->pdata[i - 1], end);
    }
}

static gboolean is_score(const GdView *view, const GdStanding *standing)
{
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autofree char *title = gd_thing_title(side);
        g_autofree char *label = gd_msg("Score of %s", title);
        if (g_str_equal(label, standing->label))
            return TRUE;
    }
    return FALSE;
}

gboolean gd_add_story(GdSection *section, const GdView *view, GdSpan span, int first,
                      GError **error)
{
    g_autoptr(GPtrArray) deeds = gd_deeds(view, span, error);
    g_autoptr(GPtrArray) turn_ends = deeds ? gd_turn_ends(view, error) : NULL;
    if (!turn_ends)
        return FALSE;
    g_autoptr(GString) plain = g_string_new(NULL);
    g_autoptr(GString) quiet = g_string_new(NULL);
    g_autoptr(GHashTable) reminders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) names = unique_names(view);
    Story story = {{section, view}, turn_ends, telling_new(), plain, quiet, reminders, names};
    section->tight = TRUE;
    GD_EACH (GdDeed, deed, deeds) {
        const GdEntry *last = story.headings.entry;
        if (deed->entry->turn < first)
            continue;
        if (last && last->turn != deed->entry->turn) {
            end_activation(&story);
            end_turn(&story);
        }
        add_deed(&story, deed);
    }
    end_activation(&story);
    if (story.headings.entry)
        end_turn(&story);
    else
        gd_section_text(section, GD_STYLE_ASIDE, _("Nothing has happened yet."));
    telling_clear(&story.telling);

    g_autoptr(GdStatus) status = gd_view_status(view);
    g_autoptr(GString) standings = g_string_new(NULL);
    GD_EACH (GdStanding, standing, status->victory) {
        if (is_score(view, standing)) /* which the turn's table has */
            continue;
        g_autofree char *label = gd_text_render(standing->label);
        g_autofree char *value = gd_text_render(standing->value);
        gd_list_add(standings, _("%s: %s"), label, value);
    }
    if (standings->len)
        gd_section_text(section, GD_STYLE_QUIET, standings->str);
    return TRUE;
}
