// Filling a contiguous result of any dtype, a block at a time. Nothing here raises, so a kernel
// that needs no more writes straight to `out`.
#pragma once

enum { BLOCK = 1024 };

// Writes elements `begin` to `begin + count` to `block`, which has room for BLOCK of them.
typedef void block_maker(const void *context, int64_t begin, int count, void *block);

typedef struct {
  om_tensor out;
  om_dtype type;
  block_maker *make;
  const void *context;
  int64_t tasks;
} generation;

static inline void generate_blocks(om_call *call, void *context, int64_t task) {
  const generation *job = context;
  const int64_t size = job->out.shape[0], blocks = om_pieces(size, BLOCK);
  const int64_t end = om_share(blocks, job->tasks, task + 1) * BLOCK;
  _Alignas(64) char buffer[BLOCK * OM_MAX_ITEMSIZE];
  for (int64_t at = om_share(blocks, job->tasks, task) * BLOCK; at < end; at += BLOCK) {
    const int count = om_least(BLOCK, size - at);
    const bool in_place = count == BLOCK && job->out.format == (int)job->type;
    char *const target = job->out.data + at * job->out.strides[0];
    job->make(job->context, at, count, in_place ? target : buffer);
    if (!in_place) om_write(call, &job->out, at, count, job->type, buffer);
  }
}

// Fills `out` with what `make` gives as `type`, at about `cycles` an element.
static inline void generate(om_call *call, const om_tensor *out, om_dtype type, block_maker *make,
                            const void *context, double cycles) {
  const int64_t size = om_size(out), stride = om_itemsize(out->format);
  generation job = {{out->data, out->format, 1, &size, &stride},
                    type,
                    make,
                    context,
                    om_task_count(call, om_pieces(size, BLOCK), size * cycles)};
  if (job.tasks > 1)
    om_parallel(call, job.tasks, generate_blocks, &job);
  else
    generate_blocks(call, &job, 0);
}
