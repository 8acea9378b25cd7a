# Shapes of norms.

- define: per_channel(input, *parameters)
  doc: The shape of an input whose parameters have one element for each position on its axis 1.
  require:
    - input.ndim >= 2: "{input} has shape {input.shape}, but must be (batch, channels, *)"
  expression: |
    _ = check_shape(input.shape[1:2], *parameters)
    input.shape

- define: layer_norm_shape(input, last, *parameters)
  doc: The shape of an input whose last sizes are `last`, which is also its parameters' shape.
  require:
    - len(last) > 0 and input.shape[-len(last):] == last:
        "normalized_shape is {last}, but must be one or more of the last sizes of {input}, which has shape {input.shape}"
  raises: ShapeError
  expression: |
    _ = check_shape(last, *parameters)
    input.shape
