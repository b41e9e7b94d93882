/* The scenario's title, briefings, victory conditions and options. What is typed is stored when
 * the focus leaves it, and after a pause. */
#pragma once

#include "desk.h"

#define GD_TYPE_DETAILS_VIEW (gd_details_view_get_type())
G_DECLARE_FINAL_TYPE(GdDetailsView, gd_details_view, GD, DETAILS_VIEW, GtkBox)

void gd_details_view_attach(GdDetailsView *self, GdDesk *desk);
/* Reads the view again; NULL empties it. */
void gd_details_view_show(GdDetailsView *self, const GdView *view);
/* Stores what has been typed. */
void gd_details_view_commit(GdDetailsView *self);
