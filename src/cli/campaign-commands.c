#include "command.h"

const GdCommand gd_campaign_commands[] = {{NULL}};
