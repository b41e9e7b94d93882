#include "pictures.h"

#include "files.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define PIECE 4096 /* bytes for the loader at a time, so that it can stop after the header */

typedef struct {
    int width, height;
} Size;

static gboolean begins_with(GBytes *bytes, const char *start)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= strlen(start) && memcmp(data, start, strlen(start)) == 0;
}

const char *gd_picture_type(GBytes *picture)
{
    if (begins_with(picture, "\x89PNG"))
        return "image/png";
    return begins_with(picture, "\xff\xd8\xff") ? "image/jpeg" : NULL;
}

char *gd_picture_address(GBytes *picture)
{
    if (!gd_picture_type(picture))
        return NULL;
    g_autofree char *base64 =
        g_base64_encode(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
    return g_strconcat("data:", gd_picture_type(picture), ";base64,", base64, NULL);
}

/* A size of nothing makes the loader stop before it takes the memory. */
static void note_size(GdkPixbufLoader *loader, int width, int height, Size *size)
{
    *size = (Size){width, height};
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

gboolean gd_picture_measure(GBytes *picture, int *width, int *height)
{
    const char *type = gd_picture_type(picture);
    g_autoptr(GdkPixbufLoader) loader =
        type ? gdk_pixbuf_loader_new_with_mime_type(type, NULL) : NULL;
    if (!loader)
        return FALSE;
    Size size = {0};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(note_size), &size);
    gsize length = 0;
    const guchar *data = g_bytes_get_data(picture, &length);
    for (gsize at = 0; at < length && size.width == 0; at += PIECE) {
        if (!gdk_pixbuf_loader_write(loader, data + at, MIN(PIECE, length - at), NULL))
            break;
    }
    gdk_pixbuf_loader_close(loader, NULL);
    *width = size.width;
    *height = size.height;
    return size.width > 0 && size.height > 0;
}

static gboolean check_header(GBytes *picture, Size *size, GError **error)
{
    if (!gd_picture_type(picture))
        return gd_fail(error, _("This is not a PNG or JPEG picture."));
    if (!gd_picture_measure(picture, &size->width, &size->height))
        return gd_fail(error, _("The picture is damaged."));
    if ((gint64)size->width * size->height > (gint64)GD_MAX_PICTURE_MEGAPIXELS * 1000000)
        return gd_fail(error, _("The picture is %d by %d pixels. The limit is %d million."),
                       size->width, size->height, GD_MAX_PICTURE_MEGAPIXELS);
    return TRUE;
}

/* The loader takes a file that was cut short for a picture with a blank foot. */
static gboolean is_whole(GBytes *picture)
{
    gboolean png = g_str_equal(gd_picture_type(picture), "image/png");
    gsize size = 0;
    const char *data = g_bytes_get_data(picture, &size);
    for (gsize end = size; end >= 4; end--) {
        if (png ? memcmp(data + end - 4, "IEND", 4) == 0
                : memcmp(data + end - 2, "\xff\xd9", 2) == 0)
            return TRUE;
        if (!png && memcmp(data + end - 2, "\xff\xda", 2) == 0) /* a scan that never ends */
            return FALSE;
    }
    return FALSE;
}

/* Upright, on white, and no larger than a game keeps. */
static GdkPixbuf *load(GBytes *picture, GError **error)
{
    Size size = {0};
    if (!check_header(picture, &size, error))
        return NULL;
    /* The type is named, since guessing it would need the desktop's database of types. */
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_mime_type(gd_picture_type(picture), error);
    if (!loader)
        return NULL;
    double scale = MIN((double)GD_MAX_PICTURE_SIDE / MAX(size.width, size.height), 1);
    gdk_pixbuf_loader_set_size(loader, MAX((int)(size.width * scale + 0.5), 1),
                               MAX((int)(size.height * scale + 0.5), 1));
    gboolean written = gdk_pixbuf_loader_write_bytes(loader, picture, NULL);
    gboolean closed = gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbuf *loaded = gdk_pixbuf_loader_get_pixbuf(loader);
    if (!written || !closed || !loaded || !is_whole(picture)) {
        gd_fail(error, _("The picture is damaged."));
        return NULL;
    }
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(loaded);
    int width = gdk_pixbuf_get_width(upright);
    int height = gdk_pixbuf_get_height(upright);
    GdkPixbuf *opaque = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    gdk_pixbuf_fill(opaque, 0xffffffff);
    gdk_pixbuf_composite(upright, opaque, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
    return opaque;
}

/* A NULL quality is PNG. NULL if the result is too large to keep. */
static GBytes *encode(GdkPixbuf *pixbuf, const char *quality)
{
    g_autofree char *data = NULL;
    gsize size = 0;
    if (!gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, quality ? "jpeg" : "png", NULL,
                                   quality ? "quality" : NULL, quality, NULL) ||
        size > GD_MAX_PICTURE_BYTES)
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

static GBytes *shrink(GBytes *file, GError **error)
{
    static const char *const qualities[] = {"85", "60", "25"};
    if (g_bytes_get_size(file) > GD_MAX_PICTURE_FILE_BYTES) {
        gd_fail(error, _("The picture is over %d MB."), (int)(GD_MAX_PICTURE_FILE_BYTES >> 20));
        return NULL;
    }
    g_autoptr(GdkPixbuf) pixbuf = load(file, error);
    if (!pixbuf)
        return NULL;
    /* A map's thin lines stay sharp as PNG. */
    GBytes *kept = g_str_equal(gd_picture_type(file), "image/png") ? encode(pixbuf, NULL) : NULL;
    for (guint i = 0; !kept && i < G_N_ELEMENTS(qualities); i++)
        kept = encode(pixbuf, qualities[i]);
    if (!kept)
        gd_fail(error, _("The picture is over %d MB."), (int)(GD_MAX_PICTURE_BYTES >> 20));
    return kept;
}

GBytes *gd_picture_read(const char *path, GError **error)
{
    g_autoptr(GBytes) file = gd_file_read(path, error);
    if (!file)
        return NULL;
    GBytes *picture = shrink(file, error);
    if (!picture) {
        g_autofree char *name = g_filename_display_name(path);
        g_prefix_error(error, "%s: ", name);
    }
    return picture;
}

gboolean gd_picture_decode(GBytes *picture, GdPixels *pixels, GError **error)
{
    if (g_bytes_get_size(picture) > GD_MAX_PICTURE_BYTES)
        return gd_fail(error, _("The picture is over %d MB."), (int)(GD_MAX_PICTURE_BYTES >> 20));
    g_autoptr(GdkPixbuf) pixbuf = load(picture, error);
    if (!pixbuf)
        return FALSE;
    *pixels = (GdPixels){gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf),
                         gdk_pixbuf_get_rowstride(pixbuf), gdk_pixbuf_read_pixel_bytes(pixbuf)};
    return TRUE;
}
