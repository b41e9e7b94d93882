/* The answers to a question, all in sight. Arrows, a number or a first letter pick one. */
#pragma once

#include "window.h"

extern const GdAskEditor gd_choice_editor;
