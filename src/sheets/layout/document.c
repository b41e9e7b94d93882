#include "document.h"
#include "error.h"

static void sticker_free(gpointer data)
{
    GdSticker *sticker = data;
    g_free(sticker->text);
    g_free(sticker->above);
    g_free(sticker->below);
    g_free(sticker);
}

static void tick_free(gpointer data)
{
    g_free(((GdTick *)data)->label);
    g_free(data);
}

static void cell_free(gpointer data)
{
    GdCell *cell = data;
    g_free(cell->text);
    g_free(cell->detail);
    g_clear_pointer(&cell->ticks, g_ptr_array_unref);
    g_clear_pointer(&cell->choices, g_ptr_array_unref);
    g_clear_pointer(&cell->stickers, g_ptr_array_unref);
    g_free(cell);
}

static void row_free(gpointer data)
{
    GdRow *row = data;
    g_ptr_array_unref(row->cells);
    g_free(row);
}

static void column_free(gpointer data)
{
    GdColumn *column = data;
    g_free(column->heading);
    g_free(column->over);
    g_free(column);
}

static void card_free(gpointer data)
{
    GdCard *card = data;
    g_free(card->index);
    g_free(card->side);
    g_free(card->number);
    g_free(card->name);
    g_free(card->detail);
    g_clear_pointer(&card->record, row_free);
    g_free(card);
}

static void block_free(gpointer data)
{
    GdBlock *block = data;
    g_free(block->text);
    g_free(block->marker);
    g_free(block->note);
    g_clear_pointer(&block->columns, g_ptr_array_unref);
    g_clear_pointer(&block->items, g_ptr_array_unref);
    g_clear_pointer(&block->plot, gd_plot_free);
    g_clear_pointer(&block->emphasis, g_array_unref);
    g_clear_pointer(&block->picture, g_bytes_unref);
    g_free(block);
}

static void section_free(gpointer data)
{
    GdSection *section = data;
    g_free(section->game);
    g_free(section->title);
    g_free(section->when);
    g_free(section->reader);
    g_ptr_array_unref(section->blocks);
    g_free(section);
}

/* Appends a zeroed item, making the array if need be. */
static gpointer append_new(GPtrArray **array, gsize size, GDestroyNotify destroy)
{
    if (!*array)
        *array = g_ptr_array_new_with_free_func(destroy);
    gpointer item = g_malloc0(size);
    g_ptr_array_add(*array, item);
    return item;
}

GdDocument *gd_document_new(const char *title)
{
    GdDocument *document = g_new0(GdDocument, 1);
    document->title = g_strdup(title);
    document->sections = g_ptr_array_new_with_free_func(section_free);
    return document;
}

void gd_document_free(GdDocument *document)
{
    if (!document)
        return;
    g_free(document->title);
    g_ptr_array_unref(document->sections);
    g_free(document);
}

GdSection *gd_document_add(GdDocument *document, const char *game, const char *title,
                           const char *when, const char *reader)
{
    GdSection *section = append_new(&document->sections, sizeof *section, section_free);
    section->game = g_strdup(game);
    section->title = g_strdup(title);
    section->when = g_strdup(when);
    section->reader = g_strdup(reader);
    section->blocks = g_ptr_array_new_with_free_func(block_free);
    return section;
}

char *gd_section_byline(const GdSection *section)
{
    g_autofree char *reader = g_strdup_printf(_("For: %s"), section->reader);
    return g_strjoin(" · ", section->game, section->when, reader, NULL);
}

GdBlock *gd_section_add(GdSection *section, GdBlockKind kind)
{
    GdBlock *block = append_new(&section->blocks, sizeof *block, block_free);
    block->kind = kind;
    return block;
}

static GdBlock *take_text(GdSection *section, GdStyle style, char *words)
{
    GdBlock *block = gd_section_add(section, GD_BLOCK_TEXT);
    block->text = words;
    block->style = style;
    block->with_next = style >= GD_STYLE_TITLE;
    return block;
}

GdBlock *gd_section_text(GdSection *section, GdStyle style, const char *words)
{
    return take_text(section, style, g_strdup(words ? words : ""));
}

GdBlock *gd_section_printf(GdSection *section, GdStyle style, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *words = g_strdup_vprintf(format, args);
    va_end(args);
    return take_text(section, style, words);
}

