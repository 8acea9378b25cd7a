// Joins and finishes the accumulators of reductions that ran on separate chunks of an array.
#include "../threads/float_env.h"
#include "../threads/services.h"

typedef struct {
  om_call call;
  om_failure failure;
  om_scalar scalars[OM_MAX_SCALARS];
} context;

// A reduction's code reads only numbers, and cannot fail. `reals` has both parts of each.
static om_call *start(context *context, const int64_t *integers, const double *reals, int count) {
  for (int s = 0; s < count; s++)
    context->scalars[s] =
        (om_scalar){.i = integers[s], .f = reals[2 * s], .imag = reals[2 * s + 1]};
  context->call = (om_call){&om_services, context->scalars, &context->failure, NULL, NULL};
  return &context->call;
}

int om_kernel_type(uintptr_t kernel, int operand) {
  return ((const om_kernel *)kernel)->types[operand];
}
int om_accumulators(uintptr_t kernel) { return ((const om_kernel *)kernel)->accumulators; }
bool om_is_positional(uintptr_t kernel) { return ((const om_kernel *)kernel)->positional; }
bool om_is_fallible(uintptr_t kernel) { return ((const om_kernel *)kernel)->fallible; }
int om_kernel_cost(uintptr_t kernel) { return ((const om_kernel *)kernel)->cost; }

// The states are rows of OM_MAX_ITEMSIZE * n bytes, one for each accumulator.
void om_merge_states(uintptr_t kernel, const int64_t *integers, const double *reals, int count,
                     char *a, char *b, int64_t n, int64_t a_count, int64_t b_count) {
  context context;
  const om_env env = om_enter_default_env();
  ((const om_kernel *)kernel)
      ->merge(start(&context, integers, reals, count), (om_states){a, OM_MAX_ITEMSIZE * n, 0},
              (om_states){b, OM_MAX_ITEMSIZE * n, 0}, n, a_count, b_count);
  om_restore_env(env);
}

void om_finish_states(uintptr_t kernel, const int64_t *integers, const double *reals, int count,
                      char *states, int64_t n, int64_t elements, char **results) {
  context context;
  const om_env env = om_enter_default_env();
  ((const om_kernel *)kernel)
      ->finish(start(&context, integers, reals, count), (om_states){states, OM_MAX_ITEMSIZE * n, 0},
               n, elements, results);
  om_restore_env(env);
}
