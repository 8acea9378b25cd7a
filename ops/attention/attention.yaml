# What only the attention family needs.

- func: _attend(Tensor query, Tensor key, Tensor value, Tensor? mask, Tensor? seed, float p, float scale, bool causal, bool shares_heads) -> (Tensor mixed, Tensor statistics)
  doc: |
    Attention that drops weights with probability p. Also the log-sum-exp of each query's scores,
    and a factor, 1 in exact arithmetic, that undoes its rounding.
  shape: >
    (*batch, query.shape[-2], value.shape[-1]); (*batch, query.shape[-2], 2)
    where batch = attention_batch(query, key, value, mask, shares_heads)
  require:
    - 0 <= p <= 1 and scalar(seed)
  scalar_check: false
  empty: run
  dtype: >
    multiplied_as(same(query, key, value)) in float32 | float64 -> query.dtype, T;
    mask in bool | floating; seed in int64
  example: _attend([2,3], [4,3], [4,3], None, None, 0.0, 1.0, False, False)
  kernel:
    include: attention.h
    wider: true
    code: |
      attend(call, (const om_tensor *[]){query, key, value, mask, mixed, statistics}, scale, causal, p, seed, false);
  grad:
    query, key, value: |
      of_statistics = None if grad_statistics is None else grad_statistics
      slopes = _attend_backward(query, key, value, mask, seed, mixed, statistics, grad_mixed, of_statistics, p, scale, causal, shares_heads, False)
      [sum(unflatten(slope, -3, (shape[-3], -1)), -3) if shares_heads and slope.size else slope
       for slope, shape in zip(slopes, (query.shape, key.shape, value.shape))]
    mask: |
      of_statistics = None if grad_statistics is None else grad_statistics
      _attend_backward(query, key, value, mask, seed, mixed, statistics, grad_mixed, of_statistics, p, scale, causal, shares_heads, True)[3]

- func: _attend_backward(Tensor query, Tensor key, Tensor value, Tensor? mask, Tensor? seed, Tensor mixed, Tensor statistics, Tensor cotangent, Tensor? of_statistics, float p, float scale, bool causal, bool shares_heads, bool with_mask) -> (Tensor for_query, Tensor for_key, Tensor for_value, Tensor for_mask)
  doc: The gradients of `_attend`, each with the whole batch. The mask's is empty unless asked for.
  shape: >
    batch + query.shape[-2:]; batch + key.shape[-2:]; batch + value.shape[-2:];
    (*batch, query.shape[-2], key.shape[-2] * with_mask)
    where batch = attention_batch(query, key, value, mask, shares_heads)
  require:
    - 0 <= p <= 1 and scalar(seed)
    - mixed.shape == cotangent.shape == (*batch, query.shape[-2], value.shape[-1])
    - statistics.shape == (*batch, query.shape[-2], 2)
    - of_statistics is None or of_statistics.shape == statistics.shape
  scalar_check: false
  empty: run
  dtype: >
    multiplied_as(same(query, key, value)) in float32 | float64 -> query.dtype;
    mask in bool | floating; seed in int64
  example: _attend_backward([2,3], [4,3], [4,3], None, None, [2,3], [2,2], [2,3], None, 0.0, 1.0, False, False, True)
  kernel:
    include: attention_backward.h
    wider: true
    code: |
      const om_tensor *tensors[] = {query, key, value, mask, mixed, statistics, cotangent, of_statistics,
                                    for_query, for_key, for_value, with_mask ? for_mask : NULL};
      differentiate_attention(call, tensors, scale, causal, p, seed);
