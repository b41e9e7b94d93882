#include "surface.h"

#include "pictures.h"

static void copy_pixels(cairo_surface_t *surface, const GdPixels *pixels)
{
    const guchar *rgb = g_bytes_get_data(pixels->rgb, NULL);
    guchar *data = cairo_image_surface_get_data(surface);
    for (gsize y = 0; y < (gsize)pixels->height; y++) {
        const guchar *from = rgb + y * pixels->stride;
        guint32 *to = (gpointer)(data + y * cairo_image_surface_get_stride(surface));
        for (int x = 0; x < pixels->width; x++, from += 3)
            to[x] = (guint32)from[0] << 16 | (guint32)from[1] << 8 | from[2];
    }
    cairo_surface_mark_dirty(surface);
}

/* A PDF can hold a JPEG file itself, at a tenth of the size, unless it was turned or shrunk. */
static gboolean is_as_stored(GBytes *picture, const GdPixels *pixels)
{
    int width, height;
    return g_strcmp0(gd_picture_type(picture), CAIRO_MIME_TYPE_JPEG) == 0 &&
           gd_picture_measure(picture, &width, &height) && width == pixels->width &&
           height == pixels->height;
}

cairo_surface_t *gd_surface_of_picture(GBytes *picture)
{
    GdPixels pixels;
    if (!gd_picture_decode(picture, &pixels, NULL))
        return NULL;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels.width, pixels.height);
    copy_pixels(surface, &pixels);
    g_bytes_unref(pixels.rgb);
    if (is_as_stored(picture, &pixels))
        cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data(picture, NULL),
                                    g_bytes_get_size(picture), (cairo_destroy_func_t)g_bytes_unref,
                                    g_bytes_ref(picture));
    return surface;
}
