// (x - top) - log(total).
#pragma once

enum { IS_LOG = true, BACKWARD = false };

#include "softmax_lines.h"
