#include "run.h"

#include "../drivers/plane.h"

void om_run_count(om_call *call, const om_plan *plan, om_pointers *pointers) {
  om_block block;
  block.tensors = pointers->tensors;
  plan->kernel->count(call, &block);
}

static void run_whole(om_call *call, const om_plan *plan, om_pointers *pointers) {
  om_block block;
  block.tensors = pointers->tensors;
  om_run_whole(call, plan->kernel, &block);
}

static void fill(om_call *call, const om_plan *plan, const om_pointers *pointers) {
  for (int r = 0; r < plan->result_count; r++)
    if (pointers->fills[r].data) om_copy(call, pointers->tensors[r].items, &pointers->fills[r]);
}

static void copy_reshaped(om_call *call, const om_pointers *pointers) {
  const om_tensor *from = pointers->tensors[0].items, *result = pointers->tensors[1].items;
  int64_t strides[OM_MAX_DIMS];
  const om_tensor to = om_row_major(result->data, result->format, from, strides);
  om_copy(call, &to, from);
}

void om_run_plan(om_call *call, const om_plan *plan, om_pointers *pointers) {
  if (plan->action == OM_POINTWISE)
    om_run_pointwise(call, &pointers->run);
  else if (plan->action == OM_REDUCE)
    om_run_reduce(call, &pointers->run);
  else if (plan->action == OM_BATCH)
    om_run_batch(call, &pointers->run);
  else if (plan->action == OM_WHOLE)
    run_whole(call, plan, pointers);
  else if (plan->action == OM_FILL)
    fill(call, plan, pointers);
  else if (plan->action == OM_RESHAPED_COPY)
    copy_reshaped(call, pointers);
}
