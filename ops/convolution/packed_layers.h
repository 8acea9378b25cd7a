// Runs a few layers, each on the result of the one before. If what passes between them would not
// stay in cache, a task takes a band of rows through all of them, and keeps the rest in rings.
// Otherwise each is shared out by itself. An output is summed in the same order either way.
#pragma once

#include <stdatomic.h>

#include "depthwise_strips.h"
#include "packed_winograd.h"

enum { MOST_LAYERS = 3, BAND_ELEMENTS = (256 << 10) / sizeof(T) };

typedef struct {
  const layer *layers;
  int count;
  int64_t rows, blocks; // of the last layer; the blocks are those of one group
  int64_t row_parts, block_parts, band;
  _Atomic bool overflowed;
} layer_job;

static inline int64_t block_count(const layer *l) {
  return l->is_depthwise ? depthwise_blocks(l) : om_pieces(panel_count(l), BLOCK_PANELS);
}

// Where threads need not share the blocks, those are as wide as lets their weights stay in L2. The
// result is then written, and its activation applied, in long runs.
static inline int64_t wide_block_count(const layer *l) {
  if (l->is_depthwise || l->points) return block_count(l);
  const int64_t depth = om_least(PACKED_CHAIN, layer_taps(l) * l->ins);
  return om_pieces(block_count(l), BAND_ELEMENTS / (depth * BLOCK_WIDTH));
}

static inline int64_t all_blocks(const layer *l, int64_t blocks) {
  return l->is_depthwise ? blocks : l->groups * blocks;
}

static inline void run_portion(om_call *call, const layer *l, const portion *part) {
  om_call own = *call; // so that each portion frees its scratch space
  own.scratch = NULL;
  if (l->is_depthwise)
    depthwise_portion(&own, l, part);
  else if (l->points)
    winograd_portion(&own, l, part);
  else
    direct_portion(&own, l, part);
  call->runtime->release(&own);
}

static void layer_task(om_call *call, void *context, int64_t task) {
  layer_job *job = context;
  const int64_t band = task % job->row_parts, side = task / job->row_parts;
  const int64_t blocks = all_blocks(job->layers, job->blocks);
  const portion part = {job->rows * band / job->row_parts, job->rows * (band + 1) / job->row_parts,
                        blocks * side / job->block_parts, blocks * (side + 1) / job->block_parts,
                        job->blocks};
  clear_overflow();
  run_portion(call, job->layers, &part);
  if (clear_overflow()) job->overflowed = true;
}

// An even number, if there are several, so that no thread of two is left idle.
static inline int64_t even_parts(int64_t wanted, int64_t most) {
  return wanted == 1 || most < 2 ? 1 : om_most(2, om_least(wanted, most) & -2);
}

// Threads share out whichever is larger, the input or the weights, and each read all of the other.
// Neighbouring layers then give a thread the same rows, which are still in its cache.
static bool run_layer(om_call *call, const layer *l, int64_t batch) {
  layer_job job = {.layers = l, .count = 1, .blocks = block_count(l), .block_parts = 1};
  job.rows = batch * (l->points ? tile_rows(l) : l->down.outputs);
  const int64_t pixels = job.rows * (l->points ? tile_columns(l) : l->across.outputs);
  const int64_t wanted = om_task_count(call, 64, layer_cycles(l, batch));
  const int64_t least = l->points ? CHUNK_TILES * 3 / 4 : BAND_PIXELS / 2;
  const bool has_few_rows = job.rows < 16 && job.rows % 2;
  const bool by_blocks =
      l->is_depthwise ? has_few_rows || job.rows < 4
      : l->points     ? pixels < 2 * least || (l->groups > 1 && batch == 1)
                      : has_few_rows || pixels < layer_taps(l) * out_channels(l) / l->groups / 2;
  if (wanted > 1 && by_blocks) {
    const bool is_odd =
        l->groups == 1 && job.blocks % 2 && job.blocks < om_least(8, panel_count(l));
    job.blocks += is_odd;
    const int64_t blocks = all_blocks(l, job.blocks);
    job.block_parts = l->is_depthwise ? even_parts(wanted, om_least(blocks, om_most(2, blocks / 8)))
                                      : om_least(wanted, blocks);
    // Each part of a group's blocks transforms the inputs again.
    if (l->points && l->groups == 1) job.block_parts = even_parts(wanted, om_most(2, blocks / 4));
    job.block_parts = om_least(job.block_parts, blocks);
  }
  const int64_t most = om_most(job.block_parts == 1 ? 2 : 1, pixels / least / (by_blocks ? 2 : 1));
  job.row_parts = even_parts(om_pieces(wanted, job.block_parts), om_least(job.rows, most));
  if (job.block_parts == 1) job.blocks = wide_block_count(l);
  om_parallel(call, job.row_parts * job.block_parts, layer_task, &job);
  return !job.overflowed;
}

