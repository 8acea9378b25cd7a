# Products with weights that are packed once, for inference.

- enum: Activation[none|relu|clamp|leaky_relu|gelu|gelu_tanh|quick_gelu|silu|sigmoid|tanh|hardswish|hardsigmoid]

- func: _pack_linear(Tensor weight) -> Tensor
  doc: |
    Matrices of shape (features, depth) as panels of 16 features, of shape (panels, depth, 16), with
    zeros after the last feature.
  shape: (*weight.shape[:-2], (weight.shape[-2] + 15) // 16, weight.shape[-1], 16)
  require:
    - weight.ndim >= 2
  scalar_check: false
  empty: skip
  dtype: weight in float32
  example: _pack_linear([3,2])
  kernel:
    include: pack_linear.h
    axes: (..., n, k) -> (..., panels, k, width)
    code: pack_linear(call, weight, out);

- func: >
    _packed_linear(Tensor input, Tensor packed, Tensor? bias, Tensor? residual, int features, Activation activation=none,
    float low=0.0, float high=0.0, bool is_residual_first=False, Tensor? factor=None) -> Tensor
  doc: |
    activation(linear(input, weight, bias)) * factor + residual, for a weight from `_pack_linear`. With
    is_residual_first, the residual is added before the activation. `clamp` holds between low and high,
    `leaky_relu` has the slope low, and `quick_gelu` is x * sigmoid(low * x).
  shape: expands_to((*input.shape[:-1], features), residual, factor)
  require:
    - input.ndim >= 1 and features >= 0
    - packed.shape == ((features + 15) // 16, input.shape[-1], 16): the packed weight does not match the features
    - bias is None or bias.shape == (features,)
  scalar_check: false
  empty: run
  dtype: same(input, packed, bias, residual, factor) in float32
  example: _packed_linear([2,3], [1,3,16], [5], [2,5], 5, "gelu")
  kernel:
    include: packed_linear.h
    axes: (*i), (*p), (*b), (*r), (*f) -> (*o)
    code: |
      const epilogue tail = {.activation = activation, .low = low, .high = high, .is_residual_first = is_residual_first};
      packed_linear(call, input, packed, bias, residual, factor, tail, out);

- func: >
    _packed_feed_forward(Tensor input, Tensor first, Tensor? first_bias, Tensor second, Tensor? second_bias, Tensor? residual,
    int features, Activation activation=none, float low=0.0, float high=0.0) -> Tensor
  doc: One `_packed_linear` with the activation, and a second of its result with the residual.
  shape: expands_to((*input.shape[:-1], features), residual)
  require:
    - input.ndim >= 1 and features >= 0 and second.ndim == 3 and second.shape[1] > 0
    - first.shape == ((second.shape[1] + 15) // 16, input.shape[-1], 16) and second.shape == ((features + 15) // 16, second.shape[1], 16):
        the packed weights do not match the features
    - first_bias is None or first_bias.shape == (second.shape[1],)
    - second_bias is None or second_bias.shape == (features,)
  scalar_check: false
  empty: run
  dtype: same(input, first, first_bias, second, second_bias, residual) in float32
  example: _packed_feed_forward([2,3], [1,3,16], [4], [1,4,16], [5], [2,5], 5, "gelu")
  kernel:
    include: feed_forward.h
    axes: (*i), (*p), (*b), (*q), (*c), (*r) -> (*o)
    code: |
      const epilogue between = {.activation = activation, .low = low, .high = high};
      feed_forward(call, input, (const om_tensor *[]){first, first_bias, second, second_bias}, residual, between, out);
