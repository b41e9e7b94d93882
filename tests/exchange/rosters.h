/* Making roster files for tests, and saying what was read from them. */
#pragma once

#include "import.h"
#include "support.h"

GBytes *text_bytes(const char *text);
/* Pairs of a member's name and its text, up to a NULL. */
GBytes *zip_bytes(const char *name, ...) G_GNUC_NULL_TERMINATED;
/* A workbook whose one sheet has these <row>s, and these <si>s as its shared strings. */
GBytes *xlsx_bytes(const char *rows, const char *strings);
/* A spreadsheet with these <table:table>s. */
GBytes *ods_bytes(const char *tables);
char *repeated(const char *text, int times);

/* "command/name:figures" for each unit, a line each; or the error. It takes the bytes. */
char *read_units(GBytes *bytes);
/* These take the bytes. */
void assert_units(GBytes *bytes, const char *expected);
void assert_refused(GBytes *bytes, const char *cause);