// The first of the input's rows that an output row reads, or the one after its last.
static inline int64_t rows_read(const layer *l, int64_t row, bool is_end) {
  const window *w = &l->down;
  const row_cursor at = cursor_at(w->outputs, row);
  const int64_t y = w->first + at.y * w->step + (is_end ? reach(w, 1) : 0);
  return at.item * w->inputs + om_most(0, om_least(y, w->inputs));
}

// For each layer, the rows that a band of the last one's depends on.
static inline void trace_band(const layer_job *job, int64_t first, int64_t last,
                              int64_t firsts[MOST_LAYERS], int64_t lasts[MOST_LAYERS]) {
  for (int n = job->count - 1; n >= 0; n--) {
    firsts[n] = first, lasts[n] = last;
    first = rows_read(job->layers + n, first, false);
    last = rows_read(job->layers + n, last - 1, true);
  }
}

static void chain_task(om_call *call, void *context, int64_t task) {
  layer_job *job = context;
  const int64_t begin = job->rows * task / job->row_parts;
  const int64_t rows = job->rows * (task + 1) / job->row_parts - begin;
  const int64_t bands = om_pieces(rows, job->band), inner = job->count - 1;
  layer layers[MOST_LAYERS];
  memcpy(layers, job->layers, job->count * sizeof(layer));
  int64_t firsts[MOST_LAYERS], lasts[MOST_LAYERS], done[MOST_LAYERS] = {0};
  for (int64_t band = 0; band < bands; band++) {
    trace_band(job, begin + rows * band / bands, begin + rows * (band + 1) / bands, firsts, lasts);
    for (int n = 0; n < inner; n++)
      layers[n].output.ring = om_most(layers[n].output.ring, lasts[n] - firsts[n]);
  }
  for (int n = 0; n < inner; n++) {
    images *const ring = &layers[n].output;
    ring->pixel = om_round_up(ring->pixel, LANES),
    ring->row = ring->pixel * layers[n].across.outputs;
    ring->data = scratch(T, ring->ring * ring->row), ring->is_large = false;
    layers[n + 1].input = *ring;
  }
  clear_overflow();
  for (int64_t band = 0; band < bands && !om_has_failed(call); band++) {
    trace_band(job, begin + rows * band / bands, begin + rows * (band + 1) / bands, firsts, lasts);
    for (int n = 0; n <= inner; n++) {
      const int64_t ring = layers[n].output.ring, blocks = wide_block_count(layers + n);
      portion part = {om_most(firsts[n], done[n]), 0, 0, all_blocks(layers + n, blocks), blocks};
      for (done[n] = lasts[n]; part.first < lasts[n]; part.first = part.last) {
        part.last = ring ? om_least(lasts[n], (part.first / ring + 1) * ring) : lasts[n];
        run_portion(call, layers + n, &part);
      }
    }
  }
  if (clear_overflow()) job->overflowed = true;
}

