#include "command.h"

const GdCommand gd_print_commands[] = {{NULL}};
