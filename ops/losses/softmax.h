// exp(x - top) / total.
#pragma once

enum { IS_LOG = false, BACKWARD = false };

#include "softmax_lines.h"
