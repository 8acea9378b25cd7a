# The names that version 1 of the language gave to these, which users' schemas may call.

- define: adapted(tensor, output_size, averaged=false)
  expression: adaptive_pooled_shape(tensor, output_size, averaged)

- define: bessel(unbiased, correction)
  expression: variance_correction(unbiased, correction)

- define: bordered(tensor, pad, mode)
  expression: padded_shape(tensor, pad, mode)

- define: borders(pad)
  expression: padding_window(pad)

- define: concatenated(tensors, dim, ndim=0)
  expression: cat_shape(tensors, dim, ndim)

- define: ending_in(input, last, *parameters)
  expression: layer_norm_shape(input, last, *parameters)

- define: expanded(tensor, size)
  expression: expanded_shape(tensor, size)

- define: interpolation(mode, rank, align_corners, antialias)
  expression: interpolation_method(mode, rank, align_corners, antialias)

- define: lifted(shape, ndim)
  expression: atleast_nd(shape, ndim)

- define: moved_order(ndim, source, destination)
  expression: movedim_order(ndim, source, destination)

- define: multiplied_as(dtype)
  expression: opmath_dtype(dtype)

- define: per_item(scores, target, weight)
  expression: class_loss_shape(scores, target, weight)

- define: resized(tensor, size, scale_factor)
  expression: interpolated_shape(tensor, size, scale_factor)

- define: shaped(shape, *tensors)
  expression: check_shape(shape, *tensors)

- define: sizes(shape, name='size')
  expression: check_sizes(shape, name)

- define: slid(tensor, window, ceil_mode=false, pooled=true)
  expression: pooled_shape(tensor, window, ceil_mode, pooled)

- define: spatial(tensor, sizes)
  expression: resampled_shape(tensor, sizes)

- define: stacked(tensors, dim)
  expression: stack_shape(tensors, dim)

- define: trailing(items, fill=1)
  expression: expand_to_3d(items, fill)

- define: unpermuted(order)
  expression: inverse_permutation(order)

- define: window_of(kernel, stride, padding, dilation=None)
  expression: pooling_window(kernel, stride, padding, dilation)

- define: with_diagonal(shape, offset, dim1, dim2)
  expression: diag_embed_shape(shape, offset, dim1, dim2)
