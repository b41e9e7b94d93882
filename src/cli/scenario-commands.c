#include "command.h"

const GdCommand gd_scenario_commands[] = {{NULL}};
