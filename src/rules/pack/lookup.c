/* Reads a chart in play: from the pack, from the GM's book, or by asking him once. */
#include "charts.h"
#include "open-rolls.h"
#include "watch.h"

char *pack_cell_key(const PackChart *chart, int row, int column)
{
    return g_strjoin("/", chart->id, chart->dimensions > 0 ? chart->rows.bands[row].key : NULL,
                     chart->dimensions > 1 ? chart->columns.bands[column].key : NULL, NULL);
}

static char *bound_title(const PackAxis *axis, const PackBand *band, gboolean upper, GdScale scale)
{
    PackValue value = upper ? band->to : band->from;
    if (!upper)
        pack_parse_fraction(band->from_written, &value); /* before part_ranges() moved it */
    if (axis->distances)
        return gd_msg_distance((int)(value.top * 100 / value.bottom), scale);
    return g_strdup(upper ? band->to_written : band->from_written);
}

char *pack_band_title(const PackAxis *axis, int index, GdScale scale)
{
    const PackBand *band = &axis->bands[index];
    if (band->label)
        return gd_msg_label(band->label);
    if (axis->distances && pack_band_stops_short(band)) {
        int written = band->has_to ? (int)band->to.top + 1 : (int)band->from.top - 1;
        g_autofree char *limit = gd_msg_distance(written, scale);
        return band->has_to ? gd_msg("under %s", limit) : gd_msg("over %s", limit);
    }
    g_autofree char *from = band->has_from ? bound_title(axis, band, FALSE, scale) : NULL;
    g_autofree char *to = band->has_to ? bound_title(axis, band, TRUE, scale) : NULL;
    if (!from)
        return gd_msg("up to %s", to);
    if (!to)
        return index + 1 < axis->count ? g_steal_pointer(&from) : gd_msg("%s or more", from);
    return g_str_equal(from, to) ? g_steal_pointer(&from) : gd_msg("%s to %s", from, to);
}

static char *describe_cell(const PackChart *chart, int row, int column, GdScale scale)
{
    g_autofree char *label = gd_msg_label(chart->label);
    g_autofree char *across =
        chart->dimensions > 0 ? pack_band_title(&chart->rows, row, scale) : NULL;
    g_autofree char *down =
        chart->dimensions > 1 ? pack_band_title(&chart->columns, column, scale) : NULL;
    return g_strjoin(", ", label, across, down, NULL);
}

gboolean pack_row_is_house(const PackChart *chart, int row)
{
    return chart->house &&
           !(chart->dimensions && gd_node_is(chart->rows.bands[row].node, "house", "no"));
}

static gboolean plays_by_book(GdRun *run)
{
    return gd_rules_option(gd_run_rules(run), "charts") &&
           g_strcmp0(gd_setting(run, "charts"), "book") == 0;
}

const char *pack_cell(GdRun *run, const PackChart *chart, int row, int column, gboolean *house)
{
    const char *cell = chart->cells[row * chart->columns.count + column];
    *house = cell && pack_row_is_house(chart, row) && !plays_by_book(run);
    if (cell && (*house || !pack_row_is_house(chart, row)))
        return cell;
    g_autofree char *key = pack_cell_key(chart, row, column);
    const char *copied = gd_recall(run, key);
    PackValue value;
    return copied && pack_cell_parse(gd_run_rules(run)->data, chart, copied, &value) ? copied
                                                                                     : NULL;
}

/* A number beyond either end reads the band at that end. */
static int find_band(const PackAxis *axis, PackValue value)
{
    for (int i = 0; i < axis->count - 1; i++) {
        const PackBand *band = &axis->bands[i];
        if (band->has_to ? pack_compare(value, band->to) <= 0
                         : pack_compare(value, band[1].from) < 0)
            return i;
    }
    return axis->count - 1;
}

