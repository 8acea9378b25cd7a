# What only the embedding family needs.

- func: _embedding(Tensor input, Tensor weight) -> Tensor
  doc: The rows of weight at the given positions.
  shape: (*n), (rows, width) -> (*n, width)
  scalar_check: false
  empty: run
  dtype: weight in bool | integer | floating; input in int32 | int64 as int64
  kernel:
    include: index.h
    moves: true
    strided: weight
    split: n
    cost: 0.4
    code: |
      for (int64_t i = n_begin; i < n_end && is_position(call, input(i), rows); i++)
        if (width) copy_run(&out(i, 0), &weight(input(i), 0), width, weight_stride1);
  linear: weight
  grad:
    weight: _embedding_backward(reshape(grad, (n, width)), reshape(input, (n,)), None, None, rows, None, false)

- func: _embedding_renorm(Tensor input, Tensor(a!) weight, float max_norm, float norm_type) -> Tensor
  doc: Scales those rows in place to a norm of at most max_norm. Gives how many needed it.
  shape: (*n), (rows, width) -> ()
  require: max_norm >= 0 and norm_type > 0
  scalar_check: true
  empty: run
  dtype: weight in floating -> int64; input in int32 | int64
  kernel:
    whole: true
    include: embedding.h
    code: embedding_renorm(call, input, weight, max_norm, norm_type, (int64_t *)out->data);
  grad: none

- func: _embedding_backward(Tensor grad_output, Tensor index, Tensor? bag, Tensor? scales, int rows, int? padding_idx, bool scale_grad_by_freq) -> Tensor
  doc: |
    A table in which each row is the sum, or the mean, of what index sends there. Position i sends row
    i of grad_output or, given bags, row bag[i] times scales[i]. With a scale of 0 it sends nothing.
  shape: (m, width), (n), (n), (n) -> (rows, width)
  require:
    - (bag is None) == (scales is None) and (bag is not None or m == n)
    - rows >= 0 and (padding_idx is None or -rows <= padding_idx < rows)
  scalar_check: false
  empty: run
  dtype: grad_output in floating; index in integer; bag in integer; scales in floating
  example:
    - _embedding_backward([2,3], i64[2], None, None, 4, None, False)
    - _embedding_backward([2,3], i64[5], i64[5], [5], 4, None, False)
  kernel:
    whole: true
    include: embedding.h
    code: |
      embedding_backward(call, grad_output, index, bag, scales, padding_row(has_padding_idx, padding_idx, rows), scale_grad_by_freq, out);
  linear: grad_output
  batch: |
    # One table holds the rows of all items. Their padding goes to the first one's, which is skipped.
    count = index.shape[0]
    items, given, skipped = unsqueeze(arange(count), 1), astype(index, int64), None if padding_idx is None else padding_idx % rows
    placed = where((given < 0) | (given >= rows), -1, given + items * rows)
    bags = None if bag is None else flatten(where((bag < 0) | (bag >= m), -1, bag + items * m))
    _embedding_backward(flatten(grad_output, 0, 1), flatten(placed if skipped is None else where(given == skipped, given, placed)),
                        bags, None if scales is None else flatten(scales), count * rows, skipped, scale_grad_by_freq)
  grad:
    grad_output, scales: |
      counts = _embedding_backward(ones((n, 1), dtype=T), index, None, None, rows, padding_idx, false)
      shared = where(counts == 0, 0, grad / clamp(counts, 1) if scale_grad_by_freq else grad)
      ((_embedding(index, shared), None) if bag is None
       else (_embedding_backward(shared, bag, index, scales, m, None, false),
             vecdot(_embedding(index, shared), _embedding(bag, grad_output))))

- func: _embedding_bag_sum(Tensor input, Tensor weight, Tensor? offsets, Tensor? scales, int bags, bool averaged, int? padding_idx) -> Tensor
  doc: The sum or the mean of each bag's rows.
  shape: (*n), (rows, width), (starts), (*n) -> (bags, width)
  require:
    - 0 <= bags and (offsets is None or bags <= starts) and (padding_idx is None or -rows <= padding_idx < rows)
  scalar_check: false
  empty: run
  dtype: same(weight, scales) in floating; input in integer; offsets in integer
  kernel:
    whole: true
    include: embedding_bag.h
    code: |
      embedding_bag(call, input, weight, offsets, scales, averaged ? MEAN : SUM, padding_row(has_padding_idx, padding_idx, rows), out);
  grad: none

- func: _embedding_bag_max(Tensor input, Tensor weight, Tensor? offsets, int bags, int? padding_idx, bool indices) -> Tensor
  doc: The maximum of each bag's rows or, with indices, the row that first holds it; -1 if there is none.
  shape: (*n), (rows, width), (starts) -> (bags, width)
  require: 0 <= bags and (offsets is None or bags <= starts) and (padding_idx is None or -rows <= padding_idx < rows)
  scalar_check: false
  empty: run
  dtype: weight in floating -> int64 if indices else T; input in integer; offsets in integer
  kernel:
    whole: true
    include: embedding_bag.h
    code: |
      embedding_bag(call, input, weight, offsets, NULL, indices ? MAX_INDICES : MAX, padding_row(has_padding_idx, padding_idx, rows), out);
  grad: none

- func: _offset2bag(Tensor input, Tensor? offsets, int bags, int rows, bool averaged, int? padding_idx, ScalarType dtype) -> (Tensor bag, Tensor share)
  doc: The bag that each position is in, and how much it counts there.
  shape: (n), (starts) -> (n), (n)
  require: 0 <= bags and (offsets is None or bags <= starts) and (padding_idx is None or -rows <= padding_idx < rows)
  scalar_check: false
  empty: run
  dtype: dtype in floating -> int64, T; input in integer as int64; offsets in integer as int64
  kernel:
    include: embedding_bag.h
    code: |
      const int64_t skip = padding_row(has_padding_idx, padding_idx, rows);
      for (int64_t i = 0; i < n; i++) bag(i) = share(i) = 0;
      for (int64_t b = 0, begin, end; b < bags; b++) {
        if (!find_bag(call, has_offsets ? &offsets(0) : NULL, starts, bags, n, b, &begin, &end)) return;
        int64_t count = 0;
        for (int64_t i = begin; i < end; i++) count += input(i) != skip;
        for (int64_t i = begin; i < end; i++) bag(i) = b, share(i) = input(i) == skip ? 0 : averaged ? 1.0 / count : 1;
      }
  grad: none
