// Finds the outputs of a reduction that an overflow or underflow has spoiled.
//
// An output is spoiled if its own elements raise a flag, and the wider kernel gives another result
// for the stretch of them that did. Both depend on that output's elements and the shape alone; any
// look at several outputs together only saves time. States of the two kernels are never mixed,
// since a schema may give them different meanings.
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "plane.h"
#include "reduce.h"

#define GROUP 32 // outputs that are compared together
#define SHORT_ROW 1024
#define STRETCH 512 // elements of a longer row
#define FEW_STRETCHES 4

typedef struct {
  om_call *call;
  om_tiling narrow, wide, probe;
  om_states total, states, wide_states;
  char *arena;
} search;

void om_spoil(om_call *call, const om_tiling *tiling, om_selection *selection, int64_t index) {
  if (!om_is_wanted(selection, index)) return;
  if (!selection->spoiled) {
    atomic_bool *none = NULL;
    atomic_bool *flags = calloc(om_loop_size(&tiling->kept.loop), sizeof *flags);
    if (!flags) return om_fail(call, OM_MemoryError, "no memory for a flag for each result");
    if (!atomic_compare_exchange_strong(&selection->spoiled, &none, flags)) free(flags);
  }
  atomic_store_explicit(&selection->spoiled[index], true, memory_order_relaxed);
}

static bool is_in_doubt(const om_selection *selection, int64_t index) {
  const atomic_bool *spoiled = selection->spoiled;
  return om_is_wanted(selection, index) && !(spoiled && spoiled[index]);
}

static bool raises_flag(const search *self, const om_tiling *tiling, const om_part *part) {
  om_watch_range();
  om_fold_part(self->call, tiling, self->arena, part, self->states);
  return om_range_flags();
}

// Spare lanes, and those of other outputs, hold this output's elements and so raise only its flags.
static bool raises_own_flag(search *self, const om_part *group, int64_t i) {
  om_part one;
  om_subpart(&self->probe, &one, group, i, self->probe.spread > 1 ? group->n : 1);
  self->probe.repeats_first = self->probe.columns;
  const bool raised = raises_flag(self, &self->probe, &one);
  self->probe.repeats_first = false;
  return raised;
}

static void read_doubles(double *to, char *from, om_dtype type, int64_t n) {
  om_copy_plane(&(om_plane){(char *)to, OM_FLOAT64, sizeof *to, 0},
                &(om_plane){from, type, om_itemsize(type), 0}, 1, n);
}

// Whether the narrow kernel's states give the results that another kernel's do, to rounding. Zeros,
// subnormals, infinities and integers can be equal though digits were lost, so they prove nothing.
static void compare(const search *self, om_states states, const om_kernel *other,
                    om_states other_states, int64_t n, int64_t count, bool *agrees) {
  const om_kernel *kernel = self->narrow.kernel;
  const om_geometry *geometry = self->narrow.run->geometry;
  char *ours[OM_MAX_OPERANDS], *theirs[OM_MAX_OPERANDS];
  for (int k = geometry->inputs; k < geometry->operands; k++) {
    ours[k] = self->arena + 2 * k * n * OM_MAX_ITEMSIZE;
    theirs[k] = ours[k] + n * OM_MAX_ITEMSIZE;
  }
  kernel->finish(self->call, states, n, count, ours + geometry->inputs);
  other->finish(self->call, other_states, n, count, theirs + geometry->inputs);
  const double merging = sqrt((double)count / OM_FOLD_DEPTH) * DBL_EPSILON / 2;
  bool has_real = false;
  for (int64_t i = 0; i < n; i++) agrees[i] = true;
  for (int k = geometry->inputs; k < geometry->operands; k++) {
    const bool is_float = kernel->types[k] == OM_FLOAT32;
    const bool is_real = is_float || kernel->types[k] == OM_FLOAT64;
    const double least = !is_real ? 0 : is_float ? FLT_MIN : DBL_MIN;
    const double error = !is_real ? 0 : 4 * (is_float ? FLT_EPSILON : DBL_EPSILON) + merging;
    double a[OM_SPREAD_WIDTH], b[OM_SPREAD_WIDTH];
    read_doubles(a, ours[k], kernel->types[k], n);
    read_doubles(b, theirs[k], other->types[k], n);
    for (int64_t i = 0; i < n; i++) {
      const double size = fabs(a[i]);
      agrees[i] &= (size >= least) & (size <= DBL_MAX) & (fabs(a[i] - b[i]) <= error * size);
    }
    has_real |= is_real;
  }
  for (int64_t i = 0; i < n; i++) agrees[i] &= has_real;
}

static void compare_with_wide(const search *self, const om_tiling *wide, const om_part *part,
                              om_states states, int64_t count, bool *agrees) {
  om_fold_part(self->call, wide, self->arena, part, self->wide_states);
  if (om_failed(self->call)) return (void)memset(agrees, true, part->n);
  compare(self, states, wide->kernel, self->wide_states, part->n, count, agrees);
}

