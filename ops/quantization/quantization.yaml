# What only the ops on int8 weights need.

- define: group_count(width, group_size)
  doc: How many scales a row of int8 weights has. Its last group may be short.
  require:
    - group_size is None or group_size > 0: "group_size must be positive, but is {group_size}"
  expression: 1 if group_size is None else -(-width // group_size)

- define: quantized_shape(weight, scales, group_size)
  doc: The shape of int8 weights, which must have a scale for each group of each row.
  require:
    - weight.ndim > 0: "{weight} needs 1 or more dims"
    - scales.shape == wanted:
        "{scales} has shape {scales.shape}, but {weight} of shape {weight.shape} needs {wanted} for group_size={group_size}"
  raises: ShapeError
  expression: |
    wanted = (*weight.shape[:-1], group_count(weight.shape[-1] if weight.ndim else 0, group_size))
    weight.shape

- func: _quantized_linear(Tensor input, Tensor weight, Tensor scales, Tensor? bias, int? group_size) -> Tensor
  doc: What `quantized_linear` gives, but slowly for a float64 input.
  shape: (..., k), (n, k), (n, groups), (n) -> (..., n)
  require: groups == group_count(k, group_size)
  scalar_check: false
  empty: run
  dtype: >
    opmath_dtype(same(input, bias)) in float32 | float64 -> input.dtype;
    input in floating; bias in floating; weight in int8; scales in float16 | bfloat16 | float32
  example: _quantized_linear([2,3], i8[4,3], [4,1], [4], None)
  kernel:
    whole: true
    include: quantized_linear.h
    wider: true
    code: |
      quantized_linear(call, input, weight, scales, bias, has_group_size ? group_size : k, out);
  linear: input, bias; scales, bias
  grad:
    input: astype(astype(grad, T) @ dequantize_weight(weight, astype(scales, T), group_size), input.dtype)
    bias: grad
    scales: |
      rows, size = prod(input.shape[:-1]), k if group_size is None else min(group_size, k)
      terms = transpose(reshape(astype(grad, T), (rows, n)), 0, 1) @ reshape(astype(input, T), (rows, k)) * weight
      sum(reshape(pad(terms, (0, groups * size - k)), (n, groups, size)), 2)
