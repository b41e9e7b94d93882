/* Reading and writing whole files, with errors that name them. */
#pragma once

#include "error.h"

/* Also reads "resource:/..." paths. Refuses a file over GD_MAX_FILE_BYTES without reading it. */
GBytes *gd_file_read(const char *path, GError **error);
/* All or nothing: a failure leaves an existing file as it was. Never replaces a game file. */
gboolean gd_file_write(const char *path, const void *data, gsize size, GError **error);
/* Whether a file begins as an SQLite database does. */
gboolean gd_file_is_database(const char *path);
/* A folder of the GM's own under the XDG data folder, such as "packs". gd_file_write() makes it. */
char *gd_user_folder(const char *name);
/* A title as a file name that is safe on any disk. */
char *gd_file_name_for(const char *title);
/* "folder/title.extension", with a number added if that is taken. */
char *gd_file_fresh_path(const char *folder, const char *title, const char *extension);
/* The paths of the files that come with Guidon in "scenarios" or "packs". */
char **gd_shipped_files(const char *folder);
