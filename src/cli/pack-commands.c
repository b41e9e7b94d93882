#include "command.h"

const GdCommand gd_pack_commands[] = {{NULL}};
