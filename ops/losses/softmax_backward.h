// y (g - sum(g y)), for y = softmax(x).
#pragma once

enum { IS_LOG = false, BACKWARD = true };

#include "softmax_lines.h"
