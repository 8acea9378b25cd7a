# Shapes of convolutions. A padded axis stays below 2**62, so that positions cannot overflow in C.

- define: convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  doc: The shape of a convolution. `padding` is for both ends of each axis, 'same' or 'valid'.
  require:
    - padding != 'same' or stride == (1,) * space: "stride is {stride}, but padding='same' needs a stride of 1"
  expression: |
    ends = (0,) * len(stride) if padding in ('same', 'valid') else padding
    space = _conv_rank(input, input.shape, weight, weight.shape, stride, ends, dilation, groups)
    sizes = [_conv_size(input, weight, d, stride, ends, dilation, padding == 'same') for d in (0, 1, 2)[:space]]
    (*input.shape[:-space - 1], _bias_size(bias, weight.shape[0]), *sizes)

- define: transposed_shape(input, weight, bias, stride, padding, output_padding, dilation, groups)
  doc: The shape of a transposed convolution.
  expression: |
    space = _conv_rank(input, input.shape, weight, weight.shape, stride, padding, dilation, groups, output_padding)
    sizes = [_transposed_size(input, weight, d, stride, padding, output_padding, dilation) for d in (0, 1, 2)[:space]]
    (*input.shape[:-space - 1], _bias_size(bias, weight.shape[1] * groups), *sizes)

- define: convolution_rank(a, b, bias, sought, shape, stride, padding, dilation, groups)
  doc: |
    Checks that two operands and a result make a convolution, and counts its spatial axes.

    Any spatial sizes will do, since positions outside the input count as zeros.
  require:
    - len(output) == space + len(batch) + 1 and min(shape) >= 0 and (bias is None or sought != 'weight'):
        "cannot find the {sought}, of shape {shape}, from shapes {a.shape} and {b.shape}"
    - output[:-space] == (*batch, weight[0]):
        "the output has shape {output}, but must start with {(*batch, weight[0])}"
    - max(*reaches, *padding) < 2**62: "windows with stride {stride} and dilation {dilation} reach too far"
  raises: ShapeError
  expression: |
    input = shape if sought == 'input' else a.shape
    weight = shape if sought == 'weight' else a.shape if sought == 'input' else b.shape
    output = shape if sought == 'output' else b.shape
    space = _conv_rank('the input', input, 'the weight', weight, stride, padding, dilation, groups)
    batch = input[:-space - 1]
    reaches = [(output[d] - 1) * stride[d] + (weight[d] - 1) * dilation[d] for d in (-3, -2, -1)[-space:]]
    _ = _bias_size(bias, shape[-space - 1])
    space

- define: same_padding(weight, padding, dilation)
  doc: What 'same' or 'valid' puts before each axis. The odd element of 'same' goes after it.
  expression: |
    [step * (taps - 1) // 2 if padding == 'same' else 0 for step, taps in zip(dilation, weight.shape[2:])]

- define: is_channels_last(tensor, space)
  doc: Whether a tensor's channels are closer together in memory than its pixels.
  expression: |
    sizes, strides = tensor.shape[-space - 1:], tensor.strides[-space - 1:]
    sizes[0] > 1 and 0 < abs(strides[0]) < min([abs(step) for n, step in zip(sizes[1:], strides[1:]) if n > 1] or (0,))

# `input` and `weight` only name the operands, since one of them may be yet to be made.
- define: _conv_rank(input, input_shape, weight, weight_shape, stride, padding, dilation, groups, output_padding=None)
  require:
    - 1 <= space <= 3 and space < len(input_shape) <= space + 2 == len(weight_shape):
        "needs {input} with {space + 1} or {space + 2} dims and {weight} with {space + 2}, but their shapes are {input_shape} and {weight_shape}"
    - weight_shape[0] % count == 0 and 0 not in weight_shape[2:]:
        "{weight} has shape {weight_shape}, but needs a first size that is a multiple of groups ({groups}), and a kernel that is not empty"
    - input_shape[-space - 1] == channels:
        "{input} has shape {input_shape}, but {weight} of shape {weight_shape} needs {channels} channels with groups={groups}"
  raises: ShapeError
  expression: |
    space = len(stride)
    count = _conv_groups(space, stride, padding, output_padding, dilation, groups)
    channels = weight_shape[1] * count if output_padding is None else weight_shape[0]
    space

- define: _conv_groups(space, stride, padding, output_padding, dilation, groups)
  require:
    - min(stride) >= 1: "stride is {stride}, but needs {space} values of 1 or more"
    - len(padding) == space and min(padding) >= 0: "padding is {padding}, but needs {space} values of 0 or more"
    - output_padding is None or len(output_padding) == space and min(output_padding) >= 0:
        "output_padding is {output_padding}, but needs {space} values of 0 or more"
    - len(dilation) == space and min(dilation) >= 1: "dilation is {dilation}, but needs {space} values of 1 or more"
    - groups >= 1: "groups is {groups}, but must be positive"
  expression: groups

- define: _conv_size(input, weight, d, stride, padding, dilation, is_same)
  require:
    - padded >= span:
        "{input} of shape {input.shape} has size {padded} on spatial axis {d} once padded, but a window spans {span}"
    - padded < 2**62:
        "{input} of shape {input.shape} has size {padded} on spatial axis {d} once padded, but that is too large"
  raises: ShapeError
  expression: |
    span = dilation[d] * (weight.shape[2 + d] - 1) + 1
    padded = input.shape[d + 2 - weight.ndim] + (span - 1 if is_same else 2 * int(padding[d]))
    (padded - span) // stride[d] + 1

- define: _transposed_size(input, weight, d, stride, padding, output_padding, dilation)
  require:
    - size >= 1 and full < 2**62:
        "{input} of shape {input.shape} gives size {size} on spatial axis {d} with padding {padding}, which is too {'small' if size < 1 else 'large'}"
  raises: ShapeError
  expression: |
    span = dilation[d] * (weight.shape[2 + d] - 1) + 1
    full = (input.shape[d + 2 - weight.ndim] - 1) * stride[d] + span + _output_padding(d, output_padding, stride, dilation)
    size = full - 2 * padding[d]
    size

- define: _output_padding(d, output_padding, stride, dilation)
  require:
    - output_padding[d] < max(stride[d], dilation[d]):
        "output_padding is {output_padding}, but must be less than stride {stride} or dilation {dilation}"
  expression: output_padding[d]

- define: _bias_size(bias, channels)
  require:
    - bias is None or bias.shape == (channels,): "{bias} has shape {bias.shape}, but needs ({channels},)"
  expression: channels