void gd_section_prose(GdSection *section, const char *words)
{
    g_auto(GStrv) lines = g_strsplit(words ? words : "", "\n", -1);
    g_autoptr(GString) paragraph = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        /* A line that is indented only continues one that an XML file wrapped. */
        gboolean wrapped = g_ascii_isspace(**line);
        if (*g_strstrip(*line) && paragraph->len)
            g_string_append_c(paragraph, wrapped ? ' ' : '\n');
        g_string_append(paragraph, *line);
        if (paragraph->len && (!**line || !line[1])) {
            gd_section_text(section, GD_STYLE_BODY, paragraph->str);
            g_string_truncate(paragraph, 0);
        }
    }
}

void gd_block_emphasise(GdBlock *paragraph, GdEmphasis emphasis)
{
    g_return_if_fail(emphasis.start <= emphasis.end && emphasis.end <= strlen(paragraph->text));
    if (!paragraph->emphasis)
        paragraph->emphasis = g_array_new(FALSE, FALSE, sizeof(GdEmphasis));
    g_array_append_val(paragraph->emphasis, emphasis);
}

void gd_section_place(GdSection *section, guint first, GdPlace place, int spare)
{
    for (guint i = first; i < section->blocks->len; i++) {
        GdBlock *block = section->blocks->pdata[i];
        block->place = place;
        block->spare = spare;
    }
}

void gd_section_picture(GdSection *section, GBytes *picture, const char *caption)
{
    GdBlock *block = gd_section_add(section, GD_BLOCK_PICTURE);
    block->picture = g_bytes_ref(picture);
    block->text = g_strdup(caption);
}

GdBlock *gd_section_table(GdSection *section, const char *title)
{
    GdBlock *table = gd_section_add(section, GD_BLOCK_TABLE);
    table->text = g_strdup(title);
    table->columns = g_ptr_array_new_with_free_func(column_free);
    table->items = g_ptr_array_new_with_free_func(row_free);
    return table;
}

void gd_section_plot(GdSection *section, GdPlot *plot)
{
    gd_section_add(section, GD_BLOCK_PLOT)->plot = plot;
}

GdColumn *gd_table_column(GdBlock *table, GdColumnKind kind, const char *heading)
{
    GdColumn *column = append_new(&table->columns, sizeof *column, column_free);
    column->kind = kind;
    column->heading = g_strdup(heading ? heading : "");
    return column;
}

GdRow *gd_table_row(GdBlock *table, GdRowKind kind)
{
    GdRow *row = append_new(&table->items, sizeof *row, row_free);
    row->kind = kind;
    row->cells = g_ptr_array_new_with_free_func(cell_free);
    return row;
}

GdCell *gd_row_take(GdRow *row, char *words)
{
    GdCell *cell = append_new(&row->cells, sizeof *cell, cell_free);
    cell->text = words ? words : g_strdup("");
    return cell;
}

GdCell *gd_row_text(GdRow *row, const char *words)
{
    return gd_row_take(row, g_strdup(words));
}

GdCell *gd_row_printf(GdRow *row, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *words = g_strdup_vprintf(format, args);
    va_end(args);
    return gd_row_take(row, words);
}

GdCell *gd_row_count(GdRow *row, gint64 count)
{
    return count ? gd_row_printf(row, "%" G_GINT64_FORMAT, count) : gd_row_text(row, "–");
}

void gd_cell_choice(GdCell *cell, const char *words)
{
    if (!cell->choices)
        cell->choices = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(cell->choices, g_strdup(words));
}

GdTick *gd_cell_tick(GdCell *cell, const char *label, gboolean ticked)
{
    GdTick *tick = append_new(&cell->ticks, sizeof *tick, tick_free);
    *tick = (GdTick){g_strdup(label), ticked};
    return tick;
}

GdRow *gd_card_record(GdCard *card)
{
    if (!card->record) {
        card->record = g_new0(GdRow, 1);
        card->record->cells = g_ptr_array_new_with_free_func(cell_free);
    }
    return card->record;
}

GdCard *gd_cards_add(GdBlock *cards)
{
    return append_new(&cards->items, sizeof(GdCard), card_free);
}

GdSticker *gd_stickers_add(GPtrArray **stickers)
{
    return append_new(stickers, sizeof(GdSticker), sticker_free);
}
