/* The columns and cells that the campaign's tables share. */
#pragma once

#include "campaign-blocks.h"

void gd_loss_columns(GdBlock *table);
void gd_loss_cells(GdRow *row, const gint64 losses[GD_N_LOSSES]);
/* From "Start" to the losses. */
void gd_army_columns(GdBlock *table);
void gd_army_cells(GdRow *row, const GdArmy *army);
/* The battle's number, and its title with its date under it. */
void gd_battle_cells(GdRow *row, const GdBattle *battle);
/* A table of GdDeeds of one kind. */
void gd_write_deeds(GdSection *section, const char *title, const GPtrArray *deeds, GdDeedKind kind);
