# What only the attention family needs.

- func: _scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? mask, Tensor? seed, float p, float scale, bool causal, bool enable_gqa) -> (Tensor output, Tensor statistics)
  doc: |
    Attention that drops weights with probability p. Also the log-sum-exp of each query's scores,
    and a factor, 1 in exact arithmetic, that undoes its rounding.
  shape: >
    (*batch, query.shape[-2], value.shape[-1]); (*batch, query.shape[-2], 2)
    where batch = attention_batch(query, key, value, mask, enable_gqa),
    mask_rank = 0 if mask is None else min(mask.ndim, 2 + enable_gqa)
  require:
    - 0 <= p <= 1 and scalar(seed)
  scalar_check: false
  empty: run
  dtype: >
    opmath_dtype(same(query, key, value)) in float32 | float64 -> query.dtype, T;
    mask in bool | floating; seed in int64
  example: _scaled_dot_product_attention([2,3], [4,3], [4,3], None, None, 0.0, 1.0, False, False)
  kernel:
    include: attention.h
    layout: query
    # Which weights are dropped depends on the place in the batch.
    axes:
      - (*q), (*k), (*v), (*m), () -> (*o), (*t) if p > 0
      - >
        (..., *qh[enable_gqa], l, e), (..., *kh[enable_gqa], s, e), (..., *vh[enable_gqa], s, v), (..., *m[mask_rank]), ()
        -> (..., *qh, l, v), (..., *qh, l, 2)
    wider: true
    code: |
      attention_forward(call, (const om_tensor *[]){query, key, value, mask, output, statistics}, scale, causal, p, seed, ANY_METHOD);
  grad:
    query, key, value: |
      of_statistics = None if grad_statistics is None else grad_statistics
      grads = _scaled_dot_product_attention_backward(query, key, value, mask, seed, output, statistics, grad_output, of_statistics, p, scale, causal, enable_gqa, False)
      [sum(unflatten(each, -3, (shape[-3], -1)), -3) if enable_gqa and each.size and each.shape[-3] != shape[-3] else each
       for each, shape in zip(grads, (query.shape, key.shape, value.shape))]
    mask: |
      of_statistics = None if grad_statistics is None else grad_statistics
      _scaled_dot_product_attention_backward(query, key, value, mask, seed, output, statistics, grad_output, of_statistics, p, scale, causal, enable_gqa, True)[3]