static void watch_axis(PackPlay *play, PackValue value, const PackAxis *axis)
{
    for (int i = 0; i < axis->count; i++) {
        if (axis->bands[i].has_to)
            pack_note_limit(play, value, axis->bands[i].to, TRUE);
        else if (i + 1 < axis->count)
            pack_note_limit(play, value, axis->bands[i + 1].from, FALSE);
    }
}

static int find_place(PackFrame *frame, const PackExpr *expr, const PackAxis *axis,
                      const PackExpr *key)
{
    if (!key)
        return 0;
    PackValue value = pack_eval_banded(frame, key, axis);
    if (value.watched)
        watch_axis(frame->play, value, axis);
    if (!axis->words)
        return find_band(axis, value);
    if (key->type.kind == PACK_SWITCH)
        value.word = value.top ? "yes" : "no";
    const GdChoice *word = value.word ? gd_choice_find(axis->words, value.word) : NULL;
    if (word)
        return (int)(word - axis->words);
    GdRun *run = frame->play->run;
    const PackChart *chart = expr->data;
    pack_fail(frame->play, expr->node,
              gd_phrase(run, "the chart “%s” has no row or column for “%s”. Is a stat not set?",
                        gd_label_phrase(run, chart->label), pack_show(run, value, key->type)));
    return 0;
}

static const char *cell_title(GdRun *run, const PackChart *chart, int row, int column)
{
    return gd_keep(
        run,
        describe_cell(chart, row, column, gd_rules_scale(gd_run_rules(run), gd_run_state(run))),
        g_free);
}

static const char *ask_cell(GdRun *run, const PackChart *chart, int row, int column)
{
    const char *help = gd_node_get(chart->node, "help");
    GdQuestion question = {
        .kind = chart->type.words ? GD_ASK_CHOICE : GD_ASK_NUMBER,
        .prompt = gd_phrase(run, "What does your rule book give for: %s?",
                            cell_title(run, chart, row, column)),
        .help = help ? gd_label_phrase(run, help)
                     : gd_phrase(run, "You are asked once. The answer is kept for all your games."),
        .min = chart->min,
        .max = chart->max,
    };
    if (chart->sentences || chart->type.kind == PACK_DICE)
        question.kind = GD_ASK_TEXT;
    question.items = pack_items(run, chart->type.words, &question.n_items);
    const char *answer = gd_ask(run, &question);
    PackValue value;
    if (gd_is_running(run) && !pack_cell_parse(gd_run_rules(run)->data, chart, answer, &value))
        gd_refuse(run, "%s %s", question.prompt,
                  gd_phrase(run, "“%s” does not fit in this chart.", answer));
    g_autofree char *key = pack_cell_key(chart, row, column);
    if (gd_is_running(run))
        gd_learn(run, key, answer);
    return answer;
}

/* While odds are worked out, every text is empty. */
static gboolean is_traced(GdRun *run)
{
    return *gd_label_phrase(run, "-") != '\0';
}

/* So that the trace does not repeat itself. Secret readings stay out of the list, or what the
 * public lines repeat could depend on them. */
static gboolean is_news(PackPlay *play, gconstpointer cell)
{
    if (play->audience)
        return TRUE;
    for (int i = 0; i < PACK_RECENT_CELLS; i++)
        if (play->read[i] == cell)
            return FALSE;
    play->read[play->n_read++ % PACK_RECENT_CELLS] = cell;
    return TRUE;
}

static void say_cell(GdRun *run, const PackChart *chart, int row, int column, PackValue value)
{
    const char *cell = pack_show(run, value, chart->type);
    const PackText *text =
        chart->columns.bands[column].text ? chart->columns.bands[column].text : chart->text;
    if (!text) {
        gd_say(run, GD_LINE_WORKING, "%s: %s", cell_title(run, chart, row, column), cell);
        return;
    }
    GdScale scale = gd_rules_scale(gd_run_rules(run), gd_run_state(run));
    g_autofree char *across = pack_band_title(&chart->rows, row, scale);
    g_autofree char *down =
        chart->dimensions > 1 ? pack_band_title(&chart->columns, column, scale) : NULL;
    const char *names[] = {across, down, cell}; /* as check_text() in charts.c lists them */
    const char *shown[PACK_MAX_BLANKS] = {NULL};
    for (int i = 0; i < PACK_MAX_BLANKS && text->blanks[i]; i++)
        shown[i] = names[text->blanks[i]->code];
    if (*text->format)
        gd_say(run, GD_LINE_WORKING, "%s", pack_format(run, text, shown));
}

