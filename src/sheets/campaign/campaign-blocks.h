#pragma once

#include "../content/campaign-blocks.h"
#include "output.h"
