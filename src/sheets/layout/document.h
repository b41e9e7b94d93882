/* What a sheet says, with no word on where it goes on the page.
 *
 * Every string is plain words in today's language: never markup, and never a text of text.h.
 * Functions copy the strings they are given, and parents own what is added to them. */
#pragma once

#include "plot.h"

typedef enum {
    GD_STYLE_BODY,
    GD_STYLE_STRONG,
    GD_STYLE_ASIDE,  /* italic */
    GD_STYLE_QUIET,  /* smaller and grey */
    GD_STYLE_STRUCK, /* undone */
    GD_STYLE_LEAD,   /* large: the one thing to read first */
    GD_STYLE_TITLE,
    GD_STYLE_HEADING,
    GD_STYLE_SUBHEADING,
    GD_N_STYLES,
} GdStyle;

/* A sticker for a base: a unit's number, or a round one in colour. */
typedef struct {
    char *text;
    char *above, *below; /* small print on a round one, or NULL */
    gboolean round;
    guint32 colour; /* 0xRRGGBB, of a round one */
} GdSticker;

/* Bytes of a text that stand out. */
typedef struct {
    guint start, end;
    gboolean bold; /* or else italic */
} GdEmphasis;

/* One box with words beside it. */
typedef struct {
    char *label;
    gboolean ticked;
    gboolean minor; /* it says more of the tick before it */
} GdTick;

typedef struct {
    char *text;
    char *detail;    /* a quiet line under the text, or NULL */
    gboolean run_in; /* the detail follows the text on its line, if both fit */
    gboolean strong;
    int span;            /* the columns it covers; 0 is one */
    int boxes, ticked;   /* boxes to tick off, and how many of the last are gone already */
    int spare;           /* faint boxes after those, for a count that may rise */
    int group;           /* boxes to a group; 0 is five */
    GPtrArray *ticks;    /* GdTick, or NULL */
    GPtrArray *choices;  /* words to circle, or NULL */
    GPtrArray *stickers; /* GdSticker, or NULL */
} GdCell;

typedef enum {
    GD_ROW_PLAIN,
    GD_ROW_GROUP, /* heads the rows under it, and stays with the first */
    GD_ROW_PART,  /* belongs to the row above, and stays on its page */
    GD_ROW_MORE,  /* belongs to it too, but may start a page */
    GD_ROW_TOTAL,
} GdRowKind;

/* A row never splits across pages unless it is taller than one. */
typedef struct {
    GdRowKind kind;
    int depth;        /* indents the first GD_COLUMN_WIDE cell */
    GPtrArray *cells; /* GdCell */
} GdRow;

typedef enum {
    GD_COLUMN_TEXT,
    GD_COLUMN_WIDE, /* takes the room that is left */
    GD_COLUMN_NUMBER,
    GD_COLUMN_CENTRE,
    GD_COLUMN_BLANK, /* room to write in */
} GdColumnKind;

typedef struct {
    char *heading; /* repeated on each page; a table may have none at all */
    char *over;    /* a heading shared with the neighbours that have the same, or NULL */
    GdColumnKind kind;
} GdColumn;

typedef struct {
    char *index; /* in the corners: K♥ */
    char *side, *number, *name, *detail;
    guint32 colour;
    GdRow *record; /* cells to mark in play, each headed by its detail; or NULL */
} GdCard;

typedef enum {
    GD_BLOCK_TEXT,
    GD_BLOCK_TABLE,
    GD_BLOCK_PLOT,
    GD_BLOCK_PICTURE,
    GD_BLOCK_QR,  /* of its `note`, with its text beside it; only pages have it, and no export */
    GD_BLOCK_CUT, /* a line to cut along; what lies between two stays together */
    GD_BLOCK_CARDS,
    GD_BLOCK_STICKERS, /* on the document's label sheet */
} GdBlockKind;

typedef enum {
    GD_PLACE_PAGE,
    GD_PLACE_COLUMNS, /* two, shared with its neighbours; a table that is too wide follows them */
    /* These go at the foot of the first page, to be torn off, and nothing is printed behind. */
    GD_PLACE_FOOT,
    GD_PLACE_SLIP, /* half as wide, and repeated as often as there is room */
} GdPlace;

