# Shapes of pooling, resampling and padding, which work on up to three trailing axes.
#
# A window has four numbers for each axis in turn: kernel size, stride, padding and dilation.

- define: pooling_window(kernel, stride, padding, dilation=None)
  doc: The kernel size, stride, padding and dilation of each axis in turn.
  require:
    - not stride or len(stride) in (1, len(kernel)): "stride is {stride}, but must have 1 or {len(kernel)} items"
    - len(padding) == len(kernel): "padding is {padding}, but must have {len(kernel)} items"
    - not dilation or len(dilation) == len(kernel): "dilation is {dilation}, but must have {len(kernel)} items"
    - 0 < min(kernel) and max(kernel) < 2**31: "kernel_size is {kernel}, but must be positive and below 2**31"
    - 0 < min(steps) and max(steps) < 2**31: "stride is {steps}, but must be positive and below 2**31"
    - 0 < min(gaps) and max(gaps) < 2**31: "dilation is {gaps}, but must be positive and below 2**31"
    - 0 <= min(padding) and max(padding) < 2**31: "padding is {padding}, but must be from 0 and below 2**31"
  expression: |
    rank = len(kernel)
    steps = stride * rank if stride and len(stride) < rank else stride or kernel
    gaps = dilation or (1,) * rank
    [int(part) for axis in zip(kernel, steps, padding, gaps) for part in axis]

- define: is_window(window)
  doc: Whether `pooling_window` could have given this.
  expression: |
    not window or len(window) in (4, 8, 12) and min(window) >= 0 and max(window) < 2**31 and 0 not in window[::4] + window[1::2]

