// Reads what Op.plan returns. The planner has checked the call; this only changes its form.
#include "plan.h"

#include "arrays.h"

#define FIRST_ROOM 4096

// The fields of plan.py's Plan, and of what Op.plan returns.
enum { ACTION, RESULTS, ELEMENT, VALUES, KERNEL, DETAIL, COUNTED, CORES, IN_PLACE };
enum { ANSWER, ADDRESS, NEEDS_TEMPORARY };

static PyObject *plan_name, *numpy_name, *code_name;

void *om_plan_allocate(om_draft *draft, size_t bytes) {
  om_plan *plan = draft->plan;
  char *start = (char *)plan + plan->bytes;
  plan->bytes += bytes = om_round_up(bytes, sizeof(int64_t));
  return plan->bytes <= draft->room ? memset(start, 0, bytes) : NULL;
}

int64_t *om_plan_integers(om_draft *draft, PyObject *tuple) {
  Py_ssize_t length = PyTuple_Size(tuple);
  int64_t *items = length < 0 ? NULL : om_plan_allocate(draft, length * sizeof *items);
  for (Py_ssize_t i = 0; items && i < length; i++) {
    items[i] = PyLong_AsLongLong(PyTuple_GetItem(tuple, i));
    if (items[i] == -1 && PyErr_Occurred()) return NULL;
  }
  return items;
}

void om_plan_free(om_plan *plan) {
  Py_XDECREF(plan->values);
  Py_XDECREF(plan->named);
  Py_XDECREF(plan->notes);
  free(plan);
}

static long integer_at(PyObject *tuple, int at) {
  return PyLong_AsLong(PyTuple_GetItem(tuple, at));
}

// Borrowed, since a DType and its attributes last as long as the process.
static PyObject *dtype_attribute(PyObject *dtype, PyObject *name) {
  PyObject *value = PyObject_GetAttr(dtype, name);
  Py_XDECREF(value);
  return value;
}

static int read_results(om_draft *draft, PyObject *results) {
  om_plan *plan = draft->plan;
  plan->result_count = PyTuple_Size(results);
  if (!(plan->results = om_plan_allocate(draft, plan->result_count * sizeof(om_result)))) return -1;
  for (Py_ssize_t r = 0; r < plan->result_count; r++) {
    om_result *result = &plan->results[r];
    PyObject *item = PyTuple_GetItem(results, r), *code;
    PyObject *shape = PyTuple_GetItem(item, 0), *dtype = PyTuple_GetItem(item, 1);
    if (!(result->descr = (PyArray_Descr *)dtype_attribute(dtype, numpy_name)) ||
        !(code = dtype_attribute(dtype, code_name)) ||
        !(result->tensor.shape = om_plan_integers(draft, shape)))
      return -1;
    result->tensor.format = PyLong_AsLong(code);
    result->tensor.ndim = (int)PyTuple_Size(shape);
    result->counted = integer_at(item, 2);
  }
  return 0;
}

static int read_scalars(om_draft *draft, PyObject *values) {
  om_plan *plan = draft->plan;
  plan->scalar_count = PyTuple_Size(values);
  if (!(plan->scalars = om_plan_allocate(draft, plan->scalar_count * sizeof(om_scalar)))) return -1;
  for (int s = 0; s < plan->scalar_count; s++) {
    PyObject *value = PyTuple_GetItem(values, s);
    om_scalar *scalar = &plan->scalars[s];
    if (PyTuple_Check(value)) {
      *scalar = (om_scalar){.i = PyTuple_Size(value), .given = true};
      if (!(scalar->items = om_plan_integers(draft, value))) return -1;
    } else {
      om_read_scalar(scalar, value);
      if (PyErr_Occurred()) return -1;
    }
  }
  return 0;
}

static int read_plan(om_draft *draft, const om_op *op, PyObject *const *args, const om_key *key,
                     PyObject *given) {
  PyObject *answer = PyTuple_GetItem(given, ANSWER);
  PyObject *element = dtype_attribute(PyTuple_GetItem(answer, ELEMENT), code_name);
  om_plan *plan = draft->plan;
  *plan = (om_plan){.hash = key->hash,
                    .bytes = sizeof *plan,
                    .references = 1,
                    .key_length = key->length > OM_KEY_WORDS ? 0 : key->length};
  if (!element || !om_plan_allocate(draft, plan->key_length * sizeof *plan->key)) return -1;
  memcpy(plan->key, key->words, plan->key_length * sizeof *plan->key);
  draft->element = PyLong_AsLong(element), draft->detail = PyTuple_GetItem(answer, DETAIL);
  plan->action = integer_at(answer, ACTION);
  plan->counted_scalar = integer_at(answer, COUNTED);
  plan->needs_temporary = PyTuple_GetItem(given, NEEDS_TEMPORARY) == Py_True;
  const om_kernel *kernel = plan->kernel = PyLong_AsVoidPtr(PyTuple_GetItem(given, ADDRESS));
  // A kernel with a wider one may read its input again.
  plan->in_place = kernel && kernel->wider ? 0 : integer_at(answer, IN_PLACE);
  plan->buffers = kernel && kernel->fallible && om_out_of(op, args);
  if (read_results(draft, PyTuple_GetItem(answer, RESULTS)) ||
      (kernel && read_scalars(draft, PyTuple_GetItem(answer, VALUES))))
    return -1;
  return om_plan_geometry(draft, op, args);
}

