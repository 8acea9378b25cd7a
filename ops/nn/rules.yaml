# Shapes of the further layers and losses.

- define: _loss_dtype(dtype, reduction)
  doc: The dtype of a loss's terms, which are not rounded to half precision before they are added.
  expression: dtype if reduction == 'none' else opmath_dtype(dtype)

- define: _loss_divisor(shape, reduction)
  expression: prod(shape) if reduction == 'mean' else 1

- define: _unpooled_shape(input, indices, kernel_size, stride, padding, output_size)
  doc: The spatial sizes that a max pool of this window takes to the input's.
  require:
    - len(sizes) == rank: "output_size is {output_size}, but must have {rank} or {rank + 2} items"
    - all([abs(n - least) < step and n > 0 for n, least, step in zip(sizes, usual, window[1::4])]):
        "the result would have sizes {sizes}, which must be positive and within a stride of {usual}"
  raises: ShapeError
  expression: |
    rank, window = len(kernel_size), pooling_window(kernel_size, stride, padding)
    _ = check_shape(input.shape, indices)
    usual = [(n - 1) * window[4 * d + 1] + window[4 * d] - 2 * window[4 * d + 2] for d, n in enumerate(_spatial_shape(input, rank))]
    sizes = usual if output_size is None else output_size[2:] if len(output_size) == rank + 2 else output_size
    sizes

- define: _fold_places(shape, output_size, window)
  doc: How many windows fit along each axis of an image, which must be as many as the input has columns.
  require:
    - min(output_size) > 0 and min(places) > 0: "output_size is {output_size}, too small for one window"
    - 2 <= len(shape) <= 3 and shape[-2] % prod(window[::4]) == 0 and shape[-1] == prod(places):
        "input has shape {shape}, but needs an optional batch axis, a multiple of {prod(window[::4])} rows and {prod(places)} columns"
  raises: ShapeError
  expression: |
    places = [(n + 2 * window[4 * d + 2] - window[4 * d + 3] * (window[4 * d] - 1) - 1) // window[4 * d + 1] + 1 for d, n in enumerate(output_size)]
    places

- define: _ctc_items(log_probs, targets, blank)
  doc: The shape of the batch of sequences.
  require:
    - log_probs.ndim in (2, 3): "{log_probs} has shape {log_probs.shape}, but must be (frames, batch, classes) or (frames, classes)"
    - targets.ndim == 1 or targets.ndim == 2 and targets.shape[0] == prod(log_probs.shape[1:-1]):
        "{targets} has shape {targets.shape}, but must have a row for each of {prod(log_probs.shape[1:-1])} sequences, or all their labels in one"
    - 0 <= blank < log_probs.shape[-1]: "blank is {blank}, but there are {log_probs.shape[-1]} classes"
  expression: log_probs.shape[1:-1]
