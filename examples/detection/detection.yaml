# Boxes are rows of (x1, y1, x2, y2).

- func: box_iou(Tensor first, Tensor second) -> Tensor
  doc: Intersection over union of every pair of boxes. It is 0 for two boxes that have no area.
  shape: (n, 4), (m, 4) -> (n, m)
  scalar_check: false
  empty: skip
  dtype: same(first, second) in floating
  kernel:
    include: kernels/boxes.h
    split: n
    code: |
      columns others = columns_of(&second(0, 0), m, scratch(T, 5 * m));
      for (int64_t i = n_begin; i < n_end; i++)
        for (int64_t j = 0; j < m; j++) out(i, j) = iou(&first(i, 0), others, j);

- func: nms(Tensor boxes, Tensor scores, float iou_threshold) -> Tensor
  doc: |
    Greedy non-maximum suppression: the indices of the boxes that are kept, best score first.

    A box is dropped if its intersection over union with a better box that was kept is above
    iou_threshold. Of equal scores, the earlier counts as better.
  shape: (n, 4), (n) -> (kept) where kept <= n
  require: 0 <= iou_threshold <= 1
  scalar_check: false
  empty: skip
  dtype: boxes in floating -> int64; scores in floating
  composite: |
    order = argsort(scores, dim=0, descending=true, stable=true)
    index_select(order, 0, _survivors(index_select(boxes, 0, order), iou_threshold))

- func: _survivors(Tensor boxes, float iou_threshold) -> Tensor
  doc: The positions of the boxes that no earlier survivor overlaps by more than the threshold.
  shape: (n, 4) -> (kept) where kept <= n
  scalar_check: false
  empty: skip
  dtype: boxes in floating -> int64
  kernel:
    include: kernels/boxes.h
    code: |
      columns survivors = columns_in(scratch(T, 5 * n), n);
      kept = 0;
      for (int64_t i = 0; i < n; i++) {
        if (overlaps_any(&boxes(i, 0), survivors, kept, iou_threshold)) continue;
        put(survivors, kept, &boxes(i, 0));
        out(kept++) = i;
      }
