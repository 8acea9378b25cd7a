# ---- Embedding

- func: embedding(Tensor input, Tensor(a!) weight, int? padding_idx=None, float? max_norm=None, float norm_type=2.0, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
  doc: |
    The rows of weight at the given positions. With max_norm, those rows are first scaled down in
    place to at most that norm. The row at padding_idx gets no gradient. Gradients are always dense.
  unused: sparse
  shape: (*n), (rows, width) -> (*n, width)
  require: padding_idx is None or -rows <= padding_idx < rows
  scalar_check: false
  empty: run
  dtype: weight; input in int32 | int64
  composite: |
    _ = None if max_norm is None else _embedding_renorm(input, weight, max_norm, norm_type)
    _embedding(input, weight)
  batch: |
    (None if shared_weight is None or max_norm is not None or scale_grad_by_freq
     else embedding(input, shared_weight, padding_idx))
  grad:
    weight: _embedding_backward(reshape(grad, (n, width)), reshape(input, (n,)), None, None, rows, padding_idx, scale_grad_by_freq)

- func: embedding_bag(Tensor input, Tensor(a!) weight, Tensor? offsets=None, float? max_norm=None, float norm_type=2, bool scale_grad_by_freq=False, Enum[sum|mean|max] mode=mean, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int? padding_idx=None) -> Tensor
  doc: |
    The sum, mean or maximum of each bag of `embedding`'s rows, without making those. A bag is a row
    of a 2-D input, or the part of a 1-D one from one offset to the next. An empty bag gives zeros,
    and padding_idx and positions whose weight is 0 are left out.
  unused: sparse
  shape: >
    (*n), (rows, width), (starts), (*n) -> (bags, width)
    where bags = input.shape[0] if offsets is None else starts - include_last_offset
  require:
    - input.ndim == (2 if offsets is None else 1): give a 2-D input, or a 1-D one and offsets
    - offsets is None or starts >= include_last_offset: the last offset is missing
    - padding_idx is None or -rows <= padding_idx < rows
    - per_sample_weights is None or mode == 'sum': per_sample_weights are only for mode 'sum'
    - not (mode == 'max' and scale_grad_by_freq)
  scalar_check: false
  empty: run
  dtype: same(weight, per_sample_weights) in floating; input in integer; offsets in integer
  composite: |
    _ = None if max_norm is None else _embedding_renorm(input, weight, max_norm, norm_type)
    (_embedding_bag_max(input, weight, offsets, bags, padding_idx, false) if mode == 'max'
     else _embedding_bag_sum(input, weight, offsets, per_sample_weights, bags, mode == 'mean', padding_idx))
  batch: |
    (None if shared_weight is None or offsets is not None or max_norm is not None or scale_grad_by_freq
     else embedding_bag(flatten(input, 0, 1), shared_weight, mode=mode, padding_idx=padding_idx,
                        per_sample_weights=None if per_sample_weights is None else flatten(per_sample_weights, 0, 1)))
  grad:
    weight: |
      flat = reshape(input, (n,))
      best = _embedding_bag_max(input, weight, offsets, bags, padding_idx, true) if mode == 'max' else None
      bag, share = (None, None) if mode == 'max' else _offset2bag(flat, offsets, bags, rows, mode == 'mean', padding_idx, T)
      scales = share if per_sample_weights is None else where(share == 0, share, reshape(per_sample_weights, (n,)))
      (scatter_add(zeros((rows, width), dtype=T), 0, clamp(best, 0), where(best < 0, 0, grad)) if mode == 'max'
       else _embedding_backward(grad, flat, bag, scales, rows, padding_idx, scale_grad_by_freq))
    per_sample_weights: |
      flat = reshape(input, (n,)) + zeros((n,), dtype=int64)
      bag, share = _offset2bag(flat, offsets, bags, rows, false, padding_idx, T)
      reshape(where(share == 0, share, vecdot(_embedding(bag, grad), _embedding(flat * (share != 0), weight))), input.shape)
