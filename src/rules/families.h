/* The rule families. A new one is a folder, a line here and a line in families.c. */
#pragma once

#include "rules.h"

extern const GdFamily gd_family_edna;
extern const GdFamily gd_family_rio_grande;
extern const GdFamily gd_family_pack;

const GdFamily *gd_family_find(const char *id);