- define: pooled_shape(tensor, window, ceil_mode=false, pooled=true)
  doc: How many windows fit along each spatial axis. A pool's may be padded by at most half.
  expression: |
    space = _spatial_shape(tensor, len(window) // 4)
    [_pooled_size(tensor, size, window[4 * d:4 * d + 4], ceil_mode, pooled) for d, size in enumerate(space)]

- define: _pooled_size(tensor, size, window, ceil_mode, pooled)
  require:
    - count >= 1:
        "{tensor} has shape {tensor.shape}, too small for a window of {kernel} with dilation {dilation} and padding {padding}"
  raises: ShapeError
  expression: |
    kernel, stride, padding, dilation = window
    room = size + 2 * (_pool_padding(padding, kernel) if pooled else padding) - dilation * (kernel - 1) - 1
    last = (room + (stride - 1 if ceil_mode else 0)) // stride
    count = last if ceil_mode and last * stride >= size + padding else last + 1
    count

- define: _pool_padding(padding, kernel)
  require:
    - padding <= kernel // 2: "padding is {padding}, but can be at most half of {kernel}"
  expression: padding

- define: _spatial_shape(tensor, rank, may_be_empty=false)
  require:
    - rank < tensor.ndim <= rank + 2 and (may_be_empty or 0 not in tensor.shape[-rank:]):
        "{tensor} has shape {tensor.shape}, but must have an optional batch axis, a channel axis and {rank} that are not empty"
  expression: tensor.shape[-rank:]

- define: adaptive_pooled_shape(tensor, output_size, averaged=false)
  doc: The spatial sizes that an adaptive pool gives. None keeps the input's.
  require:
    - min(sizes) >= 0: "output_size is {output_size}, but cannot be negative"
  expression: |
    space = _spatial_shape(tensor, len(output_size), averaged and all([n == 1 for n in output_size]))
    sizes = [own if n is None else int(n) for n, own in zip(output_size, space)]
    sizes

- define: resampled_shape(tensor, sizes)
  doc: The tensor's shape with these sizes in place of its last, which may not be empty.
  require:
    - 0 < rank <= min(3, tensor.ndim) and min(sizes) >= 0 and 0 not in tensor.shape[-rank:]:
        "{tensor} of shape {tensor.shape} cannot be resized to {sizes}"
  raises: ShapeError
  expression: |
    rank = len(sizes)
    (*tensor.shape[:-rank], *sizes)

- define: interpolated_shape(tensor, size, scale_factor)
  doc: The spatial sizes after an interpolation.
  require:
    - 3 <= tensor.ndim <= 5: "{tensor} has shape {tensor.shape}, but must have 3, 4 or 5 dims"
    - (size is None) != (scale_factor is None): give one of size and scale_factor
    - len(given) in (1, len(space)): "{name} is {given}, but {tensor} has {len(space)} spatial axes"
    - min(sizes) >= 1: "{name} is {given}, which leaves no elements of {space}"
  expression: |
    space = _spatial_shape(tensor, tensor.ndim - 2)
    name, given = 'scale_factor' if size is None else 'size', size or scale_factor or ()
    sizes = [_scaled_size(own, n) if size is None else int(n) for own, n in zip(space, given * len(space))]
    sizes

- define: _scaled_size(size, factor)
  expression: int(max(0, min(size * factor, 2.0**63))) if isfinite(factor) else 0

- define: interpolation_method(mode, rank, align_corners, antialias)
  doc: The kernels' name for a mode.
  require:
    - method != '': "antialias cannot be {antialias} with mode '{mode}'"
    - align_corners is None or needed and not (align_corners and method == 'lanczos'):
        "align_corners cannot be {align_corners} with mode '{mode}'"
  expression: |
    needed = _interpolation_rank(mode, rank)
    smooth = 'smooth_linear' if mode == 'bilinear' else 'smooth_cubic' if mode == 'bicubic' else 'lanczos' if mode == 'lanczos' else ''
    linear = 'cubic' if mode == 'bicubic' else '' if mode == 'lanczos' else 'linear'
    nearest = 'adaptive' if mode == 'area' else 'nearest_exact' if mode == 'nearest-exact' else 'nearest'
    method = smooth if antialias else linear if needed else nearest
    method

- define: _interpolation_rank(mode, rank)
  require:
    - needed in (0, rank): "mode '{mode}' needs an input with {needed + 2} dims, not {rank + 2}"
  raises: ShapeError
  expression: |
    needed = 0 if mode in ('nearest', 'nearest-exact', 'area') else 1 if mode == 'linear' else 3 if mode == 'trilinear' else 2
    needed

- define: expand_to_3d(items, fill=1)
  doc: One item for each axis of a volume. Those given go to the last.
  expression: (fill,) * (3 - len(items or ())) + (items or ())

- define: padded_shape(tensor, pad, mode)
  doc: The shape after padding. `pad` has a pair for each of some last axes, the very last first.
  require:
    - len(pad) % 2 == 0 and rank <= tensor.ndim: "pad is {pad}, but must have a pair for at most {tensor.ndim} axes"
    - mode == 'constant' or 1 <= rank <= 3: "pad is {pad}, but mode '{mode}' takes one to three pairs"
  raises: ArgumentError
  expression: |
    rank = len(pad) // 2
    _ = mode == 'constant' or _spatial_shape(tensor, rank)
    (*tensor.shape[:tensor.ndim - rank], *[_padded_size(tensor, pad, mode, back) for back in range(rank - 1, -1, -1)])

- define: _padded_size(tensor, pad, mode, back)
  require:
    - (left >= 0 if mode in ('constant', 'circular') else size + before + after >= 1) and max(before, after) <= most:
        "pad is {pad}, too much for mode '{mode}' on shape {tensor.shape}"
  raises: ShapeError
  expression: |
    size, before, after = tensor.shape[-1 - back], pad[2 * back], pad[2 * back + 1]
    left = size + min(0, before) + min(0, after)
    most = size - 1 if mode == 'reflect' else left if mode == 'circular' else 2**62
    size + before + after

- define: padding_window(pad)
  doc: A `pad` as the kernels take windows. Each side stands where a stride and a padding do.
  expression: |
    [part for at in range(len(pad) - 2, -1, -2) for part in (1, pad[at + 1], pad[at], 1)]