- func: _scaled_dot_product_attention_backward(Tensor query, Tensor key, Tensor value, Tensor? mask, Tensor? seed, Tensor output, Tensor statistics, Tensor grad_output, Tensor? grad_statistics, float p, float scale, bool causal, bool enable_gqa, bool for_mask) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value, Tensor grad_mask)
  doc: |
    The gradient of `_scaled_dot_product_attention` for the mask, or else its other three; the rest
    are empty. The query's has the whole batch. So do the others if there are too few keys to divide
    among threads, and they are then small.
  shape: >
    (0,) if for_mask else batch + query.shape[-2:];
    (0,) if for_mask else (batch if expands else key.shape[:-2]) + key.shape[-2:];
    (0,) if for_mask else (batch if expands else value.shape[:-2]) + value.shape[-2:];
    (*(batch + query.shape[-2:-1] if expands or mask is None else mask.shape[:-1]), key.shape[-2] * for_mask)
    where batch = attention_batch(query, key, value, mask, enable_gqa), expands = key.shape[-2] <= min(128, 4 * query.shape[-2]),
    mask_rank = 0 if mask is None else min(mask.ndim, 2 + enable_gqa)
  require:
    - 0 <= p <= 1 and scalar(seed)
    - output.shape == grad_output.shape == (*batch, query.shape[-2], value.shape[-1])
    - statistics.shape == (*batch, query.shape[-2], 2)
    - grad_statistics is None or grad_statistics.shape == statistics.shape
  scalar_check: false
  empty: run
  dtype: >
    opmath_dtype(same(query, key, value)) in float32 | float64 -> query.dtype;
    mask in bool | floating; seed in int64
  example:
    - _scaled_dot_product_attention_backward([2,3], [4,3], [4,3], None, None, [2,3], [2,2], [2,3], None, 0.0, 1.0, False, False, False)
    - _scaled_dot_product_attention_backward([2,3], [4,3], [4,3], None, None, [2,3], [2,2], [2,3], None, 0.0, 1.0, False, False, True)
  kernel:
    include: attention_backward.h
    layout: query
    # The gradient of what items share is a sum over the batch.
    axes:
      - (*q), (*k), (*v), (*m), (), (*o), (*t), (*o), (*t) -> (*gq), (*gk), (*gv), (*gm) if p > 0 or for_mask
      - >
        (..., *qh[enable_gqa], l, e), (..., *kh[enable_gqa], s, e), (..., *vh[enable_gqa], s, v), (..., *m[mask_rank]), (),
        (..., *qh, l, v), (..., *qh, l, 2), (..., *qh, l, v), (..., *qh, l, 2) -> (..., *qh, l, e), (*gk), (*gv), (*gm)
    wider: true
    code: |
      const om_tensor *tensors[] = {query, key, value, mask, output, statistics, grad_output, grad_statistics,
                                    for_mask ? NULL : grad_query, for_mask ? NULL : grad_key,
                                    for_mask ? NULL : grad_value, for_mask ? grad_mask : NULL};
      attention_backward(call, tensors, scale, causal, p, seed);
  batch: |
    given = (query, key, value, mask, output, statistics, grad_output, grad_statistics)
    q, k, v, m, o, s, g, t = [None if x is None else reshape(x, aligned_batch(x, len(batch) + 2)) for x in given]
    None if p else _scaled_dot_product_attention_backward(q, k, v, m, None, o, s, g, t, p, scale, causal, enable_gqa, for_mask)
  grad:
    query, key, value, mask, output, statistics, grad_output, grad_statistics: |
      length, keys, heads = query.shape[-2], key.shape[-2], query.shape[-3] if enable_gqa else 1
      given = (query, key, value, grad_output) + (() if for_mask else (grad_grad_query, grad_grad_key, grad_grad_value))
      wide = [astype(repeat_interleave(x, heads // x.shape[-3], -3) if enable_gqa and x.shape[-3] < heads else x, T) for x in given]
      q, k, v, g = wide[0], wide[1], wide[2], wide[3]
      total, factor = split(astype(statistics, T), 1, -1)
      of_total = zeros_like(total) if grad_statistics is None else narrow(astype(grad_statistics, T), -1, 0, 1)
      # As in the kernel, a query that is NaN has no weights if nothing uses its result.
      is_unused = all(g == 0, -1, true) & (of_total == 0) & logical_not(all(isfinite(output), -1, true) & isfinite(total))
      o = where(is_unused, 0, astype(output, T))
      late = unsqueeze(arange(length), 1) < arange(keys) if causal else false
      hidden = logical_or(is_unused, late) | (false if mask is None else logical_not(mask) if mask.dtype == bool else mask == -inf)
      plain = _attention_scores(q * scale, k)
      weights = _attention_weights(where(hidden, -inf, plain if mask is None or mask.dtype == bool else plain + astype(mask, T)), total, factor)
      # Where every weight and product is 1, the gradient of a score is what dropout multiplies by.
      boost = 1 if p == 0 else _scaled_dot_product_attention_backward(
          zeros_like(total), zeros((keys, 1), dtype=T), ones((keys, 1), dtype=T), None, seed, zeros_like(total),
          broadcast_to(arange(2, dtype=T), statistics.shape), ones_like(total), None, p, 1.0, false, false, true)[3]
      retained = weights if p == 0 else where(boost == 0, 0, weights * boost)
      is_zero, is_dropped = weights == 0, retained == 0
      excess = where(is_zero, 0, where(is_dropped, 0, _attention_scores(g, v)) * boost - (sum(g * o, -1, true) - of_total))
      shift = where(is_zero, 0, astype(grad_grad_mask, T) if for_mask else (_attention_scores(wide[4], k) + _attention_scores(q, wide[5])) * scale)
      slopes, moved, mean_shift = weights * excess, retained * shift, sum(weights * shift, -1, true)
      by_scores = slopes * shift if for_mask else slopes * shift + retained * where(is_dropped, 0, _attention_scores(g, wide[6]))
      by_total = sum(by_scores, -1, true)
      by_query = (_weighted_rows(by_scores, k) + (0 if for_mask else _weighted_rows(slopes, wide[5]))) * scale
      by_key = (_weighted_rows(transpose(by_scores, -1, -2), q) + (0 if for_mask else _weighted_rows(transpose(slopes, -1, -2), wide[4]))) * scale
      by_value = _weighted_rows(transpose(moved, -1, -2), g)
      shared = [sum(unflatten(each, -3, (shape[-3], -1)), -3) if enable_gqa and each.shape[-3] != shape[-3] else each
                for each, shape in zip((by_key, by_value), (key.shape, value.shape))]
      (by_query, shared[0], shared[1], None if mask is None else by_scores, -mean_shift * g,
       cat([-by_total, _div_no_nan(by_total, factor)], -1),
       _weighted_rows(moved, v) - mean_shift * o + (0 if for_mask else _weighted_rows(retained, wide[6])),
       None if grad_statistics is None else pad(mean_shift, (0, 1)))
  # Made-up statistics do not bound the scores as real ones do, so larger values overflow the weights.
  domain: -20 <= statistics <= 20, -8 <= query <= 8, -8 <= key <= 8, mask <= 8

- import: second_derivatives.yaml
