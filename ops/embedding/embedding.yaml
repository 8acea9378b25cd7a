# What only the embedding family needs.

- func: _rows(Tensor input, Tensor weight) -> Tensor
  doc: The rows of weight at the given positions.
  shape: (*n), (rows, width) -> (*n, width)
  scalar_check: false
  empty: run
  dtype: weight; input in int32 | int64 as int64
  kernel:
    include: index.h
    moves: true
    strided: weight
    split: n
    cost: 0.4
    code: |
      for (int64_t i = n_begin; i < n_end && is_position(call, input(i), rows); i++)
        if (width) copy_run(&out(i, 0), &weight(input(i), 0), width, weight_stride1);
  grad:
    weight: _row_sums(reshape(grad, (n, width)), reshape(input, (n,)), rows, None, false)

- func: _limited_rows(Tensor input, Tensor(a!) weight, float max_norm, float norm_type) -> Tensor
  doc: The same, once each of those rows has been scaled in place to a norm of at most max_norm.
  shape: (*n), (rows, width) -> (*n, width)
  require: max_norm >= 0 and norm_type > 0
  scalar_check: false
  empty: run
  dtype: weight in floating; input in int32 | int64 as int64
  kernel:
    include: embedding.h
    strided: weight
    code: |
      if (!n || !are_positions(call, &input(0), n, rows) || !width) return;
      limit_rows(call, &input(0), n, &weight(0, 0), weight_stride0, weight_stride1, width, max_norm, norm_type);
      for (int64_t i = 0; i < n; i++) copy_run(&out(i, 0), &weight(input(i), 0), width, weight_stride1);
  grad: none

- func: _row_sums(Tensor input, Tensor index, int rows, int? skipped, bool averaged) -> Tensor
  doc: A table in which each row is the sum, or the mean, of the input's rows that index sends there.
  shape: (n, width), (n) -> (rows, width)
  require: rows >= 0 and (skipped is None or -rows <= skipped < rows)
  scalar_check: false
  empty: run
  dtype: input in floating; index in int32 | int64 as int64
  kernel:
    include: embedding.h
    code: |
      if (!are_positions(call, n ? &index(0) : NULL, n, rows) || !rows || !width) return;
      memset(&out(0, 0), 0, rows * width * sizeof(T));
      if (n) sum_rows(call, &input(0, 0), &index(0), n, width, has_skipped ? (skipped + rows) % rows : -1, averaged, &out(0, 0));
  grad:
    input: |
      shares = _row_sums(ones((n, 1), dtype=T), index, rows, skipped, false)
      _rows(index, grad * (where(shares == 0, shares, 1 / shares) if averaged else shares != 0))

- func: _bags(Tensor input, Tensor weight, Tensor? offsets, Tensor? scales, int bags, Enum[sum|mean|max] mode, int? skipped) -> Tensor
  doc: The kernel of `embedding_bag`.
  shape: (*n), (rows, width), (starts), (*n) -> (bags, width)
  require: 0 <= bags and (offsets is None or bags <= starts) and (skipped is None or -rows <= skipped < rows)
  scalar_check: false
  empty: run
  dtype: weight in floating; input in integer as int64; offsets in integer as int64
  kernel:
    include: embedding.h
    strided: weight
    split: bags
    cost: 8
    code: |
      A *total = scratch(A, width);
      const int64_t skip = has_skipped ? (skipped + rows) % rows : -1;
      for (int64_t b = bags_begin, begin, end; b < bags_end; b++) {
        if (!find_bag(call, has_offsets ? &offsets(0) : NULL, starts, bags, n, b, &begin, &end)) return;
        int64_t count = 0;
        for (int64_t i = begin; i < end && is_position(call, input(i), rows); i++) {
          if (input(i) == skip || !width) continue;
          take_row(total, &weight(input(i), 0), weight_stride1, width, has_scales ? scales(i) : 1, !count++, mode == mode_max);
          if (has_scales || mode == mode_max || weight_stride1 != 1) continue;
          const int64_t more = add_plain_rows(total, &weight(0, 0), rows, weight_stride0, width, &input(i) + 1, end - i - 1, skip);
          i += more, count += more;
        }
        const A share = mode == mode_mean ? 1.0 / count : 1;
        for (int64_t j = 0; j < width; j++) out(b, j) = count ? total[j] * share : 0;
      }
  grad: none

- func: _bag_shares(Tensor input, Tensor? offsets, int bags, int rows, bool averaged, int? skipped, ScalarType dtype) -> (Tensor bag, Tensor share)
  doc: The bag that each position is in, and how much it counts there.
  shape: (n), (starts) -> (n), (n)
  require: 0 <= bags and (offsets is None or bags <= starts) and (skipped is None or -rows <= skipped < rows)
  scalar_check: false
  empty: run
  dtype: dtype in floating -> int64, T; input in int64; offsets in integer as int64
  kernel:
    include: embedding.h
    code: |
      const int64_t skip = has_skipped ? (skipped + rows) % rows : -1;
      for (int64_t i = 0; i < n; i++) bag(i) = share(i) = 0;
      for (int64_t b = 0, begin, end; b < bags; b++) {
        if (!find_bag(call, has_offsets ? &offsets(0) : NULL, starts, bags, n, b, &begin, &end)) return;
        int64_t count = 0;
        for (int64_t i = begin; i < end; i++) count += input(i) != skip;
        for (int64_t i = begin; i < end; i++) bag(i) = b, share(i) = input(i) == skip ? 0 : averaged ? 1.0 / count : 1;
      }
  grad: none

- func: _bag_winners(Tensor input, Tensor weight, Tensor bag, Tensor share, int bags) -> Tensor
  doc: For each position and column, whether it is the first to hold its bag's maximum.
  shape: (n), (rows, width), (n), (n) -> (n, width)
  require: 0 <= bags * max(width, 1) < 2 ** 60
  scalar_check: false
  empty: run
  dtype: weight in floating -> bool; input in int64; bag in int64
  kernel:
    include: embedding.h
    strided: weight
    code: |
      int64_t *best = memset(scratch(int64_t, bags * width), -1, bags * width * sizeof *best);
      for (int64_t i = 0; i < n && is_position(call, input(i), rows) && is_position(call, bag(i), bags); i++)
        for (int64_t j = 0, *held = best + bag(i) * width; j < width; j++, held++) {
          const T x = weight(input(i), j), top = *held < 0 ? 0 : weight(input(*held), j);
          if (!(out(i, j) = share(i) && (*held < 0 || x > top || (x != x && top == top)))) continue;
          if (*held >= 0) out(*held, j) = false;
          *held = i;
        }
  grad: none
