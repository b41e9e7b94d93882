/* The GM's library: the scenarios and armies that he keeps, and sending them to others.
 *
 * Nothing here overwrites another file of his. Those that make a file return its path. */
#pragma once

#include "catalog.h"

typedef enum { GD_KEPT_SCENARIO, GD_KEPT_ARMY, GD_N_KEPT_KINDS } GdKeptKind;

/* GdListings by title. Scenarios include the shipped ones, last. */
GPtrArray *gd_kept_listings(GdKeptKind kind);
/* The path of the one with that id or title. */
char *gd_kept_find(GdKeptKind kind, const char *name, GError **error);
/* Whether a file begins as a scenario or an army does, and which. */
gboolean gd_kept_kind_of_file(const char *path, GdKeptKind *kind);

/* A scenario keeps its id and its file, so that its drafts still save over it. */
char *gd_kept_rename(GdKeptKind kind, const char *path, const char *typed, GError **error);
/* A title that is NULL, or one that is taken, is numbered. */
char *gd_kept_copy(GdKeptKind kind, const char *path, const char *typed, GError **error);
/* Moves it to a folder of deleted files, from where gd_kept_restore() takes it. */
char *gd_kept_delete(GdKeptKind kind, const char *path, GError **error);
char *gd_kept_restore(GdKeptKind kind, const char *deleted, GError **error);
/* The path of the deleted file with that name, as gd_kept_find() takes it. */
char *gd_kept_find_deleted(GdKeptKind kind, const char *name, GError **error);

/* Writes one file that needs no other: it holds the whole of its rules. */
gboolean gd_kept_send(GdKeptKind kind, const char *path, const char *to, GError **error);
/* Checks a file and adds it under a title that is free. If he has the same already, that is
 * returned instead. An army's rules are installed unless he has some with their id. */
char *gd_kept_receive(GdKeptKind kind, const char *path, GError **error);
