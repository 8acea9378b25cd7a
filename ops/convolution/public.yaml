# ---- Convolution

- enum: ConvPadding[valid|same]

- func: conv1d.sizes(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0, int[1] dilation=1, int groups=1) -> Tensor
  doc: |
    Cross-correlates an input of shape ([batch,] channels, length), padded with zeros,
    with a weight of shape (out_channels, channels / groups, length).
    A channels-last input gives a channels-last result.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv1d([1,2,3], [3,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv1d.named(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, ConvPadding padding='valid', int[1] dilation=1, int groups=1) -> Tensor
  doc: The same with no padding, or with what keeps the input's size.
  shape: >
    sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups),
    before = same_padding(weight, padding, dilation)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv1d([1,2,3], [3,2,2], padding='same')
  composite: _convolution(input, weight, bias, 'output', sizes, stride, before, dilation, groups)
  grad: auto

- func: conv2d.sizes(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0, int[2] dilation=1, int groups=1) -> Tensor
  doc: |
    Cross-correlates an input of shape ([batch,] channels, height, width), padded with zeros,
    with a weight of shape (out_channels, channels / groups, height, width).
    A channels-last input gives a channels-last result. A 3 by 3 kernel over 16 or more channels
    may use Winograd's F(2x2, 3x3). An output whose own terms are too small for that method's error,
    as beside a huge value with a weight near 0, is summed directly.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv2d([1,2,3,3], [3,2,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv2d.named(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, ConvPadding padding='valid', int[2] dilation=1, int groups=1) -> Tensor
  doc: The same with no padding, or with what keeps the input's size.
  shape: >
    sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups),
    before = same_padding(weight, padding, dilation)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv2d([1,2,3,3], [3,2,2,2], padding='same')
  composite: _convolution(input, weight, bias, 'output', sizes, stride, before, dilation, groups)
  grad: auto

- func: conv3d.sizes(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3] padding=0, int[3] dilation=1, int groups=1) -> Tensor
  doc: |
    Cross-correlates an input of shape ([batch,] channels, depth, height, width), padded with zeros,
    with a weight of shape (out_channels, channels / groups, depth, height, width).
    A channels-last input gives a channels-last result.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv3d([1,2,3,3,3], [3,2,2,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv3d.named(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, ConvPadding padding='valid', int[3] dilation=1, int groups=1) -> Tensor
  doc: The same with no padding, or with what keeps the input's size.
  shape: >
    sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups),
    before = same_padding(weight, padding, dilation)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv3d([1,2,3,3,3], [3,2,2,2,2], padding='same')
  composite: _convolution(input, weight, bias, 'output', sizes, stride, before, dilation, groups)
  grad: auto

- func: conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0, int[1] output_padding=0, int groups=1, int[1] dilation=1) -> Tensor
  doc: |
    The transpose of `conv1d`, with a weight of shape (channels, out_channels / groups, length).
    `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
  shape: sizes where sizes = transposed_shape(input, weight, bias, stride, padding, output_padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv_transpose1d([1,2,3], [2,3,2], [3])
  composite: _convolution(weight, input, bias, 'input', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv_transpose2d(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0, int[2] output_padding=0, int groups=1, int[2] dilation=1) -> Tensor
  doc: |
    The transpose of `conv2d`, with a weight of shape (channels, out_channels / groups, height, width).
    `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
  shape: sizes where sizes = transposed_shape(input, weight, bias, stride, padding, output_padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv_transpose2d([1,2,3,3], [2,3,2,2], [3])
  composite: _convolution(weight, input, bias, 'input', sizes, stride, padding, dilation, groups)
  grad: auto
