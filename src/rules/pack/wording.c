/* A pack's own words, with {expressions} filled in. */
#include "dice-values.h"
#include "figures.h"
#include "groups.h"
#include "memos.h"
#include "weapons.h"

static void append_plain(GString *format, char c)
{
    if (c == '%')
        g_string_append(format, "%%");
    else if (!g_ascii_isspace(c) && !g_ascii_iscntrl(c))
        g_string_append_c(format, c);
    else if (format->len && format->str[format->len - 1] != ' ')
        g_string_append_c(format, ' ');
}

const PackText *pack_text(PackScope *scope, const GdNode *node, const char *source)
{
    if (!source)
        return NULL;
    PackText *text = PACK_NEW(scope->pack, PackText, 1);
    GString *format = g_string_new(NULL);
    int blanks = 0;
    for (const char *at = source; *at; at++) {
        if (*at != '{') {
            append_plain(format, *at);
            continue;
        }
        const char *end = strchr(at, '}');
        if (!end || blanks == PACK_MAX_BLANKS) {
            pack_mistake(scope->pack, node,
                         _("Each { in a text needs its }, and a text can have at most %d."),
                         PACK_MAX_BLANKS);
            break;
        }
        g_autofree char *inner = g_strndup(at + 1, end - at - 1);
        const PackExpr *worded = pack_parse_worded_number(scope, node, inner);
        text->blanks[blanks++] =
            worded ? worded : pack_parse(scope, node, inner, PACK_TYPE(PACK_ANY));
        g_string_append(format, "%s");
        at = end;
    }
    text->format = pack_keep(scope->pack, g_string_free(format, FALSE));
    return text;
}

const char *pack_show(GdRun *run, PackValue value, PackType type)
{
    if (type.named && type.member == PACK_WORD)
        return pack_show_kit(run, value.group, type);
    if (type.kind == PACK_FIGURE && value.thing)
        return pack_figure_title(run, value.thing);
    if (type.named && value.group)
        return pack_show_group(run, value.group, type);
    if (type.kind >= PACK_UNIT)
        return value.thing ? gd_title(run, value.thing) : "–";
    if (type.kind == PACK_DICE)
        return pack_show_dice(run, value);
    if (type.kind == PACK_WORD) {
        const GdChoice *choice = value.word ? gd_choice_find(type.words, value.word) : NULL;
        const char *label = choice ? choice->label : value.word;
        return label && *label ? gd_label_phrase(run, label) : "–";
    }
    if (type.kind == PACK_SWITCH)
        return value.top ? gd_phrase(run, "yes") : gd_phrase(run, "no");
    gint64 bottom = MAX(value.bottom, 1);
    if (type.kind == PACK_DISTANCE)
        return gd_length(run, (int)CLAMP(value.top * 100 / bottom, -PACK_MAX_TERM, PACK_MAX_TERM));
    return bottom == 1 ? gd_format(run, "%d", (int)value.top)
                       : gd_format(run, "%d/%d", (int)value.top, (int)bottom);
}

void pack_use_house_value(PackPlay *play)
{
    if (!play->house)
        play->house_audience = play->audience;
    else if (g_strcmp0(play->house_audience, play->audience) != 0)
        play->house_audience = NULL;
    play->house = TRUE;
}

void pack_mention_house_values(PackPlay *play)
{
    if (!play->house || play->house_said)
        return;
    pack_set_audience(play, play->house_audience);
    gd_say(play->run, GD_LINE_WORKING, "Played with house values.");
    pack_set_audience(play, NULL);
    play->house_said = TRUE;
}

const char *pack_format(GdRun *run, const PackText *text, const char *const *shown)
{
    /* pack_text() made the format: it has one %s for each blank and nothing else. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    return gd_phrase(run, text->format, shown[0], shown[1], shown[2], shown[3], shown[4], shown[5],
                     shown[6], shown[7]);
#pragma GCC diagnostic pop
}

/* A warning or a reminder stands alone, with no trace to mention house values, so it marks them. */
const char *pack_fill(PackFrame *frame, const PackText *text)
{
    PackPlay *play = frame->play;
    gboolean alone = play->looking || play->silent;
    gboolean had_house = play->house;
    const char *shown[PACK_MAX_BLANKS] = {NULL};
    for (int i = 0; i < PACK_MAX_BLANKS && text->blanks[i]; i++) {
        if (alone)
            play->house = FALSE;
        shown[i] = pack_show(play->run, pack_eval(frame, text->blanks[i]), text->blanks[i]->type);
        if (alone && play->house)
            shown[i] = gd_phrase(play->run, "%s (house value)", shown[i]);
    }
    play->house |= had_house;
    return pack_format(play->run, text, shown);
}

const char *pack_fill_for(PackPlay *play, const PackText *text, GdThing *thing)
{
    PackSlot slot = {.value.thing = thing, .set = TRUE};
    PackFrame frame = {.play = play, .slots = &slot};
    const char *filled = pack_fill(&frame, text);
    return pack_recover(play) ? NULL : filled;
}

const GdItem *pack_items(GdRun *run, const GdChoice *choices, int *count)
{
    *count = 0;
    while (choices && choices[*count].id)
        ++*count;
    GdItem *items = gd_keep(run, g_new0(GdItem, *count + 1), g_free);
    for (int i = 0; i < *count; i++)
        items[i] = (GdItem){.id = choices[i].id, .label = gd_label_phrase(run, choices[i].label)};
    return items;
}
