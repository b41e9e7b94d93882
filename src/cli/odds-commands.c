#include "command.h"

const GdCommand gd_odds_commands[] = {{NULL}};
