#include "command.h"

const GdCommand gd_exchange_commands[] = {{NULL}};

int gd_cli_check_roster(const char *path)
{
    return GD_EXIT_FAILED;
}
