# What only the creation family needs.

- func: _grid_axis(Tensor(a) input, int[] grid, int axis) -> Tensor(a)
  doc: A view of a 1-D or 0-dim array that runs along one axis of a grid, and repeats along the others.
  shape: check_sizes(grid)
  require:
    - 0 <= axis < len(grid) and input.ndim < 2 and grid[axis] == input.size
  scalar_check: false
  empty: skip
  dtype: input
  view: replace((0,) * len(grid), axis, sum(input.strides))
  grad: reshape(sum_to_size(grad, replace((1,) * len(grid), axis, input.size)), input.shape)

- func: _random(int key, int[] size, ScalarType dtype, bool normal) -> Tensor
  doc: The uniform or normal numbers that a key stands for.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype in floating
  kernel:
    include: random.h
    code: |
      normal ? fill_normal(call, out, key) : fill_uniform(call, out, key);
  grad: none

- func: _randint(int key, int low, int high, int[] size, ScalarType dtype) -> Tensor
  doc: The integers that a key stands for.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype
  kernel:
    include: random.h
    code: |
      const distribution job = {.key = key, .low = low, .range = (uint64_t)high - low};
      generate(call, out, OM_INT64, make_integers, &job, 6);
  grad: none

- func: _randperm(int key, int n, ScalarType dtype) -> Tensor
  doc: The order that a key stands for.
  shape: check_sizes((n,), 'n')
  scalar_check: false
  empty: skip
  dtype: dtype in numeric
  kernel:
    include: random.h
    code: fill_permutation(call, out, key);
  grad: none

- func: _dropout(Tensor input, int key, float p) -> Tensor
  doc: The input under the mask that a key stands for.
  shape: input.shape
  require: 0 <= p <= 1
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel:
    axes: (*n) -> (*n)
    include: dropout.h
    code: dropout(call, input, out, key, p);
  grad: _dropout(grad, key, p)