typedef struct {
    GdBlockKind kind;
    GdPlace place;
    int spare;        /* if not 0, it may be left out to save paper, the highest first */
    char *text;       /* of a table, its title; of a picture, its caption; or NULL */
    GArray *emphasis; /* GdEmphasis in a paragraph, or NULL */
    guint32 colour;   /* of a heading, or of a table's title and band; 0 is the usual one */
    GdStyle style;
    int depth;          /* indents a paragraph */
    char *marker;       /* hangs to the left of an indented paragraph, or NULL */
    gboolean with_next; /* stays on the page of the next block */
    char *note;         /* under a table, or NULL */
    GPtrArray *columns; /* GdColumn */
    GPtrArray *items;   /* GdRow, GdCard or GdSticker */
    GdPlot *plot;
    GBytes *picture; /* a PNG or JPEG file */
} GdBlock;

/* One sheet for one reader. It starts a page, and each of its pages names these four. */
typedef struct {
    char *game, *title, *when, *reader;
    gboolean new_reader; /* starts a sheet of paper, and page 1 */
    gboolean tight;      /* in the smallest type, and set close */
    guint most_pages;    /* spare blocks are left out if that keeps it to so many */
    gboolean to_cut;     /* nothing is printed on the back */
    GPtrArray *blocks;
} GdSection;

typedef struct {
    char *title;
    GPtrArray *sections;
    gboolean own_sheets; /* each reader starts on the front of a sheet, whatever the printer */
} GdDocument;

GdDocument *gd_document_new(const char *title);
void gd_document_free(GdDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdDocument, gd_document_free)
GdSection *gd_document_add(GdDocument *document, const char *game, const char *title,
                           const char *when, const char *reader);

/* The game, the turn and the reader on one line, for a page with no header. */
char *gd_section_byline(const GdSection *section);
GdBlock *gd_section_add(GdSection *section, GdBlockKind kind);
/* A heading or a paragraph. Headings stay with what follows. */
GdBlock *gd_section_text(GdSection *section, GdStyle style, const char *words);
GdBlock *gd_section_printf(GdSection *section, GdStyle style, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* A paragraph for each run of lines in something that a person wrote. NULL adds nothing. */
void gd_section_prose(GdSection *section, const char *words);
/* The same, reading "# " as a heading, "- " and "1. " as a list, *italic* and **bold**. */
void gd_section_marked_prose(GdSection *section, const char *words);
void gd_block_emphasise(GdBlock *paragraph, GdEmphasis emphasis);
/* Sets the place and the spareness of every block from `first` on. */
void gd_section_place(GdSection *section, guint first, GdPlace place, int spare);
void gd_section_picture(GdSection *section, GBytes *picture, const char *caption);
/* `title` may be NULL. A table with no rows is left out. */
GdBlock *gd_section_table(GdSection *section, const char *title);
/* Takes the plot. */
void gd_section_plot(GdSection *section, GdPlot *plot);

GdColumn *gd_table_column(GdBlock *table, GdColumnKind kind, const char *heading);
GdRow *gd_table_row(GdBlock *table, GdRowKind kind);
/* Cells fill a row from the left; a row may end early. NULL is an empty cell. */
GdCell *gd_row_text(GdRow *row, const char *words);
GdCell *gd_row_printf(GdRow *row, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same, and frees `words`: gd_row_take(row, gd_thing_name(unit)). */
GdCell *gd_row_take(GdRow *row, char *words);
/* A tally: a dash for 0. */
GdCell *gd_row_count(GdRow *row, gint64 count);
void gd_cell_choice(GdCell *cell, const char *words);
GdTick *gd_cell_tick(GdCell *cell, const char *label, gboolean ticked);
/* Makes it if need be. */
GdRow *gd_card_record(GdCard *card);

/* These return a zeroed item. The caller gives it strings of its own. */
GdCard *gd_cards_add(GdBlock *cards);
GdSticker *gd_stickers_add(GPtrArray **stickers);