// Folds a long row again a stretch at a time, so that only those that raise a flag are folded wide.
// It gives up if a merge raises one, or if so many do that the whole row might as well be.
static bool row_is_sound(const search *self, const om_part *row, om_states states) {
  om_tiling narrow = self->narrow, wide = self->wide;
  const om_walk *tiles = &self->narrow.reduced;
  const int inputs = narrow.run->geometry->inputs;
  om_axis axis = tiles->loop.axis[tiles->cut[0].axis];
  const om_loop run = {&axis, 1, tiles->loop.operands};
  int64_t seen = 0, stretches = 0, flagged = 0;
  bool agrees = true;
  for (int64_t tile = row->begin; tile < row->end; tile++) {
    if (om_stops_at(self->call, tile)) return true;
    om_part stretch = *row;
    int64_t length[2];
    stretch.start[inputs] = 0;
    om_walk_seek(tiles, tile, stretch.start, length);
    axis.size = length[0];
    wide.reduced = narrow.reduced =
        om_walk_runs(&run, om_loop_cut(&run, 0, STRETCH, narrow.kernel->lanes));
    for (stretch.begin = 0; stretch.begin < narrow.reduced.tiles; stretch.begin++, stretches++) {
      const om_states fresh = seen ? self->states : self->total;
      stretch.end = stretch.begin + 1;
      om_watch_range();
      const int64_t count = om_fold_part(self->call, &narrow, self->arena, &stretch, fresh).count;
      if (om_failed(self->call)) return true;
      if (om_range_flags()) {
        if (++flagged > FEW_STRETCHES + stretches / 4) return false;
        compare_with_wide(self, &wide, &stretch, fresh, count, &agrees);
        if (!agrees) return false;
        om_watch_range();
      }
      if (seen) narrow.kernel->merge(self->call, self->total, fresh, 1, seen, count);
      if (om_range_flags()) return false;
      seen += count;
    }
  }
  // The first fold merged in another order, and may have overflowed where this one did not.
  compare(self, states, narrow.kernel, self->total, 1, seen, &agrees);
  return agrees;
}

static void examine_rows(search *self, om_selection *selection, const om_part *part,
                         om_states states) {
  for (int64_t i = 0; i < part->n; i++, states.first++) {
    const int64_t index = om_output_index(&self->narrow, part, i);
    om_part row;
    om_subpart(&self->narrow, &row, part, i, 1);
    if (is_in_doubt(selection, index) && (part->n == 1 || raises_own_flag(self, part, i)) &&
        !row_is_sound(self, &row, states))
      om_spoil(self->call, &self->narrow, selection, index);
  }
}

static void examine_groups(search *self, om_selection *selection, const om_part *part,
                           om_states states, int64_t count, int64_t width) {
  int streak = 0; // of groups that raised a flag. After two, the rest are likely to.
  for (int64_t first = 0; first < part->n; first += width, states.first += width) {
    om_part group;
    om_subpart(&self->narrow, &group, part, first, om_least(width, part->n - first));
    if (streak < 2 && group.n < part->n) {
      streak = raises_flag(self, &self->probe, &group) ? streak + 1 : 0;
      if (!streak) continue;
    }
    bool agrees[OM_SPREAD_WIDTH];
    compare_with_wide(self, &self->wide, &group, states, count, agrees);
    for (int64_t i = 0; i < group.n; i++) {
      const int64_t index = om_output_index(&self->narrow, &group, i);
      if (!agrees[i] && is_in_doubt(selection, index) && raises_own_flag(self, &group, i))
        om_spoil(self->call, &self->narrow, selection, index);
    }
  }
}

void om_find_spoiled(om_call *call, const om_tiling *tiling, om_selection *selection, char *arena,
                     const om_part *part, om_states states, int64_t count) {
  const bool is_long = !tiling->columns && count > SHORT_ROW;
  const int64_t padded = (is_long ? STRETCH : count) + tiling->kernel->lanes;
  int64_t width = tiling->spread > 1 ? part->n : om_least(GROUP, part->n);
  if (!tiling->columns)
    width =
        is_long ? 1 : om_least(width, om_most(1, om_staging_room(tiling->run->geometry) / padded));
  search self = {.call = call, .narrow = *tiling};
  self.narrow.fetches_ahead = false;
  om_size_states(&self.narrow, width * tiling->spread);
  self.wide = self.probe = self.narrow;
  self.probe.is_probe = true;
  self.wide.kernel = tiling->kernel->wider;
  om_size_states(&self.wide, width * tiling->spread + tiling->kernel->lanes);
  if (!tiling->columns) self.wide.capacity = width * padded; // it may stage what the other did not
  self.total = (om_states){arena, self.narrow.pitch, 0};
  self.states = (om_states){arena += self.narrow.bytes, self.narrow.pitch, 0};
  self.wide_states = (om_states){arena += self.narrow.bytes, self.wide.pitch, 0};
  self.arena = arena + self.wide.bytes;
  if (is_long)
    examine_rows(&self, selection, part, states);
  else
    examine_groups(&self, selection, part, states, count, width);
}
