// The kernels of complex numbers and of the wider unsigned integers. Among several instruction
// sets, one leaves them to a narrower one (OM_RARE_OMITTED), and the oldest keeps them small.
#pragma once

#ifdef OM_RARE_SMALL
#define OM_RARE_TYPE __attribute__((cold))
#else
#define OM_RARE_TYPE
#endif
