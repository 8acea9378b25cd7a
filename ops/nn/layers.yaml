# What only the further layers need.

- func: _max_unpool(Tensor input, Tensor indices, int[] sizes) -> Tensor
  doc: Zeros of these sizes on the last axes, with each element put at its row-major position.
  shape: (..., *space[len(sizes)]), (..., *space) -> (..., *sizes) where leading = input.shape[:input.ndim - len(sizes)], places = prod(sizes)
  require: indices.shape == input.shape and len(sizes) > 0 and min(sizes) > 0
  example: _max_unpool([2,2], i64[2,2], (4,))
  scalar_check: false
  empty: 0
  dtype: input in floating; indices in int32 | int64 as int64
  kernel:
    include: ../common/indices.h
    cost: 0.5
    code: |
      memset(&out(0), 0, places * sizeof(T));
      for (int64_t i = 0; i < space; i++) {
        const int64_t at = position_of(call, indices(i), places, false);
        if (at < 0) return;
        out(at) = input(i);
      }
  linear: input
  grad:
    input: |
      rows, at = reshape(grad, (*leading, -1)), reshape(indices, (*leading, -1))
      reshape(where(_is_last_occurrence(at, len(leading), places), gather(rows, -1, at), 0), input.shape)

- func: _fold(Tensor input, int[] sizes, int[] window) -> Tensor
  doc: One channel of `fold`, from a row of places for each tap of the window.
  shape: (..., taps, columns) -> (..., *sizes) where places = _fold_places(input.shape[-2:], sizes, window), height = sizes[0], width = sizes[1]
  require:
    - len(sizes) == 2 and len(window) == 8 and is_window(window)
    - taps == prod(window[::4])
  example: _fold([2,4,4], (3, 3), (2, 1, 0, 1, 2, 1, 0, 1))
  scalar_check: false
  empty: skip
  dtype: input in bool | floating | complex
  kernel:
    include: fold.h
    cost: 0.5
    code: fold(&input(0, 0), places, window, height, width, &out(0));
  linear: input
  grad: reshape(unfold(reshape(grad, (-1, 1, *sizes)), window[::4], window[3::4], window[2::4], window[1::4]), input.shape)

- func: _square_to_double(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: float64; input in all as T
  pointwise: input * input
  grad: auto

- func: _local_response(Tensor input, Tensor mean_square, float alpha, float beta, float k) -> Tensor
  doc: input / (k + alpha * mean_square) ** beta.
  shape: check_shape(input.shape, mean_square)
  scalar_check: scalar(input)
  empty: skip
  dtype: mean_square in float64 -> to_float(input); input in all as T
  pointwise: input * exp(mul_no_nan(log(k + alpha * mean_square), -beta))
  grad: auto
