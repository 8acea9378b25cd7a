- func: centred(Tensor input) -> Tensor
  shape: input.shape where n = input.size
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input - n
  grad: auto

- func: energy(Tensor input) -> Tensor
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: input in floating
  reduce:
    each: input * input
    combine: a + b
    finish: total / count
  grad: auto

- func: straight_through(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: round(input)
  grad:
    input: grad

- func: jitter(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: input + rand(input.shape, dtype=T) * 2
  grad: auto

- func: doubled(Tensor input) -> Tensor
  doc: Its batch is wrong on purpose, so that a test can tell that it ran.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: input * 2
  batch: None if input.shape[0] == 1 else input * 3
  grad: auto
