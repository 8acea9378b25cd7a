// g - exp(y) sum(g), for y = log_softmax(x).
#pragma once

enum { IS_LOG = true, BACKWARD = true };

#include "softmax_lines.h"
