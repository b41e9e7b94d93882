/* A picture as cairo draws it. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* From a PNG or JPEG file; NULL if it cannot be read. */
cairo_surface_t *gd_surface_of_picture(GBytes *picture);