// Mends the pointers of a plan that was copied from `old`.
static void relocate(om_plan *plan, const om_plan *old) {
#define MOVE(p) (p = p ? (void *)((char *)plan + ((const char *)p - (const char *)old)) : NULL)
  MOVE(plan->results);
  for (Py_ssize_t r = 0; r < plan->result_count; r++)
    MOVE(plan->results[r].tensor.shape), MOVE(plan->results[r].tensor.strides);
  if (plan->action == OM_VIEW) return (void)(MOVE(plan->strides), MOVE(plan->offsets));
  MOVE(plan->scalars);
  for (int s = 0; s < plan->scalar_count; s++) MOVE(plan->scalars[s].items);
  om_geometry *geometry = MOVE(plan->geometry);
  if (!geometry) return;
  MOVE(geometry->loop.axis), MOVE(geometry->reduced.axis), MOVE(geometry->delivery.axis);
  MOVE(geometry->one_run), MOVE(geometry->one_fold), MOVE(geometry->cores);
  for (int k = 0; geometry->cores && k < geometry->operands; k++)
    MOVE(geometry->cores[k].shape), MOVE(geometry->cores[k].strides);
#undef MOVE
}

// Reads into ever more room until the plan fits, and then moves it to a block of just its size.
static om_plan *read_exactly(const om_op *op, PyObject *const *args, const om_key *key,
                             PyObject *given) {
  om_draft draft = {.room = FIRST_ROOM};
  for (;;) {
    if (!(draft.plan = malloc(draft.room))) return (om_plan *)PyErr_NoMemory();
    if (!read_plan(&draft, op, args, key, given)) break;
    draft.room = 2 * draft.plan->bytes;
    free(draft.plan);
    if (PyErr_Occurred()) return NULL;
  }
  om_plan *plan = malloc(draft.plan->bytes);
  if (plan) relocate(memcpy(plan, draft.plan, draft.plan->bytes), draft.plan);
  free(draft.plan);
  return plan ? plan : (om_plan *)PyErr_NoMemory();
}

// Takes references to the few Python objects that a replay, or the key, depends on.
static int hold_objects(om_plan *plan, const om_op *op, PyObject *const *args, PyObject *answer) {
  if (om_runs_python(plan) || plan->action == OM_FILL)
    plan->values = Py_NewRef(PyTuple_GetItem(answer, plan->action == OM_FILL ? DETAIL : VALUES));
  PyObject *named[OM_MAX_ARGUMENTS];
  int count = 0;
  for (int a = 0; a < op->arguments; a++)
    if (op->kinds[a] == OM_KEYED && om_is_keyed_by_identity(args[a])) named[count++] = args[a];
  if (count) plan->named = count == 1 ? Py_NewRef(named[0]) : om_tuple(named, count);
  return count && !plan->named ? -1 : 0;
}

int om_plans_start(void) {
  return (plan_name = PyUnicode_InternFromString("plan")) &&
                 (numpy_name = PyUnicode_InternFromString("numpy")) &&
                 (code_name = PyUnicode_InternFromString("code"))
             ? 0
             : -1;
}

om_plan *om_plan_new(const om_op *op, PyObject *const *args, const om_key *key, PyObject **answer) {
  PyObject *tuple = om_arguments_tuple(op, args);
  PyObject *given = tuple ? PyObject_CallMethodObjArgs(op->self, plan_name, tuple, NULL) : NULL;
  Py_XDECREF(tuple);
  om_plan *plan = given ? read_exactly(op, args, key, given) : NULL;
  if (plan && hold_objects(plan, op, args, PyTuple_GetItem(given, ANSWER)))
    om_plan_free(plan), plan = NULL;
  if (plan) *answer = Py_NewRef(PyTuple_GetItem(given, ANSWER));
  Py_XDECREF(given);
  return plan;
}