PackCell pack_find_cell(PackFrame *frame, const PackExpr *lookup)
{
    PackCell cell = {lookup->data};
    cell.row = find_place(frame, lookup, &cell.chart->rows, lookup->args[0]);
    cell.column = find_place(frame, lookup, &cell.chart->columns, lookup->args[1]);
    return cell;
}

/* A sentence from the GM's own book has none. */
const PackText *pack_cell_blanks(PackCell cell, PackValue value)
{
    const PackChart *chart = cell.chart;
    int at = cell.row * chart->columns.count + cell.column;
    return chart->blanks && value.word == chart->cells[at] ? chart->blanks[at] : NULL;
}

const char *pack_cell_words(PackPlay *play, PackCell cell, PackValue value)
{
    const PackText *text = pack_cell_blanks(cell, value);
    if (!text)
        return pack_show(play->run, value, cell.chart->type);
    g_autoptr(GPtrArray) inputs = pack_children(cell.chart->node, "input");
    PackSlot slots[PACK_MAX_NAMES] = {0};
    PackPlay look = pack_play(play->run, TRUE);
    look.work = play->work;
    const char *shown[PACK_MAX_BLANKS] = {NULL};
    for (int i = 0; i < PACK_MAX_BLANKS && text->blanks[i]; i++) {
        const PackExpr *blank = text->blanks[i];
        PackValue filling = pack_eval(&(PackFrame){.play = &look, .slots = slots}, blank);
        if (!pack_recover(&look))
            shown[i] = pack_show(play->run, filling, blank->type);
        else if (blank->operation == pack_variable && blank->code < (int)inputs->len)
            shown[i] = gd_label_phrase(play->run, gd_node_label(inputs->pdata[blank->code]));
        else
            shown[i] = "?";
    }
    play->work = look.work;
    pack_narrow_audience(play, look.audience);
    return pack_format(play->run, text, shown);
}

PackValue pack_read_cell(PackFrame *frame, PackCell cell, gboolean traced)
{
    PackPlay *play = frame->play;
    const PackChart *chart = cell.chart;
    const char **own = &chart->cells[cell.row * chart->columns.count + cell.column];
    gboolean house = FALSE;
    const char *text = pack_cell(play->run, chart, cell.row, cell.column, &house);
    if (!text && play->starting) {
        text = *own;
        house = TRUE;
    }
    play->unknown |= play->looking && !text;
    if (!pack_going(play))
        return PACK_ZERO;
    PackValue value;
    pack_cell_parse(play->pack, chart,
                    text ? text : ask_cell(play->run, chart, cell.row, cell.column), &value);
    gboolean has_line = traced && chart->dimensions && !play->looking && !play->silent;
    if (house)
        pack_use_house_value(play);
    if (has_line && is_traced(play->run) && is_news(play, own))
        say_cell(play->run, chart, cell.row, cell.column, value);
    return value;
}

PackValue pack_read_chart(PackFrame *frame, const PackExpr *expr)
{
    PackCell cell = pack_find_cell(frame, expr);
    const PackChart *chart = cell.chart;
    PackValue value = pack_read_cell(frame, cell, !chart->sentences);
    if (chart->sentences && value.word && strchr(value.word, '{'))
        value.word = gd_keep(frame->play->run,
                             gd_text_render(pack_cell_words(frame->play, cell, value)), g_free);
    return value;
}
