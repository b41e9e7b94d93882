/* Marks: lines of text and simple shapes, each in its place and ready to draw. Lengths are points.
 */
#pragma once

#include "document.h"

#include <pango/pangocairo.h>

#define GD_BLACK 0x000000
#define GD_WHITE 0xffffff
#define GD_GREY 0x4a4a4a
#define GD_RULE 0xb4b4b4
#define GD_TINT 0xece9e2
#define GD_BAND 0x2f3a45
#define GD_ACCENT 0x7d1d1d

#define GD_SMALLEST_TYPE 9.0

typedef struct {
    GdStyle style;
    double size; /* 0 is the style's */
    PangoAlignment align;
    gboolean bold, white;
    int max_lines;  /* cut short after this many; 0 never */
    guint32 colour; /* 0 is the style's */
} GdType;

/* A paragraph that has been broken into lines. */
typedef struct {
    char *words;
    GdType type;
    double width;
    PangoAttrList *emphasis; /* or NULL */
    PangoLayout *layout;     /* dropped in a long document, and made again for drawing */
} GdSetText;

typedef enum {
    GD_MARK_TEXT,
    GD_MARK_BOX,
    GD_MARK_OVAL,
    GD_MARK_LINE,
    GD_MARK_PICTURE,
    GD_MARK_QR
} GdMarkKind;

/* A line runs from (x, y) to (x + width, y + height). */
typedef struct {
    GdMarkKind kind;
    float x, y, width, height;
    guint32 colour;
    float stroke;   /* 0 fills */
    float dash;     /* 0 is solid */
    float baseline; /* below y */
    int line;
    GdSetText *text;
    GBytes *picture; /* the ink's; of a QR code, its text */
} GdMark;

typedef struct {
    GArray *marks;
    GString *missing; /* each character that no font has, once */
    /* private */
    PangoContext *context;
    PangoAttrList *plain;
    GPtrArray *texts;
    GHashTable *widths;
    GHashTable *pictures; /* each file, once, to its surface if it has been drawn */
} GdInk;

GdInk *gd_ink_new(void);
/* With fonts of its own, so that one thread can make it and another draw it. */
GdInk *gd_ink_new_apart(void);
void gd_ink_free(GdInk *ink);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdInk, gd_ink_free)

/* The height of one line. */
double gd_type_leading(GdType type);
double gd_type_size(GdType type);
/* Unwrapped. */
double gd_ink_measure(GdInk *ink, const char *words, GdType type);
double gd_ink_longest_word(GdInk *ink, const char *words, GdType type);

/* Adds a mark for each line, and returns their height. NULL and "" add nothing. */
double gd_ink_text(GdInk *ink, const char *words, GdType type, double x, double y, double width);
/* The same with GdEmphasis, which may be NULL. */
double gd_ink_emphasised(GdInk *ink, const char *words, const GArray *emphasis, GdType type,
                         double x, double y, double width);
/* As large as fits, centred between the sides. Returns its height, or 0 if it cannot be read. */
double gd_ink_picture(GdInk *ink, GBytes *picture, double width, double height);
/* The mark is good until the next is added. */
GdMark *gd_ink_shape(GdInk *ink, GdMarkKind kind, double x, double y, double width, double height,
                     guint32 colour, double stroke);
void gd_ink_qr(GdInk *ink, const char *text, double size);
GdMark *gd_ink_mark(const GdInk *ink, guint index);
/* Moves every mark from `first` on. */
void gd_ink_shift(GdInk *ink, guint first, double down);

/* `dark` is for a dark screen. */
void gd_ink_draw(GdInk *ink, cairo_t *cr, guint first, guint end, gboolean dark);
