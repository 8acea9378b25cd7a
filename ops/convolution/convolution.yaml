# What only the convolution family needs.

- enum: ConvOperand[input|weight|output]

- func: _convolve(Tensor a, Tensor b, Tensor? bias, ConvOperand target, int[] size, int[] stride, int[] padding, int[] dilation, int groups, bool channels_last) -> Tensor
  doc: |
    One of a convolution's input, weight and output from the other two, which come in that order.
    `size` is the result's along the spatial axes, and `padding` is what goes before each. With
    `channels_last`, the result's channels come last.
  shape: >
    (*shape[:-space - 1], *shape[-space:], shape[-space - 1]) if channels_last else shape
    where c = -len(size) - 1,
    shape = (*a.shape[:c], *b.shape[:1], *size) if target == 'output'
    else (*b.shape[:c], sum(a.shape[1:2]) * groups, *size) if target == 'input'
    else (sum(b.shape[c:][:1]), sum(a.shape[c:][:1]) // max(groups, 1), *size),
    space = convolution_rank(a, b, bias, target, shape, stride, padding, dilation, groups)
  require: len(size) == space
  scalar_check: false
  empty: run
  dtype: >
    to_long(opmath_dtype(same(a, b, bias))) in int64 | float32 | float64 -> promote(a, b, bias)
  example: _convolve([2,3,5], [4,3,2], None, 'output', (4,), (1,), (0,), (1,), 1, False)
  kernel:
    include: convolution.h
    axes:
      - (*i), (*o), (n) -> (*w) if target == 'weight'
      - (*w), (..., m, *s[space]), (n) -> (..., *r[space + 1]) if target == 'input'
      - (..., m, *s[space]), (*w), (n) -> (..., *r[space + 1])
    code: |
      convolve(call, a, b, bias, &(convolution){target, space, stride, padding, dilation, groups, channels_last}, out);

- func: _convolution(Tensor a, Tensor b, Tensor? bias, ConvOperand target, int[] shape, int[] stride, int[] padding, int[] dilation, int groups) -> Tensor
  doc: |
    `_convolve`, with the result laid out as the image that it is given. Each of the three has the
    other two as its gradients.
  shape: >
    shape where space = convolution_rank(a, b, bias, target, shape, stride, padding, dilation, groups),
    size = shape[-space:], last = target != 'weight' and is_channels_last(b if target == 'input' else a, space),
    order = insert(range(len(shape) - 1), len(shape) - space - 1, len(shape) - 1), is_real = not is_complex(T),
    across_a = a.ndim - space - 1 if target == 'output' else 0, across_b = 1 if target == 'output' else b.ndim - space - 1 if target == 'input' else 0
  scalar_check: false
  empty: run
  dtype: same(a, b, bias) in numeric | complex
  example: _convolution([2,3,5], [4,3,2], None, 'output', (2, 4, 4), (1,), (0,), (1,), 1)
  composite: |
    # The parts go side by side along the summed axis, so that each part of the result is one real sum, which cannot overflow on the way.
    pairs = () if is_real else ((real(a), imag(a), across_a), (real(b), -imag(b), across_b), (imag(b), real(b), across_b))
    joined = [stack([x, y]) if target == 'weight' and x.ndim == space + 1 else flatten(stack([x, y], axis + 1), axis, axis + 1) for x, y, axis in pairs]
    result = _convolve(a, b, bias, target, size, stride, padding, dilation, groups, last) if is_real else complex(
        _convolve(joined[0], joined[1], None if bias is None else real(bias), target, size, stride, padding, dilation, groups, last),
        _convolve(joined[0], joined[2], None if bias is None else imag(bias), target, size, stride, padding, dilation, groups, last))
    permute(result, order) if last else result
  linear: a, bias; b, bias
  batch: |
    # Items that share the weight are more samples. Any others are more groups.
    n, channels = a.shape[0], shape[0] if target == 'weight' else shape[-space - 1]
    weight = shared_b if target == 'output' else shared_a if target == 'input' else None
    is_shared = weight is not None and (bias is None or shared_bias is not None)
    images = [reshape(x, (n, -1, *x.shape[-space - 1:])) for x in ((a, b) if target == 'weight' else (a,) if target == 'output' else (b,))]
    joined = [flatten(x, 0, 1) if is_shared else flatten(transpose(x, 0, 1), 1, 2) for x in images]
    filters = weight if is_shared else None if target == 'weight' else flatten(b if target == 'output' else a, 0, 1)
    first, second = (joined[0], joined[1]) if target == 'weight' else (joined[0], filters) if target == 'output' else (filters, joined[0])
    sizes = (n * channels, *shape[1:]) if target == 'weight' else (joined[0].shape[0], channels if is_shared else n * channels, *size)
    added = shared_bias if is_shared or bias is None else flatten(bias)
    result = _convolution(first, second, added, target, sizes, stride, padding, dilation, groups if is_shared else n * groups)
    result if is_shared or target == 'weight' else transpose(unflatten(result, 1, (n, channels)), 0, 1)
  grad:
    a: |
      first, second = (conj(b), grad) if target == 'output' else (grad, conj(b))
      _convolution(first, second, None, 'weight' if target == 'input' else 'input', a.shape, stride, padding, dilation, groups)
    b: |
      first, second = (grad, conj(a)) if target == 'input' else (conj(a), grad)
      _convolution(first, second, None, 'weight' if target == 'output' else 'output', b.shape, stride, padding, dilation, groups)
    bias: sum(grad, without(range(grad.ndim), grad.ndim - len(stride) - 1))