// Gives false if the layers had better run one by one. Each task computes again the rows that it
// shares with its neighbours, so it must have many more of its own.
static inline bool plan_chain(const om_call *call, layer_job *job, int64_t batch) {
  const layer *const final = job->layers + job->count - 1;
  double between = 0, cycles = 0;
  int64_t shared = 0;
  for (const layer *l = job->layers; l <= final; l++) {
    cycles += layer_cycles(l, batch);
    if (l < final) between += (double)l->down.outputs * l->across.outputs * out_channels(l);
    if (l > job->layers)
      shared = om_pieces(shared + reach(&l->down, 1) - l->down.step, l->down.step);
    // A row that reads nothing but padding would leave a band with no rows before it.
    const int64_t bottom = l->down.first + (l->down.outputs - 1) * l->down.step;
    if (l->down.first + reach(&l->down, 1) <= 0 || bottom >= l->down.inputs) return false;
  }
  job->rows = batch * final->down.outputs;
  const int64_t in_item = om_most(1, final->down.outputs / (7 * om_most(1, shared)));
  const int64_t wanted = om_task_count(call, 64, cycles);
  job->row_parts = even_parts(wanted, batch >= 8 ? batch : batch * in_item);
  const int64_t fitting = BAND_ELEMENTS / (between / final->down.outputs);
  job->band = om_most(fitting, om_pieces(BAND_PIXELS / 4, final->across.outputs));
  return batch * between > BAND_ELEMENTS && (job->row_parts > 1 || wanted == 1);
}

// Sums again in A each output that is not finite, and then applies the rest of the epilogue.
static void repair_row(om_call *call, void *context, int64_t row) {
  (void)call;
  const layer *l = context;
  const window *down = &l->down, *across = &l->across;
  const row_cursor at = cursor_at(down->outputs, row);
  const int64_t channels = out_channels(l), depth = layer_taps(l) * l->ins;
  T *const output = output_row(l, at.item, at.y);
  for (int64_t n = 0; n < across->outputs * channels; n++) {
    if (is_finite(output[n])) continue;
    const int64_t channel = n % channels, group = channel / l->outs, own = channel % l->outs;
    const int64_t panel = group * panel_count(l) + own / PACKED_WIDTH;
    const T *weight =
        l->weights +
        (l->is_depthwise ? channel : panel * depth * PACKED_WIDTH + own % PACKED_WIDTH);
    A sum = 0;
    for (int64_t tap = 0; tap < layer_taps(l); tap++) {
      const int64_t y = down->first + at.y * down->step + tap / across->taps * down->spacing;
      const int64_t x =
          across->first + n / channels * across->step + tap % across->taps * across->spacing;
      const T *const line = is_inside(across, x) ? input_row(l, at.item, y) : NULL;
      OM_WHOLE_VECTORS for (int64_t i = 0; i < l->ins; i++) {
        const int64_t c = l->is_depthwise ? channel ^ i : group * l->ins + i;
        T value = line ? line[x * l->input.pixel + c * l->input.channel] : 0;
        if (l->gate) value *= l->gate[at.item * l->groups * l->ins + c];
        sum += (A)value * *weight, weight += l->is_depthwise ? channels : PACKED_WIDTH;
      }
    }
    output[n] = sum + l->epilogue.bias[channel];
  }
  epilogue rest = epilogue_at(&l->epilogue, row * across->outputs, 0);
  rest.bias = NULL;
  finish_rows(&rest, output, channels, across->outputs, channels);
}

// The layers' outputs are dense, and only the last has memory yet.
static void run_layers(om_call *call, layer *layers, int count, int64_t batch) {
  layer_job job = {.layers = layers, .count = count};
  if (count > 1 && plan_chain(call, &job, batch)) {
    om_parallel(call, job.row_parts, chain_task, &job);
    if (!job.overflowed) return;
  }
  for (layer *l = layers; l < layers + count && !om_has_failed(call); l++) {
    if (l + 1 < layers + count) {
      l->output.data = scratch(T, batch * l->output.item);
      l[1].input = l->output;
    }
    if (run_layer(call, l, batch)) continue;
    layer bare = *l;
    bare.epilogue = (epilogue){.bias = l->epilogue.bias};
    run_layer(call, &bare, batch);
    om_parallel(call, batch * l->down.outputs, repair_row, l);
  }
}
