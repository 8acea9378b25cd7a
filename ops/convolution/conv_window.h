// A convolution's window along one axis.
#pragma once

// Output i reads the inputs at first + i step + t spacing, for each tap t. Those outside are 0.
typedef struct {
  int64_t inputs, outputs, taps, step, spacing, first;
} window;

// How many inputs lie from the first that `outputs` outputs read to the last.
static inline int64_t reach(const window *w, int64_t outputs) {
  return (outputs - 1) * w->step + (w->taps - 1) * w->spacing + 1;
}

static inline bool overhangs(const window *w) {
  return w->first < 0 || w->first + reach(w, w->outputs) > w->inputs;
}

static inline bool is_inside(const window *w, int64_t input) {
  return (uint64_t)input < (uint64_t)w->inputs;
}
