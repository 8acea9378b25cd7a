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

#define SHORT_ROW 1024
#define STRETCH 512 // elements of a longer row
#define FEW_STRETCHES 4

enum { FRESH, TOTAL, WITNESS, OURS, THEIRS, STATES }; // groups need only the first

typedef struct {
  om_call *call;
  om_tiling narrow, wide, probe;
  om_states narrow_states[STATES], wide_states[STATES];
  int64_t witness_count;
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
  om_fold_part(self->call, tiling, self->arena, part, self->narrow_states[FRESH]);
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

typedef struct {
  double real, imag;
} number;

static void read_numbers(number *to, char *from, om_dtype type, int64_t n) {
  om_copy_plane(&(om_plane){(char *)to, OM_COMPLEX128, sizeof *to, 0},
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
    const bool is_float = om_part_format(kernel->types[k]) == OM_FLOAT32;
    const bool is_real = is_float || om_part_format(kernel->types[k]) == OM_FLOAT64;
    const double least = !is_real ? 0 : is_float ? FLT_MIN : DBL_MIN;
    const double error = !is_real ? 0 : 4 * (is_float ? FLT_EPSILON : DBL_EPSILON) + merging;
    number a[OM_SPREAD_WIDTH], b[OM_SPREAD_WIDTH];
    read_numbers(a, ours[k], kernel->types[k], n);
    read_numbers(b, theirs[k], other->types[k], n);
    for (int64_t i = 0; i < n; i++) {
      const double size = fabs(a[i].real) + fabs(a[i].imag);
      const double gap = fabs(a[i].real - b[i].real) + fabs(a[i].imag - b[i].imag);
      agrees[i] &= (size >= least) & (size <= DBL_MAX) & (gap <= error * size);
    }
    has_real |= is_real;
  }
  for (int64_t i = 0; i < n; i++) agrees[i] &= has_real;
}

// One reduced tile of a long row, cut into stretches.
typedef struct {
  om_tiling narrow, wide;
  om_axis axis;
  om_part part;
} stretches;

static void seek_tile(const search *self, const om_part *row, int64_t tile, stretches *each) {
  const om_walk *tiles = &self->narrow.reduced;
  int64_t length[2];
  each->part = *row, each->part.start[self->narrow.run->geometry->inputs] = 0;
  om_walk_seek(tiles, tile, each->part.start, length);
  each->axis = tiles->loop.axis[tiles->cut[0].axis], each->axis.size = length[0];
  const om_loop run = {&each->axis, 1, tiles->loop.operands};
  each->narrow = self->narrow, each->wide = self->wide;
  each->narrow.reduced = each->wide.reduced =
      om_walk_runs(&run, om_loop_cut(&run, 0, STRETCH, self->narrow.kernel->lanes));
}

// Gives its length. The flags are then its own.
static int64_t fold_stretch(const search *self, stretches *each, const om_tiling *tiling,
                            int64_t index, om_states states) {
  each->part.begin = index, each->part.end = index + 1;
  om_watch_range();
  return om_fold_part(self->call, tiling, self->arena, &each->part, states).count;
}

// Folds the row's first stretch that raises no flag and has normal results, with both kernels.
// Gives its length, or 0 if none is found.
static int64_t find_witness(const search *self, const om_part *row) {
  stretches each;
  for (int64_t tile = 0, flagged = 0; tile < self->narrow.reduced.tiles; tile++) {
    seek_tile(self, row, tile, &each);
    for (int64_t s = 0; s < each.narrow.reduced.tiles; s++) {
      const om_states states = self->narrow_states[WITNESS];
      const int64_t count = fold_stretch(self, &each, &each.narrow, s, states);
      bool is_normal = !om_range_flags();
      if (om_failed(self->call) || (flagged += !is_normal) > FEW_STRETCHES) return 0;
      if (is_normal) compare(self, states, each.narrow.kernel, states, 1, count, &is_normal);
      if (is_normal) return fold_stretch(self, &each, &each.wide, s, self->wide_states[WITNESS]);
    }
    if (om_stops_at(self->call, tile)) break;
  }
  return 0;
}

// Merges `states` into a copy of the witness's.
static om_states beside_witness(const search *self, const om_tiling *tiling, const om_states *own,
                                int slot, om_states states, int64_t count) {
  memcpy(own[slot].data, own[WITNESS].data, tiling->bytes);
  tiling->kernel->merge(self->call, own[slot], states, 1, self->witness_count, count);
  return own[slot];
}

// As `compare`, for some of a long row. A tiny element among zeros is all of their result, so they
// get a second chance beside ordinary elements from elsewhere in the row.
static bool agrees_in_row(search *self, const om_part *row, om_states states, bool is_wide,
                          om_states other_states, int64_t count) {
  const om_tiling *other = is_wide ? &self->wide : &self->narrow;
  bool agrees;
  compare(self, states, other->kernel, other_states, 1, count, &agrees);
  if (agrees || !(self->witness_count || (self->witness_count = find_witness(self, row))))
    return agrees;
  states = beside_witness(self, &self->narrow, self->narrow_states, OURS, states, count);
  other_states = beside_witness(self, other, is_wide ? self->wide_states : self->narrow_states,
                                THEIRS, other_states, count);
  compare(self, states, other->kernel, other_states, 1, self->witness_count + count, &agrees);
  return agrees;
}

// Folds a long row again a stretch at a time, so that only those that raise a flag are folded wide.
// It gives up if a merge raises one, or if so many do that the whole row might as well be.
static bool row_is_sound(search *self, const om_part *row, om_states states) {
  const om_states total = self->narrow_states[TOTAL], wide = self->wide_states[FRESH];
  int64_t seen = 0, folded = 0, flagged = 0;
  stretches each;
  self->witness_count = 0;
  for (int64_t tile = row->begin; tile < row->end; tile++) {
    if (om_stops_at(self->call, tile)) return true;
    seek_tile(self, row, tile, &each);
    for (int64_t s = 0; s < each.narrow.reduced.tiles; s++, folded++) {
      const om_states fresh = seen ? self->narrow_states[FRESH] : total;
      const int64_t count = fold_stretch(self, &each, &each.narrow, s, fresh);
      if (om_range_flags()) {
        if (++flagged > FEW_STRETCHES + folded / 4) return false;
        fold_stretch(self, &each, &each.wide, s, wide);
        if (!agrees_in_row(self, row, fresh, true, wide, count)) return false;
        om_watch_range();
      }
      if (seen) self->narrow.kernel->merge(self->call, total, fresh, 1, seen, count);
      if (om_range_flags()) return false;
      seen += count;
    }
  }
  // The first fold merged in another order, and may have overflowed where this one did not.
  return agrees_in_row(self, row, states, false, total, seen);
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
    om_fold_part(self->call, &self->wide, self->arena, &group, self->wide_states[FRESH]);
    if (om_failed(self->call)) return;
    compare(self, states, self->wide.kernel, self->wide_states[FRESH], group.n, count, agrees);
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
  int64_t width = tiling->spread > 1 ? part->n : om_least(OM_COMPARED, part->n);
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
  for (int s = 0; s < (is_long ? STATES : 1); s++, arena += self.narrow.bytes + self.wide.bytes) {
    self.narrow_states[s] = (om_states){arena, self.narrow.pitch, 0};
    self.wide_states[s] = (om_states){arena + self.narrow.bytes, self.wide.pitch, 0};
  }
  self.arena = arena;
  if (is_long)
    examine_rows(&self, selection, part, states);
  else
    examine_groups(&self, selection, part, states, count, width);
}
