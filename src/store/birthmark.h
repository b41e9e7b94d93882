/* Telling a thing from an earlier one of the same id, in this game or in another. */
#pragma once

#include "store.h"

/* The id and the random stamp of the entry that made it. It belongs inside a transaction. */
char *gd_store_birthmark(GdStore *store, const char *thing);
