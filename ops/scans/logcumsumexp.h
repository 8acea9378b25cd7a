// `logcumsumexp` for T, real or complex.
#pragma once

#ifdef OM_COMPLEX_T
#include "complex_log_scan.h"
#else
#include "log_scan.h"
#endif
