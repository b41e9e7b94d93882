#include "colour.h"

#include "roster.h"

/* Each colour's id is a CSS class. */
static void load_styles(void)
{
    static gboolean loaded;
    if (loaded)
        return;
    loaded = TRUE;

    g_autoptr(GString) css = g_string_new(NULL);
    for (const GdColour *colour = gd_colours; colour->id; colour++)
        g_string_append_printf(css, ".%s { color: white; background: %s; }", colour->id,
                               colour->rgb);
    g_autoptr(GtkCssProvider) styles = gtk_css_provider_new();
    gtk_css_provider_load_from_data(styles, css->str, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(styles),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void gd_set_colour(gpointer widget, const GdColour *colour)
{
    const GdColour *before = g_object_get_data(widget, "colour");
    if (before == colour)
        return;
    load_styles();
    if (before)
        gtk_widget_remove_css_class(widget, before->id);
    if (colour)
        gtk_widget_add_css_class(widget, colour->id);
    g_object_set_data(widget, "colour", (gpointer)colour);
}

const GdColour *gd_thing_colour(const GdThing *thing)
{
    const GdThing *side = thing ? gd_thing_side(thing) : NULL;
    return side ? gd_side_colour(side) : NULL;
}
