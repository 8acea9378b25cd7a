# Convolutions with weights that are prepared once, for inference.

- define: packed_convolution_shape(input, weights, biases, layers, bounds)
  doc: The shape of what the last layer of `_packed_convolution` gives.
  require:
    - input.ndim == 4 and min(input.shape[1:]) > 0:
        "{input} has shape {input.shape}, but needs a batch of images with pixels and channels"
    - 1 <= len(weights) == len(biases) <= 3 and len(layers) == 13 * len(weights) and bounds.shape == (len(weights), 2):
        "needs 1 to 3 layers, each with a weight, a bias, 13 integers and 2 bounds"
    - 0 <= min(layers) and max(layers) < 2**20 and all([min(layers[at::13]) > 0 for at in (0, 1, 3, 4, 5, 8, 9, 10)]) and max(layers[2::13]) < 12:
        "the layers' numbers are out of range"
  raises: ShapeError
  expression: |
    count = len(weights)
    first = _layer_shape(input.shape, weights[0], biases[0], layers[:13])
    second = first if count < 2 else _layer_shape(first, weights[1], biases[1], layers[13:26])
    second if count < 3 else _layer_shape(second, weights[2], biases[2], layers[26:])

- define: _layer_shape(shape, weight, bias, layer)
  require:
    - shape[3] % groups == 0 and outs % groups == 0 and bias.shape == (outs,) and (weight.shape == packed or is_depthwise):
        "{weight} of shape {weight.shape} and {bias} do not take {shape[3]} channels to {outs} in {groups} groups"
    - min(sizes) > 0: "images of shape {shape} are too small for the window"
  raises: ShapeError
  expression: |
    outs, groups, taps = layer[0], layer[1], layer[3] * layer[8]
    packed = (groups, (outs // groups + 15) // 16, taps * (shape[3] // groups), 16)
    is_depthwise = weight.shape == (taps * (outs // groups), outs) and shape[3] == outs >= 16 and outs // groups in (1, 2, 4, 8)
    sizes = [(n + axis[3] + axis[4] - (axis[0] - 1) * axis[2] - 1) // axis[1] + 1 for n, axis in ((shape[1], layer[3:8]), (shape[2], layer[8:13]))]
    (shape[0], sizes[0], sizes[1], outs)

- func: >
    _packed_convolution(Tensor input, Tensor[] weights, Tensor[] biases, Tensor bounds, Tensor? points, Tensor? gate, Tensor? residual,
    int[] layers, bool is_residual_first=False) -> Tensor
  doc: |
    Up to three convolutions in turn, on images of shape (batch, height, width, channels).

    `layers` has for each its channels, its groups and the number of its `Activation`, and then for
    each axis its taps, stride, dilation and padding before and after. `bounds` has the activation's
    low and high. A weight is `_pack_linear` of (groups, channels, taps * input channels), or for
    narrow groups the matrix that depthwise_strips.h describes. A single 3 by 3 layer may have `points` too: its weight in
    Winograd's domain, and a 17th matrix that bounds its terms. `gate` multiplies each item's input
    channels, and `residual` joins the last layer as in `_packed_linear`.
  shape: sizes where sizes = packed_convolution_shape(input, weights, biases, layers, bounds), ins = input.shape[3] // layers[1]
  require:
    - residual is None or residual.shape == sizes
    - gate is None or gate.shape == (sizes[0], 1, 1, input.shape[3]) and weights[0].ndim == 4 and (*layers[3:13],) == (1, 1, 1, 0, 0) * 2
    - points is None or len(weights) == 1 and (*layers[3:6], *layers[8:11]) == (3, 1, 1) * 2 and ins >= 16 and layers[0] % (16 * layers[1]) == 0
    - points is None or points.shape == (layers[1], 17, layers[0] // layers[1] // 16, ins, 16)
  scalar_check: false
  empty: skip
  dtype: same(input, weights, biases, bounds, points, gate, residual) in float32
  example: _packed_convolution([2,3,2,2], [[1,1,4,16]], [[3]], [1,2], None, None, [2,3,2,3], (3, 1, 1, 2, 1, 1, 1, 0, 1, 1, 1, 0, 0))
  kernel:
    include: packed_convolution.h
    axes: (*i), (*w), (*b), (*l), (*p), (*g), (*r) -> (*o)
    code: |
      const packed_arguments given = {input, weights, biases, bounds, points, gate, residual, layers, weights_count, is_residual_first};
      packed_convolution(call, &given, out);
