/* The middle of the workshop: whatever is being edited, as blanks that write straight to the rules.
 *
 * It is built afresh by a function that the page gives, whenever its shape may have changed.
 *
 * Signals: "built" (), and "go-to" (GdNode *node, gboolean in_source) for the page to show a node.
 */
#pragma once

#include "blanks.h"

#include <gtk/gtk.h>

#define GD_TYPE_PART_FORM (gd_part_form_get_type())
G_DECLARE_FINAL_TYPE(GdPartForm, gd_part_form, GD, PART_FORM, GtkBox)

typedef void (*GdBuildForm)(GdPartForm *form, gpointer data);

GdPartForm *gd_part_form_new(GdBuildForm build, gpointer data);
/* Empties it, and forgets which clauses were opened. The workshop may be NULL. */
void gd_part_form_reset(GdPartForm *self, GdWorkshop *workshop);
GdWorkshop *gd_part_form_workshop(GdPartForm *self);
/* Commits, builds it again, and focuses a node's blank, or its first if `key` is NULL. */
void gd_part_form_rebuild(GdPartForm *self, const GdNode *node, const char *key);
/* Changes with each build, by which work that was begun before can tell that its nodes are gone. */
guint gd_part_form_generation(GdPartForm *self);
/* Shows each GdMistake at its blank, and what other blanks now read as. */
void gd_part_form_mark(GdPartForm *self, const GPtrArray *mistakes);

/* For those that build it. */

GtkWidget *gd_part_form_blank(GdPartForm *self, const GdBlank *blank, GdNode *node);
/* Marks a control of the builder's own when a node has a mistake, and focuses it for that node. */
void gd_part_form_watch(GdPartForm *self, const GdNode *node, GtkWidget *control);
/* A label for the mistakes of a node, and of those in it that have none of their own. */
GtkWidget *gd_part_form_problem(GdPartForm *self, const GdNode *node);
/* The same label serves another node too. */
void gd_part_form_share_problem(GdPartForm *self, const GdNode *node, GtkWidget *label);
/* A button that adds one of a group of patterns. With several, `label` opens a menu of them. */
GtkWidget *gd_part_form_adder(GdPartForm *self, GdNode *parent, const char *group,
                              const char *label);
/* The button that moves, copies or removes a node, and opens the clauses that it does not show. */
GtkWidget *gd_part_form_menu(GdPartForm *self, GdNode *node);
gboolean gd_part_form_shows_clause(GdPartForm *self, const GdNode *node, const char *clause);
/* `help` may be NULL. */
void gd_part_form_add_heading(GdPartForm *self, const char *title, const char *help);

/* sentence-view.c: a node as its sentence, with all that is in it. */
GtkWidget *gd_sentence_view_new(GdPartForm *form, GdNode *node);
/* part-tables.c */
GtkWidget *gd_types_table_new(GdPartForm *form, GdNode *root);
GtkWidget *gd_weapons_table_new(GdPartForm *form, GdNode *root);
/* chart-editor.c */
GtkWidget *gd_chart_editor_new(GdPartForm *form, GdNode *chart);
/* Replaces the chart with what has been copied. */
void gd_chart_editor_paste(GdPartForm *form, GdNode *chart);
